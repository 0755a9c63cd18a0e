// A line of text that is being typed.
#include "client/ui/field.h"

#include <string.h>

#include "core/memory.h"
#include "core/number.h"
#include "core/text.h"

typedef enum { TO_LAST_SIGN, TO_NEXT_SIGN, TO_LAST_WORD, TO_NEXT_WORD, TO_START, TO_END } Motion;

static const struct {
    Key key;
    Motion motion;
    bool erases;
} editing_keys[] = {
    {K_LEFT, TO_LAST_SIGN, false},
    {CONTROL('B'), TO_LAST_SIGN, false},
    {K_RIGHT, TO_NEXT_SIGN, false},
    {CONTROL('F'), TO_NEXT_SIGN, false},
    {K_HOME, TO_START, false},
    {CONTROL('A'), TO_START, false},
    {K_END, TO_END, false},
    {CONTROL('E'), TO_END, false},
    {K_WORD_LEFT, TO_LAST_WORD, false},
    {K_WORD_RIGHT, TO_NEXT_WORD, false},
    {K_BACKSPACE, TO_LAST_SIGN, true},
    {K_DELETE, TO_NEXT_SIGN, true},
    {CONTROL('D'), TO_NEXT_SIGN, true},
    {CONTROL('W'), TO_LAST_WORD, true},
    {K_ERASE_WORD, TO_LAST_WORD, true},
    {CONTROL('U'), TO_START, true},
    {CONTROL('K'), TO_END, true},
};

static bool continues_sign(char byte)
{
    return (byte & 0xc0) == 0x80;
}

static size_t move(const char *text, size_t at, Motion motion)
{
    switch (motion) {
    case TO_LAST_SIGN:
        while (at > 0 && continues_sign(text[--at]))
            continue;
        return at;
    case TO_NEXT_SIGN:
        while (text[at] && continues_sign(text[++at]))
            continue;
        return at;
    case TO_LAST_WORD:
        while (at > 0 && text[at - 1] == ' ')
            at--;
        while (at > 0 && text[at - 1] != ' ')
            at--;
        return at;
    case TO_NEXT_WORD:
        at += strspn(text + at, " ");
        return at + strcspn(text + at, " ");
    default:
        return motion == TO_START ? 0 : strlen(text);
    }
}

static size_t cursor_of(const TextField *field, const char *text)
{
    size_t length = strlen(text);
    return field->after_cursor < length ? length - field->after_cursor : 0;
}

static void insert(char *text, size_t size, size_t at, Key key)
{
    Buffer typed = {0};
    utf8_append(&typed, key);
    if (strlen(text) + typed.size < size) {
        memmove(text + at + typed.size, text + at, strlen(text + at) + 1);
        memcpy(text + at, typed.data, typed.size);
    }
    buffer_free(&typed);
}

bool field_edit(TextField *field, char *text, size_t size, Key key)
{
    size_t at = cursor_of(field, text);
    field->after_cursor = strlen(text + at);
    if (key_is_printable(key)) {
        insert(text, size, at, key);
        return true;
    }
    for (size_t i = 0; i < COUNT_OF(editing_keys); i++) {
        if (editing_keys[i].key != key)
            continue;
        size_t to = move(text, at, editing_keys[i].motion);
        if (editing_keys[i].erases) {
            size_t from = to > at ? to : at;
            to = to > at ? at : to;
            memmove(text + to, text + from, strlen(text + from) + 1);
        }
        field->after_cursor = strlen(text + to);
        return true;
    }
    return false;
}

void field_draw(const TextField *field, const char *text, Pen *pen)
{
    Pen line = pen_within(pen, (Rect){pen->x, pen->y, pen->area.width, 1});
    int cursor = text_columns(text) - text_columns(text + cursor_of(field, text));
    int hidden = max_int(cursor - (line.area.width - 1), 0);
    line.x = -hidden;
    pen_text(&line, INK_STRONG, text);
    pen->x += cursor - hidden;
}
