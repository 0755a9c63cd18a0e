// The faces that lie across a column: ground, water, floors, ceilings and the base.
#ifndef ART_MESH_CAP_H
#define ART_MESH_CAP_H

#include "art/mesh/seam.h"

// The outline of a hex or a spandrel. Side K runs clockwise from posts[K].
typedef struct {
    Column column;
    Post *posts[HEX_EDGES];
    Cut *cuts[HEX_EDGES]; // of each side
} Plot;

// Sends a face for each of the plot's surfaces. A hex's corner 0 has the mask bit `first_bit`.
void caps_draw(const Plot *plot, const FaceHex *hexes, int first_bit, Emitter *emitter);

#endif
