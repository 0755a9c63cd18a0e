// Finds the frames of a sheet of hexes. Under the right layout the two lower corners of every frame
// are bare, and art runs along the slanted sides that cut them off. The upper corners say nothing,
// since tall art fills them.
#include "art/image/hex_sheet.h"

#include "core/memory.h"
#include "core/number.h"

enum {
    SMALLEST_FRAME = 16,
    SMALLEST_SURE_FRAME = 48,
    MOST_FRAMES_ACROSS = 64,
    WIDEST_SPACING = 4,
    FEWEST_FRAMES = 6,
    PROBES = 6, // along a slant
    FAINT = 24, // alpha
};

// The legs of the corner that a slanted side cuts off, as shares of the frame's width.
typedef struct {
    double across, up;
} Slant;

// Flat hexes, regular and as tall as wide; then pointy ones, likewise.
static const Slant slants[] = {{0.25, 0.43}, {0.25, 0.5}, {0.5, 0.29}, {0.5, 0.25}};

typedef struct {
    const Sheet *sheet;
    FramePlace place;
    Slant slant;
    bool is_right;
} Corner;

// How many points have art on a line beside the slant, `reach` times as far from the corner.
static int count_art(const Corner *corner, double reach)
{
    SheetLayout layout = corner->sheet->layout;
    int count = 0;
    for (int i = 0; i < PROBES; i++) {
        double along = (i + 3.0) / (PROBES + 5), size = reach * layout.width;
        int32_t x = (int32_t)(size * along * corner->slant.across);
        int32_t up = (int32_t)(size * (1 - along) * corner->slant.up);
        const Pixel *row =
            image_row(corner->sheet->image, corner->place.y + max_int(layout.height - 1 - up, 0));
        count += row[corner->place.x + (corner->is_right ? layout.width - 1 - x : x)].a > FAINT;
    }
    return count;
}

// A diamond has the lower sides of a pointy hex, but no upright ones above them.
static bool has_upright_side(const Corner *corner)
{
    SheetLayout layout = corner->sheet->layout;
    int32_t x = corner->place.x + (corner->is_right ? layout.width - 2 : 1);
    for (int i = 1; i <= PROBES; i++) {
        int32_t up = (int32_t)(layout.width * (corner->slant.up + 0.4 * i / PROBES));
        int32_t y = corner->place.y + max_int(layout.height - 1 - up, 0);
        if (image_row(corner->sheet->image, y)[x].a <= FAINT)
            return false;
    }
    return true;
}

// The slants that art runs along, or 0 if the layout does not fit.
static int count_slants(const Sheet *sheet, Slant slant)
{
    int along[2] = {0}, spoiled = 0;
    bool is_hex = slant.across < 0.5;
    for (int32_t i = 0; i < 2 * sheet->frames; i++) {
        Corner corner = {sheet, sheet_frame_place(sheet, i / 2), slant, i % 2};
        spoiled += count_art(&corner, 0.7) + count_art(&corner, 0.3) > 0;
        if (spoiled * 16 > sheet->frames)
            return 0;
        along[i % 2] += count_art(&corner, 1.25) == PROBES && count_art(&corner, 0.8) == 0;
        is_hex = is_hex || has_upright_side(&corner);
    }
    int fewer = min_int(along[0], along[1]);
    // A stretch of one tile's ragged coast may pass for a small frame's slant.
    if (fewer < 3 && sheet->layout.width < SMALLEST_SURE_FRAME)
        return 0;
    return is_hex && sheet->frames >= FEWEST_FRAMES && fewer * 8 >= sheet->frames
               ? along[0] + along[1]
               : 0;
}

// The size of each of `count` frames that fill `length` exactly, or 0.
static int32_t frame_size(int32_t length, int32_t count, SheetLayout gaps)
{
    int32_t room = length - 2 * gaps.margin - (count - 1) * gaps.spacing;
    return room % count == 0 && room / count >= SMALLEST_FRAME ? room / count : 0;
}

typedef struct {
    SheetLayout layout;
    int slants;
} HexSheetFit;

static void try_gaps(const Image *image, SheetLayout layout, HexSheetFit *best)
{
    for (int32_t columns = 1; columns <= MOST_FRAMES_ACROSS; columns++) {
        layout.width = frame_size(image->width, columns, layout);
        for (int32_t rows = 1; layout.width && rows <= MOST_FRAMES_ACROSS; rows++) {
            layout.height = frame_size(image->height, rows, layout);
            if (layout.height * 4 < layout.width * 3 || layout.height * 4 > layout.width * 7)
                continue;
            Sheet sheet = sheet_over(image, layout);
            for (size_t i = 0; i < COUNT_OF(slants); i++) {
                int count = count_slants(&sheet, slants[i]);
                // A frame a pixel smaller, with a gap round it, fits about as well as the right
                // one.
                bool is_plainer = best->layout.spacing < layout.spacing;
                if (count > best->slants * (is_plainer ? 2 : 1))
                    *best = (HexSheetFit){layout, count};
            }
        }
    }
}

SheetLayout hex_sheet_find(const Image *image)
{
    HexSheetFit best = {0};
    for (int32_t spacing = 0; spacing <= WIDEST_SPACING; spacing++)
        for (int32_t margin = 0; margin <= spacing; margin++)
            try_gaps(image, (SheetLayout){.spacing = spacing, .margin = margin}, &best);
    return best.layout;
}
