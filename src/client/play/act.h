// Doing things in the game: single actions, journeys, and the pinned goal's next step.
#ifndef CLIENT_PLAY_ACT_H
#define CLIENT_PLAY_ACT_H

#include "client/play/app.h"

// Asks first if the rules warn of it. True if it was done and nothing came up.
bool app_act(App *app, Action action);

// Journeys are shown step by step. A key stops one, unless it is the key that began it, which
// hurries it.
void app_travel(App *app, Cell to);
void app_explore(App *app);
bool app_pursue_goal(App *app);              // false if the goal has no step to take
bool app_seek_relief(App *app, Vital vital); // false if the player must first choose // the next
                                             // step toward food, warmth or bed
void app_pin(App *app, Goal goal);

// Leaves, after asking if the game cannot be saved.
void app_quit(App *app);

bool act_is_possible(const Game *game, Action action);
void app_replan(App *app);
void app_centre(App *app);

// NULL if the goal is none.
const Look *act_goal_look(const Content *content, Goal goal);

#endif
