// A world, out to a map document.
#include <stdlib.h>

#include "core/json.h"
#include "core/memory.h"
#include "core/text.h"
#include "game/world/document_format.h"

const HexMark document_paths[] = {{"road", HEX_ROAD}, {"river", HEX_RIVER}, {0}};
const HexMark document_works[] = {{"ladder", HEX_LADDER},
                                  {"bridge", HEX_BRIDGE},
                                  {"boat", HEX_BOAT},
                                  {"hazard", HEX_HAZARD},
                                  {0}};

static Cell absolute(const World *world, Cell cell)
{
    return (Cell){cell.x + world->origin.x, cell.y + world->origin.y};
}

static json_t *place(const World *world, Cell cell)
{
    Cell at = absolute(world, cell);
    return json_pack("[ii]", at.x, at.y);
}

// The list under a key in any letter case, which is added if need be.
static json_t *list_under(json_t *object, const char *name)
{
    if (!json_is_array(document_member(object, name)))
        json_object_set_new(object, document_key(object, name), json_array());
    return document_member(object, name);
}

// Keeps what the game has no place for: other paths, and cells beyond the rows.
static void drop_known_paths(Map *map)
{
    for (size_t i = 0; i < map->path_count; i++) {
        MapPath *path = &map->paths[i];
        if (!document_find_mark(document_paths, path->name))
            continue;
        size_t count = path->cell_count;
        Cell *cells = path->cells;
        *path = (MapPath){.name = path->name};
        for (size_t k = 0; k < count; k++)
            if (!map_contains(map, cells[k]))
                APPEND(path->cells, path->cell_count, cells[k]);
        free(cells);
    }
}

static void write_ground(const Hex *hex, Map *map, size_t index)
{
    // Whatever the game reads as this ground stays as its author wrote it.
    const char *name = map_terrain_name(map, map->cells[index]);
    if (!text_same_name(name ? name : terrain_names[TERRAIN_OCEAN], terrain_names[hex->terrain]))
        map->cells[index] = map_add_terrain(map, terrain_names[hex->terrain]);
    if (document_level(map, index) == hex->height)
        return;
    Levels heights = map->heights;
    if (!heights.values)
        map_init_levels(map, &heights);
    for (int corner = 0; corner < heights.per_cell; corner++)
        heights.values[index * (size_t)heights.per_cell + (size_t)corner] = hex->height;
    map->heights = heights;
}

// An edit in hand: the world as the map has it, and as it is to be. What did not change is left
// as its author wrote it, with all that the world has no place for, such as a second prop.
typedef struct {
    const World *before, *after;
} WorldEdit;

static bool same_vein(const Hex *a, const Hex *b)
{
    return a->ore_left == b->ore_left && (!a->ore_left || a->ore == b->ore);
}

// The index of the hex that a place names, or -1.
static int index_of(const World *world, const json_t *at)
{
    Cell cell;
    Problem ignored;
    return document_read_cell(world, at, &cell, &ignored) ? world_index(world, cell) : -1;
}

static void drop_changed_props(const WorldEdit *edit, const char *name, json_t *cells)
{
    HexFlag flag = document_find_mark(document_works, name);
    json_t *kept = json_array();
    for (size_t i = 0; i < json_array_size(cells); i++) {
        int index = index_of(edit->after, json_array_get(cells, i));
        if (index < 0)
            continue;
        const Hex *was = &edit->before->hexes[index], *is = &edit->after->hexes[index];
        if (flag ? (is->flags & flag) != 0 : was->prop == is->prop)
            json_array_append(kept, json_array_get(cells, i));
    }
    json_array_clear(cells);
    json_array_extend(cells, kept);
    json_decref(kept);
}

static void write_props(const WorldEdit *edit, json_t *extra)
{
    const World *world = edit->after;
    if (!json_is_object(document_member(extra, "props")))
        json_object_set_new(extra, document_key(extra, "props"), json_object());
    json_t *props = document_member(extra, "props"), *cells;
    const char *name;
    json_object_foreach (props, name, cells)
        drop_changed_props(edit, name, cells);
    for (int i = 0; i < world_cell_count(world); i++) {
        const Hex *was = &edit->before->hexes[i], *is = &world->hexes[i];
        Cell cell = world_cell(world, i);
        for (const HexMark *work = document_works; work->name; work++) {
            if (is->flags & ~was->flags & work->flag)
                json_array_append_new(list_under(props, work->name), place(world, cell));
        }
        if (is->prop != was->prop && is->prop != PROP_NONE)
            json_array_append_new(list_under(props, prop_names[is->prop]), place(world, cell));
    }
}

// Gives a rewritten entry the keys that the game does not know from the old one.
static json_t *with_unknown_keys(json_t *entry, json_t *old)
{
    const char *key;
    json_t *value;
    json_object_foreach (old, key, value) {
        if (!document_member(entry, key))
            json_object_set(entry, key, value);
    }
    return entry;
}

// Takes `list`. An empty one is written only in place of one that was there.
static void replace_list(json_t *extra, const char *name, json_t *list)
{
    if (json_array_size(list) > 0 || json_array_size(document_member(extra, name)) > 0)
        json_object_set(extra, document_key(extra, name), list);
    json_decref(list);
}

static void write_veins(const WorldEdit *edit, json_t *extra)
{
    const World *world = edit->after;
    json_t *old = document_member(extra, "veins"), *veins = json_array();
    json_t **rewritten = xcalloc((size_t)world_cell_count(world), sizeof(json_t *));
    for (size_t i = 0; i < json_array_size(old); i++) {
        json_t *entry = json_array_get(old, i);
        int index = index_of(world, document_member(entry, "at"));
        if (index >= 0 && same_vein(&edit->before->hexes[index], &world->hexes[index]))
            json_array_append(veins, entry);
        else if (index >= 0)
            rewritten[index] = entry;
    }
    for (int i = 0; i < world_cell_count(world); i++) {
        const Hex *hex = &world->hexes[i];
        if (!hex->ore_left || same_vein(&edit->before->hexes[i], hex))
            continue;
        json_t *entry = json_pack("{sssiso}", "ore", ore_names[hex->ore], "amount", hex->ore_left,
                                  "at", place(world, world_cell(world, i)));
        json_array_append_new(veins, with_unknown_keys(entry, rewritten[i]));
    }
    free((void *)rewritten);
    replace_list(extra, "veins", veins);
}

static json_t *list_villages(const World *world)
{
    json_t *list = json_array();
    for (const Village *it = world->villages; it < world->villages + world->village_count; it++)
        json_array_append_new(
            list, json_pack("{soso}", "name", json_text(it->name), "at", place(world, it->at)));
    return list;
}

static json_t *list_sites(const World *world)
{
    json_t *list = json_array();
    for (const Site *it = world->sites; it < world->sites + world->site_count; it++)
        json_array_append_new(list, json_pack("{sssoso}", "kind", site_kind_names[it->kind], "name",
                                              json_text(it->name), "at", place(world, it->at)));
    return list;
}

// The first of the entries that is not yet taken and agrees with `entry`: in `key`, or with a NULL
// key in everything. It is then taken. -1 if there is none.
static int take_match(json_t *entries, const json_t *entry, const char *key)
{
    for (size_t i = 0; i < json_array_size(entries); i++) {
        const json_t *other = json_array_get(entries, i);
        if (key ? json_equal(json_object_get(other, key), json_object_get(entry, key))
                : json_equal(other, entry)) {
            json_array_set_new(entries, i, json_null());
            return (int)i;
        }
    }
    return -1;
}

// A changed place is known by where it is or, if it has moved, by its name.
static void write_places(const WorldEdit *edit, json_t *extra, const char *name,
                         json_t *(*list)(const World *))
{
    static const char *const clues[] = {NULL, "at", "name"};
    json_t *written = document_member(extra, name);
    json_t *before = list(edit->before), *after = list(edit->after);
    bool matched[WORLD_MAX_VILLAGES + WORLD_MAX_SITES] = {false};
    for (size_t clue = 0; clue < COUNT_OF(clues); clue++) {
        for (size_t i = 0; i < json_array_size(after); i++) {
            json_t *entry = json_array_get(after, i);
            int match = matched[i] ? -1 : take_match(before, entry, clues[clue]);
            if (match < 0)
                continue;
            matched[i] = true;
            if (clues[clue])
                with_unknown_keys(entry, json_array_get(written, (size_t)match));
            else
                json_array_set(after, i, json_array_get(written, (size_t)match));
        }
    }
    json_decref(before);
    replace_list(extra, name, after);
}

static void write_den(const WorldEdit *edit, json_t *extra)
{
    const World *was = edit->before, *is = edit->after;
    if (is->has_den && (!was->has_den || !cell_equal(was->den, is->den)))
        json_object_set_new(extra, document_key(extra, "den"), place(is, is->den));
    else if (was->has_den && !is->has_den)
        json_object_del(extra, document_key(extra, "den"));
}

static void write_land(const World *world, Map *map)
{
    drop_known_paths(map);
    for (int i = 0; i < world_cell_count(world); i++) {
        const Hex *hex = &world->hexes[i];
        Cell at = absolute(world, world_cell(world, i));
        if (!map_contains(map, at))
            continue;
        write_ground(hex, map, map_index(map, at));
        for (const HexMark *path = document_paths; path->name; path++) {
            if (hex->flags & path->flag)
                map_add_path_cell(map, path->name, at);
        }
    }
}

void world_update_map(const World *world, Map *map)
{
    if (!map->extra)
        map->extra = json_object();
    World before;
    Problem ignored; // the world was made from this map, so it reads
    if (!world_from_map(&before, map, &ignored))
        world_init(&before, world->width, world->height);
    WorldEdit edit = {&before, world};
    write_land(world, map);
    if (!cell_equal(before.spawn, world->spawn) ||
        !json_is_array(document_member(map->extra, "spawn")))
        json_object_set_new(map->extra, document_key(map->extra, "spawn"),
                            place(world, world->spawn));
    write_den(&edit, map->extra);
    write_places(&edit, map->extra, "villages", list_villages);
    write_places(&edit, map->extra, "sites", list_sites);
    write_veins(&edit, map->extra);
    write_props(&edit, map->extra);
    world_free(&before);
}

void world_to_map(const World *world, Map *map)
{
    map_init(map, WORLD_GRID, world->width, world->height);
    map->origin = world->origin;
    if (world->origin.x % 2 != 0)
        map->grid = GRID_EVEN_Q;
    map_init_levels(map, &map->heights);
    for (int i = 0; i < world_cell_count(world); i++) {
        map->cells[i] = map_add_terrain(map, terrain_names[world->hexes[i].terrain]);
        map->heights.values[i] = world->hexes[i].height;
    }
    world_update_map(world, map);
}
