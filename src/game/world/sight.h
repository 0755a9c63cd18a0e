// What can be seen from where.
#ifndef GAME_WORLD_SIGHT_H
#define GAME_WORLD_SIGHT_H

#include "game/world/world.h"

// Suggested ranges on level ground, in hexes.
// `range` is the reach on low, level ground. Height extends it, the viewer's and the target's,
// and mountains hide what lies behind them.
bool sight_reaches(const World *world, Cell from, Cell to, int range);

// Sets HEX_SEEN on all that is in sight, and returns how many hexes are new.
int sight_reveal(World *world, Cell from, int range);

// Sets `flag` on every hex within `radius`, in sight or not, and returns how many lacked it.
int sight_mark_around(World *world, Cell centre, int radius, HexFlag flag);

#endif
