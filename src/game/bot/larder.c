// Eating and foraging.
#include "core/number.h"
#include "game/bot/mind.h"

enum { PECKISH = 60, HUNGRY = 30, SHORT_OF_FOOD = 70, DAYS_FORAGED = 2, FOODS_TRIED = 6 };

bool bot_eat(Bot *bot)
{
    return !bot->options.ignores_food && game_vital(bot->game, VITAL_FOOD) < PECKISH &&
           provision_stock(bot->game, bot->game->at).food > 0 &&
           bot_act(bot, (Action){.kind = ACTION_EAT});
}

static int food_carried(const Game *game)
{
    int points = 0;
    for (int i = 0; i < game->pack.count; i++)
        points += game->content->items[game->pack.stacks[i].item].food * game->pack.stacks[i].count;
    return points;
}

// It never leaves the larder without a day's food.
bool bot_pack_food(Bot *bot)
{
    const Game *game = bot->game;
    const Item *items = game->content->items;
    int lacking = game->tuning.hunger_per_day - food_carried(game);
    if (lacking <= 0 || provision_stock(game, game->at).food == food_carried(game))
        return false;
    ItemId best = 0;
    for (int id = 1; id < game->content->item_count; id++)
        if (items[id].food > items[best].food && game_room_for(game, id, 1) &&
            game_at_hand(game, id) > pack_count(&game->pack, id))
            best = (ItemId)id;
    return best && bot_act(bot, (Action){ACTION_TAKE, .item = best,
                                         .count = lacking / items[best].food + 1});
}

// What was bought for the winter is not eaten while there is still food to pick.
static bool is_short_of_food(const Bot *bot)
{
    const Game *game = bot->game;
    Provisions stock = provision_stock(game, game->at);
    int kept = bot_lives_by_trade(bot) && !bot_fears_winter(bot, 1) ? stock.lasting_food : 0;
    return game_vital(game, VITAL_FOOD) + stock.food - kept < SHORT_OF_FOOD;
}

// A search may go on for days, and the hungry cannot wait for it.
static bool fetch_food(Bot *bot)
{
    bool acted = bot_run_errand(bot, &bot->food);
    if (acted && bot->plan.steps[0].kind == STEP_SEARCH &&
        game_vital(bot->game, VITAL_FOOD) < HUNGRY) {
        bot->put_off[bot->food.goal.item] = bot->game->clock + MINUTES_PER_DAY;
        bot->food = (Want){0};
    }
    return acted;
}

static bool find_food(Bot *bot)
{
    const Game *game = bot->game;
    if (fetch_food(bot))
        return true;
    if (!is_short_of_food(bot))
        return false;
    // A food that cannot be begun on is put off, so each round tries another.
    for (int round = 0; round < FOODS_TRIED; round++) {
        bot->food = provision_food(bot->planner, DAYS_FORAGED * game->tuning.hunger_per_day);
        if (fetch_food(bot))
            return true;
    }
    return false;
}

bool bot_forage(Bot *bot)
{
    if (bot->options.ignores_food || (!bot->food.goal.item && !is_short_of_food(bot)))
        return false;
    bot_keep_to_living(bot, false);
    bool acted = find_food(bot);
    bot_lift_bars(bot);
    return acted;
}
