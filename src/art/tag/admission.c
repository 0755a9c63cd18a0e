#include "art/tag/admission.h"

#include "core/number.h"

// A tint so far from any that a state which has it is never the nearest.
#define NO_TINT 1e4F

static float weight_of(const SetModel *model, int part, int state, float slack)
{
    // Solid ground is the same in every tile; a border is drawn afresh, and a guess is rough.
    float roughness = state == SIDE_FULL ? 0.25F : 1;
    if (model->counts[part][state] == 0)
        roughness = 4;
    float expected = model->scatter[part & 1][state] + slack * roughness * model->contrast;
    return 1 / ((expected + ROUNDING) * RIM_PARTS);
}

// Comparison may yet lower the cost of a corner that has no look as an inner one.
static void allow_for_notch(Admission *admission, int part)
{
    admission->notch_costs[part] = admission->notch_surprises[part] = FAR;
    if (!model_guesses_notch(admission->model, part))
        return;
    float weight = admission->weights[CORNER_INNER][part];
    admission->notch_costs[part] = admission->model->contrast * LEAST_NOTCH_COST;
    admission->notch_surprises[part] = admission->notch_costs[part] * weight;
    admission->least_weights[CORNER_FULL][part] =
        min_float(admission->weights[CORNER_FULL][part], weight * NOTCH_SHARE);
}

Admission admission_new(const SetModel *model, Terms terms, float most_misfit)
{
    Admission admission = {.model = model, .terms = terms, .most_misfit = most_misfit};
    for (int part = 0; part < RIM_PARTS; part++) {
        for (int state = 0; state < PART_STATES; state++) {
            admission.weights[state][part] = weight_of(model, part, state, terms.slack);
            admission.least_weights[state][part] = admission.weights[state][part];
            const float *tint = model->looks[part][state].tint;
            for (int channel = 0; channel < CHANNELS; channel++)
                admission.tints[state].levels[channel][part] =
                    model_knows(model, part, state) ? tint[channel] : NO_TINT;
        }
        allow_for_notch(&admission, part);
    }
    return admission;
}

// Patches are at least as far apart as their tints.
VECTOR_PART bool could_fit(const Admission *admission, const RimTints *tints)
{
    float misfits[RIM_PARTS], surprises[RIM_PARTS];
    for (int part = 0; part < RIM_PARTS; part++) {
        float misfit = admission->notch_costs[part] * CHANNELS;
        float surprise = admission->notch_surprises[part] * CHANNELS;
#pragma GCC unroll 5
        for (int state = 0; state < PART_STATES; state++) {
            float cost = 0;
#pragma GCC unroll 4
            for (int channel = 0; channel < CHANNELS; channel++) {
                float step =
                    tints->levels[channel][part] - admission->tints[state].levels[channel][part];
                cost += step * step;
            }
            misfit = min_float(misfit, cost);
            surprise = min_float(surprise, cost * admission->least_weights[state][part]);
        }
        misfits[part] = misfit;
        surprises[part] = surprise;
    }
    float misfit = 0, surprise = 0;
#pragma GCC unroll 8
    for (int part = 0; part < RIM_PARTS; part++) {
        misfit += misfits[part];
        surprise += surprises[part];
    }
    return misfit <= admission->most_misfit * RIM_PARTS * CHANNELS &&
           surprise <= admission->terms.surprise * CHANNELS;
}

VECTOR_CLONES static size_t shortlist(const Admission *admission, const TileTable *table,
                                      TileBlock block, int32_t *tiles)
{
    size_t count = 0;
    for (int32_t row = block.top; row < block.bottom; row++)
        for (int32_t column = block.left; column < block.right; column++) {
            int32_t tile = row * table->columns + column;
            if (tile_table_is_free(table, tile) && could_fit(admission, &table->tints[tile]))
                tiles[count++] = tile;
        }
    return count;
}

size_t admission_shortlist(const Admission *admission, const TileTable *table, TileBlock block,
                           int32_t tiles[TILES_IN_REACH])
{
    return shortlist(admission, table, block, tiles);
}

// Gives up once no mask can meet the terms.
VECTOR_CLONES static bool measure(const Admission *admission, Comparison *comparison)
{
    float misfit = 0, surprise = 0;
    for (int part = 0; part < RIM_PARTS; part++) {
        comparison_measure(admission->model, part, comparison);
        const float *costs = comparison->costs[part];
        float nearest = admission->notch_costs[part], likeliest = admission->notch_surprises[part];
        if (nearest < FAR)
            nearest = min_float(nearest, costs[CORNER_FULL] * NOTCH_SHARE);
        for (int state = 0; state < PART_STATES; state++) {
            nearest = min_float(nearest, costs[state]);
            likeliest = min_float(likeliest, costs[state] * admission->least_weights[state][part]);
        }
        misfit += nearest / RIM_PARTS;
        surprise += likeliest;
        if (misfit > admission->most_misfit || surprise > admission->terms.surprise)
            return false;
    }
    return true;
}

bool admission_test(const Admission *admission, const TileTable *table, int32_t tile,
                    SetMember *member)
{
    const SetModel *model = admission->model;
    Comparison comparison;
    comparison.rim = &table->rims[tile];
    if (!measure(admission, &comparison))
        return false;
    comparison_finish(model, &comparison);
    *member = comparison_best(model, &comparison, tile);
    float surprise = 0;
    for (int part = 0; part < RIM_PARTS; part++) {
        int state = states_of_part(member->mask, part);
        surprise += comparison.costs[part][state] * admission->weights[state][part];
    }
    float usual_stain = 2 * model->stain + 100 * admission->terms.slack + ROUNDING;
    return member->misfit <= admission->most_misfit &&
           max_float(surprise, member->stain / usual_stain) <= admission->terms.surprise;
}
