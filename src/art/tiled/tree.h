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

// The value of a custom property whose name matches in any letter case, or NULL.
const json_t *tiled_property(const json_t *object, const char *name);

#endif
