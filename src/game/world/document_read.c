// A world, in from a map document.
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/json.h"
#include "core/text.h"
#include "game/world/document_format.h"

enum { DEFAULT_VEIN = 10 };

typedef bool PlaceReader(World *world, const json_t *entry, Cell at, Problem *problem);

HexFlag document_find_mark(const HexMark *marks, const char *name)
{
    for (int i = 0; marks[i].name; i++)
        if (text_same_name(marks[i].name, name))
            return marks[i].flag;
    return 0;
}

const char *document_key(const json_t *object, const char *name)
{
    if (json_object_get(object, name))
        return name;
    const char *key;
    json_t *value;
    json_object_foreach ((json_t *)object, key, value) {
        if (strcasecmp(key, name) == 0)
            return key;
    }
    return name;
}

json_t *document_member(const json_t *object, const char *name)
{
    return json_object_get(object, document_key(object, name));
}

// Two spellings of one of the game's keys would leave one of them unread.
static bool check_spellings(const json_t *object, const char *const *names, Problem *problem)
{
    const char *key;
    json_t *value;
    json_object_foreach ((json_t *)object, key, value) {
        for (const char *const *name = names; *name; name++) {
            if (strcasecmp(key, *name) == 0 && strcmp(key, document_key(object, *name)) != 0)
                return failure(problem, PROBLEM_INVALID, "\"%s\" and \"%s\" are the same key",
                               document_key(object, *name), key);
        }
    }
    return true;
}

double document_level(const Map *map, size_t index)
{
    int corners = map->heights.per_cell == HEX_EDGES ? HEX_EDGES : 1;
    double sum = 0;
    for (int corner = 0; corner < corners; corner++)
        sum += levels_at(&map->heights, index, corner);
    return isnan(sum) ? 0 : round(sum / corners);
}

// Looks `word` up among names[first..count).
static bool read_word(const char *what, const char *word, const char *const *names, int first,
                      int count, int *found, Problem *problem)
{
    *found = text_find_word(word, names, (size_t)count);
    if (*found >= first)
        return true;
    Buffer known = {0};
    for (int i = first; i < count; i++)
        buffer_printf(&known, "%s%s", i > first ? ", " : "", names[i]);
    problem_set(problem, PROBLEM_INVALID, "the game has no %s \"%.60s\"; it knows %s", what, word,
                buffer_text(&known));
    buffer_free(&known);
    return false;
}

static Cell local(const World *world, Cell at)
{
    return (Cell){at.x - world->origin.x, at.y - world->origin.y};
}

bool document_read_cell(const World *world, const json_t *json, Cell *cell, Problem *problem)
{
    int64_t x, y;
    if (json_array_size(json) != 2 ||
        !json_to_integer(json_array_get(json, 0), -MAP_MAX_COORDINATE, MAP_MAX_COORDINATE, &x) ||
        !json_to_integer(json_array_get(json, 1), -MAP_MAX_COORDINATE, MAP_MAX_COORDINATE, &y))
        return failure(problem, PROBLEM_INVALID, "a place must be [x, y]");
    *cell = local(world, (Cell){(int32_t)x, (int32_t)y});
    if (!world_contains(world, *cell))
        return failure(problem, PROBLEM_INVALID, "[%d, %d] is outside the map", (int)x, (int)y);
    return true;
}

// `known` has the game's terrain plus one for each of the map's, once that has been met.
static bool read_hex(Hex *hex, const Map *map, size_t index, uint8_t *known, Problem *problem)
{
    int terrain = known[map->cells[index]] - 1;
    if (terrain < 0 && !read_word("terrain", map_terrain_name(map, map->cells[index]),
                                  terrain_names, 0, TERRAIN_COUNT, &terrain, problem))
        return false;
    known[map->cells[index]] = (uint8_t)(terrain + 1);
    double level = document_level(map, index);
    if (level < 0 || level > WORLD_MAX_HEIGHT)
        return failure(problem, PROBLEM_INVALID, "height %g is not from 0 to %d", level,
                       WORLD_MAX_HEIGHT);
    *hex = (Hex){.terrain = (uint8_t)terrain, .height = (uint8_t)level};
    return true;
}

static bool read_ground(World *world, const Map *map, Problem *problem)
{
    uint8_t known[MAP_MAX_TERRAINS + 1] = {TERRAIN_OCEAN + 1}; // an empty cell is sea
    for (int y = 0; y < map->height; y++) {
        for (int x = 0; x < map->width; x++) {
            Cell at = {map->origin.x + x, map->origin.y + y};
            Hex *hex = world_hex(world, local(world, at));
            if (!read_hex(hex, map, map_index(map, at), known, problem))
                return failure_within(problem, "cell [%d, %d]", at.x, at.y);
        }
    }
    for (size_t i = 0; i < map->path_count; i++) {
        const MapPath *path = &map->paths[i];
        HexFlag flag = document_find_mark(document_paths, path->name);
        for (size_t k = 0; k < path->cell_count; k++)
            if (map_contains(map, path->cells[k]))
                world_hex(world, local(world, path->cells[k]))->flags |= flag;
    }
    return true;
}

static bool read_prop(World *world, const char *name, const json_t *cells, Problem *problem)
{
    HexFlag flag = document_find_mark(document_works, name);
    int prop = PROP_NONE;
    if (!flag && !read_word("prop", name, prop_names, 1, PROP_COUNT, &prop, problem))
        return false;
    if (!json_is_array(cells))
        return failure(problem, PROBLEM_INVALID, "%s must be a list of [x, y]", name);
    for (size_t i = 0; i < json_array_size(cells); i++) {
        Cell cell;
        if (!document_read_cell(world, json_array_get(cells, i), &cell, problem))
            return failure_within(problem, "%s, entry %zu", name, i + 1);
        world_hex(world, cell)->flags |= flag;
        if (!flag)
            world_hex(world, cell)->prop = (uint8_t)prop;
    }
    return true;
}

static bool read_props(World *world, const json_t *extra, Problem *problem)
{
    json_t *props = NULL;
    if (!json_get_object(extra, document_key(extra, "props"), JSON_OPTIONAL, &props, problem))
        return false;
    const char *name;
    json_t *cells;
    json_object_foreach (props, name, cells) {
        if (!read_prop(world, name, cells, problem))
            return failure_within(problem, "props");
    }
    return true;
}

static bool read_name(const json_t *entry, const char *name, char *out, Problem *problem)
{
    if (!json_get_text(entry, document_key(entry, "name"), JSON_OPTIONAL, &name, problem))
        return false;
    if (strlen(name) >= WORLD_NAME_SIZE)
        return failure(problem, PROBLEM_TOO_LARGE, "the name is longer than %d bytes",
                       WORLD_NAME_SIZE - 1);
    snprintf(out, WORLD_NAME_SIZE, "%s", name);
    text_make_printable(out);
    return true;
}

static bool read_village(World *world, const json_t *entry, Cell at, Problem *problem)
{
    if (world->village_count == WORLD_MAX_VILLAGES)
        return failure(problem, PROBLEM_TOO_LARGE, "a map has at most %d", WORLD_MAX_VILLAGES);
    Village *village = &world->villages[world->village_count++];
    village->at = at;
    world_build_houses(world, at);
    return read_name(entry, "Village", village->name, problem);
}

static bool read_site(World *world, const json_t *entry, Cell at, Problem *problem)
{
    if (world->site_count == WORLD_MAX_SITES)
        return failure(problem, PROBLEM_TOO_LARGE, "a map has at most %d", WORLD_MAX_SITES);
    const char *word = NULL;
    int kind;
    if (!json_get_text(entry, document_key(entry, "kind"), JSON_REQUIRED, &word, problem) ||
        !read_word("site", word, site_kind_names, 0, SITE_KIND_COUNT, &kind, problem))
        return false;
    Site *site = &world->sites[world->site_count++];
    site->at = at;
    site->kind = (SiteKind)kind;
    return read_name(entry, site_kind_names[kind], site->name, problem);
}

static bool read_vein(World *world, const json_t *entry, Cell at, Problem *problem)
{
    const char *word = NULL;
    int ore;
    int amount = DEFAULT_VEIN;
    if (!json_get_text(entry, document_key(entry, "ore"), JSON_REQUIRED, &word, problem) ||
        !read_word("ore", word, ore_names, 1, ORE_COUNT, &ore, problem) ||
        !json_get_int(entry, document_key(entry, "amount"), JSON_OPTIONAL, 1, UINT8_MAX, &amount,
                      problem))
        return false;
    world_hex(world, at)->ore = (uint8_t)ore;
    world_hex(world, at)->ore_left = (uint8_t)amount;
    return true;
}

static bool read_list(World *world, const json_t *extra, const char *key, PlaceReader *read,
                      Problem *problem)
{
    static const char *const entry_keys[] = {"at", "name", "kind", "ore", "amount", NULL};
    json_t *list = NULL;
    if (!json_get_array(extra, document_key(extra, key), JSON_OPTIONAL, &list, problem))
        return false;
    for (size_t i = 0; i < json_array_size(list); i++) {
        const json_t *entry = json_array_get(list, i);
        Cell at;
        if (!document_read_cell(world, document_member(entry, "at"), &at, problem))
            return failure_within(problem, "%s, entry %zu: at", key, i + 1);
        if (!check_spellings(entry, entry_keys, problem) || !read(world, entry, at, problem))
            return failure_within(problem, "%s, entry %zu", key, i + 1);
    }
    return true;
}

static bool read_spawn(World *world, const json_t *extra, Problem *problem)
{
    Cell wanted = {world->width / 2, world->height / 2};
    const json_t *spawn = document_member(extra, "spawn");
    if (spawn && !json_is_null(spawn) && !document_read_cell(world, spawn, &wanted, problem))
        return failure_within(problem, "spawn");
    world->spawn = wanted;
    if (!hex_is_water(world_hex(world, wanted)))
        return true;
    int nearest = INT_MAX;
    for (int i = 0; i < world_cell_count(world); i++) {
        int distance = grid_distance(WORLD_GRID, wanted, world_cell(world, i));
        if (distance < nearest && !hex_is_water(&world->hexes[i])) {
            nearest = distance;
            world->spawn = world_cell(world, i);
        }
    }
    return true;
}

// A value that is not a cell of the map is ignored, since other tools may use the key.
static void read_den(World *world, const json_t *extra)
{
    Cell den;
    Problem ignored;
    world->has_den = document_read_cell(world, document_member(extra, "den"), &den, &ignored);
    if (world->has_den)
        world->den = den;
}

bool world_from_map(World *world, const Map *map, Problem *problem)
{
    static const char *const keys[] = {"spawn", "props", "villages", "sites", "veins", NULL};
    if (!check_spellings(map->extra, keys, problem))
        return false;
    if (grid_shape(map->grid) != SHAPE_HEX_FLAT)
        return failure(problem, PROBLEM_INVALID, "grid: the game plays on odd-q or even-q, not %s",
                       grid_names[map->grid]);
    // A column of sea on the left keeps the stagger when the first column is a shifted one.
    int margin = grid_is_shifted(map->grid, map->origin);
    if (map->width + margin > WORLD_MAX_SIDE || map->height > WORLD_MAX_SIDE)
        return failure(problem, PROBLEM_TOO_LARGE, "rows: the game's maps are at most %dx%d",
                       WORLD_MAX_SIDE - margin, WORLD_MAX_SIDE);
    if (map_cell_count(map) == 0)
        return failure(problem, PROBLEM_INVALID, "rows: the map has no cells");
    world_init(world, map->width + margin, map->height);
    world->origin = (Cell){map->origin.x - margin, map->origin.y};
    if (read_ground(world, map, problem) && read_props(world, map->extra, problem) &&
        read_list(world, map->extra, "villages", read_village, problem) &&
        read_list(world, map->extra, "sites", read_site, problem) &&
        read_list(world, map->extra, "veins", read_vein, problem) &&
        read_spawn(world, map->extra, problem)) {
        read_den(world, map->extra);
        world_mark_far_bank(world);
        world_mark_currents(world);
        return true;
    }
    world_free(world);
    return false;
}
