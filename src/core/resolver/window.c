// For one row of a layer at a time, the map's cells round each of its entries.
#include "core/resolver/window.h"

#include <stdlib.h>
#include <string.h>

#include "core/memory.h"
#include "core/number.h"
#include "core/resolver/lanes.h"

// No place round an entry lies further than this beyond the map's sides, or from the entry's row.
enum { REACH = 3, ROWS_HELD = 8 };

Window window_new(const ResolveJob *job, bool on_vertices, MapTerrain outside)
{
    Window window = {job,
                     on_vertices,
                     on_vertices ? VERTEX_CELLS : CELL_AND_NEIGHBOURS,
                     outside,
                     .width = resolution_plane_width(job->resolution, on_vertices),
                     .stride = (size_t)job->map->width + 2 * REACH + 2 * LANES,
                     .next_row = job->options.apron - REACH};
    size_t rows = ROWS_HELD + (grid_shifts_columns(job->map->grid) ? CELL_AND_NEIGHBOURS : 0);
    window.memory = xcalloc(rows * window.stride, sizeof(MapTerrain));
    return window;
}

void window_free(Window *window)
{
    free(window->memory);
}

int window_places(Grid grid, bool on_vertices, Cell entry, Cell *places)
{
    if (on_vertices) {
        grid_vertex_cells(grid, entry, places);
        return VERTEX_CELLS;
    }
    places[0] = entry;
    for (int edge = 0; edge < MAX_EDGES; edge++)
        places[edge + 1] = grid_neighbour(grid, entry, edge);
    return CELL_AND_NEIGHBOURS;
}

// Where the map's row is held, with cells from outside at either end.
static MapTerrain *held_row(const Window *window, int32_t y)
{
    return window->memory + (size_t)floor_mod(y, ROWS_HELD) * window->stride + REACH;
}

static void hold_row(const Window *window, int32_t y)
{
    const Map *map = window->job->map;
    MapTerrain *row = held_row(window, y);
    bool inside = y >= 0 && y < map->height;
    if (inside)
        memcpy(row, map->cells + (size_t)y * (size_t)map->width, (size_t)map->width * sizeof *row);
    for (int32_t x = -REACH; x < map->width + REACH; x = inside && x == -1 ? map->width : x + 1)
        row[x] = job_cell_at(window->job, x, y, window->outside);
}

static const MapTerrain *held_cell(Window *window, Cell cell)
{
    Cell origin = window->job->map->origin;
    while (window->next_row <= cell.y - origin.y)
        hold_row(window, window->next_row++);
    return held_row(window, cell.y - origin.y) + (cell.x - origin.x);
}

VECTOR_PART void interleave_block(const MapTerrain *even, const MapTerrain *odd, MapTerrain *out)
{
    const Lanes is_even = {-1, 0, -1, 0, -1, 0, -1, 0, -1, 0, -1, 0, -1, 0, -1, 0};
    Lanes mixed = (lanes_load(even) & is_even) | (lanes_load(odd) & ~is_even);
    memcpy(out, &mixed, sizeof mixed);
}

// clang refuses a clone that itself calls a function which takes or returns a vector.
VECTOR_CLONES static void interleave(const MapTerrain *even, const MapTerrain *odd, size_t count,
                                     MapTerrain *out)
{
    for (size_t i = 0; i < count; i += LANES)
        interleave_block(even + i, odd + i, out + i);
}

// Where columns are staggered, every other entry finds a place in another row.
void window_move(Window *window, int32_t row)
{
    const ResolveJob *job = window->job;
    Grid grid = job->map->grid;
    Cell first = {job->resolution->origin.x, job->resolution->origin.y + row};
    Cell places[CELL_AND_NEIGHBOURS], seconds[CELL_AND_NEIGHBOURS];
    window_places(grid, window->on_vertices, first, places);
    for (int i = 0; i < window->count; i++)
        window->around[i] = held_cell(window, places[i]);
    if (!grid_shifts_columns(grid))
        return;
    window_places(grid, window->on_vertices, (Cell){first.x + 1, first.y}, seconds);
    for (int i = 0; i < window->count; i++) {
        if (seconds[i].y == places[i].y)
            continue;
        MapTerrain *mixed = window->memory + (size_t)(ROWS_HELD + i) * window->stride;
        interleave(window->around[i], held_cell(window, seconds[i]) - 1, window->width, mixed);
        window->around[i] = mixed;
    }
}
