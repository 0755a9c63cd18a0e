// A Tiled map as a map of terrains. Its visible tile layers are laid one over another.
#include "art/tiled/read.h"

#include <stdlib.h>
#include <string.h>

#include "art/tiled/blocks.h"
#include "art/tiled/gids.h"
#include "art/tiled/meanings.h"
#include "core/memory.h"
#include "core/number.h"

// In Tiled's coordinates. `high` is just past the last cell.
typedef struct {
    Cell low, high;
} CellBounds;

typedef struct {
    const Limits *limits;
    Problem *problem;
    Map *map;
    Cell shift;      // from Tiled's coordinates to ours
    CellBounds room; // of the planes being filled: all that offsets could reach
    CellBounds
        used;       // the layers where they would lie with no offset, and each cell given a terrain
    bool *labelled; // by cell
    MapTerrain *fringe; // by cell, if vertices are wanted: what other tiles' corners put there
    bool has_corners;   // some tile's differ
    size_t overlaps;    // cells where layers disagree
    size_t unknowns;    // tiles left out, where nothing lay beneath
    uint32_t first_unknown;
    int32_t path_names[MAP_MAX_PATHS]; // of each of the map's paths
    Meanings meanings; // until the end, a cell holds the number of its name here, + 1
} MapReader;

static void include_block(CellBounds *bounds, Cell low, int32_t width, int32_t height)
{
    bounds->low = (Cell){min_int(bounds->low.x, low.x), min_int(bounds->low.y, low.y)};
    bounds->high =
        (Cell){max_int(bounds->high.x, low.x + width), max_int(bounds->high.y, low.y + height)};
}

static bool check_size(const MapReader *reader, CellBounds bounds, int32_t slack)
{
    int32_t width = bounds.high.x - bounds.low.x, height = bounds.high.y - bounds.low.y;
    int32_t side = reader->limits->map_side;
    return max_int(width, height) <= side + slack ||
           failure(reader->problem, PROBLEM_TOO_LARGE,
                   "the map is %dx%d, past the limit of %d cells a side (%s)", width, height, side,
                   limits_side_flag(reader->limits));
}

// A layer that is moved already lies on the vertices, as in the maps that we write.
static bool may_give_vertices(const MapReader *reader, const CellBlocks *blocks)
{
    const KnownTerrains *known = reader->meanings.sources.known;
    for (size_t i = 0; i < blocks->count; i++)
        if (blocks->items[i].steps[0][0].x || blocks->items[i].steps[0][0].y)
            return false;
    return known && known->wants_vertices &&
           (reader->meanings.grid == GRID_SQUARE || reader->meanings.grid == GRID_ISOMETRIC);
}

static bool frame_map(MapReader *reader, const CellBlocks *blocks)
{
    enum { VERTEX_SLACK = 4 }; // what layers on vertices add to a map that is within the limit
    if (blocks->count == 0)
        return failure(reader->problem, PROBLEM_INVALID, "the map has no visible tile layer%s",
                       blocks->layer_count ? " with anything on it" : "");
    reader->room = reader->used = (CellBounds){{INT32_MAX, INT32_MAX}, {INT32_MIN, INT32_MIN}};
    double bytes = 0;
    for (size_t i = 0; i < blocks->count; i++) {
        const CellBlock *block = &blocks->items[i];
        Cell low = {block->x, block->y};
        include_block(&reader->used, low, block->width, block->height);
        include_block(&reader->room, low, block->width, block->height);
        for (int j = 0; j < 4; j++)
            include_block(&reader->room, cell_add(low, block->steps[j / 2][j % 2]), block->width,
                          block->height);
        bytes += (double)block->width * block->height * sizeof(uint32_t);
    }
    if (!check_size(reader, reader->room, VERTEX_SLACK))
        return false;
    bool keeps_fringe = may_give_vertices(reader, blocks);
    reader->room.high = cell_add(reader->room.high, (Cell){keeps_fringe, keeps_fringe});
    if (bytes > (double)reader->limits->archive_bytes)
        return failure(reader->problem, PROBLEM_TOO_LARGE,
                       "the layers unpack to more than the limit of %zu bytes (--max-unpacked)",
                       reader->limits->archive_bytes);
    int32_t width = reader->room.high.x - reader->room.low.x,
            height = reader->room.high.y - reader->room.low.y;
    size_t cell_bytes = 2 * sizeof(MapTerrain) + sizeof(bool) + sizeof(uint32_t);
    if (!limits_reserve(reader->limits, (size_t)width * (size_t)height * cell_bytes, "the map",
                        reader->problem))
        return false;
    map_init(reader->map, reader->meanings.grid, width, height);
    reader->map->names_grid = true;
    reader->map->origin = cell_add(reader->room.low, reader->shift);
    reader->labelled = xcalloc(map_cell_count(reader->map), sizeof(bool));
    reader->fringe = keeps_fringe ? xcalloc(map_cell_count(reader->map), sizeof(MapTerrain)) : NULL;
    return true;
}

static bool lay_path(MapReader *reader, int32_t name, Cell cell)
{
    Map *map = reader->map;
    size_t path = 0;
    while (path < map->path_count && reader->path_names[path] != name)
        path++;
    if (path == MAP_MAX_PATHS)
        return failure(reader->problem, PROBLEM_TOO_LARGE,
                       "more than the limit of %d kinds of path", MAP_MAX_PATHS);
    if (path == map->path_count) {
        reader->path_names[path] = name;
        APPEND(map->paths, map->path_count,
               (MapPath){.name = xstrdup(reader->meanings.names[name])});
    }
    APPEND(map->paths[path].cells, map->paths[path].cell_count, cell);
    return limits_reserve(reader->limits, 2 * sizeof cell, "the map", reader->problem);
}

static void lay_fringe(MapReader *reader, const Meaning *meaning, uint32_t gid, Cell cell)
{
    for (int corner = 1; corner < 4; corner++) {
        int32_t name = meaning->names[gid_corner_at(gid, corner)];
        reader->has_corners |= meaning->names[corner] != meaning->names[0];
        if (name != NO_NAME)
            reader->fringe[map_index(reader->map, cell_add(cell, (Cell){corner % 2, corner / 2}))] =
                (MapTerrain)(name + 1);
    }
}

// Corner tiles hold their terrain on the vertices, and a cell takes that of its top left one.
static bool lay_tile(MapReader *reader, uint32_t gid, Cell place)
{
    Map *map = reader->map;
    const Meaning *meaning = meanings_find(&reader->meanings, gid & GID_BITS, reader->problem);
    if (!meaning)
        return false;
    Cell cell = cell_add(place, reader->shift);
    size_t index = map_index(map, cell);
    if (meaning->is_unknown && !map->cells[index] && reader->unknowns++ == 0)
        reader->first_unknown = meaning->gid;
    if (reader->fringe && meaning->role == ROLE_BASE)
        lay_fringe(reader, meaning, gid, cell);
    int32_t name = meaning->names[gid_corner_at(gid, 0)];
    if (name == NO_NAME || meaning->role == ROLE_OVERLAY)
        return true;
    if (meaning->role == ROLE_PATH)
        return lay_path(reader, name, cell);
    // An unlabelled tile above a labelled one is taken for decoration.
    if (meaning->labelled || !reader->labelled[index]) {
        reader->overlaps += map->cells[index] && map->cells[index] != name + 1;
        map->cells[index] = (MapTerrain)(name + 1);
        reader->labelled[index] = meaning->labelled;
        include_block(&reader->used, place, 1, 1);
    }
    return true;
}

static bool lay_block(MapReader *reader, const CellBlock *block)
{
    size_t count = (size_t)block->width * (size_t)block->height;
    uint32_t *gids = xcalloc(count, sizeof *gids);
    const uint32_t *gid = gids;
    bool ok = gids_decode(block->layer, block->data, gids, count, reader->problem);
    for (int y = block->y; ok && y < block->y + block->height; y++) {
        ok = limits_check(reader->limits, reader->problem);
        for (int x = block->x; ok && x < block->x + block->width; x++, gid++)
            ok = !(*gid & GID_BITS) ||
                 lay_tile(reader, *gid, cell_add((Cell){x, y}, block->steps[y & 1][x & 1])) ||
                 failure_within(reader->problem, "cell %d,%d", x, y);
    }
    free(gids);
    return ok || failure_within(reader->problem, "layer \"%s\"", blocks_layer_name(block->layer));
}

static int32_t number_property(const json_t *tree, const char *name, int32_t least, int32_t most)
{
    int64_t value = 0;
    json_to_integer(tiled_property(tree, name), least, most, &value);
    return (int32_t)value;
}

// Our own maps have layers on vertices, which are larger than the map and lie off its cells.
static CellBounds final_bounds(const MapReader *reader, const json_t *tree,
                               const CellBlocks *blocks)
{
    Cell size = {(int32_t)tiled_number(tree, "width", 0), (int32_t)tiled_number(tree, "height", 0)};
    int extra = grid_vertex_extra(reader->map->grid);
    for (size_t i = 0; i < blocks->count; i++) {
        const CellBlock *block = &blocks->items[i];
        bool is_moved = block->steps[0][0].x < 0 || block->steps[0][0].y < 0;
        if (is_moved && block->x == 0 && block->y == 0 && size.x > 0 && size.y > 0 &&
            block->width - extra == size.x && block->height - extra == size.y)
            return (CellBounds){{0, 0}, size};
    }
    return reader->used;
}

static CellBounds add_fringe(const MapReader *reader, CellBounds bounds)
{
    Map *map = reader->map;
    map->is_of_vertices = true;
    for (size_t i = 0; i < map_cell_count(map); i++)
        map->cells[i] = map->cells[i] ? map->cells[i] : reader->fringe[i];
    return (CellBounds){bounds.low, cell_add(bounds.high, (Cell){1, 1})};
}

// Only the names that ended up on top become the map's terrains.
static void finish_map(const MapReader *reader, CellBounds bounds)
{
    Map *map = reader->map;
    MapTerrain *terrains = xcalloc((size_t)reader->meanings.keys.count + 1, sizeof *terrains);
    MapTerrain *out = map->cells;
    int32_t width = bounds.high.x - bounds.low.x;
    for (int32_t y = bounds.low.y; y < bounds.high.y; y++) {
        const MapTerrain *row =
            map->cells + map_index(map, cell_add((Cell){bounds.low.x, y}, reader->shift));
        for (int32_t x = 0; x < width; x++) {
            MapTerrain name = row[x];
            if (name && !terrains[name])
                terrains[name] = map_add_terrain(map, reader->meanings.names[name - 1]);
            *out++ = terrains[name];
        }
    }
    map->origin = cell_add(bounds.low, reader->shift);
    map->width = width;
    map->height = bounds.high.y - bounds.low.y;
    free(terrains);
}

static bool read_tree(MapReader *reader, const json_t *tree, CellBlocks *blocks)
{
    reader->shift =
        (Cell){number_property(tree, "origin_x", -MAP_MAX_COORDINATE, MAP_MAX_COORDINATE),
               number_property(tree, "origin_y", -MAP_MAX_COORDINATE, MAP_MAX_COORDINATE)};
    TiledGeometry geometry;
    if (!geometry_read(tree, &geometry, reader->problem))
        return false;
    reader->meanings.grid = geometry_shifted_grid(&geometry, reader->shift);
    if (!blocks_find(tree, &geometry, blocks, reader->problem) || !frame_map(reader, blocks) ||
        !sources_begin(&reader->meanings.sources, tree, reader->problem))
        return false;
    for (size_t i = 0; i < blocks->count; i++)
        if (!lay_block(reader, &blocks->items[i]))
            return false;
    CellBounds bounds = final_bounds(reader, tree, blocks);
    finish_map(reader, reader->has_corners ? add_fringe(reader, bounds) : bounds);
    if (reader->unknowns && reader->map->terrains.count == 0 && reader->map->path_count == 0)
        return failure(
            reader->problem, PROBLEM_INVALID,
            "none of its tiles is a terrain: gid %u, for one, is in no wangset or no tileset",
            reader->first_unknown);
    return check_size(reader, bounds, 0);
}

bool tiled_read_map(const Upload *upload, const UploadFile *file, const KnownTerrains *known,
                    const Limits *limits, Map *map, json_t *warnings, Problem *problem)
{
    *map = (Map){0};
    MapReader reader = {limits, problem, map,
                        .meanings.sources = {upload, file->path, .limits = limits, .known = known}};
    CellBlocks blocks = {0};
    json_t *tree = tiled_parse(file->bytes, limits, problem);
    bool ok = tree && read_tree(&reader, tree, &blocks);
    if (ok && reader.overlaps)
        warnings_add(warnings, "%zu cells have terrain on several layers, and the top one is used",
                     reader.overlaps);
    if (ok && reader.unknowns)
        warnings_add(warnings,
                     "%zu tiles are left out, such as gid %u: they are in no wangset, or past the "
                     "end of their tileset",
                     reader.unknowns, reader.first_unknown);
    meanings_free(&reader.meanings);
    free(blocks.items);
    free(reader.labelled);
    free(reader.fringe);
    json_decref(tree);
    return ok;
}
