// jansson, with the messages and tolerance that users' files need.
#ifndef CORE_JSON_H
#define CORE_JSON_H

#include <jansson.h>

#include "core/buffer.h"
#include "core/limits.h"

// Parses a file, or returns NULL with the line and column. `limits` may be NULL.
json_t *json_parse(Bytes file, const Limits *limits, Problem *problem);

// Reserves the memory that jansson would take for the tree of `text`.
bool json_reserve_tree(Bytes text, const Limits *limits, Problem *problem);

// Appends compact JSON, with short reals.
void json_append(Buffer *out, const json_t *value);
void json_append_string(Buffer *out, const char *text);

// A JSON string from any bytes, such as a file name; what is not printable UTF-8 becomes '?'.
json_t *json_text(const char *text);

// Reads 3, 3.0 or "3" within [low, high].
bool json_to_integer(const json_t *value, int64_t low, int64_t high, int64_t *out);

// Typed members of an object. The problem names the key. An absent or null member leaves *out
// as it is when JSON_OPTIONAL.
typedef enum { JSON_OPTIONAL, JSON_REQUIRED } JsonNeed;

bool json_get_int(const json_t *object, const char *key, JsonNeed need, int low, int high, int *out,
                  Problem *problem);
bool json_get_real(const json_t *object, const char *key, double low, double high, double *out,
                   Problem *problem);
bool json_get_text(const json_t *object, const char *key, JsonNeed need, const char **out,
                   Problem *problem);
bool json_get_flag(const json_t *object, const char *key, bool *out, Problem *problem);
bool json_get_array(const json_t *object, const char *key, JsonNeed need, json_t **out,
                    Problem *problem);
bool json_get_object(const json_t *object, const char *key, JsonNeed need, json_t **out,
                     Problem *problem);

// Fails unless `object` is an object whose keys are all in the NULL-terminated list, naming the
// nearest known key.
bool json_check_keys(const json_t *object, const char *const *known, Problem *problem);

// About how much memory a tree holds.
size_t json_tree_size(const json_t *value);

#endif
