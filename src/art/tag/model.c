#include "art/tag/model.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "core/number.h"
#include "core/vector.h"

#define LEAST_NOTCH_LIKENESS 0.3F

// A border is drawn afresh in each tile, so its misfit counts for less than that of solid ground.
#define BORDER_SHARE 0.8F

const SetMember *members_find(const SetMember *members, size_t count, int32_t tile)
{
    for (size_t i = 0; i < count; i++)
        if (members[i].tile == tile)
            return &members[i];
    return NULL;
}

VECTOR_CLONES static void find_means(SetModel *model, const TileTable *table,
                                     const SetMember *members, size_t count)
{
    for (int part = 0; part < RIM_PARTS; part++) {
        int32_t sums[PART_STATES][PATCH_VALUES] = {0};
        int *counts = memset(model->counts[part], 0, sizeof model->counts[part]);
        for (size_t i = 0; i < count; i++) {
            int state = states_of_part(members[i].mask, part);
            const RimPatch *patch = &table->rims[members[i].tile].parts[part];
            counts[state]++;
#pragma GCC unroll 3
            for (int k = 0; k < PATCH_VALUES; k++)
                sums[state][k] += patch->values[k];
        }
        for (int state = 0; state < PART_STATES; state++) {
            float share = 1.0F / (float)max_int(counts[state], 1);
#pragma GCC unroll 3
            for (int k = 0; k < PATCH_VALUES; k++)
                model->looks[part][state].values[k] = (int16_t)((float)sums[state][k] * share);
            patch_find_tint(&model->looks[part][state]);
        }
    }
}

// A side's cells nearer its start come from `first`. So do a corner's cells nearer the side before
// it, as in a mitred frame.
static void join_halves(int part, const RimPatch *first, const RimPatch *second, RimPatch *joined)
{
    // How many halves of each cell are the second's.
    static const uint8_t seconds[2][PATCH_CELLS] = {
        {0, 0, 2, 2, 0, 0, 2, 2, 0, 0, 2, 2},
        {1, 0, 0, 2, 1, 0, 2, 2, 1, 1, 0, 2},
    };
    for (int cell = 0; cell < PATCH_CELLS; cell++) {
        int share = seconds[part & 1][cell];
        PatchCell a = patch_cell(share == 2 ? second : first, cell);
        PatchCell b = patch_cell(share == 0 ? first : second, cell);
        PatchCell mean = (a + b) >> 1;
        memcpy(joined->values + cell * CHANNELS, &mean, sizeof mean);
    }
    patch_find_tint(joined);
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
    RimPatch *looks = model->looks[part];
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

RimPatch model_meeting_borders(const SetModel *model, int part)
{
    const RimPatch *looks = model->looks[part];
    RimPatch notch;
    join_halves(part, &looks[CORNER_AFTER_CLOSED], &looks[CORNER_BEFORE_CLOSED], &notch);
    return notch;
}

static void find_axis(SetModel *model)
{
    float length = 0;
    for (int channel = 0; channel < CHANNELS; channel++) {
        float sum = 0;
        for (int part = 0; part < RIM_PARTS; part += 2)
            sum += model->looks[part][SIDE_FULL].tint[channel] -
                   model->looks[part][SIDE_CLOSED].tint[channel];
        model->axis[channel] = sum;
        length += sum * sum;
    }
    for (int channel = 0; channel < CHANNELS; channel++)
        model->axis[channel] /= sqrtf(length) + ROUNDING;
}

// Texture evens out over a tile, and a wandering border only trades one ground for the other. A
// change of tint that is neither is a stain: the mark of another material.
static float stain_of(const SetModel *model, const Rim *rim, const RimPatch *const looks[RIM_PARTS])
{
    float shift[CHANNELS] = {0}, square = 0, along = 0;
    for (int part = 0; part < RIM_PARTS; part++)
        for (int channel = 0; channel < CHANNELS; channel++)
            shift[channel] += rim->parts[part].tint[channel] - looks[part]->tint[channel];
    for (int channel = 0; channel < CHANNELS; channel++) {
        square += shift[channel] * shift[channel];
        along += shift[channel] * model->axis[channel];
    }
    return (square - along * along) / (CHANNELS * RIM_PARTS * RIM_PARTS);
}

float model_stain(const SetModel *model, const Rim *rim, Mask mask)
{
    const RimPatch *looks[RIM_PARTS];
    for (int part = 0; part < RIM_PARTS; part++)
        looks[part] = &model->looks[part][states_of_part(mask, part)];
    return stain_of(model, rim, looks);
}

float model_stain_between(const SetModel *model, const Rim *a, const Rim *b)
{
    const RimPatch *looks[RIM_PARTS];
    for (int part = 0; part < RIM_PARTS; part++)
        looks[part] = &b->parts[part];
    return stain_of(model, a, looks);
}

static bool lies_on_ground(const SetModel *model)
{
    float apart = 0, banding = 0, lopsided = 0;
    for (int part = 0; part < RIM_PARTS; part += 2) {
        const RimPatch *closed = &model->looks[part][SIDE_CLOSED];
        apart += patch_tint_distance(closed, &model->looks[part][SIDE_FULL]);
        banding += patch_banding(closed);
        lopsided += patch_tint_distance(closed, &model->looks[(part + 2) % RIM_PARTS][SIDE_CLOSED]);
    }
    return banding * 5 + lopsided * 20 < apart + 40 * ROUNDING;
}

// Whether its narrow sides have any terrain in them, and are not just another ground.
static bool narrows_have_terrain(const SetModel *model)
{
    float lean = 0;
    for (int part = 0; part < RIM_PARTS; part += 2) {
        const RimPatch *looks = model->looks[part], *narrow = &looks[SIDE_NARROW];
        if (model->counts[part][SIDE_NARROW] > 0)
            lean += 2 * patch_distance(narrow, &looks[SIDE_CLOSED]) -
                    patch_distance(narrow, &looks[SIDE_FULL]);
    }
    return lean >= 0;
}

// Where borders run through the middle of the tile, two of them leave no terrain between.
static bool has_room_for_narrows(const SetModel *model, const SetMember *members, size_t count)
{
    if (!narrows_have_terrain(model))
        return false;
    for (size_t i = 0; i < count; i++)
        if (members[i].is_placed && states_is_narrow(members[i].mask))
            return true;
    float room = 0;
    for (int part = 0; part < RIM_PARTS; part += 2) {
        const RimPatch *looks = model->looks[part];
        RimPatch narrow;
        join_halves(part, &looks[SIDE_END], &looks[SIDE_START], &narrow);
        room += patch_distance(&narrow, &looks[SIDE_CLOSED]) -
                patch_distance(&narrow, &looks[SIDE_FULL]);
    }
    return room > 0;
}

float model_notch_likeness(const SetModel *model, const RimPatch *patch, int part)
{
    const RimPatch *guess = &model->guesses[part][CORNER_INNER];
    const RimPatch *full = &model->looks[part][CORNER_FULL];
    float notch = patch_distance(patch, full), guessed = patch_distance(guess, full);
    float between = patch_distance(patch, guess);
    return (notch + guessed - between) / (2 * sqrtf(notch * guessed) + ROUNDING);
}

// Artists draw a notch in ways of their own, so one that is plain, and at all like the guess, costs
// less than a border does.
float model_unseen_notch_distance(const SetModel *model, const RimPatch *patch, int part)
{
    const RimPatch *guess = &model->guesses[part][CORNER_INNER];
    const RimPatch *full = &model->looks[part][CORNER_FULL];
    float distance = patch_distance(patch, guess);
    float least_notch = max_float(patch_distance(guess, full) / 4, model->contrast * 0.3F);
    if (model->counts[part][CORNER_FULL] == 0 || patch_distance(patch, full) < least_notch)
        return distance;
    float likeness = model_notch_likeness(model, patch, part);
    if (likeness < LEAST_NOTCH_LIKENESS)
        return distance;
    return min_float(distance, model->contrast * (LEAST_NOTCH_COST + 1 - likeness));
}

float model_left_out_distance(const SetModel *model, const RimPatch *patch, int part, int state)
{
    int count = model->counts[part][state];
    if (count > 1) {
        float stretch = (float)count / (float)(count - 1);
        return patch_distance(patch, &model->looks[part][state]) * stretch * stretch;
    }
    if (!model->has_guess[part][state])
        return -1;
    if (part % 2 && state == CORNER_INNER)
        return model_unseen_notch_distance(model, patch, part);
    return patch_distance(patch, &model->guesses[part][state]);
}

static int compare_floats(const void *a, const void *b)
{
    float first = *(const float *)a, second = *(const float *)b;
    return (first > second) - (first < second);
}

static float median_misfit(const SetMember *members, size_t count)
{
    float misfits[BLOB_MASKS];
    for (size_t i = 0; i < count; i++)
        misfits[i] = members[i].misfit;
    qsort(misfits, count, sizeof *misfits, compare_floats);
    return count ? misfits[count / 2] : 0;
}

VECTOR_CLONES static void measure_scatter(SetModel *model, const TileTable *table,
                                          SetMember *members, size_t count)
{
    float sums[2][PART_STATES] = {0};
    int counts[2][PART_STATES] = {0};
    float stains = 0;
    for (size_t i = 0; i < count; i++) {
        float sum = 0, tested = 0;
        for (int part = 0; part < RIM_PARTS; part++) {
            int state = states_of_part(members[i].mask, part);
            const RimPatch *patch = &table->rims[members[i].tile].parts[part];
            float distance = model_left_out_distance(model, patch, part, state);
            if (distance < 0)
                continue;
            // Artists round their corners, which no guess foresees.
            float weight = model->counts[part][state] > 1 ? 1 : 0.3F;
            sum += distance * weight * (state == SIDE_FULL ? 1 : BORDER_SHARE);
            tested += weight;
            if (weight < 1)
                continue;
            sums[part & 1][state] += distance;
            counts[part & 1][state]++;
        }
        members[i].misfit = tested > 0 ? sum / tested : FAR;
        members[i].stain = model_stain(model, &table->rims[members[i].tile], members[i].mask);
        stains += members[i].stain;
    }
    model->stain = stains / (float)max_int((int)count, 1);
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
        rim.parts[part] = model->looks[part][states_of_part(mask, part)];
    return rim;
}

static void measure_contrast(SetModel *model)
{
    float sides[4] = {0};
    for (int side = 0; side < 4; side++)
        for (int part = 0; part < RIM_PARTS; part++) {
            int state = states_of_part(states_straight_mask(side), part);
            int full = states_of_part(MASK_FULL, part);
            if (state != full && model_knows(model, part, state) && model_knows(model, part, full))
                sides[side] +=
                    patch_distance(&model->looks[part][state], &model->looks[part][full]);
        }
    qsort(sides, 4, sizeof *sides, compare_floats);
    // Ground seen from the side may have no underside, so the faintest side counts for little.
    float faintest = max_float(sides[0], sides[1] / 4);
    model->least_contrast = sides[1] / RIM_PARTS;
    model->contrast =
        sqrtf(sqrtf(faintest * sides[1]) * sqrtf(sides[2] * sides[3])) / RIM_PARTS + ROUNDING;
}

void model_fit(SetModel *model, const TileTable *table, SetMember *members, size_t count)
{
    find_means(model, table, members, count);
    for (int part = 0; part < RIM_PARTS; part++)
        make_guesses(model, part);
    find_axis(model);
    model->lies_on_ground = lies_on_ground(model);
    model->has_narrows = !model->lies_on_ground || has_room_for_narrows(model, members, count);
    measure_contrast(model);
    measure_scatter(model, table, members, count);
}

// How far a corner's tip is from the middles of the full sides next to it.
static float tip_from_ground(const SetModel *model, int part, int state)
{
    const RimPatch *corner = &model->looks[part][state];
    return patch_tip_distance(corner, &model->looks[part - 1][SIDE_FULL]) +
           patch_tip_distance(corner, &model->looks[(part + 1) % RIM_PARTS][SIDE_FULL]);
}

bool model_is_path(const SetModel *model)
{
    float lean = 0;
    for (int part = 1; part < RIM_PARTS; part += 2) {
        const RimPatch *looks = model->looks[part];
        lean += tip_from_ground(model, part, CORNER_FULL) / 2 -
                patch_tip_distance(&looks[CORNER_FULL], &looks[CORNER_OUTER]);
    }
    return lean > 0;
}

float model_seam_break(const SetModel *model)
{
    // A straight border must run on into itself, and a full tile must too.
    Rim full = model_predict(model, MASK_FULL);
    float texture = rim_texture(&full);
    float sum = rim_seam_break(&full, 0, texture) + rim_seam_break(&full, 1, texture);
    for (int side = 0; side < 4; side++) {
        Rim straight = model_predict(model, states_straight_mask(side));
        sum += rim_seam_break(&straight, (side + 1) % 4, texture);
    }
    return sum / 6;
}

float model_confidence(const SetModel *model, const SetMember *member)
{
    float belongs = model->contrast / (model->contrast + member->misfit / 2);
    // Noise moves the margin much less than the misfit, since it hurts both masks alike.
    float blur = member->misfit / 30 + ROUNDING / 10;
    float distinct = member->margin / (member->margin + blur);
    return belongs * (member->is_placed ? (2 + distinct) / 3 : distinct);
}
