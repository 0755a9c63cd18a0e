// Tells isometric frames from square ones, by the outline that their art makes together.
#ifndef ART_TAG_DIAMOND_H
#define ART_TAG_DIAMOND_H

#include "art/tag/rim.h"

// Whether the frames hold diamonds, or blocks with a diamond on top. Either way the footprint
// becomes the diamond that fits them best.
bool diamond_find(const Sheet *sheet, Footprint *footprint);

#endif
