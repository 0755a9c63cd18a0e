// The triangles between the hexes of the rectified grid.
#include "core/spandrel.h"

#include <math.h>
#include <string.h>

void spandrel_places(Grid grid, Cell hex, int corner, SpandrelPlace places[SPANDREL_SIDES])
{
    Cell hexes[SPANDREL_SIDES] = {hex, grid_neighbour(grid, hex, corner),
                                  grid_neighbour(grid, hex, (corner + 1) % HEX_EDGES)};
    for (int side = 0; side < SPANDREL_SIDES; side++) {
        int to_corner = (corner + 2 * side) % HEX_EDGES;
        places[side] = (SpandrelPlace){hexes[side], (to_corner + 1) % HEX_EDGES, to_corner};
    }
}

static bool is_seamless(const SpandrelSide *sides, const float *heights, int side)
{
    return sides[side].terrain && sides[side].from == heights[side] &&
           sides[side].to == heights[(side + 1) % SPANDREL_SIDES];
}

// A missing hex counts as the lowest of all, which makes the median of two the lower.
static float median_height(const SpandrelSide *sides)
{
    float a = sides[0].terrain ? sides[0].from : -INFINITY;
    float b = sides[1].terrain ? sides[1].from : -INFINITY;
    float c = sides[2].terrain ? sides[2].from : -INFINITY;
    float low = a < b ? a : b, high = a < b ? b : a;
    if (c < low)
        return low;
    return c < high ? c : high;
}

// Each point takes the height of one of its two hexes, by a bit of `choice`.
static bool choose_heights(const SpandrelSide *sides, int choice, float *heights)
{
    for (int point = 0; point < SPANDREL_SIDES; point++) {
        bool from_before = choice >> point & 1;
        const SpandrelSide *side = &sides[from_before ? (point + 2) % SPANDREL_SIDES : point];
        if (!side->terrain)
            return false;
        heights[point] = from_before ? side->to : side->from;
    }
    return true;
}

static void shape_slope(const SpandrelSide *sides, float *best)
{
    int most_seamless = -1;
    double lowest = 0;
    for (int choice = 0; choice < 1 << SPANDREL_SIDES; choice++) {
        float heights[SPANDREL_SIDES];
        if (!choose_heights(sides, choice, heights))
            continue;
        int seamless = 0;
        for (int side = 0; side < SPANDREL_SIDES; side++)
            seamless += is_seamless(sides, heights, side);
        double sum = (double)heights[0] + heights[1] + heights[2];
        if (seamless > most_seamless || (seamless == most_seamless && sum < lowest)) {
            most_seamless = seamless;
            lowest = sum;
            memcpy(best, heights, sizeof heights);
        }
    }
}

static int choose_terrain(const SpandrelSide *sides, const float *heights)
{
    int best = -1;
    for (int side = 0; side < SPANDREL_SIDES; side++) {
        const char *own = sides[side].terrain, *next = sides[(side + 1) % SPANDREL_SIDES].terrain;
        if (!own)
            continue;
        if (next && (own == next || strcmp(own, next) == 0))
            return side;
        if (is_seamless(sides, heights, side) && (best < 0 || strcmp(own, sides[best].terrain) < 0))
            best = side;
    }
    return best;
}

bool spandrel_shape(const SpandrelSide sides[SPANDREL_SIDES], Spandrel *spandrel)
{
    int hexes = 0;
    bool flat = true;
    for (int side = 0; side < SPANDREL_SIDES; side++) {
        hexes += sides[side].terrain != NULL;
        flat = flat && (!sides[side].terrain || sides[side].from == sides[side].to);
    }
    if (hexes < 2)
        return false;
    float *heights = spandrel->heights;
    heights[0] = heights[1] = heights[2] = median_height(sides);
    if (!flat)
        shape_slope(sides, heights);
    spandrel->terrain_side = choose_terrain(sides, heights);
    return true;
}
