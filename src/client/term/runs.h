// The cells that a frame must change, as runs that each need only one change of colour.
#ifndef CLIENT_TERM_RUNS_H
#define CLIENT_TERM_RUNS_H

#include "client/term/painter.h"

enum { MAX_RUNS = 1024 }; // at a time

#define ANY_COLOUR UINT32_MAX

typedef struct {
    int16_t x, y, end;
    int16_t exit; // the column at which it leaves the cursor; -1 if that is unknown
    uint32_t ink; // see run_ink; ANY_COLOUR for blanks
    Colour background;
} PaintRun;

// The foreground and the style as one number.
static inline uint32_t run_ink(CanvasCell cell)
{
    return cell.foreground | cell.style * (COLOUR_RGB << 1);
}

// Whether it is blanks that are cheaper erased than typed.
static inline bool run_is_erased(const PaintRun *run)
{
    return run->exit == run->x;
}

// Finds the next runs in reading order from `searched`, which it moves on. Returns how many.
int runs_find(const Painter *painter, const Canvas *canvas, ScreenSpot *searched,
              PaintRun runs[MAX_RUNS]);

#endif
