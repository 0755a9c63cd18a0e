// A plain statement of the resolver's rules, cell by cell, and random cases to compare it on.
#ifndef UNIT_CORE_RESOLVE_REFERENCE_H
#define UNIT_CORE_RESOLVE_REFERENCE_H

#include <stdio.h>
#include <stdlib.h>

#include "core/memory.h"
#include "core/noise.h"
#include "core/number.h"
#include "core/resolve.h"
#include "unit/core/outside_reference.h"

// Terrain T has set T. One more set serves pair rules, and the last terrain has no rules.
enum { TERRAINS = 7, PAIR_SET = TERRAINS, PLAIN = TERRAINS, NO_PAIR = -1 };

typedef struct {
    RulesStyle style;
    Shape shape;
    int priority[TERRAINS + 1]; // of the terrain, and of its set
    int pair_priority;
    int pairs[TERRAINS + 1][TERRAINS + 1]; // by owner and receiver
    TileId tiles[TERRAINS + 1][MASK_COUNT];
    Rules *rules;
    Map map;
    ResolveOptions options;
} Case;

static inline const char *terrain_name(int terrain)
{
    static const char *const names[] = {NULL, "t1", "t2", "t3", "t4", "t5", "t6", "plain"};
    return names[terrain];
}

static inline int set_priority(const Case *test, int set)
{
    return set == PAIR_SET ? test->pair_priority : test->priority[set];
}

static inline Mask tidy_mask(const Case *test, Mask mask)
{
    Mask kept = mask;
    for (int corner = 1; corner < 8; corner += 2)
        if (mask >> (corner - 1) & 1 || mask >> (corner + 1) % 8 & 1)
            kept &= ~(1 << corner);
    return !test->style.keeps_covered_corners && test->shape == SHAPE_SQUARE ? kept : mask;
}

static inline void invent_set(Case *test, Random *random, int set)
{
    Problem problem;
    char name[32];
    snprintf(name, sizeof name, "set%d", set);
    rules_add_set(test->rules, name, set_priority(test, set), &problem);
    int density = random_between(random, 3, 70);
    for (int mask = 1; mask < 1 << shape_edge_count(test->shape); mask++) {
        int odds = mask_edge_count((Mask)mask) == 1 ? 75 : density;
        if (tidy_mask(test, (Mask)mask) != mask || !random_chance(random, odds))
            continue;
        snprintf(name, sizeof name, "%d %d", set, mask);
        test->tiles[set][mask] = rules_add_tile(test->rules, name, &problem);
        rules_add_to_set(test->rules, (SetId)set, (Mask)mask, test->tiles[set][mask], 1);
    }
}

static inline void invent_rules(Case *test, Random *random)
{
    Problem problem;
    test->rules = rules_new(test->shape, test->style);
    for (int a = 0; a <= TERRAINS; a++)
        for (int b = 0; b <= TERRAINS; b++)
            test->pairs[a][b] = NO_PAIR;
    for (int terrain = 1; terrain < TERRAINS; terrain++) {
        test->priority[terrain] = random_between(random, -2, 3) * 500000000;
        rules_add_terrain(test->rules, terrain_name(terrain), test->priority[terrain], &problem);
        invent_set(test, random, terrain);
        rules_spread(test->rules, (TerrainId)terrain, (SetId)terrain);
    }
    test->pair_priority = random_between(random, -2, 3) * 500000000;
    invent_set(test, random, PAIR_SET);
    for (int count = random_between(random, -4, 4); count > 0; count--) {
        int from = random_between(random, 1, TERRAINS - 1);
        int onto = (from + random_below(random, TERRAINS - 2)) % (TERRAINS - 1) + 1;
        test->pairs[from][onto] = random_chance(random, 70) ? PAIR_SET : 0;
        test->pairs[onto][from] = 0;
        rules_pair(test->rules, (TerrainId)from, (TerrainId)onto, (SetId)test->pairs[from][onto]);
    }
    rules_add_plain_name(test->rules, terrain_name(PLAIN));
    rules_compile(test->rules);
}

static inline void invent_map(Case *test, Random *random, Grid grid)
{
    Outside outside = test->options.outside;
    int step = outside == OUTSIDE_WRAP ? 2 : 1, least = 2 * test->options.apron + 1;
    map_init(&test->map, grid, step * random_between(random, least, 50),
             step * random_between(random, least, 8));
    test->map.origin = (Cell){random_between(random, -40, 40), random_between(random, -9, 9)};
    for (int terrain = 1; terrain <= TERRAINS; terrain++)
        map_add_terrain(&test->map, terrain_name(terrain));
    int change = random_chance(random, 50) ? 100 : 4, terrain = 1;
    for (size_t i = 0; i < map_cell_count(&test->map); i++) {
        if (random_chance(random, change))
            terrain = random_between(random, 0, TERRAINS);
        test->map.cells[i] = (MapTerrain)terrain;
    }
}

static inline Case *case_new(int seed, RulesStyle style, Fallback fallback)
{
    Random random = random_stream((uint64_t)seed, "resolver case");
    Grid grid = (Grid)(seed % GRID_COUNT);
    Case *test = xcalloc(1, sizeof *test);
    test->style = style;
    test->shape = grid_shape(grid);
    test->options = (ResolveOptions){.apron = random_below(&random, 3), .fallback = fallback};
    if (test->options.apron)
        test->options.apron = max_int(test->options.apron, grid_reach(grid));
    test->options.outside = (Outside)random_below(&random, OUTSIDE_TERRAIN + 1);
    test->options.outside_terrain = "T3";
    invent_rules(test, &random);
    invent_map(test, &random, grid);
    return test;
}

static inline void case_free(Case *test)
{
    rules_free(test->rules);
    map_free(&test->map);
    free(test);
}

static inline int reference_terrain(const Case *test, Cell cell)
{
    return reference_terrain_at(&test->map, cell, test->options.outside, 3);
}

// The mask with which each set lies on the cell.
static inline void reference_masks(const Case *test, Cell cell, Mask masks[TERRAINS + 1])
{
    int here = reference_terrain(test, cell);
    for (int set = 0; set <= TERRAINS; set++)
        masks[set] = 0;
    for (int edge = 0; here && edge < shape_edge_count(test->shape); edge++) {
        int next = reference_terrain(test, grid_neighbour(test->map.grid, cell, edge));
        int set = test->pairs[next][here];
        if (set == NO_PAIR)
            set = next != PLAIN && test->priority[next] > test->priority[here] ? next : 0;
        masks[set] |= 1 << edge;
    }
    for (int set = 0; set <= TERRAINS; set++)
        masks[set] = set ? tidy_mask(test, masks[set]) : 0;
}

// The set that Selene would choose, or 0.
static inline int reference_winner(const Case *test, const Mask *masks)
{
    static const int reading_order[] = {7, 0, 1, 6, 2, 5, 4, 3};
    int best = 0;
    for (int i = 0; i < shape_edge_count(test->shape); i++)
        for (int set = 1; set <= TERRAINS; set++) {
            int edge = test->shape == SHAPE_SQUARE ? reading_order[i] : i;
            if (!(masks[set] >> edge & 1) || !test->tiles[set][masks[set]])
                continue;
            if (!best || set_priority(test, set) > set_priority(test, best) ||
                (set_priority(test, set) == set_priority(test, best) &&
                 mask_edge_count(masks[set]) > mask_edge_count(masks[best])))
                best = set;
        }
    return best;
}

// The fewest of a set's tiles that make exactly `goal`, found breadth first; 0 if none can.
static inline int reference_fewest(const Case *test, int set, Mask goal)
{
    int steps[MASK_COUNT] = {0}, queue[MASK_COUNT] = {0}, queued = 1;
    for (int i = 0; i < queued; i++)
        for (int part = goal; part; part = (part - 1) & goal) {
            int next = queue[i] | part;
            if (test->tiles[set][part] && !steps[next]) {
                steps[next] = steps[queue[i]] + 1;
                queue[queued++] = next;
            }
        }
    return steps[goal];
}

#endif
