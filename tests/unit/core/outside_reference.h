// A plain statement of what lies in and around a map.
#ifndef UNIT_CORE_OUTSIDE_REFERENCE_H
#define UNIT_CORE_OUTSIDE_REFERENCE_H

#include "core/number.h"
#include "core/resolve.h"

// `surround` is the terrain that OUTSIDE_TERRAIN stands for.
static inline int reference_terrain_at(const Map *map, Cell cell, Outside outside, int surround)
{
    int x = cell.x - map->origin.x;
    int y = cell.y - map->origin.y;
    if (outside == OUTSIDE_WRAP) {
        x = floor_mod(x, map->width);
        y = floor_mod(y, map->height);
    } else if (outside == OUTSIDE_CLAMP) {
        x = clamp_int(x, 0, map->width - 1);
        y = clamp_int(y, 0, map->height - 1);
    } else if (!map_contains(map, cell)) {
        return outside == OUTSIDE_TERRAIN ? surround : 0;
    }
    return map->cells[y * map->width + x];
}

#endif
