#include "art/tag/diamond.h"

#include <stdlib.h>

#include "core/memory.h"
#include "core/number.h"

enum { SOLID = 128, MOST_FRAMES = 512 };

static bool is_solid(const Sheet *sheet, int32_t frame, int32_t x, int32_t y)
{
    FramePlace place = sheet_frame_place(sheet, frame);
    return image_row(sheet->image, place.y + y)[place.x + x].a >= SOLID;
}

// A quick test that nearly every square sheet fails.
static bool has_clear_corners(const Sheet *sheet, int32_t frames)
{
    int32_t width = sheet->layout.width, height = sheet->layout.height, filled = 0;
    for (int32_t frame = 0; frame < frames && filled * 20 <= frames; frame++)
        filled += is_solid(sheet, frame, width / 8, height - 1) ||
                  is_solid(sheet, frame, width - 1 - width / 8, height - 1) ||
                  is_solid(sheet, frame, width / 8, 0);
    return filled * 20 <= frames;
}

// For each row, the width that a fifth of the frames with art cover.
static void measure_rows(const Sheet *sheet, int32_t frames, int32_t *widths)
{
    int32_t width = sheet->layout.width, height = sheet->layout.height;
    int32_t *counts = xcalloc((size_t)width * (size_t)height, sizeof *counts);
    int32_t most = 0;
    for (int32_t frame = 0; frame < frames; frame++) {
        FramePlace place = sheet_frame_place(sheet, frame);
        for (int32_t y = 0; y < height; y++) {
            const Pixel *row = image_row(sheet->image, place.y + y) + place.x;
            for (int32_t x = 0; x < width; x++) {
                counts[y * width + x] += row[x].a >= SOLID;
                most = max_int(most, counts[y * width + x]);
            }
        }
    }
    for (int32_t y = 0; y < height; y++)
        for (int32_t x = 0; x < width; x++)
            widths[y] += counts[y * width + x] * 5 > most;
    free(counts);
}

// Rows widen steadily from the top to the waist, and narrow as steadily to the foot.
static bool tapers(const int32_t *widths, int32_t tip, int32_t waist, int32_t width)
{
    int32_t rows = abs(waist - tip) + 1, step = waist > tip ? 1 : -1, astray = 0;
    for (int32_t i = 0; i < rows; i++)
        astray += abs(widths[tip + i * step] - width * (2 * i + 1) / (2 * rows));
    return rows >= 3 && astray <= rows * (width / 10 + 2);
}

static Footprint fit_diamond(const int32_t *widths, SheetLayout layout, bool *is_diamond)
{
    int32_t widest = 0, top = 0, foot = layout.height - 1, waist = 0;
    for (int32_t y = 0; y < layout.height; y++)
        widest = max_int(widest, widths[y]);
    while (top < foot && widths[top] == 0)
        top++;
    while (foot > top && widths[foot] == 0)
        foot--;
    while (widths[waist] < widest)
        waist++;
    int32_t hips = foot;
    while (widths[hips] < widest)
        hips--;
    *is_diamond = widest * 10 >= layout.width * 9 && tapers(widths, top, waist, widest) &&
                  tapers(widths, foot, hips, widest);
    int32_t height = 2 * (waist - top + 1);
    if (!*is_diamond || abs(height - layout.height) <= 3)
        return (Footprint){true, 0, layout.height};
    height =
        min_int(abs(height - layout.width / 2) <= 3 ? layout.width / 2 : height, layout.height);
    return (Footprint){true, clamp_int(waist + 1 - height / 2, 0, layout.height - height), height};
}

bool diamond_find(const Sheet *sheet, Footprint *footprint)
{
    int32_t frames = min_int(sheet->frames, MOST_FRAMES);
    *footprint = (Footprint){true, 0, sheet->layout.height};
    if (!has_clear_corners(sheet, frames))
        return false;
    int32_t *widths = xcalloc((size_t)sheet->layout.height, sizeof *widths);
    measure_rows(sheet, frames, widths);
    bool is_diamond = false;
    *footprint = fit_diamond(widths, sheet->layout, &is_diamond);
    free(widths);
    return is_diamond;
}
