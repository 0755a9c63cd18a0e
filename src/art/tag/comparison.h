// Holds a tile against a set's model, to find its mask and whether it belongs.
#ifndef ART_TAG_COMPARISON_H
#define ART_TAG_COMPARISON_H

#include "art/tag/model.h"

// A tile's distance from each state of each part.
typedef struct {
    const Rim *rim;
    float costs[RIM_PARTS][PART_STATES];
} Comparison;

// Gives up, returning false, once no mask can come within `most`.
bool comparison_make(const SetModel *model, const Rim *rim, float most, Comparison *comparison);

// The same for a member, as if it had been left out.
void comparison_of_member(const SetModel *model, const Rim *rim, Mask mask, Comparison *comparison);

float comparison_misfit(const Comparison *comparison, Mask mask);

// The mask that fits best, with its misfit and margin.
SetMember comparison_best(const SetModel *model, const Comparison *comparison, int32_t tile);

// The misfit in units of what the set itself shows, state by state; a member's is about 1.
// `slack` is the share of the contrast that is forgiven besides.
float comparison_surprise(const SetModel *model, const Comparison *comparison, Mask mask,
                          float slack);

#endif
