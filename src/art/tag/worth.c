#include "art/tag/worth.h"

#include <math.h>

#include "core/number.h"

// A tile's rim has about this many features that vary apart from each other, halved.
#define FEATURES 4.0F

// Contrast over misfit: chance gives the first, and past the second a fit is simply exact.
#define CHANCE_CLARITY 1.6F
#define EXACT_CLARITY 60.0F

// A fit this bad counts against a set as much as any.
#define WORST_CLARITY 0.25F

// A stain is a mean over the whole tile, so chance moves it far less than it moves a cell.
#define STAIN_WEIGHT 8

// To say which tile a member is, when a neighbour on the sheet carries on into it, or is only
// beside it. Chance does not fill a whole template even roughly, so a place in one pays.
#define COST_JOINED 1.0F
#define COST_BESIDE 3.0F
#define COST_IN_TEMPLATE (-2.5F)

// As a share of the contrast: enough to say which way round a set is, but not to condemn one whose
// tiles are parted by grout.
#define MOST_DETACHMENT 0.15F

// The fewest tiles of an engine's template, and of an island.
enum { TEMPLATE_TILES = 15, RING_TILES = 8 };

// An RPG Maker block has no straight tiles, and shows by the worth of its tile of four inner
// corners. Its five tiles may then count as double, since they hold the quarters of a whole set.
#define A2_PER_NAT 0.4F
#define MOST_A2 2.0F

// Rims meet rims as well as ground meets ground, so a set also fits with open and closed swapped.
// What tells them apart is that the ground in a tile's middle runs out to its open sides.
static float detachment(const SetModel *model)
{
    Rim full = model_predict(model, MASK_FULL), lone = model_predict(model, 0);
    Pixel middle = rim_inner_colour(&full);
    float sum = 0;
    for (int side = 0; side < 4; side++) {
        float to_open = colour_distance(middle, rim_side_colour(&full, side));
        sum += max_float(to_open - colour_distance(middle, rim_side_colour(&lone, side)), 0);
    }
    return sum / 4;
}

float worth_flaw(const SetModel *model)
{
    if (model->least_contrast < model->noise / 4 + 2 * ROUNDING)
        return INFINITY;
    return model_seam_break(model) +
           min_float(detachment(model) / 5, model->contrast * MOST_DETACHMENT);
}

// Whether `b`, on that side of `a`, carries its terrain on.
static bool continues(Mask a, int side, Mask b)
{
    static const int facing[PART_STATES] = {-1, SIDE_NARROW, SIDE_END, SIDE_START, SIDE_FULL};
    return facing[states_of_part(a, 2 * side)] == states_of_part(b, 2 * ((side + 2) % 4));
}

static size_t count_placed(const SetMember *members, size_t count)
{
    size_t placed = 0;
    for (size_t i = 0; i < count; i++)
        placed += members[i].is_placed;
    return placed;
}

static float cost_of_any(const TileTable *table)
{
    return logf((float)table->art_count + 1);
}

static float cost_to_name(const TileTable *table, const SetMember *members, size_t count,
                          const SetMember *member)
{
    if (member->is_placed)
        return count_placed(members, count) >= TEMPLATE_TILES ? COST_IN_TEMPLATE : 0;
    float cost = cost_of_any(table);
    for (int side = 0; table->is_arranged && side < 4; side++) {
        const SetMember *next =
            members_find(members, count, tile_table_beside(table, member->tile, side));
        if (next)
            cost = min_float(cost,
                             continues(member->mask, side, next->mask) ? COST_JOINED : COST_BESIDE);
    }
    return cost;
}

float worth_of_member(const SetModel *model, float flaw, const TileTable *table,
                      const SetMember *members, size_t count, const SetMember *member)
{
    float clarity =
        model->contrast / (member->misfit + member->stain * STAIN_WEIGHT + flaw + ROUNDING);
    float foretold = FEATURES * logf(max_float(min_float(clarity, EXACT_CLARITY), WORST_CLARITY) /
                                     CHANCE_CLARITY);
    return foretold - cost_to_name(table, members, count, member);
}

// Sets have each shape turned all four ways, so a shape counts by how many turns of it there are.
static float completeness(const bool has[MASK_COUNT], Mask mask)
{
    int found = 0;
    for (int turns = 0; turns < 4; turns++)
        found += has[mask_rotate(SHAPE_SQUARE, mask, turns)];
    return (float)found / 4;
}

// What share of its worth a set keeps, for how much of a set it is. Any prop makes four outer
// corners, and any box four straight borders too.
static float share_kept(const bool has[MASK_COUNT], bool is_placed)
{
    float straights = completeness(has, MASK_STRAIGHT), outers = completeness(has, MASK_OUTER);
    float others =
        min_float(outers, max_float(completeness(has, MASK_INNER), completeness(has, MASK_END)));
    float as_prop = 0.3F, as_box = is_placed ? 0.7F : 0.4F;
    return (as_prop + (1 - as_prop) * straights) * (as_box + (1 - as_box) * others);
}

float worth_of_set(const SetModel *model, float flaw, const TileTable *table,
                   const SetMember *members, size_t count)
{
    if (isinf(flaw))
        return 0;
    float sum = 0;
    bool has[MASK_COUNT] = {0};
    float cross = 0;
    for (size_t i = 0; i < count; i++)
        has[members[i].mask] = true;
    for (size_t i = 0; i < count; i++) {
        // Any plain tile of the ground passes for a lone one.
        if (members[i].mask == 0 && !members[i].is_placed)
            continue;
        float worth = worth_of_member(model, flaw, table, members, count, &members[i]);
        if (members[i].mask == SQUARE_SIDES && members[i].is_placed && count < RING_TILES)
            cross = worth;
        sum += worth > 0 ? worth * completeness(has, members[i].mask) : worth;
    }
    float as_a2 = min_float(cross * A2_PER_NAT, MOST_A2);
    return sum * max_float(as_a2, share_kept(has, count_placed(members, count) >= RING_TILES));
}

bool worth_is_whole(const SetMember *members, size_t count)
{
    bool has[MASK_COUNT] = {0};
    size_t narrow = 0;
    for (size_t i = 0; i < count; i++) {
        has[members[i].mask] = true;
        narrow += states_is_narrow(members[i].mask);
    }
    bool has_corner_set = completeness(has, MASK_OUTER) + completeness(has, MASK_STRAIGHT) +
                              completeness(has, MASK_INNER) >=
                          3;
    return has_corner_set && (narrow < 3 || count >= BLOB_MASKS - 2);
}

float worth_most_misfit(const SetModel *model)
{
    return model->contrast / CHANCE_CLARITY;
}

float worth_most_misfit_afar(const SetModel *model, float flaw, const TileTable *table)
{
    return worth_most_misfit(model) / expf(cost_of_any(table) / FEATURES) - flaw - ROUNDING;
}
