// Reads the two transition registries. A tile is named for what it draws: "beach/N-NE".
#include <stdlib.h>
#include <string.h>

#include "client/view/theme/read.h"
#include "core/memory.h"
#include "core/registry.h"

static bool read_piece(const Theme *theme, const char *tile, TilePiece *piece, Problem *problem)
{
    char *name = xstrdup(tile), *rest = NULL;
    bool sound = theme_read_id(&theme->border_names, "border", strtok_r(name, "/", &rest),
                               &piece->border, problem);
    json_t *edges = json_array();
    for (const char *edge; sound && (edge = strtok_r(NULL, "-", &rest));)
        json_array_append_new(edges, json_string(edge));
    sound = sound && mask_from_json(SHAPE_HEX_FLAT, edges, &piece->edges, problem);
    json_decref(edges);
    free(name);
    return sound || failure_within(problem, "tile \"%s\"", tile);
}

static bool add_entry(Rules *rules, const char *name, const json_t *json, Problem *problem)
{
    RegistryEntry entry = {0};
    SetId set = 0;
    bool sound = registry_entry_read(json, SHAPE_HEX_FLAT, &entry, problem) &&
                 registry_entry_add(rules, name, &entry, NULL, &set, NULL, problem);
    registry_entry_free(&entry);
    if (sound && set && (!strcmp(name, ROAD_NAME) || !strcmp(name, RIVER_NAME)))
        rules_add_path(rules, set);
    return sound;
}

// The registry must have an entry for each of `wanted`, and no other.
static bool read_registry(const Theme *theme, json_t *file, const Names *wanted, Transitions *out,
                          Problem *problem)
{
    json_t *entries, *entry;
    const char *name;
    uint8_t id;
    if (!json_get_object(file, "entries", JSON_REQUIRED, &entries, problem))
        return false;
    out->rules = rules_new(SHAPE_HEX_FLAT, RULES_PACK);
    json_object_foreach (entries, name, entry)
        if (!theme_read_id(wanted, "terrain", name, &id, problem) ||
            !add_entry(out->rules, name, entry, problem))
            return failure_within(problem, "entries: \"%s\"", name);
    for (int i = 0; i < wanted->count; i++)
        if (!json_object_get(entries, wanted->items[i]))
            return failure(problem, PROBLEM_INVALID, "entries: \"%s\" is missing",
                           wanted->items[i]);
    rules_compile(out->rules);

    int tile_count = rules_tile_count(out->rules);
    out->tiles = xcalloc((size_t)tile_count + 1, sizeof *out->tiles);
    for (int tile = 1; tile <= tile_count; tile++)
        if (!read_piece(theme, rules_tile_name(out->rules, (TileId)tile), &out->tiles[tile],
                        problem))
            return false;
    return true;
}

bool theme_read_seams(Theme *theme, json_t *file, Problem *problem)
{
    Names wanted = {0};
    names_add(&wanted, UNSEEN_NAME);
    names_add(&wanted, ROAD_NAME);
    names_add(&wanted, RIVER_NAME);
    for (int i = 0; i < theme->terrain_names.count; i++)
        names_add(&wanted, theme->terrain_names.items[i]);
    bool sound = read_registry(theme, file, &wanted, &theme->seams, problem);
    names_free(&wanted);
    return sound;
}

bool theme_read_coasts(Theme *theme, json_t *file, Problem *problem)
{
    Names wanted = {0};
    names_add(&wanted, LAND_NAME);
    names_add(&wanted, WATER_NAME);
    names_add(&wanted, DEEP_NAME);
    bool sound = read_registry(theme, file, &wanted, &theme->coasts, problem);
    names_free(&wanted);
    return sound;
}
