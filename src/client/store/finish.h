// What is left when a game ends: its morgue file, its replay and its score.
#ifndef CLIENT_STORE_FINISH_H
#define CLIENT_STORE_FINISH_H

#include "client/store/slot.h"

typedef struct {
    char *morgue; // its path, or NULL
    char *replay; // its path within the state folder, or NULL
    char *table;  // the path of the game's score table
    ScoreStake stake;
    int place;        // in that table; 0 for none
    Problem unscored; // why the table would not take it; PROBLEM_NONE if it did
} FinishedGame;

// Writes them, and then deletes the save. A table that cannot be read does not hold that up, since
// the morgue file has the score too. finish_free is needed even after a failure.
bool finish_game(SaveSlot *slot, const Game *game, FinishedGame *finished, Problem *problem);
void finish_free(FinishedGame *finished);

#endif
