// A map in memory.
#include "core/map.h"

#include <stdlib.h>
#include <string.h>

#include "core/memory.h"

void map_init(Map *map, Grid grid, int32_t width, int32_t height)
{
    *map = (Map){
        .grid = grid, .names_grid = true, .width = width, .height = height, .extra = json_object()};
    map->cells = xcalloc_bulk(map_cell_count(map), sizeof *map->cells);
}

void map_free(Map *map)
{
    for (size_t i = 0; i < map->cave_count; i++) {
        free(map->caves[i].floor.values);
        free(map->caves[i].ceiling.values);
    }
    for (size_t i = 0; i < map->path_count; i++) {
        free(map->paths[i].name);
        free(map->paths[i].cells);
    }
    names_free(&map->terrains);
    free(map->cells);
    free(map->heights.values);
    free(map->water.values);
    free(map->caves);
    free(map->paths);
    json_decref(map->extra);
    *map = (Map){0};
}

MapTerrain map_add_terrain(Map *map, const char *name)
{
    if (map->terrains.count == MAP_MAX_TERRAINS)
        return (MapTerrain)(names_find(&map->terrains, name) + 1);
    return (MapTerrain)(names_add(&map->terrains, name) + 1);
}

const char *map_terrain_name(const Map *map, MapTerrain terrain)
{
    return terrain ? map->terrains.items[terrain - 1] : NULL;
}

void map_add_path_cell(Map *map, const char *path, Cell cell)
{
    size_t i = map->path_count;
    while (i > 0 && strcmp(map->paths[i - 1].name, path) != 0)
        i--;
    if (i == 0) {
        APPEND(map->paths, map->path_count, (MapPath){.name = xstrdup(path)});
        i = map->path_count;
    }
    APPEND(map->paths[i - 1].cells, map->paths[i - 1].cell_count, cell);
}

void map_init_levels(const Map *map, Levels *levels)
{
    *levels = (Levels){xmalloc(map_cell_count(map), sizeof(float)), 1};
    for (size_t i = 0; i < map_cell_count(map); i++)
        levels->values[i] = NAN;
}
