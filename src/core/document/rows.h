// The map document's `rows`. They are read as symbols, since the legend may come after them.
#ifndef CORE_DOCUMENT_ROWS_H
#define CORE_DOCUMENT_ROWS_H

#include "core/document/cursor.h"
#include "core/map.h"

typedef enum { ROW_CHARACTERS, ROW_INDEXES, ROW_NAMES, ROW_KIND_COUNT } RowKind;

// Symbol 0 is null, in every kind of row. The others are, by kind: an ASCII code, or
// FIRST_WIDE_SYMBOL + a place in `characters`; an index + 1; a place in `names` + 1.
enum { FIRST_WIDE_SYMBOL = 128 };

// Starts as {0}.
typedef struct {
    Buffer symbols; // a MapTerrain a cell
    Buffer kinds;   // a RowKind a row, in a byte
    int32_t width, height;
    Names characters;
    Names names;          // as JSON text, without the quotes
    uint32_t index_bound; // above every index symbol
} Rows;

// The width and height so far of a matrix that is being read, checked row by row.
bool matrix_add_row(Cursor *cursor, size_t length, int32_t *width, int32_t *height);
bool matrix_refuse_side(const Cursor *cursor, const char *extent);

bool rows_read(Cursor *cursor, Rows *rows);

// Moves the cells into `map` as terrains, of which it gains those in use. `legend` may be NULL.
bool rows_apply_legend(Rows *rows, const json_t *legend, Map *map, Problem *problem);
void rows_free(Rows *rows);

// Emoji often come with a selector of their style, which is no cell of its own.
static inline bool is_variation_selector(uint32_t codepoint)
{
    return codepoint == 0xfe0e || codepoint == 0xfe0f;
}

#endif
