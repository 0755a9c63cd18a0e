#include "art/tag/worth.h"

#include <math.h>

// A tile's rim has about this many features that vary apart from each other, halved.
#define FEATURES 4.0F

// Contrast over misfit: chance gives the first, and past the second a fit is simply exact.
#define CHANCE_CLARITY 1.6F
#define EXACT_CLARITY 40.0F

// A border must show on at least three sides: ground seen from the side may have no underside.
static float third_contrast(const SetModel *model)
{
    float least = INFINITY, second = INFINITY;
    for (int side = 0; side < 4; side++) {
        float contrast = model->contrasts[side];
        second = fminf(second, fmaxf(least, contrast));
        least = fminf(least, contrast);
    }
    return second;
}

// Rims meet rims as well as ground meets ground, so a set also fits with open and closed swapped.
// What tells them apart is that the ground in a tile's middle runs out to its open sides.
static float detachment(const SetModel *model)
{
    Rim full = model_predict(model, MASK_FULL), lone = model_predict(model, 0);
    Pixel middle = rim_inner_colour(&full);
    float to_open = colour_distance(middle, rim_outer_colour(&full));
    return fmaxf(to_open - colour_distance(middle, rim_outer_colour(&lone)), 0);
}

float worth_flaw(const SetModel *model)
{
    if (third_contrast(model) < model->noise * 0.5F + 2)
        return INFINITY;
    return model_seam_break(model) * 1.0F + detachment(model) * 0.5F;
}

// Whether `b`, on that side of `a`, carries its terrain on.
static bool continues(Mask a, int side, Mask b)
{
    static const int facing[PART_STATES] = {-1, SIDE_NARROW, SIDE_END, SIDE_START, SIDE_FULL};
    return facing[part_state(a, 2 * side)] == part_state(b, 2 * ((side + 2) % 4));
}

static float cost_to_name(const TileTable *table, const Member *members, size_t count,
                          const Member *member)
{
    if (member->is_placed)
        return 0;
    float cost = logf((float)table->art_count + 1) * 1.0F;
    if (!table->is_arranged)
        return cost;
    int32_t column = member->tile % table->columns;
    for (int side = 0; side < 4; side++) {
        const int32_t steps[4] = {-table->columns, 1, table->columns, -1};
        if ((side == 1 && column == table->columns - 1) || (side == 3 && column == 0))
            continue;
        for (size_t i = 0; i < count; i++)
            if (members[i].tile == member->tile + steps[side])
                cost = fminf(cost, continues(member->mask, side, members[i].mask) ? 1.0F : 3.0F);
    }
    return cost;
}

float worth_of_member(const SetModel *model, float flaw, const TileTable *table,
                      const Member *members, size_t count, const Member *member)
{
    float clarity = model->contrast / (member->misfit + flaw + ROUNDING);
    float foretold = FEATURES * logf(fmaxf(fminf(clarity, EXACT_CLARITY), 0.5F) / CHANCE_CLARITY);
    return foretold - cost_to_name(table, members, count, member);
}

// Sets are drawn with each shape turned all four ways, so a shape counts by how much of it there
// is.
static float completeness(const bool has[MASK_COUNT], Mask mask)
{
    int found = 0;
    for (int turns = 0; turns < 4; turns++)
        found += has[mask_rotate(SHAPE_SQUARE, mask, turns)];
    return (float)found / 4;
}

float worth_of_set(const SetModel *model, const TileTable *table, const Member *members,
                   size_t count)
{
    float flaw = worth_flaw(model), sum = 0;
    if (isinf(flaw))
        return 0;
    bool has[MASK_COUNT] = {0};
    for (size_t i = 0; i < count; i++)
        has[members[i].mask] = true;
    for (size_t i = 0; i < count; i++) {
        // Any plain tile of the ground passes for a lone one.
        if (members[i].mask == 0 && !members[i].is_placed)
            continue;
        float worth = worth_of_member(model, flaw, table, members, count, &members[i]);
        sum += worth > 0 ? worth * completeness(has, members[i].mask) : worth;
    }
    // Straight borders are the first thing that anyone draws, and any prop makes four corners.
    float straights = completeness(has, model_straight_mask(0));
    return sum * (0.4F + (1 - 0.4F) * fmaxf(straights, has[SQUARE_SIDES] && count < 7));
}

float worth_most_misfit(const SetModel *model)
{
    return model->contrast / CHANCE_CLARITY;
}
