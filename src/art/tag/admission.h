// Whether a tile may join a set. Nearly all may not, and are turned away on their tints alone.
#ifndef ART_TAG_ADMISSION_H
#define ART_TAG_ADMISSION_H

#include "art/tag/comparison.h"

// Surprise is a tile's misfit in units of what the set itself shows, state by state, so that a
// member's is about 1. `slack` is the share of the contrast that is forgiven besides.
typedef struct {
    float slack, surprise;
} Terms;

// What is worked out once for all the tiles that are held against a model.
typedef struct {
    const SetModel *model;
    Terms terms;
    float most_misfit;
    float weights[PART_STATES][RIM_PARTS];       // the surprise of a cost of 1
    float least_weights[PART_STATES][RIM_PARTS]; // these three allow for an unseen inner corner
    float notch_costs[RIM_PARTS];
    float notch_surprises[RIM_PARTS];
    RimTints tints[PART_STATES];
} Admission;

Admission admission_new(const SetModel *model, Terms terms, float most_misfit);

// If the tile fits, gives its place in the set.
bool admission_test(const Admission *admission, const TileTable *table, int32_t tile,
                    SetMember *member);

// Sets `tiles` to the free tiles of the block that might, and returns how many there are.
size_t admission_shortlist(const Admission *admission, const TileTable *table, TileBlock block,
                           int32_t tiles[TILES_IN_REACH]);

#endif
