// The bot's state, and its urges. Each urge acts and returns true, or has nothing to do.
#ifndef GAME_BOT_MIND_H
#define GAME_BOT_MIND_H

#include "game/bot/bot.h"
#include "game/plan/provisions.h"

typedef struct {
    Game *game;
    BotOptions options;
    Planner *planner; // for the game as it stands
    Plan plan;
    RecipeId ending;

    // Errands are seen through, so that the bot does not dither between two.
    Want food, provision, gear;
    bool is_warming;
    int put_off[MAX_ITEMS]; // the clock before which an item is not to be wanted again
} Bot;

// bot.c
bool bot_act(Bot *bot, Action action); // false if it was refused
bool bot_pursue(Bot *bot, const Want *want);
bool bot_run_errand(Bot *bot, Want *errand);
bool bot_walk(Bot *bot, const Route *route); // false if it did not get to the end

// fight.c
bool bot_defend(Bot *bot);
bool bot_heal(Bot *bot);

// larder.c
bool bot_eat(Bot *bot);
bool bot_forage(Bot *bot);

// camp.c
bool bot_keep_warm(Bot *bot);
bool bot_sleep(Bot *bot);
bool bot_pass_time(Bot *bot);

// outfit.c
bool bot_outfit(Bot *bot);

// Whether it is winter, or will be within so many days, for a bot that cares.
static inline bool bot_fears_winter(const Bot *bot, int days)
{
    return !bot->options.ignores_winter && game_days_to_winter(bot->game) <= days;
}

#endif
