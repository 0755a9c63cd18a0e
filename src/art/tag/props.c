#include "art/tag/props.h"

#include <stdlib.h>

#include "art/tag/reading.h"
#include "core/number.h"

// In nats a tile, and as a share of the contrast: what fits this well is a set, whatever else is
// said against it.
#define PLAIN_WORTH 9.0F
#define PLAIN_NOISE 0.07F

// The most that sets show of either, as shares of their contrast. No set has much of both.
#define MOST_STAIN 0.009F
#define MOST_INNER_SCATTER 0.28F

static bool is_plain_set(const Candidate *candidate)
{
    return candidate->score >= PLAIN_WORTH * (float)candidate->count;
}

bool props_are_mixed(const Candidate *candidate, const TileTable *table)
{
    if (is_plain_set(candidate))
        return false;
    Candidate copy = *candidate;
    SetModel model;
    candidate_judge(&copy, table, &model);
    if (model.noise < model.contrast * PLAIN_NOISE)
        return false;
    return model.stain / MOST_STAIN + model.scatter[0][SIDE_FULL] / MOST_INNER_SCATTER >
           model.contrast;
}

// It stands on transparency, and bends only one way, so no map could be drawn with it.
static bool is_round(const FoundSet *set)
{
    Rim full = model_predict(&set->model, MASK_FULL), lone = model_predict(&set->model, 0);
    if (is_plain_set(&set->core) || !reading_of(set).has_deep_border ||
        min_int(rim_outer_colour(&full).a, rim_outer_colour(&lone).a) >= 2 * CLEAR_ALPHA)
        return false;
    int inner = 0, outer = 0;
    for (int turns = 0; turns < 4; turns++) {
        inner += candidate_has_mask(&set->core, mask_rotate(SHAPE_SQUARE, MASK_INNER, turns));
        outer += candidate_has_mask(&set->core, mask_rotate(SHAPE_SQUARE, MASK_OUTER, turns));
    }
    return inner < 2 || outer < 2;
}

void props_drop_round(FoundSets *found)
{
    size_t kept = 0;
    for (size_t i = 0; i < found->count; i++)
        if (is_round(&found->sets[i]))
            free(found->sets[i].variants);
        else
            found->sets[kept++] = found->sets[i];
    found->count = kept;
}
