// Getting to a recipe's ground: finding it, and the ladders, boat or bridge on the way.
#include "game/plan/planner.h"
#include "game/rules/winter.h"

enum { LADDER_MINUTES = 400 };

static bool is_boat(const Item *item)
{
    return item->vehicle == VEHICLE_BOAT;
}

static Choice items_for(const Content *content, HexFlag flag)
{
    Choice choice = {0};
    for (int id = 1; id < content->item_count && choice.count < MAX_CHOICES; id++) {
        const Item *item = &content->items[id];
        if (item->hex_flag == (int)flag || (flag == HEX_BRIDGE && is_boat(item)))
            choice.items[choice.count++] = (ItemId)id;
    }
    return choice;
}

Choice access_crossings(const Content *content)
{
    return items_for(content, HEX_BRIDGE);
}

Choice access_ladders(const Content *content)
{
    return items_for(content, HEX_LADDER);
}

// Raises a ladder or a bridge on `on`, standing on `from`.
static bool expand_work_on(Planner *planner, const Choice *works, Cell from, Cell on)
{
    if (!expand_one_of(planner, works, &from))
        return false;
    PlanTask *task = expand_last(planner);
    task->aimed = true;
    task->on = on;
    return true;
}

static bool expand_boat(Planner *planner, ItemId boat)
{
    if (planner->ledger.raised[boat])
        return true;
    if (!expand_item(planner, boat, 1, NULL))
        return false;
    if (planner->owned[boat])
        expand_add(planner, (PlanStep){STEP_FETCH, .item = boat, .count = 1});
    planner->ledger.raised[boat] = true;
    return true;
}

// With no item, the way over is the ice.
static bool expand_crossing(Planner *planner, ItemId item, Cell from, Cell water)
{
    if (!item) {
        expand_add(planner, (PlanStep){.kind = STEP_ICE});
        return game_days_to_winter(planner->game) > 0 &&
               planner->ledger.winters == game_winters(planner->game);
    }
    if (is_boat(&planner->content->items[item]))
        return expand_boat(planner, item);
    return game_can_be_bridged(planner->game, water) &&
           expand_work_on(planner, &(Choice){.items = {item}, .count = 1}, from, water);
}

static bool expand_obstacles(Planner *planner, const Route *route, ItemId crossing)
{
    const World *world = &planner->game->world;
    PlanLedger before = planner->ledger;
    bool was_later = planner->later, possible = true;
    Cell from = planner->game->at;
    planner->crossing = true;
    for (int i = 0; i < route->count && possible; from = route->steps[i++]) {
        MoveVerdict verdict = move_check(world, &planner->mover, from, route->steps[i]);
        if (verdict == MOVE_TOO_HIGH) {
            planner->ledger.risks |= RISK_CLIMB;
            possible = expand_work_on(planner, &planner->ladders, from, from);
        } else if (verdict == MOVE_NEEDS_BOAT) {
            planner->ledger.risks |= RISK_WATER;
            possible = expand_crossing(planner, crossing, from, route->steps[i]);
        }
        // Each obstacle hides those behind it.
        planner->later |= verdict != MOVE_OK;
    }
    planner->crossing = false;
    planner->later = was_later;
    if (!possible)
        planner->ledger = before;
    return possible;
}

static bool crosses_water(const Planner *planner, const Route *route)
{
    Cell from = planner->game->at;
    for (int i = 0; i < route->count; from = route->steps[i++])
        if (move_check(&planner->game->world, &planner->mover, from, route->steps[i]) ==
            MOVE_NEEDS_BOAT)
            return true;
    return false;
}

static bool expand_route(Planner *planner, const Route *route)
{
    if (!crosses_water(planner, route))
        return expand_obstacles(planner, route, 0);
    Decision about = {.topic = TOPIC_CROSSING};
    const Decision *answer = question_answer(planner, about);
    bool is_assumed = question_is_assumed(planner, about);
    int first_of_year =
        game_winters(planner->game) * SEASON_COUNT * planner->game->tuning.season_days;
    if (answer && (is_assumed || answer->item || answer->day > first_of_year) &&
        expand_obstacles(planner, route, answer->item))
        return true;
    if (!question_may_ask(planner, about))
        return false;
    bool was_later = planner->later, possible = false;
    question_ask(planner, (PlanQuestion){.about = about, .at = route->steps[route->count - 1]});
    planner->later = true;
    for (int i = 0; i < planner->crossings.count && !possible; i++)
        possible = expand_obstacles(planner, route, planner->crossings.items[i]);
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

// Asks for whatever the way to a goal takes. No barrier is crossed for the means to cross one.
static bool expand_way(Planner *planner, RouteGoal *is_goal, const void *context)
{
    const Game *game = planner->game;
    Route route = {0};
    bool possible =
        route_nearest(&game->world, &planner->mover, game->at, is_goal, context, &route) ||
        (!planner->crossing && route_equipped(planner, is_goal, context, &route) &&
         expand_route(planner, &route));
    route_free(&route);
    return possible;
}

static bool is_the_cell(__attribute__((unused)) const World *world, Cell cell, const void *goal)
{
    return cell_equal(cell, *(const Cell *)goal);
}

bool expand_way_to(Planner *planner, Cell cell)
{
    return expand_way(planner, is_the_cell, &cell);
}

RecipeId access_prospecting(const Content *content)
{
    for (int id = 1; id < content->recipe_count; id++)
        if (content->recipes[id].effect == EFFECT_PROSPECT)
            return (RecipeId)id;
    return 0;
}

static bool is_beside_untried_rock(const World *world, Cell cell, const void *context)
{
    const Game *game = context;
    Cell around[HEX_EDGES];
    int count = world_neighbours(world, cell, around);
    for (int i = 0; i < count; i++) {
        const Hex *hex = world_hex(world, around[i]);
        if (game->tuning.has_stone[hex->terrain] &&
            (hex->flags & (HEX_SEEN | HEX_PROSPECTED)) == HEX_SEEN)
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
    return route_nearest(&game->world, &planner->mover, game->at, is_beside_untried_rock, game,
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
    if (is_ore && expand_way(planner, is_beside_untried_rock, planner->game))
        return true;
    planner->ledger = before;
    if (!planner->all_seen && expand_way(planner, explore_is_frontier, NULL))
        return true;
    planner->ledger = before;
    return is_ore && expand_way(planner, is_untried_land, NULL);
}

// Thin ice bears neither a boat nor a careful walker, but it does not last.
static bool expand_thin_ice(Planner *planner, Barrier barrier)
{
    if (barrier != BARRIER_WATER || game_ice(planner->game) != ICE_THIN)
        return false;
    expand_add(planner, (PlanStep){.kind = STEP_ICE});
    return true;
}

bool access_seeks_far_bank(const Game *game, RecipeId id)
{
    const Site *sanctum = world_find_site(&game->world, SITE_SANCTUM);
    return id && game->content->recipes[id].ground.site == SITE_SANCTUM && sanctum &&
           (world_hex(&game->world, sanctum->at)->flags & HEX_FAR_BANK);
}

bool access_is_far_frontier(const World *world, Cell cell, const void *context)
{
    const Hex *hex = world_hex(world, cell);
    return (hex->flags & HEX_FAR_BANK) && !hex_is_water(hex) &&
           explore_is_frontier(world, cell, context);
}

// False until some of the far bank has been seen, and a way to it.
static bool expand_far_search(Planner *planner, RecipeId id)
{
    const Game *game = planner->game;
    PlanLedger before = planner->ledger;
    bool is_over = world_hex(&game->world, game->at)->flags & HEX_FAR_BANK;
    if (!expand_thin_ice(planner, is_over ? BARRIER_FOG : BARRIER_WATER) &&
        !expand_way(planner, access_is_far_frontier, NULL)) {
        planner->ledger = before;
        return false;
    }
    bool crosses = planner->ledger.task_count > before.task_count;
    expand_add(planner, (PlanStep){.kind = STEP_SEARCH, .recipe = id})->later |= crosses;
    return true;
}

bool expand_search(Planner *planner, RecipeId id)
{
    bool *hopeless = id ? &planner->hopeless[id] : &planner->villages_hopeless;
    if (*hopeless)
        return false;
    if (id && planner->content->recipes[id].ground.ore) {
        // The search itself is the prospecting, so only the means to it are kept.
        RecipeId prospect = access_prospecting(planner->content);
        if (!prospect || !expand_recipe(planner, prospect, 1, NULL))
            return false;
        planner->ledger.task_count--;
    }
    if (access_seeks_far_bank(planner->game, id) && expand_far_search(planner, id))
        return true;
    if (planner->walled_in && !expand_lead(planner, id)) {
        // Only the land itself can make a search hopeless, and not what is being tried.
        if (planner->crossing || planner->never_asks || planner->assumed_count > 0)
            return false;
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

bool access_frontier_toward(const Planner *planner, Cell target, Cell *frontier)
{
    const World *world = &planner->game->world;
    int least = NEVER;
    for (int i = 0; i < world_cell_count(world); i++) {
        if (planner->walks[i] == NEVER || planner->walks[i] == 0)
            continue;
        Cell cell = world_cell(world, i);
        int cost =
            planner->walks[i] + 3 * MINUTES_PER_HEX * grid_distance(WORLD_GRID, cell, target);
        if (cost < least && explore_is_frontier(world, cell, NULL)) {
            least = cost;
            *frontier = cell;
        }
    }
    return least < NEVER;
}

// The nearest hex that the player has seen and that suits, wherever it is.
static bool find_ground(const Game *game, RecipeId id, Cell *ground)
{
    int least = NEVER;
    for (int i = 0; i < world_cell_count(&game->world); i++) {
        Cell cell = world_cell(&game->world, i);
        if (!(game->world.hexes[i].flags & HEX_SEEN) || !game_ground_suits(game, id, cell) ||
            grid_distance(WORLD_GRID, game->at, cell) >= least)
            continue;
        least = grid_distance(WORLD_GRID, game->at, cell);
        *ground = cell;
    }
    return least < NEVER;
}

typedef struct {
    const Planner *planner;
    Cell target;
    int within;
} Foothold;

// Land past the barrier, from which the fog toward the target can be explored.
static bool is_foothold(const World *world, Cell cell, const void *context)
{
    const Foothold *foothold = context;
    const Hex *hex = world_hex(world, cell);
    return foothold->planner->walks[world_index(world, cell)] == NEVER && !hex_is_water(hex) &&
           !((hex->flags ^ world_hex(world, foothold->target)->flags) & HEX_FAR_BANK) &&
           grid_distance(WORLD_GRID, cell, foothold->target) < foothold->within &&
           explore_is_frontier(world, cell, NULL);
}

// The target has been seen from afar, but not the way to it.
static bool expand_approach(Planner *planner, Cell target, PlanStep step)
{
    Barrier barrier = survey_guess_barrier(planner->game, target);
    Foothold foothold = {planner, target, NEVER};
    Cell frontier;
    bool has_frontier = access_frontier_toward(planner, target, &frontier);
    if (has_frontier && barrier != BARRIER_WATER)
        foothold.within = grid_distance(WORLD_GRID, frontier, target);
    PlanLedger before = planner->ledger;
    bool crosses = barrier != BARRIER_FOG && expand_way(planner, is_foothold, &foothold);
    if (!crosses)
        planner->ledger = before;
    planner->ledger.risks |= barrier == BARRIER_WATER ? RISK_WATER : 0;
    planner->ledger.risks |= barrier == BARRIER_CLIFF ? RISK_CLIMB : 0;
    PlanTask *task = expand_add(planner, step);
    task->later |= crosses;
    task->aimed = true;
    task->on = target;
    return crosses || has_frontier;
}

bool expand_visit(Planner *planner, Cell cell)
{
    PlanStep step = {STEP_VISIT, .at = cell};
    if (planner->walks[world_index(&planner->game->world, cell)] == NEVER) {
        if (planner->crossing)
            return false;
        PlanLedger before = planner->ledger;
        if (!expand_thin_ice(planner, survey_guess_barrier(planner->game, cell)) &&
            !expand_way_to(planner, cell)) {
            planner->ledger = before;
            return expand_approach(planner, cell, step);
        }
    }
    expand_add(planner, step);
    return true;
}

bool expand_ground(Planner *planner, RecipeId id)
{
    // Known ground is taken to be within walking distance until a route says otherwise.
    Barrier barrier = planner->barrier[id];
    if (!recipe_needs_ground(&planner->content->recipes[id]) || (!barrier && !planner->unfound[id]))
        return true;
    if (planner->crossing && barrier >= BARRIER_CLIFF)
        return false;
    if (expand_thin_ice(planner, barrier))
        return true;
    PlanLedger before = planner->ledger;
    if ((barrier || planner->walled_in) &&
        expand_way(planner, has_ground, &(GroundQuery){planner->game, id}))
        return true;
    planner->ledger = before;
    Cell target;
    if (barrier && find_ground(planner->game, id, &target) &&
        expand_approach(planner, target, (PlanStep){.kind = STEP_SEARCH, .recipe = id}))
        return true;
    planner->ledger = before;
    return expand_search(planner, id);
}
