// All the tiles of one frame size laid on top of each other. Their art stops at the outline, so the
// pile shows it even where no one tile does.
#ifndef ART_SCAN_INK_H
#define ART_SCAN_INK_H

#include "art/scan/scan.h"

typedef struct {
    int32_t width, height;
    uint32_t *above; // row Y holds each column's sum of ink above row Y, so there are height + 1
    double peak;
    double grain; // the finest distance worth telling apart: a pixel, or more in a large frame
    size_t tiles; // piled; those with no transparency show nothing and are left out
    size_t opaque_tiles; // left out
    bool only_paths;
} Pile;

size_t ink_bytes(int32_t width, int32_t height);

// Piles up tiles of one size, and sets their `opaque`.
Pile ink_pile(ScanTile *const *tiles, size_t count);
void ink_free(Pile *ink);

bool ink_covers_middle(const Pile *ink);

// The bounds of all but the faintest ink; its width is 0 if there is none.
Box ink_bounds(const Pile *ink);

// How closely the ink is cut off along each side, from 0 to 1. A path is cut at one spot only.
void ink_contact(const Pile *ink, const Outline *outline, double contact[OUTLINE_MAX_CORNERS]);

// Shares of all the ink that lie outside an outline.
typedef struct {
    double standing; // above it, on top of ink within it, as tall art is
    double stray;
} Spill;

Spill ink_spill(const Pile *ink, const Outline *outline);

#endif
