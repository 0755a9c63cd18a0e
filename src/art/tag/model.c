#include "art/tag/model.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "core/number.h"

const SetMember *members_find(const SetMember *members, size_t count, int32_t tile)
{
    for (size_t i = 0; i < count; i++)
        if (members[i].tile == tile)
            return &members[i];
    return NULL;
}

static void find_means(SetModel *model, const TileTable *table, const SetMember *members,
                       size_t count)
{
    for (int part = 0; part < RIM_PARTS; part++) {
        int32_t sums[PART_STATES][PATCH_VALUES] = {0};
        int *counts = memset(model->counts[part], 0, sizeof model->counts[part]);
        for (size_t i = 0; i < count; i++) {
            int state = states_of_part(members[i].mask, part);
            const RimPatch *patch = &table->rims[members[i].tile].parts[part];
            counts[state]++;
            for (int k = 0; k < PATCH_VALUES; k++)
                sums[state][k] += patch->values[k];
        }
        for (int state = 0; state < PART_STATES; state++) {
            float share = 1.0F / (float)max_int(counts[state], 1);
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
    for (int cell = 0; cell < PATCH_CELLS; cell++) {
        int lean = part & 1 ? corner_cells[cell].before - corner_cells[cell].after
                            : 2 * (cell % SIDE_SPAN) - (SIDE_SPAN - 1);
        const RimPatch *a = lean > 0 ? second : first, *b = lean < 0 ? first : second;
        for (int k = cell * CHANNELS; k < (cell + 1) * CHANNELS; k++)
            joined->values[k] = (int16_t)((a->values[k] + b->values[k]) / 2);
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

// Where borders run through the middle of the tile, two of them leave no terrain between.
static bool has_room_for_narrows(const SetModel *model, const SetMember *members, size_t count)
{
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

float model_left_out_distance(const SetModel *model, const RimPatch *patch, int part, int state)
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

static float median_misfit(const SetMember *members, size_t count)
{
    float misfits[BLOB_MASKS];
    size_t used = count < BLOB_MASKS ? count : BLOB_MASKS;
    for (size_t i = 0; i < used; i++)
        misfits[i] = members[i * count / used].misfit;
    qsort(misfits, used, sizeof *misfits, compare_floats);
    return used ? misfits[used / 2] : 0;
}

static void measure_scatter(SetModel *model, const TileTable *table, SetMember *members,
                            size_t count)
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
            sum += distance * weight;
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
    model->has_narrows = has_room_for_narrows(model, members, count);
    measure_scatter(model, table, members, count);
    measure_contrast(model);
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

Mask model_swapped_corners(const SetModel *model)
{
    Mask swapped = 0;
    for (int part = 1; part < RIM_PARTS; part += 2) {
        if (model->counts[part][CORNER_INNER] == 0 || model->counts[part][CORNER_FULL] == 0)
            continue;
        float inner = tip_from_ground(model, part, CORNER_INNER) + model->scatter[1][CORNER_FULL];
        if (tip_from_ground(model, part, CORNER_FULL) > 4 * inner + ROUNDING)
            swapped |= (Mask)(1 << part);
    }
    return swapped;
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
