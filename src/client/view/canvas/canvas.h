// A plain grid of character cells, which the map and the panels draw on and the terminal shows.
#ifndef CLIENT_VIEW_CANVAS_CANVAS_H
#define CLIENT_VIEW_CANVAS_CANVAS_H

#include "client/view/canvas/colour.h"

enum { STYLE_BOLD = 1, STYLE_REVERSE = 2, STYLE_UNDERLINE = 4, STYLE_DIM = 8 };

// It has no padding, so memcmp compares it. The map's spaces have a default foreground.
typedef struct {
    uint32_t glyph; // a code point one column wide
    Colour foreground, background;
    uint32_t style;
} CanvasCell;

typedef struct {
    int x, y, width, height;
} Rect;

// A column and a row.
typedef struct {
    int x, y;
} ScreenSpot;

// Starts as {0}.
typedef struct {
    int width, height;
    CanvasCell *cells; // row by row
} Canvas;

// Leaves every cell a space in the default colours.
void canvas_resize(Canvas *canvas, int width, int height);
void canvas_free(Canvas *canvas);

// These clip to the canvas.
void canvas_put(Canvas *canvas, int x, int y, CanvasCell cell);
void canvas_fill(Canvas *canvas, Rect area, CanvasCell cell);
void canvas_paste(Canvas *canvas, const Canvas *from, int x, int y);

static inline CanvasCell *canvas_at(const Canvas *canvas, int x, int y)
{
    return &canvas->cells[y * canvas->width + x];
}

// An empty result is {0}, and an empty rectangle adds nothing to a union.
Rect rect_overlap(Rect a, Rect b);
Rect rect_union(Rect a, Rect b);

static inline bool rect_contains(Rect rect, int x, int y)
{
    return x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;
}

#endif
