// Turns what ncurses reads into keys, mouse events and the terminal's replies.
#include "client/term/decode.h"

#include "core/memory.h"
#include "core/text.h"

enum {
    ESCAPE_WAIT_MS = 25,    // before a lone Escape counts as that key
    SEQUENCE_WAIT_MS = 500, // for the rest of what is surely a sequence
    SEQUENCE_MAX = 32,
    PARAMETER_MAX = 9999,
};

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
    {'\n', K_ENTER},
    {KEY_BACKSPACE, K_BACKSPACE},
    {'\b', K_BACKSPACE},
};

// Over SSH, TERM often describes another terminal than the one at the far end.
static const struct {
    const char *sequence;
    int code;
} common_sequences[] = {
    {"\033[A", KEY_UP},       {"\033OA", KEY_UP},       {"\033[B", KEY_DOWN},
    {"\033OB", KEY_DOWN},     {"\033[C", KEY_RIGHT},    {"\033OC", KEY_RIGHT},
    {"\033[D", KEY_LEFT},     {"\033OD", KEY_LEFT},     {"\033[H", KEY_HOME},
    {"\033OH", KEY_HOME},     {"\033[1~", KEY_HOME},    {"\033[7~", KEY_HOME},
    {"\033[F", KEY_END},      {"\033OF", KEY_END},      {"\033[4~", KEY_END},
    {"\033[8~", KEY_END},     {"\033[5~", KEY_PPAGE},   {"\033[6~", KEY_NPAGE},
    {"\033[E", KEY_B2},       {"\033OE", KEY_B2},       {"\033[G", KEY_B2},
    {"\033[2~", KEY_IC},      {"\033[3~", KEY_DC},      {"\033[Z", KEY_BTAB},
    {"\033[1;2A", KEY_SR},    {"\033[1;2B", KEY_SF},    {"\033[1;2C", KEY_SRIGHT},
    {"\033[1;2D", KEY_SLEFT}, {"\033[11~", KEY_F0 + 1}, {"\033OM", KEY_ENTER},
};

static void replace_key(const char *sequence, int code)
{
    define_key(sequence, 0);
    if (code)
        define_key(sequence, code);
}

void decode_prepare(WINDOW *window)
{
    keypad(window, TRUE);
    nodelay(window, TRUE);
    set_escdelay(ESCAPE_WAIT_MS);
    for (size_t i = 0; i < COUNT_OF(common_sequences); i++)
        replace_key(common_sequences[i].sequence, common_sequences[i].code);

    // A number pad in application mode, as PuTTY's is, sends each sign as the letter 64 above it.
    for (int sign = '*'; sign <= '9'; sign++)
        replace_key((char[]){'\033', 'O', (char)(sign + 64), '\0'}, sign);

    // ncurses knows only the mouse encoding that TERM names, so the reports are read below.
    replace_key("\033[<", 0);
    replace_key("\033[M", 0);
}

static int read_within(WINDOW *window, int milliseconds)
{
    wtimeout(window, milliseconds);
    int code = wgetch(window);
    nodelay(window, TRUE);
    return code;
}

static Decoded as_key(Key key, Input *input)
{
    *input = (Input){.kind = INPUT_KEY, .key = key};
    return DECODED_INPUT;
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

static Decoded read_old_mouse(WINDOW *window, Input *input)
{
    int values[3];
    for (size_t i = 0; i < COUNT_OF(values); i++) {
        int code = read_within(window, SEQUENCE_WAIT_MS);
        values[i] = (code == KEY_BACKSPACE ? K_BACKSPACE : code) - ' ';
    }
    return as_mouse(values[0], values[1], values[2], false, input);
}

static Decoded as_report(bool is_mouse, int final, const int values[3], Input *input)
{
    if (is_mouse && (final == 'M' || final == 'm'))
        return as_mouse(values[0], values[1], values[2], final == 'm', input);
    *input = (Input){.x = values[1] - 1, .y = values[0] - 1};
    return final == 'R' ? DECODED_CURSOR_REPORT : DECODED_NOISE;
}

// What follows "ESC [".
static Decoded read_control_sequence(WINDOW *window, Input *input)
{
    int values[3] = {0};
    size_t count = 0;
    bool is_mouse = false;
    for (int length = 0; length < SEQUENCE_MAX; length++) {
        int code = read_within(window, SEQUENCE_WAIT_MS);
        if (length == 0 && code == 'M')
            return read_old_mouse(window, input);
        if (code < ' ' || code >= '@')
            return as_report(is_mouse, code, values, input);
        is_mouse |= code == '<';
        count += code == ';';
        if (code >= '0' && code <= '9' && count < COUNT_OF(values) && values[count] < PARAMETER_MAX)
            values[count] = values[count] * 10 + code - '0';
    }
    return DECODED_NOISE;
}

static Decoded read_after_escape(WINDOW *window, Input *input)
{
    int code = wgetch(window);
    if (code == '[')
        return read_control_sequence(window, input);
    if (code == 'O') {
        read_within(window, SEQUENCE_WAIT_MS);
        return DECODED_NOISE;
    }
    if (code != ERR)
        ungetch(code);
    return as_key(K_ESCAPE, input);
}

static Decoded read_character(WINDOW *window, int first, Input *input)
{
    uint8_t bytes[4] = {(uint8_t)first};
    uint32_t character;
    for (size_t size = 1; size < sizeof bytes;) {
        int code = read_within(window, ESCAPE_WAIT_MS);
        if (code < 0x80 || code > 0xbf) {
            if (code != ERR)
                ungetch(code);
            break;
        }
        bytes[size++] = (uint8_t)code;
        if (utf8_decode((Bytes){bytes, size}, &character))
            return as_key(character, input);
    }
    return DECODED_NOISE;
}

Decoded decode_next(WINDOW *window, Input *input)
{
    int code = wgetch(window);
    if (code == ERR)
        return DECODED_NOTHING;
    if (code == K_ESCAPE)
        return read_after_escape(window, input);
    for (size_t i = 0; i < COUNT_OF(curses_keys); i++)
        if (curses_keys[i].code == code)
            return as_key(curses_keys[i].key, input);
    if (code >= KEY_F(1) && code <= KEY_F(12))
        return as_key(K_F1 + (Key)(code - KEY_F(1)), input);
    if (code == 0 || code > 0xff)
        return DECODED_NOISE;
    return code < 0x80 ? as_key((Key)code, input) : read_character(window, code, input);
}
