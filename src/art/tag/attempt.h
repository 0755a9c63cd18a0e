// Reads a picture on one grid, or on the likely ones to find which makes the best sets.
#ifndef ART_TAG_ATTEMPT_H
#define ART_TAG_ATTEMPT_H

#include "art/tag/found.h"
#include "art/tag/grid.h"
#include "art/tag/tag.h"

enum { MOST_FRAMES = 1 << 16 };

// A sheet as one grid reads it.
typedef struct {
    GridGuess grid;
    TileTable table;
    FoundSets found;
    float worth;
} GridAttempt;

// Each of these fills in an attempt that starts as {0}. Free it whether or not they succeed.
bool attempt_told(const Image *image, const TagOptions *options, bool is_arranged,
                  const Limits *limits, GridAttempt *attempt, Problem *problem);

// With no sets on any grid, it has the likeliest, or else the whole picture as one tile.
bool attempt_grids(const Image *image, TagShape shape, const Limits *limits, GridAttempt *best,
                   Problem *problem);
void attempt_free(GridAttempt *attempt, const Limits *limits);

#endif
