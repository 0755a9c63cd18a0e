// How a set's tiles say where their terrain is.
#ifndef CORE_SCHEME_H
#define CORE_SCHEME_H

#include "core/lattice.h"

typedef enum {
    SCHEME_OVERLAY, // what a neighbour spills onto the cell
    SCHEME_CORNER,  // which corners are the terrain; drawn on the vertices between cells
    SCHEME_EDGE,    // which sides join more of the terrain
    SCHEME_BLOB,    // sides, and each corner whose two sides are set
    SCHEME_COUNT
} Scheme;

enum { SQUARE_CORNERS = 0xAA };

extern const char *const scheme_names[SCHEME_COUNT];

// What is left of a square's eight bits under the scheme. A mask is valid if it is left whole.
Mask scheme_reduce(Scheme scheme, Mask mask);

#endif
