// Eating and foraging.
#include "game/bot/mind.h"

enum { PECKISH = 60, SHORT_OF_FOOD = 70, DAYS_FORAGED = 2, FOODS_TRIED = 6 };

bool bot_eat(Bot *bot)
{
    return !bot->options.ignores_food && game_vital(bot->game, VITAL_FOOD) < PECKISH &&
           provision_food_carried(bot->game) > 0 && bot_act(bot, (Action){.kind = ACTION_EAT});
}

bool bot_forage(Bot *bot)
{
    const Game *game = bot->game;
    if (bot->options.ignores_food)
        return false;
    if (bot_run_errand(bot, &bot->food))
        return true;
    if (game_vital(game, VITAL_FOOD) + provision_food_carried(game) >= SHORT_OF_FOOD)
        return false;
    // A food that cannot be begun on is put off, so each round tries another.
    for (int round = 0; round < FOODS_TRIED; round++) {
        bot->food = provision_food(bot->planner, DAYS_FORAGED * game->tuning.hunger_per_day);
        if (bot_run_errand(bot, &bot->food))
            return true;
    }
    return false;
}
