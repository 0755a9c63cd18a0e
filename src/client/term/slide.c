// Scrolls rows, and deletes and inserts columns.
#include "client/term/slide.h"

#include <string.h>

#include "client/term/strokes.h"

enum { SLIDE_ROW_COST = 3 }; // in cells: what sliding one row sideways costs

static void set_region(Painter *painter, int top, int bottom)
{
    if (painter->caps.region)
        caps_append(&painter->out, painter->caps.region, top, bottom);
    painter->x = -1;
}

void slide_end_region(Painter *painter)
{
    set_region(painter, 0, max_int(painter->shown.height, painter->window_rows) - 1);
}

// How many of the area's cells would be right if the screen moved so; the rest are painted.
static int count_matches(const Painter *painter, const Canvas *canvas, Rect area, int right,
                         int down)
{
    int count = 0;
    for (int y = area.y + max_int(down, 0); y < area.y + area.height + min_int(down, 0); y++)
        for (int x = area.x + max_int(right, 0); x < area.x + area.width + min_int(right, 0); x++)
            count += cells_look_same(canvas_at(canvas, x, y),
                                     canvas_at(&painter->shown, x - right, y - down));
    return count;
}

// Terminals scroll whole rows, so whatever lies beside the area moves too and is painted again.
static void slide_rows(Painter *painter, Rect area, int down)
{
    Canvas *shown = &painter->shown;
    int distance = abs(down), bottom = area.y + area.height - 1;
    set_region(painter, area.y, bottom);
    painter_move(painter, 0, down > 0 ? area.y : bottom);
    for (int i = 0; i < distance; i++)
        caps_append(&painter->out, down > 0 ? painter->caps.scroll_down : painter->caps.scroll_up,
                    0, 0);
    slide_end_region(painter);
    memmove(canvas_at(shown, 0, area.y + max_int(down, 0)),
            canvas_at(shown, 0, area.y + max_int(-down, 0)),
            (size_t)(area.height - distance) * (size_t)shown->width * sizeof(CanvasCell));
    Rect bared = {0, down > 0 ? area.y : bottom + 1 - distance, shown->width, distance};
    canvas_fill(shown, bared, (CanvasCell){0});
}

// Deleting at one end of the area and inserting at the other leaves the rest of the row in place.
// All the rows have the one done and then the other, since the cursor goes straight down and up.
static void slide_columns(Painter *painter, Rect area, int right)
{
    Canvas *shown = &painter->shown;
    int distance = abs(right), far = area.x + area.width - distance;
    for (int y = area.y; y < area.y + area.height; y++) {
        painter_move(painter, right > 0 ? far : area.x, y);
        caps_append(&painter->out, painter->caps.delete, distance, 0);
    }
    for (int y = area.y; y < area.y + area.height; y++) {
        painter_move(painter, right > 0 ? area.x : far, y);
        caps_append(&painter->out, painter->caps.insert, distance, 0);
        memmove(canvas_at(shown, area.x + max_int(right, 0), y),
                canvas_at(shown, area.x + max_int(-right, 0), y),
                (size_t)(area.width - distance) * sizeof(CanvasCell));
        canvas_fill(shown, (Rect){painter->x, y, distance, 1}, (CanvasCell){0});
    }
}

void slide_screen(Painter *painter, const Canvas *canvas, const Frame *frame)
{
    const Caps *caps = &painter->caps;
    Rect area = frame->slid;
    int right = frame->slid_right, down = frame->slid_down;
    if ((!right && !down) || abs(right) >= area.width || abs(down) >= area.height ||
        area.x + area.width > canvas->width || area.y + area.height > canvas->height)
        return;
    if ((down && !(caps->region && caps->scroll_up && caps->scroll_down)) ||
        (right && !(caps->insert && caps->delete)))
        return;
    int cost = (right ? SLIDE_ROW_COST * area.height : 0) +
               (down ? (canvas->width - area.width) * area.height / SLIDE_ROW_COST : 0);
    if (count_matches(painter, canvas, area, right, down) - cost <=
        count_matches(painter, canvas, area, 0, 0))
        return;
    if (down)
        slide_rows(painter, area, down);
    area.y += max_int(down, 0);
    area.height -= abs(down);
    if (right)
        slide_columns(painter, area, right);
}
