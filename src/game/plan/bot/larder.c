// Eating, foraging, and laying in food for the winter.
#include "core/number.h"
#include "game/plan/bot/mind.h"

enum { PECKISH = 60, SHORT_OF_FOOD = 70, DAYS_FORAGED = 2, STORES_KEEP_DAYS = 10, WINTER_MARGIN_PERCENT = 130 };

static bool keeps_for(const Item *item, int days)
{
    return !item->keeps_hours || item->keeps_hours >= days * 24;
}

static int food_carried(const Game *game, int for_days)
{
    int points = 0;
    for (int i = 0; i < game->pack.count; i++) {
        const Stack *stack = &game->pack.stacks[i];
        const Item *item = &game->content->items[stack->item];
        points += keeps_for(item, for_days) ? item->food * stack->count : 0;
    }
    return points;
}

bool bot_eat(Bot *bot)
{
    return !bot->options.ignores_food && game_vital(bot->game, VITAL_FOOD) < PECKISH &&
           food_carried(bot->game, 0) > 0 && bot_act(bot, (Action){.kind = ACTION_EAT});
}

static int count_for_food(const Item *item, int points)
{
    return item->food > 0 && item->health >= 0 ? (points + item->food - 1) / item->food : 0;
}

static int count_for_stores(const Item *item, int points)
{
    return keeps_for(item, STORES_KEEP_DAYS) ? count_for_food(item, points) : 0;
}

static bool get_food(Bot *bot, CountFor *count_for, int points)
{
    // A food that cannot be begun on is put off, so each round tries another.
    for (int round = 0; round < 4; round++) {
        if (!bot->food.goal.item)
            bot->food = bot_cheapest(bot, count_for, points);
        if (bot_run_errand(bot, &bot->food))
            return true;
    }
    return false;
}

bool bot_forage(Bot *bot)
{
    const Game *game = bot->game;
    bool is_short = game_vital(game, VITAL_FOOD) + food_carried(game, 0) < SHORT_OF_FOOD;
    if (bot->options.ignores_food || !is_short)
        return false;
    if (!bot->is_foraging)
        bot->food = (Want){0};
    bot->is_foraging = true;
    return get_food(bot, count_for_food, DAYS_FORAGED * game->content->balance.hunger_per_day);
}

bool bot_lay_in_food(Bot *bot)
{
    const Game *game = bot->game;
    const Balance *balance = &game->content->balance;
    if (bot->options.ignores_food)
        return false;
    if (bot_run_errand(bot, &bot->food))
        return true;
    bot->is_foraging = false;
    int days = game_days_to_winter(game);
    if (days == 0 || !bot_fears_winter(bot, balance->season_days - 2))
        return false;
    int wanted = (balance->season_days + 1) * balance->hunger_per_day * WINTER_MARGIN_PERCENT / 100;
    int lacking = wanted - food_carried(game, STORES_KEEP_DAYS);
    return lacking > 0 && get_food(bot, count_for_stores, clamp_int(lacking, 2 * balance->hunger_per_day, wanted / 3));
}
