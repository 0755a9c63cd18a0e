// The shapes of one zoom as tables: which part of a hex's rectangle is hex and which spandrel,
// and how far each point is from a border or a path, for all 64 masks.
#ifndef CLIENT_VIEW_DRAW_STENCIL_H
#define CLIENT_VIEW_DRAW_STENCIL_H

#include "client/view/draw/projection.h"

enum { HEX_MASKS = 1 << HEX_EDGES, STENCIL_HEX = HEX_EDGES };

// Starts as {0}. Distances are in hundredths of the way from one hex to the next, and cover the
// star that a hex makes with its six spandrels.
typedef struct {
    int columns, slices;
    uint8_t *borders, *paths;
} Stencil;

void stencil_build(Stencil *stencil, const Projection *projection);
void stencil_free(Stencil *stencil);

// How many slices at the top of a column of the hex's rectangle, and as many at the bottom, are
// spandrel.
static inline int stencil_inset(const Stencil *stencil, int column)
{
    int off_centre = 2 * column + 1 - stencil->columns;
    return (off_centre < 0 ? -off_centre : off_centre) * stencil->slices / (4 * stencil->columns);
}

static inline int stencil_size(const Stencil *stencil)
{
    return 3 * stencil->columns * stencil->slices;
}

// Where a point, counted from the top left of the hex's rectangle, is in a mask's table. The
// slices of a column follow one another.
static inline int stencil_index(const Stencil *stencil, Mask mask, int column, int slice)
{
    return mask * stencil_size(stencil) +
           (column + stencil->columns / 2) * (3 * stencil->slices / 2) + slice +
           stencil->slices / 4;
}

#endif
