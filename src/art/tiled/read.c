// A Tiled map as a map of terrains. Its visible tile layers are laid one over another.
#include "art/tiled/read.h"

#include <stdlib.h>
#include <string.h>

#include "art/tiled/gids.h"
#include "art/tiled/meanings.h"
#include "core/memory.h"
#include "core/number.h"

enum { MAX_PLACE = MAP_MAX_COORDINATE / 4 };

// A finite layer, or one chunk of an infinite one.
typedef struct {
    const json_t *layer, *data;
    int x, y, width, height;
} Block;

typedef struct {
    const Limits *limits;
    Problem *problem;
    Map *map;
    Block *blocks;
    size_t block_count, layer_count;
    Cell corner;       // of the blocks together, in Tiled's coordinates
    bool *labelled;    // by cell
    size_t overlaps;   // cells where layers disagree
    Meanings meanings; // until the end, a cell holds the number of its name here, + 1
} Reader;

static const char *layer_name(const json_t *layer)
{
    return tiled_text(layer, "name") ? tiled_text(layer, "name") : "";
}

static bool add_block(Reader *reader, const json_t *layer, const json_t *node)
{
    Block block = {.layer = layer, .data = json_object_get(node, "data")};
    Problem *problem = reader->problem;
    if (!json_get_int(node, "x", JSON_OPTIONAL, -MAX_PLACE, MAX_PLACE, &block.x, problem) ||
        !json_get_int(node, "y", JSON_OPTIONAL, -MAX_PLACE, MAX_PLACE, &block.y, problem) ||
        !json_get_int(node, "width", JSON_REQUIRED, 0, MAX_PLACE, &block.width, problem) ||
        !json_get_int(node, "height", JSON_REQUIRED, 0, MAX_PLACE, &block.height, problem))
        return false;
    if (block.width && block.height)
        APPEND(reader->blocks, reader->block_count, block);
    return true;
}

static bool add_layer(Reader *reader, const json_t *layer, bool infinite)
{
    const json_t *chunks = json_object_get(layer, "chunks");
    reader->layer_count++;
    for (size_t i = 0; i < json_array_size(chunks); i++)
        if (!add_block(reader, layer, json_array_get(chunks, i)))
            return failure_within(reader->problem, "chunk %zu", i + 1);
    const char *data = tiled_text(layer, "data");
    bool blank = !data || data[strspn(data, " \t\r\n")] == '\0';
    return chunks || (infinite && blank) || add_block(reader, layer, layer);
}

static bool add_layers(Reader *reader, const json_t *group, bool infinite)
{
    const json_t *layers = json_object_get(group, "layers");
    for (size_t i = 0; i < json_array_size(layers); i++) {
        const json_t *layer = json_array_get(layers, i);
        const char *type = tiled_text(layer, "type");
        bool visible = true, ok = json_get_flag(layer, "visible", &visible, reader->problem);
        if (ok && visible && (!type || strcmp(type, "tilelayer") == 0))
            ok = add_layer(reader, layer, infinite);
        else if (ok && visible)
            ok = add_layers(reader, layer, infinite);
        if (!ok)
            return failure_within(reader->problem, "layer \"%s\"", layer_name(layer));
    }
    return true;
}

// `shift` moves Tiled's coordinates to ours, which can change the stagger.
static bool read_grid(const json_t *tree, Cell shift, Grid *grid, Problem *problem)
{
    const char *orientation = "", *axis = "y", *index = "odd";
    if (!json_get_text(tree, "orientation", JSON_REQUIRED, &orientation, problem) ||
        !json_get_text(tree, "staggeraxis", JSON_OPTIONAL, &axis, problem) ||
        !json_get_text(tree, "staggerindex", JSON_OPTIONAL, &index, problem))
        return false;
    *grid = GRID_SQUARE;
    if (strcasecmp(orientation, "orthogonal") == 0)
        return true;
    if (strcasecmp(orientation, "hexagonal") != 0)
        return failure(problem, PROBLEM_INVALID,
                       "orientation \"%.40s\" is not one of our grids; only orthogonal and "
                       "hexagonal maps can be read",
                       orientation);
    bool even = strcasecmp(index, "even") == 0;
    if (strcasecmp(axis, "x") == 0)
        *grid = even != (shift.x & 1) ? GRID_EVEN_Q : GRID_ODD_Q;
    else
        *grid = even != (shift.y & 1) ? GRID_EVEN_R : GRID_ODD_R;
    return true;
}

static bool frame_map(Reader *reader, Grid grid, Cell shift)
{
    if (reader->block_count == 0)
        return failure(reader->problem, PROBLEM_INVALID, "the map has no visible tile layer%s",
                       reader->layer_count ? " with anything on it" : "");
    Cell low = {INT32_MAX, INT32_MAX}, high = {INT32_MIN, INT32_MIN};
    double bytes = 0;
    for (size_t i = 0; i < reader->block_count; i++) {
        const Block *block = &reader->blocks[i];
        low = (Cell){min_int(low.x, block->x), min_int(low.y, block->y)};
        high.x = max_int(high.x, block->x + block->width);
        high.y = max_int(high.y, block->y + block->height);
        bytes += (double)block->width * block->height * sizeof(uint32_t);
    }
    int32_t width = high.x - low.x, height = high.y - low.y, side = reader->limits->map_side;
    if (width > side || height > side)
        return failure(reader->problem, PROBLEM_TOO_LARGE,
                       "the map is %dx%d, past the limit of %d cells a side (%s)", width, height,
                       side, limits_side_flag(reader->limits));
    if (bytes > (double)reader->limits->archive_bytes)
        return failure(reader->problem, PROBLEM_TOO_LARGE,
                       "the layers unpack to more than the limit of %zu bytes (--max-unpacked)",
                       reader->limits->archive_bytes);
    size_t cell_bytes = sizeof(MapTerrain) + sizeof(bool) + sizeof(uint32_t);
    if (!limits_reserve(reader->limits, (size_t)width * (size_t)height * cell_bytes, "the map",
                        reader->problem))
        return false;
    map_init(reader->map, grid, width, height);
    reader->map->origin = (Cell){low.x + shift.x, low.y + shift.y};
    reader->corner = low;
    reader->labelled = xcalloc(map_cell_count(reader->map), sizeof(bool));
    return true;
}

static bool lay_tile(Reader *reader, uint32_t gid, Cell cell)
{
    Map *map = reader->map;
    const Meaning *meaning = meanings_find(&reader->meanings, gid, reader->problem);
    if (!meaning)
        return false;
    if (meaning->role == ROLE_PATH) {
        map_add_path_cell(map, reader->meanings.names.items[meaning->name], cell);
        if (map->path_count > MAP_MAX_PATHS)
            return failure(reader->problem, PROBLEM_TOO_LARGE,
                           "more than the limit of %d kinds of path", MAP_MAX_PATHS);
        return limits_reserve(reader->limits, 2 * sizeof cell, "the map", reader->problem);
    }
    size_t index = map_index(map, cell);
    // An unlabelled tile above a labelled one is taken for decoration.
    if (meaning->role == ROLE_BASE && (meaning->labelled || !reader->labelled[index])) {
        reader->overlaps += map->cells[index] && map->cells[index] != meaning->name + 1;
        map->cells[index] = (MapTerrain)(meaning->name + 1);
        reader->labelled[index] = meaning->labelled;
    }
    return true;
}

static bool lay_block(Reader *reader, const Block *block)
{
    size_t count = (size_t)block->width * (size_t)block->height;
    uint32_t *gids = xcalloc(count, sizeof *gids);
    const uint32_t *gid = gids;
    Cell first = {reader->map->origin.x + block->x - reader->corner.x,
                  reader->map->origin.y + block->y - reader->corner.y};
    bool ok = gids_decode(block->layer, block->data, gids, count, reader->problem);
    for (int y = 0; ok && y < block->height; y++)
        for (int x = 0; ok && x < block->width; x++, gid++)
            ok = !*gid || lay_tile(reader, *gid, (Cell){first.x + x, first.y + y}) ||
                 failure_within(reader->problem, "cell %d,%d", block->x + x, block->y + y);
    free(gids);
    return ok || failure_within(reader->problem, "layer \"%s\"", layer_name(block->layer));
}

// Only the names that ended up on top become the map's terrains.
static void name_terrains(const Names *names, Map *map)
{
    MapTerrain *terrains = xcalloc((size_t)names->count + 1, sizeof *terrains);
    for (size_t i = 0; i < map_cell_count(map); i++) {
        MapTerrain name = map->cells[i];
        if (name && !terrains[name])
            terrains[name] = map_add_terrain(map, names->items[name - 1]);
        map->cells[i] = terrains[name];
    }
    free(terrains);
}

static int32_t origin_property(const json_t *tree, const char *name)
{
    int64_t value = 0;
    json_to_integer(tiled_property(tree, name), -MAP_MAX_COORDINATE, MAP_MAX_COORDINATE, &value);
    return (int32_t)value;
}

static bool read_tree(Reader *reader, const json_t *tree, json_t *warnings)
{
    Cell shift = {origin_property(tree, "origin_x"), origin_property(tree, "origin_y")};
    Grid grid = GRID_SQUARE;
    bool infinite = false;
    if (!read_grid(tree, shift, &grid, reader->problem) ||
        !json_get_flag(tree, "infinite", &infinite, reader->problem) ||
        !add_layers(reader, tree, infinite) || !frame_map(reader, grid, shift) ||
        !meanings_begin(&reader->meanings, tree, reader->problem))
        return false;
    for (size_t i = 0; i < reader->block_count; i++)
        if (!lay_block(reader, &reader->blocks[i]))
            return false;
    name_terrains(&reader->meanings.names, reader->map);
    if (reader->overlaps)
        warnings_add(warnings, "%zu cells have terrain on several layers, and the top one is used",
                     reader->overlaps);
    return true;
}

bool tiled_read_map(const Upload *upload, const UploadFile *file, const Limits *limits, Map *map,
                    json_t *warnings, Problem *problem)
{
    *map = (Map){0};
    Reader reader = {limits, problem, map, .meanings = {upload, file->path, .limits = limits}};
    json_t *tree = tiled_parse(file->bytes, limits, problem);
    bool ok = tree && read_tree(&reader, tree, warnings);
    meanings_free(&reader.meanings);
    free(reader.blocks);
    free(reader.labelled);
    json_decref(tree);
    return ok;
}
