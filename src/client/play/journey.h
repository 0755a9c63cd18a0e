// Walking a route. It is shown step by step, and a key stops it, unless that is the key that began
// it, which hurries it.
#ifndef CLIENT_PLAY_JOURNEY_H
#define CLIENT_PLAY_JOURNEY_H

#include "client/play/app.h"

enum { JOURNEY_EXPLORE_STEPS = 40, JOURNEY_WAIT_HOURS = 4 }; // for one key

// True if the player came to its end. A beast that stops it is noted as the app's blockage.
bool journey_walk(App *app, const Route *route);
void journey_travel(App *app, Cell to);
void journey_explore(App *app);

// The ways past such a beast. A step onto it is a blow.
void journey_detour(App *app, const Route *route);
void journey_wait_out(App *app, const Creature *beast);
bool journey_step(App *app, Cell cell);

// Shows a step, and says whether to go on.
bool journey_keep_pace(App *app);

#endif
