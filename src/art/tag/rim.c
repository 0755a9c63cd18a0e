// A tile is pooled into 10x10 cells, thin at the rim, where tiles must agree, and broad within.
#include "art/tag/rim.h"

#include <math.h>
#include <string.h>

#include "core/number.h"

enum { GRID_CELLS = 10, HALF_GRID = GRID_CELLS / 2, SIXTEENTHS = 16, DIAMOND_SAMPLES = 32 };

// Pooling a few pixels of a broad cell tells as much as pooling them all.
enum { MOST_SAMPLED_SIDE = 32 };

// How much of a cell is its neighbours.
#define SOFTNESS 0.7F

const CornerCell corner_cells[PATCH_CELLS] = {
    {0, 0}, {0, 1}, {0, 2}, {1, 0}, {1, 1}, {1, 2}, {2, 0}, {2, 1}, {2, 2}, {3, 3}, {3, 4}, {4, 3},
};

static const int cuts[HALF_GRID + 1] = {0, 1, 2, 4, 6, 8};

typedef struct {
    int32_t from, to;
} PixelRange;

// In levels.
typedef struct {
    float cells[GRID_CELLS][GRID_CELLS][CHANNELS];
} Pooled;

// Each span has a pixel at least, so those of a small tile overlap.
static void cut_spans(int32_t length, PixelRange spans[GRID_CELLS])
{
    for (int i = 0; i < HALF_GRID; i++) {
        int32_t from = (cuts[i] * length + SIXTEENTHS / 4) / SIXTEENTHS;
        int32_t to = max_int((cuts[i + 1] * length + SIXTEENTHS / 4) / SIXTEENTHS, from + 1);
        spans[i] = (PixelRange){from, to};
        spans[GRID_CELLS - 1 - i] = (PixelRange){length - to, length - from};
    }
}

static void pool_cell(const Pixel *origin, size_t stride, PixelRange rows, PixelRange columns,
                      int step, float cell[CHANNELS])
{
    uint64_t red = 0, green = 0, blue = 0, alpha = 0, count = 0;
    for (int32_t y = rows.from; y < rows.to; y += step)
        for (int32_t x = columns.from; x < columns.to; x += step) {
            Pixel pixel = origin[(size_t)y * stride + (size_t)x];
            red += (unsigned)(pixel.r * pixel.a);
            green += (unsigned)(pixel.g * pixel.a);
            blue += (unsigned)(pixel.b * pixel.a);
            alpha += pixel.a;
            count++;
        }
    float share = 1.0F / (255.0F * (float)count);
    float opacity = (float)alpha * share;
    cell[0] = (float)red * share - RIM_GREY * opacity;
    cell[1] = (float)green * share - RIM_GREY * opacity;
    cell[2] = (float)blue * share - RIM_GREY * opacity;
    cell[3] = RIM_OPAQUE * opacity;
}

static bool is_clear(const Pixel *origin, size_t stride, int32_t width, int32_t height)
{
    for (int32_t y = 0; y < height; y++)
        for (int32_t x = 0; x < width; x++)
            if (origin[(size_t)y * stride + (size_t)x].a)
                return false;
    return true;
}

static bool pool(const Pixel *origin, size_t stride, int32_t width, int32_t height, Pooled *pooled)
{
    if (is_clear(origin, stride, width, height))
        return false;
    PixelRange rows[GRID_CELLS], columns[GRID_CELLS];
    cut_spans(height, rows);
    cut_spans(width, columns);
    int step = max_int(min_int(width, height) / MOST_SAMPLED_SIDE, 1);
    for (int y = 0; y < GRID_CELLS; y++)
        for (int x = 0; x < GRID_CELLS; x++)
            pool_cell(origin, stride, rows[y], columns[x], step, pooled->cells[y][x]);
    return true;
}

// Reads the diamond as a square. Its outline's own pixels may be clear, so it keeps inside them.
static bool pool_diamond(const Pixel *origin, size_t stride, int32_t width, Footprint footprint,
                         Pooled *pooled)
{
    Pixel square[DIAMOND_SAMPLES][DIAMOND_SAMPLES];
    float inset = min_float(1.0F / (float)footprint.height, 0.25F);
    float step = (1 - 2 * inset) / (DIAMOND_SAMPLES - 1);
    for (int row = 0; row < DIAMOND_SAMPLES; row++)
        for (int column = 0; column < DIAMOND_SAMPLES; column++) {
            float east = inset + step * (float)column, south = inset + step * (float)row;
            size_t x = (size_t)((1 + east - south) / 2 * (float)width);
            size_t y = (size_t)((east + south) / 2 * (float)footprint.height);
            square[row][column] = origin[(y + (size_t)footprint.top) * stride + x];
        }
    return pool(&square[0][0], DIAMOND_SAMPLES, DIAMOND_SAMPLES, DIAMOND_SAMPLES, pooled);
}

// Blends each cell with its neighbours, so that an outline drawn a pixel off still counts as alike.
static void soften(Pooled *pooled)
{
    Pooled sharp = *pooled;
    for (int y = 0; y < GRID_CELLS; y++)
        for (int x = 0; x < GRID_CELLS; x++) {
            const float *up = sharp.cells[max_int(y - 1, 0)][x];
            const float *down = sharp.cells[min_int(y + 1, GRID_CELLS - 1)][x];
            const float *left = sharp.cells[y][max_int(x - 1, 0)];
            const float *right = sharp.cells[y][min_int(x + 1, GRID_CELLS - 1)];
            for (int channel = 0; channel < CHANNELS; channel++) {
                float *level = &pooled->cells[y][x][channel];
                float round = up[channel] + down[channel] + left[channel] + right[channel];
                *level += (round / 4 - *level) * SOFTNESS;
            }
        }
}

// The cell `depth` in from a side and `along` it, clockwise.
static const float *pooled_cell(const Pooled *pooled, int side, int depth, int along)
{
    enum { LAST = GRID_CELLS - 1 };
    switch (side) {
    case 0:
        return pooled->cells[depth][along];
    case 1:
        return pooled->cells[along][LAST - depth];
    case 2:
        return pooled->cells[LAST - depth][LAST - along];
    default:
        return pooled->cells[LAST - along][depth];
    }
}

// A side's last row also takes in what lies further on, since a wall may stand well back from a rim
// that is as dark as the floor.
static void side_cell(const Pooled *pooled, int side, int depth, int along, float colour[CHANNELS])
{
    const float *own = pooled_cell(pooled, side, depth, along);
    memcpy(colour, own, sizeof(float[CHANNELS]));
    if (depth < SIDE_DEPTHS - 1)
        return;
    const float *further = pooled_cell(pooled, side, depth + 1, along);
    const float *furthest = pooled_cell(pooled, side, depth + 2, along);
    for (int channel = 0; channel < CHANNELS; channel++)
        colour[channel] = own[channel] / 2 + further[channel] / 3 + furthest[channel] / 6;
}

static void store_cell(RimPatch *patch, int cell, const float *colour, int depth)
{
    for (int channel = 0; channel < CHANNELS; channel++)
        patch->values[cell * CHANNELS + channel] =
            (int16_t)(colour[channel] * (float)rim_depth_units[depth]);
}

// A ragged border differs from tile to tile along a side, but little on the whole.
static void even_out(RimPatch *side)
{
    for (int depth = 0; depth < SIDE_DEPTHS; depth++)
        for (int channel = 0; channel < CHANNELS; channel++) {
            int16_t *row = side->values + depth * SIDE_SPAN * CHANNELS + channel;
            int sum = 0;
            for (int i = 0; i < SIDE_SPAN; i++)
                sum += row[i * CHANNELS];
            for (int i = 0; i < SIDE_SPAN; i++)
                row[i * CHANNELS] = (int16_t)((row[i * CHANNELS] + sum / SIDE_SPAN) / 2);
        }
}

bool rim_sample(const Sheet *sheet, int32_t frame, Footprint footprint, Rim *rim)
{
    FramePlace place = sheet_frame_place(sheet, frame);
    const Pixel *origin = image_row(sheet->image, place.y) + place.x;
    size_t stride = (size_t)sheet->image->width;
    Pooled pooled;
    bool has_art = footprint.is_diamond
                       ? pool_diamond(origin, stride, sheet->layout.width, footprint, &pooled)
                       : pool(origin, stride, sheet->layout.width, sheet->layout.height, &pooled);
    if (!has_art) {
        memset(rim, 0, sizeof *rim);
        return false;
    }
    soften(&pooled);
    for (int side = 0; side < 4; side++)
        for (int cell = 0; cell < PATCH_CELLS; cell++) {
            int depth = cell / SIDE_SPAN, along = CORNER_SPAN + cell % SIDE_SPAN;
            float colour[CHANNELS];
            side_cell(&pooled, side, depth, along, colour);
            store_cell(&rim->parts[2 * side], cell, colour, depth);
            CornerCell at = corner_cells[cell];
            store_cell(&rim->parts[2 * side + 1], cell,
                       pooled_cell(&pooled, side, at.before, GRID_CELLS - 1 - at.after),
                       min_int(at.before, at.after));
        }
    for (int part = 0; part < RIM_PARTS; part++) {
        if (part % 2 == 0)
            even_out(&rim->parts[part]);
        patch_find_tint(&rim->parts[part]);
    }
    return true;
}

static float distance_at(const RimPatch *a, const RimPatch *b, int cell)
{
    int32_t sum = 0;
    for (int i = cell * CHANNELS; i < (cell + 1) * CHANNELS; i++)
        sum += (a->values[i] - b->values[i]) * (a->values[i] - b->values[i]);
    return (float)sum / (CHANNELS * RIM_UNIT * RIM_UNIT);
}

float patch_tip_distance(const RimPatch *a, const RimPatch *b)
{
    return distance_at(a, b, 0);
}

float patch_notch_distance(const RimPatch *a, const RimPatch *b)
{
    return max_float(max_float(distance_at(a, b, 0), distance_at(a, b, 1)),
                     max_float(distance_at(a, b, CORNER_SPAN), distance_at(a, b, CORNER_SPAN + 1)));
}

float rim_distance(const Rim *a, const Rim *b)
{
    float sum = 0;
    for (int part = 0; part < RIM_PARTS; part++)
        sum += patch_distance(&a->parts[part], &b->parts[part]);
    return sum / RIM_PARTS;
}
