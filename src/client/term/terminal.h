// The terminal, through ncurses: input in, canvases out, and always left as it was found.
//
// A program is one loop:
//     for (Input in; (in = terminal_read(terminal, -1)).kind != INPUT_END;)
//         if (in.kind == INPUT_DRAW) { draw on terminal_canvas(); terminal_show(); } else act;
// Resizing, a window that is too small, Ctrl-Z, Ctrl-L and slow links are dealt with here.
#ifndef CLIENT_TERM_TERMINAL_H
#define CLIENT_TERM_TERMINAL_H

#include "client/term/key.h"
#include "client/term/painter.h"

enum { TERMINAL_MIN_WIDTH = 64, TERMINAL_MIN_HEIGHT = 20 };

#define COLOURS_AUTO COLOUR_MODE_COUNT

typedef struct {
    ColourMode colours; // or COLOURS_AUTO
    bool mouse;
    bool mouse_drags;
    bool may_suspend;
} TerminalOptions;

typedef struct Terminal Terminal;

// NULL if standard input and output are not a terminal that can show a screen.
Terminal *terminal_open(const TerminalOptions *options, Problem *problem);
void terminal_close(Terminal *terminal);

// The next event, waiting at most so long, or for ever if the time is negative. INPUT_DRAW follows
// any other event once no more input is waiting and the link has room.
Input terminal_read(Terminal *terminal, int milliseconds);

// As large as the window, and at least the minimum. It keeps what was drawn until its size changes.
Canvas *terminal_canvas(Terminal *terminal);
void terminal_show(Terminal *terminal, const Frame *frame);

// Whether the screen is behind because the link is slow.
bool terminal_is_lagging(const Terminal *terminal);

// Ask at each INPUT_DRAW: the mode falls to COLOURS_NONE if the terminal proves to garble blocks,
// and rises to COLOURS_DIRECT if it says that it has that.
ColourMode terminal_colours(const Terminal *terminal);
void terminal_set_colours(Terminal *terminal, ColourMode mode);
// Whether to keep to the few signs that every font has.
bool terminal_has_console_font(const Terminal *terminal);

#endif
