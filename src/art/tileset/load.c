// Tells what kind of tileset an upload is, and loads it as that.
#include <stdlib.h>
#include <string.h>

#include "art/tiled/tiled.h"
#include "art/tileset/pack/pack.h"
#include "art/tileset/selene/selene.h"
#include "art/tileset/sheet/load.h"
#include "core/json.h"
#include "core/memory.h"

// More images than this, in several folders, are not worth trying as anything but a pack.
enum { MOST_TRIED_IN_FOLDERS = 512 };

typedef struct {
    const Upload *upload;
    const TilesetOptions *options;
    const Bytes *amendment;
    const Limits *limits;
} LoadRequest;

static void recall_left_out(Tileset *tileset, const Upload *upload, const Limits *limits)
{
    if (json_array_size(upload->warnings) > 0)
        tileset_put_json(&tileset->files, LEFT_OUT_FILE, upload->warnings);
    const UploadFile *file = upload_find(&tileset->files, LEFT_OUT_FILE);
    Problem unreadable;
    json_t *list = file ? json_parse(file->bytes, limits, &unreadable) : NULL;
    for (size_t i = 0; i < json_array_size(list); i++)
        if (json_is_string(json_array_get(list, i)))
            warnings_add(tileset->warnings, "%s", json_string_value(json_array_get(list, i)));
    json_decref(list);
}

static Tileset *load_as(TilesetKind kind, const LoadRequest *request, Problem *problem)
{
    const Limits *limits = request->limits;
    size_t held = limits_held(limits);
    Tileset *tileset = tileset_new(kind);
    bool ok = upload_copy(&tileset->files, request->upload, limits, problem);
    if (ok)
        recall_left_out(tileset, request->upload, limits);
    if (kind == KIND_SELENE)
        ok = ok && selene_load(tileset, request->options, limits, problem);
    else if (kind == KIND_SHEETS)
        ok = ok && sheets_load(tileset, request->options, request->amendment, limits, problem);
    else
        ok = ok && pack_load(tileset, request->options, request->amendment, limits, problem);
    if (ok)
        return tileset;
    tileset_free(tileset);
    limits_release_to(limits, held);
    return NULL;
}

typedef struct {
    size_t images;
    bool has_tiled_file, has_folder, has_several_folders, has_overlay_folder;
    bool has_chance_folder; // which is only where a file lay, and names no terrain
} Contents;

static Contents look_over(const Upload *upload)
{
    Contents contents = {0};
    const char *first = NULL;
    for (size_t i = 0; i < upload->count; i++) {
        const UploadFile *file = &upload->files[i];
        if (!image_is_png(file->bytes)) {
            contents.has_tiled_file = contents.has_tiled_file || tiled_holds_tileset(file);
            continue;
        }
        first = first ? first : file->path;
        size_t folder = (size_t)(upload_base_name(file->path) - file->path);
        Place place = place_of(file->path);
        contents.has_overlay_folder |= place.holds_overlays;
        contents.has_several_folders |=
            !place.is_preview &&
            (strncmp(file->path, first, folder) != 0 || upload_base_name(first) != first + folder);
        contents.has_folder |= folder > 0;
        contents.has_chance_folder = upload->has_typed_path && !upload->has_archive &&
                                     !place.holds_overlays &&
                                     !(place.name && name_is_familiar(place.name));
        contents.images++;
        free(place.name);
    }
    return contents;
}

// Any images can be loaded as a pack. One that was meant as a pack has overlays of several masks
// for a terrain, and another terrain or a shape that no sheet has.
static bool is_surely_a_pack(const Tileset *pack, Contents contents)
{
    const Atlas *atlas = pack->atlases[0];
    size_t terrains = 0; // and paths, which maps also name
    for (size_t i = 0; i < atlas->family_count; i++)
        terrains += atlas->families[i].role != ROLE_OVERLAY;
    bool has_set = false;
    for (int32_t i = 1; i < atlas->tile_names.count; i++) {
        const Tile *tile = &atlas->tiles[i];
        has_set |= tile->facts.set && tile->facts.set == tile[-1].facts.set &&
                   tile->facts.mask != tile[-1].facts.mask;
    }
    bool is_hex = atlas->shape != SHAPE_SQUARE;
    return (contents.has_overlay_folder && contents.images > 1) ||
           (has_set && (terrains > 1 || (is_hex && contents.images >= HEX_EDGES))) ||
           (contents.has_several_folders && contents.images > MOST_TRIED_IN_FOLDERS);
}

// A lone image is most likely a sheet, and so is each of those in one folder that are to be cut.
static bool is_likely_sheets(const LoadRequest *request, Contents contents)
{
    bool are_cut = request->options->sheet && !contents.has_several_folders;
    return !contents.has_overlay_folder && contents.images > 0 && (contents.images == 1 || are_cut);
}

// Whether the sheets, or why they failed, are the better answer beside the pack, which may be NULL.
static bool prefer_sheets(const Tileset *sheets, const Problem *as_sheets, const Tileset *pack,
                          Contents contents)
{
    if (pack && sheets_are_meant(pack->pack_json))
        return true;
    if (sheets)
        return !pack || contents.has_tiled_file || !contents.has_several_folders ||
               sheets_are_mostly_tagged(sheets);
    return as_sheets->kind != PROBLEM_NOT_FOUND ||
           (contents.images == 1 && (contents.has_tiled_file || contents.has_chance_folder ||
                                     (!pack && !contents.has_folder)));
}

// Sheets are tried where a pack is doubtful, and the pack stands if they hold no terrain.
static Tileset *load_images(const LoadRequest *request, Problem *problem)
{
    Contents contents = look_over(request->upload);
    bool sheets_first = is_likely_sheets(request, contents);
    Problem as_sheets = {0};
    Tileset *sheets = sheets_first ? load_as(KIND_SHEETS, request, &as_sheets) : NULL;
    if (sheets)
        return sheets;
    Tileset *pack = load_as(KIND_PACK, request, problem);
    if (pack && !sheets_are_meant(pack->pack_json) && is_surely_a_pack(pack, contents)) {
        if (json_object_get(pack->pack_json, "sheet") && !contents.has_overlay_folder &&
            pack->atlases[0]->shape == SHAPE_SQUARE)
            warnings_add(pack->warnings,
                         "the images are taken for sheets of overlays, a folder to a "
                         "terrain; if their tiles replace cells, put them all in one folder");
        return pack;
    }
    if (pack && request->options->names && contents.has_overlay_folder) {
        tileset_free(pack);
        problem_set(problem, PROBLEM_INVALID,
                    "names: only a sheet takes this; a pack's terrains are named by their folders");
        return NULL;
    }
    bool may_be_sheets =
        (contents.images || contents.has_tiled_file) && !contents.has_overlay_folder;
    if (!pack && (problem->kind != PROBLEM_INVALID || !may_be_sheets))
        return NULL;
    if (!sheets_first)
        sheets = load_as(KIND_SHEETS, request, &as_sheets);
    if (prefer_sheets(sheets, &as_sheets, pack, contents)) {
        *problem = as_sheets;
        if (problem->kind == PROBLEM_NOT_FOUND)
            problem->kind = PROBLEM_INVALID;
        tileset_free(pack);
        return sheets;
    }
    if (pack && contents.images == 1)
        warnings_add(pack->warnings, "the one image is not used as a sheet: %s", as_sheets.detail);
    tileset_free(sheets);
    return pack;
}

static bool is_cut_for_sure(const Tileset *tileset)
{
    static const char *const keys[] = {"sheet", "box", "polygon"};
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (json_object_get(tileset->pack_json, keys[i]))
            return true;
    // Isometric blocks have the outline of pointy hexes.
    return sheets_are_meant(tileset->pack_json) ||
           tileset->atlases[0]->cell.projection != PROJECTION_FLAT;
}

// A pack whose tiles come on sheets is loaded as if their size had been given. That is stored with
// it, so a pack that was stored without it stays as it was.
static Tileset *load_guessing_sheet(const LoadRequest *request, Problem *problem)
{
    const Limits *limits = request->limits;
    size_t held = limits_held(limits);
    Tileset *uncut = load_images(request, problem);
    if (request->options->sheet ||
        (uncut ? is_cut_for_sure(uncut) : problem->kind != PROBLEM_INVALID) ||
        look_over(request->upload).has_tiled_file)
        return uncut;
    char *layout = pack_guess_sheet(request->upload, limits);
    if (!layout)
        return uncut;
    tileset_free(uncut);
    limits_release_to(limits, held);
    TilesetOptions options = *request->options;
    options.sheet = layout;
    Tileset *pack =
        load_as(KIND_PACK, &(LoadRequest){request->upload, &options, NULL, limits}, problem);
    if (pack)
        warnings_add(pack->warnings, "guessed that the larger images are sheets: sheet=%s", layout);
    else
        problem_prefix(problem, "read as a pack with sheet=%s", layout);
    free(layout);
    return pack;
}

// What is stored stays the kind that it was, whatever a later release would take it for.
Tileset *tileset_load(const Upload *upload, const TilesetOptions *options, const Limits *limits,
                      Problem *problem)
{
    LoadRequest request = {upload, options, NULL, limits};
    if (upload->is_stored && upload_find(upload, TAGS_FILE))
        return load_as(KIND_SHEETS, &request, problem);
    if (selene_recognise(upload))
        return load_as(KIND_SELENE, &request, problem);
    if (upload->is_stored || pack_has_first_guesses(upload, limits))
        return load_as(KIND_PACK, &request, problem);
    return load_guessing_sheet(&request, problem);
}

Tileset *tileset_amend(const Tileset *tileset, Bytes pack_json, const Limits *limits,
                       Problem *problem)
{
    if (!tileset->pack_json) {
        problem_set(problem, PROBLEM_INVALID, "only a pack that was uploaded has a pack.json");
        return NULL;
    }
    LoadRequest request = {&tileset->files, &(TilesetOptions){0}, &pack_json, limits};
    Tileset *amended = load_as(tileset->kind, &request, problem);
    if (amended && amended->kind == KIND_PACK && sheets_are_meant(amended->pack_json)) {
        tileset_free(amended);
        amended = load_as(KIND_SHEETS, &request, problem);
    }
    if (!amended && problem->kind == PROBLEM_NOT_FOUND)
        problem->kind = PROBLEM_INVALID;
    return amended;
}
