// What the document's reader and writer share.
#ifndef GAME_WORLD_DOCUMENT_FORMAT_H
#define GAME_WORLD_DOCUMENT_FORMAT_H

#include "game/world/document.h"

enum { DOCUMENT_MARKS = 2 };

// A flag that the document gives as a named list of cells.
typedef struct {
    const char *name;
    HexFlag flag;
} HexMark;

extern const HexMark document_paths[DOCUMENT_MARKS];
extern const HexMark document_works[DOCUMENT_MARKS]; // listed among the props

// The flag of that name, in any letter case, or 0.
HexFlag document_find_mark(const HexMark marks[DOCUMENT_MARKS], const char *name);

// A cell's height as a whole level: 0 where it has none, and the mean of a slope.
double document_level(const Map *map, size_t index);

#endif
