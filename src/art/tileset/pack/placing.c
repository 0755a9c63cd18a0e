// Finds the folder of each image that does not lie plainly in its terrain's: in a subfolder of
// it, or loose and named after it.
#include <stdlib.h>
#include <string.h>

#include "art/tiled/kinds.h"
#include "art/tileset/pack/folders.h"
#include "core/memory.h"
#include "core/text.h"

enum { DEEPEST_SUBFOLDER = 4 };

typedef struct {
    const Pack *pack;
    size_t wrapping; // how long the folders are that wrap the whole pack
    bool is_flat;    // every image lies in one folder
    Names terrains;  // keys known to be terrains, from a Transitions folder or the priorities
    Names named;     // keys that the other settings use
    Names moved;     // subfolders already warned of
} Placing;

static void measure_wrapping(Placing *placing, const CandidateImage *candidates, size_t count)
{
    const CandidateImage *first = NULL;
    size_t common = 0;
    placing->is_flat = true;
    for (size_t i = 0; i < count; i++) {
        const CandidateImage *at = &candidates[i];
        if (!at->place.name || at->place.is_preview)
            continue;
        if (!first) {
            first = at;
            common = at->place.length;
        }
        size_t same = 0;
        while (same < common && first->file->path[same] == at->file->path[same])
            same++;
        common = same;
        placing->is_flat &= text_same_name(first->place.name, at->place.name);
    }
    placing->wrapping = placing->is_flat ? 0 : common;
}

static void add_key(Names *keys, const char *name)
{
    char *key = name ? text_fold_name(name) : NULL;
    if (key)
        names_add(keys, key);
    free(key);
}

static bool has_key(const Names *keys, const char *name)
{
    char *key = name ? text_fold_name(name) : NULL;
    bool found = key && names_find(keys, key) >= 0;
    free(key);
    return found;
}

static void add_keys(Names *keys, const json_t *list)
{
    for (size_t i = 0; i < json_array_size(list); i++)
        add_key(keys, json_string_value(json_array_get(list, i)));
}

static void learn_settings(Placing *placing)
{
    static const char *const pair_keys[] = {"from", "onto", "art"};
    const json_t *pairs = pack_setting(placing->pack, "pairs");
    add_keys(&placing->terrains, pack_setting(placing->pack, "priority"));
    add_keys(&placing->terrains, pack_setting(placing->pack, "water"));
    add_keys(&placing->named, pack_setting(placing->pack, "paths"));
    const char *coast = json_string_value(pack_setting(placing->pack, "coast"));
    add_key(&placing->named, coast ? upload_base_name(coast) : NULL);
    for (size_t i = 0; i < json_array_size(pairs) * COUNT_OF(pair_keys); i++) {
        const json_t *pair = json_array_get(pairs, i / COUNT_OF(pair_keys));
        add_key(&placing->named,
                json_string_value(json_object_get(pair, pair_keys[i % COUNT_OF(pair_keys)])));
    }
}

static bool is_inside(const Placing *placing, const Place *place)
{
    return place->name && place->length > placing->wrapping;
}

// Replaces a place of `path` with that of the folder above it.
static void go_up(const char *path, Place *place)
{
    char *folder = xstrndup(path, place->length - 1);
    free(place->name);
    *place = place_of(folder);
    free(folder);
}

// The nearest folder above an image's own that is a terrain's. Its name is NULL if there is none.
static Place terrain_above(const Placing *placing, const CandidateImage *candidate)
{
    Place place = {.length = candidate->place.length};
    for (int depth = 0; depth < DEEPEST_SUBFOLDER; depth++) {
        go_up(candidate->file->path, &place);
        if (!is_inside(placing, &place))
            break;
        if (place.names_overlays || has_key(&placing->terrains, place.name))
            return place;
    }
    free(place.name);
    return (Place){0};
}

static Place place_by_name(const Placing *placing, const CandidateImage *candidate)
{
    const char *path = candidate->file->path;
    return placing->pack->guesses == GUESSES_FIRST ? place_of_numbered_name(path)
                                                   : place_of_name(path);
}

static void learn_terrain(Placing *placing, CandidateImage *candidate)
{
    bool inside = is_inside(placing, &candidate->place), by_name = !inside || placing->is_flat;
    Place other = by_name ? place_by_name(placing, candidate) : terrain_above(placing, candidate);
    if (other.names_overlays)
        add_key(&placing->terrains, other.name);
    candidate->is_below_overlays = !by_name && other.names_overlays;
    if (inside && candidate->place.holds_overlays && !candidate->place.is_preview &&
        !candidate->is_below_overlays)
        add_key(&placing->terrains, candidate->place.name);
    free(other.name);
}

static void adopt(Placing *placing, CandidateImage *candidate)
{
    Place *place = &candidate->place;
    bool inside = is_inside(placing, place);
    if (place->is_preview || (inside && (has_key(&placing->terrains, place->name) ||
                                         has_key(&placing->named, place->name) ||
                                         name_find_word(place->name, COAST_WORDS) >= 0)))
        return;
    bool by_name = !inside || placing->is_flat;
    Place home = by_name ? place_by_name(placing, candidate) : terrain_above(placing, candidate);
    if (!has_key(&placing->terrains, home.name)) {
        free(home.name);
        return;
    }
    int32_t known = placing->moved.count;
    char *moved = xstrndup(candidate->file->path, by_name ? home.length : place->length);
    if (names_add(&placing->moved, by_name ? home.name : moved) == known)
        warnings_add(placing->pack->tileset->warnings, "guessed that %s belongs to %s%s", moved,
                     home.name, by_name ? ", as do other images named like it" : "");
    free(moved);
    free(place->name);
    *place = home;
}

// "Land Transitions/Grass/" is grass's if there is a folder for grass elsewhere, and else land's.
static void adopt_all(Placing *placing, CandidateImage *candidates, size_t count)
{
    Names elsewhere = {0};
    for (size_t i = 0; i < count; i++) {
        if (candidates[i].is_below_overlays)
            continue;
        adopt(placing, &candidates[i]);
        add_key(&elsewhere, candidates[i].place.name);
    }
    for (size_t i = 0; i < count; i++)
        if (candidates[i].is_below_overlays && !has_key(&elsewhere, candidates[i].place.name))
            adopt(placing, &candidates[i]);
    names_free(&elsewhere);
}

// Folders that are called by the same number.
static bool stays_apart(const Pack *pack, const char *name)
{
    return pack->guesses > GUESSES_FIRST && name[strspn(name, "0123456789")] == '\0';
}

static bool has_tiled_file(const Upload *files)
{
    for (size_t i = 0; i < files->count; i++) {
        const UploadFile *file = &files->files[i];
        FileKind kind = image_is_png(file->bytes) ? FILE_OTHER : tiled_file_kind(file);
        if (kind == FILE_TILED_MAP || kind == FILE_TILED_TILESET)
            return true;
    }
    return false;
}

// Where no folder tells the images apart, their own names may: grass_1.png, sand_1.png. A folder
// with a name of its own is a terrain, unless the images are plainly of several others, or are a
// collection of Tiled's.
static void learn_from_file_names(Placing *placing, const CandidateImage *candidates, size_t count)
{
    Names stems = {0}, familiar = {0};
    const char *folder = NULL;
    size_t named = 0, images = 0;
    for (size_t i = 0; i < count; i++) {
        const CandidateImage *at = &candidates[i];
        if (at->place.is_preview)
            continue;
        Place place = place_of_name(at->file->path);
        folder = at->place.name ? at->place.name : folder;
        add_key(&stems, place.name);
        if (place.name && name_is_familiar(place.name))
            add_key(&familiar, place.name);
        named += place.name != NULL;
        images++;
        free(place.name);
    }
    bool are_meant = !folder;
    if (folder && name_is_plain(folder))
        are_meant = stems.count > 1 || familiar.count > 0;
    else if (folder && !name_is_familiar(folder))
        are_meant = familiar.count > 1 ||
                    (stems.count > 1 && has_tiled_file(&placing->pack->tileset->files));
    if (are_meant && named * 2 > images && images > 1 && !has_key(&placing->terrains, folder))
        for (int32_t i = 0; i < stems.count; i++)
            names_add(&placing->terrains, stems.items[i]);
    names_free(&stems);
    names_free(&familiar);
}

void pack_keep_folders_apart(const Pack *pack, CandidateImage *candidates, size_t count)
{
    json_t *firsts = json_object();
    Names shared = {0};
    for (size_t i = 0; i < count; i++) {
        const CandidateImage *at = &candidates[i];
        if (at->place.holds_overlays || at->place.length == strlen(at->file->path))
            continue;
        char *key = text_fold_name(at->place.name),
             *folder = xstrndup(at->file->path, at->place.length);
        const char *first = json_string_value(json_object_get(firsts, key));
        int32_t known = shared.count;
        if (!first)
            json_object_set_new(firsts, key, json_string(folder));
        else if (strcmp(first, folder) != 0 && names_add(&shared, key) == known &&
                 !stays_apart(pack, key))
            warnings_add(pack->tileset->warnings,
                         "guessed that %s and %s are one terrain; rename one to keep them apart",
                         first, folder);
        free(folder);
        free(key);
    }
    for (size_t i = 0; i < count; i++) {
        CandidateImage *at = &candidates[i];
        if (!stays_apart(pack, at->place.name) || names_find(&shared, at->place.name) < 0)
            continue;
        Place above = {.length = at->place.length};
        go_up(at->file->path, &above);
        char *name = xasprintf("%s%s%s", above.name ? above.name : "", above.name ? "/" : "",
                               at->place.name);
        free(above.name);
        free(at->place.name);
        at->place.name = name;
    }
    names_free(&shared);
    json_decref(firsts);
}

// An image that pack.json gives a terrain counts as lying in that terrain's folder.
static void apply_given_terrain(const Pack *pack, CandidateImage *candidate)
{
    const json_t *tiles = pack_setting(pack, "tiles"), *correction = NULL;
    const char *path = candidate->file->path;
    for (const char *end = path; !correction && strchr(end, '/'); end = strchr(end, '/') + 1)
        correction = json_object_get(tiles, end);
    if (!correction)
        correction = json_object_get(tiles, path);
    const char *terrain = json_string_value(json_object_get(correction, "terrain"));
    if (!terrain || !*terrain)
        return;
    free(candidate->place.name);
    candidate->place = (Place){text_escape_unprintable(terrain), strlen(candidate->file->path),
                               .holds_overlays = candidate->place.holds_overlays};
}

size_t pack_place_candidates(const Pack *pack, CandidateImage *candidates, size_t count)
{
    Placing placing = {.pack = pack};
    measure_wrapping(&placing, candidates, count);
    learn_settings(&placing);
    if (placing.is_flat && pack->guesses > GUESSES_FIRST)
        learn_from_file_names(&placing, candidates, count);
    for (size_t i = 0; i < count; i++)
        learn_terrain(&placing, &candidates[i]);
    adopt_all(&placing, candidates, count);
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        CandidateImage candidate = candidates[i];
        apply_given_terrain(pack, &candidate);
        if (is_inside(&placing, &candidate.place) && !candidate.place.is_preview) {
            candidates[kept++] = candidate;
            continue;
        }
        pack_ignore(pack, candidate.file->path, "%s",
                    candidate.place.is_preview ? "a preview" : "not in a terrain's folder");
        free(candidate.place.name);
    }
    names_free(&placing.terrains);
    names_free(&placing.named);
    names_free(&placing.moved);
    return kept;
}
