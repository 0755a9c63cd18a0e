// A player that follows the planner, makes the choices, and looks after itself, with only a
// player's knowledge.
#ifndef GAME_BOT_BOT_H
#define GAME_BOT_BOT_H

#include "game/plan/plan.h"

// {0} is a bot that plays its best.
typedef struct {
    RecipeId ending; // 0: it chooses
    Living living;   // the only way in which it may feed itself, apart from foraging for the day
    bool ignores_food;
    bool ignores_winter;
    void (*watch)(const Game *game, const Plan *last); // if set, called after each decision
} BotOptions;

// A step is what one key would do: a journey, and the action at its end.
typedef struct {
    int all;
    int practice, making_room, passing_time;
} BotSteps;

// How a game was played.
typedef struct {
    RecipeId recipes[MAX_RECIPES]; // in the order of their first use
    int recipe_count;
    bool in_earnest[MAX_RECIPES]; // done at least once for more than the experience
    BotSteps steps, winter_steps;
    Decision choices[4 * MAX_DECISIONS]; // each question that had two answers or more, once
    int choice_count;
    int other_choices;     // of an ability, or in a tale
    bool crossed, climbed; // the river or a ladder, before the first winter
    bool fetched;          // and gathered over there
    bool used[SKILL_COUNT]
             [MAX_LEVEL + 1]; // that level's ability had an effect, and not in practice
} BotRecord;

// Plays until the game is won or lost. If it runs out of ideas or years, the fate stays FATE_ALIVE.
// `record` may be NULL.
void bot_play(Game *game, const BotOptions *options, BotRecord *record);

#endif
