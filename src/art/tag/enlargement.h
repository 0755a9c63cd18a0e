// Pixel art that was scaled up, so that each of its pixels is a block.
#ifndef ART_TAG_ENLARGEMENT_H
#define ART_TAG_ENLARGEMENT_H

#include "art/image/image.h"

// The side of those blocks, up to 8; or 1.
int32_t enlargement_of(const Image *image);

// The art as it was drawn.
Image enlargement_undo(const Image *image, int32_t factor);

#endif
