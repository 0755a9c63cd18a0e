#include "art/tag/props.h"

#include <stdlib.h>

#include "art/tag/reading.h"

// In nats a tile: what fits this well is a set, whatever else is said against it.
#define PLAIN_WORTH 7.0F

// The most that sets show of either, as shares of their contrast. No set has much of both.
#define MOST_STAIN 0.009F
#define MOST_INNER_SCATTER 0.28F

enum { OUTER_MASK = 28 };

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
    return model.stain / MOST_STAIN + model.scatter[0][SIDE_FULL] / MOST_INNER_SCATTER >
           model.contrast;
}

// No map can be drawn with corner tiles that bend only one way.
static bool is_round(const FoundSet *set)
{
    int inner = 0, outer = 0;
    for (int part = 1; part < RIM_PARTS; part += 2) {
        inner += set->model.counts[part][CORNER_INNER] > 0;
        outer += candidate_has_mask(&set->core, mask_rotate(SHAPE_SQUARE, OUTER_MASK, part / 2));
    }
    return !is_plain_set(&set->core) && reading_of(set).scheme == SCHEME_CORNER &&
           (inner < 2 || outer < 2);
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
