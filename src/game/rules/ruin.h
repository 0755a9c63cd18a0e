// A dead character's camp, as a ruin in a later world.
#ifndef GAME_RULES_RUIN_H
#define GAME_RULES_RUIN_H

#include "game/rules/game.h"

// A little of what lasts among all that the character had. False if they never made a camp.
bool ruin_choose_goods(const Game *dead, Amounts *goods);

// For a new game: puts the ruin where it can be walked to, with the goods lying in it. False if
// the world has no place for it.
bool ruin_place(Game *game, const char *owner, const Amounts *goods);

#endif
