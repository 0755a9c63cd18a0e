// Turns the bytes from a terminal, and when they came, into keys, pastes and replies.
//
// Death is final, so whatever is in doubt is dropped rather than played. A lone ESC counts as
// Escape after a short wait. If the rest of a sequence then comes after all, it is swallowed whole
// and marked as late, and the wait grows to suit the link.
#ifndef CLIENT_TERM_DECODE_H
#define CLIENT_TERM_DECODE_H

#include "client/term/sequence.h"

enum { DECODER_FEED_MAX = 4096, DECODER_CARRY_MAX = 128 };

// Starts as {.lookup = ...}.
typedef struct {
    SequenceLookup *lookup;
    uint8_t bytes[DECODER_CARRY_MAX + DECODER_FEED_MAX];
    size_t start, end; // of what is not yet decoded
    int64_t fed_ms;
    int patience_ms; // added to the wait for what follows an ESC
    int gap_ms;      // before the last bytes came

    bool is_escape_apart; // the ESC at the start came alone, some time before the rest
    bool is_escape_spent; // and it has been given out as a key
    bool was_late;        // so it was for what was decoded last
    bool follows_return;
    bool in_paste;     // between the terminal's brackets
    bool looks_pasted; // the bytes came all at once, and read like text
} KeyDecoder;

// Takes at most DECODER_FEED_MAX bytes, once decoder_next has nothing.
void decoder_feed(KeyDecoder *decoder, Bytes bytes, int64_t now_ms);
Decoded decoder_next(KeyDecoder *decoder, int64_t now_ms, Input *input);

// How soon decoder_next will have something even if no more bytes come; -1 if it will not.
int decoder_wait_ms(const KeyDecoder *decoder, int64_t now_ms);

// A slower link splits sequences further apart.
void decoder_note_round_trip(KeyDecoder *decoder, int milliseconds);

#endif
