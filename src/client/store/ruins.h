// The camps of the dead, which all players share until each turns up in a later world.
//
// Neither function reports a failure, since a game is whole without a ruin.
#ifndef CLIENT_STORE_RUINS_H
#define CLIENT_STORE_RUINS_H

#include "client/store/home.h"
#include "game/rules/game.h"

enum { RUINS_VERSION = 1, RUINS_KEPT = 50 };

// Keeps a dead character's camp, in place of any other of that name.
void ruins_leave(const Home *home, const Game *game);

// For a new game in an unnamed world: half of the time, moves one of the camps into it.
void ruins_take(const Home *home, Game *game);

#endif
