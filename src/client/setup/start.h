// What the command line asks to begin with: the content, the player and the world.
#ifndef CLIENT_SETUP_START_H
#define CLIENT_SETUP_START_H

#include "client/setup/options.h"
#include "client/store/home.h"
#include "game/rules/game.h"

// The built-in content, with the files of --data in place of its own.
Content *start_content(const CommandLine *options, Problem *problem);
bool start_home(const CommandLine *options, Home *home, Problem *problem);

// The world of --map, or else of --seed. On failure there is nothing to free.
bool start_world(const CommandLine *options, World *world, Problem *problem);

// A new game; with neither --seed nor --map, in a world picked at random.
Game *start_game(const CommandLine *options, const Content *content, Problem *problem);

// The same in the world that start_world made, or with NULL in the seed's.
Game *start_game_in(const CommandLine *options, const Content *content, const World *world);

// A name that is easy to pass on, such as "misty-heron-42".
void start_random_seed(char seed[SEED_SIZE]);

#endif
