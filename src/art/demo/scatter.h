// Where a tile's props stand.
#ifndef ART_DEMO_SCATTER_H
#define ART_DEMO_SCATTER_H

#include "art/demo/canvas.h"
#include "art/demo/style.h"

// Whether the terrain's ground lies under a spot.
typedef bool GroundTest(const void *context, Vec at);

// Draws a terrain's props back to front: those across the edges in `mask`, which are the same in
// every tile so that their halves meet, and others by `seed` wherever there is ground.
void scatter_props(TileCanvas *canvas, const TerrainStyle *style, Mask mask, uint32_t seed,
                   GroundTest *has_ground, const void *context);

#endif
