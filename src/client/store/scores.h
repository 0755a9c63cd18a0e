// The score table, which any number of games may add to at once.
#ifndef CLIENT_STORE_SCORES_H
#define CLIENT_STORE_SCORES_H

#include <stddef.h>

#include "core/problem.h"

enum { SCORES_VERSION = 1, SCORES_KEPT = 1000 };

typedef struct {
    const char *name, *seed, *fate, *date;
    int score, turns;
    bool won;
} Score;

// Best first. Starts as {0}.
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

// Gives the entry's place, from 1, or 0 if it is below the table. The same game is entered only
// once. A damaged table is first set aside as PATH.damaged, or PATH.damaged-2 and so on. One from a
// newer release is left as it is.
bool scores_add(const char *path, const Score *score, int *place, Problem *problem);

#endif
