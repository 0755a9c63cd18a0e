// Props that pass for a set: their outlines fit together as well as any shore's.
#ifndef ART_TAG_PROPS_H
#define ART_TAG_PROPS_H

#include "art/tag/found.h"

// Whether the candidate is pieces of several things, which are not one colour and texture within.
bool props_are_mixed(const Candidate *candidate, const TileTable *table);

// Drops each set that is one round thing, such as a tree.
void props_drop_round(FoundSets *found);

#endif
