// Range, height and what mountains hide.
#include "game/world/sight.h"

#include "core/number.h"

enum {
    LEVEL_GROUND = 2,      // heights up to this add no range
    LEVELS_PER_HEX = 2,    // of range, for the viewer; a target needs twice as many
    SEEN_OVER = 5,         // levels above the line of sight that hide nothing
    ALWAYS_SEEN_WITHIN = 2 // so that a cliff's top shows from its foot
};

static int range_gained(int height)
{
    return max_int(height - LEVEL_GROUND, 0) / LEVELS_PER_HEX;
}

static bool is_hidden(const World *world, Cell from, Cell to, int distance)
{
    int start = world_hex(world, from)->height;
    int end = world_hex(world, to)->height;
    for (int step = 1; step < distance; step++) {
        Cell between = grid_line_step(WORLD_GRID, from, to, step);
        int line = start + (end - start) * step / distance;
        if (world_contains(world, between) && world_hex(world, between)->height > line + SEEN_OVER)
            return true;
    }
    return false;
}

bool sight_reaches(const World *world, Cell from, Cell to, int range)
{
    if (!world_contains(world, to))
        return false;
    int distance = grid_distance(WORLD_GRID, from, to);
    int reach = range + range_gained(world_hex(world, from)->height) +
                range_gained(world_hex(world, to)->height) / 2;
    return distance <= reach &&
           (distance <= ALWAYS_SEEN_WITHIN || !is_hidden(world, from, to, distance));
}

// The corners of the part of the world that holds all cells within `radius`.
static void bound(const World *world, Cell centre, int radius, Cell *low, Cell *high)
{
    *low = (Cell){max_int(centre.x - radius, 0), max_int(centre.y - radius, 0)};
    *high = (Cell){min_int(centre.x + radius, world->width - 1),
                   min_int(centre.y + radius, world->height - 1)};
}

int sight_reveal(World *world, Cell from, int range)
{
    int farthest =
        range + range_gained(world_hex(world, from)->height) + range_gained(WORLD_MAX_HEIGHT) / 2;
    Cell low, high;
    bound(world, from, farthest, &low, &high);
    int revealed = 0;
    for (Cell cell = low; cell.y <= high.y; cell.y++) {
        for (cell.x = low.x; cell.x <= high.x; cell.x++) {
            Hex *hex = world_hex(world, cell);
            if (!(hex->flags & HEX_SEEN) && sight_reaches(world, from, cell, range)) {
                hex->flags |= HEX_SEEN;
                revealed++;
            }
        }
    }
    return revealed;
}

int sight_mark_around(World *world, Cell centre, int radius, HexFlag flag)
{
    Cell low, high;
    bound(world, centre, radius, &low, &high);
    int marked = 0;
    for (Cell cell = low; cell.y <= high.y; cell.y++) {
        for (cell.x = low.x; cell.x <= high.x; cell.x++) {
            Hex *hex = world_hex(world, cell);
            if (!(hex->flags & flag) && grid_distance(WORLD_GRID, centre, cell) <= radius) {
                hex->flags |= flag;
                marked++;
            }
        }
    }
    return marked;
}
