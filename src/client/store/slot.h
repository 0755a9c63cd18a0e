// A player's one living game on disk, and what is left when it ends.
#ifndef CLIENT_STORE_SLOT_H
#define CLIENT_STORE_SLOT_H

#include "client/store/home.h"
#include "client/store/journal.h"
#include "game/rules/game.h"

typedef struct {
    const Home *home;
    int lock;
    Journal journal;
    Buffer state; // scratch
} SaveSlot;

typedef struct {
    char *morgue;     // its path, for the caller to free
    int place;        // in the score table; 0 for none
    Problem unscored; // why the table would not take it; PROBLEM_NONE if it did
} FinishedGame;

// Reads the saved game without disturbing whoever is playing it. With no save it fails as
// PROBLEM_NOT_FOUND.
Game *slot_peek(const Home *home, const Content *content, Problem *problem);

// Takes the slot from any game that has it. slot_close is needed even after a failure.
bool slot_open(SaveSlot *slot, const Home *home, Problem *problem);
void slot_close(SaveSlot *slot);

// Sets `*game` to the saved game, or to NULL if there is none. If play can go on in spite of
// damage, the damaged file is copied aside and the problem says so though the result is true.
bool slot_load(SaveSlot *slot, const Content *content, Game **game, Problem *problem);
bool slot_save(SaveSlot *slot, const Game *game, Problem *problem);

// For a game that is over: writes its morgue file and its score, and then deletes its save. A
// table that cannot be read does not hold that up, since the morgue file has the score too.
bool slot_finish(SaveSlot *slot, const Game *game, FinishedGame *remains, Problem *problem);

#endif
