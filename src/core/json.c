// jansson, with the messages and tolerance that users' files need.
#include "core/json.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "core/memory.h"
#include "core/text.h"

// What jansson allocates, with malloc's overhead.
enum { OBJECT_BYTES = 240, ARRAY_BYTES = 176, MEMBER_BYTES = 112, VALUE_BYTES = 96 };

bool json_reserve_tree(Bytes text, const Limits *limits, Problem *problem)
{
    static const uint8_t cost[256] = {
        ['{'] = OBJECT_BYTES, ['['] = ARRAY_BYTES, [':'] = MEMBER_BYTES, [','] = VALUE_BYTES};
    if (!limits || !limits->lease)
        return true;
    size_t bytes = text.size * 2;
    for (size_t i = 0; i < text.size; i++)
        bytes += cost[text.data[i]];
    return limits_reserve(limits, bytes, "the JSON", problem);
}

json_t *json_parse(Bytes file, const Limits *limits, Problem *problem)
{
    Buffer storage = {0};
    Bytes text = {0};
    json_t *value = NULL;
    if (text_decode(file, &storage, &text, problem) && json_reserve_tree(text, limits, problem)) {
        json_error_t error;
        value = json_loadb(text.size ? (const char *)text.data : "", text.size, 0, &error);
        if (!value)
            problem_set(problem, PROBLEM_MALFORMED, "line %d, column %d: invalid JSON: %s",
                        error.line, error.column, error.text);
    }
    buffer_free(&storage);
    return value;
}

static int append_dumped(const char *text, size_t size, void *out)
{
    buffer_append(out, text, size);
    return 0;
}

void json_append(Buffer *out, const json_t *value)
{
    json_dump_callback(value, append_dumped, out,
                       JSON_COMPACT | JSON_ENCODE_ANY | JSON_REAL_PRECISION(7));
}

void json_append_string(Buffer *out, const char *text)
{
    size_t plain = 0;
    while (text[plain] >= ' ' && text[plain] <= '~' && text[plain] != '"' && text[plain] != '\\')
        plain++;
    if (text[plain] == '\0') {
        uint8_t *quoted = buffer_reserve(out, plain + 2);
        quoted[0] = quoted[plain + 1] = '"';
        memcpy(quoted + 1, text, plain);
        out->size += plain + 2;
        return;
    }
    json_t *string = json_string(text);
    if (!string)
        string = json_text(text);
    json_append(out, string);
    json_decref(string);
}

json_t *json_text(const char *text)
{
    char *printable = xstrdup(text);
    text_make_printable(printable);
    json_t *string = json_string(printable);
    free(printable);
    return string;
}

bool json_to_integer(const json_t *value, int64_t low, int64_t high, int64_t *out)
{
    if (json_is_string(value))
        return text_to_integer(json_string_value(value), low, high, out);
    double real = json_real_value(value);
    if (!json_is_number(value) || real != floor(real) || fabs(real) > 0x1p53)
        return false;
    int64_t number = json_is_integer(value) ? json_integer_value(value) : (int64_t)real;
    if (number < low || number > high)
        return false;
    *out = number;
    return true;
}

// Leaves *member NULL if it is absent or null.
static bool find_member(const json_t *object, const char *key, JsonNeed need, json_t **member,
                        Problem *problem)
{
    *member = json_object_get(object, key);
    if (json_is_null(*member))
        *member = NULL;
    if (*member || need == JSON_OPTIONAL)
        return true;
    if (!json_is_object(object))
        return failure(problem, PROBLEM_INVALID, "expected an object with \"%s\"", key);
    return failure(problem, PROBLEM_INVALID, "\"%s\" is missing", key);
}

static bool get_typed(const json_t *object, const char *key, JsonNeed need, json_type type,
                      json_t **out, Problem *problem)
{
    static const char *const type_names[] = {
        [JSON_OBJECT] = "an object", [JSON_ARRAY] = "a list", [JSON_STRING] = "a string"};
    json_t *member = NULL;
    if (!find_member(object, key, need, &member, problem))
        return false;
    if (member && json_typeof(member) != type)
        return failure(problem, PROBLEM_INVALID, "\"%s\" must be %s", key, type_names[type]);
    if (member)
        *out = member;
    return true;
}

bool json_get_int(const json_t *object, const char *key, JsonNeed need, int low, int high, int *out,
                  Problem *problem)
{
    json_t *member = NULL;
    int64_t number = 0;
    if (!find_member(object, key, need, &member, problem))
        return false;
    if (member && !json_to_integer(member, low, high, &number))
        return failure(problem, PROBLEM_INVALID, "\"%s\" must be a whole number from %d to %d", key,
                       low, high);
    if (member)
        *out = (int)number;
    return true;
}

bool json_get_real(const json_t *object, const char *key, double low, double high, double *out,
                   Problem *problem)
{
    const json_t *member = json_object_get(object, key);
    double number = json_number_value(member);
    if (!member || json_is_null(member))
        return true;
    bool is_in_range = json_is_number(member) && number >= low && number <= high;
    if (json_is_string(member))
        is_in_range = text_to_real(json_string_value(member), low, high, &number);
    if (!is_in_range)
        return failure(problem, PROBLEM_INVALID, "\"%s\" must be a number from %g to %g", key, low,
                       high);
    *out = number;
    return true;
}

bool json_get_text(const json_t *object, const char *key, JsonNeed need, const char **out,
                   Problem *problem)
{
    json_t *member = NULL;
    if (!get_typed(object, key, need, JSON_STRING, &member, problem))
        return false;
    if (member)
        *out = json_string_value(member);
    return true;
}

bool json_get_flag(const json_t *object, const char *key, bool *out, Problem *problem)
{
    const json_t *member = json_object_get(object, key);
    int64_t number = json_is_true(member);
    if (!member || json_is_null(member))
        return true;
    if (json_is_string(member) && text_to_flag(json_string_value(member), out))
        return true;
    if (!json_is_boolean(member) && !json_to_integer(member, 0, 1, &number))
        return failure(problem, PROBLEM_INVALID, "\"%s\" must be true or false", key);
    *out = number;
    return true;
}

bool json_get_array(const json_t *object, const char *key, JsonNeed need, json_t **out,
                    Problem *problem)
{
    return get_typed(object, key, need, JSON_ARRAY, out, problem);
}

bool json_get_object(const json_t *object, const char *key, JsonNeed need, json_t **out,
                     Problem *problem)
{
    return get_typed(object, key, need, JSON_OBJECT, out, problem);
}

static bool check_key(const char *key, const char *const *known, Problem *problem)
{
    for (const char *const *name = known; *name; name++)
        if (key[0] == (*name)[0] && strcmp(key, *name) == 0)
            return true;
    const char *nearest = *known ? *known : "";
    for (; *known; known++)
        if (text_distance(key, *known) < text_distance(key, nearest))
            nearest = *known;
    return failure(problem, PROBLEM_INVALID, "unknown key \"%.100s\"; did you mean \"%s\"?", key,
                   nearest);
}

bool json_check_keys(const json_t *object, const char *const *known, Problem *problem)
{
    if (!json_is_object(object))
        return failure(problem, PROBLEM_INVALID, "expected an object");
    json_t *members = (json_t *)object;
    for (void *at = json_object_iter(members); at; at = json_object_iter_next(members, at))
        if (!check_key(json_object_iter_key(at), known, problem))
            return false;
    return true;
}

size_t json_tree_size(const json_t *value)
{
    if (!json_is_array(value) && !json_is_object(value))
        return VALUE_BYTES + json_string_length(value);
    size_t size = json_is_array(value) ? ARRAY_BYTES : OBJECT_BYTES;
    for (size_t i = 0; i < json_array_size(value); i++)
        size += json_tree_size(json_array_get(value, i));
    json_t *members = (json_t *)value;
    for (void *at = json_object_iter(members); at; at = json_object_iter_next(members, at))
        size += MEMBER_BYTES + strlen(json_object_iter_key(at)) +
                json_tree_size(json_object_iter_value(at));
    return size;
}
