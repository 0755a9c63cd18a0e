// Turns the bytes from a terminal, and when they came, into keys, pastes and replies.
#include "client/term/decode.h"

#include <ctype.h>
#include <string.h>

#include "core/number.h"
#include "core/text.h"

enum {
    ESCAPE_WAIT_MS = 90,
    PATIENCE_FOR_DISTANCE_MS = 120, // at most
    PATIENCE_FOR_SPLITS_MS = 400,
    TOGETHER_MS = 10,     // no two keys are typed so close
    DOUBT_WAIT_MS = 1000, // for the byte that shows whether '[' or 'O' after an Escape is a key
    LATE_MS = 2000,       // after which they surely are
    ABANDON_MS = 5000,    // a sequence or a paste whose end never came
    KEPT_HEAD = 96,       // of a sequence too long to mean anything

    // Tells pasted text from a burst of commands, for a terminal that does not bracket a paste.
    PASTE_BYTES = 12,
    PASTE_LETTERS = 8,
    PASTE_WORDS = 3,
    PASTE_LETTERS_IN_WORDS = 5,
    PASTE_PAUSE_MS = 50,
    PASTE_PIECE_BYTES = 4,
};

static Bytes pending(const KeyDecoder *decoder)
{
    return (Bytes){decoder->bytes + decoder->start, decoder->end - decoder->start};
}

static bool reads_like_text(Bytes bytes)
{
    bool seen[256] = {false};
    int letters = 0, words = 0, run = 0;
    for (size_t i = 0; i < bytes.size && bytes.data[i] != K_ESCAPE; i++) {
        uint8_t byte = bytes.data[i];
        bool is_letter = byte > 0x7f || isalpha(byte);
        letters += is_letter && !seen[byte];
        seen[byte] = true;
        run = is_letter ? run + 1 : 0;
        words += run == 2;
    }
    bool is_prose = seen[' '] && words >= PASTE_WORDS && letters >= PASTE_LETTERS_IN_WORDS;
    return bytes.size >= PASTE_BYTES && (letters >= PASTE_LETTERS || is_prose);
}

// Moves the start of a sequence, which awaits its end, to the front.
static void carry_over(KeyDecoder *decoder)
{
    Bytes rest = pending(decoder);
    if (rest.size > DECODER_CARRY_MAX) {
        decoder->bytes[decoder->start + KEPT_HEAD] = rest.data[rest.size - 1];
        rest.size = KEPT_HEAD + 1;
    }
    memmove(decoder->bytes, rest.data, rest.size);
    decoder->start = 0;
    decoder->end = rest.size;
}

void decoder_feed(KeyDecoder *decoder, Bytes bytes, int64_t now_ms)
{
    int64_t gap = now_ms - decoder->fed_ms;
    decoder->fed_ms = now_ms;
    carry_over(decoder);
    if (gap >= ABANDON_MS) {
        decoder->end = 0;
        decoder->in_paste = decoder->is_escape_apart = decoder->is_escape_spent = false;
    }
    if (decoder->end == 0 && decoder->is_escape_spent) {
        decoder->is_escape_spent = gap < LATE_MS;
        if (decoder->is_escape_spent)
            decoder->bytes[decoder->end++] = K_ESCAPE;
    }
    if (decoder->end == 1 && decoder->bytes[0] == K_ESCAPE) {
        decoder->is_escape_apart = gap >= TOGETHER_MS || decoder->is_escape_spent;
        decoder->gap_ms = (int)gap;
    }
    decoder->follows_return &= gap < TOGETHER_MS;
    bool goes_on = decoder->looks_pasted && gap < PASTE_PAUSE_MS && bytes.size >= PASTE_PIECE_BYTES;
    decoder->looks_pasted = goes_on || reads_like_text(bytes);
    memcpy(decoder->bytes + decoder->end, bytes.data, bytes.size);
    decoder->end += bytes.size;
}

static bool may_introduce(uint8_t byte)
{
    return byte == '[' || byte == 'O' || byte == 'P';
}

int decoder_wait_ms(const KeyDecoder *decoder, int64_t now_ms)
{
    Bytes rest = pending(decoder);
    if (decoder->in_paste || rest.size == 0 || rest.data[0] != K_ESCAPE)
        return -1;
    int wait = ESCAPE_WAIT_MS + decoder->patience_ms;
    if (rest.size == 2 && decoder->is_escape_apart && may_introduce(rest.data[1]))
        wait = DOUBT_WAIT_MS;
    else if (rest.size > 1)
        return -1;
    int64_t left = decoder->fed_ms + wait - now_ms;
    return left > 0 ? (int)left : 0;
}

void decoder_note_round_trip(KeyDecoder *decoder, int milliseconds)
{
    decoder->patience_ms =
        max_int(decoder->patience_ms, min_int(milliseconds / 2, PATIENCE_FOR_DISTANCE_MS));
}

static Decoded as_key(const KeyDecoder *decoder, Key key, Input *input)
{
    *input = (Input){.kind = INPUT_KEY, .key = key};
    if (!decoder->in_paste && !decoder->looks_pasted)
        return DECODED_INPUT;
    // Unbracketed, it may have been typed into a field on a link that stalled, Enter and all.
    bool is_kept = key_is_printable(key) || !decoder->in_paste;
    *input = (Input){.kind = INPUT_PASTE, .held_back = is_kept ? key : K_NONE};
    return DECODED_INPUT;
}

static Decoded take_escape(KeyDecoder *decoder, Input *input)
{
    bool was_spent = decoder->is_escape_spent;
    decoder->start++;
    decoder->is_escape_apart = false;
    decoder->is_escape_spent = decoder->start == decoder->end;
    *input = (Input){.kind = INPUT_KEY, .key = K_ESCAPE};
    return was_spent || decoder->in_paste ? DECODED_NOISE : DECODED_INPUT;
}

static Decoded take_sequence(KeyDecoder *decoder, Bytes sequence, Input *input)
{
    Decoded decoded = sequence_decode(sequence, decoder->lookup, input);
    decoder->start += sequence.size;
    decoder->was_late = decoder->is_escape_spent;
    decoder->is_escape_apart = decoder->is_escape_spent = false;
    if (decoder->was_late)
        decoder->patience_ms =
            max_int(decoder->patience_ms, min_int(decoder->gap_ms, PATIENCE_FOR_SPLITS_MS));
    if (decoded == DECODED_PASTE_START || decoded == DECODED_PASTE_END) {
        decoder->in_paste = decoded == DECODED_PASTE_START;
        decoder->looks_pasted = false;
    }
    return decoded == DECODED_INPUT && decoder->in_paste ? DECODED_NOISE : decoded;
}

// Whether the ESC at the start is the key, and what follows it is another.
static bool stands_alone(const KeyDecoder *decoder, Bytes rest)
{
    uint8_t second = rest.data[1];
    if (!decoder->is_escape_apart)
        return second < ' ' && second != '\b' && second != '\r';
    return !may_introduce(second) || (rest.size > 2 && !sequence_may_begin(second, rest.data[2]));
}

static Decoded next_from_escape(KeyDecoder *decoder, int64_t now_ms, Input *input)
{
    Bytes rest = pending(decoder);
    if (decoder_wait_ms(decoder, now_ms) == 0 || (rest.size > 1 && stands_alone(decoder, rest)))
        return take_escape(decoder, input);
    size_t length = rest.size > 1 ? sequence_length(rest) : 0;
    return length ? take_sequence(decoder, (Bytes){rest.data, length}, input) : DECODED_NOTHING;
}

static Decoded next_character(KeyDecoder *decoder, Input *input)
{
    Bytes rest = pending(decoder);
    uint32_t character;
    size_t length = utf8_decode(rest, &character);
    if (length > 0) {
        decoder->start += length;
        return as_key(decoder, character, input);
    }
    size_t continued = 1;
    while (continued < rest.size && (rest.data[continued] & 0xc0) == 0x80)
        continued++;
    if (rest.data[0] >= 0xc2 && continued == rest.size && rest.size < 4)
        return DECODED_NOTHING;
    decoder->start += continued;
    return DECODED_NOISE;
}

Decoded decoder_next(KeyDecoder *decoder, int64_t now_ms, Input *input)
{
    decoder->was_late = false;
    if (decoder->start == decoder->end)
        return DECODED_NOTHING;
    uint8_t byte = decoder->bytes[decoder->start];
    bool ends_line_again = byte == '\n' && decoder->follows_return;
    decoder->follows_return = byte == '\r';
    if (byte == K_ESCAPE)
        return next_from_escape(decoder, now_ms, input);
    if (byte > 0x7f)
        return next_character(decoder, input);
    decoder->start++;
    if (byte == 0 || ends_line_again)
        return DECODED_NOISE;
    if (byte == '\n')
        return as_key(decoder, K_ENTER, input);
    return as_key(decoder, byte == '\b' ? K_BACKSPACE : byte, input);
}
