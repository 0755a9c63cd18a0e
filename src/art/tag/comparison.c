#include "art/tag/comparison.h"

#include <math.h>

#include "core/number.h"

// What an open side's own word counts for, against its corners'.
#define SIDE_TRUST 0.1F

static const Mask blob_masks[BLOB_MASKS] = {
    255, 0,   1,   4,   5,   7,   16,  17,  20,  21,  23,  28,  29,  31,  64,  65,
    68,  69,  71,  80,  81,  84,  85,  87,  92,  93,  95,  112, 113, 116, 117, 119,
    124, 125, 127, 193, 197, 199, 209, 213, 215, 221, 223, 241, 245, 247, 253,
};

// A narrow side has the terrain in its middle. Without this rule, the tiles of another set on the
// same ground would pass for the narrow tiles that a corner set lacks.
static void require_terrain(const SetModel *model, float costs[PART_STATES])
{
    float open = min_float(costs[SIDE_FULL], min_float(costs[SIDE_START], costs[SIDE_END]));
    if (!model->has_narrows)
        costs[SIDE_NARROW] = FAR;
    else if (costs[SIDE_CLOSED] < open)
        costs[SIDE_NARROW] = max_float(costs[SIDE_NARROW], open);
}

// An inner corner may be drawn much smaller or larger than the guess at it, so until one has been
// seen, a corner is inner if it is plainly not full and its tip is taken. Where the guess is no
// different from a full corner, as at a crossing of roads, there are no inner corners.
static void judge_notch(const SetModel *model, const Rim *rim, int part, float costs[PART_STATES])
{
    const RimPatch *full = &model->looks[part][CORNER_FULL];
    const RimPatch *guess = &model->looks[part][CORNER_INNER];
    float scatter = model->scatter[1][CORNER_FULL];
    float least_notch =
        patch_notch_distance(guess, full) / 10 + 6 * scatter + model->contrast * 0.2F;
    float least_change = 3 * scatter + model->contrast * 0.04F;
    if (costs[CORNER_FULL] > 6 * scatter)
        costs[CORNER_INNER] = model_unseen_notch_distance(model, &rim->parts[part], part);
    if (patch_notch_distance(&rim->parts[part], full) > least_notch + 10 * ROUNDING)
        costs[CORNER_INNER] = min_float(costs[CORNER_INNER], costs[CORNER_FULL] * NOTCH_SHARE);
    else if (costs[CORNER_FULL] < least_change || patch_distance(guess, full) < least_change)
        costs[CORNER_INNER] = max_float(costs[CORNER_INNER], costs[CORNER_FULL] + ROUNDING);
}

void comparison_finish(const SetModel *model, Comparison *comparison)
{
    for (int part = 0; part < RIM_PARTS; part++)
        if (part % 2 == 0)
            require_terrain(model, comparison->costs[part]);
        else if (model_guesses_notch(model, part))
            judge_notch(model, comparison->rim, part, comparison->costs[part]);
}

void comparison_of_member(const SetModel *model, const Rim *rim, Mask mask, Comparison *comparison)
{
    comparison->rim = rim;
    for (int part = 0; part < RIM_PARTS; part++) {
        comparison_measure(model, part, comparison);
        int state = states_of_part(mask, part);
        float distance = model_left_out_distance(model, &rim->parts[part], part, state);
        comparison->costs[part][state] = distance < 0 ? model->noise : distance;
    }
    comparison_finish(model, comparison);
}

float comparison_misfit(const Comparison *comparison, Mask mask)
{
    float sum = 0;
#pragma GCC unroll 8
    for (int part = 0; part < RIM_PARTS; part++)
        sum += comparison->costs[part][states_of_part(mask, part)];
    return sum / RIM_PARTS;
}

// The corners say which of its open states a side is in. The side itself adds little but noise.
static void trust_corners(float costs[PART_STATES])
{
    float open = FAR;
    for (int state = SIDE_NARROW; state <= SIDE_FULL; state++)
        open = min_float(open, costs[state]);
    for (int state = SIDE_NARROW; state <= SIDE_FULL; state++)
        costs[state] = open + (costs[state] - open) * SIDE_TRUST;
}

SetMember comparison_best(const SetModel *model, const Comparison *comparison, int32_t tile)
{
    Comparison trusting = *comparison;
    for (int part = 0; part < RIM_PARTS; part += 2)
        trust_corners(trusting.costs[part]);
    SetMember best = {.tile = tile};
    float least = INFINITY, second = INFINITY;
#pragma GCC unroll 47
    for (int i = 0; i < BLOB_MASKS; i++) {
        float misfit = comparison_misfit(&trusting, blob_masks[i]);
        second = min_float(second, max_float(least, misfit));
        best.mask = misfit < least ? blob_masks[i] : best.mask;
        least = min_float(least, misfit);
    }
    best.stain = model_stain(model, comparison->rim, best.mask);
    best.margin = second - least;
    best.misfit = comparison_misfit(comparison, best.mask);
    return best;
}
