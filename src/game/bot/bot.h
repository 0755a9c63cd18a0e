// A player that follows the planner and looks after itself, with only a player's knowledge.
#ifndef GAME_BOT_BOT_H
#define GAME_BOT_BOT_H

#include "game/plan/plan.h"

// {0} is a bot that plays its best.
typedef struct {
    RecipeId ending; // 0: it chooses
    bool ignores_food;
    bool ignores_winter;
    void (*watch)(const Game *game, const Plan *last); // if set, called after each decision
} BotOptions;

// Plays until the game is won or lost. If it runs out of ideas or years, the fate stays FATE_ALIVE.
void bot_play(Game *game, const BotOptions *options);

#endif
