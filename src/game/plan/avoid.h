// Ways round a beast and away from one, over ground that the player has seen. Each gives a route of
// at least one step, or false.
#ifndef GAME_PLAN_AVOID_H
#define GAME_PLAN_AVOID_H

#include "game/rules/game.h"
#include "game/world/route.h"

// To a place, out of the beast's reach all the way.
bool avoid_route_round(const Game *game, const Creature *beast, Cell to, Route *route);

// The same, to so far off that a beast which is not hostile will be gone on the player's return.
bool avoid_route_away(const Game *game, const Creature *beast, Route *route);

// From a hostile beast to shelter, or else to where there is room to run on. The first step is
// clear of every marked blow.
bool avoid_route_to_flee(const Game *game, const Creature *beast, Route *route);

// Whether the beast would give up the chase there.
bool avoid_is_shelter(const Game *game, const Creature *beast, Cell cell);

#endif
