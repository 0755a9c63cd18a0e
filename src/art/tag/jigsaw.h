// Seeds that owe nothing to where tiles lie: an island pieced together round a full tile.
#ifndef ART_TAG_JIGSAW_H
#define ART_TAG_JIGSAW_H

#include "art/tag/candidate.h"

// Adds a scored candidate for each island that the free tiles of the block make.
void jigsaw_find_seeds(const TileTable *table, TileBlock block, Candidates *seeds);

#endif
