// Walks a JSON object's text.
#include "core/document/cursor.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "core/memory.h"
#include "core/text.h"

enum { EXACT_DIGITS = 18 };

static bool fail_here(Cursor *cursor, ProblemKind kind, const char *cause, const char *subject)
{
    size_t line = 1, column = 1;
    for (const uint8_t *at = cursor->start; at < cursor->at; at++) {
        line += *at == '\n';
        column = *at == '\n' ? 1 : column + ((*at & 0xc0) != 0x80);
    }
    return failure(cursor->problem, kind, "line %zu, column %zu: %s%s", line, column, cause,
                   subject);
}

bool cursor_expected(Cursor *cursor, const char *wanted)
{
    return fail_here(cursor, PROBLEM_MALFORMED, "invalid JSON: expected ", wanted);
}

// For a value that may be good JSON of the wrong type.
static bool wrong_type(Cursor *cursor, const char *what, const char *must_be)
{
    const uint8_t *start = cursor->at;
    json_t *value = cursor_read_value(cursor);
    if (!value)
        return false;
    json_decref(value);
    cursor->at = start;
    return fail_here(cursor, PROBLEM_INVALID, what, must_be);
}

// The quote that closes the string whose text starts at `text`, or NULL.
static const uint8_t *closing_quote(const uint8_t *text, const uint8_t *end)
{
    for (const uint8_t *quote = text; (quote = memchr(quote, '"', (size_t)(end - quote)));
         quote++) {
        const uint8_t *escapes = quote;
        while (escapes > text && escapes[-1] == '\\')
            escapes--;
        if ((quote - escapes) % 2 == 0)
            return quote;
    }
    return NULL;
}

bool cursor_read_raw_string(Cursor *cursor, Bytes *raw)
{
    if (cursor_peek(cursor) != '"')
        return cursor_expected(cursor, "a string in double quotes");
    const uint8_t *quote = closing_quote(cursor->at + 1, cursor->end);
    if (!quote)
        return cursor_expected(cursor, "a closing quote for this string");
    *raw = (Bytes){cursor->at + 1, (size_t)(quote - cursor->at - 1)};
    cursor->at = quote + 1;
    return true;
}

// Where the value at the cursor ends, if it is good JSON; jansson will judge that.
static const uint8_t *value_end(const Cursor *cursor)
{
    const uint8_t *last = cursor->end - 1;
    size_t depth = 0;
    for (const uint8_t *at = cursor->at; at < last; at++) {
        if (*at == '"') {
            at = closing_quote(at + 1, cursor->end);
            if (!at)
                break;
            if (depth == 0)
                return at + 1;
        } else if (*at == '[' || *at == '{') {
            depth++;
        } else if (depth == 0 && (*at == ',' || *at == ']' || *at == '}' || *at <= ' ')) {
            return at;
        } else if ((*at == ']' || *at == '}') && --depth == 0) {
            return at + 1;
        }
    }
    return last;
}

json_t *cursor_read_value(Cursor *cursor)
{
    cursor_peek(cursor);
    Bytes text = {cursor->at, (size_t)(value_end(cursor) - cursor->at)};
    if (text.size == 0) {
        cursor_expected(cursor, "a value");
        return NULL;
    }
    bool is_tree = *text.data == '[' || *text.data == '{';
    if (is_tree && !json_reserve_tree(text, cursor->limits, cursor->problem))
        return NULL;
    json_error_t error;
    json_t *value = json_loadb((const char *)text.data, text.size, JSON_DECODE_ANY, &error);
    if (value) {
        cursor->at += text.size;
        return value;
    }
    if (error.position > 0 && (size_t)error.position <= text.size)
        cursor->at += error.position - 1;
    fail_here(cursor, PROBLEM_MALFORMED, "invalid JSON: ", error.text);
    return NULL;
}

bool cursor_take_null(Cursor *cursor)
{
    if (cursor_peek(cursor) != 'n' || cursor->end - cursor->at < 5 ||
        memcmp(cursor->at, "null", 4) != 0)
        return false;
    cursor->at += 4;
    return true;
}

static int read_digits(const uint8_t **at, uint64_t *value)
{
    int count = 0;
    for (; **at >= '0' && **at <= '9' && count <= EXACT_DIGITS; (*at)++, count++)
        *value = *value * 10 + (**at - '0');
    return count;
}

// Plain decimals, which are nearly all numbers, at a fiftieth of jansson's cost.
static bool take_decimal(Cursor *cursor, double *number)
{
    bool negative = *cursor->at == '-';
    const uint8_t *first = cursor->at + negative, *at = first;
    uint64_t digits = 0;
    int whole = read_digits(&at, &digits), fraction = 0;
    if (whole == 0 || (whole > 1 && *first == '0'))
        return false;
    if (*at == '.') {
        at++;
        fraction = read_digits(&at, &digits);
        if (fraction == 0)
            return false;
    }
    if (whole + fraction > EXACT_DIGITS || *at == 'e' || *at == 'E')
        return false;
    double scale = 1;
    while (fraction--)
        scale *= 10;
    *number = (double)(negative ? -(int64_t)digits : (int64_t)digits) / scale;
    cursor->at = at;
    return true;
}

// Spreadsheets and scripts often quote their numbers.
static bool take_quoted_decimal(Cursor *cursor, double *number)
{
    Cursor inside = *cursor;
    if (*inside.at++ != '"' || !take_decimal(&inside, number) || *inside.at != '"')
        return false;
    cursor->at = inside.at + 1;
    return true;
}

bool cursor_read_number(Cursor *cursor, double *number)
{
    *number = NAN;
    uint8_t first = cursor_peek(cursor);
    if (take_decimal(cursor, number) || cursor_take_null(cursor) ||
        take_quoted_decimal(cursor, number))
        return true;
    if (first != '-' && (first < '0' || first > '9'))
        return wrong_type(cursor, "this", " must be a number");
    json_t *value = cursor_read_value(cursor);
    if (!value)
        return false;
    *number = json_number_value(value);
    json_decref(value);
    return true;
}

bool cursor_read_list(Cursor *cursor, const char *what, ItemReader *read, void *context)
{
    if (!cursor_take(cursor, '['))
        return wrong_type(cursor, what, " must be a list");
    if (cursor_take(cursor, ']'))
        return true;
    size_t index = 0;
    do {
        if (!read(cursor, index++, context))
            return false;
    } while (cursor_take(cursor, ','));
    return cursor_take(cursor, ']') || cursor_expected(cursor, "',' or ']'");
}

static char *read_key(Cursor *cursor)
{
    cursor_peek(cursor);
    const uint8_t *start = cursor->at;
    Bytes raw = {0};
    if (!cursor_read_raw_string(cursor, &raw))
        return NULL;
    size_t plain = 0;
    while (plain < raw.size && raw.data[plain] >= '_' && raw.data[plain] <= 'z')
        plain++;
    if (plain == raw.size)
        return xstrndup((const char *)raw.data, raw.size);
    cursor->at = start;
    json_t *value = cursor_read_value(cursor);
    char *key = value ? xstrdup(json_string_value(value)) : NULL;
    json_decref(value);
    return key;
}

// Stops at the closing brace.
static bool read_members(Cursor *cursor, MemberReader *read, void *context)
{
    if (cursor_peek(cursor) == '}')
        return true;
    do {
        char *key = read_key(cursor);
        bool ok = key && (cursor_take(cursor, ':') || cursor_expected(cursor, "':'")) &&
                  read(cursor, key, context);
        free(key);
        if (!ok)
            return false;
    } while (cursor_take(cursor, ','));
    return cursor_peek(cursor) == '}' || cursor_expected(cursor, "',' or '}'");
}

bool cursor_read_object(Cursor *cursor, const char *what, MemberReader *read, void *context)
{
    if (!cursor_take(cursor, '{'))
        return wrong_type(cursor, what, " must be an object");
    if (!read_members(cursor, read, context))
        return false;
    if (cursor->at + 1 == cursor->end)
        return cursor_expected(cursor, "more after this; is the file cut short?");
    cursor->at++;
    return true;
}

static bool is_space(uint8_t byte)
{
    return byte == ' ' || byte == '\t' || byte == '\n' || byte == '\r';
}

static bool read_text(Cursor *cursor, const char *what, MemberReader *read, void *context)
{
    while (cursor->end > cursor->at && is_space(cursor->end[-1]))
        cursor->end--;
    while (cursor->at < cursor->end && is_space(*cursor->at))
        cursor->at++;
    if (cursor->at == cursor->end)
        return failure(cursor->problem, PROBLEM_MALFORMED, "%s is empty", what);
    if (*cursor->at != '{')
        return fail_here(cursor, PROBLEM_MALFORMED, what, " must be a JSON object, starting '{'");
    if (cursor->end[-1] != '}') {
        cursor->at = cursor->end;
        return cursor_expected(cursor,
                               "'}' at the end; is the file cut short, or is there text after it?");
    }
    cursor->at++;
    if (!read_members(cursor, read, context))
        return false;
    return ++cursor->at == cursor->end || cursor_expected(cursor, "nothing after the object");
}

bool cursor_read_document(Bytes file, const char *what, const Limits *limits, MemberReader *read,
                          void *context, Problem *problem)
{
    if (file.size == 0)
        return failure(problem, PROBLEM_MALFORMED, "%s is empty", what);
    Buffer storage = {0};
    Bytes text = {0};
    bool ok = text_decode(file, &storage, &text, problem);
    if (ok) {
        Cursor cursor = {text.data, text.data, text.data + text.size, limits, problem};
        ok = read_text(&cursor, what, read, context);
    }
    buffer_free(&storage);
    return ok;
}
