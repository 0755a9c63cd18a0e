// Holds a tile against a set's model, to find its mask and whether it belongs.
#ifndef ART_TAG_COMPARISON_H
#define ART_TAG_COMPARISON_H

#include "art/tag/model.h"
#include "core/vector.h"

// A tile's distance from each state of each part.
typedef struct {
    const Rim *rim;
    float costs[RIM_PARTS][PART_STATES];
} Comparison;

// Where no inner corner has been seen, a plain notch costs as an inner corner this share of what it
// costs as a full one.
#define NOTCH_SHARE (1.0F / 6)

// The distances alone, with FAR for a state that the model does not know.
VECTOR_PART void comparison_measure(const SetModel *model, int part, Comparison *comparison)
{
    const RimPatch *patch = &comparison->rim->parts[part];
    for (int state = 0; state < PART_STATES; state++)
        comparison->costs[part][state] = model_knows(model, part, state)
                                             ? patch_distance(patch, &model->looks[part][state])
                                             : FAR;
}

// Once every part is measured, corrects the costs of the states that the model only guesses at.
void comparison_finish(const SetModel *model, Comparison *comparison);

// All of that for a member, as if it had been left out.
void comparison_of_member(const SetModel *model, const Rim *rim, Mask mask, Comparison *comparison);

float comparison_misfit(const Comparison *comparison, Mask mask);

// The mask that fits best, with its misfit and margin.
SetMember comparison_best(const SetModel *model, const Comparison *comparison, int32_t tile);

#endif
