#include "art/tag/ground.h"

#include <math.h>

enum { CLEAR_ALPHA = 64 };

// How much the cells round a tile vary.
static float texture(const Rim *rim)
{
    Pixel mean = rim_outer_colour(rim);
    float alpha = (float)mean.a / 255;
    float levels[CHANNELS] = {mean.r * alpha, mean.g * alpha, mean.b * alpha, mean.a}, sum = 0;
    for (int side = 0; side < 4; side++) {
        Strip strip = rim_strip(rim, side, 0);
        for (int i = 0; i < STRIP_CELLS; i++)
            for (int channel = 0; channel < CHANNELS; channel++)
                sum += powf(strip.cells[i][channel] - levels[channel], 2);
    }
    return sum / (4 * STRIP_CELLS * CHANNELS);
}

// How far what lies in the middle is from the ground round it.
static float decoration(const Rim *rim)
{
    return colour_distance(rim_outer_colour(rim), rim_inner_colour(rim));
}

bool ground_is_clear(Ground ground)
{
    return ground.colour.a < CLEAR_ALPHA;
}

// The free plain tile whose sides are most like `sides`, if it is within `most`.
static int32_t find_full_tile(const Strip sides[4], float most, const FoundSet *set,
                              const TileTable *table)
{
    TileBlock block = candidate_reach(&set->core, table);
    int32_t best = NO_FULL_TILE;
    for (int32_t row = block.top; row < block.bottom; row++)
        for (int32_t column = block.left; column < block.right; column++) {
            int32_t tile = row * table->columns + column;
            if (table->is_taken[tile] || table->is_clear[tile])
                continue;
            float cost = 0;
            for (int side = 0; side < 4 && cost < most; side++) {
                Strip strip = rim_strip(&table->rims[tile], side, 0);
                cost += strip_distance(&strip, &sides[side], false) / 4;
            }
            cost += cost < most ? decoration(&table->rims[tile]) : 0;
            if (cost < most) {
                most = cost;
                best = tile;
            }
        }
    return best;
}

static float sides_apart(const Strip a[4], const Strip b[4])
{
    float sum = 0;
    for (int side = 0; side < 4; side++)
        sum += strip_distance(&a[side], &b[side], false) / 4;
    return sum;
}

static void read_sides(const SetModel *model, Strip inside[4], Strip outside[4])
{
    Rim full = model_predict(model, MASK_FULL);
    for (int side = 0; side < 4; side++) {
        Rim straight = model_predict(model, model_straight_mask(side));
        inside[side] = rim_strip(&full, side, 0);
        outside[side] = rim_strip(&straight, side, 0);
    }
}

Ground ground_inside(const FoundSet *set, const TileTable *table)
{
    Rim full = model_predict(&set->model, MASK_FULL);
    Ground ground = {rim_inner_colour(&full), NO_FULL_TILE};
    if (ground_is_clear(ground))
        return ground;
    // The middle of a crossing of fences or roads is no ground.
    Pixel outer = rim_outer_colour(&full);
    if (colour_distance(outer, ground.colour) > texture(&full) / 2 + 300.0F)
        return ground;
    Strip inside[4], outside[4];
    read_sides(&set->model, inside, outside);
    float most = 2 * texture(&full) + sides_apart(inside, outside) / 8 + 4;
    for (size_t i = 0; i < set->core.count; i++)
        if (set->core.members[i].mask == MASK_FULL && !table->is_clear[set->core.members[i].tile])
            ground.full = set->core.members[i].tile;
    int32_t plainest = find_full_tile(inside, most, set, table);
    ground.full = plainest == NO_FULL_TILE ? ground.full : plainest;
    return ground;
}

Ground ground_outside(const FoundSet *set, const TileTable *table)
{
    Rim lone = model_predict(&set->model, 0);
    Ground ground = {rim_outer_colour(&lone), NO_FULL_TILE};
    if (ground.colour.a < 2 * CLEAR_ALPHA + CLEAR_ALPHA / 2)
        return (Ground){{0}, NO_FULL_TILE};
    Strip inside[4], outside[4];
    read_sides(&set->model, inside, outside);
    ground.full = find_full_tile(outside, sides_apart(inside, outside) * 0.3F, set, table);
    return ground;
}

static bool look_alike(const Rim *a, const Rim *b)
{
    float first = texture(a), second = texture(b);
    float least = fminf(first, second), most = fmaxf(first, second);
    return colour_distance(rim_outer_colour(a), rim_outer_colour(b)) <= 6 + least / 6 &&
           most <= 4 * least + 40;
}

bool ground_same(Ground a, Ground b, const TileTable *table)
{
    if (a.full == NO_FULL_TILE || b.full == NO_FULL_TILE)
        return !ground_is_clear(a) && colour_distance(a.colour, b.colour) <= 12;
    return a.full == b.full || look_alike(&table->rims[a.full], &table->rims[b.full]);
}

int ground_variant_weight(Ground ground, const TileTable *table, int32_t tile)
{
    if (tile == ground.full)
        return GROUND_PLAIN_WEIGHT;
    const Rim *full = &table->rims[ground.full], *rim = &table->rims[tile];
    if (table->is_taken[tile] || table->is_clear[tile] ||
        colour_distance(rim_outer_colour(full), rim_outer_colour(rim)) > 200 ||
        !look_alike(full, rim))
        return 0;
    float grain = texture(full), apart = rim_distance(full, rim);
    float change = colour_distance(rim_inner_colour(full), rim_inner_colour(rim));
    if (change > 150 + grain / 2 || apart > 3 * grain + 150)
        return 0;
    return change <= 10 + grain / 8 ? GROUND_PLAIN_WEIGHT : 1;
}
