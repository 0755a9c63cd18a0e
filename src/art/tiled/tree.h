// A Tiled file of either syntax, as a tree in the shape of Tiled's JSON. A layer's or a chunk's
// "data" is always one string: base64, or numbers and commas. From XML, every value is a string.
#ifndef ART_TILED_TREE_H
#define ART_TILED_TREE_H

#include "core/json.h"

enum { TILED_MAX_DEPTH = 64 };

typedef enum { SYNTAX_OTHER, SYNTAX_XML, SYNTAX_JSON } Syntax;

Syntax syntax_of(Bytes text);

// Each returns NULL with a problem.
json_t *tiled_parse(Bytes file, const Limits *limits, Problem *problem);
json_t *tiled_parse_xml(Bytes file, const Limits *limits, Problem *problem);

// A string member, or NULL if it is absent or empty.
const char *tiled_text(const json_t *object, const char *key);

// A number, written as one or as text; `otherwise` if it is absent or anything else.
double tiled_number(const json_t *object, const char *key, double otherwise);

// The value of a custom property whose name matches in any letter case, or NULL.
const json_t *tiled_property(const json_t *object, const char *name);

// A new object of a tileset's tiles by their ids as text, in the form that Tiled has written since
// version 1.2; NULL with a problem.
json_t *tiled_index_tiles(const json_t *tileset, Problem *problem);

// A tile's class, its type or its property `terrain`; or NULL.
const char *tiled_label(const json_t *tile);

// A tile in that object, or NULL.
const json_t *tiled_tile(const json_t *tiles, int32_t id);

#endif
