// Weapons, packs and clothes: whatever is worth the time that it takes to get.
#include "game/bot/mind.h"

// The minutes of work that one point of a perk is worth.
static const int perk_worth[PERK_COUNT] = {
    [PERK_DAMAGE] = 150,    [PERK_ARMOUR] = 200,  [PERK_CARRY] = 50,
    [PERK_INSULATION] = 50, [PERK_RAINPROOF] = 2, [PERK_LEARNING] = 30,
};

int bot_worth_of(const Bonus *bonus)
{
    int total = 0;
    for (int i = 0; i < bonus->count; i++)
        total += bonus->perks[i].amount * perk_worth[bonus->perks[i].perk];
    return total;
}

static Want choose_gear(Bot *bot)
{
    const Game *game = bot->game;
    const Item *items = game->content->items;
    planner_refresh(bot->planner);
    Want best = {0};
    int most = 0;
    for (int id = 1; id < game->content->item_count; id++) {
        const Item *item = &items[id];
        const Item *worn = &items[item->worn ? game->derived.worn[item->worn] : 0];
        if (item->building || !item->bonus.count || item->price <= worn->price ||
            pack_count(&game->pack, id) || (bot->planner->owned[id] && !item->worn) ||
            bot->planner->shunned[id])
            continue;
        if (bot->options.ignores_winter && bonus_perk(&item->bonus, PERK_INSULATION))
            continue;
        int gain = bot_worth_of(&item->bonus) - bot_worth_of(&worn->bonus);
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
