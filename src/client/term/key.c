// Keys' names.
#include "client/term/key.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "core/memory.h"
#include "core/text.h"

// A key's first name is the one shown.
static const struct {
    Key key;
    const char *name;
} names[] = {
    {' ', "Space"},
    {K_TAB, "Tab"},
    {K_ENTER, "Enter"},
    {K_ENTER, "Return"},
    {K_ESCAPE, "Esc"},
    {K_ESCAPE, "Escape"},
    {K_BACKSPACE, "Backspace"},
    {K_UP, "Up"},
    {K_DOWN, "Down"},
    {K_LEFT, "Left"},
    {K_RIGHT, "Right"},
    {K_SHIFT_UP, "Shift-Up"},
    {K_SHIFT_DOWN, "Shift-Down"},
    {K_SHIFT_LEFT, "Shift-Left"},
    {K_SHIFT_RIGHT, "Shift-Right"},
    {K_HOME, "Home"},
    {K_END, "End"},
    {K_PAGE_UP, "PgUp"},
    {K_PAGE_UP, "PageUp"},
    {K_PAGE_DOWN, "PgDn"},
    {K_PAGE_DOWN, "PageDown"},
    {K_CENTRE, "Centre"},
    {K_INSERT, "Insert"},
    {K_DELETE, "Delete"},
    {K_SHIFT_TAB, "Shift-Tab"},
    {K_WORD_LEFT, "Ctrl-Left"},
    {K_WORD_RIGHT, "Ctrl-Right"},
    {K_ERASE_WORD, "Alt-Backspace"},
};

KeyName key_label(Key key)
{
    KeyName name = {{0}};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if (names[i].key == key) {
            snprintf(name.text, sizeof name.text, "%s", names[i].name);
            return name;
        }
    }
    if (key >= K_F1) {
        snprintf(name.text, sizeof name.text, "F%u", key - K_F1 + 1);
    } else if (key < ' ') {
        snprintf(name.text, sizeof name.text, "Ctrl-%c", (int)key + '@');
    } else {
        Buffer text = {0};
        utf8_append(&text, key);
        memcpy(name.text, text.data, text.size);
        buffer_free(&text);
    }
    return name;
}

bool key_parse(const char *name, Key *key)
{
    size_t length = strlen(name);
    if (length > 0 && utf8_decode(bytes_of_text(name), key) == length)
        return key_is_printable(*key);
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if (strcasecmp(name, names[i].name) == 0) {
            *key = names[i].key;
            return true;
        }
    }
    if (length == 6 && strncasecmp(name, "Ctrl", 4) == 0 && strchr("-+", name[4]) &&
        isalpha((unsigned char)name[5])) {
        *key = CONTROL(name[5]);
        return true;
    }
    int64_t number;
    if ((name[0] != 'F' && name[0] != 'f') || !text_to_integer(name + 1, 1, 12, &number))
        return false;
    *key = K_F1 + (Key)number - 1;
    return true;
}
