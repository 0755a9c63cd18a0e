// Food, fuel, fire, shelter and clothes, chosen by what is quickest to get.
#include "game/plan/provisions.h"

#include "core/number.h"

enum {
    STORES_KEEP_HOURS = 10 * 24,
    STORES_MARGIN_PERCENT = 130,
    WINTER_FUEL_HOURS = 24,
    WINTER_INSULATION = 18, // degrees
    MINUTES_PER_DEGREE = 500,
};

// How many of an item would give so much of something; 0 if it does not.
typedef int CountFor(const Item *item, int amount);

static int count_of(int each, int amount)
{
    return each > 0 ? (amount + each - 1) / each : 0;
}

static int count_for_food(const Item *item, int points)
{
    return item->health >= 0 ? count_of(item->food, points) : 0;
}

static bool is_lasting(const Item *item)
{
    return !item->keeps_hours || item->keeps_hours >= STORES_KEEP_HOURS;
}

static int count_for_stores(const Item *item, int points)
{
    return is_lasting(item) ? count_for_food(item, points) : 0;
}

static int count_for_fuel(const Item *item, int hours)
{
    return count_of(item->fuel_hours, hours);
}

static int count_for_fire(const Item *item, int degrees)
{
    return item->fire >= degrees;
}

static int count_for_shelter(const Item *item, int degrees)
{
    return item->building && bonus_perk(&item->bonus, PERK_REST) > 0 &&
           bonus_perk(&item->bonus, PERK_SHELTER) >= degrees;
}

static Want cheapest(Planner *planner, CountFor *count_for, int amount, const Structure *beside)
{
    planner_refresh(planner);
    Want best = {.pinned = beside != NULL, .at = beside ? beside->at : (Cell){0}};
    int least = NEVER;
    for (int id = 1; id < planner->content->item_count; id++) {
        int count = planner->shunned[id] ? 0 : count_for(&planner->content->items[id], amount);
        int cost = count > 0 ? estimate_more(planner, id, count) : NEVER;
        if (cost < least) {
            least = cost;
            best.goal.item = id;
            best.count = planner->start.spare[id] + count;
        }
    }
    return best;
}

Want provision_food(Planner *planner, int points)
{
    return cheapest(planner, count_for_food, points, NULL);
}

Want provision_fuel(Planner *planner, int hours)
{
    return cheapest(planner, count_for_fuel, hours, NULL);
}

Want provision_fire(Planner *planner, const Structure *beside)
{
    return cheapest(planner, count_for_fire, 1, beside);
}

Want provision_shelter(Planner *planner, const Structure *beside)
{
    return cheapest(planner, count_for_shelter, 1, beside);
}

static int food_carried(const Game *game, bool lasting_only)
{
    int points = 0;
    for (int i = 0; i < game->pack.count; i++) {
        const Item *item = &game->content->items[game->pack.stacks[i].item];
        points += !lasting_only || is_lasting(item) ? item->food * game->pack.stacks[i].count : 0;
    }
    return points;
}

int provision_food_carried(const Game *game)
{
    return food_carried(game, false);
}

int provision_fuel_carried(const Game *game)
{
    int hours = 0;
    for (int i = 0; i < game->pack.count; i++)
        hours +=
            game->content->items[game->pack.stacks[i].item].fuel_hours * game->pack.stacks[i].count;
    return hours;
}

const Structure *provision_fireplace(const Game *game, Cell from, int within)
{
    const Structure *nearest = NULL;
    for (int i = 0; i < game->structure_count; i++) {
        const Structure *structure = &game->structures[i];
        int distance = grid_distance(WORLD_GRID, from, structure->at);
        if (game->content->items[structure->item].fire && distance <= within) {
            nearest = structure;
            within = distance - 1;
        }
    }
    return nearest;
}

static Want winter_fuel(Planner *planner)
{
    const Game *game = planner->game;
    if (game_days_to_winter(game) > 1 || provision_fuel_carried(game) >= WINTER_FUEL_HOURS)
        return (Want){0};
    return provision_fuel(planner, WINTER_FUEL_HOURS);
}

// Walls good enough for a blizzard by night, and a fire beside them.
static Want winter_quarters(Planner *planner)
{
    const Game *game = planner->game;
    const Structure *home = survey_home(game);
    if (!home || !count_for_shelter(&planner->content->items[home->item], WINTER_SHELTER))
        return cheapest(planner, count_for_shelter, WINTER_SHELTER, NULL);
    return provision_fireplace(game, home->at, REACH) ? (Want){0} : provision_fire(planner, home);
}

Want provision_clothes(Planner *planner)
{
    const Game *game = planner->game;
    const Item *items = planner->content->items;
    Want best = {.count = 1};
    if (game_perk(game, PERK_INSULATION) >= WINTER_INSULATION)
        return best;
    planner_refresh(planner);
    int most = 0;
    for (int id = 1; id < planner->content->item_count; id++) {
        const Item *worn = &items[game->derived.worn[items[id].worn]];
        int degrees = bonus_perk(&items[id].bonus, PERK_INSULATION) -
                      bonus_perk(&worn->bonus, PERK_INSULATION);
        if (!items[id].worn || degrees <= 0 || items[id].price <= worn->price ||
            planner->shunned[id])
            continue;
        int profit = degrees * MINUTES_PER_DEGREE - estimate_more(planner, id, 1);
        if (profit > most) {
            most = profit;
            best.goal.item = id;
        }
    }
    return best;
}

static Want winter_food(Planner *planner)
{
    const Game *game = planner->game;
    const Tuning *tuning = &planner->game->tuning;
    int days = game_days_to_winter(game);
    int wanted = (tuning->season_days + 1) * tuning->hunger_per_day * STORES_MARGIN_PERCENT / 100;
    int lacking = wanted - food_carried(game, true);
    if (days == 0 || days >= tuning->season_days - 1 || lacking <= 0)
        return (Want){0};
    return cheapest(planner, count_for_stores,
                    clamp_int(lacking, 2 * tuning->hunger_per_day, wanted / 3), NULL);
}

WinterProvision *const provision_winter_steps[WINTER_PROVISIONS] = {
    winter_fuel, winter_food, provision_clothes, winter_quarters};
