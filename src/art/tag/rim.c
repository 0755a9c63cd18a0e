// A tile is pooled into 10x10 cells, thin at the rim, where tiles must agree, and broad within.
#include "art/tag/rim.h"

#include <math.h>
#include <string.h>

#include "core/number.h"

enum { GRID_CELLS = 10, HALF_GRID = GRID_CELLS / 2, SIXTEENTHS = 16, DIAMOND_SAMPLES = 32 };

// Pooling a few pixels of a broad cell tells as much as pooling them all.
enum { MOST_SAMPLED_SIDE = 32 };

const CornerCell corner_cells[PATCH_CELLS] = {
    {0, 0}, {0, 1}, {0, 2}, {1, 0}, {1, 1}, {1, 2}, {2, 0}, {2, 1}, {2, 2}, {3, 3}, {3, 4}, {4, 3},
};

static const int cuts[HALF_GRID + 1] = {0, 1, 2, 4, 6, 8};
static const int depth_units[HALF_GRID] = {RIM_UNIT, 6, 5, 3, 3};

typedef struct {
    int32_t from, to;
} Span;

// In levels.
typedef struct {
    float cells[GRID_CELLS][GRID_CELLS][CHANNELS];
} Pooled;

// Each span has a pixel at least, so those of a small tile overlap.
static void cut_spans(int32_t length, Span spans[GRID_CELLS])
{
    for (int i = 0; i < HALF_GRID; i++) {
        int32_t from = (cuts[i] * length + SIXTEENTHS / 4) / SIXTEENTHS;
        int32_t to = max_int((cuts[i + 1] * length + SIXTEENTHS / 4) / SIXTEENTHS, from + 1);
        spans[i] = (Span){from, to};
        spans[GRID_CELLS - 1 - i] = (Span){length - to, length - from};
    }
}

static void pool_cell(const Pixel *origin, size_t stride, Span rows, Span columns, int step,
                      float cell[CHANNELS])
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
    cell[0] = (float)red * share;
    cell[1] = (float)green * share;
    cell[2] = (float)blue * share;
    cell[3] = (float)alpha * 255 * share;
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
    Span rows[GRID_CELLS], columns[GRID_CELLS];
    cut_spans(height, rows);
    cut_spans(width, columns);
    int step = max_int(min_int(width, height) / (2 * MOST_SAMPLED_SIDE), 1);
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
    float inset = fminf(1.0F / (float)footprint.height, 0.25F);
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

static void store_cell(Patch *patch, int cell, const float *colour, int depth)
{
    for (int channel = 0; channel < CHANNELS; channel++)
        patch->values[cell * CHANNELS + channel] =
            (int16_t)(colour[channel] * (float)depth_units[depth]);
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
    for (int side = 0; side < 4; side++)
        for (int cell = 0; cell < PATCH_CELLS; cell++) {
            int depth = cell / SIDE_SPAN, along = CORNER_SPAN + cell % SIDE_SPAN;
            store_cell(&rim->parts[2 * side], cell, pooled_cell(&pooled, side, depth, along),
                       depth);
            CornerCell at = corner_cells[cell];
            store_cell(&rim->parts[2 * side + 1], cell,
                       pooled_cell(&pooled, side, at.before, GRID_CELLS - 1 - at.after),
                       min_int(at.before, at.after));
        }
    return true;
}

float rim_distance(const Rim *a, const Rim *b)
{
    float sum = 0;
    for (int part = 0; part < RIM_PARTS; part++)
        sum += patch_distance(&a->parts[part], &b->parts[part]);
    return sum / RIM_PARTS;
}

static void load_cell(const Patch *patch, int cell, int depth, float colour[CHANNELS])
{
    float level = 1.0F / (float)depth_units[depth];
    for (int channel = 0; channel < CHANNELS; channel++)
        colour[channel] = (float)patch->values[cell * CHANNELS + channel] * level;
}

Strip rim_strip(const Rim *rim, int side, int depth)
{
    const Patch *start = &rim->parts[(2 * side + RIM_PARTS - 1) % RIM_PARTS];
    const Patch *middle = &rim->parts[2 * side], *end = &rim->parts[2 * side + 1];
    Strip strip;
    for (int i = 0; i < CORNER_SPAN; i++) {
        load_cell(start, i * CORNER_SPAN + depth, min_int(i, depth), strip.cells[i]);
        load_cell(end, depth * CORNER_SPAN + i, min_int(i, depth),
                  strip.cells[STRIP_CELLS - 1 - i]);
    }
    for (int i = 0; i < SIDE_SPAN; i++)
        load_cell(middle, depth * SIDE_SPAN + i, depth, strip.cells[CORNER_SPAN + i]);
    return strip;
}

float strip_distance(const Strip *a, const Strip *b, bool is_facing)
{
    float sum = 0;
    for (int i = 0; i < STRIP_CELLS; i++)
        for (int channel = 0; channel < CHANNELS; channel++) {
            int other = is_facing ? STRIP_CELLS - 1 - i : i;
            float difference = a->cells[i][channel] - b->cells[other][channel];
            sum += difference * difference;
        }
    return sum / (STRIP_CELLS * CHANNELS);
}

float rim_seam_break(const Rim *a, int side, const Rim *b)
{
    int facing = (side + 2) % 4;
    Strip ours = rim_strip(a, side, 0), theirs = rim_strip(b, facing, 0);
    Strip our_inner = rim_strip(a, side, 2), their_inner = rim_strip(b, facing, 2);
    float texture =
        strip_distance(&ours, &our_inner, false) + strip_distance(&theirs, &their_inner, false);
    return fmaxf(strip_distance(&ours, &theirs, true) - texture, 0);
}

static Pixel unmultiply(const float sum[CHANNELS], int count)
{
    if (sum[3] <= 0)
        return (Pixel){0};
    uint8_t levels[3];
    for (int channel = 0; channel < 3; channel++)
        levels[channel] = (uint8_t)clamp_int((int)lroundf(255 * sum[channel] / sum[3]), 0, 255);
    return (Pixel){levels[0], levels[1], levels[2], (uint8_t)lroundf(sum[3] / (float)count)};
}

// Over a run of cells of every side (`first_part` 0) or of every corner (1).
static Pixel mean_colour(const Rim *rim, int first_part, Span cells, int depth)
{
    float sum[CHANNELS] = {0}, colour[CHANNELS];
    for (int part = first_part; part < RIM_PARTS; part += 2)
        for (int cell = cells.from; cell < cells.to; cell++) {
            load_cell(&rim->parts[part], cell, depth, colour);
            for (int channel = 0; channel < CHANNELS; channel++)
                sum[channel] += colour[channel];
        }
    return unmultiply(sum, 4 * (cells.to - cells.from));
}

Pixel rim_outer_colour(const Rim *rim)
{
    return mean_colour(rim, 0, (Span){0, SIDE_SPAN}, 0);
}

Pixel rim_inner_colour(const Rim *rim)
{
    return mean_colour(rim, 1, (Span){CORNER_SPAN * CORNER_SPAN, PATCH_CELLS}, CORNER_SPAN);
}

float colour_distance(Pixel a, Pixel b)
{
    int red = (a.r * a.a - b.r * b.a) / 255, green = (a.g * a.a - b.g * b.a) / 255;
    int blue = (a.b * a.a - b.b * b.a) / 255, alpha = a.a - b.a;
    return (float)(red * red + green * green + blue * blue + alpha * alpha) / CHANNELS;
}
