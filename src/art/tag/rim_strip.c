#include "art/tag/rim_strip.h"

#include <math.h>

#include "core/number.h"

static inline CellLevels load_cell(const RimPatch *patch, int cell, int depth)
{
    typedef int32_t WideCell __attribute__((vector_size(sizeof(CellLevels))));
    WideCell wide = __builtin_convertvector(patch_cell(patch, cell), WideCell);
    return __builtin_convertvector(wide, CellLevels) * (1.0F / (float)rim_depth_units[depth]);
}

RimStrip rim_strip(const Rim *rim, int side, int depth)
{
    const RimPatch *start = &rim->parts[(2 * side + RIM_PARTS - 1) % RIM_PARTS];
    const RimPatch *middle = &rim->parts[2 * side], *end = &rim->parts[2 * side + 1];
    RimStrip strip;
#pragma GCC unroll 3
    for (int i = 0; i < CORNER_SPAN; i++) {
        strip.cells[i] = load_cell(start, i * CORNER_SPAN + depth, min_int(i, depth));
        strip.cells[STRIP_CELLS - 1 - i] =
            load_cell(end, depth * CORNER_SPAN + i, min_int(i, depth));
    }
#pragma GCC unroll 4
    for (int i = 0; i < SIDE_SPAN; i++)
        strip.cells[CORNER_SPAN + i] = load_cell(middle, depth * SIDE_SPAN + i, depth);
    return strip;
}

static CellLevels squared(CellLevels levels)
{
    return levels * levels;
}

static float channel_mean(CellLevels levels)
{
    return (levels[0] + levels[1] + levels[2] + levels[3]) / CHANNELS;
}

static float cell_distance(CellLevels a, CellLevels b)
{
    return channel_mean(squared(a - b));
}

float rim_strip_distance(const RimStrip *a, const RimStrip *b)
{
    CellLevels sum = {0};
    for (int i = 0; i < STRIP_CELLS; i++)
        sum += squared(a->cells[i] - b->cells[i]);
    return channel_mean(sum) / STRIP_CELLS;
}

// Facing sides run opposite ways. A line that crosses at a slant is a cell further along.
static float facing_distance(const RimStrip *a, const RimStrip *b)
{
    float sum = 0;
    for (int i = 0; i < STRIP_CELLS; i++) {
        int across = STRIP_CELLS - 1 - i;
        float straight = cell_distance(a->cells[i], b->cells[across]);
        float left = cell_distance(a->cells[i], b->cells[max_int(across - 1, 0)]);
        float right = cell_distance(a->cells[i], b->cells[min_int(across + 1, STRIP_CELLS - 1)]);
        sum += (3 * min_float(straight, min_float(left, right)) + straight) / 4;
    }
    return sum / STRIP_CELLS;
}

static float strip_variance(const RimStrip *strip)
{
    CellLevels mean = {0}, sum = {0};
    for (int i = 0; i < STRIP_CELLS; i++)
        mean += strip->cells[i];
    mean /= (float)STRIP_CELLS;
    for (int i = 0; i < STRIP_CELLS; i++)
        sum += squared(strip->cells[i] - mean);
    return channel_mean(sum) / STRIP_CELLS;
}

float rim_texture(const Rim *rim)
{
    float sum = 0;
    for (int side = 0; side < 4; side++) {
        RimStrip strip = rim_strip(rim, side, 0);
        sum += strip_variance(&strip);
    }
    return sum / 4;
}

float rim_seam_break(const Rim *rim, int side, float texture)
{
    int facing = (side + 2) % 4;
    RimStrip ours = rim_strip(rim, side, 0), theirs = rim_strip(rim, facing, 0);
    RimStrip our_inner = rim_strip(rim, side, 2), their_inner = rim_strip(rim, facing, 2);
    float bevel = rim_strip_distance(&ours, &our_inner) + rim_strip_distance(&theirs, &their_inner);
    float lines = facing_distance(&ours, &theirs) - texture / 2;
    // Texture evens out along a side, so it does not excuse a difference between the means.
    float means = colour_distance(rim_side_colour(rim, side), rim_side_colour(rim, facing)) / 2;
    return max_float(max_float(lines, means) - 2 * bevel, 0);
}

float patch_banding(const RimPatch *side)
{
    CellLevels rows[SIDE_DEPTHS] = {0};
#pragma GCC unroll 12
    for (int cell = 0; cell < PATCH_CELLS; cell++)
        rows[cell / SIDE_SPAN] += load_cell(side, cell, cell / SIDE_SPAN) / (float)SIDE_SPAN;
    return cell_distance(rows[0], rows[1]) + cell_distance(rows[1], rows[2]);
}

static Pixel unmultiply(CellLevels sum, int count)
{
    if (sum[3] <= 0)
        return (Pixel){0};
    float opacity = sum[3] / RIM_OPAQUE;
    uint8_t levels[CHANNELS] = {[3] = (uint8_t)lroundf(255 * opacity / (float)count)};
    for (int channel = 0; channel < 3; channel++)
        levels[channel] =
            (uint8_t)clamp_int((int)lroundf(sum[channel] / opacity + RIM_GREY), 0, 255);
    return (Pixel){levels[0], levels[1], levels[2], levels[3]};
}

// Over a row of cells in every other part from `first` to `last`: the rim of a side, or the
// cells of a corner that are nearest the centre.
static Pixel mean_colour(const Rim *rim, int first, int last)
{
    bool is_side = first % 2 == 0;
    int from = is_side ? 0 : CORNER_SPAN * CORNER_SPAN, to = is_side ? SIDE_SPAN : PATCH_CELLS;
    CellLevels sum = {0};
    int count = 0;
    for (int part = first; part <= last; part += 2)
        for (int cell = from; cell < to; cell++, count++)
            sum += load_cell(&rim->parts[part], cell, is_side ? 0 : CORNER_SPAN);
    return unmultiply(sum, count);
}

Pixel rim_side_colour(const Rim *rim, int side)
{
    return mean_colour(rim, 2 * side, 2 * side);
}

Pixel rim_outer_colour(const Rim *rim)
{
    return mean_colour(rim, 0, RIM_PARTS - 2);
}

Pixel rim_inner_colour(const Rim *rim)
{
    return mean_colour(rim, 1, RIM_PARTS - 1);
}

static CellLevels cell_of(Pixel colour)
{
    CellLevels opaque = {(float)colour.r - RIM_GREY, (float)colour.g - RIM_GREY,
                         (float)colour.b - RIM_GREY, RIM_OPAQUE};
    return opaque * ((float)colour.a / 255);
}

float colour_distance(Pixel a, Pixel b)
{
    return cell_distance(cell_of(a), cell_of(b));
}

float rim_decoration(const Rim *rim)
{
    return colour_distance(rim_outer_colour(rim), rim_inner_colour(rim));
}
