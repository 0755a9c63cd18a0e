// What the tiles of a Tiled map's tilesets stand for.
#include "art/tiled/meanings.h"

#include <stdlib.h>
#include <string.h>

#include "art/tiled/paths.h"
#include "core/memory.h"
#include "core/text.h"

static int compare_sources(const void *a, const void *b)
{
    return ((const TileSource *)a)->first_gid - ((const TileSource *)b)->first_gid;
}

bool meanings_begin(Meanings *meanings, const json_t *map, Problem *problem)
{
    json_t *tilesets = NULL;
    if (!json_get_array(map, "tilesets", JSON_OPTIONAL, &tilesets, problem))
        return false;
    for (size_t i = 0; i < json_array_size(tilesets); i++) {
        TileSource source = {.tree = json_array_get(tilesets, i)};
        if (!json_get_int(source.tree, "firstgid", JSON_REQUIRED, 1, INT32_MAX, &source.first_gid,
                          problem))
            return failure_within(problem, "tileset %zu", i + 1);
        json_incref(source.tree);
        APPEND(meanings->sources, meanings->source_count, source);
    }
    if (meanings->sources)
        qsort(meanings->sources, meanings->source_count, sizeof(TileSource), compare_sources);
    return true;
}

void meanings_free(Meanings *meanings)
{
    for (size_t i = 0; i < meanings->source_count; i++) {
        json_decref(meanings->sources[i].tree);
        json_decref(meanings->sources[i].tiles);
    }
    free(meanings->sources);
    names_free(&meanings->names);
}

static bool load_source(const Meanings *meanings, TileSource *source, Problem *problem)
{
    const char *external = tiled_text(source->tree, "source");
    if (external) {
        const UploadFile *file = tiled_find_sibling(meanings->upload, meanings->map_path, external);
        if (!file)
            return failure(problem, PROBLEM_INVALID,
                           "the external tileset \"%.200s\" is not in the upload; send it with the "
                           "map, in one zip or with curl -F",
                           external);
        json_t *tree = tiled_parse(file->bytes, meanings->limits, problem);
        if (!tree)
            return failure_within(problem, "%s", file->path);
        json_decref(source->tree);
        source->tree = tree;
    }
    json_t *tiles = NULL;
    source->tiles = json_object();
    if (!json_get_array(source->tree, "tiles", JSON_OPTIONAL, &tiles, problem))
        return failure_within(problem, "its tileset");
    for (size_t i = 0; i < json_array_size(tiles); i++) {
        int id = 0;
        if (!json_get_int(json_array_get(tiles, i), "id", JSON_REQUIRED, 0, INT32_MAX, &id,
                          problem))
            return failure_within(problem, "tile %zu of its tileset", i + 1);
        char key[16];
        snprintf(key, sizeof key, "%d", id);
        json_object_set(source->tiles, key, json_array_get(tiles, i));
    }
    return true;
}

static TileSource *source_of(const Meanings *meanings, uint32_t gid)
{
    size_t low = 0, high = meanings->source_count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if ((uint32_t)meanings->sources[middle].first_gid <= gid)
            low = middle + 1;
        else
            high = middle;
    }
    return low ? &meanings->sources[low - 1] : NULL;
}

static const char *label_of(const json_t *tile)
{
    const char *property = json_string_value(tiled_property(tile, "terrain"));
    if (tiled_text(tile, "class"))
        return tiled_text(tile, "class");
    if (tiled_text(tile, "type"))
        return tiled_text(tile, "type");
    return property && *property ? property : NULL;
}

// Whether a file's name is only a number, or its folder's name and a number, as in grass/grass_02.
static bool is_variant(const char *name, const char *folder)
{
    if (strncasecmp(name, folder, strlen(folder)) == 0)
        name += strlen(folder);
    return name[strspn(name, "0123456789 _-()")] == '\0';
}

// The file's name without its extension; for a numbered variant, as in a pack, its folder's.
static char *name_from_image(const char *image)
{
    const char *base = upload_base_name(image), *dot = strrchr(base, '.');
    char *name = xstrndup(base, dot && dot > base ? (size_t)(dot - base) : strlen(base));
    if (base - image < 2 || base[-2] == '.')
        return name;
    const char *start = base - 1;
    while (start > image && start[-1] != '/')
        start--;
    char *folder = xstrndup(start, (size_t)(base - 1 - start));
    bool variant = strcasecmp(name, folder) != 0 && is_variant(name, folder);
    free(variant ? name : folder);
    return variant ? folder : name;
}

// The image that is this tile alone: its own, or a sheet of one tile.
static const char *image_of(const TileSource *source, const json_t *tile)
{
    int64_t count = 0;
    if (tiled_text(tile, "image"))
        return tiled_text(tile, "image");
    bool single = json_to_integer(json_object_get(source->tree, "tilecount"), 1, 1, &count);
    return single ? tiled_text(source->tree, "image") : NULL;
}

static char *name_of(const Meanings *meanings, const TileSource *source, const json_t *tile,
                     const char *id)
{
    const char *tileset = tiled_text(source->tree, "name");
    if (label_of(tile))
        return xstrdup(label_of(tile));
    if (image_of(source, tile))
        return name_from_image(image_of(source, tile));
    return meanings->source_count > 1 && tileset ? xasprintf("%.200s/%s", tileset, id)
                                                 : xstrdup(id);
}

bool meanings_learn(Meanings *meanings, uint32_t gid, Problem *problem)
{
    TileSource *source = source_of(meanings, gid);
    if (source && !source->tiles && !load_source(meanings, source, problem))
        return false;
    char id[16];
    int64_t number = source ? (int64_t)gid - source->first_gid : 0, count = INT32_MAX;
    snprintf(id, sizeof id, "%d", (int)number);
    const json_t *tile = source ? json_object_get(source->tiles, id) : NULL;
    if (source)
        json_to_integer(json_object_get(source->tree, "tilecount"), 1, INT32_MAX, &count);
    if (!source || (!tile && number >= count))
        return failure(problem, PROBLEM_INVALID, "gid %u is in none of the map's tilesets", gid);

    const char *role_name = json_string_value(tiled_property(tile, "role"));
    int role = role_name ? text_find_word(role_name, layer_role_names, ROLE_COUNT) : -1;
    char *name = name_of(meanings, source, tile, id);
    meanings->cache[gid % MEANING_CACHE] =
        (Meaning){gid, role < 0 ? ROLE_BASE : (LayerRole)role, label_of(tile),
                  names_add(&meanings->names, name)};
    free(name);
    return meanings->names.count <= MAP_MAX_TERRAINS ||
           failure(problem, PROBLEM_TOO_LARGE, "the map has more than the limit of %d terrains",
                   MAP_MAX_TERRAINS);
}
