// Mirrored and turned copies of a tile, and of its mask.
#ifndef ART_TILESET_TURN_H
#define ART_TILESET_TURN_H

#include "art/image/image.h"
#include "art/scan/outline.h"

// Left is swapped for right first; then come whole sides clockwise.
typedef struct {
    bool mirror;
    int sides;
} Turn;

enum { MAX_TURNS = 11 };

// Lists the turns that are allowed, gentlest first, and returns how many there are.
size_t turns_allowed(Shape shape, bool flip_x, bool flip_y, bool rotate, Turn turns[MAX_TURNS]);

Mask turn_mask(Shape shape, Turn turn, Mask mask);

// A new name, such as "grass/1.png#flip-x" or "grass/1.png#rotate-60".
char *turn_name(Shape shape, Turn turn, const char *name);

// A new image of the same frame, in which the outline is turned onto itself.
Image turn_image(const Image *image, const Outline *outline, Turn turn);

// Mirrors the whole frame, in place.
void flip_image(Image *image, bool flip_x, bool flip_y);

#endif
