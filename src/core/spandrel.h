// The rectified grid. A hex's corner K is the midpoint toward its neighbour K, so hexes meet only
// at corners, and a triangular spandrel fills the gap between each three of them.
#ifndef CORE_SPANDREL_H
#define CORE_SPANDREL_H

#include "core/lattice.h"

enum { SPANDREL_SIDES = 3 };

// What one hex gives a spandrel. Sides run clockwise, and side S joins the spandrel's points S
// and S + 1, for which the hex offers the heights `from` and `to`.
typedef struct {
    const char *terrain; // NULL where there is no hex
    float from, to;
} SpandrelSide;

typedef struct {
    float heights[SPANDREL_SIDES]; // of its points
    int terrain_side;              // the side whose terrain it takes
} Spandrel;

// Where a spandrel's side lies: along `hex`, whose corners `from_corner` and `to_corner` are the
// spandrel's points S and S + 1.
typedef struct {
    Cell hex;
    int from_corner, to_corner;
} SpandrelPlace;

// The three sides of the spandrel between a hex's corners `corner` and `corner + 1`; side 0 is
// that hex's own.
void spandrel_places(Grid grid, Cell hex, int corner, SpandrelPlace places[SPANDREL_SIDES]);

// Shapes a spandrel to keep the most sides seamless. Between flat hexes it is flat, at the median
// of three heights or the lower of two; on slopes ties go lower. Its terrain is the majority's,
// else that of a hex that gave the height, first by name. False if it has fewer than two hexes.
bool spandrel_shape(const SpandrelSide sides[SPANDREL_SIDES], Spandrel *spandrel);

#endif
