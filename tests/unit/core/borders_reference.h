// Random sheets' rules and maps, and plain code for what corner, edge and blob tiles should give.
#ifndef UNIT_CORE_BORDERS_REFERENCE_H
#define UNIT_CORE_BORDERS_REFERENCE_H

#include <stdio.h>
#include <stdlib.h>

#include "core/memory.h"
#include "core/noise.h"
#include "core/number.h"
#include "core/resolve.h"
#include "unit/core/outside_reference.h"

enum { TERRAINS = 5, MOST_TILES = 4096, MIXED = SCHEME_COUNT };

// What a tile shows.
typedef struct {
    int terrain, on;
    Scheme scheme; // SCHEME_OVERLAY for a full tile
    Mask mask;
} Meaning;

typedef enum {
    SHEET_LOOSE, // every set lies on transparency
    SHEET_CHAIN, // each opaque set lies on the terrain before it
    SHEET_ANY,
} SheetKind;

typedef struct {
    Rules *rules;
    Map map;
    ResolveOptions options;
    Meaning meanings[MOST_TILES];
} Trial;

static const char *const terrain_names[TERRAINS + 1] = {NULL, "a", "b", "c", "d", "e"};

static inline TileId new_tile(Trial *trial, Meaning meaning)
{
    char name[16];
    Problem problem;
    snprintf(name, sizeof name, "%d", rules_tile_count(trial->rules));
    TileId tile = rules_add_tile(trial->rules, name, &problem);
    trial->meanings[tile] = meaning;
    return tile;
}

static inline void invent_border(Trial *trial, Random *random, BorderRule border, bool has_tiles)
{
    Problem problem;
    const char *name = terrain_names[border.terrain];
    if (has_tiles)
        border.set = rules_add_set(trial->rules, name, border.terrain, &problem);
    if (border.scheme == SCHEME_CORNER && (border.on || !has_tiles))
        border.stand_in = rules_add_set(trial->rules, name, border.terrain, &problem);
    rules_add_border(trial->rules, border);
    for (int mask = 0; mask < MASK_COUNT; mask++) {
        if (scheme_reduce(border.scheme, (Mask)mask) != mask)
            continue;
        Meaning meaning = {border.terrain, border.on, border.scheme, (Mask)mask};
        for (int left = random_chance(random, 80) ? 1 : 3; has_tiles && left > 0; left--)
            rules_add_to_set(trial->rules, border.set, (Mask)mask, new_tile(trial, meaning),
                             (uint16_t)left);
        meaning.on = 0;
        if (border.stand_in)
            rules_add_made(trial->rules, border.stand_in, (Mask)mask, new_tile(trial, meaning),
                           true);
    }
}

static inline void invent_terrain(Trial *trial, Random *random, int number, SheetKind kind,
                                  Scheme scheme)
{
    Problem problem;
    TerrainId terrain = rules_add_terrain(trial->rules, terrain_names[number], number, &problem);
    for (int left = random_chance(random, 50) ? 1 : random_between(random, 2, 11); left > 0; left--)
        rules_add_base(trial->rules, terrain, new_tile(trial, (Meaning){.terrain = number}),
                       (uint16_t)left);
    BorderRule border = {terrain, .scheme = scheme};
    if (kind != SHEET_LOOSE)
        border.on = (TerrainId)(kind == SHEET_CHAIN ? number - 1 : random_below(random, number));
    border.shows_through = !border.on;
    bool has_tiles =
        kind == SHEET_CHAIN ? number > 1 : kind == SHEET_LOOSE || random_chance(random, 75);
    border.on = has_tiles ? border.on : 0;
    if (has_tiles || scheme == SCHEME_CORNER)
        invent_border(trial, random, border, has_tiles);
}

static inline void invent_map(Trial *trial, Random *random, Grid grid)
{
    int least = trial->options.apron + 3;
    map_init(&trial->map, grid, 2 * random_between(random, least, 30),
             2 * random_between(random, least, 8));
    trial->map.origin = (Cell){random_between(random, -40, 40), random_between(random, -9, 9)};
    for (int terrain = 1; terrain <= TERRAINS; terrain++)
        map_add_terrain(&trial->map, terrain_names[terrain]);
    int change = random_chance(random, 50) ? 100 : 2, terrain = 1;
    int lowest = random_below(random, TERRAINS),
        highest = random_between(random, lowest + 1, TERRAINS);
    for (size_t i = 0; i < map_cell_count(&trial->map); i++) {
        if (random_chance(random, change))
            terrain = random_between(random, lowest, highest);
        trial->map.cells[i] = (MapTerrain)terrain;
    }
}

// `scheme` is that of every terrain, or MIXED.
static inline Trial *trial_new(int seed, SheetKind kind, int scheme)
{
    Random random = random_stream((uint64_t)seed, "borders");
    Grid grid = (Grid)(GRID_SQUARE + seed % (GRID_COUNT - GRID_SQUARE));
    Trial *trial = xcalloc(1, sizeof *trial);
    trial->options = (ResolveOptions){.seed = (uint32_t)seed, .outside_terrain = "b"};
    trial->options.apron = random_below(&random, 2) * grid_reach(grid);
    trial->options.outside = (Outside)random_below(&random, OUTSIDE_TERRAIN + 1);
    trial->rules = rules_new(SHAPE_SQUARE, RULES_SHEET);
    for (int terrain = 1; terrain <= TERRAINS; terrain++)
        invent_terrain(trial, &random, terrain, kind,
                       (Scheme)(scheme == MIXED
                                    ? random_between(&random, SCHEME_CORNER, SCHEME_BLOB)
                                    : scheme));
    rules_compile(trial->rules);
    invent_map(trial, &random, grid);
    return trial;
}

static inline void trial_free(Trial *trial)
{
    rules_free(trial->rules);
    map_free(&trial->map);
    free(trial);
}

static inline int terrain_at(const Trial *trial, Cell cell)
{
    return reference_terrain_at(&trial->map, cell, trial->options.outside, 2);
}

// Whether a cell of the terrain is, or touches, both cells.
static inline bool is_near_both(const Trial *trial, Cell a, Cell b, int terrain)
{
    Grid grid = trial->map.grid;
    for (int edge = -1; edge < MAX_EDGES; edge++) {
        Cell cell = edge < 0 ? a : grid_neighbour(grid, a, edge);
        if (terrain_at(trial, cell) == terrain && grid_distance(grid, cell, b) <= 1)
            return true;
    }
    return false;
}

// In both kinds of plain sheet, a terrain joins itself and all that are higher, as far as it is
// near.
static inline Mask reference_cell_mask(const Trial *trial, Cell cell, int terrain, Scheme scheme)
{
    bool joined[MAX_EDGES];
    for (int edge = 0; edge < MAX_EDGES; edge++) {
        Cell next = grid_neighbour(trial->map.grid, cell, edge);
        joined[edge] = terrain_at(trial, next) >= terrain &&
                       (edge % 2 || is_near_both(trial, cell, next, terrain));
    }
    Mask mask = 0;
    for (int edge = 0; edge < MAX_EDGES; edge++) {
        bool counts = edge % 2 == 0 ||
                      (scheme == SCHEME_BLOB && joined[edge - 1] && joined[(edge + 1) % MAX_EDGES]);
        mask |= (joined[edge] && counts) << edge;
    }
    return mask;
}

// The terrain that a tile shows at a corner, or 0 where it is clear.
static inline int shown_at(Meaning meaning, int corner)
{
    if (meaning.scheme != SCHEME_CORNER || meaning.mask & corner_bit(corner))
        return meaning.terrain;
    return meaning.on;
}

#endif
