// Getting ready for winter.
#include "game/plan/winter.h"

#include "core/number.h"
#include "game/rules/winter.h"

enum { FUEL_HOURS_A_DAY = 8, FUEL_TRIP_HOURS = 16, FOOD_TRIPS = 2, DAYS_TO_SPARE = 2 };

static Cell find_larder(const Game *game, Cell home)
{
    Cell larder = home;
    int most = 0;
    for (const Stockpile *store = game->stores; store < game->stores + game->store_count; store++) {
        int loss = game_food_in(game, store) * game_raiders_at(game, store->at);
        if (loss > most && game_store_in_reach(game, store, home)) {
            most = loss;
            larder = store->at;
        }
    }
    return larder;
}

WinterStock winter_stock(const Game *game)
{
    Cell home = game->at;
    home_find(game, &home);
    const Structure *shelter = home_shelter(game);
    Provisions stock = provision_stock(game, home);
    int days = game->tuning.season_days;
    if (game_season(game) == SEASON_WINTER)
        days -= (game_day(game) - 1) % days;
    return (WinterStock){
        .larder = find_larder(game, home),
        .raiders = game_raiders_at(game, find_larder(game, home)),
        .food = stock.lasting_food,
        .food_wanted = (days + DAYS_TO_SPARE) * game->tuning.hunger_per_day,
        .fuel_hours = stock.fuel_hours,
        .fuel_wanted = days * FUEL_HOURS_A_DAY,
        .has_walls = shelter && bonus_perk(&game->content->items[shelter->item].bonus,
                                           PERK_SHELTER) >= WINTER_SHELTER,
        .has_fire = shelter && provision_fireplace(game, shelter->at, REACH),
    };
}

static bool begins(Planner *planner, Want want, Plan *plan)
{
    if (!want.goal.item)
        return false;
    planner_plan(planner, &want, plan);
    return plan->status == PLAN_READY || plan->status == PLAN_CHOICE;
}

static Want more_at_home(const Planner *planner, ItemId item, int more)
{
    Cell home = planner->has_home ? planner->home : planner->game->at;
    int count = game_at_hand_from(planner->game, item, home) + more;
    return (Want){.goal = {.item = item, .count = count}, .at_home = true};
}

void winter_assume_source(Planner *planner, const Decision *food)
{
    question_assume(planner, (Decision){TOPIC_SOURCE, food->item, .way = food->way});
}

static bool ask_for_food(Planner *planner, int points, Plan *plan)
{
    PlanQuestion question = {.about.topic = TOPIC_WINTER_FOOD, .count = points};
    plan_clear(plan, (Goal){0}, PLAN_CHOICE);
    plan_add_step(plan, (PlanStep){.kind = STEP_CHOOSE, .question = question});
    question_list_options(planner, &question, plan);
    return plan->option_count > 1;
}

// A few days' worth at a time, so that what it is made from does not spoil first.
static bool plan_food(Planner *planner, const Decision *food, const WinterStock *stock, Plan *plan)
{
    const Game *game = planner->game;
    int lacking = stock->food_wanted - stock->food;
    int each = planner->content->items[food->item].food;
    if (lacking <= 0 || each <= 0)
        return false;
    int points = clamp_int(lacking, game->tuning.hunger_per_day, stock->food_wanted / FOOD_TRIPS);
    int count = (points + each - 1) / each;
    if (food->way == WAY_BUY)
        count = min_int(count, trade_stock(planner, food->item));
    if (count == 0)
        return ask_for_food(planner, lacking, plan);
    int assumed = planner->assumed_count;
    winter_assume_source(planner, food);
    bool is_begun = begins(planner, more_at_home(planner, food->item, count), plan);
    planner->assumed_count = assumed;
    if (is_begun || food->day == game_day(game))
        return is_begun;
    // What is ripening is waited for. Otherwise that food has failed, and the question is open
    // again.
    bool is_ripening = plan->status == PLAN_WAITING && plan->steps[0].kind == STEP_COLLECT;
    return (!is_ripening || game_days_to_winter(game) <= DAYS_TO_SPARE) &&
           ask_for_food(planner, lacking, plan);
}

// This year's answer, unless the player has since asked for the help that they declined.
static const Decision *chosen_food(const Planner *planner)
{
    const Game *game = planner->game;
    const Decision *food = game_decision(game, (Decision){.topic = TOPIC_WINTER_FOOD});
    int year = SEASON_COUNT * game->tuning.season_days;
    if (!food || food->day <= game_winters(game) * year)
        return NULL;
    return food->way == WAY_WAIT && planner->is_for_winter && food->day < game_day(game) ? NULL
                                                                                         : food;
}

bool winter_is_time_to_stock(const Planner *planner)
{
    const Game *game = planner->game;
    return planner->is_for_winter ||
           game_days_to_winter(game) <= game->tuning.season_days + DAYS_TO_SPARE;
}

bool winter_plan_food(Planner *planner, Plan *plan)
{
    const Game *game = planner->game;
    WinterStock stock = winter_stock(game);
    const Decision *food = chosen_food(planner);
    if (!winter_is_time_to_stock(planner) || game_season(game) == SEASON_WINTER ||
        stock.food >= stock.food_wanted)
        return false;
    return food ? plan_food(planner, food, &stock, plan)
                : ask_for_food(planner, stock.food_wanted - stock.food, plan);
}

bool winter_plan_quarters(Planner *planner, Plan *plan)
{
    const Game *game = planner->game;
    WinterStock stock = winter_stock(game);
    if (!stock.has_walls && begins(planner, provision_shelter(planner, WINTER_SHELTER, NULL), plan))
        return true;
    return stock.has_walls && !stock.has_fire &&
           begins(planner, provision_fire(planner, home_shelter(game)), plan);
}

// Only what takes no hunt: a beast may not come for days, and the fuel would wait on it.
bool winter_plan_clothes(Planner *planner, Plan *plan)
{
    bool may_hunt = !planner->never_hunts;
    planner->never_hunts = true;
    planner->is_stale |= may_hunt;
    bool is_begun = begins(planner, provision_clothes(planner), plan);
    planner->never_hunts = !may_hunt;
    planner->is_stale |= may_hunt;
    return is_begun;
}

bool winter_plan_fuel(Planner *planner, Plan *plan)
{
    WinterStock stock = winter_stock(planner->game);
    if (!winter_is_time_to_stock(planner) || stock.fuel_hours >= stock.fuel_wanted)
        return false;
    Goal fuel = provision_fuel(planner, FUEL_TRIP_HOURS).goal;
    int more = fuel.count - planner->start.spare[fuel.item];
    return fuel.item && begins(planner, more_at_home(planner, fuel.item, more), plan);
}

bool winter_plan_fences(Planner *planner, Plan *plan)
{
    if (!planner->has_home || winter_stock(planner->game).raiders == 0)
        return false;
    Want want = {.kind = WANT_BUILDING};
    for (int id = 1; id < planner->content->item_count && want.group.count < MAX_CHOICES; id++) {
        RecipeId maker = planner->makers[planner->first_maker[id]].recipe;
        Cell plot;
        if (planner->content->items[id].fence && maker &&
            home_find_fence_plot(planner, maker, &plot))
            want.group.items[want.group.count++] = (ItemId)id;
    }
    planner_plan(planner, &want, plan);
    return plan->status == PLAN_READY || plan->status == PLAN_CHOICE;
}

bool winter_plan(Planner *planner, Plan *plan)
{
    const Decision *food = chosen_food(planner);
    if (food && food->way == WAY_WAIT && !planner->is_for_winter)
        return false;
    planner->never_guesses = planner->is_stale = true;
    return winter_plan_quarters(planner, plan) || winter_plan_food(planner, plan) ||
           winter_plan_clothes(planner, plan) || winter_plan_fuel(planner, plan) ||
           (planner->is_for_winter && winter_plan_fences(planner, plan));
}
