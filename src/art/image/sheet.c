// An image that holds many frames of one size.
#include "art/image/sheet.h"

#include <math.h>

#include "core/memory.h"
#include "core/number.h"
#include "core/text.h"

enum { LARGEST_SIZE = 1 << 20 };

bool sheet_parse_layout(const char *text, SheetLayout *layout, Problem *problem)
{
    double sizes[4] = {0};
    bool ok = text_to_reals(text, "xX,", LARGEST_SIZE, sizes, COUNT_OF(sizes)) >= 2;
    for (size_t i = 0; i < COUNT_OF(sizes); i++)
        ok = ok && sizes[i] >= (i < 2 ? 1 : 0) && sizes[i] == floor(sizes[i]);
    if (!ok)
        return failure(problem, PROBLEM_MALFORMED,
                       "\"%s\" is not WxH[,SPACING[,MARGIN]] in whole pixels, such as 32x32", text);
    *layout =
        (SheetLayout){(int32_t)sizes[0], (int32_t)sizes[1], (int32_t)sizes[2], (int32_t)sizes[3]};
    return true;
}

static int32_t frames_along(int32_t length, int32_t frame, SheetLayout layout)
{
    return max_int(length - layout.margin + layout.spacing, 0) / (frame + layout.spacing);
}

// Gutters may hold grid lines or smeared edges, and so may one more after the last frame.
static int32_t length_used(int32_t frames, int32_t frame, SheetLayout layout)
{
    return layout.margin + frames * (frame + layout.spacing) +
           max_int(layout.margin - layout.spacing, 0);
}

static bool has_art_beyond(const Image *image, int32_t width, int32_t height)
{
    for (int32_t y = 0; y < image->height; y++)
        for (int32_t x = y < height ? width : 0; x < image->width; x++)
            if (image_row(image, y)[x].a > 0)
                return true;
    return false;
}

Sheet sheet_over(const Image *image, SheetLayout layout)
{
    int32_t columns = frames_along(image->width, layout.width, layout);
    return (Sheet){image, layout, columns,
                   columns * frames_along(image->height, layout.height, layout)};
}

bool sheet_measure(const Image *image, SheetLayout layout, Sheet *sheet, Problem *problem)
{
    *sheet = sheet_over(image, layout);
    int32_t rows = frames_along(image->height, layout.height, layout);
    if (sheet->frames == 0 ||
        has_art_beyond(image, length_used(sheet->columns, layout.width, layout),
                       length_used(rows, layout.height, layout)))
        return failure(problem, PROBLEM_INVALID,
                       "its %dx%d pixels do not divide into frames of %dx%d with a spacing of %d "
                       "and a margin of %d (sheet=WxH,SPACING,MARGIN)",
                       image->width, image->height, layout.width, layout.height, layout.spacing,
                       layout.margin);
    return true;
}

FramePlace sheet_frame_place(const Sheet *sheet, int32_t frame)
{
    SheetLayout layout = sheet->layout;
    return (FramePlace){layout.margin + frame % sheet->columns * (layout.width + layout.spacing),
                        layout.margin + frame / sheet->columns * (layout.height + layout.spacing)};
}

Image sheet_cut_frame(const Sheet *sheet, int32_t frame)
{
    FramePlace place = sheet_frame_place(sheet, frame);
    return image_crop(sheet->image, place.x, place.y, sheet->layout.width, sheet->layout.height);
}
