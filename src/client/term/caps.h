// What the terminal can do, from ncurses's terminfo and the environment.
#ifndef CLIENT_TERM_CAPS_H
#define CLIENT_TERM_CAPS_H

#include "client/term/key.h"
#include "client/view/canvas/colour.h"
#include "core/buffer.h"

// Each is NULL if the terminal lacks it.
typedef struct {
    const char *move;
    const char *step_left, *step_down, *step_up; // by one cell, with no padding
    const char *clear, *erase, *erase_line;
    const char *region, *scroll_up, *scroll_down, *insert, *delete;
    const char *hide_cursor, *show_cursor;
    bool has_ansi_moves; // so that they can be written without terminfo, which is slow
    bool erases_in_colour;
    bool has_last_cell; // writing the bottom right corner does not scroll
    bool has_mouse;
    bool has_dim;
    bool can_end_bold; // without ending everything else too
} Caps;

// All these need ncurses to have been started.
Caps caps_read(void);
ColourMode caps_best_colours(void);
bool caps_may_have_direct_colour(void);
Key caps_find_key(const char *sequence); // K_NONE if terminfo has no such key

// Appends a capability with its parameters filled in.
void caps_append(Buffer *out, const char *capability, int first, int second);

// Whether the user's locale says that the terminal takes UTF-8, installed here or not.
bool caps_has_utf8(void);
bool caps_has_console_font(void);

#endif
