// The escape sequences that a terminal sends.
#include "client/term/sequence.h"

#include <string.h>

#include "core/memory.h"

enum { OLD_MOUSE_LENGTH = 6, LONGEST_MEANINGFUL = 80, PARAMETER_MAX = 9999 };

// Over SSH, TERM often describes another terminal than the one at the far end. These follow ESC.
static const struct {
    const char *tail;
    Key key;
} common_keys[] = {
    {"[A", K_UP},
    {"OA", K_UP},
    {"[B", K_DOWN},
    {"OB", K_DOWN},
    {"[C", K_RIGHT},
    {"OC", K_RIGHT},
    {"[D", K_LEFT},
    {"OD", K_LEFT},
    {"[H", K_HOME},
    {"OH", K_HOME},
    {"[1~", K_HOME},
    {"[7~", K_HOME},
    {"[F", K_END},
    {"OF", K_END},
    {"[4~", K_END},
    {"[8~", K_END},
    {"[5~", K_PAGE_UP},
    {"[6~", K_PAGE_DOWN},
    {"[E", K_CENTRE},
    {"OE", K_CENTRE},
    {"[G", K_CENTRE},
    {"[2~", K_INSERT},
    {"[3~", K_DELETE},
    {"[Z", K_SHIFT_TAB},
    {"[1;2A", K_SHIFT_UP},
    {"[1;2B", K_SHIFT_DOWN},
    {"[1;2C", K_SHIFT_RIGHT},
    {"[1;2D", K_SHIFT_LEFT},
    {"[1;5C", K_WORD_RIGHT},
    {"[1;3C", K_WORD_RIGHT},
    {"f", K_WORD_RIGHT},
    {"[1;5D", K_WORD_LEFT},
    {"[1;3D", K_WORD_LEFT},
    {"b", K_WORD_LEFT},
    {"\177", K_ERASE_WORD},
    {"\b", K_ERASE_WORD},
    {"[11~", K_F1},
    {"OM", K_ENTER},
};

static bool is_among(uint8_t byte, const char *bytes)
{
    return byte != 0 && strchr(bytes, byte) != NULL;
}

static bool is_digit(uint8_t byte)
{
    return byte >= '0' && byte <= '9';
}

bool sequence_may_begin(uint8_t second, uint8_t third)
{
    switch (second) {
    case '[':
        return is_digit(third) || is_among(third, "<>?[ABCDEFGHILMOZabcd");
    case 'O':
        return is_digit(third) || (third >= 'A' && third <= 'y');
    case 'P':
        return is_among(third, "01>!");
    case ']':
        return is_digit(third);
    default:
        return false;
    }
}

// Parameters, then a final byte. A control character cuts it short, and is not part of it.
static size_t control_length(Bytes text)
{
    for (size_t at = 2; at < text.size; at++) {
        uint8_t byte = text.data[at];
        if (byte < ' ' || byte > '~')
            return at;
        bool ends_for_rxvt = byte == '$' && is_digit(text.data[2]);
        bool opens_for_linux = byte == '[' && at == 2;
        if ((byte >= '@' && !opens_for_linux) || ends_for_rxvt)
            return at + 1;
    }
    return 0;
}

// A reply in words, which ends with ESC \ or a bell.
static size_t string_length(Bytes text)
{
    for (size_t at = 2; at < text.size; at++) {
        if (text.data[at] >= ' ')
            continue;
        if (text.data[at] != K_ESCAPE)
            return at + (text.data[at] == '\a');
        if (at + 1 == text.size)
            return 0;
        return text.data[at + 1] == '\\' ? at + 2 : at;
    }
    return 0;
}

size_t sequence_length(Bytes text)
{
    uint8_t second = text.data[1];
    if (bytes_start_with(text, "\033[M"))
        return text.size < OLD_MOUSE_LENGTH ? 0 : OLD_MOUSE_LENGTH;
    if (second == '[' || second == 'O')
        return control_length(text);
    if (second != 'P' && second != ']')
        return 2; // a key with Alt
    if (text.size == 2)
        return 0;
    return sequence_may_begin(second, text.data[2]) ? string_length(text) : 2;
}

static Decoded as_mouse(int code, int column, int row, bool released, Input *input)
{
    enum { BUTTON = 3, MOTION = 32, WHEEL = 64 };
    int button = code & BUTTON;
    *input = (Input){.kind = INPUT_MOUSE, .x = column - 1, .y = row - 1};
    if (column < 1 || row < 1 || ((code & WHEEL) && button > 1))
        return DECODED_NOISE;
    if (code & WHEEL)
        input->mouse = button ? MOUSE_WHEEL_DOWN : MOUSE_WHEEL_UP;
    else if (released || button == BUTTON)
        input->mouse = MOUSE_RELEASE;
    else if (button == 0)
        input->mouse = code & MOTION ? MOUSE_DRAG : MOUSE_LEFT;
    else if (button == 2 && !(code & MOTION))
        input->mouse = MOUSE_RIGHT;
    else
        return DECODED_NOISE;
    return DECODED_INPUT;
}

// A mouse event or the cursor's place, from what follows "ESC [".
static Decoded as_report(const char *text, Input *input)
{
    int values[3] = {0};
    size_t count = 0;
    const char *at = text + (*text == '<');
    for (; is_digit((uint8_t)*at) || *at == ';'; at++) {
        if (*at == ';')
            count++;
        else if (count < COUNT_OF(values) && values[count] < PARAMETER_MAX)
            values[count] = values[count] * 10 + *at - '0';
    }
    if (*text == '<' && (*at == 'M' || *at == 'm'))
        return as_mouse(values[0], values[1], values[2], *at == 'm', input);
    *input = (Input){.x = values[1] - 1, .y = values[0] - 1};
    return *at == 'R' ? DECODED_CURSOR_REPORT : DECODED_NOISE;
}

// An answer to CAPABILITY_QUESTIONS or COLOUR_QUESTION, from what follows "ESC P".
static Decoded as_answer(const char *text)
{
    if (strncmp(text, "1+r", 3) == 0) // xterm says -1, in hex, when its direct colour is off
        return strcasestr(text, "=2d31") ? DECODED_NOISE : DECODED_DIRECT_COLOUR;
    if (strncmp(text + 1, "$r", 2) != 0 || !strchr(text, 'm'))
        return DECODED_NOISE;
    bool kept_colour = strstr(text, ":1:2:3") || strstr(text, "2;1;2;3");
    return kept_colour ? DECODED_DIRECT_COLOUR : DECODED_COLOUR_REPORT;
}

static Key find_key(const char *sequence, SequenceLookup *lookup)
{
    for (size_t i = 0; i < COUNT_OF(common_keys); i++)
        if (strcmp(sequence + 1, common_keys[i].tail) == 0)
            return common_keys[i].key;
    // A number pad in application mode, as PuTTY's is, sends each sign as the letter 64 above it.
    if (sequence[1] == 'O' && sequence[2] >= '*' + 64 && sequence[2] <= '9' + 64)
        return (Key)(sequence[2] - 64);
    return lookup ? lookup(sequence) : K_NONE;
}

Decoded sequence_decode(Bytes sequence, SequenceLookup *lookup, Input *input)
{
    const uint8_t *raw = sequence.data;
    if (bytes_start_with(sequence, "\033[M"))
        return as_mouse(raw[3] - ' ', raw[4] - ' ', raw[5] - ' ', false, input);
    char text[LONGEST_MEANINGFUL] = {0};
    if (sequence.size >= sizeof text)
        return DECODED_NOISE;
    memcpy(text, raw, sequence.size);
    if (strcmp(text, "\033[200~") == 0)
        return DECODED_PASTE_START;
    if (strcmp(text, "\033[201~") == 0)
        return DECODED_PASTE_END;
    if (text[1] == 'P' && sequence.size > 2)
        return as_answer(text + 2);
    *input = (Input){.kind = INPUT_KEY, .key = find_key(text, lookup)};
    if (input->key != K_NONE)
        return DECODED_INPUT;
    return text[1] == '[' ? as_report(text + 2, input) : DECODED_NOISE;
}
