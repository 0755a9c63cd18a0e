// The map document, which the game, the editor and the daemon share.
#ifndef CORE_MAP_H
#define CORE_MAP_H

#include <math.h>

#include "core/buffer.h"
#include "core/lattice.h"
#include "core/limits.h"
#include "core/names.h"

enum {
    MAP_FORMAT_VERSION = 1,
    MAP_MAX_TERRAINS = 65535,
    MAP_MAX_PATHS = 64,
    MAP_MAX_COORDINATE = 1000000000,
};

// 0 is an empty cell; terrain N is named map->terrains.items[N - 1].
typedef uint16_t MapTerrain;

// A level for each cell, or for each of its six corners; NAN where there is none.
typedef struct {
    float *values; // NULL if the document has no such matrix
    int per_cell;  // 1, or HEX_EDGES once any cell slopes
} Levels;

typedef struct {
    Levels floor, ceiling;
} MapCave;

typedef struct {
    char *name;
    Cell *cells; // absolute; they may lie outside the rows
    size_t cell_count;
} MapPath;

typedef struct {
    Grid grid;
    bool names_grid;     // if not, `grid` is only the default
    bool is_of_vertices; // of a map painted with corner tiles, which is a column and a row smaller
    Cell origin;
    int32_t width, height;
    Names terrains;
    MapTerrain *cells; // row by row
    Levels heights, water;
    MapCave *caves;
    size_t cave_count;
    MapPath *paths;
    size_t path_count;
    json_t *extra; // every other key of the document, kept for map_write
} Map;

// An empty map. map_free is also safe on {0} and after a failed map_read.
void map_init(Map *map, Grid grid, int32_t width, int32_t height);
void map_free(Map *map);

// Reads a map document of at most limits->map_side cells a side.
bool map_read(Bytes file, const Limits *limits, Map *map, Problem *problem);

// Appends the map as a document with a line to a row.
void map_write(const Map *map, Buffer *out);

// The terrain's number, added if it is new; 0 once there are MAP_MAX_TERRAINS.
MapTerrain map_add_terrain(Map *map, const char *name);
const char *map_terrain_name(const Map *map, MapTerrain terrain); // NULL for an empty cell
void map_add_path_cell(Map *map, const char *path, Cell cell);

// Gives `levels` one NAN for each cell of the map.
void map_init_levels(const Map *map, Levels *levels);

static inline size_t map_cell_count(const Map *map)
{
    return (size_t)map->width * (size_t)map->height;
}

static inline bool map_contains(const Map *map, Cell cell)
{
    return cell.x >= map->origin.x && cell.x - map->origin.x < map->width &&
           cell.y >= map->origin.y && cell.y - map->origin.y < map->height;
}

// Where a cell that the map contains is found in its planes.
static inline size_t map_index(const Map *map, Cell cell)
{
    return (size_t)(cell.y - map->origin.y) * (size_t)map->width + (size_t)(cell.x - map->origin.x);
}

// The level of a cell's corner toward `edge`, or NAN.
static inline float levels_at(const Levels *levels, size_t index, int edge)
{
    if (!levels->values)
        return NAN;
    return levels->values[levels->per_cell == 1 ? index : index * HEX_EDGES + (size_t)edge];
}

#endif
