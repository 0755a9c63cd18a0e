// A task, as where to walk and what to do there.
#include "core/number.h"
#include "game/plan/planner.h"

typedef struct {
    const Planner *planner;
    const PlanTask *task;
} TaskQuery;

// Adds a tool that lies in a store. False if nothing of the player's would fill the slot.
static bool list_tool(const Planner *planner, const Choice *slot, Supplies *supplies)
{
    ItemId stored = 0;
    for (int i = 0; i < slot->count; i++) {
        ItemId tool = slot->items[i];
        if (pack_count(&planner->game->pack, tool) > 0 || planner->to_building[tool] < NEVER)
            return true;
        stored = !stored && planner->owned[tool] > 0 ? tool : stored;
    }
    if (stored)
        supplies->items[supplies->count++] = (Amount){stored, 1};
    return stored != 0;
}

static bool is_rented(const Game *game, const PlanStep *step, const Choice *slot)
{
    int fee;
    return step->gold && game_tool_lent(game, slot, step->village, &fee) && fee <= game->gold;
}

// What doing it once takes. False if the player does not own it all, or cannot do it yet.
static bool list_supplies(const Planner *planner, const PlanStep *step, Supplies *supplies)
{
    const Game *game = planner->game;
    const Recipe *recipe = &planner->content->recipes[step->recipe];
    if (!game_in_season(game, recipe) || game_ice_hindrance(game, recipe) ||
        game_crop_is_late(game, recipe, MINUTES_PER_DAY / 2))
        return false;
    for (int i = 0; i < recipe->need_count; i++)
        if (!game->tuning.free_needs && !game_need_met(game, &recipe->needs[i]))
            return false;
    for (int i = 0; i < recipe->inputs.count && !game->tuning.free_materials; i++) {
        Amount input = recipe->inputs.items[i];
        if (planner->owned[input.item] < input.count)
            return false;
        supplies->items[supplies->count++] = input;
    }
    for (int i = 0; i < recipe->tool_count && !game->tuning.free_tools; i++)
        if (!list_tool(planner, &recipe->tools[i], supplies) &&
            !is_rented(game, step, &recipe->tools[i]))
            return false;
    return true;
}

static bool go(const TaskQuery *query, RouteGoal *is_goal, Plan *plan)
{
    const Game *game = query->planner->game;
    return route_nearest(&game->world, &query->planner->mover, game->at, is_goal, query,
                         &plan->route);
}

static bool go_to(const Planner *planner, Cell cell, Plan *plan)
{
    const Game *game = planner->game;
    return route_find(&game->world, &planner->mover, game->at, cell, &plan->route);
}

// No work is done afloat or on the ice unless it has to be.
static bool is_dry(const World *world, Cell cell)
{
    const Hex *hex = world_hex(world, cell);
    return !hex_is_water(hex) || (hex->flags & HEX_BRIDGE);
}

static bool is_workplace(const World *world, Cell cell, const void *context)
{
    const TaskQuery *query = context;
    const Game *game = query->planner->game;
    const PlanStep *step = &query->task->step;
    const Recipe *recipe = &game->content->recipes[step->recipe];
    if (query->task->pinned && !cell_equal(cell, query->task->at))
        return false;
    if (step->gold && game_village_from(game, cell) != step->village)
        return false;
    return is_dry(world, cell) && stations_in_reach(game, recipe, cell, step->gold > 0) &&
           explore_sees_ground(game, step->recipe, cell);
}

// Where to stand; it may also aim the plan's action.
static bool find_workplace(const TaskQuery *query, const Supplies *supplies, Plan *plan,
                           Cell *place)
{
    const Planner *planner = query->planner;
    const Game *game = planner->game;
    const PlanTask *task = query->task;
    if (!task->pinned && planner->has_home &&
        home_takes(game->content, &game->content->recipes[task->step.recipe]) &&
        home_find_plot(planner, task->step.recipe, &plan->action.at, place)) {
        plan->action.aimed = true;
        return true;
    }
    plan->action.at = task->on;
    if (!go(query, is_workplace, plan))
        return false;
    *place = route_end(&plan->route, game->at);
    Cell depot;
    if (!bring_is_at_hand(game, supplies, *place) &&
        bring_find_depot(planner, supplies, is_workplace, query, &depot) &&
        (bring_is_heavy(game, supplies) ||
         (bring_is_at_hand(game, supplies, depot) &&
          survey_walk_to(planner, depot) <=
              bring_walk_to_store(planner, supplies, place) + plan->route.cost + MINUTES_PER_HEX)))
        *place = depot;
    return true;
}

// How many times it can be done from one spot, so that a batch does not end in a complaint.
static int batch_size(const Game *game, const PlanStep *step, Cell from)
{
    const Recipe *recipe = &game->content->recipes[step->recipe];
    if (recipe->kind != RECIPE_GATHER && recipe->kind != RECIPE_CRAFT)
        return 1;
    int most = step->count;
    for (int i = 0; i < recipe->inputs.count && !game->tuning.free_materials; i++) {
        Amount input = recipe->inputs.items[i];
        most = min_int(most, game_at_hand_from(game, input.item, from) / input.count);
    }
    if (recipe->kind == RECIPE_GATHER)
        most = min_int(most, game_harvests_in_reach(game, step->recipe, from));
    return max_int(most, 1);
}

static void make_room_for(const Planner *planner, Cell at, const Amounts *goods, int times,
                          const Supplies *kept, Plan *plan)
{
    Supplies all = *kept;
    int weight = 0;
    for (int i = 0; i < goods->count; i++) {
        weight += planner->content->items[goods->items[i].item].weight * goods->items[i].count;
        if (all.count < MAX_AMOUNTS + MAX_SLOTS)
            all.items[all.count++] = goods->items[i];
    }
    room_make(planner, at, weight * times, &all, plan);
}

static TaskStart begin_work(const TaskQuery *query, Plan *plan)
{
    const Planner *planner = query->planner;
    const PlanTask *task = query->task;
    const Recipe *recipe = &planner->content->recipes[task->step.recipe];
    Supplies supplies = {0};
    if (!list_supplies(planner, &task->step, &supplies))
        return BEGIN_NOT_YET;
    plan->action =
        (Action){ACTION_WORK, .recipe = task->step.recipe, .aimed = task->aimed, .at = task->on};
    Cell place;
    if (!find_workplace(query, &supplies, plan, &place))
        return recipe_needs_ground(recipe) && !task->pinned &&
                       planner->barrier[task->step.recipe] <= BARRIER_FOG
                   ? BEGIN_NO_WAY
                   : BEGIN_NOT_YET;
    if (!bring_is_at_hand(planner->game, &supplies, place))
        return bring_supplies(planner, &supplies, task->step.count, &place, plan);
    plan->action.count = batch_size(planner->game, &task->step, place);
    if (recipe->kind == RECIPE_GATHER)
        make_room_for(planner, place, &recipe->outputs, plan->action.count, &supplies, plan);
    return go_to(planner, place, plan) ? BEGIN_READY : BEGIN_NOT_YET;
}

static TaskStart begin_collect(const TaskQuery *query, Plan *plan)
{
    const Game *game = query->planner->game;
    const Structure *nearest = NULL;
    for (int i = 0; i < game->structure_count; i++) {
        const Structure *structure = &game->structures[i];
        if (structure->batch == query->task->step.recipe && structure->wait <= 0 &&
            (!nearest || survey_walk_to(query->planner, structure->at) <
                             survey_walk_to(query->planner, nearest->at)))
            nearest = structure;
    }
    if (!nearest || !explore_route_beside(game, nearest->at, &plan->route))
        return BEGIN_NOT_YET;
    plan->action = (Action){ACTION_COLLECT, .aimed = true, .at = nearest->at};
    return BEGIN_READY;
}

// A journey with nothing to do at its end: the last step stands in for the action.
static TaskStart just_walk(Plan *plan)
{
    if (plan->route.count == 0)
        return BEGIN_NOT_YET;
    plan->action =
        (Action){ACTION_STEP, .aimed = true, .at = plan->route.steps[--plan->route.count]};
    return BEGIN_READY;
}

static bool is_dry_place(const World *world, Cell cell, __attribute__((unused)) const void *context)
{
    return is_dry(world, cell);
}

// What cannot be carried is gathered in one place.
static TaskStart begin_fetch(const TaskQuery *query, Plan *plan)
{
    const Planner *planner = query->planner;
    const PlanStep *step = &query->task->step;
    Supplies supplies = {{{step->item, step->count}}, 1};
    Cell depot;
    if (step->kind == STEP_STORE)
        return bring_supplies(planner, &supplies, 1, &planner->home, plan);
    if (step->count == 1 || !bring_is_heavy(planner->game, &supplies))
        return bring_supplies(planner, &supplies, 1, NULL, plan);
    if (!bring_find_depot(planner, &supplies, is_dry_place, NULL, &depot))
        return BEGIN_NOT_YET;
    if (!bring_is_at_hand(planner->game, &supplies, depot))
        return bring_supplies(planner, &supplies, 1, &depot, plan);
    return go_to(planner, depot, plan) ? just_walk(plan) : BEGIN_NOT_YET;
}

static TaskStart begin_trade(const TaskQuery *query, ActionKind kind, Plan *plan)
{
    const Planner *planner = query->planner;
    const Game *game = planner->game;
    const PlanStep *step = &query->task->step;
    Supplies goods = {{{step->item, step->count}}, 1};
    int count = step->count;
    if (step->village < 0)
        return BEGIN_NOT_YET;
    if (kind == ACTION_BUY) {
        int each = planner->content->items[step->item].weight;
        int room =
            room_make(planner, game->world.villages[step->village].at, each * count, &goods, plan);
        count = each ? min_int(count, room / each) : count;
        if (step->gold > game->gold && !game->tuning.free_gold)
            return BEGIN_NOT_YET;
        if (count <= 0)
            return room_make_at_home(planner, &goods, plan);
    } else if (planner->owned[step->item] < count) {
        return BEGIN_NOT_YET;
    } else if (pack_count(&game->pack, step->item) < count) {
        return bring_supplies(planner, &goods, 1, NULL, plan);
    }
    plan->action = (Action){kind, .item = step->item, .count = count};
    return explore_route_beside(game, game->world.villages[step->village].at, &plan->route)
               ? BEGIN_READY
               : BEGIN_NOT_YET;
}

static bool is_road_frontier(const World *world, Cell cell, const void *context)
{
    return (world_hex(world, cell)->flags & HEX_ROAD) && explore_is_frontier(world, cell, context);
}

static bool is_far_road_frontier(const World *world, Cell cell, const void *context)
{
    return is_road_frontier(world, cell, context) && access_is_far_frontier(world, cell, context);
}

static TaskStart begin_approach(const TaskQuery *query, Plan *plan)
{
    const PlanTask *task = query->task;
    Cell place = task->step.at;
    if (task->aimed && !access_frontier_toward(query->planner, task->on, &place))
        return BEGIN_NOT_YET;
    return go_to(query->planner, place, plan) ? just_walk(plan) : BEGIN_NOT_YET;
}

static TaskStart begin_search(const TaskQuery *query, Plan *plan)
{
    const Planner *planner = query->planner;
    const Game *game = planner->game;
    RecipeId id = query->task->step.recipe;
    const Ground *ground = &planner->content->recipes[id].ground;
    if (id && ground->ore && access_route_to_prospect(planner, &plan->route)) {
        RecipeId prospect = access_prospecting(planner->content);
        plan->action = (Action){ACTION_WORK, .recipe = prospect};
        return list_supplies(planner, &(PlanStep){.recipe = prospect}, &(Supplies){0})
                   ? BEGIN_READY
                   : BEGIN_NOT_YET;
    }
    if (!id && route_nearest(&game->world, &planner->mover, game->at, access_is_unvisited_village,
                             game, &plan->route))
        return just_walk(plan);
    if (query->task->aimed && begin_approach(query, plan) == BEGIN_READY)
        return BEGIN_READY;
    // Roads lead to the villages and to the sanctum.
    if (access_seeks_far_bank(game, id) &&
        (go(query, is_far_road_frontier, plan) || go(query, access_is_far_frontier, plan)))
        return just_walk(plan);
    if ((!id || ground->site == SITE_SANCTUM) && go(query, is_road_frontier, plan))
        return just_walk(plan);
    return explore_route(game, &plan->route) ? just_walk(plan) : BEGIN_NO_WAY;
}

static bool is_haunt(const World *world, Cell cell, const void *context)
{
    const TaskQuery *query = context;
    const Content *content = query->planner->content;
    for (int i = 0; i < content->species_count; i++)
        if (amounts_count(&content->species[i].drops, query->task->step.item) &&
            (content->species[i].terrains & 1U << world_hex(world, cell)->terrain))
            return true;
    return false;
}

static TaskStart begin_hunt(const TaskQuery *query, Plan *plan)
{
    const Game *game = query->planner->game;
    for (int i = 0; i < game->creature_count; i++) {
        const Creature *creature = &game->creatures[i];
        if (creature->mood != MOOD_TAME && game_sees(game, creature->at) &&
            amounts_count(&game->content->species[creature->species].drops,
                          query->task->step.item) &&
            explore_route_beside(game, creature->at, &plan->route)) {
            plan->action = (Action){ACTION_ATTACK, .aimed = true, .at = creature->at};
            return plan->route.count ? just_walk(plan) : BEGIN_READY;
        }
    }
    plan->action = (Action){ACTION_REST, .count = 3};
    return go(query, is_haunt, plan) ? BEGIN_READY : BEGIN_NOT_YET;
}

TaskStart begin_task(const Planner *planner, const PlanTask *task, Plan *plan)
{
    TaskQuery query = {.planner = planner, .task = task};
    if (task->later)
        return BEGIN_NOT_YET;
    switch (task->step.kind) {
    case STEP_WORK:
    case STEP_PRACTISE:
        return begin_work(&query, plan);
    case STEP_COLLECT:
        return begin_collect(&query, plan);
    case STEP_FETCH:
    case STEP_STORE:
        return begin_fetch(&query, plan);
    case STEP_BUY:
        return begin_trade(&query, ACTION_BUY, plan);
    case STEP_SELL:
        return begin_trade(&query, ACTION_SELL, plan);
    case STEP_DELIVER:
        return begin_trade(&query, ACTION_DELIVER, plan);
    case STEP_SEARCH:
        return begin_search(&query, plan);
    case STEP_VISIT:
        return begin_approach(&query, plan);
    case STEP_HUNT:
        return begin_hunt(&query, plan);
    default:
        return BEGIN_NOT_YET;
    }
}
