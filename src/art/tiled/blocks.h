// The blocks of cells that Tiled draws of a map, from the bottom up.
#ifndef ART_TILED_BLOCKS_H
#define ART_TILED_BLOCKS_H

#include "art/tiled/geometry.h"

// A finite layer, or one chunk of an infinite one.
typedef struct {
    const json_t *layer, *data;
    int x, y, width, height;
    Cell steps[2][2]; // by which its offset moves a cell, by whether its row and its column are odd
} CellBlock;

typedef struct {
    CellBlock *items;
    size_t count;
    size_t layer_count; // of visible tile layers, empty ones too
} CellBlocks;

// They borrow from the tree. The caller frees blocks->items whether or not this succeeds.
bool blocks_find(const json_t *map, const TiledGeometry *geometry, CellBlocks *blocks,
                 Problem *problem);

const char *blocks_layer_name(const json_t *layer);

#endif
