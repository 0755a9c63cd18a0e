// Transition registries: Selene's format, with `edges` in place of `neighbours` on hexes.
#include "core/registry.h"

#include <stdlib.h>
#include <string.h>

#include "core/json.h"
#include "core/memory.h"
#include "core/text.h"

unsigned registry_narrow_shapes(const json_t *entry, unsigned shapes)
{
    const json_t *patterns = json_object_get(entry, "transitions");
    for (size_t i = 0; i < json_array_size(patterns); i++) {
        const json_t *pattern = json_array_get(patterns, i);
        const json_t *edges = json_object_get(pattern, "edges");
        unsigned fitting = 0;
        for (int shape = 0; edges && shape < SHAPE_COUNT; shape++) {
            Mask mask = 0;
            Problem ignored;
            fitting |= (unsigned)mask_from_json((Shape)shape, edges, &mask, &ignored) << shape;
        }
        if (json_object_get(pattern, "neighbours"))
            fitting = 1U << SHAPE_SQUARE;
        // A pattern that fits no shape is an error, which reading it will name.
        if (fitting)
            shapes &= fitting;
    }
    return shapes;
}

static bool read_neighbours(const json_t *rows, Mask *mask, Problem *problem)
{
    static const Mask bits[3][3] = {{128, 1, 2}, {64, 0, 4}, {32, 16, 8}};
    if (json_array_size(rows) != 3)
        return failure(problem, PROBLEM_INVALID,
                       "\"neighbours\" must be three rows, like [\"010\", \"0X0\", \"000\"]");
    for (size_t y = 0; y < 3; y++) {
        const char *row = json_string_value(json_array_get(rows, y));
        Bytes rest = bytes_of_text(row ? row : "");
        size_t x = 0;
        for (; x < 3 && rest.size; x++) {
            uint32_t character = 0;
            size_t length = utf8_decode(rest, &character);
            *mask |= character == '1' ? bits[y][x] : 0;
            rest = bytes_skip(rest, length);
        }
        if (x != 3 || rest.size)
            return failure(problem, PROBLEM_INVALID,
                           "row %zu of \"neighbours\" must be a string of three characters", y + 1);
    }
    return true;
}

static bool read_mask(const json_t *pattern, Shape shape, Mask *mask, Problem *problem)
{
    const json_t *neighbours = json_object_get(pattern, "neighbours");
    const json_t *edges = json_object_get(pattern, "edges");
    if (neighbours && shape != SHAPE_SQUARE)
        return failure(problem, PROBLEM_INVALID,
                       "\"neighbours\" is for squares, but these rules are %s and need \"edges\"",
                       shape_names[shape]);
    if (neighbours)
        return read_neighbours(neighbours, mask, problem);
    if (edges)
        return mask_from_json(shape, edges, mask, problem);
    return failure(problem, PROBLEM_INVALID, "\"neighbours\" (on hexes, \"edges\") is missing");
}

bool registry_entry_read(const json_t *json, Shape shape, RegistryEntry *entry, Problem *problem)
{
    *entry = (RegistryEntry){0};
    json_t *patterns = NULL;
    if (!json_get_int(json, "priority", JSON_REQUIRED, INT32_MIN, INT32_MAX, &entry->priority,
                      problem) ||
        !json_get_array(json, "transitions", JSON_OPTIONAL, &patterns, problem))
        return false;
    for (size_t i = 0; i < json_array_size(patterns); i++) {
        const json_t *pattern = json_array_get(patterns, i);
        const char *tile = "";
        Mask mask = 0;
        if (!json_get_text(pattern, "tile", JSON_REQUIRED, &tile, problem) ||
            !read_mask(pattern, shape, &mask, problem))
            return failure_within(problem, "transition %zu", i + 1);
        APPEND(entry->patterns, entry->pattern_count, (RegistryPattern){mask, xstrdup(tile)});
    }
    return true;
}

void registry_entry_free(RegistryEntry *entry)
{
    for (size_t i = 0; i < entry->pattern_count; i++)
        free(entry->patterns[i].tile);
    free(entry->patterns);
    *entry = (RegistryEntry){0};
}

static bool add_patterns(Rules *rules, const char *terrain, const RegistryEntry *entry,
                         const Names *present, SetId set, json_t *warnings, Problem *problem)
{
    size_t first_with[MASK_COUNT] = {0};
    for (size_t number = 1; number <= entry->pattern_count; number++) {
        const RegistryPattern *pattern = &entry->patterns[number - 1];
        if (pattern->mask == 0)
            warnings_add(warnings, "%s: transition %zu has no neighbour set, so it never fires",
                         terrain, number);
        else if (first_with[pattern->mask])
            warnings_add(warnings, "%s: transition %zu has a duplicate mask; transition %zu wins",
                         terrain, number, first_with[pattern->mask]);
        else
            first_with[pattern->mask] = number;
        bool exists = !present || names_find(present, pattern->tile) >= 0;
        if (!exists)
            warnings_add(warnings, "%s: transition %zu names %s, which the tiles registry lacks",
                         terrain, number, pattern->tile);
        TileId tile = exists ? rules_add_tile(rules, pattern->tile, problem) : 0;
        if (exists && !tile)
            return false;
        rules_add_to_set(rules, set, pattern->mask, tile, 1);
    }
    return true;
}

bool registry_entry_add(Rules *rules, const char *terrain, const RegistryEntry *entry,
                        const Names *present, SetId *set, json_t *warnings, Problem *problem)
{
    TerrainId id = rules_add_terrain(rules, terrain, entry->priority, problem);
    SetId added = 0;
    if (id && entry->pattern_count)
        added = rules_add_set(rules, terrain, entry->priority, problem);
    if (set)
        *set = added;
    if (!id || (entry->pattern_count && !added))
        return false;
    rules_spread(rules, id, added);
    return add_patterns(rules, terrain, entry, present, added, warnings, problem);
}
