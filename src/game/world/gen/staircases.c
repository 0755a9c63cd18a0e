// Cuts a way to all low ground that the noise walled off. High ground is left standing.
#include <stdlib.h>

#include "core/number.h"
#include "game/world/gen/draft.h"
#include "game/world/move.h"

typedef struct {
    int16_t order[DRAFT_CELLS];
    bool reached[DRAFT_CELLS];
    int count;
    int walked; // cells before this in `order` have had their open neighbours added
} ReachedCells;

static void reach(ReachedCells *flood, int index)
{
    flood->reached[index] = true;
    flood->order[flood->count++] = (int16_t)index;
}

static void walk_on(const Draft *draft, ReachedCells *flood)
{
    for (; flood->walked < flood->count; flood->walked++) {
        int from = flood->order[flood->walked];
        for (int edge = 0; edge < HEX_EDGES; edge++) {
            int to = draft->next[from][edge];
            if (!flood->reached[to] && draft_step_walk(&draft->hexes[from], &draft->hexes[to]))
                reach(flood, to);
        }
    }
}

static bool is_low(const Hex *hex)
{
    return !hex_is_water(hex) && hex->height <= LOWLAND_CEILING;
}

// Walks as far as it can, cuts one step, and walks on, so each enclosure gets a single stair.
static void open_land(Draft *draft, ReachedCells *flood, int start)
{
    int first = flood->count;
    reach(flood, start);
    walk_on(draft, flood);
    for (int i = first; i < flood->count; i++) {
        int from = flood->order[i];
        int level = draft->hexes[from].height;
        for (int edge = 0; edge < HEX_EDGES; edge++) {
            int to = draft->next[from][edge];
            Hex *hex = &draft->hexes[to];
            if (flood->reached[to] || !is_low(hex))
                continue;
            hex->height =
                (uint8_t)clamp_int(hex->height, level - MOVE_MAX_CLIMB, level + MOVE_MAX_CLIMB);
            reach(flood, to);
            walk_on(draft, flood);
        }
    }
}

static bool is_shore(const Draft *draft, int index)
{
    return draft->to_sea[index] == 1 || draft->to_fresh_water[index] == 1;
}

void draft_staircases(Draft *draft)
{
    ReachedCells flood = {0};
    // No massif stands on a shore, so each piece of land is opened from its own.
    for (int i = 0; i < DRAFT_CELLS; i++)
        if (!flood.reached[i] && is_low(&draft->hexes[i]) && is_shore(draft, i))
            open_land(draft, &flood, i);
    // What is left is a hollow inside a mountain, which is filled to become high ground.
    for (int i = 0; i < DRAFT_CELLS; i++)
        if (!flood.reached[i] && is_low(&draft->hexes[i]))
            draft->hexes[i].height = LOWLAND_CEILING + 1;
}
