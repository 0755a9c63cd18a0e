// Turns what ncurses reads into keys, mouse events and the terminal's replies.
#ifndef CLIENT_TERM_DECODE_H
#define CLIENT_TERM_DECODE_H

#include <curses.h>

#include "client/term/key.h"

typedef enum {
    DECODED_NOTHING, // no input is waiting
    DECODED_NOISE,   // a sequence that means nothing here, swallowed whole
    DECODED_INPUT,
    DECODED_CURSOR_REPORT, // the input's x and y say where the cursor is
} Decoded;

// Sets the window up for decode_next, and teaches ncurses what terminals send whatever TERM says.
void decode_prepare(WINDOW *window);

// Waits only for the rest of a sequence that has begun.
Decoded decode_next(WINDOW *window, Input *input);

#endif
