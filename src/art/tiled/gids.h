// A layer's cells, in any of Tiled's encodings, as global tile ids.
#ifndef ART_TILED_GIDS_H
#define ART_TILED_GIDS_H

#include "art/tiled/tree.h"

enum { GID_BITS = 0x0fffffff }; // the rest flip and turn the tile

// The corner of the tile that is drawn at that corner of its cell. Both are 0 for the top left,
// then top right, bottom left and bottom right.
static inline int gid_corner_at(uint32_t gid, int corner)
{
    int flips_x = (int)(gid >> 31) ^ corner % 2, flips_y = (int)(gid >> 30 & 1) ^ corner / 2;
    bool swaps_axes = gid >> 29 & 1;
    return swaps_axes ? 2 * flips_x + flips_y : 2 * flips_y + flips_x;
}

// Fills `gids`, which are `count` zeros. `data` is the layer's own, or that of one of its chunks;
// it may be absent or blank.
bool gids_decode(const json_t *layer, const json_t *data, uint32_t *gids, size_t count,
                 Problem *problem);

#endif
