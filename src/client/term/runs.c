// Compares a canvas with what the terminal shows.
#include "client/term/runs.h"

#include <string.h>

#include "client/term/strokes.h"

// Fewer blanks than these are cheaper typed: alone, between glyphs, and at the end of a row.
enum { ERASE_MIN = 5, ERASE_WITHIN_MIN = 9, ERASE_LINE_MIN = 4 };

// Where a stretch of blanks like the one at `x` ends, if erasing it is cheaper than typing; else 0.
static int end_of_erasure(const Painter *painter, const CanvasCell *row, int x, int y, int least)
{
    const Caps *caps = &painter->caps;
    if (!cell_is_blank(row[x]) || (row[x].background != COLOUR_DEFAULT && !caps->erases_in_colour))
        return 0;
    const CanvasCell *shown = canvas_at(&painter->shown, 0, y);
    int end = x, wrong_end = x;
    for (; end < painter->shown.width && cells_look_same(&row[end], &row[x]); end++)
        wrong_end = cells_look_same(&row[end], &shown[end]) ? wrong_end : end + 1;
    if (end == painter->shown.width && caps->erase_line && wrong_end - x >= ERASE_LINE_MIN)
        return end;
    return caps->erase && wrong_end - x >= least ? wrong_end : 0;
}

static uint32_t ink_of(CanvasCell cell)
{
    return cell_is_blank(cell) ? ANY_COLOUR : run_ink(cell);
}

// The run to type from a wrong cell on. It takes in short gaps that can be typed again.
static PaintRun measure_typing(const Painter *painter, const CanvasCell *row, ScreenSpot from,
                               int limit)
{
    const CanvasCell *shown = canvas_at(&painter->shown, 0, from.y);
    PaintRun run = {(int16_t)from.x, (int16_t)from.y, (int16_t)(from.x + 1),
                    .ink = ink_of(row[from.x]), .background = row[from.x].background};
    uint32_t ink = run.ink;
    for (int x = run.end; x < limit && x <= run.end + RETYPE_MAX; x++) {
        uint32_t own = ink_of(row[x]);
        bool is_right = cells_look_same(&row[x], &shown[x]);
        if (row[x].background != run.background || (is_right && row[x].glyph > '~') ||
            (own != ANY_COLOUR && ink != ANY_COLOUR && own != ink))
            break;
        if (!cell_is_blank(row[x - 1]) && end_of_erasure(painter, row, x, from.y, ERASE_WITHIN_MIN))
            break;
        ink = own == ANY_COLOUR ? ink : own;
        if (!is_right) {
            run.end = (int16_t)(x + 1);
            run.ink = ink;
        }
    }
    run.exit = (int16_t)(run.end < painter->shown.width ? run.end : -1);
    return run;
}

static PaintRun measure_run(const Painter *painter, const CanvasCell *row, ScreenSpot from,
                            int limit)
{
    PaintRun run = measure_typing(painter, row, from, limit);
    int end = end_of_erasure(painter, row, from.x, from.y, ERASE_MIN);
    if (end < run.end && end - from.x < ERASE_WITHIN_MIN)
        return run;
    return (PaintRun){run.x, run.y, (int16_t)end, run.x, ANY_COLOUR, run.background};
}

int runs_find(const Painter *painter, const Canvas *canvas, ScreenSpot *searched,
              PaintRun runs[MAX_RUNS])
{
    int count = 0;
    for (ScreenSpot at = *searched; at.y < canvas->height; at = (ScreenSpot){0, at.y + 1}) {
        const CanvasCell *row = canvas_at(canvas, 0, at.y);
        const CanvasCell *shown = canvas_at(&painter->shown, 0, at.y);
        if (memcmp(row, shown, (size_t)canvas->width * sizeof *row) == 0)
            continue;
        int limit = canvas->width - (at.y == canvas->height - 1 && !painter->caps.has_last_cell);
        for (; at.x < limit; at.x++) {
            if (cells_look_same(&row[at.x], &shown[at.x]))
                continue;
            if (count == MAX_RUNS) {
                *searched = at;
                return count;
            }
            runs[count] = measure_run(painter, row, at, limit);
            at.x = runs[count++].end - 1;
        }
    }
    *searched = (ScreenSpot){0, canvas->height};
    return count;
}
