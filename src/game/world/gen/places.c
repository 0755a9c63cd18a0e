// Villages, and the sites that reward a journey.
#include "core/number.h"
#include "game/world/gen/draft.h"
#include "game/world/move.h"

enum { VILLAGES = 5, RUINS = 5, CAVES = 3, VILLAGE_SPACING = 11, SITE_SPACING = 6 };

// Hexes to the nearest of the spawn, the villages and the sites.
static int elbow_room(const Draft *draft, int index)
{
    const World *world = draft->world;
    Cell cell = draft_cell(index);
    int room = grid_distance(WORLD_GRID, cell, world->spawn);
    for (int i = 0; i < world->village_count; i++)
        room = min_int(room, grid_distance(WORLD_GRID, cell, world->villages[i].at));
    for (int i = 0; i < world->site_count; i++)
        room = min_int(room, grid_distance(WORLD_GRID, cell, world->sites[i].at));
    return room;
}

// 0 unless the hex and all round it are firm lowland; more the flatter they are.
static int flatness(const Draft *draft, int index)
{
    const Hex *hex = &draft->hexes[index];
    if (hex_is_water(hex) || draft->uplift[index])
        return 0;
    int level = 1;
    for (int edge = 0; edge < HEX_EDGES; edge++) {
        const Hex *next = &draft->hexes[draft->next[index][edge]];
        if (!draft_step_walk(hex, next) || !terrain_traits[next->terrain].firm_lowland)
            return 0;
        level += next->height == hex->height;
    }
    return level;
}

static int score_village(const Draft *draft, int index, __attribute__((unused)) const void *context)
{
    int walk = draft->walk[index];
    if (draft->world->village_count == 0)
        return walk >= 5 && walk <= 10 && flatness(draft, index) ? 20 - walk : 0;
    if (walk == DRAFT_FAR || !flatness(draft, index))
        return 0;
    int room = elbow_room(draft, index);
    if (room < VILLAGE_SPACING)
        return 0;
    bool is_by_water = min_int(draft->to_sea[index], draft->to_fresh_water[index]) <= 3;
    return min_int(room, 18) + flatness(draft, index) + (is_by_water ? 4 : 0);
}

static void clear_ground(Draft *draft, int centre)
{
    draft->hexes[centre].terrain = TERRAIN_DIRT;
    int fields = random_below(&draft->random, HEX_EDGES);
    for (int edge = 0; edge < HEX_EDGES; edge++)
        draft->hexes[draft->next[centre][edge]].terrain =
            (edge + fields) % HEX_EDGES < 2 ? TERRAIN_FIELD : TERRAIN_DIRT;
}

bool draft_villages(Draft *draft)
{
    World *world = draft->world;
    while (world->village_count < VILLAGES) {
        int centre = draft_pick(draft, 16, score_village, NULL);
        if (centre < 0)
            return false;
        world->villages[world->village_count++].at = draft_cell(centre);
        clear_ground(draft, centre);
    }
    return true;
}

static bool step_with_ladders(const Hex *from, const Hex *to)
{
    return !hex_is_water(to) && to->height - from->height <= MOVE_LADDER_REACH &&
           from->height - to->height <= MOVE_LADDER_REACH;
}

static bool step_with_drops(const Hex *from, const Hex *to)
{
    return !hex_is_water(to) && to->height - from->height <= MOVE_MAX_CLIMB &&
           from->height - to->height <= MOVE_MAX_DROP;
}

static bool summit_takes_ladders(const Draft *draft)
{
    uint8_t steps[DRAFT_CELLS];
    int spawn = world_index(draft->world, draft->world->spawn);
    draft_spread_from(draft, spawn, steps, step_with_drops);
    if (steps[draft->summit] != DRAFT_FAR)
        return false;
    draft_spread_from(draft, spawn, steps, step_with_ladders);
    return steps[draft->summit] != DRAFT_FAR;
}

static int score_sanctum(const Draft *draft, int index, const void *far_bank)
{
    if (((const uint8_t *)far_bank)[index] == DRAFT_FAR || draft->to_fresh_water[index] < 6 ||
        !flatness(draft, index))
        return 0;
    return min_int(draft->to_fresh_water[index], 12) + draft->hexes[index].height * 2;
}

static int score_stones(const Draft *draft, int index, __attribute__((unused)) const void *context)
{
    if (draft->walk[index] < 12 || draft->walk[index] > 30 || !flatness(draft, index) ||
        elbow_room(draft, index) < SITE_SPACING)
        return 0;
    const Hex *hex = &draft->hexes[index];
    bool is_clearing = !terrain_traits[hex->terrain].wooded && hex->terrain != TERRAIN_ROCK &&
                       hex->terrain != TERRAIN_FIELD;
    return hex->height + (is_clearing ? 10 : 0);
}

// Ruins go in turn to the near bank, the far bank and a plateau.
static int score_ruin(const Draft *draft, int index, const void *far_bank)
{
    const Hex *hex = &draft->hexes[index];
    bool is_walked = draft->walk[index] != DRAFT_FAR;
    const bool suits[] = {
        is_walked && !draft->uplift[index],
        ((const uint8_t *)far_bank)[index] != DRAFT_FAR && !draft->uplift[index],
        !is_walked && !(hex->flags & HEX_FAR_BANK) && hex->height > LOWLAND_CEILING + 2,
    };
    if (!suits[draft->world->site_count % 3] || hex_is_water(hex))
        return 0;
    return max_int(elbow_room(draft, index) - SITE_SPACING + 1, 0);
}

// Under a face that looks south, which is the side that the screen shows.
static int score_cave(const Draft *draft, int index, __attribute__((unused)) const void *context)
{
    int face = draft->hexes[draft->next[index][HEX_N]].height - draft->hexes[index].height;
    if (draft->walk[index] == DRAFT_FAR || face < 2 || !draft->uplift[draft->next[index][HEX_N]])
        return 0;
    return max_int(elbow_room(draft, index) - SITE_SPACING + 1, 0);
}

static bool add_site(Draft *draft, SiteKind kind, int index)
{
    if (index < 0)
        return false;
    Site *site = &draft->world->sites[draft->world->site_count++];
    site->kind = kind;
    site->at = draft_cell(index);
    Hex *hex = &draft->hexes[index];
    if (terrain_traits[hex->terrain].wooded)
        hex->terrain = TERRAIN_GRASS;
    return true;
}

bool draft_sites(Draft *draft)
{
    uint8_t far_bank[DRAFT_CELLS];
    draft_spread_from(draft, draft->far_seed, far_bank, draft_step_dry);
    if (!summit_takes_ladders(draft) ||
        !add_site(draft, SITE_SANCTUM, draft_pick(draft, 12, score_sanctum, far_bank)) ||
        !add_site(draft, SITE_SUMMIT, draft->summit) ||
        !add_site(draft, SITE_STONES, draft_pick(draft, 12, score_stones, NULL)))
        return false;
    for (int i = 0; i < RUINS; i++)
        if (!add_site(draft, SITE_RUIN, draft_pick(draft, 6, score_ruin, far_bank)))
            return false;
    int caves = 0;
    for (int i = 0; i < CAVES; i++)
        caves += add_site(draft, SITE_CAVE, draft_pick(draft, 3, score_cave, NULL));
    return caves > 0;
}
