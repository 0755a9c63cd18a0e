// A task, as where to walk and what to do there.
#include <stdlib.h>

#include "core/number.h"
#include "game/plan/planner.h"

enum { HOME_NEAR = 2, HOME_FAR = 4 };

typedef struct {
    const Planner *planner;
    const PlanTask *task;
    Cell home;
} TaskQuery;

static bool carries_one_of(const Game *game, const Choice *slot)
{
    for (int i = 0; i < slot->count; i++)
        if (pack_count(&game->pack, slot->items[i]) > 0)
            return true;
    return false;
}

static bool stands_one_of(const Planner *planner, const Choice *slot)
{
    for (int i = 0; i < slot->count; i++)
        if (planner->to_building[slot->items[i]] < NEVER)
            return true;
    return false;
}

static bool has_means(const Planner *planner, const Recipe *recipe)
{
    const Game *game = planner->game;
    if (!game_in_season(game, recipe))
        return false;
    if (game->free_mode)
        return true;
    for (int i = 0; i < recipe->inputs.count; i++)
        if (planner->start.spare[recipe->inputs.items[i].item] < recipe->inputs.items[i].count)
            return false;
    for (int i = 0; i < recipe->need_count; i++)
        if (!game_need_met(game, &recipe->needs[i]))
            return false;
    for (int i = 0; i < recipe->tool_count; i++)
        if (!carries_one_of(game, &recipe->tools[i]) && !stands_one_of(planner, &recipe->tools[i]))
            return false;
    return true;
}

static bool go(const TaskQuery *query, RouteGoal *is_goal, Plan *plan)
{
    const Game *game = query->planner->game;
    return route_nearest(&game->world, &query->planner->mover, game->at, is_goal, query,
                         &plan->route);
}

static bool is_workplace(__attribute__((unused)) const World *world, Cell cell, const void *context)
{
    const TaskQuery *query = context;
    const Game *game = query->planner->game;
    RecipeId id = query->task->step.recipe;
    if (query->task->pinned && !cell_equal(cell, query->task->at))
        return false;
    return stations_in_reach(game, &game->content->recipes[id], cell) &&
           explore_sees_ground(game, id, cell);
}

// Near home, but not so near as to take the place of its fire.
static bool is_home_plot(__attribute__((unused)) const World *world, Cell cell, const void *context)
{
    const TaskQuery *query = context;
    int distance = grid_distance(WORLD_GRID, cell, query->home);
    return distance >= HOME_NEAR && distance <= HOME_FAR &&
           game_ground_suits(query->planner->game, query->task->step.recipe, cell);
}

// Workshops are kept together, so that later work is not all walking.
static bool go_to_home_plot(TaskQuery *query, const Recipe *recipe, Plan *plan)
{
    const Game *game = query->planner->game;
    if (recipe->kind != RECIPE_BUILD || query->task->pinned || recipe->ground.feature ||
        stations_count(game->content, recipe) > 0)
        return false;
    const Item *building = &game->content->items[recipe->outputs.items[0].item];
    const Structure *home = survey_home_within(game, HOME_WORTH_WALKING);
    if (!home || building->fire || building->hex_flag)
        return false;
    query->home = home->at;
    if (!go(query, is_home_plot, plan))
        return false;
    plan->action.aimed = true;
    plan->action.at = route_end(&plan->route, game->at);
    return true;
}

// How many times it can be done from one spot, so that a batch does not end in a complaint.
static int batch_size(const Game *game, const PlanStep *step, Cell from)
{
    const Recipe *recipe = &game->content->recipes[step->recipe];
    if (recipe->kind != RECIPE_GATHER && recipe->kind != RECIPE_CRAFT)
        return 1;
    int most = min_int(step->count, game_batch_limit(game, step->recipe));
    if (recipe->kind == RECIPE_CRAFT)
        return most;
    Cell area[HEX_EDGES + 1];
    int harvests = 0;
    for (int i = world_area(&game->world, from, area); i-- > 0;) {
        const Hex *hex = world_hex(&game->world, area[i]);
        int taken = recipe->ground.prop ? hex->prop_taken : hex->land_taken;
        if (game_ground_suits(game, step->recipe, area[i]) &&
            abs(hex->height - world_hex(&game->world, from)->height) <= MOVE_MAX_CLIMB)
            harvests += recipe->ground.ore ? hex->ore_left : max_int(recipe->limit - taken, 1);
    }
    return clamp_int(harvests, 1, most);
}

static TaskStart begin_work(TaskQuery *query, Plan *plan)
{
    const Game *game = query->planner->game;
    const PlanTask *task = query->task;
    const Recipe *recipe = &game->content->recipes[task->step.recipe];
    if (!has_means(query->planner, recipe))
        return BEGIN_NOT_YET;
    plan->action = (Action){
        ACTION_WORK,
        .recipe = task->step.recipe,
        .aimed = task->aimed,
        .at = task->on,
    };
    if (go_to_home_plot(query, recipe, plan) || go(query, is_workplace, plan)) {
        plan->action.count = batch_size(game, &task->step, route_end(&plan->route, game->at));
        return BEGIN_READY;
    }
    return recipe_needs_ground(recipe) && !task->pinned ? BEGIN_NO_WAY : BEGIN_NOT_YET;
}

static TaskStart begin_collect(const TaskQuery *query, Plan *plan)
{
    const Game *game = query->planner->game;
    const Structure *nearest = NULL;
    for (int i = 0; i < game->structure_count; i++) {
        const Structure *structure = &game->structures[i];
        if (structure->batch == query->task->step.recipe && structure->wait <= 0 &&
            (!nearest || survey_walk_to(game, structure->at) < survey_walk_to(game, nearest->at)))
            nearest = structure;
    }
    if (!nearest || !explore_route_beside(game, nearest->at, &plan->route))
        return BEGIN_NOT_YET;
    plan->action = (Action){ACTION_COLLECT, .aimed = true, .at = nearest->at};
    return BEGIN_READY;
}

static TaskStart begin_fetch(const TaskQuery *query, Plan *plan)
{
    const Game *game = query->planner->game;
    const PlanStep *step = &query->task->step;
    const Stockpile *nearest = NULL;
    for (int i = 0; i < game->store_count; i++) {
        const Stockpile *store = &game->stores[i];
        if (pack_count(&store->pack, step->item) > 0 && survey_is_within_reach(game, store->at) &&
            (!nearest || survey_walk_to(game, store->at) < survey_walk_to(game, nearest->at)))
            nearest = store;
    }
    if (!nearest || !explore_route_beside(game, nearest->at, &plan->route))
        return BEGIN_NO_WAY;
    plan->action = (Action){ACTION_TAKE, .item = step->item,
                            .count = min_int(step->count, pack_count(&nearest->pack, step->item))};
    return BEGIN_READY;
}

static TaskStart begin_trade(const TaskQuery *query, ActionKind kind, Plan *plan)
{
    const Game *game = query->planner->game;
    const PlanStep *step = &query->task->step;
    if (step->village < 0)
        return BEGIN_NOT_YET;
    bool can_pay =
        kind == ACTION_BUY
            ? game->free_mode ||
                  game_buy_price(game, step->village, step->item) * step->count <= game->gold
            : pack_count(&game->pack, step->item) >= step->count;
    if (!can_pay ||
        !explore_route_beside(game, game->world.villages[step->village].at, &plan->route))
        return BEGIN_NOT_YET;
    plan->action = (Action){kind, .item = step->item, .count = step->count};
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

static bool is_road_frontier(const World *world, Cell cell, const void *context)
{
    return (world_hex(world, cell)->flags & HEX_ROAD) && explore_is_frontier(world, cell, context);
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
        return has_means(planner, &planner->content->recipes[prospect]) ? BEGIN_READY
                                                                        : BEGIN_NOT_YET;
    }
    if (!id && route_nearest(&game->world, &planner->mover, game->at, access_is_unvisited_village,
                             game, &plan->route))
        return just_walk(plan);
    // Roads lead to the villages and to the sanctum.
    if ((!id || ground->site == SITE_SANCTUM) && go(query, is_road_frontier, plan))
        return just_walk(plan);
    return explore_route(game, &plan->route) ? just_walk(plan) : BEGIN_NO_WAY;
}

static bool is_haunt(const World *world, Cell cell, const void *context)
{
    const TaskQuery *query = context;
    const Content *content = query->planner->content;
    for (int i = 0; i < content->species_count; i++)
        if (sources_drop(&content->species[i], query->task->step.item) &&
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
            sources_drop(&game->content->species[creature->species], query->task->step.item) &&
            explore_route_beside(game, creature->at, &plan->route)) {
            plan->action = (Action){ACTION_ATTACK, .aimed = true, .at = creature->at};
            return plan->route.count ? just_walk(plan) : BEGIN_READY;
        }
    }
    plan->action = (Action){ACTION_REST, .count = 1};
    return go(query, is_haunt, plan) ? BEGIN_READY : BEGIN_NOT_YET;
}

TaskStart task_begin(const Planner *planner, const PlanTask *task, Plan *plan)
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
        return begin_fetch(&query, plan);
    case STEP_BUY:
        return begin_trade(&query, ACTION_BUY, plan);
    case STEP_SELL:
        return begin_trade(&query, ACTION_SELL, plan);
    case STEP_DELIVER:
        return begin_trade(&query, ACTION_DELIVER, plan);
    case STEP_SEARCH:
        return begin_search(&query, plan);
    case STEP_HUNT:
        return begin_hunt(&query, plan);
    default:
        return BEGIN_NOT_YET;
    }
}
