// A layer's cells, in any of Tiled's encodings, as global tile ids.
#ifndef ART_TILED_GIDS_H
#define ART_TILED_GIDS_H

#include "art/tiled/tree.h"

enum { GID_BITS = 0x0fffffff }; // the rest flip and turn the tile

// The corner of the tile as drawn that ends up at its cell's top left: 0 for its own top left, then
// top right, bottom left and bottom right.
static inline int gid_top_left_corner(uint32_t gid)
{
    int flips_x = (int)(gid >> 31), flips_y = (int)(gid >> 30 & 1);
    bool swaps_axes = gid >> 29 & 1;
    return swaps_axes ? 2 * flips_x + flips_y : 2 * flips_y + flips_x;
}

// Fills `gids` with exactly `count` ids. `data` is the layer's own, or that of one of its chunks.
bool gids_decode(const json_t *layer, const json_t *data, uint32_t *gids, size_t count,
                 Problem *problem);

#endif
