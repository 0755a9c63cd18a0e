// Inner corners, which may be a notch of one pixel: far less than tells one tile from the next, and
// drawn in no way that the rest of the set foretells.
#ifndef ART_TAG_NOTCH_H
#define ART_TAG_NOTCH_H

#include "art/tag/model.h"

enum { NOTCH_CORNERS = 4 };

// The corners whose inner and full states are the wrong way round, as a set fits just as well.
Mask notch_swapped(const SetModel *model, const TileTable *table, const SetMember *members,
                   size_t count);

// Finds the four inner corners of a set that has none, in a block of 2x2 free tiles that are full
// but for one notch each. Returns false if there is no such block near `anchor`.
bool notch_find_block(const SetModel *model, const TileTable *table, int32_t anchor,
                      SetMember inner[NOTCH_CORNERS]);

#endif
