// The one lattice: cells, neighbours and masks on every grid.
#ifndef CORE_LATTICE_H
#define CORE_LATTICE_H

#include <jansson.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

#include "core/number.h"
#include "core/problem.h"

// The last five are squares seen as diamonds: N is the upper right side, and NW the top corner.
typedef enum {
    GRID_ODD_Q,
    GRID_EVEN_Q,
    GRID_ODD_R,
    GRID_EVEN_R,
    GRID_SQUARE,
    GRID_ISOMETRIC,
    GRID_STAGGERED_ODD_Q,
    GRID_STAGGERED_EVEN_Q,
    GRID_STAGGERED_ODD_R,
    GRID_STAGGERED_EVEN_R,
    GRID_COUNT
} Grid;

typedef enum { SHAPE_HEX_FLAT, SHAPE_HEX_POINTY, SHAPE_SQUARE, SHAPE_COUNT } Shape;

// The edges of a flat-top hex, which the game uses.
typedef enum { HEX_N, HEX_NE, HEX_SE, HEX_S, HEX_SW, HEX_NW } HexEdge;

enum { HEX_EDGES = 6, MAX_EDGES = 8, MASK_COUNT = 256 };
enum { SQUARE_SIDES = 0x55 }; // the mask of N, E, S and W

// The corners next to a square's sides. A macro, so that it serves vectors of masks too.
#define SQUARE_COVERED_CORNERS(sides) ((sides) << 1 | (sides) >> 1 | (sides) << 7)

// An absolute coordinate: x grows right and y grows down.
typedef struct {
    int32_t x, y;
} Cell;

typedef struct {
    double x, y;
} Point;

// One bit an edge, clockwise from bit 0.
typedef uint8_t Mask;

extern const char *const grid_names[GRID_COUNT];
extern const char *const shape_names[SHAPE_COUNT];

static inline bool cell_equal(Cell a, Cell b)
{
    return a.x == b.x && a.y == b.y;
}

static inline Cell cell_add(Cell a, Cell b)
{
    return (Cell){a.x + b.x, a.y + b.y};
}

static inline Shape grid_shape(Grid grid)
{
    if (grid >= GRID_SQUARE)
        return SHAPE_SQUARE;
    return grid == GRID_ODD_Q || grid == GRID_EVEN_Q ? SHAPE_HEX_FLAT : SHAPE_HEX_POINTY;
}

static inline bool grid_is_staggered(Grid grid)
{
    return grid >= GRID_STAGGERED_ODD_Q;
}

// The grid that shifts the same rows or columns, with hexes or squares in place of diamonds.
static inline Grid grid_upright(Grid grid)
{
    if (grid_is_staggered(grid))
        return (Grid)(grid - GRID_STAGGERED_ODD_Q);
    return grid == GRID_ISOMETRIC ? GRID_SQUARE : grid;
}

// Whether every other column is pushed down.
static inline bool grid_shifts_columns(Grid grid)
{
    return grid_shape(grid_upright(grid)) == SHAPE_HEX_FLAT;
}

// Whether every other row is pushed right.
static inline bool grid_shifts_rows(Grid grid)
{
    return grid_shape(grid_upright(grid)) == SHAPE_HEX_POINTY;
}

static inline bool grid_shifts_even(Grid grid)
{
    return grid_upright(grid) == GRID_EVEN_Q || grid_upright(grid) == GRID_EVEN_R;
}

// How many rows or columns away a neighbour may lie.
static inline int grid_reach(Grid grid)
{
    return grid_is_staggered(grid) ? 2 : 1;
}

// The vertices round a block of squares are numbered like cells, from the same origin, in a block
// that is this much wider and taller. It lies half as many columns and rows up and to the left.
static inline int grid_vertex_extra(Grid grid)
{
    return grid_reach(grid);
}

enum { VERTEX_CELLS = 4 };

static inline Mask corner_bit(int corner)
{
    return (Mask)(2 << 2 * corner);
}

// The squares that meet at a vertex, in the order of the corners' bits: NE, SE, SW, NW.
void grid_vertex_cells(Grid grid, Cell vertex, Cell cells[VERTEX_CELLS]);

// Whether the cell's column (q grids) or row (r grids) is pushed half a step down or right.
static inline bool grid_is_shifted(Grid grid, Cell cell)
{
    bool odd = (grid_shifts_columns(grid) ? cell.x : cell.y) & 1;
    return grid_upright(grid) != GRID_SQUARE && odd != grid_shifts_even(grid);
}

// By shape, by whether the cell is shifted, and by edge.
extern const Cell grid_steps[SHAPE_COUNT][2][MAX_EDGES];
Cell grid_staggered_neighbour(Grid grid, Cell cell, int edge);

// Inline, since the game's searches spend their time here and its grid is a constant.
static inline Cell grid_neighbour(Grid grid, Cell cell, int edge)
{
    if (grid_is_staggered(grid))
        return grid_staggered_neighbour(grid, cell, edge);
    return cell_add(cell, grid_steps[grid_shape(grid)][grid_is_shifted(grid, cell)][edge]);
}

// The edge of `from` that `to` lies across, or -1 if they are not neighbours.
int grid_edge_between(Grid grid, Cell from, Cell to);

// A staggered cell's place on the isometric grid, and back.
Cell grid_unstagger(Grid grid, Cell cell);
Cell grid_stagger(Grid grid, Cell cell);

// Slides each column or row so that the axes become straight (1), or back again (-1).
static inline Cell grid_skew(Grid grid, Cell cell, int direction)
{
    if (grid_is_staggered(grid))
        return direction > 0 ? grid_unstagger(grid, cell) : grid_stagger(grid, cell);
    int even = grid_shifts_even(grid);
    if (grid_shape(grid) == SHAPE_HEX_FLAT)
        cell.y -= direction * ((cell.x + even) >> 1);
    else if (grid_shape(grid) == SHAPE_HEX_POINTY)
        cell.x -= direction * ((cell.y + even) >> 1);
    return cell;
}

static inline int grid_distance(Grid grid, Cell a, Cell b)
{
    a = grid_skew(grid, a, 1);
    b = grid_skew(grid, b, 1);
    int dx = b.x - a.x, dy = b.y - a.y;
    return max_int(max_int(abs(dx), abs(dy)), grid_shape(grid) == SHAPE_SQUARE ? 0 : abs(dx + dy));
}

// The cell `step` steps along the straight line from a to b, for step in [0, distance].
Cell grid_line_step(Grid grid, Cell a, Cell b, int step);

// Where a cell's centre lies when neighbouring centres are one unit apart.
Point grid_centre(Grid grid, Cell cell);

int shape_edge_count(Shape shape);
const char *shape_edge_name(Shape shape, int edge);

// Turns clockwise by whole sides: 60 degrees on a hex, 90 on a square.
Mask mask_rotate(Shape shape, Mask mask, int turns);
Mask mask_flip_x(Shape shape, Mask mask); // left for right

// On a square, clears each corner that has a side set next to it. Hex masks are unchanged.
Mask mask_drop_covered_corners(Shape shape, Mask mask);

static inline int mask_edge_count(Mask mask)
{
    // The builtin is a library call on processors that may lack the instruction.
    unsigned pairs = mask - (mask >> 1 & 0x55), fours = (pairs & 0x33) + (pairs >> 2 & 0x33);
    return (int)((fours + (fours >> 4)) & 0x0f);
}

// A mask as, and from, a list of edge names such as ["N", "SE"].
json_t *mask_to_json(Shape shape, Mask mask);
bool mask_from_json(Shape shape, const json_t *edges, Mask *mask, Problem *problem);

#endif
