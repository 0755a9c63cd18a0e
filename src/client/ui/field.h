// A line of text that is being typed.
#ifndef CLIENT_UI_FIELD_H
#define CLIENT_UI_FIELD_H

#include "client/term/key.h"
#include "client/ui/draw.h"

// The text lies elsewhere. A field starts as {0}, with the cursor at the end.
typedef struct {
    size_t after_cursor; // bytes
} TextField;

// The key of a press or of a pasted character; K_NONE for any other input.
static inline Key field_key(Input input)
{
    return input.kind == INPUT_PASTE ? input.held_back : input.key;
}

// Types or edits, with the keys of a shell's line. False if the key is for neither.
bool field_edit(TextField *field, char *text, size_t size, Key key);

// Fills the rest of the pen's line, and leaves the pen at the cursor.
void field_draw(const TextField *field, const char *text, Pen *pen);

#endif
