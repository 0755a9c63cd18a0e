// A layer's cells, in any of Tiled's encodings, as global tile ids.
#ifndef ART_TILED_GIDS_H
#define ART_TILED_GIDS_H

#include "art/tiled/tree.h"

// Fills `gids` with exactly `count` ids, without the bits that flip and turn a tile. `data` is the
// layer's own, or that of one of its chunks.
bool gids_decode(const json_t *layer, const json_t *data, uint32_t *gids, size_t count,
                 Problem *problem);

#endif
