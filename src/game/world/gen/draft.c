// The tools that the generator's stages share.
#include "game/world/gen/draft.h"

#include <stdlib.h>
#include <string.h>

#include "core/memory.h"
#include "core/number.h"
#include "game/world/move.h"

Draft *draft_new(World *world)
{
    Draft *draft = xcalloc(1, sizeof *draft);
    draft->world = world;
    draft->hexes = world->hexes;
    for (int i = 0; i < DRAFT_CELLS; i++) {
        Cell cell = draft_cell(i);
#pragma GCC unroll 6
        for (int edge = 0; edge < HEX_EDGES; edge++) {
            Cell next = grid_neighbour(WORLD_GRID, cell, edge);
            draft->next[i][edge] =
                (int16_t)(world_contains(world, next) ? world_index(world, next) : i);
        }
    }
    return draft;
}

DraftRows draft_rows_within(int centre, int span)
{
    int row = draft_cell(centre).y, reach = span / FINE + 1;
    return (DraftRows){max_int(row - reach, 0) * GENERATED_WIDTH,
                       min_int(row + reach + 1, GENERATED_HEIGHT) * GENERATED_WIDTH};
}

int draft_noise(uint32_t seed, int index, int period, int octaves)
{
    Cell at = draft_position(index);
    // Sheared, so that the noise's square cells do not line up with the columns.
    int value = noise_at(seed, at.x + at.y / 3, at.y - at.x / 3 + GENERATED_WIDTH * FINE,
                         period * FINE, octaves);
    return (value - NOISE_MAX / 2) * 125 / (NOISE_MAX / 2);
}

void draft_spread(const Draft *draft, uint8_t *distance, DraftStep *can_step)
{
    int16_t queue[DRAFT_CELLS];
    int count = 0;
    for (int i = 0; i < DRAFT_CELLS; i++)
        if (distance[i] == 0)
            queue[count++] = (int16_t)i;
    for (int head = 0; head < count; head++) {
        int from = queue[head];
#pragma GCC unroll 6
        for (int edge = 0; edge < HEX_EDGES; edge++) {
            int to = draft->next[from][edge];
            if (distance[to] != DRAFT_FAR ||
                (can_step && !can_step(&draft->hexes[from], &draft->hexes[to])))
                continue;
            distance[to] = (uint8_t)min_int(distance[from] + 1, DRAFT_FAR - 1);
            queue[count++] = (int16_t)to;
        }
    }
}

void draft_spread_from(const Draft *draft, int start, uint8_t *distance, DraftStep *can_step)
{
    memset(distance, DRAFT_FAR, DRAFT_CELLS);
    distance[start] = 0;
    draft_spread(draft, distance, can_step);
}

bool draft_step_dry(__attribute__((unused)) const Hex *from, const Hex *to)
{
    return !hex_is_water(to);
}

bool draft_step_walk(const Hex *from, const Hex *to)
{
    return !hex_is_water(to) && abs(to->height - from->height) <= MOVE_MAX_CLIMB;
}

int draft_pick(Draft *draft, int tries, DraftScore *score, const void *context)
{
    // A stride prime to the number of cells meets each once, in an order that looks scattered.
    enum { STRIDE = 2347 };
    int index = random_below(&draft->random, DRAFT_CELLS);
    int best = -1;
    int best_score = 0;
    for (int i = 0; i < DRAFT_CELLS && tries > 0; i++) {
        index += index < DRAFT_CELLS - STRIDE ? STRIDE : STRIDE - DRAFT_CELLS;
        int value = score(draft, index, context);
        tries -= value > 0;
        if (value > best_score) {
            best = index;
            best_score = value;
        }
    }
    return best;
}
