// The order in which to paint changes, so that moves and changes of colour take the fewest bytes.
#ifndef CLIENT_TERM_ORDER_H
#define CLIENT_TERM_ORDER_H

#include "client/term/painter.h"

// Wrong cells side by side that need only one change of colour.
typedef struct {
    int x, y, end;
    CanvasCell ink;
} PaintRun;

// The run that costs least to paint next.
int order_cheapest(const PaintRun *runs, int count, const Painter *painter, const Frame *frame);

// Puts all of a frame's runs in a good order, ending near its cursor. For a few runs only, since
// the time grows as their cube.
void order_few(PaintRun *runs, int count, const Painter *painter, const Frame *frame);

#endif
