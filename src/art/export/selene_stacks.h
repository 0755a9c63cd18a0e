// What the resolver would lay for each mask of one set of overlays.
#ifndef ART_EXPORT_SELENE_STACKS_H
#define ART_EXPORT_SELENE_STACKS_H

#include "art/tileset/tileset.h"

// From the bottom up.
typedef struct {
    TileId tiles[MAX_EDGES];
    size_t count;
} Stack;

// For a square atlas.
bool stacks_compose(const Atlas *atlas, SetId set, const Limits *limits, Stack stacks[MASK_COUNT],
                    Problem *problem);

#endif
