// The resolver's vector stage. A few rows of the map are held at a time, as small integers.
#include "core/resolver/seams.h"

#include <stdlib.h>
#include <string.h>

#include "core/memory.h"
#include "core/vector.h"

VECTOR_PART Lanes choose(Lanes condition, Lanes yes, Lanes no)
{
    return (yes & condition) | (no & ~condition);
}

// As a loop, since that is the form that compilers turn into one instruction.
VECTOR_PART Lanes greater(Lanes a, Lanes b)
{
    Lanes most = {0};
    for (int lane = 0; lane < LANES; lane++)
        most[lane] = a[lane] > b[lane] ? a[lane] : b[lane];
    return most;
}

VECTOR_PART unsigned nonzero_lanes(Lanes lanes)
{
    const Lanes bits = {1,   2,   4,    8,    16,   32,   64,    128,
                        256, 512, 1024, 2048, 4096, 8192, 16384, -32768};
    uint64_t word = lanes_fold((lanes != 0) & bits);
    word |= word >> 32;
    return (word | word >> 16) & 0xffff;
}

static void put_terrain(const Rules *rules, TerrainId id, int16_t *lays, int16_t *floor)
{
    const TerrainRule *terrain = &rules->terrains[id];
    *lays = (int16_t)(rules->regular ? rules->sets[terrain->spreads].rank : id);
    *floor = terrain->floor;
}

VECTOR_PART void convert_cells(const SeamScanner *scanner, const MapTerrain *cells, int32_t width,
                               SeamRow row)
{
    const int16_t *lays_of = scanner->lays_of, *floor_of = scanner->floor_of;
    for (int32_t x = 0; x < width;) {
        int32_t end = x + LANES <= width ? x + LANES : width;
        if (end - x == LANES && !lanes_fold(lanes_load(cells + x) ^ (int16_t)cells[x])) {
            Lanes lays = (Lanes){0} + lays_of[cells[x]], floors = (Lanes){0} + floor_of[cells[x]];
            memcpy(row.lays + x, &lays, sizeof lays);
            memcpy(row.floors + x, &floors, sizeof floors);
            x = end;
        }
        for (; x < end; x++) {
            MapTerrain terrain = cells[x];
            row.lays[x] = lays_of[terrain];
            row.floors[x] = floor_of[terrain];
        }
    }
}

// Moves the window of rows down, and reads map row `y` into the bottom of it.
VECTOR_CLONES static void push_row(SeamScanner *scanner, int32_t y)
{
    const ResolveJob *job = scanner->job;
    const Map *map = job->map;
    int reach = scanner->reach;
    SeamRow row = scanner->rows[HERE - reach];
    for (int i = HERE - reach; i < HERE + reach; i++)
        scanner->rows[i] = scanner->rows[i + 1];
    scanner->rows[HERE + reach] = row;
    bool inside = y >= 0 && y < map->height;
    if (inside)
        convert_cells(scanner, map->cells + (size_t)y * (size_t)map->width, map->width, row);
    for (int32_t x = -reach; x < map->width + reach; x += inside && x == -1 ? map->width + 1 : 1)
        put_terrain(job->rules, job_terrain_at(job, x, y), &row.lays[x], &row.floors[x]);
}

static void start_row(SeamScanner *scanner)
{
    const Resolution *reply = scanner->job->resolution;
    push_row(scanner, scanner->job->options.apron + scanner->row + scanner->reach);
    scanner->column = 0;
    for (int lane = 0; lane < 2; lane++) {
        Cell cell = {reply->origin.x + lane, reply->origin.y + scanner->row};
        for (int edge = 0; edge < shape_edge_count(scanner->job->rules->shape); edge++) {
            Cell next = grid_neighbour(reply->grid, cell, edge);
            const int16_t *lays = scanner->rows[HERE + next.y - cell.y].lays + (next.x - cell.x);
            scanner->steps[edge][lane] = lays - scanner->rows[HERE].lays;
        }
    }
}

void seams_begin(SeamScanner *scanner, const ResolveJob *job)
{
    size_t stride = (size_t)job->map->width + 2 * MAX_REACH + LANES;
    int reach = grid_reach(job->map->grid);
    size_t planes = 2 * (2 * (size_t)reach + 1);
    size_t terrains = (size_t)job->map->terrains.count + 1;
    *scanner = (SeamScanner){.job = job, .reach = reach};
    scanner->memory = xcalloc(planes * stride + 2 * terrains, sizeof(int16_t));
    scanner->lays_of = scanner->memory + planes * stride;
    scanner->floor_of = scanner->lays_of + terrains;
    for (size_t i = 0; i < terrains; i++)
        put_terrain(job->rules, job->terrains[i], &scanner->lays_of[i], &scanner->floor_of[i]);
    for (int i = 0; i <= 2 * reach; i++) {
        int16_t *lays = scanner->memory + 2 * (size_t)i * stride + MAX_REACH;
        scanner->rows[HERE - reach + i] = (SeamRow){lays, lays + stride};
    }
    for (int i = -reach; i < reach; i++)
        push_row(scanner, job->options.apron + i);
    start_row(scanner);
}

void seams_end(SeamScanner *scanner)
{
    free(scanner->memory);
}

// Pair rules make the seam depend on both terrains, which takes a table.
VECTOR_PART Lanes look_up_seams(const Rules *rules, Lanes receivers, Lanes neighbours)
{
    Lanes ranks = {0};
    if (lanes_fold(receivers ^ neighbours))
        for (int lane = 0; lane < LANES; lane++)
            ranks[lane] =
                seam_between(rules, (TerrainId)receivers[lane], (TerrainId)neighbours[lane]);
    return ranks;
}

// The set that each neighbour lays on each cell of the block; false if there is none at all.
VECTOR_PART bool gather(const SeamScanner *scanner, Shape shape, bool staggered, Lanes *laid)
{
    const Lanes numbers = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    const ResolveJob *job = scanner->job;
    int32_t x = job->options.apron + scanner->column,
            left = job->resolution->width - scanner->column;
    const int16_t *here = scanner->rows[HERE].lays + x;
    Lanes in_reply = numbers < (int16_t)(left < LANES ? left : LANES);
    Lanes floors = lanes_load(scanner->rows[HERE].floors + x), any = {0};
    bool regular = job->rules->regular;
    int edges = shape == SHAPE_SQUARE ? MAX_EDGES : HEX_EDGES;
#pragma GCC unroll 8
    for (int edge = 0; edge < edges; edge++) {
        Lanes next = lanes_load(here + scanner->steps[edge][0]);
        if (shape == SHAPE_HEX_FLAT || staggered)
            next = choose((numbers & 1) == 0, next, lanes_load(here + scanner->steps[edge][1]));
        laid[edge] =
            regular ? next & (next > floors) : look_up_seams(job->rules, lanes_load(here), next);
        laid[edge] &= in_reply;
        any |= laid[edge];
    }
    return lanes_fold(any);
}

// Takes each cell's highest set off its neighbours, again and again.
VECTOR_PART void peel(Lanes *laid, int edges, bool drop_corners, SeamBlock *block)
{
    for (block->round_count = 0; block->round_count < edges; block->round_count++) {
        Lanes top = laid[0], masks = {0};
#pragma GCC unroll 8
        for (int edge = 1; edge < edges; edge++)
            top = greater(laid[edge], top);
        unsigned cells = nonzero_lanes(top);
        if (!cells)
            return;
#pragma GCC unroll 8
        for (int edge = 0; edge < edges; edge++) {
            Lanes same = laid[edge] == top;
            masks |= same & (int16_t)(1 << edge);
            laid[edge] &= ~same;
        }
        if (drop_corners)
            masks &= ~SQUARE_COVERED_CORNERS(masks & SQUARE_SIDES);
        block->rounds[block->round_count] = (SeamRound){top, masks & (top != 0), cells};
    }
}

// Passes over the blocks around which nothing outranks the ground, which on a natural map are most.
// A square's eight neighbours include a hex's six.
VECTOR_PART void skip_seamless(SeamScanner *scanner)
{
    const SeamRow *rows = &scanner->rows[HERE - 1];
    int32_t apron = scanner->job->options.apron, end = apron + scanner->job->resolution->width;
    int32_t x = apron + scanner->column;
    for (; x < end; x += LANES) {
        Lanes top = greater(lanes_load(rows[1].lays + x - 1), lanes_load(rows[1].lays + x + 1));
#pragma GCC unroll 3
        for (int step = -1; step <= 1; step++)
            top = greater(top, greater(lanes_load(rows[0].lays + x + step),
                                       lanes_load(rows[2].lays + x + step)));
        if (lanes_fold(top > lanes_load(rows[1].floors + x)))
            break;
    }
    scanner->column = x - apron;
}

VECTOR_PART bool next_in_row(SeamScanner *scanner, Shape shape, bool staggered, SeamBlock *block)
{
    const ResolveJob *job = scanner->job;
    Lanes laid[MAX_EDGES];
    for (;; scanner->column += LANES) {
        if (job->rules->regular && !staggered)
            skip_seamless(scanner);
        if (scanner->column >= job->resolution->width)
            return false;
        if (!gather(scanner, shape, staggered, laid))
            continue;
        bool square = shape == SHAPE_SQUARE;
        peel(laid, square ? MAX_EDGES : HEX_EDGES,
             square && !job->rules->style.keeps_covered_corners, block);
        block->first = (Cell){job->resolution->origin.x + scanner->column,
                              job->resolution->origin.y + scanner->row};
        scanner->column += LANES;
        return true;
    }
}

VECTOR_CLONES static bool next_in_row_of_any_shape(SeamScanner *scanner, SeamBlock *block)
{
    switch (scanner->job->rules->shape) {
    case SHAPE_HEX_FLAT:
        return next_in_row(scanner, SHAPE_HEX_FLAT, false, block);
    case SHAPE_HEX_POINTY:
        return next_in_row(scanner, SHAPE_HEX_POINTY, false, block);
    default:
        if (grid_is_staggered(scanner->job->map->grid))
            return next_in_row(scanner, SHAPE_SQUARE, true, block);
        return next_in_row(scanner, SHAPE_SQUARE, false, block);
    }
}

bool seams_next(SeamScanner *scanner, SeamBlock *block)
{
    while (!next_in_row_of_any_shape(scanner, block)) {
        if (++scanner->row >= scanner->job->resolution->height)
            return false;
        start_row(scanner);
    }
    return true;
}
