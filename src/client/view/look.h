// The map's glyphs, colours, sprites and transition rules, read from data files.
#ifndef CLIENT_VIEW_LOOK_H
#define CLIENT_VIEW_LOOK_H

#include <stdint.h>

#include "core/problem.h"

typedef struct Look Look;

// Each counts from 1; 0 is none.
typedef uint8_t LookTerrain;
typedef uint8_t LookThing; // a prop, a building, a creature or a mark

// Files in `folder`, which may be NULL, replace the built-in ones of the same name. Returns NULL
// with a problem that names the file and the entry.
Look *look_load(const char *folder, Problem *problem);
void look_free(Look *look);

// 0 if the look has nothing of that name.
LookTerrain look_find_terrain(const Look *look, const char *name);
LookThing look_find_thing(const Look *look, const char *name);

#endif
