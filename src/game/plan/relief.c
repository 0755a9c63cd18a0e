// The way out of hunger or cold, for a player who has nothing at hand to end it.
#include <stdlib.h>

#include "game/plan/provisions.h"

enum { THINGS_TRIED = 6, FUEL_HOURS = 10, FIRE_WORTH_WALKING = 4 };

typedef Want Remedy(Planner *planner);

static Want food(Planner *planner)
{
    return provision_food(planner, planner->content->balance.hunger_per_day);
}

static Want fuel(Planner *planner)
{
    return provision_fuel(planner, FUEL_HOURS);
}

static Want fire(Planner *planner)
{
    return provision_fire(planner, NULL);
}

static Want shelter(Planner *planner)
{
    return provision_shelter(planner, provision_fireplace(planner->game, planner->game->at, REACH));
}

// What cannot be begun on is shunned, so that each round tries the next quickest.
static void plan_remedy(const Game *game, Remedy *remedy, Plan *plan)
{
    Planner *planner = planner_new(game);
    for (int round = 0; round < THINGS_TRIED && plan->status != PLAN_READY; round++) {
        Want want = remedy(planner);
        if (!want.goal.item)
            break;
        planner_plan(planner, &want, plan);
        planner->shunned[want.goal.item] = true;
    }
    free(planner);
}

static void plan_action(Plan *plan, ActionKind kind)
{
    plan->status = PLAN_READY;
    plan->action = (Action){.kind = kind};
}

static void plan_warmth(const Game *game, Plan *plan)
{
    const Structure *fireplace = provision_fireplace(game, game->at, FIRE_WORTH_WALKING);
    if (game->derived.fire)
        plan_remedy(game, game_perk(game, PERK_SHELTER) ? provision_clothes : shelter, plan);
    else if (fireplace && !fireplace->fuel && !provision_fuel_carried(game))
        plan_remedy(game, fuel, plan);
    else if (fireplace && explore_route_to(game, fireplace->at, &plan->route))
        plan_action(plan, fireplace->fuel ? ACTION_REST : ACTION_STOKE);
    if (plan->status != PLAN_READY && !game->derived.fire)
        plan_remedy(game, fire, plan);
}

void plan_relief(const Game *game, Vital vital, Plan *plan)
{
    *plan = (Plan){.status = PLAN_IMPOSSIBLE, .route = {.steps = plan->route.steps}};
    if (vital == VITAL_FOOD)
        plan_remedy(game, food, plan);
    else
        plan_warmth(game, plan);
}
