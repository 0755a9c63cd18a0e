// Parses Tiled's JSON, keeping its layers' cells out of the tree.
#include "art/tiled/tree.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

#include "core/document/cursor.h"
#include "core/text.h"

enum { NODE_BYTES = 256 };

typedef struct {
    json_t *value;
    int depth;
} Node;

static bool read_member(Cursor *cursor, const char *key, void *context);

static bool read_child(Cursor *cursor, __attribute__((unused)) size_t index, void *context)
{
    const Node *list = context;
    if (list->depth == TILED_MAX_DEPTH)
        return failure(cursor->problem, PROBLEM_TOO_LARGE,
                       "layers are nested past the limit of %d deep", TILED_MAX_DEPTH);
    Node child = {json_object(), list->depth + 1};
    json_array_append_new(list->value, child.value);
    return limits_reserve(cursor->limits, NODE_BYTES, "the Tiled map", cursor->problem) &&
           cursor_read_object(cursor, "a layer or a chunk", read_member, &child);
}

static json_t *read_cells(Cursor *cursor)
{
    const uint8_t *end = memchr(cursor->at, ']', (size_t)(cursor->end - cursor->at));
    if (!end) {
        cursor_expected(cursor, "a ']' to end this list");
        return NULL;
    }
    Bytes cells = {cursor->at + 1, (size_t)(end - cursor->at - 1)};
    if (!limits_reserve(cursor->limits, cells.size, "the Tiled map", cursor->problem))
        return NULL;
    cursor->at = end + 1;
    return json_stringn_nocheck((const char *)cells.data, cells.size);
}

static bool read_member(Cursor *cursor, const char *key, void *context)
{
    const Node *node = context;
    if (!limits_reserve(cursor->limits, NODE_BYTES, "the Tiled map", cursor->problem))
        return false;
    if (strcmp(key, "layers") == 0 || strcmp(key, "chunks") == 0) {
        Node list = {json_array(), node->depth};
        json_object_set_new(node->value, key, list.value);
        return cursor_read_list(cursor, key, read_child, &list);
    }
    bool is_cells = strcmp(key, "data") == 0 && cursor_peek(cursor) == '[';
    json_t *value = is_cells ? read_cells(cursor) : cursor_read_value(cursor);
    return value && json_object_set_new(node->value, key, value) == 0;
}

Syntax syntax_of(Bytes text)
{
    for (size_t i = 0; i < text.size; i++) {
        if (text.data[i] == '<')
            return SYNTAX_XML;
        if (text.data[i] == '{')
            return SYNTAX_JSON;
        if (!isspace(text.data[i]))
            break;
    }
    return SYNTAX_OTHER;
}

json_t *tiled_parse(Bytes file, const Limits *limits, Problem *problem)
{
    Buffer storage = {0};
    Bytes text = {0};
    Node root = {0};
    bool ok = text_decode(file, &storage, &text, problem);
    if (ok && syntax_of(text) == SYNTAX_XML) {
        root.value = tiled_parse_xml(file, limits, problem);
    } else if (ok) {
        root.value = json_object();
        ok = cursor_read_document(text, "a Tiled file", limits, read_member, &root, problem);
    }
    buffer_free(&storage);
    if (!ok)
        json_decref(root.value);
    return ok ? root.value : NULL;
}

const char *tiled_text(const json_t *object, const char *key)
{
    const char *text = json_string_value(json_object_get(object, key));
    return text && *text ? text : NULL;
}

double tiled_number(const json_t *object, const char *key, double otherwise)
{
    const json_t *value = json_object_get(object, key);
    double number = json_number_value(value);
    if (json_is_string(value))
        return text_to_real(json_string_value(value), -INT32_MAX, INT32_MAX, &number) ? number
                                                                                      : otherwise;
    return json_is_number(value) && fabs(number) <= INT32_MAX ? number : otherwise;
}

const json_t *tiled_property(const json_t *object, const char *name)
{
    json_t *properties = json_object_get(object, "properties");
    // Before version 1.2 they were an object.
    for (void *at = json_object_iter(properties); at; at = json_object_iter_next(properties, at))
        if (strcasecmp(json_object_iter_key(at), name) == 0)
            return json_object_iter_value(at);
    for (size_t i = 0; i < json_array_size(properties); i++) {
        const json_t *property = json_array_get(properties, i);
        const char *own = tiled_text(property, "name");
        if (own && strcasecmp(own, name) == 0)
            return json_object_get(property, "value");
    }
    return NULL;
}

const char *tiled_label(const json_t *tile)
{
    const char *property = json_string_value(tiled_property(tile, "terrain"));
    if (tiled_text(tile, "class"))
        return tiled_text(tile, "class");
    if (tiled_text(tile, "type"))
        return tiled_text(tile, "type");
    return property && *property ? property : NULL;
}

// Before version 1.2 the tiles were such an object, and their properties lay in another.
static json_t *index_old_tiles(const json_t *tileset)
{
    json_t *listed = json_object_get(tileset, "tiles");
    json_t *tiles = json_is_object(listed) ? json_deep_copy(listed) : json_object();
    json_t *properties = json_object_get(tileset, "tileproperties");
    for (void *at = json_object_iter(properties); at; at = json_object_iter_next(properties, at)) {
        const char *id = json_object_iter_key(at);
        if (!json_is_object(json_object_get(tiles, id)))
            json_object_set_new(tiles, id, json_object());
        json_object_set(json_object_get(tiles, id), "properties", json_object_iter_value(at));
    }
    return tiles;
}

json_t *tiled_index_tiles(const json_t *tileset, Problem *problem)
{
    const json_t *list = json_object_get(tileset, "tiles");
    json_t *tiles = index_old_tiles(tileset);
    for (size_t i = 0; i < json_array_size(list); i++) {
        int id = 0;
        if (!json_get_int(json_array_get(list, i), "id", JSON_REQUIRED, 0, INT32_MAX, &id,
                          problem)) {
            problem_prefix(problem, "tile %zu of the tileset", i + 1);
            json_decref(tiles);
            return NULL;
        }
        char key[16];
        snprintf(key, sizeof key, "%d", id);
        json_object_set(tiles, key, json_array_get(list, i));
    }
    return tiles;
}

const json_t *tiled_tile(const json_t *tiles, int32_t id)
{
    char key[16];
    snprintf(key, sizeof key, "%d", id);
    return json_object_get(tiles, key);
}
