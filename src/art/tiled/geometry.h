// A Tiled map's grid, and how far an offset in pixels moves a layer's cells on it.
#ifndef ART_TILED_GEOMETRY_H
#define ART_TILED_GEOMETRY_H

#include "core/lattice.h"

typedef struct {
    Grid grid;                  // in Tiled's coordinates
    double width, height, side; // of a cell, in pixels
} TiledGeometry;

bool geometry_read(const json_t *map, TiledGeometry *geometry, Problem *problem);

// The grid once `shift` is added to every coordinate, which can change the stagger.
Grid geometry_shifted_grid(const TiledGeometry *geometry, Cell shift);

// The step from a cell to the one that its tile covers when it is drawn `offset` away. A tile that
// lies on a vertex goes to the cell under its NW corner.
Cell geometry_step(const TiledGeometry *geometry, Cell cell, Point offset);

#endif
