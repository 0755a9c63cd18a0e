// Gives each of a pack's images its role and mask: from its pixels, its folder and pack.json.
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "art/tileset/pack/pack.h"
#include "core/json.h"
#include "core/memory.h"
#include "core/text.h"

// How far a tile's outline may be from the pack's size, as a fraction of it.
static const double SIZE_TOLERANCE = 0.1;

static const double SOLID_FILL = 0.95;

// How many times the usual frame's size a tile's may be.
static const double WIDEST_FRAME = 1.75, TALLEST_FRAME = 3;

// Finds each image's entry in `tiles`, by its whole path or by an end of it, in any letter case.
static void match_corrections(const Pack *pack)
{
    const Tileset *tileset = pack->tileset;
    json_t *index = json_object(), *unused = json_object(), *entry;
    const char *key;
    json_object_foreach (pack_setting(pack, "tiles"), key, entry) {
        char *lower = text_fold_case(key);
        json_object_set(index, lower, entry);
        json_object_set_new(unused, lower, json_string(key));
        free(lower);
    }
    for (size_t i = 0; i < tileset->image_count; i++) {
        PackImage *image = &tileset->images[i];
        char *lower = text_fold_case(image->name);
        for (const char *end = lower; !image->correction && strchr(end, '/');
             end = strchr(end, '/') + 1) {
            image->correction = json_object_get(index, end);
            json_object_del(unused, end);
        }
        const json_t *exact = json_object_get(pack_setting(pack, "tiles"), image->name);
        image->correction = exact ? exact : image->correction;
        free(lower);
    }
    json_object_foreach (unused, key, entry)
        warnings_add(tileset->warnings, "pack.json corrects %s, which is not a tile of the pack",
                     json_string_value(entry));
    json_decref(index);
    json_decref(unused);
}

static bool is_corrected_to(const PackImage *image, const char *role)
{
    const char *given = json_string_value(json_object_get(image->correction, "role"));
    return given && strcasecmp(given, role) == 0;
}

// The size of frame that most of the images have, if most have one.
static Spot usual_frame(const Tileset *tileset)
{
    Spot usual = {0};
    size_t lead = 0;
    for (size_t i = 0; i < tileset->image_count; i++) {
        Spot frame = {tileset->images[i].image.width, tileset->images[i].image.height};
        usual = lead ? usual : frame;
        lead = usual.x == frame.x && usual.y == frame.y ? lead + 1 : lead - 1;
    }
    return usual;
}

// shape=isometric is the diamond in `box`, or one of two to one at the foot of the usual frame.
static void outline_diamonds(Pack *pack)
{
    Spot frame = usual_frame(pack->tileset);
    double height = fmin((double)frame.y, (double)frame.x / 2);
    Box box = pack->scan.has_box ? pack->scan.box
                                 : (Box){0, (double)frame.y - height, (double)frame.x, height};
    Outline diamond = outline_diamond_in_box(box);
    memcpy(pack->scan.polygon, diamond.corners, sizeof diamond.corners);
    pack->scan.polygon_corners = outline_corner_count(&diamond);
    pack->scan.has_box = false;
}

static bool scan_images(Pack *pack)
{
    const Tileset *tileset = pack->tileset;
    ScanTile *tiles = xcalloc(tileset->image_count, sizeof *tiles);
    for (size_t i = 0; i < tileset->image_count; i++) {
        const PackImage *image = &tileset->images[i];
        bool is_path = pack->folders[image->folder].path_name ? !is_corrected_to(image, "overlay")
                                                              : is_corrected_to(image, "path");
        tiles[i] = (ScanTile){.opacity = image_opacity(&image->image),
                              .kind = is_path ? SCAN_PATH : SCAN_EDGE,
                              .set = image->folder,
                              .colours = pack->guesses > GUESSES_FIRST ? &image->image : NULL};
    }
    bool ok = scan_tiles(tiles, tileset->image_count, &pack->scan, pack->limits, &pack->outline,
                         pack->problem);
    for (size_t i = 0; i < tileset->image_count; i++) {
        opacity_free(&tiles[i].opacity);
        tiles[i].colours = NULL;
        tileset->images[i].scan = tiles[i];
    }
    pack->frame = usual_frame(tileset);
    free(tiles);
    return ok;
}

// A tile may have a taller frame than the rest, and a slightly wider one. A sheet or a picture of
// the pack is wider still, or opaque.
static bool fits_pack(const Pack *pack, const PackImage *image)
{
    Spot frame = {image->image.width, image->image.height};
    double slack = image->scan.opaque ? 1 + SIZE_TOLERANCE : WIDEST_FRAME;
    if ((double)frame.x > (double)pack->frame.x * slack ||
        (double)frame.y > (double)pack->frame.y * (image->scan.opaque ? slack : TALLEST_FRAME))
        return false;
    Box usual = outline_bounds(&pack->outline), own = outline_bounds(&image->scan.outline);
    return fabs(own.width - usual.width) <= usual.width * SIZE_TOLERANCE &&
           fabs(own.height - usual.height) <= usual.height * SIZE_TOLERANCE;
}

// A folder called "road" that holds a solid tile is a terrain with overlays after all.
static bool take_back_guessed_paths(const Pack *pack)
{
    bool any = false;
    for (size_t i = 0; !pack_setting(pack, "paths") && i < pack->tileset->image_count; i++) {
        const PackImage *image = &pack->tileset->images[i];
        Folder *folder = &pack->folders[image->folder];
        if (folder->path_name && image->scan.role == SCAN_ROLE_BASE && !image->scan.is_keyed &&
            image->scan.fill > SOLID_FILL && fits_pack(pack, image)) {
            free(folder->path_name);
            folder->path_name = NULL;
            any = true;
        }
    }
    return any;
}

static void warn_of_pathless_folders(const Pack *pack)
{
    bool *has_piece = xcalloc((size_t)pack->keys.count, sizeof *has_piece);
    for (size_t i = 0; i < pack->tileset->image_count; i++) {
        const PackImage *image = &pack->tileset->images[i];
        has_piece[image->folder] |= image->scan.role == SCAN_ROLE_PATH || image->correction;
    }
    for (int32_t i = 0; i < pack->keys.count; i++)
        if (pack->folders[i].path_rank && !has_piece[i])
            warnings_add(
                pack->tileset->warnings,
                "paths: no path can be told from its ground in \"%s\", so it is a terrain; give "
                "its tiles the role path, and their edges, in pack.json",
                pack->folders[i].name);
    free(has_piece);
}

// Sets the role and mask from the scan, or returns why the image is not a tile. A folder called
// NAME beside one called NAME Transitions holds full tiles, however they look, if none looks full.
static const char *judge(const Pack *pack, PackImage *image, bool folder_has_full_tile)
{
    const Folder *folder = &pack->folders[image->folder];
    ScanRole role = image->scan.role;
    image->mask = image->scan.mask;
    image->role = image->scan.kind == SCAN_PATH ? ROLE_PATH : ROLE_OVERLAY;
    if (role == SCAN_ROLE_EMPTY)
        return "it is blank";
    if (!fits_pack(pack, image))
        return "it is not the size of the other tiles; if it is a sheet of them, set sheet";
    if (image->shows_two_grounds && pack->guesses > GUESSES_FIRST)
        return "it shows a second ground along part of its rim, so it is a transition and not a "
               "full tile; send such tiles and their full ones as one sheet or in one folder to "
               "have them tagged, or give it the role base in pack.json";
    if (image->in_overlay_folder && role == SCAN_ROLE_BASE && image->scan.opaque)
        return "it has no transparency, so as an overlay it would hide its whole cell";
    if (!image->in_overlay_folder &&
        (role == SCAN_ROLE_BASE ||
         (!folder->path_name && folder->has_overlay_folder && !folder_has_full_tile)))
        image->role = ROLE_BASE;
    if (image->role == ROLE_OVERLAY && !image->in_overlay_folder && folder->has_overlay_folder)
        return "it is not a full tile, and the terrain's overlays have a folder of their own";
    if (image->role == ROLE_OVERLAY && !image->mask)
        return "it lies along no edge, like a prop; if it is a piece of a path, list its folder in "
               "paths";
    return NULL;
}

static bool correct(const Pack *pack, PackImage *image, const char **reason)
{
    static const char *const keys[] = {"edges", "role", "weight", "terrain", NULL};
    const char *word = NULL, *terrain = NULL; // which has already chosen the folder
    const json_t *edges = json_object_get(image->correction, "edges");
    if (!json_check_keys(image->correction, keys, pack->problem) ||
        !json_get_text(image->correction, "terrain", JSON_OPTIONAL, &terrain, pack->problem) ||
        !json_get_text(image->correction, "role", JSON_OPTIONAL, &word, pack->problem) ||
        !json_get_int(image->correction, "weight", JSON_OPTIONAL, 1, PACK_MAX_WEIGHT,
                      &image->weight, pack->problem))
        return false;
    if (edges && !mask_from_json(pack->outline.shape, edges, &image->mask, pack->problem))
        return failure_within(pack->problem, "edges");
    int role = word ? text_find_word(word, layer_role_names, ROLE_COUNT) : -1;
    if (word && role < 0 && !is_corrected_to(image, "ignore"))
        return failure(pack->problem, PROBLEM_INVALID,
                       "role: expected base, overlay, path or ignore, not \"%s\"", word);
    if (role >= 0)
        image->role = (LayerRole)role;
    else if (edges && image->role == ROLE_BASE)
        image->role = ROLE_OVERLAY;
    if (word || edges)
        *reason = word && role < 0 ? "pack.json says so" : NULL;
    return true;
}

static bool classify(Pack *pack, PackImage *image, bool folder_has_full_tile)
{
    const char *reason = judge(pack, image, folder_has_full_tile);
    if (image->correction && !correct(pack, image, &reason))
        return failure_within(pack->problem, "pack.json: tiles: %s", image->name);
    if (image->role == ROLE_OVERLAY)
        image->mask = mask_drop_covered_corners(pack->outline.shape, image->mask);
    image->ignored = reason != NULL;
    if (reason) {
        pack_ignore(pack, image->name, "%s", reason);
        limits_release(pack->limits, image_bytes(&image->image));
        image_free(&image->image);
        return true;
    }
    if (image->shows_two_grounds && !image->correction)
        warnings_add(pack->tileset->warnings,
                     "%s shows a second ground, and is a full tile only because guesses is 1 in "
                     "pack.json; set it to 2 to leave such tiles out",
                     image->name);
    Folder *folder = &pack->folders[image->folder];
    folder->counts[image->role]++;
    if (image->role == ROLE_PATH && !folder->path_name)
        folder->path_name = xstrdup(folder->name);
    return true;
}

bool pack_scan(Pack *pack)
{
    const Tileset *tileset = pack->tileset;
    match_corrections(pack);
    pack->scan.finds_no_diamonds = pack->guesses == GUESSES_FIRST;
    if (pack->is_isometric && !pack->scan.polygon_corners)
        outline_diamonds(pack);
    if (!scan_images(pack) || (take_back_guessed_paths(pack) && !scan_images(pack)))
        return false;
    if (!pack_find_shores(pack))
        return false;
    warn_of_pathless_folders(pack);
    if (tileset->images->scan.shape_guessed)
        warnings_add(tileset->warnings, "guessed that the tiles are %s; set shape to say otherwise",
                     shape_names[pack->outline.shape]);
    bool *has_full_tile = xcalloc((size_t)pack->keys.count, sizeof *has_full_tile);
    PackImage *end = tileset->images + tileset->image_count;
    for (const PackImage *image = tileset->images; image < end; image++)
        has_full_tile[image->folder] |= !image->in_overlay_folder &&
                                        image->scan.role == SCAN_ROLE_BASE &&
                                        fits_pack(pack, image);
    bool ok = true, any = false;
    size_t doubtful = 0;
    for (PackImage *image = tileset->images; ok && image < end; image++) {
        ok = classify(pack, image, has_full_tile[image->folder]);
        any |= !image->ignored;
        doubtful += !image->ignored && !image->correction && image->scan.confidence < SCAN_DOUBTFUL;
    }
    free(has_full_tile);
    if (doubtful)
        warnings_add(tileset->warnings,
                     "the scanner is unsure of %zu of the tiles, which are marked doubtful",
                     doubtful);
    if (ok && !any)
        return failure(pack->problem, PROBLEM_INVALID, "none of the images is a tile: %s: %s",
                       tileset->images->name,
                       json_string_value(json_object_get(
                           json_array_get(tileset->ignored,
                                          json_array_size(tileset->ignored) - tileset->image_count),
                           "reason")));
    return ok;
}
