// For one row of a layer at a time, the map's cells round each of its entries.
#ifndef CORE_RESOLVER_WINDOW_H
#define CORE_RESOLVER_WINDOW_H

#include "core/resolver/job.h"

enum { CELL_AND_NEIGHBOURS = MAX_EDGES + 1 };

typedef struct {
    const ResolveJob *job;
    bool on_vertices;
    int count; // of places round an entry, in the order of stacking_choose
    MapTerrain outside;
    size_t width, stride;
    MapTerrain *memory;
    int32_t next_row; // of the map: the first that is not held yet
    // By place, then by column. A vector may be read from any column.
    const MapTerrain *around[CELL_AND_NEIGHBOURS];
} Window;

// `outside` is the number to give what lies beyond the rows.
Window window_new(const ResolveJob *job, bool on_vertices, MapTerrain outside);
void window_free(Window *window);

// Rows must be taken in order, from 0.
void window_move(Window *window, int32_t row);

// The cells round the entry at an absolute coordinate; returns how many there are.
int window_places(Grid grid, bool on_vertices, Cell entry, Cell *places);

#endif
