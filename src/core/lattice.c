// The one lattice: cells, neighbours and masks on every grid.
#include "core/lattice.h"

#include <math.h>
#include <stdlib.h>

#include "core/number.h"
#include "core/text.h"

const char *const grid_names[GRID_COUNT] = {
    "odd-q",           "even-q",           "odd-r",     "even-r",          "square", "isometric",
    "staggered-odd-q", "staggered-even-q", "staggered", "staggered-even-r"};
const char *const shape_names[SHAPE_COUNT] = {"hex-flat", "hex-pointy", "square"};

static const char *const edge_names[SHAPE_COUNT][MAX_EDGES] = {
    {"N", "NE", "SE", "S", "SW", "NW"},
    {"NE", "E", "SE", "SW", "W", "NW"},
    {"N", "NE", "E", "SE", "S", "SW", "W", "NW"},
};

const Cell grid_steps[SHAPE_COUNT][2][MAX_EDGES] = {
    {{{0, -1}, {1, -1}, {1, 0}, {0, 1}, {-1, 0}, {-1, -1}},
     {{0, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}}},
    {{{0, -1}, {1, 0}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}},
     {{1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 0}, {0, -1}}},
    {{{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}},
};

// By way of half steps across and down.
Cell grid_unstagger(Grid grid, Cell cell)
{
    int shift = grid_is_shifted(grid, cell) - grid_shifts_even(grid);
    int64_t across = grid_shifts_rows(grid) ? 2LL * cell.x + shift : cell.x;
    int64_t down = grid_shifts_rows(grid) ? cell.y : 2LL * cell.y + shift;
    return (Cell){(int32_t)((down + across) / 2), (int32_t)((down - across) / 2)};
}

Cell grid_stagger(Grid grid, Cell cell)
{
    int64_t across = (int64_t)cell.x - cell.y, down = (int64_t)cell.x + cell.y;
    if (grid_shifts_rows(grid))
        return (Cell){(int32_t)((across + grid_shifts_even(grid)) >> 1), (int32_t)down};
    return (Cell){(int32_t)across, (int32_t)((down + grid_shifts_even(grid)) >> 1)};
}

Cell grid_staggered_neighbour(Grid grid, Cell cell, int edge)
{
    return grid_stagger(grid,
                        cell_add(grid_unstagger(grid, cell), grid_steps[SHAPE_SQUARE][0][edge]));
}

void grid_vertex_cells(Grid grid, Cell vertex, Cell cells[VERTEX_CELLS])
{
    enum { NORTH = 0, SOUTH = 4, WEST = 6, NORTH_WEST = 7 };
    Cell south_east = vertex;
    if (grid_shifts_rows(grid))
        south_east.x--;
    else if (grid_shifts_columns(grid))
        south_east = grid_neighbour(grid, (Cell){vertex.x, vertex.y - 1}, SOUTH);
    cells[0] = grid_neighbour(grid, south_east, NORTH);
    cells[1] = south_east;
    cells[2] = grid_neighbour(grid, south_east, WEST);
    cells[3] = grid_neighbour(grid, south_east, NORTH_WEST);
}

int grid_edge_between(Grid grid, Cell from, Cell to)
{
    for (int edge = 0; edge < shape_edge_count(grid_shape(grid)); edge++)
        if (cell_equal(grid_neighbour(grid, from, edge), to))
            return edge;
    return -1;
}

Cell grid_line_step(Grid grid, Cell a, Cell b, int step)
{
    int distance = grid_distance(grid, a, b);
    if (distance == 0)
        return a;
    a = grid_skew(grid, a, 1);
    b = grid_skew(grid, b, 1);
    // The nudges keep a line that runs between two cells to one side.
    double x = (double)(b.x - a.x) * step / distance + 1e-6;
    double y = (double)(b.y - a.y) * step / distance + 2e-6;
    double whole_x = round(x), whole_y = round(y), whole_sum = round(x + y);
    double off_x = fabs(whole_x - x), off_y = fabs(whole_y - y);
    if (grid_shape(grid) != SHAPE_SQUARE && fmax(off_x, off_y) > fabs(whole_sum - x - y)) {
        if (off_x > off_y)
            whole_x = whole_sum - whole_y;
        else
            whole_y = whole_sum - whole_x;
    }
    return grid_skew(grid, (Cell){a.x + (int32_t)whole_x, a.y + (int32_t)whole_y}, -1);
}

Point grid_centre(Grid grid, Cell cell)
{
    const double pitch = 0.86602540378443864676; // the root of 3, halved
    double shift = grid_is_shifted(grid, cell) ? 0.5 : 0;
    if (grid_shape(grid) == SHAPE_SQUARE) {
        Cell square = grid_skew(grid, cell, 1);
        return (Point){square.x, square.y};
    }
    if (grid_shape(grid) == SHAPE_HEX_FLAT)
        return (Point){cell.x * pitch, cell.y + shift};
    return (Point){cell.x + shift, cell.y * pitch};
}

int shape_edge_count(Shape shape)
{
    return shape == SHAPE_SQUARE ? MAX_EDGES : HEX_EDGES;
}

const char *shape_edge_name(Shape shape, int edge)
{
    return edge_names[shape][edge];
}

Mask mask_rotate(Shape shape, Mask mask, int turns)
{
    int count = shape_edge_count(shape);
    int bits = floor_mod(shape == SHAPE_SQUARE ? turns * 2 : turns, count);
    return (Mask)((mask << bits | mask >> (count - bits)) & ((1 << count) - 1));
}

Mask mask_flip_x(Shape shape, Mask mask)
{
    int count = shape_edge_count(shape);
    Mask flipped = 0;
    // A pointy hex's edge 0 lies beside the axis, where the other shapes' lies across it.
    int mirror_of_first = shape == SHAPE_HEX_POINTY ? count - 1 : count;
    for (int edge = 0; edge < count; edge++)
        flipped |= (mask >> edge & 1) << (mirror_of_first - edge) % count;
    return flipped;
}

Mask mask_drop_covered_corners(Shape shape, Mask mask)
{
    unsigned sides = shape == SHAPE_SQUARE ? mask & SQUARE_SIDES : 0;
    return (Mask)(mask & ~SQUARE_COVERED_CORNERS(sides));
}

json_t *mask_to_json(Shape shape, Mask mask)
{
    json_t *edges = json_array();
    for (int edge = 0; edge < shape_edge_count(shape); edge++)
        if (mask >> edge & 1)
            json_array_append_new(edges, json_string(edge_names[shape][edge]));
    return edges;
}

bool mask_from_json(Shape shape, const json_t *edges, Mask *mask, Problem *problem)
{
    static const char *const choices[SHAPE_COUNT] = {"N NE SE S SW NW", "NE E SE SW W NW",
                                                     "N NE E SE S SW W NW"};
    if (!json_is_array(edges))
        return failure(problem, PROBLEM_INVALID, "edges must be a list of %s", choices[shape]);
    *mask = 0;
    for (size_t i = 0; i < json_array_size(edges); i++) {
        const char *name = json_string_value(json_array_get(edges, i));
        int edge = name ? text_find_word(name, edge_names[shape], MAX_EDGES) : -1;
        if (edge < 0)
            return failure(problem, PROBLEM_INVALID, "\"%.40s\" is not an edge of a %s tile (%s)",
                           name ? name : "?", shape_names[shape], choices[shape]);
        *mask |= 1 << edge;
    }
    return true;
}
