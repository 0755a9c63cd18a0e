// The sets that have been accepted, and the tiles that join them afterwards.
#ifndef ART_TAG_FOUND_H
#define ART_TAG_FOUND_H

#include "art/tag/candidate.h"

typedef struct {
    Candidate core; // one tile to a mask
    SetModel model; // of the core
    SetMember *variants;
    size_t variant_count;
    int32_t frame_step;     // from a tile of the core to its next frame, if the set is animated
    int frame_count;        // after the first
    bool has_moving_ground; // its full tile has those frames too
} FoundSet;

typedef struct {
    FoundSet *sets;
    size_t count;
} FoundSets;

// The core's members, and then the variants.
static inline const SetMember *found_member(const FoundSet *set, size_t index)
{
    size_t core = set->core.count;
    return index < core ? &set->core.members[index] : &set->variants[index - core];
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
