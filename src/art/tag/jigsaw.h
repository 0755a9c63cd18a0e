// Seeds that owe nothing to where tiles lie: an island pieced together round a full tile.
#ifndef ART_TAG_JIGSAW_H
#define ART_TAG_JIGSAW_H

#include "art/tag/candidate.h"

typedef struct Jigsaw Jigsaw;

// Of the free tiles in the block.
Jigsaw *jigsaw_new(const TileTable *table, TileBlock block);
void jigsaw_free(Jigsaw *jigsaw);

// The next tile that could be a full one, the plainest first. Tiles that are settled play no part.
// Returns false when none is left.
bool jigsaw_next_centre(Jigsaw *jigsaw, const bool *is_settled, int32_t *centre);

// A scored candidate for each island round that tile. Several threads may call it at once.
Candidates jigsaw_seeds(const Jigsaw *jigsaw, int32_t centre, const bool *is_settled);

#endif
