#include "art/tag/comparison.h"

#include <math.h>

#include "core/number.h"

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
    float least_notch = patch_notch_distance(guess, full) / 10 + 6 * scatter + model->contrast / 2;
    float least_change = 3 * scatter + model->contrast / 12;
    if (patch_notch_distance(&rim->parts[part], full) > least_notch + 10 * ROUNDING)
        costs[CORNER_INNER] = min_float(costs[CORNER_INNER], costs[CORNER_FULL] / 6);
    else if (costs[CORNER_FULL] < least_change || patch_distance(guess, full) < least_change)
        costs[CORNER_INNER] = max_float(costs[CORNER_INNER], costs[CORNER_FULL] + ROUNDING);
}

// Patches are at least as far apart as their tints, which are far quicker to compare.
static bool could_fit(const SetModel *model, const Rim *rim, float most)
{
    float least = 0;
    for (int part = 0; part < RIM_PARTS && least <= most * RIM_PARTS; part++) {
        float nearest = FAR;
        for (int state = 0; state < PART_STATES; state++)
            nearest = min_float(nearest,
                                patch_tint_distance(&rim->parts[part], &model->looks[part][state]));
        least += nearest;
    }
    return least <= most * RIM_PARTS;
}

bool comparison_make(const SetModel *model, const Rim *rim, float most, Comparison *comparison)
{
    if (!could_fit(model, rim, most))
        return false;
    float least = 0;
    comparison->rim = rim;
    for (int part = 0; part < RIM_PARTS; part++) {
        float *costs = comparison->costs[part], nearest = FAR;
        for (int state = 0; state < PART_STATES; state++) {
            costs[state] = FAR;
            if (model_knows(model, part, state))
                costs[state] = patch_distance(&rim->parts[part], &model->looks[part][state]);
            nearest = min_float(nearest, costs[state]);
        }
        if (part % 2 == 0)
            require_terrain(model, costs);
        else if (model->counts[part][CORNER_INNER] == 0 && model->has_guess[part][CORNER_INNER])
            judge_notch(model, rim, part, costs);
        least += part % 2 ? min_float(nearest, costs[CORNER_INNER]) : nearest;
        if (least > most * RIM_PARTS)
            return false;
    }
    return true;
}

void comparison_of_member(const SetModel *model, const Rim *rim, Mask mask, Comparison *comparison)
{
    comparison_make(model, rim, FAR, comparison);
    for (int part = 0; part < RIM_PARTS; part++) {
        int state = states_of_part(mask, part);
        float distance = model_left_out_distance(model, &rim->parts[part], part, state);
        comparison->costs[part][state] = distance < 0 ? model->noise : distance;
        if (part % 2 == 0)
            require_terrain(model, comparison->costs[part]);
    }
}

float comparison_misfit(const Comparison *comparison, Mask mask)
{
    float sum = 0;
#pragma GCC unroll 8
    for (int part = 0; part < RIM_PARTS; part++)
        sum += comparison->costs[part][states_of_part(mask, part)];
    return sum / RIM_PARTS;
}

SetMember comparison_best(const SetModel *model, const Comparison *comparison, int32_t tile)
{
    SetMember best = {.tile = tile, .misfit = INFINITY};
    float second = INFINITY;
#pragma GCC unroll 47
    for (int i = 0; i < BLOB_MASKS; i++) {
        float misfit = comparison_misfit(comparison, blob_masks[i]);
        if (misfit < best.misfit) {
            second = best.misfit;
            best.misfit = misfit;
            best.mask = blob_masks[i];
        } else if (misfit < second) {
            second = misfit;
        }
    }
    best.stain = model_stain(model, comparison->rim, best.mask);
    best.margin = second - best.misfit;
    return best;
}

float comparison_surprise(const SetModel *model, const Comparison *comparison, Mask mask,
                          float slack)
{
    float sum = 0;
    for (int part = 0; part < RIM_PARTS; part++) {
        int state = states_of_part(mask, part);
        // Solid ground is the same in every tile; a border is drawn afresh, and a guess is rough.
        float roughness = state == SIDE_FULL ? 0.25F : 1;
        if (model->counts[part][state] == 0)
            roughness = 4;
        float expected = model->scatter[part & 1][state] + slack * roughness * model->contrast;
        sum += comparison->costs[part][state] / (expected + ROUNDING);
    }
    float usual_stain = 2 * model->stain + 100 * slack + ROUNDING;
    return max_float(sum / RIM_PARTS, model_stain(model, comparison->rim, mask) / usual_stain);
}
