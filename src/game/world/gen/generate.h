// Seeded worlds. Integers only, so a name gives the same world on every machine.
#ifndef GAME_WORLD_GEN_GENERATE_H
#define GAME_WORLD_GEN_GENERATE_H

#include "game/world/world.h"

enum {
    GENERATED_WIDTH = 96,
    GENERATED_HEIGHT = 64,
    LOWLAND_CEILING = 7, // ground up to this level is never walled off
};

// Nothing is seen yet. All land but snow can be walked to from the spawn, and every prop but two
// of scarce_props: one is only on a plateau, and one only across the river.
void world_generate(World *world, const char *seed);

#endif
