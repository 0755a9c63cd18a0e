// What stands on one hex or spandrel: rock from below, with caves and then the sky cut out of it.
#include "art/mesh/column.h"

#include <string.h>

static bool is_below(const float *low, const float *high, int corner_count)
{
    for (int corner = 0; corner < corner_count; corner++)
        if (low[corner] >= high[corner])
            return false;
    return true;
}

static void add_surface(Column *column, const float *y, MapTerrain terrain, FacePart part)
{
    Surface *surface = &column->surfaces[column->count++];
    memcpy(surface->y, y, sizeof surface->y);
    surface->terrain = terrain;
    surface->part = (uint8_t)part;
}

// Adds a hollow whose floor is no lower than the last one's, taking in any cave that it touches.
static void add_hollow(Column *column, FacePart top, Hollow hollow)
{
    while (column->count >= 2) {
        const Surface *floor = &column->surfaces[column->count - 2];
        const Surface *ceiling = floor + 1;
        if (is_below(ceiling->y, hollow.floor, column->corner_count))
            break;
        for (int corner = 0; corner < column->corner_count; corner++) {
            hollow.floor[corner] = fminf(hollow.floor[corner], floor->y[corner]);
            hollow.ceiling[corner] = fmaxf(hollow.ceiling[corner], ceiling->y[corner]);
        }
        column->count -= 2;
    }
    add_surface(column, hollow.floor, hollow.terrain, isinf(hollow.ceiling[0]) ? top : PART_FLOOR);
    add_surface(column, hollow.ceiling, hollow.terrain, PART_CEILING);
}

static void add_caves_and_sky(Column *column, const ColumnPlan *plan, const Hollow *hollows)
{
    const Hollow *sorted[MESH_MAX_CAVES + 1];
    int count = 0;
    for (int i = 0; i < plan->layer_count; i++) {
        const Hollow *hollow = &hollows[i];
        if (!hollow->terrain || !is_below(hollow->floor, hollow->ceiling, column->corner_count))
            continue;
        int at = count++;
        for (; at > 0 && sorted[at - 1]->floor[0] > hollow->floor[0]; at--)
            sorted[at] = sorted[at - 1];
        sorted[at] = hollow;
    }
    for (int i = 0; i < count; i++)
        add_hollow(column, plan->top, *sorted[i]);
    column->count--; // the sky's ceiling
    column->surfaces[column->count - 1].terrain = hollows->terrain;
}

void column_stack(Column *column, const ColumnPlan *plan, const Hollow *hollows)
{
    column->count = 0;
    if (!hollows->terrain)
        return;
    if (plan->has_base) {
        float y = plan->base;
        add_surface(column, (float[HEX_EDGES]){y, y, y, y, y, y}, hollows->terrain, PART_BASE);
    }
    if (plan->layer_count == 1)
        add_surface(column, hollows->floor, hollows->terrain, plan->top);
    else
        add_caves_and_sky(column, plan, hollows);
}
