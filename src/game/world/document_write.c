// A world, out to a map document.
#include <stdlib.h>

#include "core/json.h"
#include "core/memory.h"
#include "core/text.h"
#include "game/world/document_format.h"

const HexMark document_paths[DOCUMENT_MARKS] = {{"road", HEX_ROAD}, {"river", HEX_RIVER}};
const HexMark document_works[DOCUMENT_MARKS] = {{"ladder", HEX_LADDER}, {"bridge", HEX_BRIDGE}};

static Cell absolute(const World *world, Cell cell)
{
    return (Cell){cell.x + world->origin.x, cell.y + world->origin.y};
}

static json_t *place(const World *world, Cell cell)
{
    Cell at = absolute(world, cell);
    return json_pack("[ii]", at.x, at.y);
}

static void append_to(json_t *object, const char *key, json_t *item)
{
    if (!json_object_get(object, key))
        json_object_set_new(object, key, json_array());
    json_array_append_new(json_object_get(object, key), item);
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

static void write_hex(const World *world, Cell cell, Map *map, json_t *props)
{
    const Hex *hex = world_hex(world, cell);
    Cell at = absolute(world, cell);
    if (!map_contains(map, at))
        return;
    write_ground(hex, map, map_index(map, at));
    for (int i = 0; i < DOCUMENT_MARKS; i++) {
        if (hex->flags & document_paths[i].flag)
            map_add_path_cell(map, document_paths[i].name, at);
        if (hex->flags & document_works[i].flag)
            append_to(props, document_works[i].name, place(world, cell));
    }
    if (hex->prop != PROP_NONE)
        append_to(props, prop_names[hex->prop], place(world, cell));
    if (hex->ore_left > 0)
        append_to(map->extra, "veins",
                  json_pack("{sssiso}", "ore", ore_names[hex->ore], "amount", hex->ore_left, "at",
                            place(world, cell)));
}

// Gives a rewritten entry the keys that the game does not know from the old one at its place.
static void keep_unknown_keys(json_t *entries, const json_t *old_entries)
{
    json_t *by_place = json_object();
    Buffer key = {0};
    for (size_t i = 0; i < json_array_size(old_entries) + json_array_size(entries); i++) {
        bool is_old = i < json_array_size(old_entries);
        json_t *entry = is_old ? json_array_get(old_entries, i)
                               : json_array_get(entries, i - json_array_size(old_entries));
        const json_t *at = json_object_get(entry, "at");
        if (!at)
            continue;
        key.size = 0;
        json_append(&key, at);
        if (is_old)
            json_object_set(by_place, buffer_text(&key), entry);
        else
            json_object_update_missing(entry, json_object_get(by_place, buffer_text(&key)));
    }
    buffer_free(&key);
    json_decref(by_place);
}

static void write_places(const World *world, json_t *extra)
{
    json_object_set_new(extra, "spawn", place(world, world->spawn));
    for (int i = 0; i < world->village_count; i++) {
        const Village *village = &world->villages[i];
        append_to(
            extra, "villages",
            json_pack("{soso}", "name", json_text(village->name), "at", place(world, village->at)));
    }
    for (int i = 0; i < world->site_count; i++) {
        const Site *site = &world->sites[i];
        append_to(extra, "sites",
                  json_pack("{sssoso}", "kind", site_kind_names[site->kind], "name",
                            json_text(site->name), "at", place(world, site->at)));
    }
}

void world_update_map(const World *world, Map *map)
{
    static const char *const lists[] = {"villages", "sites", "veins"};
    if (!map->extra)
        map->extra = json_object();
    json_t *old = json_copy(map->extra);
    for (size_t i = 0; i < COUNT_OF(lists); i++)
        json_object_del(map->extra, lists[i]);
    drop_known_paths(map);
    write_places(world, map->extra);
    json_t *props = json_object();
    for (int i = 0; i < world_cell_count(world); i++)
        write_hex(world, world_cell(world, i), map, props);
    json_object_set_new(map->extra, "props", props);
    for (size_t i = 0; i < COUNT_OF(lists); i++)
        keep_unknown_keys(json_object_get(map->extra, lists[i]), json_object_get(old, lists[i]));
    json_decref(old);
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
