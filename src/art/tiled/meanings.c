// What the tiles of a Tiled map's tilesets stand for.
#include "art/tiled/meanings.h"

#include <stdlib.h>
#include <string.h>

#include "art/tiled/paths.h"
#include "core/memory.h"
#include "core/text.h"

enum { MEANING_BYTES = 256, MAX_GIDS = 1 << 18 };

void meanings_free(Meanings *meanings)
{
    for (int32_t i = 0; i < meanings->keys.count; i++)
        free(meanings->names[i]);
    free(meanings->names);
    free(meanings->learnt);
    names_free(&meanings->keys);
    names_free(&meanings->gids);
    names_free(&meanings->image_names);
    names_free(&meanings->image_folders);
    sources_free(&meanings->sources);
}

// Whether a file's name is only a number, or its folder's name and a number, as in grass/grass_02.
static bool is_variant(const char *name, const char *folder)
{
    if (strncasecmp(name, folder, strlen(folder)) == 0)
        name += strlen(folder);
    return name[strspn(name, "0123456789 _-()")] == '\0';
}

static bool is_known(const Meanings *meanings, const char *name)
{
    const KnownTerrains *known = meanings->sources.known;
    return known && known->has(known->context, meanings->grid, name);
}

// Files of one name in two folders are two terrains, so the later is called "folder/name".
static char *distinct_name(Meanings *meanings, const char *folder, const char *name)
{
    char *both = xasprintf("%s/%s", folder, name);
    int32_t count = meanings->image_names.count;
    if (names_add(&meanings->image_names, name) == count)
        names_add(&meanings->image_folders, both);
    if (!*folder || names_find(&meanings->image_folders, both) >= 0) {
        free(both);
        return xstrdup(name);
    }
    return both;
}

// The file's name without its extension. For a numbered variant, as in a pack, it is its folder's,
// and so it is where the art knows only that.
static char *name_from_image(Meanings *meanings, const char *image)
{
    char *path = tiled_sibling_path("", image), *name = path + (upload_base_name(path) - path);
    char *dot = strrchr(name, '.');
    if (dot && dot > name)
        *dot = '\0';
    const char *folder = "";
    if (name - path >= 2 && name[-2] != '.') {
        name[-1] = '\0';
        folder = upload_base_name(path);
    }
    bool is_numbered = *folder && strcasecmp(name, folder) != 0 && is_variant(name, folder);
    char *chosen;
    if (is_numbered)
        chosen = xstrdup(!is_known(meanings, folder) && is_known(meanings, name) ? name : folder);
    else if (is_known(meanings, name))
        chosen = xstrdup(name);
    else
        chosen =
            is_known(meanings, folder) ? xstrdup(folder) : distinct_name(meanings, folder, name);
    free(path);
    return chosen;
}

// Where the name is in meanings->names. A name that may yet change has a key of its own.
static int32_t add_name(Meanings *meanings, const char *key, const char *name)
{
    int32_t count = meanings->keys.count, number = names_add(&meanings->keys, key);
    if (number == count)
        APPEND(meanings->names, count, xstrdup(name));
    return number;
}

// No folder can be called "desert/12", so a pack may spell that "desert_12".
static char *name_from_id(const Meanings *meanings, const TileSource *source, int32_t id)
{
    if (meanings->sources.count == 1)
        return xasprintf("%d", id);
    char *name = xasprintf("%s/%d", source->name, id), *flat = xstrdup(name);
    for (char *at = flat; (at = strpbrk(at, "/\\:*?\"<>|"));)
        *at = '_';
    bool wants_flat = !is_known(meanings, name) && is_known(meanings, flat);
    free(wants_flat ? name : flat);
    return wants_flat ? flat : name;
}

static bool is_sheet_of_one(const TileSource *source)
{
    return tiled_text(source->tree, "image") && tiled_number(source->tree, "tilecount", 0) == 1 &&
           !source->has_more_tiles;
}

static void key_of_only_tile(const TileSource *source, char key[32])
{
    snprintf(key, 32, "\x01%d", source->first_gid);
}

// Tiled counts a sheet's tiles from its image, so the count in the file may be stale. A sheet that
// claimed one tile turns out to have more, and its first is then known by its id like the rest.
static void correct_count(Meanings *meanings, TileSource *source)
{
    char key[32];
    key_of_only_tile(source, key);
    int32_t number = names_find(&meanings->keys, key);
    source->has_more_tiles = true;
    if (number >= 0 && !is_known(meanings, meanings->names[number])) {
        free(meanings->names[number]);
        meanings->names[number] = name_from_id(meanings, source, 0);
    }
}

// What a tile is called apart from any wangset.
static char *own_name(Meanings *meanings, const TileSource *source, const json_t *tile, int32_t id)
{
    if (tiled_label(tile))
        return xstrdup(tiled_label(tile));
    const char *image = tiled_text(tile, "image");
    bool is_shared = json_object_get(tile, "x") != NULL; // the tile is a part of its image
    if (!image && id == 0 && tiled_number(source->tree, "tilecount", 0) == 1) {
        image = tiled_text(source->tree, "image");
        is_shared = source->has_more_tiles;
    }
    char *name = image ? name_from_image(meanings, image) : NULL;
    if (name && (!is_shared || is_known(meanings, name)))
        return name;
    free(name);
    return name_from_id(meanings, source, id);
}

// A prop among tagged terrain, or an id that the tileset no longer has.
static bool is_no_terrain(const Meanings *meanings, const TileSource *source, const json_t *tile,
                          int32_t id)
{
    if (tiled_label(tile))
        return false;
    if (source->terrain_tile_count > 0)
        return true;
    bool is_past_count = id >= tiled_number(source->tree, "tilecount", INT32_MAX);
    if (tiled_text(source->tree, "image"))
        return !tile && is_past_count && meanings->sources.known &&
               !meanings->sources.known->keeps_leftovers;
    return !tile && (is_past_count || tiled_number(source->tree, "columns", -1) == 0);
}

static bool knows_wang_names(const Meanings *meanings, const TileSource *source,
                             const TerrainTile *tile)
{
    for (int corner = 0; corner < 4; corner++)
        if (tile->corners[corner] != NO_TERRAIN &&
            !is_known(meanings, source->terrains.items[tile->corners[corner]]))
            return false;
    return true;
}

static void name_corners(Meanings *meanings, const TileSource *source, const TerrainTile *tile,
                         Meaning *meaning)
{
    meaning->labelled = true;
    for (int corner = 0; corner < 4; corner++) {
        if (tile->corners[corner] != NO_TERRAIN) {
            const char *name = source->terrains.items[tile->corners[corner]];
            meaning->names[corner] = add_name(meanings, name, name);
        }
    }
}

// A map may be painted with the very files that it is to be drawn with. False if this is not one.
static bool name_as_art_does(Meanings *meanings, const TileSource *source, const json_t *tile,
                             Meaning *meaning)
{
    const KnownTerrains *known = meanings->sources.known;
    if (!known || !tiled_text(tile, "image") || tiled_label(tile))
        return false;
    char *path = tiled_sibling_path(source->file ? source->file->path : meanings->sources.map_path,
                                    tiled_text(tile, "image"));
    ShownTerrains shown;
    const char *end = path;
    while (end && !known->shown_in(known->context, meanings->grid, end, &shown))
        end = tiled_shorter_path(end);
    bool is_found = end != NULL;
    free(path);
    if (!is_found)
        return false;
    meaning->role = shown.role;
    meaning->is_unknown = true;
    for (int corner = 0; corner < 4; corner++) {
        const char *name = shown.corners[corner];
        meaning->names[corner] = name ? add_name(meanings, name, name) : NO_NAME;
        meaning->is_unknown &= !name;
    }
    return true;
}

// A wangset's names come first, but a tile keeps its own where only that is in the art to be used.
static void name_tile(Meanings *meanings, TileSource *source, int32_t id, Meaning *meaning)
{
    const json_t *tile = tiled_tile(source->tiles, id);
    if (id > 0 && is_sheet_of_one(source))
        correct_count(meanings, source);
    const char *role_name = json_string_value(tiled_property(tile, "role"));
    int role = role_name ? text_find_word(role_name, layer_role_names, ROLE_COUNT) : -1;
    meaning->role = role < 0 ? ROLE_BASE : (LayerRole)role;

    char *name = own_name(meanings, source, tile, id), key[32];
    key_of_only_tile(source, key);
    bool knows_own = is_known(meanings, name);
    const TerrainTile *tagged = source_terrain_tile(source, id);
    if (tagged && meaning->role == ROLE_BASE &&
        (!knows_own || knows_wang_names(meanings, source, tagged))) {
        name_corners(meanings, source, tagged, meaning);
    } else if (!knows_own && name_as_art_does(meanings, source, tile, meaning)) {
        meaning->labelled = source->terrain_tile_count > 0;
    } else if (knows_own || !is_no_terrain(meanings, source, tile, id)) {
        meaning->labelled = tiled_label(tile) != NULL;
        bool may_change = !meaning->labelled && is_sheet_of_one(source);
        int32_t number = add_name(meanings, may_change ? key : name, name);
        for (int corner = 0; corner < 4; corner++)
            meaning->names[corner] = number;
    } else {
        meaning->is_unknown = true;
    }
    free(name);
}

static bool learn(Meanings *meanings, uint32_t gid, Meaning *meaning, Problem *problem)
{
    *meaning = (Meaning){gid, ROLE_BASE, .names = {NO_NAME, NO_NAME, NO_NAME, NO_NAME}};
    TileSource *source = NULL;
    if (!limits_reserve(meanings->sources.limits, MEANING_BYTES, "the map's tiles", problem) ||
        !sources_find(&meanings->sources, gid, &source, problem))
        return false;
    if (source && !source->is_built_in)
        name_tile(meanings, source, (int32_t)gid - source->first_gid, meaning);
    else
        meaning->is_unknown = true;
    if (meanings->keys.count > MAP_MAX_TERRAINS)
        return failure(problem, PROBLEM_TOO_LARGE, "the map has more than the limit of %d terrains",
                       MAP_MAX_TERRAINS);
    return meanings->gids.count <= MAX_GIDS ||
           failure(problem, PROBLEM_TOO_LARGE,
                   "the map uses more than the limit of %d different tiles", MAX_GIDS);
}

const Meaning *meanings_look_up(Meanings *meanings, uint32_t gid, Problem *problem)
{
    char key[8] = {0};
    for (int i = 0; i < 5; i++)
        key[i] = (char)('0' + (gid >> 6 * i & 63));
    int32_t count = meanings->gids.count, number = names_add(&meanings->gids, key);
    if (number == count) {
        APPEND(meanings->learnt, count, (Meaning){0});
        if (!learn(meanings, gid, &meanings->learnt[number], problem))
            return NULL;
    }
    meanings->recent[gid % MEANINGS_RECENT] = meanings->learnt[number];
    return &meanings->recent[gid % MEANINGS_RECENT];
}
