// A square tile's own coordinates, whether it is drawn flat or as an isometric diamond.
#ifndef ART_TILESET_DIAMOND_H
#define ART_TILESET_DIAMOND_H

#include "art/tileset/tileset.h"

// Where a sprite's pixel lies in its cell: from (0, 0) at the NW corner to (1, 1) at the SE.
Point diamond_locate(CellSize cell, const Sprite *sprite, int32_t x, int32_t y);

// The corner that is nearest, numbered as in grid_vertex_cells.
int diamond_corner_of(Point point);

// Clears the quarters at some corners.
void diamond_clear_corners(CellSize cell, Sprite *sprite, Mask corners);

// The isometric cell that a flat one becomes, and a flat cell's sprite laid down on it.
CellSize diamond_cell_for(CellSize flat);
bool diamond_project(CellSize flat, Sprite *sprite, const Limits *limits, Problem *problem);

#endif
