// A Tiled map's grid, and how far an offset in pixels moves a layer's cells on it.
#include "art/tiled/geometry.h"

#include <math.h>
#include <string.h>

#include "art/tiled/tree.h"
#include "core/memory.h"
#include "core/text.h"

enum { MAX_STEP = 1 << 24 };

typedef enum { ORTHOGONAL, ISOMETRIC, STAGGERED, HEXAGONAL, OBLIQUE } Orientation;

static const char *const orientation_names[] = {"orthogonal", "isometric", "staggered", "hexagonal",
                                                "oblique"};

// By whether it is of diamonds, whether columns are shifted, and whether it is the even ones.
static const Grid shifted_grids[2][2][2] = {
    {{GRID_ODD_R, GRID_EVEN_R}, {GRID_ODD_Q, GRID_EVEN_Q}},
    {{GRID_STAGGERED_ODD_R, GRID_STAGGERED_EVEN_R}, {GRID_STAGGERED_ODD_Q, GRID_STAGGERED_EVEN_Q}}};

bool geometry_read(const json_t *map, TiledGeometry *geometry, Problem *problem)
{
    const char *name = "", *axis = "y", *index = "odd";
    if (!json_get_text(map, "orientation", JSON_REQUIRED, &name, problem) ||
        !json_get_text(map, "staggeraxis", JSON_OPTIONAL, &axis, problem) ||
        !json_get_text(map, "staggerindex", JSON_OPTIONAL, &index, problem))
        return false;
    int orientation = text_find_word(name, orientation_names, COUNT_OF(orientation_names));
    if (orientation < 0)
        return failure(problem, PROBLEM_INVALID,
                       "orientation \"%.40s\" is not one of orthogonal, isometric, staggered, "
                       "hexagonal and oblique",
                       name);
    *geometry =
        (TiledGeometry){orientation == ISOMETRIC ? GRID_ISOMETRIC : GRID_SQUARE,
                        tiled_number(map, "tilewidth", 0), tiled_number(map, "tileheight", 0), 0};
    if (orientation == HEXAGONAL)
        geometry->side = fmax(tiled_number(map, "hexsidelength", 0), 0);
    if (orientation == HEXAGONAL || orientation == STAGGERED)
        geometry->grid = shifted_grids[orientation == STAGGERED][strcasecmp(axis, "x") == 0]
                                      [strcasecmp(index, "even") == 0];
    return true;
}

Grid geometry_shifted_grid(const TiledGeometry *geometry, Cell shift)
{
    Grid grid = geometry->grid;
    if (!grid_shifts_columns(grid) && !grid_shifts_rows(grid))
        return grid;
    return shifted_grids[grid_is_staggered(grid)][grid_shifts_columns(grid)]
                        [grid_is_shifted(grid, shift)];
}

// Both of these measure in cells' widths and heights.
static Point pitch_of(const TiledGeometry *geometry)
{
    Point pitch = {1, 1};
    if (grid_shifts_columns(geometry->grid))
        pitch.x = (1 + geometry->side / geometry->width) / 2;
    if (grid_shifts_rows(geometry->grid))
        pitch.y = (1 + geometry->side / geometry->height) / 2;
    return pitch;
}

static Point centre_of(const TiledGeometry *geometry, Cell cell)
{
    if (geometry->grid == GRID_ISOMETRIC)
        return (Point){(cell.x - cell.y) / 2.0, (cell.x + cell.y) / 2.0};
    Point pitch = pitch_of(geometry), centre = {cell.x * pitch.x, cell.y * pitch.y};
    if (grid_shifts_columns(geometry->grid) && grid_is_shifted(geometry->grid, cell))
        centre.y += 0.5;
    if (grid_shifts_rows(geometry->grid) && grid_is_shifted(geometry->grid, cell))
        centre.x += 0.5;
    return centre;
}

Cell geometry_step(const TiledGeometry *geometry, Cell cell, Point offset)
{
    if ((offset.x == 0 && offset.y == 0) || geometry->width < 1 || geometry->height < 1)
        return (Cell){0, 0};
    // Leaning up and left settles ties, and half of an odd size that was rounded down.
    Point move = {(offset.x - 0.51) / geometry->width, (offset.y - 0.51) / geometry->height};
    if (grid_shape(geometry->grid) == SHAPE_SQUARE && geometry->grid != GRID_SQUARE)
        move.x = offset.x / geometry->width;
    Point pitch = pitch_of(geometry), guess = {move.x / pitch.x, move.y / pitch.y};
    if (geometry->grid == GRID_ISOMETRIC)
        guess = (Point){move.y + move.x, move.y - move.x};
    Cell near = {(int32_t)fmax(-MAX_STEP, fmin(guess.x, MAX_STEP)),
                 (int32_t)fmax(-MAX_STEP, fmin(guess.y, MAX_STEP))};
    Point from = centre_of(geometry, cell);
    Cell best = near;
    double least = INFINITY;
    for (Cell step = {0, near.y - 2}; step.y <= near.y + 2; step.y++) {
        for (step.x = near.x - 2; step.x <= near.x + 2; step.x++) {
            Point to = centre_of(geometry, cell_add(cell, step));
            double distance = hypot(to.x - from.x - move.x, to.y - from.y - move.y);
            if (distance < least) {
                least = distance;
                best = step;
            }
        }
    }
    return best;
}
