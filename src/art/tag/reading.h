// Which scheme a set is drawn for, and which of its two grounds is the terrain.
#ifndef ART_TAG_READING_H
#define ART_TAG_READING_H

#include "art/tag/found.h"

typedef struct {
    Scheme scheme;
    bool is_inverted;      // the terrain is what the model has as closed; only for corners
    bool has_deep_border;  // it runs through the middles of the tiles
    bool is_nearly_corner; // a blob whose border lies far enough in to serve between cells
} SetReading;

SetReading reading_of(const FoundSet *set);

// A member's mask under the reading. Returns false if the scheme has no place for it.
bool reading_mask(const FoundSet *set, SetReading reading, Mask blob, Mask *mask);

#endif
