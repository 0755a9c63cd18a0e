// Paints terrain, heights, paths, props, ore and places.
#include "client/editor/brush.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/memory.h"
#include "core/number.h"

enum { NEW_VEIN = 10 };

const char *const tool_names[TOOL_COUNT] = {"Terrain", "Height", "Paths", "Props", "Ore", "Places"};

static const char *const height_names[HEIGHT_CHOICES] = {"raise", "lower", "level", "smooth"};
static const char *const path_names[PATH_CHOICES] = {"none",   "road", "river", "bridge",
                                                     "ladder", "boat", "hazard"};
static const char *const place_names[PLACE_SITE] = {"none", "spawn", "village", "den"};
const HexFlag tool_path_flags[PATH_CHOICES] = {0,          HEX_ROAD, HEX_RIVER, HEX_BRIDGE,
                                               HEX_LADDER, HEX_BOAT, HEX_HAZARD};

int tool_choice_count(Tool tool)
{
    static const int counts[TOOL_COUNT] = {TERRAIN_COUNT, HEIGHT_CHOICES, PATH_CHOICES,
                                           PROP_COUNT,    ORE_COUNT,      PLACE_CHOICES};
    return counts[tool];
}

const char *tool_choice_name(Tool tool, int choice)
{
    static const char *const *const names[TOOL_COUNT] = {terrain_names, height_names, path_names,
                                                         prop_names,    ore_names,    place_names};
    return tool == TOOL_PLACE && choice >= PLACE_SITE ? site_kind_names[choice - PLACE_SITE]
                                                      : names[tool][choice];
}

int brush_reach(const EditBrush *brush)
{
    bool single = brush->tool == TOOL_PLACE ||
                  (brush->tool == TOOL_PATH && brush->choices[TOOL_PATH] != PATH_NONE);
    return single ? 0 : brush->radius;
}

static bool is_editable(Stroke stroke, Cell cell)
{
    return world_contains(stroke.world, cell) && cell.x >= stroke.first_column;
}

static int new_height(const EditBrush *brush, const World *before, Cell cell)
{
    int height = world_hex(before, cell)->height, choice = brush->choices[TOOL_HEIGHT];
    if (choice == HEIGHT_LEVEL)
        return brush->level;
    if (choice != HEIGHT_SMOOTH)
        return clamp_int(height + (choice == HEIGHT_RAISE ? 1 : -1), 0, WORLD_MAX_HEIGHT);
    Cell around[HEX_EDGES];
    int count = world_neighbours(before, cell, around);
    for (int i = 0; i < count; i++)
        height += world_hex(before, around[i])->height;
    return (height + (count + 1) / 2) / (count + 1);
}

static void paint_hex(const EditBrush *brush, Stroke stroke, Cell cell)
{
    Hex *hex = world_hex(stroke.world, cell);
    uint8_t choice = (uint8_t)brush->choices[brush->tool];
    if (brush->tool == TOOL_TERRAIN) {
        hex->terrain = choice;
    } else if (brush->tool == TOOL_HEIGHT) {
        hex->height = (uint8_t)new_height(brush, stroke.before, cell);
    } else if (brush->tool == TOOL_PROP) {
        hex->prop = choice;
    } else if (brush->tool == TOOL_ORE && hex->ore != choice) {
        hex->ore = choice;
        hex->ore_left = choice ? NEW_VEIN : 0;
    } else if (brush->tool == TOOL_PATH) {
        for (int path = 0; choice == PATH_NONE && path < PATH_CHOICES; path++)
            hex->flags &= ~tool_path_flags[path];
        hex->flags |= tool_path_flags[choice];
    }
    if (!hex_is_water(hex))
        hex->flags &= ~HEX_BOAT;
}

// Where houses stand follows from the ground about each village, as when the map is read.
static void clear_houses(World *world)
{
    for (int i = 0; i < world->village_count; i++) {
        Cell around[HEX_EDGES + 1] = {world->villages[i].at};
        for (int k = world_neighbours(world, around[0], around + 1); k >= 0; k--)
            world_hex(world, around[k])->flags &= ~HEX_VILLAGE;
    }
}

static void build_houses(World *world)
{
    for (int i = 0; i < world->village_count; i++)
        world_build_houses(world, world->villages[i].at);
}

// The entry left over at the end is cleared, so that equal worlds are equal bytes.
static void remove_entry(void *entries, int32_t *count, int index, size_t size)
{
    char *entry = (char *)entries + (size_t)index * size;
    memmove(entry, entry + size, (size_t)(--*count - index) * size);
    memset((char *)entries + (size_t)*count * size, 0, size);
}

static const char *remove_place(World *world, Cell cell)
{
    if (world->has_den && cell_equal(world->den, cell)) {
        world->has_den = false;
        return NULL;
    }
    int site = world_site_at(world, cell);
    if (site >= 0) {
        remove_entry(world->sites, &world->site_count, site, sizeof(Site));
        return NULL;
    }
    for (int i = 0; i < world->village_count; i++) {
        if (grid_distance(WORLD_GRID, world->villages[i].at, cell) <= 1) {
            remove_entry(world->villages, &world->village_count, i, sizeof(Village));
            return NULL;
        }
    }
    return "There is no village, site or den here.";
}

static const char *add_village(World *world, Cell cell)
{
    for (int i = 0; i < world->village_count; i++)
        if (grid_distance(WORLD_GRID, world->villages[i].at, cell) <= 2)
            return "That is too near another village.";
    if (world->village_count == WORLD_MAX_VILLAGES)
        return "The map has all the villages that it can hold.";
    Village *village = &world->villages[world->village_count++];
    village->at = cell;
    snprintf(village->name, sizeof village->name, "Village %d", world->village_count);
    return NULL;
}

static const char *add_site(World *world, Cell cell, SiteKind kind)
{
    if (world_site_at(world, cell) >= 0)
        return "There is a site here already.";
    if (world->site_count == WORLD_MAX_SITES)
        return "The map has all the sites that it can hold.";
    Site *site = &world->sites[world->site_count++];
    site->at = cell;
    site->kind = kind;
    snprintf(site->name, sizeof site->name, "%s", site_kind_names[kind]);
    return NULL;
}

static const char *put_place(World *world, Cell cell, int choice)
{
    if (choice == PLACE_NONE)
        return remove_place(world, cell);
    if (hex_is_water(world_hex(world, cell)))
        return "That needs dry ground.";
    if (choice == PLACE_VILLAGE)
        return add_village(world, cell);
    if (choice >= PLACE_SITE)
        return add_site(world, cell, (SiteKind)(choice - PLACE_SITE));
    if (choice == PLACE_DEN) {
        world->den = cell;
        world->has_den = true;
    } else {
        world->spawn = cell;
    }
    return NULL;
}

static const char *check_path(const World *world, Cell cell, int choice)
{
    if (choice == PATH_BOAT && !hex_is_water(world_hex(world, cell)))
        return "A boat is moored on water.";
    if (choice == PATH_HAZARD && world_site_within(world, cell, WORLD_SITE_RADIUS) < 0)
        return "A hazard belongs to a site, and lies within two hexes of it.";
    return NULL;
}

const char *brush_dab(const EditBrush *brush, Stroke stroke, Cell centre)
{
    if (!is_editable(stroke, centre))
        return "That is outside the map.";
    const char *refusal = brush->tool == TOOL_PATH
                              ? check_path(stroke.world, centre, brush->choices[TOOL_PATH])
                              : NULL;
    if (refusal)
        return refusal;
    int reach = brush_reach(brush);
    clear_houses(stroke.world);
    if (brush->tool == TOOL_PLACE)
        refusal = put_place(stroke.world, centre, brush->choices[TOOL_PLACE]);
    for (Cell cell = {0, centre.y - reach}; cell.y <= centre.y + reach; cell.y++)
        for (cell.x = centre.x - reach; cell.x <= centre.x + reach; cell.x++)
            if (is_editable(stroke, cell) && grid_distance(WORLD_GRID, cell, centre) <= reach)
                paint_hex(brush, stroke, cell);
    build_houses(stroke.world);
    return refusal;
}

static int likeness(const EditBrush *brush, const World *world, Cell cell)
{
    const Hex *hex = world_hex(world, cell);
    return brush->tool == TOOL_HEIGHT ? hex->height : hex->terrain;
}

const char *brush_fill(const EditBrush *brush, Stroke stroke, Cell start)
{
    if (brush->tool == TOOL_PLACE)
        return "Places are put down one at a time.";
    if (!is_editable(stroke, start))
        return "That is outside the map.";
    World *world = stroke.world;
    Cell *queue = xmalloc((size_t)world_cell_count(world), sizeof *queue);
    bool *queued = xcalloc((size_t)world_cell_count(world), sizeof *queued);
    int like = likeness(brush, world, start), count = 1;
    queue[0] = start;
    queued[world_index(world, start)] = true;
    clear_houses(world);
    for (int next = 0; next < count; next++) {
        Cell around[HEX_EDGES];
        for (int i = world_neighbours(world, queue[next], around) - 1; i >= 0; i--) {
            bool *seen = &queued[world_index(world, around[i])];
            if (!*seen && is_editable(stroke, around[i]) &&
                likeness(brush, world, around[i]) == like)
                queue[count++] = around[i];
            *seen = true;
        }
        paint_hex(brush, stroke, queue[next]);
    }
    build_houses(world);
    free(queue);
    free(queued);
    return NULL;
}

char *brush_name_at(World *world, Cell cell)
{
    int site = world_site_at(world, cell), village = world_village_at(world, cell);
    if (site >= 0)
        return world->sites[site].name;
    return village >= 0 ? world->villages[village].name : NULL;
}

static int place_on(const World *world, Cell cell)
{
    int site = world_site_at(world, cell);
    if (site >= 0)
        return PLACE_SITE + (int)world->sites[site].kind;
    if (world->has_den && cell_equal(world->den, cell))
        return PLACE_DEN;
    return world_hex(world, cell)->flags & HEX_VILLAGE ? PLACE_VILLAGE : PLACE_NONE;
}

void brush_pick(EditBrush *brush, const World *world, Cell cell)
{
    const Hex *hex = world_hex(world, cell);
    int path = PATH_CHOICES - 1, place = place_on(world, cell);
    while (path > PATH_NONE && !(hex->flags & tool_path_flags[path]))
        path--;
    const int found[TOOL_COUNT] = {hex->terrain, HEIGHT_LEVEL, path, hex->prop, hex->ore, place};
    brush->choices[brush->tool] = found[brush->tool];
    if (brush->tool == TOOL_HEIGHT)
        brush->level = hex->height;
}
