// Finds the sets that are drawn again and again as the frames of an animation.
#ifndef ART_TAG_FRAMES_H
#define ART_TAG_FRAMES_H

#include "art/tag/found.h"

// Moves such a set to its first frame, and takes the later ones out of the sets and variants.
void frames_find(FoundSets *found, TileTable *table);

#endif
