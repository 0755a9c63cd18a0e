// Doing things in the game: single actions, needs, and the pinned goal's next step.
#ifndef CLIENT_PLAY_ACT_H
#define CLIENT_PLAY_ACT_H

#include "client/play/app.h"

// Asks first if the rules warn of it. True if it was done and nothing came up.
bool act_do(App *app, Action action);

bool act_pursue_goal(App *app); // false if the goal has no step to take

// The next step toward food, warmth or bed. False if the player must first choose.
bool act_seek_relief(App *app, Vital vital);

// Whether the key to eat goes looking for food. It spares what the goal needs, until hunger is
// grave or a search has failed.
bool act_should_find_food(const App *app);

// Sleeps in a village's free bed, or at home if that is worth the walk, or else here.
void act_sleep(App *app);
bool act_has_free_bed(const Game *game);

// Rests for an hour, and on while that is warming a cold player up.
void act_rest(App *app);
bool act_is_warming_up(const Game *game);
void act_pin(App *app, Goal goal);

// Leaves, after asking if the game cannot be saved.
void act_quit(App *app);

bool act_is_possible(const Game *game, Action action);
void act_replan(App *app);
void act_centre(App *app);

// NULL if the goal is none.
const Look *act_goal_look(const Content *content, Goal goal);

#endif
