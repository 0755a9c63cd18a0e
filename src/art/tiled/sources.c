// A Tiled map's tilesets, each read when a cell first needs it.
#include "art/tiled/sources.h"

#include <stdlib.h>
#include <string.h>

#include "art/tiled/paths.h"
#include "art/tiled/tree.h"
#include "core/memory.h"
#include "core/text.h"

enum { MAX_IN_USE = 1024, MAX_TAG_MIB = 8 };

static int compare_sources(const void *a, const void *b)
{
    return ((const TileSource *)a)->first_gid - ((const TileSource *)b)->first_gid;
}

bool sources_begin(TileSources *sources, const json_t *map, Problem *problem)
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
        APPEND(sources->items, sources->count, source);
    }
    if (sources->items)
        qsort(sources->items, sources->count, sizeof(TileSource), compare_sources);
    return true;
}

void sources_free(TileSources *sources)
{
    for (size_t i = 0; i < sources->count; i++) {
        json_decref(sources->items[i].tree);
        json_decref(sources->items[i].tiles);
        free(sources->items[i].name);
        if (sources->items[i].is_repeat)
            continue;
        free(sources->items[i].terrain_tiles);
        names_free(&sources->items[i].terrains);
    }
    free(sources->items);
    free(sources->loaded);
    names_free(&sources->names);
}

static int compare_ids(const void *a, const void *b)
{
    return ((const TerrainTile *)a)->id - ((const TerrainTile *)b)->id;
}

const TerrainTile *source_terrain_tile(const TileSource *source, int32_t id)
{
    if (!source->terrain_tiles)
        return NULL;
    return bsearch(&(TerrainTile){.id = id}, source->terrain_tiles, source->terrain_tile_count,
                   sizeof(TerrainTile), compare_ids);
}

// A tile keeps the first terrain that it is given. `seen` holds the ids that have one.
static void add_terrain_tile(TileSource *source, Names *seen, TerrainTile tile)
{
    char id[16];
    snprintf(id, sizeof id, "%d", tile.id);
    if ((size_t)names_add(seen, id) == source->terrain_tile_count)
        APPEND(source->terrain_tiles, source->terrain_tile_count, tile);
}

static TerrainTile all_of(int32_t id, int terrain)
{
    int16_t all = (int16_t)terrain;
    return (TerrainTile){id, {all, all, all, all}};
}

static TerrainTile from_wang_tile(const WangTile *tile, Scheme scheme)
{
    const int16_t *terrains = tile->terrains;
    if (scheme == SCHEME_CORNER)
        return (TerrainTile){tile->id, {terrains[7], terrains[1], terrains[5], terrains[3]}};
    int commonest = NO_TERRAIN, most = 0;
    for (int bit = 0; bit < MAX_EDGES; bit++) {
        int count = 0;
        for (int other = 0; other < MAX_EDGES; other++)
            count += terrains[other] == terrains[bit];
        if (terrains[bit] != NO_TERRAIN && count > most) {
            most = count;
            commonest = terrains[bit];
        }
    }
    return all_of(tile->id, commonest);
}

// A wangid does not say whose an edge or blob tile is, but the set that it belongs to does.
static bool index_terrain_tiles(TileSource *source, const Wangs *wangs, const Limits *limits,
                                Problem *problem)
{
    SheetTags tags = {.columns = INT32_MAX, .rows = 1};
    bool ok = wangs_to_tags(wangs, NULL, limits, &tags, problem);
    Names seen = {0};
    for (size_t i = 0; ok && i < tags.set_count; i++)
        for (size_t j = 0; tags.sets[i].scheme != SCHEME_CORNER && j < tags.sets[i].tile_count; j++)
            add_terrain_tile(source, &seen,
                             all_of(tags.sets[i].tiles[j].frame, tags.sets[i].terrain));
    for (size_t i = 0; ok && i < wangs->set_count; i++)
        for (size_t j = 0; j < wangs->sets[i].tile_count; j++)
            add_terrain_tile(source, &seen,
                             from_wang_tile(&wangs->sets[i].tiles[j], wangs->sets[i].scheme));
    names_free(&seen);
    sheet_tags_free(&tags);
    return ok;
}

static bool read_terrains(TileSource *source, const Limits *limits, Problem *problem)
{
    Wangs wangs;
    bool ok = wangs_read(source->tree, source->tiles, limits, &wangs, problem) &&
              index_terrain_tiles(source, &wangs, limits, problem);
    source->terrains = wangs.names;
    wangs.names = (Names){0};
    wangs_free(&wangs);
    return ok;
}

static TerrainTile from_tagged_tile(const TaggedSet *set, const TaggedTile *tile)
{
    TerrainTile found = all_of(tile->frame, set->terrain);
    for (int corner = 0; set->scheme == SCHEME_CORNER && corner < 4; corner++)
        if (!(tile->mask >> tiled_corner_bit(corner) & 1))
            found.corners[corner] = (int16_t)set->on;
    return found;
}

// A tileset with no wangsets may be of the very sheet that the map is to be drawn with.
static void borrow_tags(TileSource *source, const KnownTerrains *known)
{
    const char *image = tiled_text(source->tree, "image");
    if (!known || !image || source->terrains.count > 0)
        return;
    char *path = tiled_sibling_path("", image);
    const SheetTags *tags = known->tags_of(known->context, upload_base_name(path));
    free(path);
    if (!tags || tiled_number(source->tree, "tilewidth", 0) != tags->layout.width ||
        tiled_number(source->tree, "tileheight", 0) != tags->layout.height)
        return;
    for (size_t i = 0; i < tags->terrain_count; i++)
        if (names_add(&source->terrains, tags->terrains[i].name) != (int32_t)i)
            return;
    Names seen = {0};
    for (size_t i = 0; i < tags->set_count; i++)
        for (size_t j = 0; j < tags->sets[i].tile_count; j++)
            add_terrain_tile(source, &seen,
                             from_tagged_tile(&tags->sets[i], &tags->sets[i].tiles[j]));
    for (size_t i = 0; i < tags->terrain_count; i++)
        for (size_t j = 0; j < tags->terrains[i].full_count; j++)
            add_terrain_tile(source, &seen, all_of(tags->terrains[i].full[j].frame, (int)i));
    names_free(&seen);
}

static bool share_earlier_reading(const TileSources *sources, TileSource *source,
                                  const UploadFile *file)
{
    for (size_t i = 0; i < sources->loaded_count; i++) {
        const TileSource *earlier = sources->loaded[i];
        if (earlier->file != file)
            continue;
        int first_gid = source->first_gid;
        json_decref(source->tree);
        *source = *earlier;
        json_incref(source->tree);
        json_incref(source->tiles);
        source->first_gid = first_gid;
        source->name = NULL;
        source->is_repeat = true;
        return true;
    }
    return false;
}

static bool read_external(const TileSources *sources, TileSource *source, const char *path,
                          Problem *problem)
{
    const UploadFile *file = tiled_find_sibling(sources->upload, sources->map_path, path);
    if (!file)
        return failure(problem, PROBLEM_INVALID,
                       "the external tileset \"%.200s\" is not in the upload; send it with the "
                       "map, in one zip or with curl -F, or for a command put it beside the map",
                       path);
    if (share_earlier_reading(sources, source, file))
        return true;
    source->file = file;
    if (!limits_reserve(sources->limits, file->bytes.size, "the map's tilesets", problem))
        return false;
    json_t *tree = tiled_parse(file->bytes, sources->limits, problem);
    if (!tree)
        return failure_within(problem, "%s", file->path);
    json_decref(source->tree);
    source->tree = tree;
    return true;
}

// Tiled lets tilesets share a name or have none. Then their places in the map tell them apart.
static char *unique_name(TileSources *sources, const TileSource *source)
{
    const char *own = tiled_text(source->tree, "name");
    char *name = xasprintf("%.200s", own ? own : "tileset"), *folded = text_fold_name(name);
    int32_t known = sources->names.count;
    bool is_new = names_add(&sources->names, folded) == known;
    free(folded);
    if (own && is_new)
        return name;
    char *numbered = xasprintf("%s %d", name, (int)(source - sources->items) + 1);
    free(name);
    return numbered;
}

// Each of many small tilesets may borrow all the tags of one large sheet.
static bool count_tags(TileSources *sources, const TileSource *source, Problem *problem)
{
    size_t size = names_size(&source->terrains) + source->terrain_tile_count * sizeof(TerrainTile);
    sources->tag_bytes += size;
    if (sources->tag_bytes > (size_t)MAX_TAG_MIB << 20)
        return failure(problem, PROBLEM_TOO_LARGE,
                       "the terrains of the map's tilesets take more than the limit of %d MiB",
                       MAX_TAG_MIB);
    return limits_reserve(sources->limits, size, "the map's tilesets", problem);
}

static bool load(TileSources *sources, TileSource *source, Problem *problem)
{
    if (sources->loaded_count == MAX_IN_USE)
        return failure(problem, PROBLEM_TOO_LARGE,
                       "the map uses more than the limit of %d tilesets", MAX_IN_USE);
    const char *path = tiled_text(source->tree, "source");
    source->is_built_in = path && (strncmp(path, ":/", 2) == 0 || strncmp(path, "qrc:", 4) == 0);
    if (path && !source->is_built_in && !read_external(sources, source, path, problem))
        return false;
    APPEND(sources->loaded, sources->loaded_count, source);
    source->name = unique_name(sources, source);
    if (source->is_repeat)
        return true;
    source->tiles = tiled_index_tiles(source->tree, problem);
    if (!source->tiles || !read_terrains(source, sources->limits, problem))
        return failure_within(problem, "tileset \"%s\"", source->name);
    borrow_tags(source, sources->known);
    if (source->terrain_tiles)
        qsort(source->terrain_tiles, source->terrain_tile_count, sizeof(TerrainTile), compare_ids);
    return count_tags(sources, source, problem);
}

bool sources_find(TileSources *sources, uint32_t gid, TileSource **source, Problem *problem)
{
    size_t low = 0, high = sources->count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if ((uint32_t)sources->items[middle].first_gid <= gid)
            low = middle + 1;
        else
            high = middle;
    }
    *source = low ? &sources->items[low - 1] : NULL;
    return !*source || (*source)->tiles || load(sources, *source, problem);
}
