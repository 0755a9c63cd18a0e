// An image made ready to be drawn many times over.
#ifndef ART_TILESET_STAMP_H
#define ART_TILESET_STAMP_H

#include "art/image/image.h"

// The part of a row that is not clear.
typedef struct {
    int32_t start, end;
    bool is_translucent; // somewhere; otherwise each pixel is either copied or skipped
} StampRow;

typedef struct {
    const Image *image;
    StampRow *rows;
    int32_t top, bottom; // the rows outside these are clear
} Stamp;

// The stamp borrows the image, which may be empty.
Stamp stamp_new(const Image *image);
void stamp_free(Stamp *stamp);

// Lays the image over `target` with its top left at (x, y), exactly as pixel_over does. It may
// reach past the target.
void stamp_draw(const Stamp *stamp, Image *target, int32_t x, int32_t y);

#endif
