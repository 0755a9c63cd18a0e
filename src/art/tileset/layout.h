// Where cells lie in a picture. All but Selene's diamonds are laid out exactly as Tiled lays them.
#ifndef ART_TILESET_LAYOUT_H
#define ART_TILESET_LAYOUT_H

#include "core/lattice.h"

// How a square cell is seen.
typedef enum {
    PROJECTION_FLAT,      // from above, and every hex
    PROJECTION_ISOMETRIC, // as a diamond: x runs down to the right and y down to the left
    PROJECTION_SELENE,    // as a diamond: x runs up to the right and y down to the right
    PROJECTION_COUNT
} CellProjection;

extern const char *const projection_names[PROJECTION_COUNT];

// Tiled's tilewidth, tileheight and hexsidelength. For a hex or an isometric diamond, all
// three are even.
typedef struct {
    int32_t width, height;
    int32_t side; // a hex's two sides that run along an axis; 0 for a square
    CellProjection projection;
    bool has_exact_step; // an odd diamond steps by exactly half its size, not by half rounded up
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

// How far a layer on vertices lies from the cells of the same column and row.
Spot layout_vertex_offset(const Layout *layout);

// The block that such a layer fills.
Layout layout_of_vertices(const Layout *layout);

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
