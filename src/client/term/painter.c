// Turns one canvas into the next in the fewest bytes.
#include "client/term/painter.h"

#include <stdlib.h>
#include <string.h>

#include "client/term/order.h"
#include "client/term/strokes.h"
#include "core/number.h"

enum {
    LOOKAHEAD = 128,
    FEW_RUNS = 16,      // as one step on known ground makes
    ERASE_MIN = 12,     // a shorter run of blanks is cheaper typed
    SLIDE_ROW_COST = 3, // in cells: what sliding one row sideways costs
};

static bool looks_same(const CanvasCell *a, const CanvasCell *b)
{
    if (a->glyph != b->glyph || a->background != b->background)
        return false;
    return (a->foreground == b->foreground && a->style == b->style) ||
           (cell_is_blank(*a) && cell_is_blank(*b));
}

static void set_cursor_visible(Painter *painter, bool visible)
{
    const char *capability = visible ? painter->caps.show_cursor : painter->caps.hide_cursor;
    if (capability && visible != painter->cursor_visible)
        caps_append(&painter->out, capability, 0, 0);
    painter->cursor_visible = visible;
}

static void set_region(Painter *painter, int top, int bottom)
{
    if (painter->caps.region)
        caps_append(&painter->out, painter->caps.region, top, bottom);
    painter->x = -1;
}

static void clear_screen(Painter *painter, int width, int height)
{
    buffer_append_text(&painter->out, "\033[m");
    painter->pen = (CanvasCell){0};
    set_region(painter, 0, max_int(height, painter->window_rows) - 1);
    caps_append(&painter->out, painter->caps.clear, 0, 0);
    canvas_resize(&painter->shown, width, height);
}

// How many of the area's cells would be right if the screen moved so; the rest are painted.
static int count_matches(const Painter *painter, const Canvas *canvas, Rect area, int right,
                         int down)
{
    int count = 0;
    for (int y = area.y + max_int(down, 0); y < area.y + area.height + min_int(down, 0); y++)
        for (int x = area.x + max_int(right, 0); x < area.x + area.width + min_int(right, 0); x++)
            count += looks_same(canvas_at(canvas, x, y),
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
    set_region(painter, 0, max_int(shown->height, painter->window_rows) - 1);
    memmove(canvas_at(shown, 0, area.y + max_int(down, 0)),
            canvas_at(shown, 0, area.y + max_int(-down, 0)),
            (size_t)(area.height - distance) * (size_t)shown->width * sizeof(CanvasCell));
    Rect bared = {0, down > 0 ? area.y : bottom + 1 - distance, shown->width, distance};
    canvas_fill(shown, bared, (CanvasCell){0});
}

// Deleting at one end of the area and inserting at the other leaves the rest of the row in place.
static void slide_columns(Painter *painter, Rect area, int right)
{
    Canvas *shown = &painter->shown;
    int distance = abs(right), far = area.x + area.width - distance;
    for (int y = area.y; y < area.y + area.height; y++) {
        painter_move(painter, right > 0 ? far : area.x, y);
        caps_append(&painter->out, painter->caps.delete, distance, 0);
        memmove(canvas_at(shown, area.x + max_int(right, 0), y),
                canvas_at(shown, area.x + max_int(-right, 0), y),
                (size_t)(area.width - distance) * sizeof(CanvasCell));
        painter->x = -1; // so that nothing is typed again from a row that is half moved
        painter_move(painter, right > 0 ? area.x : far, y);
        caps_append(&painter->out, painter->caps.insert, distance, 0);
        canvas_fill(shown, (Rect){painter->x, y, distance, 1}, (CanvasCell){0});
    }
}

static void slide(Painter *painter, const Canvas *canvas, const Frame *frame)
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
    if (right)
        slide_columns(painter, area, right);
}

// Erases a long stretch of blanks that starts at the cursor, if there is one.
static bool erase_blanks(Painter *painter, const CanvasCell *row, int x)
{
    const Caps *caps = &painter->caps;
    if (!cell_is_blank(row[x]) || (row[x].background != COLOUR_DEFAULT && !caps->erases_in_colour))
        return false;
    const CanvasCell *shown = canvas_at(&painter->shown, 0, painter->y);
    int end = x, wrong = 0;
    for (; end < painter->shown.width && looks_same(&row[end], &row[x]); end++)
        wrong += !looks_same(&row[end], &shown[end]);
    bool to_edge = end == painter->shown.width && caps->erase_line;
    if (to_edge ? wrong < ERASE_MIN / 3 : wrong < ERASE_MIN || !caps->erase)
        return false;
    painter_ink(painter, row[x]);
    caps_append(&painter->out, to_edge ? caps->erase_line : caps->erase, end - x, 0);
    canvas_fill(&painter->shown, (Rect){x, painter->y, end - x, 1}, row[x]);
    return true;
}

// The runs that come next in reading order.
typedef struct {
    PaintRun runs[LOOKAHEAD];
    int count;
    int x, y; // where the search goes on
} Backlog;

static PaintRun measure_run(const CanvasCell *row, const CanvasCell *shown, PaintRun run)
{
    int limit = run.end;
    run.ink = row[run.x];
    for (run.end = run.x + 1; run.end < limit; run.end++) {
        const CanvasCell *cell = &row[run.end];
        if (looks_same(cell, &shown[run.end]) || cell->background != run.ink.background)
            break;
        if (run.ink.glyph == ' ')
            run.ink = *cell;
        else if (cell->glyph != ' ' && cell->foreground != run.ink.foreground)
            break;
    }
    return run;
}

static void fill_backlog(Backlog *backlog, const Painter *painter, const Canvas *canvas)
{
    // Without colours nothing is gained by leaving the order, in which a screen reader speaks.
    int capacity = painter->ascii ? 1 : LOOKAHEAD;
    for (; backlog->y < canvas->height; backlog->y++, backlog->x = 0) {
        int y = backlog->y;
        const CanvasCell *row = canvas_at(canvas, 0, y), *shown = canvas_at(&painter->shown, 0, y);
        if (backlog->x == 0 && memcmp(row, shown, (size_t)canvas->width * sizeof *row) == 0)
            continue;
        int end = canvas->width - (y == canvas->height - 1 && !painter->caps.has_last_cell);
        for (; backlog->x < end; backlog->x++) {
            if (looks_same(&row[backlog->x], &shown[backlog->x]))
                continue;
            if (backlog->count == capacity)
                return;
            PaintRun run = measure_run(row, shown, (PaintRun){.x = backlog->x, .y = y, .end = end});
            backlog->runs[backlog->count++] = run;
            backlog->x = run.end - 1;
        }
    }
}

static void paint_run(Painter *painter, const Canvas *canvas, PaintRun run)
{
    const CanvasCell *row = canvas_at(canvas, 0, run.y);
    set_cursor_visible(painter, false); // or it would be seen to dart about
    for (int x = run.x; x < run.end; x++) {
        if (looks_same(&row[x], canvas_at(&painter->shown, x, run.y)))
            continue;
        painter_move(painter, x, run.y);
        if (erase_blanks(painter, row, x))
            continue;
        if (x == run.x)
            painter_ink(painter, run.ink);
        painter_write(painter, row[x]);
    }
}

// A change of colour costs more than a move, so runs are not painted strictly in order.
static void paint_changes(Painter *painter, const Canvas *canvas, const Frame *frame)
{
    Backlog backlog = {.count = 0};
    fill_backlog(&backlog, painter, canvas);
    bool is_ordered = backlog.count <= FEW_RUNS;
    if (is_ordered)
        order_few(backlog.runs, backlog.count, painter, frame);
    for (; backlog.count > 0; fill_backlog(&backlog, painter, canvas)) {
        int next = is_ordered ? 0 : order_cheapest(backlog.runs, backlog.count, painter, frame);
        paint_run(painter, canvas, backlog.runs[next]);
        memmove(&backlog.runs[next], &backlog.runs[next + 1],
                (size_t)(--backlog.count - next) * sizeof(PaintRun));
    }
}

void painter_forget(Painter *painter)
{
    canvas_free(&painter->shown);
    painter->shown = (Canvas){0};
}

void painter_paint(Painter *painter, const Canvas *canvas, const Frame *frame)
{
    if (painter->shown.width != canvas->width || painter->shown.height != canvas->height) {
        clear_screen(painter, canvas->width, canvas->height);
        painter->cursor_visible = true;
    } else {
        slide(painter, canvas, frame);
    }
    paint_changes(painter, canvas, frame);
    painter_move(painter, clamp_int(frame->cursor_x, 0, canvas->width - 1),
                 clamp_int(frame->cursor_y, 0, canvas->height - 1));
    set_cursor_visible(painter, frame->cursor_visible);
}

void painter_finish(Painter *painter)
{
    buffer_append_text(&painter->out, "\033[m");
    caps_append(&painter->out, painter->caps.clear, 0, 0);
    set_cursor_visible(painter, true);
    painter_forget(painter);
}

void painter_free(Painter *painter)
{
    canvas_free(&painter->shown);
    buffer_free(&painter->out);
}
