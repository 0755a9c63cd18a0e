// Getting to a recipe's ground: finding it, and the ladders, boat or bridge on the way.
#include "game/plan/planner.h"

enum { LADDER_MINUTES = 400 };

static Choice items_that(const Content *content, Vehicle vehicle, HexFlag flag)
{
    Choice choice = {0};
    for (int id = 1; id < content->item_count && choice.count < MAX_CHOICES; id++) {
        const Item *item = &content->items[id];
        if (flag ? item->hex_flag == (int)flag : item->vehicle == vehicle)
            choice.items[choice.count++] = (ItemId)id;
    }
    return choice;
}

// Raises a ladder or a bridge on `on`, standing on `from`.
static bool expand_work_on(Planner *planner, HexFlag flag, Cell from, Cell on)
{
    Choice works = items_that(planner->content, VEHICLE_NONE, flag);
    if (!expand_one_of(planner, &works, &from))
        return false;
    PlanTask *task = expand_last(planner);
    task->aimed = true;
    task->on = on;
    return true;
}

static bool expand_boat(Planner *planner)
{
    Choice boats = items_that(planner->content, VEHICLE_BOAT, 0);
    for (int i = 0; i < boats.count; i++)
        if (planner->ledger.owned[boats.items[i]])
            return true;
    return expand_one_of(planner, &boats, NULL);
}

static bool expand_obstacles(Planner *planner, const Route *route, bool by_boat)
{
    const World *world = &planner->game->world;
    bool was_later = planner->later;
    bool possible = true;
    Cell from = planner->game->at;
    for (int i = 0; i < route->count && possible; from = route->steps[i++]) {
        MoveVerdict verdict = move_check(world, &planner->mover, from, route->steps[i]);
        if (verdict == MOVE_TOO_HIGH)
            possible = expand_work_on(planner, HEX_LADDER, from, from);
        else if (verdict == MOVE_NEEDS_BOAT && by_boat)
            possible = expand_boat(planner);
        else if (verdict == MOVE_NEEDS_BOAT)
            possible = expand_work_on(planner, HEX_BRIDGE, from, route->steps[i]);
        // Each obstacle hides those behind it.
        planner->later |= verdict != MOVE_OK;
    }
    planner->later = was_later;
    return possible;
}

// As if with a boat and any number of ladders.
static bool route_equipped(const Planner *planner, RouteGoal *is_goal, const void *context,
                           Route *route)
{
    TravelCosts costs = *planner->mover.costs;
    costs.boat = planner->mover.has_boat ? costs.boat : 2 * LADDER_MINUTES;
    Mover equipped = planner->mover;
    equipped.costs = &costs;
    equipped.has_boat = true;
    equipped.ladder_cost = LADDER_MINUTES;
    return route_nearest(&planner->game->world, &equipped, planner->game->at, is_goal, context,
                         route);
}

// Asks for whatever the way to a goal takes.
static bool expand_way(Planner *planner, RouteGoal *is_goal, const void *context)
{
    const Game *game = planner->game;
    Route route = {0};
    bool possible =
        route_nearest(&game->world, &planner->mover, game->at, is_goal, context, &route);
    if (!possible && route_equipped(planner, is_goal, context, &route)) {
        PlanLedger before = planner->ledger;
        possible = expand_obstacles(planner, &route, true);
        if (!possible) {
            planner->ledger = before;
            possible = expand_obstacles(planner, &route, false);
        }
    }
    route_free(&route);
    return possible;
}

RecipeId access_prospecting(const Content *content)
{
    for (int id = 1; id < content->recipe_count; id++)
        if (content->recipes[id].effect == EFFECT_PROSPECT)
            return (RecipeId)id;
    return 0;
}

static bool is_beside_untried_rock(const World *world, Cell cell,
                                   __attribute__((unused)) const void *context)
{
    Cell around[HEX_EDGES];
    int count = world_neighbours(world, cell, around);
    for (int i = 0; i < count; i++) {
        const Hex *hex = world_hex(world, around[i]);
        if (hex->terrain == TERRAIN_ROCK && (hex->flags & (HEX_SEEN | HEX_PROSPECTED)) == HEX_SEEN)
            return !hex_is_water(world_hex(world, cell));
    }
    return false;
}

static bool is_untried_land(const World *world, Cell cell,
                            __attribute__((unused)) const void *context)
{
    const Hex *hex = world_hex(world, cell);
    return !hex_is_water(hex) && !(hex->flags & HEX_PROSPECTED);
}

bool access_route_to_prospect(const Planner *planner, Route *route)
{
    const Game *game = planner->game;
    // A map from the editor may have ore anywhere.
    return route_nearest(&game->world, &planner->mover, game->at, is_beside_untried_rock, NULL,
                         route) ||
           (planner->walled_in &&
            route_nearest(&game->world, &planner->mover, game->at, is_untried_land, NULL, route));
}

bool access_is_unvisited_village(const World *world, Cell cell, const void *game)
{
    int village = world_village_at(world, cell);
    return village >= 0 && !((const Game *)game)->markets[village].visited;
}

void access_learn_walled_in(Planner *planner)
{
    Route route = {0};
    planner->walled_in = true;
    planner->all_seen = !route_equipped(planner, explore_is_frontier, NULL, &route);
    route_free(&route);
    // What is nowhere in sight by now does not exist.
    for (int id = 1; id < planner->content->recipe_count && planner->all_seen; id++)
        planner->hopeless[id] |= planner->unfound[id] && !planner->regrows[id] &&
                                 !planner->content->recipes[id].ground.ore;
}

// Somewhere to look, once all that can be walked to has been seen.
static bool expand_lead(Planner *planner, RecipeId id)
{
    PlanLedger before = planner->ledger;
    bool is_ore = id && planner->content->recipes[id].ground.ore;
    if (!id && expand_way(planner, access_is_unvisited_village, planner->game))
        return true;
    planner->ledger = before;
    if (is_ore && expand_way(planner, is_beside_untried_rock, NULL))
        return true;
    planner->ledger = before;
    if (!planner->all_seen && expand_way(planner, explore_is_frontier, NULL))
        return true;
    planner->ledger = before;
    return is_ore && expand_way(planner, is_untried_land, NULL);
}

bool expand_search(Planner *planner, RecipeId id)
{
    bool *hopeless = id ? &planner->hopeless[id] : &planner->villages_hopeless;
    if (*hopeless)
        return false;
    if (id && planner->content->recipes[id].ground.ore) {
        // The search itself is the prospecting, so only the means to it are kept.
        RecipeId prospect = access_prospecting(planner->content);
        if (!prospect || !expand_recipe(planner, prospect, 1, STEP_WORK, NULL))
            return false;
        planner->ledger.task_count--;
    }
    if (planner->walled_in && !expand_lead(planner, id)) {
        *hopeless = !planner->regrows[id];
        planner->is_stale |= *hopeless;
        return !*hopeless;
    }
    expand_add(planner, (PlanStep){.kind = STEP_SEARCH, .recipe = id});
    return true;
}

typedef struct {
    const Game *game;
    RecipeId recipe;
} GroundQuery;

static bool has_ground(const World *world, Cell cell, const void *context)
{
    const GroundQuery *query = context;
    if (query->game->content->recipes[query->recipe].ground.site >= 0 &&
        world_site_at(world, cell) < 0)
        return false;
    return explore_sees_ground(query->game, query->recipe, cell);
}

bool expand_ground(Planner *planner, RecipeId id)
{
    const Recipe *recipe = &planner->content->recipes[id];
    if (!recipe_needs_ground(recipe))
        return true;
    // Ordinary ground is taken to be within walking distance until a route says otherwise. Sites
    // often are not, nor is what is left when all the open country has been seen.
    bool may_be_barred = planner->unfound[id] ? planner->walled_in : recipe->ground.site >= 0;
    if (!planner->unfound[id] && !may_be_barred)
        return true;
    PlanLedger before = planner->ledger;
    if (may_be_barred && expand_way(planner, has_ground, &(GroundQuery){planner->game, id}))
        return true;
    planner->ledger = before;
    return expand_search(planner, id);
}
