// Parses .tmx and .tsx files into the shape of Tiled's JSON.
#include <expat.h>
#include <string.h>

#include "art/tiled/tree.h"
#include "core/memory.h"
#include "core/text.h"

#ifndef HAVE_XML_GETCURRENTLINENUMBER64
#define XML_GetCurrentLineNumber64 XML_GetCurrentLineNumber
#define XML_GetCurrentColumnNumber64 XML_GetCurrentColumnNumber
#endif

enum { NODE_BYTES = 256 };

typedef struct {
    XML_Parser xml;
    const Limits *limits;
    Problem *problem;
    bool failed;
    json_t *root;
    json_t *open[TILED_MAX_DEPTH]; // what each open element adds to; NULL if it is of no use
    int depth;
    bool in_data;
    Buffer cells;
} Parser;

// Elements that become items of their parent's list.
static const struct {
    const char *element, *list, *type;
} items[] = {
    {"layer", "layers", "tilelayer"},
    {"group", "layers", "group"},
    {"tileset", "tilesets", NULL},
    {"tile", "tiles", NULL},
    {"chunk", "chunks", NULL},
    {"property", "properties", NULL},
    {"wangset", "wangsets", NULL},
    {"wangcolor", "colors", NULL},
    {"wangcornercolor", "cornercolors", NULL},
    {"wangedgecolor", "edgecolors", NULL},
    {"wangtile", "wangtiles", NULL},
    {"terrain", "terrains", NULL},
    {"frame", "animation", NULL},
};

// Elements that only hold such items, and those that become members of their parent.
static const char *const wrappers[] = {"properties", "wangsets", "terraintypes", "animation"};
static const char *const members[] = {"tileoffset", "grid"};

static void stop(Parser *parser)
{
    parser->failed = true;
    XML_StopParser(parser->xml, XML_FALSE);
}

static const char *attribute(const char **attributes, const char *name, const char *otherwise)
{
    for (; *attributes; attributes += 2)
        if (strcmp(*attributes, name) == 0)
            return attributes[1];
    return otherwise;
}

static json_t *with_attributes(Parser *parser, json_t *object, const char **attributes)
{
    size_t bytes = NODE_BYTES;
    for (; *attributes; attributes += 2, bytes += NODE_BYTES)
        json_object_set_new(object, attributes[0], json_string(attributes[1]));
    if (!limits_reserve(parser->limits, bytes, "the Tiled file", parser->problem))
        stop(parser);
    return object;
}

static json_t *add_item(Parser *parser, json_t *parent, const char *name, const char **attributes)
{
    for (size_t i = 0; i < COUNT_OF(items); i++) {
        if (strcmp(name, items[i].element) != 0)
            continue;
        if (!json_is_array(json_object_get(parent, items[i].list)))
            json_object_set_new(parent, items[i].list, json_array());
        json_t *item = with_attributes(parser, json_object(), attributes);
        if (items[i].type)
            json_object_set_new(item, "type", json_string(items[i].type));
        json_array_append_new(json_object_get(parent, items[i].list), item);
        return item;
    }
    return NULL;
}

static json_t *open_child(Parser *parser, json_t *parent, const char *name, const char **attributes)
{
    if (parser->in_data && strcmp(name, "tile") == 0) {
        buffer_append_text(&parser->cells, attribute(attributes, "gid", "0"));
        buffer_append_text(&parser->cells, ",");
        return NULL;
    }
    if (strcmp(name, "image") == 0) {
        json_object_set_new(parent, "image", json_string(attribute(attributes, "source", "")));
        json_object_set_new(parent, "transparentcolor",
                            json_string(attribute(attributes, "trans", "")));
        return NULL;
    }
    if (text_find_word(name, members, COUNT_OF(members)) >= 0) {
        json_object_set_new(parent, name, with_attributes(parser, json_object(), attributes));
        return NULL;
    }
    if (strcmp(name, "data") == 0) {
        parser->in_data = true;
        json_object_set_new(parent, "encoding", json_string(attribute(attributes, "encoding", "")));
        json_object_set_new(parent, "compression",
                            json_string(attribute(attributes, "compression", "")));
        return parent;
    }
    if (text_find_word(name, wrappers, COUNT_OF(wrappers)) >= 0)
        return parent;
    return add_item(parser, parent, name, attributes);
}

static void start_element(void *context, const char *name, const char **attributes)
{
    Parser *parser = context;
    if (parser->failed)
        return;
    if (parser->depth == TILED_MAX_DEPTH) {
        problem_set(parser->problem, PROBLEM_TOO_LARGE,
                    "elements are nested past the limit of %d deep", TILED_MAX_DEPTH);
        stop(parser);
        return;
    }
    json_t *node = NULL;
    if (parser->depth == 0)
        node = with_attributes(parser, parser->root, attributes);
    else if (parser->open[parser->depth - 1])
        node = open_child(parser, parser->open[parser->depth - 1], name, attributes);
    parser->open[parser->depth++] = node;
}

static void end_element(void *context, const char *name)
{
    Parser *parser = context;
    if (parser->failed)
        return;
    json_t *node = parser->open[--parser->depth];
    bool ends_data = strcmp(name, "data") == 0;
    if (!node || !(ends_data || strcmp(name, "chunk") == 0))
        return;
    if (!limits_reserve(parser->limits, 2 * parser->cells.size, "the Tiled map", parser->problem))
        stop(parser);
    else
        json_object_set_new(node, "data", json_string_nocheck(buffer_text(&parser->cells)));
    parser->cells.size = 0;
    parser->in_data = parser->in_data && !ends_data;
}

static void take_text(void *context, const char *text, int length)
{
    Parser *parser = context;
    if (parser->in_data)
        buffer_append(&parser->cells, text, (size_t)length);
}

// In pieces, since expat copies what it is given.
static bool feed(XML_Parser xml, Bytes file)
{
    enum { PIECE = 1 << 22 };
    for (; file.size > PIECE; file = bytes_skip(file, PIECE))
        if (XML_Parse(xml, (const char *)file.data, PIECE, XML_FALSE) != XML_STATUS_OK)
            return false;
    return XML_Parse(xml, (const char *)file.data, (int)file.size, XML_TRUE) == XML_STATUS_OK;
}

json_t *tiled_parse_xml(Bytes file, const Limits *limits, Problem *problem)
{
    // An editor that saves as UTF-16 leaves the declaration saying UTF-8.
    bool wide = bytes_start_with(file, "\xff\xfe") || bytes_start_with(file, "\xfe\xff");
    Parser parser = {XML_ParserCreate(wide ? "UTF-16" : NULL), limits, problem,
                     .root = json_object()};
    XML_SetUserData(parser.xml, &parser);
    XML_SetElementHandler(parser.xml, start_element, end_element);
    XML_SetCharacterDataHandler(parser.xml, take_text);
    bool ok = feed(parser.xml, file);
    if (!ok && !parser.failed)
        problem_set(problem, PROBLEM_MALFORMED, "line %lu, column %lu: invalid XML: %s",
                    (unsigned long)XML_GetCurrentLineNumber64(parser.xml),
                    (unsigned long)XML_GetCurrentColumnNumber64(parser.xml) + 1,
                    XML_ErrorString(XML_GetErrorCode(parser.xml)));
    XML_ParserFree(parser.xml);
    buffer_free(&parser.cells);
    if (!ok)
        json_decref(parser.root);
    return ok ? parser.root : NULL;
}
