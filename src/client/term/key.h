// Keys and mouse events as the terminal reports them, and keys' names.
#ifndef CLIENT_TERM_KEY_H
#define CLIENT_TERM_KEY_H

#include <stdbool.h>
#include <stdint.h>

// A character, a control character, or one of the keys below.
typedef uint32_t Key;

#define CONTROL(letter) ((Key)(letter)&0x1f)

enum {
    K_NONE = 0,
    K_TAB = '\t',
    K_ENTER = '\r',
    K_ESCAPE = 0x1b,
    K_BACKSPACE = 0x7f,
    K_UP = 0x110000, // past the last character
    K_DOWN,
    K_LEFT,
    K_RIGHT,
    K_SHIFT_UP,
    K_SHIFT_DOWN,
    K_SHIFT_LEFT,
    K_SHIFT_RIGHT,
    K_HOME,
    K_END,
    K_PAGE_UP,
    K_PAGE_DOWN,
    K_CENTRE, // the number pad's 5 without Num Lock
    K_INSERT,
    K_DELETE,
    K_SHIFT_TAB,
    K_WORD_LEFT,
    K_WORD_RIGHT,
    K_ERASE_WORD,
    K_F1,
    K_F12 = K_F1 + 11,
};

typedef enum {
    MOUSE_LEFT,
    MOUSE_RIGHT,
    MOUSE_DRAG, // with the left button held
    MOUSE_RELEASE,
    MOUSE_WHEEL_UP,
    MOUSE_WHEEL_DOWN,
} MouseAction;

typedef enum {
    INPUT_KEY,
    INPUT_MOUSE,
    INPUT_PASTE, // one character of pasted text, which only a text field may take
    INPUT_LATE,  // the last Escape was no key, but the start of a sequence that the link held up
    INPUT_DRAW,  // now is the time to draw the canvas and show it
    INPUT_IDLE,  // the wait ran out
    INPUT_END,   // a hangup or a request to stop: leave at once
} InputKind;

typedef struct {
    InputKind kind;
    Key key;
    MouseAction mouse;
    int x, y;
    Key held_back; // the key of an INPUT_PASTE or INPUT_LATE, or K_NONE
} Input;

typedef struct {
    char text[16];
} KeyName;

// "a", "Enter", "Ctrl-P", "F1".
KeyName key_label(Key key);

// Reads one character, or a name in any letter case.
bool key_parse(const char *name, Key *key);

static inline bool key_is_printable(Key key)
{
    return key >= ' ' && key < K_UP && (key < K_BACKSPACE || key >= 0xa0);
}

#endif
