// The sets that have been accepted, and the tiles that join them afterwards.
#ifndef ART_TAG_FOUND_H
#define ART_TAG_FOUND_H

#include "art/tag/candidate.h"

typedef struct {
    Candidate core; // one tile to a mask
    SetModel model; // of the core as it was accepted
    Member *variants;
    size_t variant_count;
    int32_t *frame_steps; // from each tile of the core to its later frames, if it is animated
    size_t frame_count;
} FoundSet;

typedef struct {
    FoundSet *sets;
    size_t count;
} FoundSets;

// A full tile may serve several sets, and what passes for a lone one may be another's full tile.
static inline bool found_is_shared(Mask mask)
{
    return mask == MASK_FULL || mask == 0;
}

// Takes the candidate's tiles as a new set, unless they are more of one that was found before.
void found_add(FoundSets *found, const Candidate *candidate, TileTable *table);

// Gives each missing mask the free tile that fits it best, on looser terms than a candidate's.
void found_complete(FoundSets *found, TileTable *table);

// Gives each free tile to the set that it is a variant of. While sets are still being looked for,
// `only_copies` leaves the tiles that might be another's.
void found_add_variants(FoundSets *found, TileTable *table, bool only_copies);

void found_sets_free(FoundSets *found);

#endif
