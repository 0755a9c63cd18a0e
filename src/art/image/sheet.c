// An image that holds many frames of one size.
#include "art/image/sheet.h"

#include "core/number.h"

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

bool sheet_measure(const Image *image, SheetLayout layout, Sheet *sheet, Problem *problem)
{
    int32_t columns = frames_along(image->width, layout.width, layout);
    int32_t rows = frames_along(image->height, layout.height, layout);
    *sheet = (Sheet){image, layout, columns, columns * rows};
    if (sheet->frames == 0 || has_art_beyond(image, length_used(columns, layout.width, layout),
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
