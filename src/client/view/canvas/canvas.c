// The grid of character cells.
#include "client/view/canvas/canvas.h"

#include <stdlib.h>
#include <string.h>

#include "core/memory.h"
#include "core/number.h"

void canvas_resize(Canvas *canvas, int width, int height)
{
    canvas->cells = xrealloc(canvas->cells, (size_t)width * (size_t)height + 1, sizeof(CanvasCell));
    canvas->width = width;
    canvas->height = height;
    canvas_fill(canvas, (Rect){0, 0, width, height}, (CanvasCell){.glyph = ' '});
}

void canvas_free(Canvas *canvas)
{
    free(canvas->cells);
    *canvas = (Canvas){0};
}

void canvas_put(Canvas *canvas, int x, int y, CanvasCell cell)
{
    if (rect_contains((Rect){0, 0, canvas->width, canvas->height}, x, y))
        *canvas_at(canvas, x, y) = cell;
}

void canvas_fill(Canvas *canvas, Rect area, CanvasCell cell)
{
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            canvas_put(canvas, x, y, cell);
}

void canvas_paste(Canvas *canvas, const Canvas *from, int x, int y)
{
    int left = max_int(x, 0), width = min_int(x + from->width, canvas->width) - left;
    int end = min_int(y + from->height, canvas->height);
    for (int row = max_int(y, 0); width > 0 && row < end; row++)
        memcpy(canvas_at(canvas, left, row), canvas_at(from, left - x, row - y),
               (size_t)width * sizeof(CanvasCell));
}

Rect rect_overlap(Rect a, Rect b)
{
    int x = max_int(a.x, b.x), y = max_int(a.y, b.y);
    int width = min_int(a.x + a.width, b.x + b.width) - x;
    int height = min_int(a.y + a.height, b.y + b.height) - y;
    return width > 0 && height > 0 ? (Rect){x, y, width, height} : (Rect){0};
}

Rect rect_union(Rect a, Rect b)
{
    if (!a.width || !b.width)
        return a.width ? a : b;
    int x = min_int(a.x, b.x), y = min_int(a.y, b.y);
    return (Rect){x, y, max_int(a.x + a.width, b.x + b.width) - x,
                  max_int(a.y + a.height, b.y + b.height) - y};
}
