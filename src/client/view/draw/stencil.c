// Measures the distances that borders and paths are painted by.
#include "client/view/draw/stencil.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "core/memory.h"

enum { FAR = 255, CURVE_STEPS = 6 };

static const Cell home = {0, 0};

// The rectified hex's corner: half way to its neighbour. Home's centre is the origin.
static Point corner_of(Cell hex, int corner)
{
    Point zero = grid_centre(SCENE_GRID, home), a = grid_centre(SCENE_GRID, hex);
    Point b = grid_centre(SCENE_GRID, grid_neighbour(SCENE_GRID, hex, corner % HEX_EDGES));
    return (Point){(a.x + b.x) / 2 - zero.x, (a.y + b.y) / 2 - zero.y};
}

// Lowers each entry of a table to its distance from a line.
static void measure_line(const Stencil *stencil, Point a, Point b, uint8_t *table)
{
    double dx = b.x - a.x, dy = b.y - a.y, inverse = 1 / (dx * dx + dy * dy + 1e-9);
    double column_width = sqrt(0.75) / stencil->columns, slice_height = 1.0 / stencil->slices;
    for (int column = 0; column < 2 * stencil->columns; column++) {
        double x = (column + 0.5 - stencil->columns) * column_width - a.x;
        for (int slice = 0; slice < 3 * stencil->slices / 2; slice++, table++) {
            double y = (slice + 0.5) * slice_height - 0.75 - a.y;
            double along = (x * dx + y * dy) * inverse;
            along = along < 0 ? 0 : along > 1 ? 1 : along;
            double off_x = x - along * dx, off_y = y - along * dy;
            *table = (uint8_t)min_int(*table, (int)(100 * sqrt(off_x * off_x + off_y * off_y)));
        }
    }
}

static void merge(const Stencil *stencil, uint8_t *table, const uint8_t *a, const uint8_t *b)
{
    for (int i = 0, size = stencil_size(stencil); i < size; i++)
        table[i] = a[i] < b[i] ? a[i] : b[i];
}

static uint8_t *table_of(const Stencil *stencil, uint8_t *tables, int mask)
{
    return tables + (size_t)mask * (size_t)stencil_size(stencil);
}

// The other terrain covers the neighbours in the mask, and the spandrels between two of them.
static void build_borders(Stencil *stencil)
{
    uint8_t *tables = stencil->borders;
    for (int edge = 0; edge < HEX_EDGES; edge++) {
        Cell neighbour = grid_neighbour(SCENE_GRID, home, edge);
        for (int side = edge + 2; side < edge + 4; side++)
            measure_line(stencil, corner_of(neighbour, side), corner_of(neighbour, side + 1),
                         table_of(stencil, tables, 1 << edge));
        measure_line(stencil, corner_of(home, edge), corner_of(home, edge + 1),
                     table_of(stencil, tables, 1 << edge | 1 << (edge + 1) % HEX_EDGES));
    }
    for (int mask = 1; mask < HEX_MASKS; mask++) {
        uint8_t *table = table_of(stencil, tables, mask);
        for (int edge = 0; edge < HEX_EDGES; edge++)
            if (mask & 1 << edge)
                merge(stencil, table, table, table_of(stencil, tables, mask & ~(1 << edge)));
    }
}

// A path that only passes through bends smoothly.
static void measure_curve(const Stencil *stencil, Point from, Point to, uint8_t *table)
{
    Point last = from;
    for (int step = 1; step <= CURVE_STEPS; step++) {
        double t = (double)step / CURVE_STEPS, of_from = (1 - t) * (1 - t), of_to = t * t;
        Point next = {from.x * of_from + to.x * of_to, from.y * of_from + to.y * of_to};
        measure_line(stencil, last, next, table);
        last = next;
    }
}

static void build_paths(Stencil *stencil)
{
    uint8_t *tables = stencil->paths;
    Point centre = {0, 0};
    measure_line(stencil, centre, centre, tables);
    for (int edge = 0; edge < HEX_EDGES; edge++)
        measure_line(stencil, centre, corner_of(home, edge), table_of(stencil, tables, 1 << edge));
    for (int mask = 1; mask < HEX_MASKS; mask++) {
        uint8_t *table = table_of(stencil, tables, mask);
        int first = __builtin_ctz((unsigned)mask), last = 31 - __builtin_clz((unsigned)mask);
        bool sharp = last - first == 1 || last - first == HEX_EDGES - 1;
        if (mask_edge_count((Mask)mask) == 2 && !sharp) {
            measure_curve(stencil, corner_of(home, first), corner_of(home, last), table);
            continue;
        }
        for (int edge = 0; edge < HEX_EDGES; edge++)
            if (mask & 1 << edge)
                merge(stencil, table, table, table_of(stencil, tables, 1 << edge));
    }
}

void stencil_build(Stencil *stencil, const Projection *projection)
{
    if (stencil->columns == projection->columns)
        return;
    stencil_free(stencil);
    *stencil = (Stencil){.columns = projection->columns, .slices = projection->slices};
    size_t size = (size_t)HEX_MASKS * (size_t)stencil_size(stencil);
    stencil->borders = memset(xmalloc(size, 1), FAR, size);
    stencil->paths = memset(xmalloc(size, 1), FAR, size);
    build_borders(stencil);
    build_paths(stencil);
}

void stencil_free(Stencil *stencil)
{
    free(stencil->borders);
    free(stencil->paths);
    *stencil = (Stencil){0};
}
