// map: any map in, a map document out.
#include "daemon/resolving.h"
#include "daemon/shared_options.h"

enum { MOST_BYTES_A_CELL = 4, MOST_BYTES_A_LEVEL = 16, MOST_BYTES_A_PATH_CELL = 26 };

static size_t levels_bytes(const Map *map, const Levels *levels)
{
    return levels->values ? map_cell_count(map) * (size_t)levels->per_cell * MOST_BYTES_A_LEVEL : 0;
}

static size_t most_bytes(const Map *map)
{
    size_t bytes = map_cell_count(map) * MOST_BYTES_A_CELL + levels_bytes(map, &map->heights) +
                   levels_bytes(map, &map->water);
    for (size_t i = 0; i < map->cave_count; i++)
        bytes +=
            levels_bytes(map, &map->caves[i].floor) + levels_bytes(map, &map->caves[i].ceiling);
    for (size_t i = 0; i < map->path_count; i++)
        bytes += map->paths[i].cell_count * MOST_BYTES_A_PATH_CELL;
    return bytes;
}

static bool run(const Request *request, Reply *reply, Problem *problem)
{
    Map map = {0};
    reply->warnings = json_array();
    bool ok = resolving_read_map(request, READ_FOR_DOCUMENT, &map, reply->warnings, problem) &&
              limits_reserve(request->limits, most_bytes(&map), "the map document", problem);
    if (ok)
        map_write(&map, &reply->body);
    map_free(&map);
    return ok;
}

const Operation map_operation = {
    .name = "map",
    .summary = "Write a Tiled map, or any map document, as a plain map document.",
    .arguments = "MAP|-",
    .options = no_options,
    .uses_tileset = true,
    .run = run,
};
