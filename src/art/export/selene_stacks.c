// Asks the resolver for every mask at once, with a map that has each in a block of its own.
#include "art/export/selene_stacks.h"

#include <stdlib.h>

enum { BLOCK = 3 };

// Rules in which "above" lays the set on "below", and nothing else happens.
static Rules *rules_of_set(const Atlas *atlas, SetId set, Problem *problem)
{
    Rules *rules = rules_new(SHAPE_SQUARE, RULES_PACK);
    SetId copy = rules_add_set(rules, "above", 1, problem);
    rules_add_terrain(rules, "below", 0, problem);
    rules_spread(rules, rules_add_terrain(rules, "above", 1, problem), copy);
    for (int i = 1; i <= rules_tile_count(atlas_rules(atlas)); i++) {
        TileFacts tile = atlas_tile(atlas, (TileId)i);
        if (tile.set == set)
            rules_add_to_set(rules, copy, tile.mask, rules_add_tile(rules, tile.name, problem),
                             tile.weight);
    }
    rules_compile(rules);
    return rules;
}

static Cell centre_of(int mask)
{
    return (Cell){mask * BLOCK + 1, 1};
}

static void draw_masks(Map *map)
{
    map_init(map, GRID_SQUARE, MASK_COUNT * BLOCK, BLOCK);
    MapTerrain below = map_add_terrain(map, "below"), above = map_add_terrain(map, "above");
    for (int mask = 0; mask < MASK_COUNT; mask++) {
        map->cells[map_index(map, centre_of(mask))] = below;
        for (int edge = 0; edge < MAX_EDGES; edge++)
            map->cells[map_index(map, grid_neighbour(GRID_SQUARE, centre_of(mask), edge))] =
                mask >> edge & 1 ? above : below;
    }
}

bool stacks_compose(const Atlas *atlas, SetId set, const Limits *limits, Stack stacks[MASK_COUNT],
                    Problem *problem)
{
    Rules *rules = rules_of_set(atlas, set, problem);
    Map map;
    draw_masks(&map);
    Resolution resolution = {0};
    bool ok = resolve(rules, &map, &(ResolveOptions){0}, limits, &resolution, problem);
    for (int mask = 0; ok && mask < MASK_COUNT; mask++) {
        Stack *stack = &stacks[mask];
        stack->count = 0;
        for (size_t i = 0; i < resolution.layer_count && stack->count < MAX_EDGES; i++) {
            TileId tile = resolution.layers[i].tiles[map_index(&map, centre_of(mask))];
            if (tile)
                stack->tiles[stack->count++] = atlas_find_tile(atlas, rules_tile_name(rules, tile));
        }
    }
    resolution_free(&resolution);
    map_free(&map);
    rules_free(rules);
    return ok;
}
