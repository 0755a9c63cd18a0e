// Where cells lie in a picture. Hexes and squares are laid out exactly as Tiled lays them.
#ifndef ART_TILESET_LAYOUT_H
#define ART_TILESET_LAYOUT_H

#include "core/lattice.h"

// Tiled's tilewidth, tileheight and hexsidelength. For a hex, all three are even.
typedef struct {
    int32_t width, height;
    int32_t side;  // a hex's two sides that run along an axis; 0 for a square
    bool diamonds; // Selene's: x runs up to the right and y down to the right
} CellSize;

typedef struct {
    int64_t x, y;
} Spot;

// A block of cells, as in a map.
typedef struct {
    Grid grid;
    Cell origin;
    int32_t width, height;
    CellSize cell;
} Layout;

// The size of the cells together, without art that pokes out of them.
Spot layout_size(const Layout *layout);

// The top left of the box round the cell at `column` and `row`, counted from the origin.
Spot layout_place(const Layout *layout, int32_t column, int32_t row);

// How far apart neighbouring columns and rows lie; for diamonds, how far one step moves.
Spot layout_step(Shape shape, CellSize cell);

// Cells that lie level with each other in the picture, from left to right.
typedef struct {
    int32_t column, row; // of the first
    int32_t column_step, row_step;
    int32_t count; // may be 0
    Spot place;    // of the first
    int32_t spacing;
} LayoutLine;

// Lines are numbered from the back of the picture to the front.
int32_t layout_line_count(const Layout *layout);
LayoutLine layout_line(const Layout *layout, int32_t index);

#endif
