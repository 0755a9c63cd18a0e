// What the terminal is asked about itself, and what its answers mean.
#include <unistd.h>

#include "client/term/signals.h"
#include "client/term/state.h"
#include "core/number.h"

// From the first row, an answer about the cursor could look like a function key.
#define SECOND_ROW "\033[2;1H"

enum { LAST_ANSWER_MS = 500 };

// Finds out, without waiting, whether the terminal answers, how wide it draws a block, and whether
// it has direct colour. The first frame clears away whatever a terminal prints of the questions.
void terminal_greet(Terminal *terminal)
{
    if (terminal->may_gain_colours)
        buffer_append_text(&terminal->painter.out, CAPABILITY_QUESTIONS);
    bool doubtful = terminal->options.colours == COLOURS_AUTO && terminal->colours != COLOURS_NONE;
    buffer_printf(&terminal->painter.out, SECOND_ROW "%s" LINK_QUESTION, doubtful ? "▄" : "");
    terminal->greeted = terminal->probing = true;
    terminal->greeted_ms = terminal_now_ms();
}

static void ask_about_colour(Terminal *terminal)
{
    buffer_append_text(&terminal->painter.out, COLOUR_QUESTION LINK_QUESTION);
    terminal->painter.pen = (CanvasCell){0};
    link_ask(&terminal->link, terminal_now_ms());
    terminal_send_output(terminal);
}

void terminal_hear_answer(Terminal *terminal, const Input *report)
{
    link_answer(&terminal->link, terminal_now_ms());
    if (terminal->probing)
        decoder_note_round_trip(&terminal->decoder,
                                (int)(terminal_now_ms() - terminal->greeted_ms));
    // Two columns is a font with wide blocks, and three a terminal that took each byte for a sign.
    if (terminal->probing && report->y == 1 && report->x > 1) {
        terminal_set_colours(terminal, COLOURS_NONE);
        terminal_start_afresh(terminal);
    }
    if (terminal->probing && terminal->reports_colours && terminal->may_gain_colours)
        ask_about_colour(terminal);
    terminal->probing = false;
}

// An answer that came after the program had gone would be typed at the shell.
void terminal_await_answers(Terminal *terminal)
{
    // A terminal that has been silent since the start is one that never answers.
    int64_t deadline =
        (terminal->probing ? terminal->greeted_ms : terminal_now_ms()) + LAST_ANSWER_MS;
    while ((terminal->probing || terminal->link.open > 0) && !terminal->gone && !signals_ending() &&
           terminal_now_ms() < deadline) {
        Input input;
        Decoded decoded = terminal_next_input(terminal, &input);
        if (decoded == DECODED_CURSOR_REPORT) {
            link_answer(&terminal->link, terminal_now_ms());
            terminal->probing = false;
        } else if (decoded == DECODED_NOTHING) {
            terminal->gone =
                !signals_wait(STDIN_FILENO, max_int((int)(deadline - terminal_now_ms()), 0));
        }
    }
}
