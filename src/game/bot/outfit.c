// Weapons, packs and clothes: whatever is worth the time that it takes to get.
#include "game/bot/mind.h"

enum { SPEED_WORTH = 8, SHOT_WORTH = 40, HOLD_WORTH = 5, STORE_WORTH = 150, KEEPING_WORTH = 2 };

// The minutes of work that one point of a perk is worth.
static const int perk_worth[PERK_COUNT] = {
    [PERK_DAMAGE] = 150,  [PERK_ARMOUR] = 200,      [PERK_CARRY] = 50,   [PERK_INSULATION] = 50,
    [PERK_RAINPROOF] = 2, [PERK_LEARNING] = 10,     [PERK_PACE] = 25,    [PERK_HASTE] = 25,
    [PERK_REST] = 4,      [PERK_HEALING] = 2,       [PERK_BARGAIN] = 10, [PERK_NIGHT_SIGHT] = 60,
    [PERK_WARD] = 60,     [PERK_FUEL] = 5,          [PERK_GROWTH] = 4,   [PERK_TAMING] = 2,
    [PERK_SHELTER] = 30,  [PERK_PROSPECT] = 30,     [PERK_NOURISH] = 30, [PERK_STAMINA] = 40,
    [PERK_REPUTE] = 7,    [PERK_SECOND_WIND] = 400,
};

int bot_worth_of(const Bonus *bonus)
{
    int total = 0;
    for (int i = 0; i < bonus->count; i++)
        total += bonus->perks[i].amount * perk_worth[bonus->perks[i].perk];
    return total;
}

static int worth_of_item(const Item *item)
{
    return bot_worth_of(&item->bonus) + item->speed * SPEED_WORTH + item->shot_damage * SHOT_WORTH +
           item->holds * HOLD_WORTH + item->stores * STORE_WORTH +
           item->store_keeping * KEEPING_WORTH;
}

int bot_gain_from(const Game *game, ItemId id)
{
    const Item *items = game->content->items, *item = &items[id];
    const Item *worn = &items[item->worn ? game->derived.worn[item->worn] : 0];
    const Structure *home = home_shelter(game);
    if (item->price <= worn->price || item->keeps_hours || item->fence)
        return 0;
    if (home && item->building && bonus_perk(&item->bonus, PERK_REST))
        worn = &items[home->item];
    return worth_of_item(item) - worth_of_item(worn);
}

static Want choose_gear(Bot *bot)
{
    const Game *game = bot->game;
    planner_refresh(bot->planner);
    Want best = {0};
    int most = 0;
    for (int id = 1; id < game->content->item_count; id++) {
        const Item *item = &game->content->items[id];
        if (item->building || item->vehicle == VEHICLE_BOAT || bot->planner->owned[id] ||
            bot->planner->shunned[id] ||
            (bot->options.ignores_winter && bonus_perk(&item->bonus, PERK_INSULATION)))
            continue;
        int gain = bot_gain_from(game, id);
        int profit = gain > 0 ? gain - estimate_more(bot->planner, id, 1) : 0;
        if (profit > most) {
            most = profit;
            best = (Want){.goal.item = id};
        }
    }
    return best;
}

bool bot_outfit(Bot *bot)
{
    if (bot_run_errand(bot, &bot->gear))
        return true;
    bot->gear = choose_gear(bot);
    return bot_run_errand(bot, &bot->gear);
}
