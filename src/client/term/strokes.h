// The painter's smallest moves: the cursor, the colours and one glyph.
#ifndef CLIENT_TERM_STROKES_H
#define CLIENT_TERM_STROKES_H

#include <stdlib.h>

#include "client/term/painter.h"
#include "core/number.h"

enum { RETYPE_MAX = 3, STRIDE_COST = 4 };

// The bytes that a move takes on a usual terminal. `from_x` is -1 if the cursor's place is unknown.
static inline int stroke_move_cost(int from_x, int from_y, int x, int y)
{
    int jump = 5 + (x >= 9) + (y >= 9) + (y > 0);
    int right = x - from_x, down = y - from_y;
    int across = right <= 0 && right > -STRIDE_COST ? -right
                 : right == 1                       ? 2
                                                    : STRIDE_COST + (abs(right) > 9);
    int relative =
        (x == 0 ? min_int(across, 1) : across) + min_int(down >= 0 ? down : -2 * down, STRIDE_COST);
    return from_x < 0 ? jump : min_int(jump, relative);
}

// Whether only the cell's background shows.
static inline bool cell_is_blank(CanvasCell cell)
{
    return cell.glyph == ' ' && !(cell.style & (STYLE_REVERSE | STYLE_UNDERLINE));
}

static inline bool cells_look_same(const CanvasCell *a, const CanvasCell *b)
{
    if (a->glyph != b->glyph || a->background != b->background)
        return false;
    return (a->foreground == b->foreground && a->style == b->style) ||
           (cell_is_blank(*a) && cell_is_blank(*b));
}

void painter_move(Painter *painter, int x, int y);

// The same on the way to `canvas`, which may cross a few cells by typing over them.
void painter_cross(Painter *painter, const Canvas *canvas, int x, int y);

// Changes only as much of the colours and style as the cell shows.
void painter_ink(Painter *painter, CanvasCell cell);

// Writes a cell at the cursor.
void painter_write(Painter *painter, CanvasCell cell);

#endif
