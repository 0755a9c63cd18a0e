// What a map must be for it to have a mesh.
#include "art/mesh/faces.h"
#include "art/mesh/height.h"

static Cell cell_at(const Map *map, size_t index)
{
    return (Cell){map->origin.x + (int32_t)(index % (size_t)map->width),
                  map->origin.y + (int32_t)(index / (size_t)map->width)};
}

static bool check_range(const Map *map, const Levels *levels, const char *name, double step,
                        Problem *problem)
{
    size_t count = levels->values ? map_cell_count(map) * (size_t)levels->per_cell : 0;
    for (size_t i = 0; i < count; i++) {
        if (fabs(levels->values[i] * step) > HEIGHT_LIMIT) {
            Cell cell = cell_at(map, i / (size_t)levels->per_cell);
            return failure(problem, PROBLEM_INVALID,
                           "%s: level %g at cell %d,%d, times a step of %g, is past the limit of "
                           "%d units",
                           name, levels->values[i], cell.x, cell.y, step, HEIGHT_LIMIT);
        }
    }
    return true;
}

static bool check_cave(const Map *map, const MapCave *cave, double step, Problem *problem)
{
    if (!check_range(map, &cave->floor, "floor", step, problem) ||
        !check_range(map, &cave->ceiling, "ceiling", step, problem))
        return false;
    int corners = cave->floor.per_cell > 1 || cave->ceiling.per_cell > 1 ? HEX_EDGES : 1;
    for (size_t index = 0; index < map_cell_count(map); index++) {
        for (int corner = 0; corner < corners; corner++) {
            float floor = levels_at(&cave->floor, index, corner);
            float ceiling = levels_at(&cave->ceiling, index, corner);
            if ((isnan(floor) && isnan(ceiling)) || floor < ceiling)
                continue;
            Cell cell = cell_at(map, index);
            if (isnan(floor) || isnan(ceiling))
                return failure(problem, PROBLEM_INVALID,
                               "cell %d,%d needs both a floor and a ceiling, or neither", cell.x,
                               cell.y);
            return failure(problem, PROBLEM_INVALID,
                           "at cell %d,%d the ceiling (%g) is not above the floor (%g)", cell.x,
                           cell.y, ceiling, floor);
        }
    }
    return true;
}

bool faces_check(const Map *map, const MeshOptions *options, Problem *problem)
{
    if (grid_shape(map->grid) == SHAPE_SQUARE)
        return failure(problem, PROBLEM_INVALID,
                       "grid: a mesh needs a hex grid (odd-q, even-q, odd-r or even-r), and this "
                       "map is square");
    int64_t margin = 2 * (int64_t)options->apron;
    if (margin > 0 && (margin >= map->width || margin >= map->height))
        return failure(problem, PROBLEM_INVALID, "apron: %d leaves nothing of a map of %dx%d cells",
                       options->apron, map->width, map->height);
    if (map->cave_count > MESH_MAX_CAVES)
        return failure(problem, PROBLEM_TOO_LARGE, "caves: %zu layers are past the limit of %d",
                       map->cave_count, MESH_MAX_CAVES);
    for (size_t i = 0; i < map->cave_count; i++)
        if (!check_cave(map, &map->caves[i], options->step, problem))
            return failure_within(problem, "caves[%zu]", i);
    return check_range(map, &map->heights, "heights", options->step, problem) &&
           check_range(map, &map->water, "water", options->step, problem);
}
