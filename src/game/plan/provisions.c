// Food, fuel, fire, shelter and clothes, chosen by what is quickest to get.
#include "game/plan/provisions.h"

#include "core/number.h"

enum { WINTER_INSULATION = 18 /* degrees */, MINUTES_PER_DEGREE = 250 };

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
            best.goal.count = planner->start.spare[id] + count;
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

Want provision_shelter(Planner *planner, int degrees, const Structure *beside)
{
    return cheapest(planner, count_for_shelter, degrees, beside);
}

static void count_stock(const Game *game, const Inventory *pack, Provisions *stock)
{
    for (const ItemStack *stack = pack->stacks; stack < pack->stacks + pack->count; stack++) {
        const Item *item = &game->content->items[stack->item];
        stock->food += item->food * stack->count;
        stock->lasting_food +=
            game_is_winter_food(game, stack->item) ? item->food * stack->count : 0;
        stock->fuel_hours += item->fuel_hours * stack->count;
    }
}

Provisions provision_stock(const Game *game, Cell from)
{
    Provisions stock = {0};
    count_stock(game, &game->pack, &stock);
    for (int i = 0; i < game->store_count; i++)
        if (game_store_in_reach(game, &game->stores[i], from))
            count_stock(game, &game->stores[i].pack, &stock);
    return stock;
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

Want provision_clothes(Planner *planner)
{
    const Game *game = planner->game;
    const Item *items = planner->content->items;
    Want best = {0};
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
