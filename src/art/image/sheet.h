// An image that holds many frames of one size, counted row by row from 0.
#ifndef ART_IMAGE_SHEET_H
#define ART_IMAGE_SHEET_H

#include "art/image/image.h"

typedef struct {
    int32_t width, height; // of one frame; 0 if images are not sheets
    int32_t spacing;       // between frames
    int32_t margin;        // around them all
} SheetLayout;

typedef struct {
    const Image *image;
    SheetLayout layout;
    int32_t columns, frames;
} Sheet;

typedef struct {
    int32_t x, y;
} FramePlace;

// Reads WxH[,SPACING[,MARGIN]].
bool sheet_parse_layout(const char *text, SheetLayout *layout, Problem *problem);

// As many whole frames as fit, which may be none.
Sheet sheet_over(const Image *image, SheetLayout layout);

// Fails if the layout fits no frame, or would leave art out.
bool sheet_measure(const Image *image, SheetLayout layout, Sheet *sheet, Problem *problem);
FramePlace sheet_frame_place(const Sheet *sheet, int32_t frame);
Image sheet_cut_frame(const Sheet *sheet, int32_t frame);

#endif
