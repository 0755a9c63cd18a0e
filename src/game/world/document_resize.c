// A map document with new bounds. Coordinates are absolute, so all that stays is as it was written.
#include <stdlib.h>
#include <string.h>

#include "core/json.h"
#include "core/memory.h"
#include "core/number.h"
#include "game/world/document_format.h"

// Returns a plane for `to` in place of one for `from`, which it frees.
static void *move_plane(void *plane, size_t cell_size, const Map *from, const Map *to)
{
    if (!plane)
        return NULL;
    char *moved = xmalloc(map_cell_count(to), cell_size), *next = moved;
    for (int y = to->origin.y; y < to->origin.y + to->height; y++) {
        for (int x = to->origin.x; x < to->origin.x + to->width; x++, next += cell_size) {
            Cell nearest = {clamp_int(x, from->origin.x, from->origin.x + from->width - 1),
                            clamp_int(y, from->origin.y, from->origin.y + from->height - 1)};
            memcpy(next, (const char *)plane + map_index(from, nearest) * cell_size, cell_size);
        }
    }
    free(plane);
    return moved;
}

static void move_levels(Levels *levels, const Map *from, const Map *to)
{
    levels->values = move_plane(levels->values, (size_t)levels->per_cell * sizeof(float), from, to);
}

static bool is_outside(const Map *map, const json_t *at)
{
    World bounds = {.origin = map->origin, .width = map->width, .height = map->height};
    Cell cell;
    Problem ignored;
    return !document_read_cell(&bounds, at, &cell, &ignored);
}

// Of a list of places, or of entries that each have one.
static void drop_outsiders(const Map *map, json_t *list)
{
    json_t *kept = json_array();
    for (size_t i = 0; i < json_array_size(list); i++) {
        json_t *entry = json_array_get(list, i);
        if (!is_outside(map, json_is_object(entry) ? document_member(entry, "at") : entry))
            json_array_append(kept, entry);
    }
    json_array_clear(list);
    json_array_extend(list, kept);
    json_decref(kept);
}

void world_resize_map(Map *map, Cell origin, int32_t width, int32_t height)
{
    static const char *const lists[] = {"villages", "sites", "veins"}, *const places[] = {"spawn",
                                                                                          "den"};
    const Map before = *map;
    map->origin = origin;
    map->width = width;
    map->height = height;
    map->cells = move_plane(map->cells, sizeof(MapTerrain), &before, map);
    move_levels(&map->heights, &before, map);
    move_levels(&map->water, &before, map);
    for (size_t i = 0; i < map->cave_count; i++) {
        move_levels(&map->caves[i].floor, &before, map);
        move_levels(&map->caves[i].ceiling, &before, map);
    }
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        const json_t *at = document_member(map->extra, places[i]);
        if (!is_outside(&before, at) && is_outside(map, at))
            json_object_del(map->extra, document_key(map->extra, places[i]));
    }
    for (size_t i = 0; i < COUNT_OF(lists); i++)
        drop_outsiders(map, document_member(map->extra, lists[i]));
    const char *name;
    json_t *cells, *props = document_member(map->extra, "props");
    json_object_foreach (props, name, cells)
        drop_outsiders(map, cells);
}
