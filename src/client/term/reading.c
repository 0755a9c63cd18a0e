// Waiting for the next input, or for the moment to draw.
#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <unistd.h>

#include "client/term/signals.h"
#include "client/term/state.h"
#include "core/memory.h"
#include "core/number.h"

enum { FRAME_DUE_MS = 50 }; // however much input is waiting

// Never waits. Bytes that are there already count before any wait is taken to have run out.
Decoded terminal_next_input(Terminal *terminal, Input *input)
{
    KeyDecoder *decoder = &terminal->decoder;
    Decoded decoded = decoder_next(decoder, decoder->fed_ms, input);
    if (decoded != DECODED_NOTHING)
        return decoded;
    if (poll(&(struct pollfd){.fd = STDIN_FILENO, .events = POLLIN}, 1, 0) > 0) {
        uint8_t bytes[DECODER_FEED_MAX];
        ssize_t count = read(STDIN_FILENO, bytes, sizeof bytes);
        if (count > 0)
            decoder_feed(decoder, (Bytes){bytes, (size_t)count}, terminal_now_ms());
        else if (count == 0 || (errno != EINTR && errno != EAGAIN))
            terminal->gone = true;
    }
    return decoder_next(decoder, terminal_now_ms(), input);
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

// Whether the input is the caller's, rather than the terminal's own business.
static bool pass_on(Terminal *terminal, const Input *input)
{
    Key key = input->kind == INPUT_KEY ? input->key : K_NONE;
    if (key == CONTROL('Z'))
        terminal_suspend(terminal);
    else if (key == CONTROL('L'))
        terminal_start_afresh(terminal);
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
    int delay = link_delay_ms(&terminal->link, terminal_now_ms());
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
    return terminal->stale && terminal_now_ms() - terminal->stale_since_ms >= FRAME_DUE_MS &&
           frame_is_due(terminal, &wait_ms);
}

// Deals with the terminal's own business, and says whether `input` is left for the caller.
static bool handle(Terminal *terminal, Decoded decoded, Input *input)
{
    if (decoded == DECODED_CURSOR_REPORT)
        terminal_hear_answer(terminal, input);
    terminal->reports_colours |= decoded == DECODED_COLOUR_REPORT;
    if (decoded == DECODED_DIRECT_COLOUR && terminal->may_gain_colours) {
        terminal_set_colours(terminal, COLOURS_DIRECT);
        terminal_mark_stale(terminal);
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
    terminal_mark_stale(terminal);
    return input;
}

Input terminal_read(Terminal *terminal, int milliseconds)
{
    int64_t deadline = terminal_now_ms() + milliseconds;
    for (;;) {
        terminal_heed_signals(terminal);
        if (terminal->gone || signals_ending())
            return (Input){.kind = INPUT_END};
        if (frame_is_overdue(terminal))
            return (Input){.kind = INPUT_DRAW};
        Input input;
        Decoded decoded = terminal_next_input(terminal, &input);
        if (handle(terminal, decoded, &input))
            return deliver(terminal, input);
        if (decoded != DECODED_NOTHING)
            continue;
        int wait_ms = milliseconds < 0 ? -1 : max_int((int)(deadline - terminal_now_ms()), 0);
        if (frame_is_due(terminal, &wait_ms))
            return (Input){.kind = INPUT_DRAW};
        if (milliseconds >= 0 && terminal_now_ms() >= deadline)
            return deliver(terminal, (Input){.kind = INPUT_IDLE});
        wait_ms = sooner(wait_ms, decoder_wait_ms(&terminal->decoder, terminal_now_ms()));
        terminal->gone = terminal->gone || !signals_wait(STDIN_FILENO, wait_ms);
    }
}
