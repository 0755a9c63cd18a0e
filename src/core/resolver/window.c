// For one row of a layer at a time, the map's cells round each of its entries.
#include "core/resolver/window.h"

#include <stdlib.h>
#include <string.h>

#include "core/memory.h"
#include "core/number.h"
#include "core/resolver/lanes.h"

enum { ROWS_HELD = 3 };

Window window_new(const ResolveJob *job, bool on_vertices, MapTerrain outside)
{
    Window window = {job,
                     on_vertices,
                     on_vertices ? VERTEX_CELLS : CELL_AND_NEIGHBOURS,
                     outside,
                     .width = resolution_plane_width(job->resolution, on_vertices),
                     .stride = (size_t)job->map->width + 2 + 2 * LANES};
    size_t rows = grid_is_staggered(job->map->grid) ? CELL_AND_NEIGHBOURS : ROWS_HELD;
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

// Where the map's row is held, with a cell from outside at either end.
static MapTerrain *held_row(const Window *window, int32_t y)
{
    return window->memory + (size_t)floor_mod(y, ROWS_HELD) * window->stride + 1;
}

static void hold_row(const Window *window, int32_t y)
{
    const Map *map = window->job->map;
    MapTerrain *row = held_row(window, y);
    bool inside = y >= 0 && y < map->height;
    if (inside)
        memcpy(row, map->cells + (size_t)y * (size_t)map->width, (size_t)map->width * sizeof *row);
    for (int32_t x = -1; x <= map->width; x += inside ? map->width + 1 : 1)
        row[x] = job_cell_at(window->job, x, y, window->outside);
}

static void gather_every_other(const Window *window, Cell from, MapTerrain *to, size_t count)
{
    const Map *map = window->job->map;
    bool has_row = from.y >= 0 && from.y < map->height;
    const MapTerrain *cells = map->cells + (has_row ? (size_t)from.y * (size_t)map->width : 0);
    uint32_t width = has_row ? (uint32_t)map->width : 0;
    for (size_t i = 0; i < count; i++, from.x += 2)
        to[2 * i] = (uint32_t)from.x < width
                        ? cells[from.x]
                        : job_cell_at(window->job, from.x, from.y, window->outside);
}

// On a staggered grid neighbours do not lie in step, and are fetched one by one.
static void gather_staggered(Window *window, Cell first)
{
    const ResolveJob *job = window->job;
    for (size_t parity = 0; parity < 2; parity++) {
        Cell places[CELL_AND_NEIGHBOURS];
        window_places(job->map->grid, window->on_vertices,
                      (Cell){first.x + (int32_t)parity, first.y}, places);
        for (int i = 0; i < window->count; i++) {
            MapTerrain *row = window->memory + (size_t)i * window->stride;
            int32_t x = places[i].x - job->map->origin.x, y = places[i].y - job->map->origin.y;
            gather_every_other(window, (Cell){x, y}, row + parity,
                               (window->width + 1 - parity) / 2);
            window->around[i] = row;
        }
    }
}

void window_move(Window *window, int32_t row)
{
    const ResolveJob *job = window->job;
    Cell first = {job->resolution->origin.x, job->resolution->origin.y + row};
    if (grid_is_staggered(job->map->grid)) {
        gather_staggered(window, first);
        return;
    }
    int32_t y = job->options.apron + row;
    for (int32_t ahead = row == 0 ? -1 : 1; ahead <= 1; ahead++)
        hold_row(window, y + ahead);
    Cell places[CELL_AND_NEIGHBOURS];
    window_places(job->map->grid, window->on_vertices, first, places);
    for (int i = 0; i < window->count; i++)
        window->around[i] =
            held_row(window, places[i].y - job->map->origin.y) + (places[i].x - job->map->origin.x);
}
