// Where the game starts: open ground with sea, woods and a mountain in the first view.
#include <stdlib.h>

#include "core/memory.h"
#include "core/number.h"
#include "game/world/gen/draft.h"
#include "game/world/move.h"

enum { VIEW_ACROSS = 8, VIEW_UP = 5, VIEW_DOWN = 4, CANDIDATES = 400 };

// Hexes of a terrain in view earn `worth` each, up to `enough` of them.
static const struct {
    int enough, worth;
} wanted[TERRAIN_COUNT] = {
    [TERRAIN_OCEAN] = {10, 4}, [TERRAIN_WATER] = {16, 4},  [TERRAIN_SAND] = {8, 5},
    [TERRAIN_MARSH] = {5, 4},  [TERRAIN_GRASS] = {30, 2},  [TERRAIN_MEADOW] = {8, 3},
    [TERRAIN_HEATH] = {5, 2},  [TERRAIN_FOREST] = {14, 7}, [TERRAIN_PINE] = {6, 4},
    [TERRAIN_ROCK] = {16, 6},  [TERRAIN_SNOW] = {5, 14},
};

// The longest walk to terrain that the first days depend on.
static const struct {
    Terrain terrain;
    int steps;
} needed[] = {
    {TERRAIN_FOREST, 8}, {TERRAIN_ROCK, 10},  {TERRAIN_SAND, 12}, {TERRAIN_MEADOW, 20},
    {TERRAIN_MARSH, 35}, {TERRAIN_HEATH, 40}, {TERRAIN_PINE, 35},
};

static bool is_open(const Draft *draft, int index)
{
    for (int edge = 0; edge < HEX_EDGES; edge++) {
        int next = draft->next[index][edge];
        if (draft->uplift[next] || !draft_step_walk(&draft->hexes[index], &draft->hexes[next]))
            return false;
    }
    return true;
}

static int score_view(const Draft *draft, int index, __attribute__((unused)) const void *context)
{
    const Hex *hex = &draft->hexes[index];
    if ((hex->terrain != TERRAIN_GRASS && hex->terrain != TERRAIN_MEADOW) ||
        (hex->flags & (HEX_FAR_BANK | HEX_RIVER)) || draft->to_sea[index] > 7 ||
        !is_open(draft, index))
        return 0;
    Cell centre = draft_cell(index);
    int counts[TERRAIN_COUNT] = {0};
    int score = 1000;
    for (Cell cell = {0, centre.y - VIEW_UP}; cell.y <= centre.y + VIEW_DOWN; cell.y++) {
        for (cell.x = centre.x - VIEW_ACROSS; cell.x <= centre.x + VIEW_ACROSS; cell.x++) {
            if (!world_contains(draft->world, cell))
                return 1;
            const Hex *seen = world_hex(draft->world, cell);
            counts[seen->terrain]++;
            // A mountain just south of the player would stand in front of them.
            if (cell.y > centre.y && abs(cell.x - centre.x) <= 2 && seen->height > LOWLAND_CEILING)
                score -= 10;
        }
    }
    for (int terrain = 0; terrain < TERRAIN_COUNT; terrain++)
        score += min_int(counts[terrain], wanted[terrain].enough) * wanted[terrain].worth;
    return score;
}

static bool is_within_walk(const Draft *draft, Terrain terrain, int steps)
{
    for (int i = 0; i < DRAFT_CELLS; i++)
        if (draft->walk[i] <= steps && draft->hexes[i].terrain == terrain)
            return true;
    return false;
}

bool draft_spawn(Draft *draft)
{
    int spawn = draft_pick(draft, CANDIDATES, score_view, NULL);
    if (spawn < 0)
        return false;
    draft->world->spawn = draft_cell(spawn);
    draft_spread_from(draft, spawn, draft->walk, draft_step_walk);
    for (size_t i = 0; i < COUNT_OF(needed); i++)
        if (!is_within_walk(draft, needed[i].terrain, needed[i].steps))
            return false;
    return true;
}
