// The terminal, through ncurses: input in, canvases out, and always left as it was found.
#include "client/term/terminal.h"

#include <curses.h>
#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <time.h>
#include <unistd.h>

#include "client/term/decode.h"
#include "client/term/link.h"
#include "client/term/signals.h"
#include "core/file.h"
#include "core/memory.h"
#include "core/number.h"

#define PASTE_BRACKETS_ON "\033[?2004h"
#define PASTE_BRACKETS_OFF "\033[?2004l"
#define MOUSE_CLICKS_ON "\033[?1000h\033[?1006h"
#define MOUSE_DRAGS_ON "\033[?1002h"
#define MOUSE_OFF "\033[?1002l\033[?1000l\033[?1006l"

// From the first row, an answer about the cursor could look like a function key.
#define SECOND_ROW "\033[2;1H"

enum {
    MAX_WIDTH = 512, // the window's size is the client's to claim
    MAX_HEIGHT = 192,
    FRAME_DUE_MS = 50, // however much input is waiting
    LAST_ANSWER_MS = 500,
};

struct Terminal {
    TerminalOptions options;
    SCREEN *screen;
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

static int64_t now_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

static void send_output(Terminal *terminal)
{
    Buffer *out = &terminal->painter.out;
    if (!terminal->gone && !file_write_all(STDOUT_FILENO, buffer_bytes(out)))
        terminal->gone = true;
    out->size = 0;
}

static void mark_stale(Terminal *terminal)
{
    if (!terminal->stale)
        terminal->stale_since_ms = now_ms();
    terminal->stale = true;
}

static void start_afresh(Terminal *terminal)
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
    mark_stale(terminal);
}

static void enter(Terminal *terminal)
{
    start_afresh(terminal);
    doupdate();
    reset_prog_mode();
    buffer_append_text(&terminal->painter.out, PASTE_BRACKETS_ON);
    if (terminal->options.mouse && terminal->painter.caps.has_mouse) {
        buffer_append_text(&terminal->painter.out, MOUSE_CLICKS_ON);
        if (terminal->options.mouse_drags)
            buffer_append_text(&terminal->painter.out, MOUSE_DRAGS_ON);
    }
}

// Never waits. Bytes that are there already count before any wait is taken to have run out.
static Decoded next_input(Terminal *terminal, Input *input)
{
    KeyDecoder *decoder = &terminal->decoder;
    Decoded decoded = decoder_next(decoder, decoder->fed_ms, input);
    if (decoded != DECODED_NOTHING)
        return decoded;
    if (poll(&(struct pollfd){.fd = STDIN_FILENO, .events = POLLIN}, 1, 0) > 0) {
        uint8_t bytes[DECODER_FEED_MAX];
        ssize_t count = read(STDIN_FILENO, bytes, sizeof bytes);
        if (count > 0)
            decoder_feed(decoder, (Bytes){bytes, (size_t)count}, now_ms());
        else if (count == 0 || (errno != EINTR && errno != EAGAIN))
            terminal->gone = true;
    }
    return decoder_next(decoder, now_ms(), input);
}

// An answer that came after the program had gone would be typed at the shell.
static void await_answers(Terminal *terminal)
{
    // A terminal that has been silent since the start is one that never answers.
    int64_t deadline = (terminal->probing ? terminal->greeted_ms : now_ms()) + LAST_ANSWER_MS;
    while ((terminal->probing || terminal->link.open > 0) && !terminal->gone && !signals_ending() &&
           now_ms() < deadline) {
        Input input;
        Decoded decoded = next_input(terminal, &input);
        if (decoded == DECODED_CURSOR_REPORT) {
            link_answer(&terminal->link, now_ms());
            terminal->probing = false;
        } else if (decoded == DECODED_NOTHING) {
            terminal->gone = !signals_wait(STDIN_FILENO, max_int((int)(deadline - now_ms()), 0));
        }
    }
}

static void leave(Terminal *terminal)
{
    if (terminal->options.mouse && terminal->painter.caps.has_mouse)
        buffer_append_text(&terminal->painter.out, MOUSE_OFF);
    buffer_append_text(&terminal->painter.out, PASTE_BRACKETS_OFF);
    painter_finish(&terminal->painter);
    send_output(terminal);
    await_answers(terminal);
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

// Finds out, without waiting, whether the terminal answers, how wide it draws a block, and whether
// it has direct colour. The first frame clears away whatever a terminal prints of the questions.
static void greet(Terminal *terminal)
{
    if (terminal->may_gain_colours)
        buffer_append_text(&terminal->painter.out, CAPABILITY_QUESTIONS);
    bool doubtful = terminal->options.colours == COLOURS_AUTO && terminal->colours != COLOURS_NONE;
    buffer_printf(&terminal->painter.out, SECOND_ROW "%s" LINK_QUESTION, doubtful ? "▄" : "");
    terminal->greeted = terminal->probing = true;
    terminal->greeted_ms = now_ms();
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

static void suspend(Terminal *terminal)
{
    if (!terminal->options.may_suspend)
        return;
    leave(terminal);
    signals_stop();
    signals_take(NOTICE_CONTINUE);
    if (!signals_ending()) // else the shell may still have the terminal
        enter(terminal);
}

static void heed_signals(Terminal *terminal)
{
    if (signals_take(NOTICE_SUSPEND))
        suspend(terminal);
    if (signals_take(NOTICE_CONTINUE) && !signals_ending())
        enter(terminal);
    if (signals_take(NOTICE_RESIZE))
        start_afresh(terminal);
}

static bool is_too_small(const Terminal *terminal)
{
    return terminal->canvas.width < TERMINAL_MIN_WIDTH ||
           terminal->canvas.height < TERMINAL_MIN_HEIGHT;
}

static void show_too_small(Terminal *terminal)
{
    Canvas *canvas = &terminal->canvas;
    char *text = xasprintf("Window too small: it is %dx%d and needs %dx%d.", canvas->width,
                           canvas->height, TERMINAL_MIN_WIDTH, TERMINAL_MIN_HEIGHT);
    for (int i = 0; text[i]; i++)
        canvas_put(canvas, i % canvas->width, i / canvas->width,
                   (CanvasCell){.glyph = (uint32_t)text[i]});
    free(text);
    terminal->stale = false;
    terminal_show(terminal, &(Frame){0});
}

static void ask_about_colour(Terminal *terminal)
{
    buffer_append_text(&terminal->painter.out, COLOUR_QUESTION LINK_QUESTION);
    terminal->painter.pen = (CanvasCell){0};
    link_ask(&terminal->link, now_ms());
    send_output(terminal);
}

static void hear_answer(Terminal *terminal, const Input *report)
{
    link_answer(&terminal->link, now_ms());
    if (terminal->probing)
        decoder_note_round_trip(&terminal->decoder, (int)(now_ms() - terminal->greeted_ms));
    // Two columns is a font with wide blocks, and three a terminal that took each byte for a sign.
    if (terminal->probing && report->y == 1 && report->x > 1) {
        terminal_set_colours(terminal, COLOURS_NONE);
        start_afresh(terminal);
    }
    if (terminal->probing && terminal->reports_colours && terminal->may_gain_colours)
        ask_about_colour(terminal);
    terminal->probing = false;
}

// Whether the input is the caller's, rather than the terminal's own business.
static bool pass_on(Terminal *terminal, const Input *input)
{
    Key key = input->kind == INPUT_KEY ? input->key : K_NONE;
    if (key == CONTROL('Z'))
        suspend(terminal);
    else if (key == CONTROL('L'))
        start_afresh(terminal);
    else if (!is_too_small(terminal) || key == CONTROL('C'))
        return true;
    return false;
}

static int sooner(int a_ms, int b_ms)
{
    return a_ms < 0 || (b_ms >= 0 && b_ms < a_ms) ? b_ms : a_ms;
}

// Whether the caller should draw now; if not, *wait_ms is cut to when that may change.
static bool frame_is_due(Terminal *terminal, int *wait_ms)
{
    if (!terminal->stale)
        return false;
    int delay = link_delay_ms(&terminal->link, now_ms());
    terminal->lagging = delay > 0;
    if (delay > 0) {
        *wait_ms = sooner(*wait_ms, delay);
        return false;
    }
    if (is_too_small(terminal))
        show_too_small(terminal);
    bool due = terminal->stale;
    terminal->stale = false;
    return due;
}

static bool frame_is_overdue(Terminal *terminal)
{
    int wait_ms = 0;
    return terminal->stale && now_ms() - terminal->stale_since_ms >= FRAME_DUE_MS &&
           frame_is_due(terminal, &wait_ms);
}

// Deals with the terminal's own business, and says whether `input` is left for the caller.
static bool handle(Terminal *terminal, Decoded decoded, Input *input)
{
    if (decoded == DECODED_CURSOR_REPORT)
        hear_answer(terminal, input);
    terminal->reports_colours |= decoded == DECODED_COLOUR_REPORT;
    if (decoded == DECODED_DIRECT_COLOUR && terminal->may_gain_colours) {
        terminal_set_colours(terminal, COLOURS_DIRECT);
        mark_stale(terminal);
    }
    if (terminal->decoder.was_late) {
        Key key = decoded == DECODED_INPUT ? input->key : K_NONE;
        *input = (Input){.kind = INPUT_LATE, .held_back = key};
        return true;
    }
    return decoded == DECODED_INPUT && pass_on(terminal, input);
}

static Input deliver(Terminal *terminal, Input input)
{
    mark_stale(terminal);
    return input;
}

Input terminal_read(Terminal *terminal, int milliseconds)
{
    int64_t deadline = now_ms() + milliseconds;
    for (;;) {
        heed_signals(terminal);
        if (terminal->gone || signals_ending())
            return (Input){.kind = INPUT_END};
        if (frame_is_overdue(terminal))
            return (Input){.kind = INPUT_DRAW};
        Input input;
        Decoded decoded = next_input(terminal, &input);
        if (handle(terminal, decoded, &input))
            return deliver(terminal, input);
        if (decoded != DECODED_NOTHING)
            continue;
        int wait_ms = milliseconds < 0 ? -1 : max_int((int)(deadline - now_ms()), 0);
        if (frame_is_due(terminal, &wait_ms))
            return (Input){.kind = INPUT_DRAW};
        if (milliseconds >= 0 && now_ms() >= deadline)
            return deliver(terminal, (Input){.kind = INPUT_IDLE});
        wait_ms = sooner(wait_ms, decoder_wait_ms(&terminal->decoder, now_ms()));
        terminal->gone = terminal->gone || !signals_wait(STDIN_FILENO, wait_ms);
    }
}

Canvas *terminal_canvas(Terminal *terminal)
{
    return &terminal->canvas;
}

void terminal_show(Terminal *terminal, const Frame *frame)
{
    Buffer *out = &terminal->painter.out;
    if (!terminal->greeted)
        greet(terminal);
    painter_paint(&terminal->painter, &terminal->canvas, frame);
    if (frame->cursor_y > 0 && link_send(&terminal->link, out->size, now_ms()))
        buffer_append_text(out, LINK_QUESTION);
    send_output(terminal);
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
