// Roads between the villages, and the old way to the sanctum whose bridge is gone.
#include <limits.h>

#include "game/world/gen/draft.h"
#include "game/world/route.h"

enum { LEFT_OUT_PERCENT = 22 };

// What road builders avoid; not what a walker pays.
static const TravelCosts building_costs = {
    .terrain = {[TERRAIN_SAND] = 9,
                [TERRAIN_MARSH] = 14,
                [TERRAIN_DIRT] = 4,
                [TERRAIN_GRASS] = 4,
                [TERRAIN_MEADOW] = 5,
                [TERRAIN_HEATH] = 5,
                [TERRAIN_FOREST] = 8,
                [TERRAIN_PINE] = 9,
                [TERRAIN_ROCK] = 16,
                [TERRAIN_SNOW] = 30,
                [TERRAIN_FIELD] = 20},
    .road = 2,
    .boat = 2,
    .climb = 4,
};

static bool is_road(const World *world, Cell cell, __attribute__((unused)) const void *context)
{
    return world_hex(world, cell)->flags & HEX_ROAD;
}

static bool touches_road(const World *world, Cell cell)
{
    Cell around[HEX_EDGES];
    int count = world_neighbours(world, cell, around);
    for (int i = 0; i < count; i++)
        if (is_road(world, around[i], NULL) &&
            draft_step_walk(world_hex(world, cell), world_hex(world, around[i])))
            return true;
    return false;
}

// Paves from `from` to the nearest road. It stops on touching one, so that none run side by side.
static bool join_roads(World *world, Cell from)
{
    Mover builder = {.costs = &building_costs, .seen_only = true, .two_way = true};
    Route route = {0};
    bool found = route_nearest(world, &builder, from, is_road, NULL, &route);
    int length = 0;
    for (Cell end = from; length < route.count && !touches_road(world, end);)
        end = route.steps[length++];
    for (int i = 0; i < length; i++)
        world_hex(world, route.steps[i])->flags |= HEX_ROAD;
    world_hex(world, from)->flags |= HEX_ROAD;
    route_free(&route);
    return found;
}

// The river hex on the way to the sanctum that one span would cross, and its edge to the near bank.
static bool find_crossing(const Draft *draft, int sanctum, int *river, int *near_edge)
{
    uint8_t beyond[DRAFT_CELLS];
    draft_spread_from(draft, sanctum, beyond, draft_step_walk);
    int shortest = INT_MAX;
    for (int i = 0; i < DRAFT_CELLS; i++) {
        if (!(draft->hexes[i].flags & HEX_RIVER) || terrain_traits[draft->hexes[i].terrain].water)
            continue;
        for (int edge = 0; edge < HEX_EDGES; edge++) {
            int near = draft->next[i][edge];
            int far = draft->next[i][(edge + HEX_EDGES / 2) % HEX_EDGES];
            int length = draft->walk[near] + beyond[far];
            if (draft->walk[near] == DRAFT_FAR || beyond[far] == DRAFT_FAR || length >= shortest ||
                !draft_step_walk(&draft->hexes[i], &draft->hexes[near]) ||
                !draft_step_walk(&draft->hexes[i], &draft->hexes[far]))
                continue;
            shortest = length;
            *river = i;
            *near_edge = edge;
        }
    }
    return shortest != INT_MAX;
}

static bool lay_old_way(Draft *draft)
{
    World *world = draft->world;
    Cell sanctum = world_find_site(world, SITE_SANCTUM)->at;
    int river = 0;
    int edge = 0;
    if (!find_crossing(draft, world_index(world, sanctum), &river, &edge))
        return false;
    world_hex(world, sanctum)->flags |= HEX_ROAD;
    return join_roads(world, draft_cell(draft->next[river][edge])) &&
           join_roads(world, draft_cell(draft->next[river][(edge + HEX_EDGES / 2) % HEX_EDGES]));
}

// Builders keep to what is marked as seen. Leaving out a scatter of hexes makes their roads wind.
static void survey(Draft *draft)
{
    uint32_t seed = random_next(&draft->random);
    for (int i = 0; i < DRAFT_CELLS; i++) {
        bool is_open = draft->hexes[i].terrain != TERRAIN_DIRT && draft->to_fresh_water[i] > 2 &&
                       draft->to_sea[i] > 2;
        if (!is_open || hash_cell(seed, i, 0) % 100 >= LEFT_OUT_PERCENT)
            draft->hexes[i].flags |= HEX_SEEN;
    }
    world_hex(draft->world, world_find_site(draft->world, SITE_SANCTUM)->at)->flags |= HEX_SEEN;
}

bool draft_roads(Draft *draft)
{
    World *world = draft->world;
    survey(draft);
    world_hex(world, world->villages[0].at)->flags |= HEX_ROAD;
    for (int i = 1; i < world->village_count; i++)
        if (!join_roads(world, world->villages[i].at))
            return false;
    if (!join_roads(world, world->spawn) || !lay_old_way(draft))
        return false;
    for (int i = 0; i < world->village_count; i++)
        world_build_houses(world, world->villages[i].at);
    for (int i = 0; i < DRAFT_CELLS; i++)
        draft->hexes[i].flags &= ~HEX_SEEN;
    return true;
}
