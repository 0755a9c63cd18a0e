// The way out of hunger, cold or a night in the open, for a player with nothing at hand to end it.
#include "core/number.h"
#include "game/plan/provisions.h"
#include "game/rules/winter.h"

enum { THINGS_TRIED = 6, FUEL_HOURS = 10, MOST_STEPS_IN_COLD = 12 };

typedef Want Remedy(Planner *planner);

static Want food(Planner *planner)
{
    return provision_food(planner, planner->game->tuning.hunger_per_day);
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
    return provision_shelter(planner, 1,
                             provision_fireplace(planner->game, planner->game->at, REACH));
}

// The cold will not wait for a forge to be built, nor for the ice to bear.
static bool is_too_slow_for_cold(const Plan *plan)
{
    for (int i = 0; i < plan->step_count; i++)
        if (plan->steps[i].kind == STEP_ICE)
            return true;
    return plan->step_count > MOST_STEPS_IN_COLD;
}

// What cannot be begun on is shunned, so that each round tries the next quickest.
static void try_remedy(const Game *game, Remedy *remedy, bool may_ask, Plan *plan)
{
    // Food may be worth the risk of thin ice, but the makings of a fire are not.
    Mover mover = game_careful_mover(game);
    mover.shuns_ice |=
        remedy != food && game_ice(game) == ICE_THIN && !ice_is_risky(game, game->at);
    Planner *planner = planner_new_for(game, mover);
    planner->never_asks = !may_ask;
    for (int round = 0;
         round < THINGS_TRIED && plan->status != PLAN_READY && plan->status != PLAN_CHOICE;
         round++) {
        Want want = remedy(planner);
        if (!want.goal.item)
            break;
        planner_plan(planner, &want, plan);
        if (remedy != food && is_too_slow_for_cold(plan))
            plan_clear(plan, (Goal){0}, PLAN_IMPOSSIBLE);
        planner->shunned[want.goal.item] = true;
    }
    planner_free(planner);
}

static void plan_remedy(const Game *game, Remedy *remedy, Plan *plan)
{
    try_remedy(game, remedy, false, plan);
}

static void plan_action(Plan *plan, ActionKind kind)
{
    plan->status = PLAN_READY;
    plan->drops.count = 0;
    plan->action = (Action){.kind = kind};
}

// A ducking is the worst thing for the cold, so thin ice is crossed only when all else has failed.
static bool keeps_off_thin_ice(const Game *game, const Route *route)
{
    for (int i = 0; i < route->count; i++)
        if (ice_is_risky(game, route->steps[i]))
            return false;
    return true;
}

// Winter's nights and wolves call for walls. Cold in another season is worth half the walk.
static bool find_way_home(const Game *game, Route *route)
{
    bool is_winter = game_season(game) == SEASON_WINTER;
    int hexes = is_winter ? HOME_WORTH_WALKING : HOME_WORTH_WALKING / 2;
    const Structure *home = home_shelter_within(game, hexes);
    if (!home || (!is_winter && game_felt_temperature(game) >= game->tuning.comfort))
        return false;
    int shelter = bonus_perk(&game->content->items[home->item].bonus, PERK_SHELTER);
    return game_perk(game, PERK_SHELTER) < min_int(shelter, WINTER_SHELTER) &&
           explore_route_to(game, home->at, route) && route->count > 0 &&
           route->count <= 2 * hexes && keeps_off_thin_ice(game, route);
}

bool plan_leads_home(const Game *game)
{
    Route route = {0};
    bool found = find_way_home(game, &route);
    route_free(&route);
    return found;
}

bool plan_leads_into_cold(const Game *game, const Plan *plan)
{
    int outdoors = game_air_temperature(game) + game_perk(game, PERK_INSULATION);
    int loss = (game->tuning.comfort - outdoors) * game->tuning.chill_per_degree *
               plan->route.cost / MINUTES_PER_HOUR;
    // It is as far back again.
    return plan->status == PLAN_READY && 2 * loss > game->vitals[VITAL_WARMTH] - VITAL_MAX / 3 &&
           loss > 0;
}

int plan_bed_price(const Game *game)
{
    Check bed;
    const Structure *home = home_shelter_within(game, FIRE_WORTH_WALKING);
    return !home && game_check(game, &(Action){.kind = ACTION_LODGE}, &bed) ? bed.gold : -1;
}

static bool is_by_a_bed(__attribute__((unused)) const World *world, Cell cell, const void *context)
{
    const Game *game = context;
    int village = game_village_from(game, cell);
    return village >= 0 && !game->villages[village].angry &&
           (game->markets[village].trusts || game->gold >= game->tuning.lodging_price);
}

// In winter or in the wet, a village that is close by beats any camp. Its bed is offered on
// arrival, at its price.
static bool find_way_to_bed(const Game *game, Route *route)
{
    Mover mover = game_careful_mover(game);
    return (game_season(game) == SEASON_WINTER || game_is_soaked(game)) &&
           !home_shelter_within(game, FIRE_WORTH_WALKING) &&
           route_nearest(&game->world, &mover, game->at, is_by_a_bed, game, route) &&
           route->count > 0 && route->count <= FIRE_WORTH_WALKING &&
           keeps_off_thin_ice(game, route);
}

bool plan_sits_out_cold(const Game *game)
{
    bool is_winter_night = game_season(game) == SEASON_WINTER && game_daylight(game) >= LIGHT_DUSK;
    return game->derived.fire && game_perk(game, PERK_SHELTER) > 0 &&
           (is_winter_night || game->content->weathers[game->weather].warning);
}

static bool is_refuge(const World *world, Cell cell, const void *context)
{
    const Structure *home = home_shelter(context);
    return is_by_a_bed(world, cell, context) || (home && cell_equal(home->at, cell));
}

static bool find_way_to_refuge(const Game *game, Route *route)
{
    const Structure *home = home_shelter(game);
    if (home && grid_distance(WORLD_GRID, game->at, home->at) <= REACH)
        return false;
    Mover mover = game_careful_mover(game);
    return (route_nearest(&game->world, &mover, game->at, is_refuge, game, route) &&
            route->count > 0) ||
           (home && explore_route_to(game, home->at, route));
}

static void plan_warmth(const Game *game, Plan *plan)
{
    // In winter, a walk home that turned back for each fire on the way would never end.
    bool wants_walls = game->derived.fire || game_season(game) == SEASON_WINTER;
    const Structure *fireplace = provision_fireplace(game, game->at, FIRE_WORTH_WALKING);
    if (plan_bed_price(game) >= 0)
        plan_action(plan, ACTION_LODGE);
    else if (find_way_to_bed(game, &plan->route) ||
             (wants_walls && find_way_home(game, &plan->route)))
        plan_action(plan, ACTION_WAIT);
    else if (plan_sits_out_cold(game))
        plan_action(plan, ACTION_REST);
    else if (game->derived.fire)
        plan_remedy(game, game_perk(game, PERK_SHELTER) ? provision_clothes : shelter, plan);
    else if (fireplace && !fireplace->fuel && !provision_stock(game, fireplace->at).fuel_hours)
        plan_remedy(game, fuel, plan);
    else if (fireplace && explore_route_to(game, fireplace->at, &plan->route) &&
             keeps_off_thin_ice(game, &plan->route))
        plan_action(plan, fireplace->fuel ? ACTION_REST : ACTION_STOKE);
    if (plan->status != PLAN_READY && !game->derived.fire)
        plan_remedy(game, fire, plan);
    if (plan->status == PLAN_READY)
        return;
    // With nothing better to be made, there is home or a village, or else the fire that there is.
    plan_clear(plan, (Goal){0}, PLAN_IMPOSSIBLE);
    if (find_way_to_refuge(game, &plan->route))
        plan_action(plan, ACTION_WAIT);
    else if (game->derived.fire)
        plan_action(plan, ACTION_REST);
}

void plan_relief(const Game *game, Vital vital, Plan *plan)
{
    plan_clear(plan, (Goal){0}, PLAN_IMPOSSIBLE);
    if (vital == VITAL_FOOD) {
        plan_remedy(game, food, plan);
        try_remedy(game, food, true, plan);
    } else if (vital == VITAL_WARMTH) {
        plan_warmth(game, plan);
    } else if (find_way_home(game, &plan->route)) {
        plan_action(plan, ACTION_SLEEP);
    }
}
