// Where the player has stepped since a beast turned on them, to tell when running gains nothing.
#ifndef CLIENT_PLAY_CHASE_H
#define CLIENT_PLAY_CHASE_H

#include "game/rules/game.h"

enum { CHASE_MEMORY = 96 };

// Starts as {0}.
typedef struct {
    Cell steps[CHASE_MEMORY]; // a ring
    int count;
    bool is_circling; // and stays so until the fight is over
} Chase;

// For after each action.
void chase_note(Chase *chase, const Game *game);

#endif
