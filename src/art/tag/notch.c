#include "art/tag/notch.h"

#include <math.h>
#include <string.h>

#include "core/number.h"

enum { CORNERS = NOTCH_CORNERS, BLOCK_REACH = 6 };

// What a plain notch counts for, against two neighbours on the sheet that agree about a corner.
#define LEAN_WEIGHT 1.5F

// The two looks that a corner with both sides open lies between.
typedef struct {
    RimPatch inner, full;
} CornerLooks;

static bool is_open(Mask mask, int part)
{
    return states_of_part(mask, part) >= CORNER_INNER;
}

// The full one is plain, in the mean colour of the sides next to it.
static CornerLooks expected_looks(const SetModel *model, int part)
{
    const RimPatch *before = &model->looks[part - 1][SIDE_FULL];
    const RimPatch *after = &model->looks[(part + 1) % RIM_PARTS][SIDE_FULL];
    CornerLooks looks = {.inner = model_meeting_borders(model, part)};
    for (int channel = 0; channel < CHANNELS; channel++) {
        int sum = 0;
        for (int i = channel; i < SIDE_SPAN * CHANNELS; i += CHANNELS)
            sum += before->values[i] + after->values[i];
        for (int cell = 0; cell < PATCH_CELLS; cell++) {
            int depth = min_int(corner_cells[cell].before, corner_cells[cell].after);
            looks.full.values[cell * CHANNELS + channel] =
                (int16_t)(sum * rim_depth_units[depth] / (2 * SIDE_SPAN * RIM_UNIT));
        }
    }
    return looks;
}

// From 1, if `a` is as much nearer to `look` than `b` is as the two are apart, to -1.
static float nearer_share(const RimPatch *a, const RimPatch *b, const RimPatch *look)
{
    float nearer = patch_distance(b, look) - patch_distance(a, look);
    return max_float(min_float(nearer / (patch_distance(a, b) + ROUNDING / 10), 1), -1);
}

// Positive if the model has a corner's states the right way round.
static float lean_of(const SetModel *model, int part)
{
    const RimPatch *inner = &model->looks[part][CORNER_INNER];
    const RimPatch *full = &model->looks[part][CORNER_FULL];
    CornerLooks expected = expected_looks(model, part);
    return nearer_share(full, inner, &expected.full) +
           nearer_share(inner, full, &expected.inner) * 0.5F;
}

// Of the members whose corner meets the next corner clockwise of a neighbour on the sheet, how many
// more agree with it than not, beyond what a shuffled sheet gives by chance.
static float agreement(const TileTable *table, const SetMember *members, size_t count, int part)
{
    int next_part = (part + 2) % RIM_PARTS;
    float sum = 0, pairs = 0;
    for (const SetMember *member = members; member < members + count; member++) {
        if (!table->is_arranged || !is_open(member->mask, part))
            continue;
        int32_t beside = tile_table_beside(table, member->tile, part / 2);
        const SetMember *other = members_find(members, count, beside);
        if (!other || !is_open(other->mask, next_part))
            continue;
        sum += (member->mask >> part & 1) == (other->mask >> next_part & 1) ? 1 : -1;
        pairs++;
    }
    return copysignf(max_float(fabsf(sum) - 2 * sqrtf(pairs), 0), sum);
}

Mask notch_swapped(const SetModel *model, const TileTable *table, const SetMember *members,
                   size_t count)
{
    float leans[CORNERS], agreements[CORNERS];
    for (int corner = 0; corner < CORNERS; corner++) {
        int part = 2 * corner + 1;
        bool has_both = model->counts[part][CORNER_INNER] && model->counts[part][CORNER_FULL];
        leans[corner] = has_both ? lean_of(model, part) * LEAN_WEIGHT : FAR;
        agreements[corner] = agreement(table, members, count, part);
    }
    Mask best = 0;
    float least_cost = 0;
    for (unsigned swaps = 1; swaps < 1U << CORNERS; swaps++) {
        Mask swapped = 0;
        float cost = 0;
        for (int corner = 0; corner < CORNERS; corner++) {
            unsigned is_swapped = swaps >> corner & 1, next = swaps >> (corner + 1) % CORNERS & 1;
            swapped |= (Mask)(is_swapped << (2 * corner + 1));
            cost +=
                (is_swapped ? leans[corner] : 0) + (is_swapped != next ? agreements[corner] : 0);
        }
        if (cost < least_cost) {
            least_cost = cost;
            best = swapped;
        }
    }
    return best;
}

// How like an inner corner a tile is, from 0 for the best; FAR unless it is full away from the
// notch.
static float notch_cost(const SetModel *model, const Rim *rim, int corner)
{
    float rest = 0;
    for (int turn = 2; turn < RIM_PARTS - 1; turn++) {
        int part = (corner + turn) % RIM_PARTS;
        const RimPatch *full = &model->looks[part][states_of_part(MASK_FULL, part)];
        rest += patch_distance(&rim->parts[part], full) / (RIM_PARTS - 3);
    }
    float notch = patch_distance(&rim->parts[corner], &model->looks[corner][CORNER_FULL]);
    bool is_full = rest < 4 * model->scatter[1][CORNER_FULL] + model->contrast * 0.1F + ROUNDING;
    if (!is_full || notch <= 3 * rest + 2 * ROUNDING)
        return FAR;
    float likeness = model_notch_likeness(model, &rim->parts[corner], corner);
    return likeness > 0.1F ? 1 - likeness : FAR;
}

// The notches are all at the block's middle or, turned half round, all at its corners.
static float block_cost(const SetModel *model, const TileTable *table, int32_t first, int turn,
                        SetMember inner[CORNERS])
{
    const int32_t clockwise[CORNERS] = {first + table->columns, first, first + 1,
                                        first + table->columns + 1};
    float cost = 0;
    for (int i = 0; i < CORNERS && cost < FAR; i++) {
        int32_t tile = clockwise[i];
        int corner = (2 * i + 1 + turn) % RIM_PARTS;
        cost +=
            tile_table_is_free(table, tile) ? notch_cost(model, &table->rims[tile], corner) : FAR;
        inner[i] = (SetMember){tile, (Mask)(MASK_FULL ^ 1 << corner), .is_placed = true};
    }
    return cost;
}

bool notch_find_block(const SetModel *model, const TileTable *table, int32_t anchor,
                      SetMember inner[CORNERS])
{
    TileBlock near = tile_table_within(table, anchor, BLOCK_REACH);
    float least = FAR;
    for (int32_t row = near.top; row + 1 < near.bottom; row++)
        for (int32_t column = near.left; column + 1 < near.right; column++)
            for (int turn = 0; turn < RIM_PARTS; turn += RIM_PARTS / 2) {
                SetMember block[CORNERS];
                float cost = block_cost(model, table, row * table->columns + column, turn, block);
                if (cost < least) {
                    least = cost;
                    memcpy(inner, block, sizeof block);
                }
            }
    return least < FAR;
}
