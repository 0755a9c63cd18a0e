// Where a cell's shape lies in a tile's frame.
#ifndef ART_SCAN_OUTLINE_H
#define ART_SCAN_OUTLINE_H

#include "core/lattice.h"

enum { OUTLINE_MAX_CORNERS = 6 };

// In pixels from the frame's top left corner; a pixel's centre is at (x + 0.5, y + 0.5).
typedef struct {
    double x, y, width, height;
} Box;

// Convex. Corners run clockwise from the start of the first edge (N, or NE on a pointy hex), so
// side K runs from corner K to corner K + 1. A square has four sides: N, E, S and W.
typedef struct {
    Shape shape;
    Point corners[OUTLINE_MAX_CORNERS];
} Outline;

// The shape stretched to fill the box. A hex's level sides are half as long as the box.
Outline outline_in_box(Shape shape, Box box);

int outline_corner_count(const Outline *outline);
Box outline_bounds(const Outline *outline);
Point outline_centre(const Outline *outline);

// {"shape": "hex-flat", "box": [x, y, width, height], "polygon": [x, y, x, y, ...]}
json_t *outline_to_json(const Outline *outline);

#endif
