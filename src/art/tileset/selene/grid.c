// The diamond that Selene's client lays tiles out on, from the render_grids registry.
#include <math.h>
#include <string.h>

#include "art/tileset/selene/selene.h"
#include "core/json.h"

enum { LARGEST_DIAMOND = 4096 };

// The server names the grid in use as it runs, so files can only suggest it.
static int32_t choose_grid(const Names *grids, json_t *warnings)
{
    int32_t chosen = grids->count - 1;
    for (int32_t i = 0; i < grids->count; i++)
        if (strcmp(strchr(grids->items[i], ':'), ":default") == 0)
            chosen = i;
    if (grids->count > 1)
        warnings_add(warnings, "of the %d render grids, pictures use %s", grids->count,
                     grids->items[chosen]);
    return chosen;
}

// Only the steps place anything. A size that goes with its step is kept for the description.
static int32_t side_for(double size, double step, bool is_exact)
{
    return (int32_t)lround(!is_exact && ceil(size / 2) == step ? size : 2 * step);
}

bool selene_measure_diamond(const Loading *loading, CellSize *cell, json_t *warnings)
{
    const Registry *grids = &loading->registries[REGISTRY_GRIDS];
    int32_t chosen = choose_grid(&grids->identifiers, warnings);
    const json_t *grid = chosen < 0 ? NULL : grids->definitions[chosen].json;
    double width = DIAMOND_WIDTH, height = DIAMOND_HEIGHT;
    double step_x = ceil(width / 2), step_y = ceil(height / 2);
    Problem *problem = loading->problem;
    if (grid && (!json_get_real(grid, "tileWidth", 1, LARGEST_DIAMOND, &width, problem) ||
                 !json_get_real(grid, "tileHeight", 1, LARGEST_DIAMOND, &height, problem) ||
                 !json_get_real(grid, "tileStepX", 1, LARGEST_DIAMOND, &step_x, problem) ||
                 !json_get_real(grid, "tileStepY", 1, LARGEST_DIAMOND, &step_y, problem)))
        return selene_blame(&grids->definitions[chosen], grids->identifiers.items[chosen], -1,
                            problem);
    if (2 * step_x != round(2 * step_x) || 2 * step_y != round(2 * step_y))
        warnings_add(warnings, "the render grid's steps are drawn to the nearest half pixel");
    bool is_exact = step_x != round(step_x) || step_y != round(step_y);
    *cell = (CellSize){side_for(width, step_x, is_exact), side_for(height, step_y, is_exact),
                       .projection = PROJECTION_SELENE, .has_exact_step = is_exact};
    return true;
}
