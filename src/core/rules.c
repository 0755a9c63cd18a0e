// Transition rules, as they are added piece by piece.
#include "core/rules.h"

#include <stdlib.h>

#include "core/memory.h"
#include "core/resolver/tables.h"

Rules *rules_new(Shape shape, RulesStyle style)
{
    Rules *rules = xcalloc(1, sizeof *rules);
    rules->shape = shape;
    rules->style = style;
    APPEND(rules->terrains, rules->terrain_count, (TerrainRule){0});
    APPEND(rules->sets, rules->set_count, (TileSet){0});
    return rules;
}

void rules_free(Rules *rules)
{
    if (!rules)
        return;
    for (size_t i = 0; i < rules->set_count; i++)
        free(rules->sets[i].name);
    names_free(&rules->tile_names);
    names_free(&rules->terrain_names);
    names_free(&rules->plain_names);
    names_free(&rules->aliases);
    free(rules->terrains);
    free(rules->sets);
    free(rules->additions);
    free(rules->pairs);
    free(rules->borders);
    free(rules->made);
    free(rules->ranked);
    free(rules->ranks);
    free(rules->seams);
    free(rules->slots);
    free(rules->claims);
    free(rules->variants.columns);
    free(rules->alias_meanings);
    free(rules);
}

static uint16_t refuse_more(const char *what, int limit, Problem *problem)
{
    problem_set(problem, PROBLEM_TOO_LARGE, "more than the limit of %d %s", limit, what);
    return 0;
}

TileId rules_add_tile(Rules *rules, const char *name, Problem *problem)
{
    if (rules->tile_names.count == RULES_MAX_TILES && names_find(&rules->tile_names, name) < 0)
        return refuse_more("tiles", RULES_MAX_TILES, problem);
    return (TileId)(names_add(&rules->tile_names, name) + 1);
}

TerrainId rules_add_terrain(Rules *rules, const char *name, int32_t priority, Problem *problem)
{
    if (names_find(&rules->terrain_names, name) < 0) {
        if (rules->terrain_names.count == RULES_MAX_TERRAINS)
            return refuse_more("terrains", RULES_MAX_TERRAINS, problem);
        APPEND(rules->terrains, rules->terrain_count, (TerrainRule){0});
    }
    TerrainId terrain = (TerrainId)(names_add(&rules->terrain_names, name) + 1);
    rules->terrains[terrain].priority = priority;
    return terrain;
}

SetId rules_add_set(Rules *rules, const char *name, int32_t priority, Problem *problem)
{
    if (rules->set_count > RULES_MAX_SETS)
        return refuse_more("sets of overlays", RULES_MAX_SETS, problem);
    APPEND(rules->sets, rules->set_count, (TileSet){.name = xstrdup(name), .priority = priority});
    return (SetId)(rules->set_count - 1);
}

void rules_add_base(Rules *rules, TerrainId terrain, TileId tile, uint16_t weight)
{
    APPEND(rules->additions, rules->addition_count,
           (Addition){0, terrain, {tile, weight ? weight : 1}});
}

void rules_add_to_set(Rules *rules, SetId set, Mask mask, TileId tile, uint16_t weight)
{
    mask = set_reduce(rules, &rules->sets[set], mask & ((1 << shape_edge_count(rules->shape)) - 1));
    APPEND(rules->additions, rules->addition_count,
           (Addition){set, mask, {tile, weight ? weight : 1}});
}

void rules_spread(Rules *rules, TerrainId terrain, SetId set)
{
    rules->terrains[terrain].spreads = set;
}

void rules_pair(Rules *rules, TerrainId from, TerrainId onto, SetId set)
{
    if (from != onto)
        APPEND(rules->pairs, rules->pair_count, (Pair){from, onto, set});
}

void rules_add_border(Rules *rules, BorderRule border)
{
    APPEND(rules->borders, rules->border_count, border);
    const SetId sets[] = {border.set, border.stand_in};
    for (size_t i = 0; i < COUNT_OF(sets); i++) {
        if (!sets[i])
            continue;
        rules->sets[sets[i]].scheme = border.scheme;
        rules->sets[sets[i]].on = border.on;
    }
}

void rules_add_made(Rules *rules, SetId set, Mask mask, TileId tile, bool is_whole)
{
    APPEND(rules->made, rules->made_count, (MadeTile){set, mask, tile, is_whole});
}

void rules_keep_apart(Rules *rules, TerrainId terrain)
{
    rules->terrains[terrain].is_apart = true;
}

void rules_add_path(Rules *rules, SetId set)
{
    rules->sets[set].is_path = true;
}

void rules_add_plain_name(Rules *rules, const char *name)
{
    names_add(&rules->plain_names, name);
}

void rules_allow_unknown(Rules *rules)
{
    rules->allow_unknown = true;
}

Shape rules_shape(const Rules *rules)
{
    return rules->shape;
}

int rules_tile_count(const Rules *rules)
{
    return rules->tile_names.count;
}

const char *rules_tile_name(const Rules *rules, TileId tile)
{
    return tile ? rules->tile_names.items[tile - 1] : NULL;
}

bool rules_set_has_mask(const Rules *rules, SetId set, Mask mask)
{
    if (rules->slots)
        return rules->slots[slot_index(rules, rules->sets[set].rank, mask)].tiles.count > 0;
    for (size_t i = rules->addition_count; i-- > 0;)
        if (rules->additions[i].set == set && rules->additions[i].key == mask)
            return true;
    return false;
}

size_t rules_size(const Rules *rules)
{
    enum { BYTES_A_NAME = 96 };
    size_t names = (size_t)rules->tile_names.count + (size_t)rules->terrain_names.count +
                   (size_t)rules->plain_names.count + (size_t)rules->aliases.count;
    return sizeof *rules + names * BYTES_A_NAME +
           rules->terrain_count * rules->terrain_count * sizeof(SetRank) +
           slot_index(rules, (SetRank)rules->set_count, 0) * (sizeof(Slot) + sizeof(Claim)) +
           rules->addition_count * (sizeof(Addition) + sizeof(VariantColumn)) +
           rules->made_count * sizeof(MadeTile);
}
