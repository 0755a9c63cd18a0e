// The escape sequences that a terminal sends: where each one ends, and what it means.
#ifndef CLIENT_TERM_SEQUENCE_H
#define CLIENT_TERM_SEQUENCE_H

#include "client/term/key.h"
#include "core/buffer.h"

typedef enum {
    DECODED_NOTHING, // no whole input is waiting
    DECODED_NOISE,   // a sequence that means nothing here, swallowed whole
    DECODED_INPUT,
    DECODED_CURSOR_REPORT, // the input's x and y say where the cursor is
    DECODED_DIRECT_COLOUR, // the terminal says that it has it
    DECODED_COLOUR_REPORT, // it tells the colours in force, which are not direct
    DECODED_PASTE_START,
    DECODED_PASTE_END,
} Decoded;

// Asks for the two capabilities that mean direct colour, and for the colours in force.
#define CAPABILITY_QUESTIONS "\033P+q524742\033\\\033P+q5463\033\\\033P$qm\033\\"

// For a terminal that answered the last of those: sets a colour, and asks what it became.
#define COLOUR_QUESTION "\033[48;2;1;2;3m\033P$qm\033\\\033[m"

// The key that terminfo gives a sequence, or K_NONE.
typedef Key SequenceLookup(const char *sequence);

// Whether ESC and these two bytes begin something that terminals send, and people do not type.
bool sequence_may_begin(uint8_t second, uint8_t third);

// The length of the sequence that starts the text, which is ESC and at least one more byte; 0 if
// its end has yet to come.
size_t sequence_length(Bytes text);

// `lookup` may be NULL.
Decoded sequence_decode(Bytes sequence, SequenceLookup *lookup, Input *input);

#endif
