// The painter's smallest moves: the cursor, the colours and one glyph.
#ifndef CLIENT_TERM_STROKES_H
#define CLIENT_TERM_STROKES_H

#include <stdlib.h>

#include "client/term/painter.h"

// Costs are in bytes, roughly.
enum { RETYPE_MAX = 3, STRIDE_COST = 4, JUMP_COST = 8 };

static inline int relative_cost(int right, int down)
{
    int across = right <= 0 && right >= -RETYPE_MAX ? -right : STRIDE_COST + (abs(right) > 9);
    return across + (down >= 0 ? down : -2 * down);
}

// Whether only the cell's background shows.
static inline bool cell_is_blank(CanvasCell cell)
{
    return cell.glyph == ' ' && !(cell.style & (STYLE_REVERSE | STYLE_UNDERLINE));
}

void painter_move(Painter *painter, int x, int y);

// Changes only as much of the colours and style as the cell shows.
void painter_ink(Painter *painter, CanvasCell cell);

// Writes a cell at the cursor.
void painter_write(Painter *painter, CanvasCell cell);

#endif
