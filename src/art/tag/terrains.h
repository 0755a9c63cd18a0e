// Turns the sets that were found into tags: terrains with names, and each tile's mask.
#ifndef ART_TAG_TERRAINS_H
#define ART_TAG_TERRAINS_H

#include "art/tag/found.h"
#include "art/tag/tags.h"

// Fills in the tags' terrains and sets.
void terrains_describe(const FoundSets *found, TileTable *table, SheetTags *tags);

#endif
