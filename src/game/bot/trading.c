// Living by trade: finding the markets that sell food, and earning the gold for it.
#include "core/number.h"
#include "game/bot/mind.h"
#include "game/rules/story.h"

enum {
    LAST_SEARCH_DAYS = 6, // before winter
    FIRST_SEARCH_DAYS = 21,
    MOST_MINUTES_PER_COIN = 25,
};

bool bot_lives_by_trade(const Bot *bot)
{
    return bot->options.living == LIVING_TRADER && !game_failing(bot->game, LIVING_TRADER);
}

static int food_on_offer(const Bot *bot)
{
    const Game *game = bot->game;
    int points = 0;
    for (int id = 1; id < game->content->item_count; id++)
        if (game_is_winter_food(game, (ItemId)id))
            points += trade_stock(bot->planner, (ItemId)id) * game->content->items[id].food;
    return points;
}

static bool has_unvisited_village(const Game *game)
{
    for (int i = 0; i < game->world.village_count; i++)
        if (!game->markets[i].visited)
            return true;
    return false;
}

bool bot_seek_markets(Bot *bot)
{
    const Game *game = bot->game;
    int days = game_days_to_winter(game);
    if (!bot_lives_by_trade(bot) || days < LAST_SEARCH_DAYS || days > FIRST_SEARCH_DAYS ||
        !has_unvisited_village(game) ||
        food_on_offer(bot) + winter_stock(game).food >= winter_stock(game).food_wanted)
        return false;
    return bot_pursue(bot, &(Want){.kind = WANT_VILLAGE});
}

// A request pays several times what a market does.
bool bot_earn(Bot *bot)
{
    const Game *game = bot->game;
    if (!bot_lives_by_trade(bot) || bot_fears_winter(bot, 2))
        return false;
    int best = -1, least = MOST_MINUTES_PER_COIN;
    planner_refresh(bot->planner);
    for (int i = 0; i < game->world.village_count; i++) {
        Amount request = game->markets[i].request;
        if (!game->markets[i].visited || !request.item || game_is_winter_food(game, request.item) ||
            bot->villages_put_off[i] > game->clock)
            continue;
        int minutes = cost_sum(estimate_items(bot->planner, request.item, request.count),
                               bot->planner->to_village[i]);
        int per_coin = minutes / max_int(game_request_reward(game, i), 1);
        if (per_coin < least) {
            least = per_coin;
            best = i;
        }
    }
    if (best < 0)
        return false;
    if (bot_pursue(bot, &(Want){WANT_REQUEST, .village = best}))
        return true;
    bot->villages_put_off[best] = game->clock + MINUTES_PER_DAY;
    return false;
}
