#include "art/tag/ground.h"

#include <math.h>

#include "core/number.h"

enum { SOLID_ALPHA = 240 };

// Mean square differences in levels: between colours that are one, and those that cannot be; and
// what a flower adds to a tile's rim and to its middle, as a prop does not.
enum { SAME_COLOUR = 12, OTHER_COLOUR = 200, MOST_RIM_CHANGE = 120, MOST_MIDDLE_CHANGE = 250 };

bool ground_is_plain(const Rim *rim)
{
    return rim_decoration(rim) <= 2 * SAME_COLOUR + rim_texture(rim) / 2;
}

bool ground_is_clear(SetGround ground)
{
    return ground.colour.a < CLEAR_ALPHA;
}

// It may stop at anything above `most`.
static float full_tile_cost(const RimStrip sides[4], const Rim *rim, float most)
{
    float cost = 0;
    for (int side = 0; side < 4 && cost < most; side++) {
        RimStrip strip = rim_strip(rim, side, 0);
        cost += rim_strip_distance(&strip, &sides[side]) / 4;
    }
    if (cost >= most)
        return cost;
    return ground_is_plain(rim) ? cost + rim_decoration(rim) : INFINITY;
}

// The free plain tile whose sides are most like `sides`, if it is within `most`.
static int32_t find_full_tile(const RimStrip sides[4], float most, const FoundSet *set,
                              const TileTable *table)
{
    TileBlock block = candidate_reach(&set->core, table);
    int32_t best = NO_FULL_TILE;
    for (int32_t row = block.top; row < block.bottom; row++)
        for (int32_t column = block.left; column < block.right; column++) {
            int32_t tile = row * table->columns + column;
            if (!tile_table_is_free(table, tile))
                continue;
            float cost = full_tile_cost(sides, &table->rims[tile], most);
            if (cost < most) {
                most = cost;
                best = tile;
            }
        }
    return best;
}

static float sides_apart(const RimStrip a[4], const RimStrip b[4])
{
    float sum = 0;
    for (int side = 0; side < 4; side++)
        sum += rim_strip_distance(&a[side], &b[side]) / 4;
    return sum;
}

static void read_sides(const SetModel *model, RimStrip inside[4], RimStrip outside[4])
{
    Rim full = model_predict(model, MASK_FULL);
    for (int side = 0; side < 4; side++) {
        Rim straight = model_predict(model, states_straight_mask(side));
        inside[side] = rim_strip(&full, side, 0);
        outside[side] = rim_strip(&straight, side, 0);
    }
}

static int32_t own_tile(const FoundSet *set, Mask mask, const TileTable *table)
{
    for (size_t i = 0; i < set->core.count; i++)
        if (set->core.members[i].mask == mask && !table->is_clear[set->core.members[i].tile])
            return set->core.members[i].tile;
    return NO_FULL_TILE;
}

static SetGround ground_of_tile(int32_t full, Pixel otherwise, const TileTable *table)
{
    Pixel colour = full == NO_FULL_TILE ? otherwise : rim_outer_colour(&table->rims[full]);
    return (SetGround){.colour = colour, .full = full};
}

SetGround ground_inside(const FoundSet *set, Scheme scheme, const TileTable *table)
{
    Rim full = model_predict(&set->model, MASK_FULL);
    if (scheme == SCHEME_EDGE && model_is_path(&set->model))
        return ground_of_tile(NO_FULL_TILE, rim_inner_colour(&full), table);
    Pixel colour = rim_outer_colour(&full);
    if (colour.a < CLEAR_ALPHA)
        return ground_of_tile(NO_FULL_TILE, colour, table);
    int32_t own = own_tile(set, MASK_FULL, table);
    SetGround ground = ground_of_tile(own, colour, table);
    if (set->has_moving_ground) {
        ground.frame_step = set->frame_step;
        ground.frame_count = set->frame_count;
        return ground;
    }
    // Its own full tile may be one with flowers on it.
    RimStrip inside[4], outside[4];
    read_sides(&set->model, inside, outside);
    float most = 2 * rim_texture(&full) + sides_apart(inside, outside) / 8 + 4;
    if (own != NO_FULL_TILE)
        most = min_float(most, full_tile_cost(inside, &table->rims[own], INFINITY) / 2);
    int32_t plainer = find_full_tile(inside, most, set, table);
    return plainer == NO_FULL_TILE ? ground : ground_of_tile(plainer, colour, table);
}

// The tile in the middle of a ring that is closed toward it, however it is shaded.
static int32_t enclosed_tile(const FoundSet *set, const TileTable *table)
{
    int32_t below = own_tile(set, states_straight_mask(0), table);
    int32_t above = own_tile(set, states_straight_mask(2), table);
    int32_t middle = below - table->columns;
    bool is_ring = table->is_arranged && above != NO_FULL_TILE && above + table->columns == middle;
    return is_ring && tile_table_is_free(table, middle) ? middle : NO_FULL_TILE;
}

SetGround ground_outside(const FoundSet *set, Scheme scheme, const TileTable *table)
{
    Rim lone = model_predict(&set->model, 0);
    Pixel colour = rim_outer_colour(&lone);
    if (colour.a < (scheme == SCHEME_CORNER ? 2 * CLEAR_ALPHA : SOLID_ALPHA))
        return ground_of_tile(NO_FULL_TILE, (Pixel){0}, table);
    RimStrip inside[4], outside[4];
    read_sides(&set->model, inside, outside);
    // Corner art must lie on something. Other sets may end in a rim, which is no ground.
    float share = scheme == SCHEME_CORNER ? 0.6F : 0.2F;
    float most = sides_apart(inside, outside) * share;
    int32_t full = find_full_tile(outside, most, set, table);
    if (full == NO_FULL_TILE && scheme == SCHEME_CORNER)
        full = enclosed_tile(set, table);
    return ground_of_tile(full, colour, table);
}

static bool look_alike(const Rim *a, const Rim *b)
{
    float first = rim_texture(a), second = rim_texture(b);
    float least = min_float(first, second), most = max_float(first, second);
    return colour_distance(rim_outer_colour(a), rim_outer_colour(b)) <=
               SAME_COLOUR / 2.0F + least / 6 &&
           most <= 4 * least + 40;
}

bool ground_same(SetGround a, SetGround b, const TileTable *table)
{
    if (colour_distance(a.colour, b.colour) > OTHER_COLOUR)
        return false;
    if (a.full == NO_FULL_TILE || b.full == NO_FULL_TILE)
        return !ground_is_clear(a) && colour_distance(a.colour, b.colour) <= SAME_COLOUR;
    return a.full == b.full || look_alike(&table->rims[a.full], &table->rims[b.full]);
}

int ground_variant_weight(SetGround ground, const TileTable *table, int32_t tile)
{
    if (tile == ground.full)
        return GROUND_PLAIN_WEIGHT;
    const Rim *full = &table->rims[ground.full], *rim = &table->rims[tile];
    if (!tile_table_is_free(table, tile))
        return 0;
    float grain = rim_texture(full);
    if (rim_distance(full, rim) > 3 * grain + MOST_RIM_CHANGE || !look_alike(full, rim))
        return 0;
    float change = colour_distance(rim_inner_colour(full), rim_inner_colour(rim));
    if (change > MOST_MIDDLE_CHANGE + grain / 2)
        return 0;
    return change <= SAME_COLOUR + grain / 8 ? GROUND_PLAIN_WEIGHT : 1;
}
