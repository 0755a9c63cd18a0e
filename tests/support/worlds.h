// Small worlds, and plain reference code for the tests of movement and of the generator.
#ifndef SUPPORT_WORLDS_H
#define SUPPORT_WORLDS_H

#include <limits.h>
#include <stdlib.h>

#include "core/memory.h"
#include "game/world/move.h"

static const TravelCosts test_costs = {
    .terrain = {1, 1, 25, 45, 20, 20, 20, 22, 30, 30, 35, 50, 20},
    .road = 12,
    .boat = 15,
    .downstream = 15,
    .climb = 5,
};

static inline World flat_world(int width, int height)
{
    World world;
    world_init(&world, width, height);
    for (int i = 0; i < world_cell_count(&world); i++)
        world.hexes[i] = (Hex){.terrain = TERRAIN_GRASS, .height = 3};
    return world;
}

// The least time to each cell, or INT_MAX, by relaxing until nothing changes. The caller frees it.
static inline int *reference_costs(const World *world, const Mover *mover, Cell start)
{
    int total = world_cell_count(world);
    int *costs = xmalloc((size_t)total, sizeof *costs);
    for (int i = 0; i < total; i++)
        costs[i] = i == world_index(world, start) ? 0 : INT_MAX;
    Cell *pending = NULL;
    size_t count = 0;
    APPEND(pending, count, start);
    for (size_t head = 0; head < count; head++) {
        Cell from = pending[head];
        for (int edge = 0; edge < HEX_EDGES; edge++) {
            Cell to = grid_neighbour(WORLD_GRID, from, edge);
            if (move_check(world, mover, from, to) != MOVE_OK)
                continue;
            int cost = costs[world_index(world, from)] + move_cost(world, mover, from, to);
            if (cost < costs[world_index(world, to)]) {
                costs[world_index(world, to)] = cost;
                APPEND(pending, count, to);
            }
        }
    }
    free(pending);
    return costs;
}

#endif
