// What the terminal can do, from ncurses's terminfo and the environment.
#include "client/term/caps.h"

#include <curses.h>
#include <stdlib.h>
#include <string.h>

#include "core/memory.h"

// These all have direct colour, and SSH passes TERM on but seldom COLORTERM.
static const char *const direct_colour_terminals[] = {"kitty",     "ghostty", "foot",
                                                      "alacritty", "wezterm", "direct"};

static const char *variable(const char *name)
{
    const char *value = getenv(name);
    return value ? value : "";
}

static const char *text_capability(const char *name)
{
    const char *value = tigetstr(name);
    return (intptr_t)value == -1 ? NULL : value;
}

Caps caps_read(void)
{
    return (Caps){
        .move = text_capability("cup"),
        .move_right = text_capability("cuf"),
        .move_left = text_capability("cub"),
        .move_down = text_capability("cud1"),
        .clear = text_capability("clear"),
        .erase = text_capability("ech"),
        .erase_line = text_capability("el"),
        .region = text_capability("csr"),
        .scroll_up = text_capability("ind"),
        .scroll_down = text_capability("ri"),
        .insert = text_capability("ich"),
        .delete = text_capability("dch"),
        .hide_cursor = text_capability("civis"),
        .show_cursor = text_capability("cnorm"),
        .erases_in_colour = tigetflag("bce") > 0,
        .has_last_cell = tigetflag("am") <= 0 || tigetflag("xenl") > 0,
        .has_mouse = text_capability("kmous") && !caps_has_console_font(),
        .has_dim = text_capability("dim"),
        .can_end_bold = tigetnum("colors") >= 256,
    };
}

static bool has_direct_colour(void)
{
    const char *term = variable("TERM"), *claim = variable("COLORTERM");
    for (size_t i = 0; i < COUNT_OF(direct_colour_terminals); i++)
        if (strstr(term, direct_colour_terminals[i]))
            return true;
    // GNU screen passes on the outer terminal's claim, but not its colours.
    return (strcmp(claim, "truecolor") == 0 || strcmp(claim, "24bit") == 0) &&
           strncmp(term, "screen", strlen("screen")) != 0 && !caps_has_console_font();
}

ColourMode caps_best_colours(void)
{
    int count = tigetnum("colors");
    if (count < 8 || *variable("NO_COLOR") || !caps_has_utf8())
        return COLOURS_NONE;
    if (has_direct_colour())
        return COLOURS_DIRECT;
    if (count >= 256)
        return COLOURS_256;
    return count >= 16 ? COLOURS_16 : COLOURS_8;
}

void caps_append(Buffer *out, const char *capability, int first, int second)
{
    const char *text = strchr(capability, '%') ? tiparm(capability, first, second) : capability;
    // "$<5>" asks for a pause that only a terminal of glass and wire needs.
    while (text && *text) {
        const char *pause = strstr(text, "$<");
        buffer_append(out, text, pause ? (size_t)(pause - text) : strlen(text));
        text = pause ? strchr(pause, '>') : NULL;
        text = text ? text + 1 : NULL;
    }
}

bool caps_has_utf8(void)
{
    static const char *const names[] = {"LC_ALL", "LC_CTYPE", "LANG"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        const char *locale = variable(names[i]);
        if (*locale)
            return strcasestr(locale, "UTF-8") || strcasestr(locale, "UTF8");
    }
    return false;
}

bool caps_has_console_font(void)
{
    return strncmp(variable("TERM"), "linux", strlen("linux")) == 0;
}
