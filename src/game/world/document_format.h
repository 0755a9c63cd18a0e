// What the document's reader and writer share.
#ifndef GAME_WORLD_DOCUMENT_FORMAT_H
#define GAME_WORLD_DOCUMENT_FORMAT_H

#include "game/world/document.h"

// A flag that the document gives as a named list of cells. A table of them ends with {0}.
typedef struct {
    const char *name;
    HexFlag flag;
} HexMark;

extern const HexMark document_paths[];
extern const HexMark document_works[]; // listed among the props

// The flag of that name, in any letter case, or 0.
HexFlag document_find_mark(const HexMark *marks, const char *name);

// The key that `object` has for `name`, in whatever letter case; `name` itself if it has none.
const char *document_key(const json_t *object, const char *name);
json_t *document_member(const json_t *object, const char *name);

// The world's cell that an absolute [x, y] names.
bool document_read_cell(const World *world, const json_t *json, Cell *cell, Problem *problem);

// A cell's height as a whole level: 0 where it has none, and the mean of a slope.
double document_level(const Map *map, size_t index);

#endif
