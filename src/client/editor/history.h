// Undo and redo, kept as the differences between one state of a world and the next.
#ifndef CLIENT_EDITOR_HISTORY_H
#define CLIENT_EDITOR_HISTORY_H

#include "core/map.h"
#include "game/world/world.h"

enum { HISTORY_MAX_BYTES = 64 << 20 }; // beyond this, the oldest steps are forgotten

typedef struct HistoryStep HistoryStep;

typedef struct {
    World settled; // the world as of the last commit, undo or redo
    HistoryStep *steps;
    int count, done;
    size_t bytes;
    long first_state, last_state;
} History;

void history_init(History *history, const World *world);
void history_free(History *history);

// Makes one step of all that has changed since the last. False if nothing has.
bool history_commit(History *history, const World *world);

// Makes one step of putting another world and its map in place of these, and takes them over. The
// map must stay where it is for as long as the history does.
void history_replace(History *history, World *world, Map *map, World new_world, Map new_map);

// Each commits first, and is false if there is no step to take.
bool history_undo(History *history, World *world);
bool history_redo(History *history, World *world);

// A number for the settled state, which undo and redo bring back with it.
long history_state(const History *history);

#endif
