// Finds the line of a definition that parses but makes no sense. jansson's values have no
// positions, so the text is walked again, which only a failure pays for.
#include <string.h>

#include "art/tileset/selene/selene.h"
#include "core/text.h"

typedef struct {
    const char *at, *end;
} TextSpan;

static void skip_punctuation(TextSpan *cursor)
{
    while (cursor->at < cursor->end && strchr(" \t\r\n,:", *cursor->at))
        cursor->at++;
}

// Steps over a value, and says whether there was one and whether it is the string `wanted`.
static bool step(TextSpan *cursor, const char *wanted, bool *matches)
{
    json_error_t error;
    json_t *value = json_loadb(cursor->at, (size_t)(cursor->end - cursor->at),
                               JSON_DECODE_ANY | JSON_DISABLE_EOF_CHECK, &error);
    if (!value)
        return false;
    if (wanted)
        *matches = json_is_string(value) && strcmp(json_string_value(value), wanted) == 0;
    json_decref(value);
    cursor->at += error.position;
    skip_punctuation(cursor);
    return true;
}

static bool open_container(const TextSpan *cursor, char bracket, TextSpan *inside)
{
    if (cursor->at == cursor->end || *cursor->at != bracket)
        return false;
    *inside = (TextSpan){cursor->at + 1, cursor->end};
    skip_punctuation(inside);
    return true;
}

// Of duplicate keys the last counts. The cursor stays where it is if there is none.
static void enter_member(TextSpan *cursor, const char *key)
{
    TextSpan inside;
    bool matches = false;
    if (!open_container(cursor, '{', &inside))
        return;
    while (step(&inside, key, &matches)) {
        if (matches)
            *cursor = inside;
        step(&inside, NULL, NULL);
    }
}

static void enter_element(TextSpan *cursor, int index)
{
    if (open_container(cursor, '[', cursor))
        for (int i = 0; i < index; i++)
            step(cursor, NULL, NULL);
}

bool selene_blame(const Definition *definition, const char *identifier, int transition,
                  Problem *problem)
{
    Buffer storage = {0};
    Bytes text = {0};
    Problem unused;
    int line = 1;
    if (text_decode(definition->file->bytes, &storage, &text, &unused)) {
        TextSpan cursor = {(const char *)text.data, (const char *)text.data + text.size};
        skip_punctuation(&cursor);
        if (definition->merged) {
            enter_member(&cursor, "entries");
            enter_member(&cursor, identifier + strcspn(identifier, ":") + 1);
        }
        if (transition >= 0) {
            enter_member(&cursor, "transitions");
            enter_element(&cursor, transition);
        }
        for (const char *at = (const char *)text.data; at < cursor.at; at++)
            line += *at == '\n';
    }
    buffer_free(&storage);
    return failure_within(problem, "%s: line %d: %s", definition->label, line, identifier);
}
