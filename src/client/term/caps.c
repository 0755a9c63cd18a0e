// What the terminal can do, from ncurses's terminfo and the environment.
#include "client/term/caps.h"

#include <curses.h>
#include <stdlib.h>
#include <string.h>

#include "core/memory.h"

// These all have direct colour, and SSH passes TERM on but seldom COLORTERM.
static const char *const direct_colour_terminals[] = {"kitty",     "ghostty", "foot",
                                                      "alacritty", "wezterm", "direct"};

static const struct {
    int code;
    Key key;
} curses_keys[] = {
    {KEY_UP, K_UP},
    {KEY_DOWN, K_DOWN},
    {KEY_LEFT, K_LEFT},
    {KEY_RIGHT, K_RIGHT},
    {KEY_SR, K_SHIFT_UP},
    {KEY_SF, K_SHIFT_DOWN},
    {KEY_SLEFT, K_SHIFT_LEFT},
    {KEY_SRIGHT, K_SHIFT_RIGHT},
    {KEY_HOME, K_HOME},
    {KEY_END, K_END},
    {KEY_PPAGE, K_PAGE_UP},
    {KEY_NPAGE, K_PAGE_DOWN},
    {KEY_B2, K_CENTRE},
    {KEY_IC, K_INSERT},
    {KEY_DC, K_DELETE},
    {KEY_BTAB, K_SHIFT_TAB},
    {KEY_ENTER, K_ENTER},
    {KEY_BACKSPACE, K_BACKSPACE},
};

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

// The capability if it is just that, but for a pause at its end; else NULL.
static const char *if_usual(const char *name, const char *usual)
{
    const char *value = text_capability(name);
    size_t length = strlen(usual);
    bool is_usual = value && strncmp(value, usual, length) == 0 &&
                    (value[length] == '\0' || value[length] == '$');
    return is_usual ? usual : NULL;
}

static bool has_ansi_moves(void)
{
    return if_usual("cup", "\033[%i%p1%d;%p2%dH") && if_usual("cr", "\r") &&
           if_usual("cuu", "\033[%p1%dA") && if_usual("cud", "\033[%p1%dB") &&
           if_usual("cuf", "\033[%p1%dC") && if_usual("cub", "\033[%p1%dD");
}

Caps caps_read(void)
{
    return (Caps){
        .move = text_capability("cup"),
        .step_left = if_usual("cub1", "\b"),
        .step_down = if_usual("cud1", "\n"),
        .step_up = if_usual("ri", "\033M"), // some terminals' other kinds scroll from any row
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
        .has_ansi_moves = has_ansi_moves(),
        .erases_in_colour = tigetflag("bce") > 0,
        .has_last_cell = tigetflag("am") <= 0 || tigetflag("xenl") > 0,
        .has_mouse = text_capability("kmous") && !caps_has_console_font(),
        .has_dim = text_capability("dim"),
        .can_end_bold = tigetnum("colors") >= 256,
    };
}

// GNU screen passes on the outer terminal's claims and answers, but not its colours.
bool caps_may_have_direct_colour(void)
{
    return strncmp(variable("TERM"), "screen", strlen("screen")) != 0 && !caps_has_console_font();
}

static bool has_direct_colour(void)
{
    const char *term = variable("TERM"), *claim = variable("COLORTERM");
    for (size_t i = 0; i < COUNT_OF(direct_colour_terminals); i++)
        if (strstr(term, direct_colour_terminals[i]))
            return true;
    return (strcmp(claim, "truecolor") == 0 || strcmp(claim, "24bit") == 0) &&
           caps_may_have_direct_colour();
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
    // "$<5>" asks for a pause, which only hardware terminals need.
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

Key caps_find_key(const char *sequence)
{
    int code = key_defined(sequence);
    for (size_t i = 0; i < COUNT_OF(curses_keys); i++)
        if (curses_keys[i].code == code)
            return curses_keys[i].key;
    return code >= KEY_F(1) && code <= KEY_F(12) ? K_F1 + (Key)(code - KEY_F(1)) : K_NONE;
}
