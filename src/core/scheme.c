#include "core/scheme.h"

const char *const scheme_names[SCHEME_COUNT] = {"overlay", "corner", "edge", "blob"};

Mask scheme_reduce(Scheme scheme, Mask mask)
{
    unsigned sides = mask & SQUARE_SIDES;
    unsigned between_sides = sides << 1 & (sides >> 1 | sides << 7);
    switch (scheme) {
    case SCHEME_CORNER:
        return mask & SQUARE_CORNERS;
    case SCHEME_EDGE:
        return (Mask)sides;
    case SCHEME_BLOB:
        return (Mask)(sides | (mask & between_sides));
    default:
        return mask_drop_covered_corners(SHAPE_SQUARE, mask);
    }
}
