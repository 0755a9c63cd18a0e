// What the files of the terminal share.
#ifndef CLIENT_TERM_STATE_H
#define CLIENT_TERM_STATE_H

#include "client/term/decode.h"
#include "client/term/link.h"
#include "client/term/terminal.h"

struct Terminal {
    TerminalOptions options;
    struct screen *screen; // SCREEN, without all the macros of curses.h
    KeyDecoder decoder;
    Painter painter;
    Link link;
    Canvas canvas;
    ColourMode colours;
    bool console_font;
    bool may_gain_colours; // if the terminal says that it has direct colour
    bool reports_colours;
    bool greeted; // the first question has been asked
    bool probing; // and its answer is still to come
    bool stale;   // something has happened since the last frame
    bool lagging;
    bool gone;
    int64_t greeted_ms, stale_since_ms;
};

// terminal.c
int64_t terminal_now_ms(void);
void terminal_send_output(Terminal *terminal);
void terminal_mark_stale(Terminal *terminal);
void terminal_start_afresh(Terminal *terminal);
void terminal_suspend(Terminal *terminal);
void terminal_heed_signals(Terminal *terminal);

// reading.c
Decoded terminal_next_input(Terminal *terminal, Input *input);

// questions.c
void terminal_greet(Terminal *terminal);
void terminal_hear_answer(Terminal *terminal, const Input *report);
void terminal_await_answers(Terminal *terminal);

#endif
