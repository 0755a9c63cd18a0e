// A player's one living game on disk.
#ifndef CLIENT_STORE_SLOT_H
#define CLIENT_STORE_SLOT_H

#include "client/store/home.h"
#include "client/store/journal.h"
#include "client/store/profile.h"
#include "client/store/trail.h"
#include "game/rules/game.h"

typedef struct {
    const Home *home;
    int lock;
    Journal journal;
    Trail trail;
    PlayerProfile profile;
    int live;     // held while the game may be watched; else -1
    Buffer state; // scratch
} SaveSlot;

// Reads the saved game without disturbing whoever is playing it. With no save it fails as
// PROBLEM_NOT_FOUND. If its tail was cut off, the problem says so though a game is returned.
Game *slot_peek(const Home *home, const Content *content, Problem *problem);

// Takes the slot from any game that has it. slot_close is needed even after a failure.
bool slot_open(SaveSlot *slot, const Home *home, Problem *problem);
void slot_close(SaveSlot *slot);

// Sets `*game` to the saved game, or to NULL if there is none. If play can go on in spite of
// damage, the damaged file is copied aside and the problem says so though the result is true.
bool slot_load(SaveSlot *slot, const Content *content, Game **game, Problem *problem);
bool slot_save(SaveSlot *slot, const Game *game, Problem *problem);

// For a new game, before it is saved. In today's daily world, it uses up the player's try.
bool slot_begin(SaveSlot *slot, const Game *game, bool is_generated, Problem *problem);

// Opens the game to watchers, or closes it.
void slot_set_live(SaveSlot *slot, bool live);

// The writing that can wait until a frame has been shown.
void slot_catch_up(SaveSlot *slot);

// Keeps a visitor's folder within its bounds.
void slot_trim(const SaveSlot *slot);

#endif
