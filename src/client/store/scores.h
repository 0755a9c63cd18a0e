// The score table, which any number of games may add to at once.
#ifndef CLIENT_STORE_SCORES_H
#define CLIENT_STORE_SCORES_H

#include <stddef.h>

#include "core/problem.h"
#include "game/rules/tuning.h"

enum { SCORES_VERSION = 1, SCORES_KEPT = 1000 /* of each mode */ };

typedef struct {
    const char *name, *seed, *fate, *date;
    const char *replay;    // its path within the state folder, or NULL
    Difficulty difficulty; // a row that names no mode is from before there were any: gentle
    int score, turns;
    int place; // within its mode, from 1; set by scores_read
    bool won;
} Score;

// Best first, whatever the mode. Starts as {0}.
typedef struct {
    Score *entries;
    int count;
    json_t *document; // owns the text
    bool damaged;     // these are the rows that could still be read
} Scores;

// A missing file is an empty table, and a damaged one gives the rows that are whole. scores_free
// is needed even after a failure.
bool scores_read(const char *path, Scores *scores, Problem *problem);
void scores_free(Scores *scores);

// Gives the entry's place in its mode, from 1, or 0 if it is below the table. The same game is
// entered only once. A damaged table is first set aside as PATH.damaged, or PATH.damaged-2 and so
// on. One from a newer release is left as it is.
bool scores_add(const char *path, const Score *score, int *place, Problem *problem);

#endif
