// Turns one canvas into the next in the fewest bytes.
//
// Bytes are what a player on SSH waits for. curses's refresh sends both colours of a pair at every
// change and cannot scroll a map that has a panel beside it, so frames are written here, with the
// terminal's own capabilities.
#ifndef CLIENT_TERM_PAINTER_H
#define CLIENT_TERM_PAINTER_H

#include "client/term/caps.h"
#include "client/view/canvas/canvas.h"

// How a canvas is to be shown.
typedef struct {
    int cursor_x, cursor_y;
    bool cursor_visible;

    // A hint that what `slid` held has moved by so many columns and rows since the last frame.
    Rect slid;
    int slid_right, slid_down;
} Frame;

// Starts as {.caps = ...}.
typedef struct {
    Caps caps;
    bool ascii;
    int window_rows; // which may be more than the canvas has
    Canvas shown;    // what the terminal holds; a glyph of 0 is unknown
    CanvasCell pen;  // the colours and style in force
    int x, y;        // the cursor; x is -1 when unknown
    bool cursor_visible;
    Buffer out; // for the caller to send and empty
} Painter;

// The next frame clears the screen and starts again.
void painter_forget(Painter *painter);
void painter_paint(Painter *painter, const Canvas *canvas, const Frame *frame);

// Leaves the screen clear, with plain text and a cursor.
void painter_finish(Painter *painter);
void painter_free(Painter *painter);

#endif
