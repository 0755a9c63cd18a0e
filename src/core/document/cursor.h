// Walks a JSON object's text, so that its large matrices never become jansson trees.
#ifndef CORE_DOCUMENT_CURSOR_H
#define CORE_DOCUMENT_CURSOR_H

#include "core/json.h"

// The last byte before `end` is '}' and `at` never passes it, so scanning needs few checks.
typedef struct {
    const uint8_t *start, *at, *end;
    const Limits *limits;
    Problem *problem;
} Cursor;

// Each reads one value and leaves the cursor after it.
typedef bool MemberReader(Cursor *cursor, const char *key, void *context);
typedef bool ItemReader(Cursor *cursor, size_t index, void *context);

// Reads a whole file that is one object. `what` names it in a problem.
bool cursor_read_document(Bytes file, const char *what, const Limits *limits, MemberReader *read,
                          void *context, Problem *problem);
bool cursor_read_object(Cursor *cursor, const char *what, MemberReader *read, void *context);
bool cursor_read_list(Cursor *cursor, const char *what, ItemReader *read, void *context);

// Any value, as a tree; NULL on a problem.
json_t *cursor_read_value(Cursor *cursor);

// A string's text between its quotes, with escapes left as they are.
bool cursor_read_raw_string(Cursor *cursor, Bytes *raw);

// A number, or NAN for null.
bool cursor_read_number(Cursor *cursor, double *number);

// Skips the value if it is null.
bool cursor_take_null(Cursor *cursor);

// Records that `wanted` is not at the cursor, with the line and column. Always false.
bool cursor_expected(Cursor *cursor, const char *wanted);

// Skips white space and returns the next byte.
static inline uint8_t cursor_peek(Cursor *cursor)
{
    while (*cursor->at <= ' ' && (1ULL << *cursor->at & 0x100002600ULL))
        cursor->at++;
    return *cursor->at;
}

// Skips the next byte if it is `byte`, which may not be '}'.
static inline bool cursor_take(Cursor *cursor, uint8_t byte)
{
    if (cursor_peek(cursor) != byte)
        return false;
    cursor->at++;
    return true;
}

#endif
