#include "art/tag/model.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "core/number.h"

// A distance that no tile reaches.
#define FAR 1e9F

static const Mask blob_masks[BLOB_MASKS] = {
    255, 0,   1,   4,   5,   7,   16,  17,  20,  21,  23,  28,  29,  31,  64,  65,
    68,  69,  71,  80,  81,  84,  85,  87,  92,  93,  95,  112, 113, 116, 117, 119,
    124, 125, 127, 193, 197, 199, 209, 213, 215, 221, 223, 241, 245, 247, 253,
};

Mask model_straight_mask(int side)
{
    static const Mask masks[4] = {124, 241, 199, 31};
    return masks[side];
}

int part_state(Mask mask, int part)
{
    // By the bits before the part, of the part, and after it.
    static const uint8_t states[2][8] = {
        {SIDE_CLOSED, SIDE_CLOSED, SIDE_NARROW, SIDE_START, SIDE_CLOSED, SIDE_CLOSED, SIDE_END,
         SIDE_FULL},
        {CORNER_OUTER, CORNER_AFTER_CLOSED, CORNER_OUTER, CORNER_AFTER_CLOSED, CORNER_BEFORE_CLOSED,
         CORNER_INNER, CORNER_BEFORE_CLOSED, CORNER_FULL},
    };
    unsigned round = (unsigned)mask << 9 | (unsigned)mask << 1 | mask >> 7;
    return states[part & 1][round >> part & 7];
}

bool model_is_narrow(Mask mask)
{
    for (int part = 0; part < RIM_PARTS; part += 2)
        if (part_state(mask, part) == SIDE_NARROW)
            return true;
    return false;
}

static void find_means(SetModel *model, const TileTable *table, const Member *members, size_t count)
{
    for (int part = 0; part < RIM_PARTS; part++) {
        int32_t sums[PART_STATES][PATCH_VALUES] = {0};
        int *counts = memset(model->counts[part], 0, sizeof model->counts[part]);
        for (size_t i = 0; i < count; i++) {
            int state = part_state(members[i].mask, part);
            const Patch *patch = &table->rims[members[i].tile].parts[part];
            counts[state]++;
            for (int k = 0; k < PATCH_VALUES; k++)
                sums[state][k] += patch->values[k];
        }
        for (int state = 0; state < PART_STATES; state++) {
            float share = 1.0F / (float)max_int(counts[state], 1);
            for (int k = 0; k < PATCH_VALUES; k++)
                model->looks[part][state].values[k] = (int16_t)((float)sums[state][k] * share);
        }
    }
}

// A side's cells nearer its start come from `first`. So do a corner's cells nearer the side before
// it, as in a mitred frame.
static void join_halves(int part, const Patch *first, const Patch *second, Patch *joined)
{
    for (int cell = 0; cell < PATCH_CELLS; cell++) {
        int lean = part & 1 ? corner_cells[cell].before - corner_cells[cell].after
                            : 2 * (cell % SIDE_SPAN) - (SIDE_SPAN - 1);
        const Patch *a = lean > 0 ? second : first, *b = lean < 0 ? first : second;
        for (int k = cell * CHANNELS; k < (cell + 1) * CHANNELS; k++)
            joined->values[k] = (int16_t)((a->values[k] + b->values[k]) / 2);
    }
}

static void make_guesses(SetModel *model, int part)
{
    enum { NONE = -1 };
    // The states whose first and second halves make each state.
    static const int halves[2][PART_STATES][2] = {
        {[SIDE_CLOSED] = {NONE, NONE},
         [SIDE_NARROW] = {SIDE_END, SIDE_START},
         [SIDE_START] = {SIDE_FULL, SIDE_NARROW},
         [SIDE_END] = {SIDE_NARROW, SIDE_FULL},
         [SIDE_FULL] = {SIDE_START, SIDE_END}},
        {[CORNER_OUTER] = {CORNER_BEFORE_CLOSED, CORNER_AFTER_CLOSED},
         [CORNER_BEFORE_CLOSED] = {CORNER_OUTER, CORNER_INNER},
         [CORNER_AFTER_CLOSED] = {CORNER_INNER, CORNER_OUTER},
         [CORNER_INNER] = {CORNER_AFTER_CLOSED, CORNER_BEFORE_CLOSED},
         [CORNER_FULL] = {NONE, NONE}},
    };
    const int *counts = model->counts[part];
    Patch *looks = model->looks[part];
    for (int state = 0; state < PART_STATES; state++) {
        const int *from = halves[part & 1][state];
        bool can_guess = counts[state] < 2 && from[0] != NONE && counts[from[0]] && counts[from[1]];
        model->has_guess[part][state] = can_guess;
        if (!can_guess)
            continue;
        join_halves(part, &looks[from[0]], &looks[from[1]], &model->guesses[part][state]);
        if (counts[state] == 0)
            looks[state] = model->guesses[part][state];
    }
}

// How far a member's patch is from the others in its state; negative if there is no telling.
static float left_out_distance(const SetModel *model, const Patch *patch, int part, int state)
{
    int count = model->counts[part][state];
    if (count > 1) {
        float stretch = (float)count / (float)(count - 1);
        return patch_distance(patch, &model->looks[part][state]) * stretch * stretch;
    }
    return model->has_guess[part][state] ? patch_distance(patch, &model->guesses[part][state]) : -1;
}

static int compare_floats(const void *a, const void *b)
{
    float first = *(const float *)a, second = *(const float *)b;
    return (first > second) - (first < second);
}

static float median_misfit(const Member *members, size_t count)
{
    float misfits[BLOB_MASKS];
    size_t used = count < BLOB_MASKS ? count : BLOB_MASKS;
    for (size_t i = 0; i < used; i++)
        misfits[i] = members[i * count / used].misfit;
    qsort(misfits, used, sizeof *misfits, compare_floats);
    return used ? misfits[used / 2] : 0;
}

static void measure_scatter(SetModel *model, const TileTable *table, Member *members, size_t count)
{
    float sums[2][PART_STATES] = {0};
    int counts[2][PART_STATES] = {0};
    for (size_t i = 0; i < count; i++) {
        float sum = 0, tested = 0;
        for (int part = 0; part < RIM_PARTS; part++) {
            int state = part_state(members[i].mask, part);
            const Patch *patch = &table->rims[members[i].tile].parts[part];
            float distance = left_out_distance(model, patch, part, state);
            if (distance < 0)
                continue;
            // Artists round their corners, which no guess foresees.
            float weight = model->counts[part][state] > 1 ? 1 : 0.3F;
            sum += distance * weight;
            tested += weight;
            if (weight < 1)
                continue;
            sums[part & 1][state] += distance;
            counts[part & 1][state]++;
        }
        members[i].misfit = tested > 0 ? sum / tested : FAR;
    }
    model->noise = median_misfit(members, count);
    // A state that few members show is taken to scatter as the set does.
    for (int kind = 0; kind < 2; kind++)
        for (int state = 0; state < PART_STATES; state++)
            model->scatter[kind][state] =
                (sums[kind][state] + 2 * model->noise) / (float)(counts[kind][state] + 2);
}

Rim model_predict(const SetModel *model, Mask mask)
{
    Rim rim;
    for (int part = 0; part < RIM_PARTS; part++)
        rim.parts[part] = model->looks[part][part_state(mask, part)];
    return rim;
}

static void measure_contrast(SetModel *model)
{
    float product = 1;
    for (int side = 0; side < 4; side++) {
        float sum = 0;
        for (int part = 0; part < RIM_PARTS; part++) {
            int state = part_state(model_straight_mask(side), part),
                full = part_state(MASK_FULL, part);
            if (state != full && model_knows(model, part, state) && model_knows(model, part, full))
                sum += patch_distance(&model->looks[part][state], &model->looks[part][full]);
        }
        model->contrasts[side] = sum / RIM_PARTS;
        product *= model->contrasts[side] + ROUNDING;
    }
    model->contrast = sqrtf(sqrtf(product));
}

void model_fit(SetModel *model, const TileTable *table, Member *members, size_t count)
{
    find_means(model, table, members, count);
    for (int part = 0; part < RIM_PARTS; part++)
        make_guesses(model, part);
    measure_scatter(model, table, members, count);
    measure_contrast(model);
}

float model_seam_break(const SetModel *model)
{
    // A straight border must run on into itself, and a full tile must too.
    Rim full = model_predict(model, MASK_FULL);
    float sum = rim_seam_break(&full, 0, &full) + rim_seam_break(&full, 1, &full);
    for (int side = 0; side < 4; side++) {
        Rim straight = model_predict(model, model_straight_mask(side));
        sum += rim_seam_break(&straight, (side + 1) % 4, &straight);
    }
    return sum / 6;
}

bool model_compare(const SetModel *model, const Rim *rim, float most, Comparison *comparison)
{
    float least = 0;
    for (int part = 0; part < RIM_PARTS; part++) {
        float nearest = FAR;
        for (int state = 0; state < PART_STATES; state++) {
            float cost = model_knows(model, part, state)
                             ? patch_distance(&rim->parts[part], &model->looks[part][state])
                             : FAR;
            comparison->costs[part][state] = cost;
            nearest = cost < nearest ? cost : nearest;
        }
        least += nearest;
        if (least > most * RIM_PARTS)
            return false;
    }
    return true;
}

void model_compare_member(const SetModel *model, const Rim *rim, Mask mask, Comparison *comparison)
{
    model_compare(model, rim, FAR, comparison);
    for (int part = 0; part < RIM_PARTS; part++) {
        int state = part_state(mask, part);
        float distance = left_out_distance(model, &rim->parts[part], part, state);
        comparison->costs[part][state] = distance < 0 ? model->noise : distance;
    }
}

float comparison_misfit(const Comparison *comparison, Mask mask)
{
    float sum = 0;
#pragma GCC unroll 8
    for (int part = 0; part < RIM_PARTS; part++)
        sum += comparison->costs[part][part_state(mask, part)];
    return sum / RIM_PARTS;
}

Member comparison_best(const Comparison *comparison, int32_t tile)
{
    Member best = {.tile = tile, .misfit = INFINITY};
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
    best.margin = second - best.misfit;
    return best;
}

float model_surprise(const SetModel *model, const Comparison *comparison, Mask mask, float slack)
{
    float sum = 0;
    for (int part = 0; part < RIM_PARTS; part++) {
        int state = part_state(mask, part);
        // Solid ground is the same in every tile; a border is drawn afresh, and a guess is rough.
        float roughness = state == SIDE_FULL ? 0.25F : 1;
        if (model->counts[part][state] == 0)
            roughness = 4.0F;
        float expected = model->scatter[part & 1][state] + slack * roughness * model->contrast;
        sum += comparison->costs[part][state] / (expected + ROUNDING);
    }
    return sum / RIM_PARTS;
}

float model_confidence(const SetModel *model, const Member *member)
{
    float belongs = model->contrast / (model->contrast + member->misfit / 2);
    // Noise moves the margin much less than the misfit, since it hurts both masks alike.
    float blur = member->misfit / 30 + ROUNDING / 10;
    float distinct = member->margin / (member->margin + blur);
    return belongs * (member->is_placed ? (2 + distinct) / 3 : distinct);
}
