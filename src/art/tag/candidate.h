// A guess at a set: a few tiles with masks, which grows by taking in the tiles that look like them.
#ifndef ART_TAG_CANDIDATE_H
#define ART_TAG_CANDIDATE_H

#include "art/tag/admission.h"

typedef struct {
    SetMember members[BLOB_MASKS]; // one to a mask
    size_t count;
    float score; // as worth.h has it
} Candidate;

typedef struct {
    Candidate *items;
    size_t count;
    size_t reserved;
} Candidates;

// Call after adding some. Fails past a limit on their number, or as limits_reserve does.
bool candidates_reserve(Candidates *candidates, const Limits *limits, Problem *problem);

// Moves all of `from` to the end, with what was reserved for them.
void candidates_take(Candidates *candidates, Candidates *from);

// Fits the model to the members as they are, and scores them.
void candidate_judge(Candidate *candidate, const TileTable *table, SetModel *model);

// Whether it scores more than `least`. Only if so is its score set.
bool candidate_scores_above(Candidate *candidate, const TileTable *table, float least);

// Corrects masks, drops strangers and fills missing masks from the free tiles within reach, for as
// long as that helps. Leaves the model fitted and the candidate scored.
void candidate_grow(Candidate *candidate, const TileTable *table, SetModel *model);

// Drops the members that a set has taken. Returns how many.
size_t candidate_drop_taken(Candidate *candidate, const TileTable *table);

bool candidate_has_mask(const Candidate *candidate, Mask mask);

// How many members are narrow tiles.
size_t candidate_narrows(const Candidate *candidate);

// A member that is its own, and no other set's.
const SetMember *candidate_anchor(const Candidate *candidate);

// The tiles that may belong with it.
TileBlock candidate_reach(const Candidate *candidate, const TileTable *table);

#endif
