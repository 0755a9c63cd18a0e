// The map document's matrices of levels: heights, water, and the floors and ceilings of caves.
#ifndef CORE_DOCUMENT_LEVELS_H
#define CORE_DOCUMENT_LEVELS_H

#include "core/document/cursor.h"
#include "core/map.h"

enum { MAP_MAX_LEVEL = 1000000 };

// Starts as {0}. Its size is checked against the map's once both are known.
typedef struct {
    Buffer values; // floats
    bool slopes;   // six values a cell
    int32_t width, height;
} LevelMatrix;

// `name` is the matrix's place in the document. Null reads as no matrix.
bool level_matrix_read(Cursor *cursor, const char *name, LevelMatrix *matrix);

// Moves the values into `levels`, if there are any and they fit the map.
bool level_matrix_take(LevelMatrix *matrix, const char *name, const Map *map, Levels *levels,
                       Problem *problem);

#endif
