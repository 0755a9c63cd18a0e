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

static inline Point point_between(Point from, Point to, double along)
{
    return (Point){from.x + (to.x - from.x) * along, from.y + (to.y - from.y) * along};
}

// The shape stretched to fill the box. A hex's level sides are half as long as the box.
Outline outline_in_box(Shape shape, Box box);

// A square seen as an isometric diamond, whose N side is the upper right.
Outline outline_diamond_in_box(Box box);

int outline_corner_count(const Outline *outline);
Box outline_bounds(const Outline *outline);
Point outline_centre(const Outline *outline);
bool outline_equal(const Outline *a, const Outline *b);

// The mask bit of a side: on a square the corners' bits lie between.
static inline int outline_side_bit(const Outline *outline, int side)
{
    return outline->shape == SHAPE_SQUARE ? 2 * side : side;
}

// A point in terms of the outline, which are the same however the outline is stretched.
typedef struct {
    int side;     // whose wedge, from the side to the centre, holds the spot
    double along; // from 0 at the side's first corner to 1 at its second
    double depth; // from 0 on the side to 1 at the centre, and negative outside
} WedgePoint;

// An outline prepared for locating many points.
typedef struct {
    int sides;
    Point centre;
    Point outward[OUTLINE_MAX_CORNERS], onward[OUTLINE_MAX_CORNERS];
} Wedges;

Wedges outline_wedges(const Outline *outline);
WedgePoint wedges_locate(const Wedges *wedges, Point point);
Point outline_point(const Outline *outline, WedgePoint spot);

// {"shape": "hex-flat", "box": [x, y, width, height], "polygon": [x, y, x, y, ...]}
json_t *outline_to_json(const Outline *outline);

#endif
