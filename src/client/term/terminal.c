// The terminal, through ncurses: taken over, drawn on, and always left as it was found.
#include "client/term/terminal.h"

#include <curses.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <time.h>
#include <unistd.h>

#include "client/term/signals.h"
#include "client/term/state.h"
#include "core/file.h"
#include "core/memory.h"
#include "core/number.h"

#define PASTE_BRACKETS_ON "\033[?2004h"
#define PASTE_BRACKETS_OFF "\033[?2004l"
#define MOUSE_CLICKS_ON "\033[?1000h\033[?1006h"
#define MOUSE_DRAGS_ON "\033[?1002h"
#define MOUSE_OFF "\033[?1002l\033[?1000l\033[?1006l"

enum {
    MAX_WIDTH = 512, // the window's size is the client's to claim
    MAX_HEIGHT = 192,
};

int64_t terminal_now_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

void terminal_send_output(Terminal *terminal)
{
    Buffer *out = &terminal->painter.out;
    if (!terminal->gone && !file_write_all(STDOUT_FILENO, buffer_bytes(out)))
        terminal->gone = true;
    out->size = 0;
}

void terminal_mark_stale(Terminal *terminal)
{
    if (!terminal->stale)
        terminal->stale_since_ms = terminal_now_ms();
    terminal->stale = true;
}

void terminal_start_afresh(Terminal *terminal)
{
    struct winsize size = {0};
    ioctl(STDOUT_FILENO, TIOCGWINSZ, &size);
    int width = min_int(size.ws_col ? size.ws_col : 80, MAX_WIDTH);
    int height = min_int(size.ws_row ? size.ws_row : 24, MAX_HEIGHT);
    if (width != terminal->canvas.width || height != terminal->canvas.height) {
        canvas_resize(&terminal->canvas, width, height);
        resize_term(height, width);
    }
    terminal->painter.window_rows = size.ws_row;
    painter_forget(&terminal->painter);
    terminal_mark_stale(terminal);
}

static void enter(Terminal *terminal)
{
    terminal_start_afresh(terminal);
    doupdate();
    reset_prog_mode();
    buffer_append_text(&terminal->painter.out, PASTE_BRACKETS_ON);
    if (terminal->options.mouse && terminal->painter.caps.has_mouse) {
        buffer_append_text(&terminal->painter.out, MOUSE_CLICKS_ON);
        if (terminal->options.mouse_drags)
            buffer_append_text(&terminal->painter.out, MOUSE_DRAGS_ON);
    }
}

static void leave(Terminal *terminal)
{
    if (terminal->options.mouse && terminal->painter.caps.has_mouse)
        buffer_append_text(&terminal->painter.out, MOUSE_OFF);
    buffer_append_text(&terminal->painter.out, PASTE_BRACKETS_OFF);
    painter_finish(&terminal->painter);
    terminal_send_output(terminal);
    terminal_await_answers(terminal);
    endwin();
}

static void restore_after_crash(int number)
{
    file_write_all(STDOUT_FILENO, bytes_of_text(MOUSE_OFF PASTE_BRACKETS_OFF "\033[m\033[?25h"));
    endwin();
    raise(number);
}

// A TERM that has no terminfo here is newer than the terminfo, and speaks as xterm does.
static SCREEN *start_curses(void)
{
    const char *const names[] = {getenv("TERM"), "xterm-256color", "xterm", "vt100"};
    // ncurses would otherwise allocate for whatever size the window claims.
    setenv("LINES", "24", 1);
    setenv("COLUMNS", "80", 1);
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        SCREEN *screen = names[i] && *names[i] ? newterm(names[i], stdout, stdin) : NULL;
        if (screen)
            return screen;
    }
    return NULL;
}

// So that one moves the cursor straight down.
static void keep_line_feeds_bare(void)
{
    struct termios modes;
    if (tcgetattr(STDOUT_FILENO, &modes) == 0) {
        modes.c_oflag &= ~(tcflag_t)ONLCR;
        tcsetattr(STDOUT_FILENO, TCSANOW, &modes);
    }
}

Terminal *terminal_open(const TerminalOptions *options, Problem *problem)
{
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO)) {
        problem_set(problem, PROBLEM_INVALID, "this needs a terminal (over SSH, use ssh -t)");
        return NULL;
    }
    signals_catch();
    SCREEN *screen = start_curses();
    Caps caps = screen ? caps_read() : (Caps){0};
    if (!caps.move || !caps.clear) {
        if (screen) {
            endwin();
            delscreen(screen);
        }
        problem_set(problem, PROBLEM_INVALID,
                    "this terminal cannot move its cursor: set TERM to its name, such as xterm");
        return NULL;
    }
    signals_on_crash(restore_after_crash);
    Terminal *terminal = xcalloc(1, sizeof *terminal);
    *terminal = (Terminal){.options = *options,
                           .screen = screen,
                           .decoder = {.lookup = caps_find_key},
                           .painter = {.caps = caps},
                           .console_font = caps_has_console_font()};
    raw();
    noecho();
    nonl();
    keep_line_feeds_bare();
    keypad(stdscr, TRUE);
    def_prog_mode();
    enter(terminal);
    terminal_set_colours(terminal,
                         options->colours == COLOURS_AUTO ? caps_best_colours() : options->colours);
    // Only someone who is looking at the screen, choosing in a menu, can overrule the locale.
    terminal->painter.ascii |= !caps_has_utf8();
    terminal->may_gain_colours = options->colours == COLOURS_AUTO &&
                                 terminal->colours == COLOURS_256 && caps_may_have_direct_colour();
    return terminal;
}

void terminal_close(Terminal *terminal)
{
    if (!isendwin())
        leave(terminal);
    delscreen(terminal->screen);
    painter_free(&terminal->painter);
    canvas_free(&terminal->canvas);
    free(terminal);
}

void terminal_suspend(Terminal *terminal)
{
    if (!terminal->options.may_suspend)
        return;
    leave(terminal);
    signals_stop();
    signals_take(NOTICE_CONTINUE);
    if (!signals_ending()) // else the shell may still have the terminal
        enter(terminal);
}

void terminal_heed_signals(Terminal *terminal)
{
    if (signals_take(NOTICE_SUSPEND))
        terminal_suspend(terminal);
    if (signals_take(NOTICE_CONTINUE) && !signals_ending())
        enter(terminal);
    if (signals_take(NOTICE_RESIZE))
        terminal_start_afresh(terminal);
}

Canvas *terminal_canvas(Terminal *terminal)
{
    return &terminal->canvas;
}

void terminal_show(Terminal *terminal, const Frame *frame)
{
    Buffer *out = &terminal->painter.out;
    if (!terminal->greeted)
        terminal_greet(terminal);
    painter_paint(&terminal->painter, &terminal->canvas, frame);
    if (frame->cursor_y > 0 && link_send(&terminal->link, out->size, terminal_now_ms()))
        buffer_append_text(out, LINK_QUESTION);
    terminal_send_output(terminal);
}

bool terminal_is_lagging(const Terminal *terminal)
{
    return terminal->lagging;
}

ColourMode terminal_colours(const Terminal *terminal)
{
    return terminal->colours;
}

void terminal_set_colours(Terminal *terminal, ColourMode mode)
{
    terminal->colours = mode;
    terminal->may_gain_colours = false;
    terminal->painter.ascii = mode == COLOURS_NONE;
    painter_forget(&terminal->painter);
}

bool terminal_has_console_font(const Terminal *terminal)
{
    return terminal->console_font || terminal->painter.ascii;
}
