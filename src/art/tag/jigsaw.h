// Seeds that owe nothing to where tiles lie: an island pieced together round a full tile.
#ifndef ART_TAG_JIGSAW_H
#define ART_TAG_JIGSAW_H

#include "art/tag/candidate.h"

typedef struct Jigsaw Jigsaw;

// Of the free tiles in the block.
Jigsaw *jigsaw_new(const TileTable *table, TileBlock block);
void jigsaw_free(Jigsaw *jigsaw);

// Adds a scored candidate for each island round the next tile that could be a full one, the
// plainest first. Tiles that are settled play no part. Returns false when none is left.
bool jigsaw_next_seeds(Jigsaw *jigsaw, const bool *is_settled, Candidates *seeds);

#endif
