// Turns one canvas into the next in the fewest bytes.
#include "client/term/painter.h"

#include "client/term/order.h"
#include "client/term/slide.h"
#include "client/term/strokes.h"
#include "core/number.h"

static void set_cursor_visible(Painter *painter, bool visible)
{
    const char *capability = visible ? painter->caps.show_cursor : painter->caps.hide_cursor;
    if (capability && visible != painter->cursor_visible)
        caps_append(&painter->out, capability, 0, 0);
    painter->cursor_visible = visible;
}

static void clear_screen(Painter *painter, int width, int height)
{
    buffer_append_text(&painter->out, "\033[m");
    painter->pen = (CanvasCell){0};
    canvas_resize(&painter->shown, width, height);
    slide_end_region(painter);
    caps_append(&painter->out, painter->caps.clear, 0, 0);
}

static void erase_to(Painter *painter, CanvasCell blank, int end)
{
    const Caps *caps = &painter->caps;
    bool to_edge = end == painter->shown.width && caps->erase_line;
    painter_ink(painter, blank);
    caps_append(&painter->out, to_edge ? caps->erase_line : caps->erase, end - painter->x, 0);
    canvas_fill(&painter->shown, (Rect){painter->x, painter->y, end - painter->x, 1}, blank);
}

static CanvasCell first_glyph(const Canvas *canvas, const PaintRun *run)
{
    const CanvasCell *cell = canvas_at(canvas, run->x, run->y);
    while (run->ink != ANY_COLOUR && cell_is_blank(*cell))
        cell++;
    return *cell;
}

// Blanks that need a new background take the next foreground with it, which saves a sequence.
static CanvasCell ink_for(const Painter *painter, const Canvas *canvas, const PaintRun *run)
{
    const PaintRun *next = run;
    while (run->background != painter->pen.background && next->ink == ANY_COLOUR &&
           next[1].background == run->background)
        next++;
    CanvasCell ink = first_glyph(canvas, next);
    return ink.style & (STYLE_REVERSE | STYLE_UNDERLINE) ? *canvas_at(canvas, run->x, run->y) : ink;
}

static void paint_run(Painter *painter, const Canvas *canvas, const PaintRun *run)
{
    const CanvasCell *row = canvas_at(canvas, 0, run->y);
    if (!painter->ascii)
        painter_ink(painter, ink_for(painter, canvas, run));
    for (int x = run->x; x < run->end; x++) {
        if (cells_look_same(&row[x], canvas_at(&painter->shown, x, run->y)))
            continue;
        painter_cross(painter, canvas, x, run->y);
        if (run_is_erased(run))
            erase_to(painter, row[x], run->end);
        else
            painter_write(painter, row[x]);
    }
}

static void paint_changes(Painter *painter, const Canvas *canvas, ScreenSpot cursor)
{
    PaintRun runs[MAX_RUNS + 2];
    ScreenSpot searched = {0, 0};
    for (int count; (count = runs_find(painter, canvas, &searched, &runs[1])) > 0;) {
        runs[0] = (PaintRun){.y = (int16_t)painter->y,
                             .exit = (int16_t)painter->x,
                             .ink = run_ink(painter->pen),
                             .background = painter->pen.background};
        runs[count + 1] = (PaintRun){.x = (int16_t)cursor.x,
                                     .y = (int16_t)cursor.y,
                                     .ink = ANY_COLOUR,
                                     .background = ANY_COLOUR};
        // Without colours nothing is gained by leaving the order, in which a screen reader speaks.
        if (!painter->ascii)
            order_runs(runs, count);
        set_cursor_visible(painter, false); // or it would be seen to dart about
        for (int i = 1; i <= count; i++)
            paint_run(painter, canvas, &runs[i]);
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
        slide_screen(painter, canvas, frame);
    }
    ScreenSpot cursor = {clamp_int(frame->cursor_x, 0, canvas->width - 1),
                         clamp_int(frame->cursor_y, 0, canvas->height - 1)};
    paint_changes(painter, canvas, cursor);
    painter_cross(painter, canvas, cursor.x, cursor.y);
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
