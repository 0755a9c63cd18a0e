// Eating and foraging.
#include "core/number.h"
#include "game/bot/mind.h"

enum { PECKISH = 60, SHORT_OF_FOOD = 70, DAYS_FORAGED = 2, FOODS_TRIED = 6 };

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

static bool is_short_of_food(const Game *game)
{
    return game_vital(game, VITAL_FOOD) + provision_stock(game, game->at).food < SHORT_OF_FOOD;
}

static bool find_food(Bot *bot)
{
    const Game *game = bot->game;
    if (bot_run_errand(bot, &bot->food))
        return true;
    if (!is_short_of_food(game))
        return false;
    // A food that cannot be begun on is put off, so each round tries another.
    for (int round = 0; round < FOODS_TRIED; round++) {
        bot->food = provision_food(bot->planner, DAYS_FORAGED * game->tuning.hunger_per_day);
        if (bot_run_errand(bot, &bot->food))
            return true;
    }
    return false;
}

bool bot_forage(Bot *bot)
{
    if (bot->options.ignores_food || (!bot->food.goal.item && !is_short_of_food(bot->game)))
        return false;
    bot_keep_to_living(bot, false);
    bool acted = find_food(bot);
    bot_lift_bars(bot);
    return acted;
}
