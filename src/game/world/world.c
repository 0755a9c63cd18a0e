// The land's storage, names and simple questions.
#include "game/world/world.h"

#include <stdlib.h>
#include <string.h>

#include "core/memory.h"

const char *const terrain_names[TERRAIN_COUNT] = {
    "ocean", "water",  "sand", "marsh", "dirt", "grass", "meadow",
    "heath", "forest", "pine", "rock",  "snow", "field",
};
const TerrainTraits terrain_traits[TERRAIN_COUNT] = {
    [TERRAIN_OCEAN] = {.water = true},
    [TERRAIN_WATER] = {.water = true},
    [TERRAIN_MARSH] = {.spreads = true},
    [TERRAIN_DIRT] = {.firm_lowland = true, .spreads = true},
    [TERRAIN_GRASS] = {.firm_lowland = true, .spreads = true},
    [TERRAIN_MEADOW] = {.firm_lowland = true, .spreads = true},
    [TERRAIN_HEATH] = {.firm_lowland = true, .spreads = true},
    [TERRAIN_FOREST] = {.firm_lowland = true, .spreads = true, .wooded = true},
    [TERRAIN_PINE] = {.firm_lowland = true, .spreads = true, .wooded = true},
    [TERRAIN_ROCK] = {.spreads = true},
};

const char *const prop_names[PROP_COUNT] = {
    "none",  "berries", "herbs", "mushrooms", "nuts",  "hive",      "grain",  "flax",
    "reeds", "clay",    "flint", "boulder",   "bones", "driftwood", "shells", "salt",
};
const Prop scarce_props[SCARCE_PROPS] = {PROP_FLINT, PROP_CLAY,  PROP_SALT,
                                         PROP_FLAX,  PROP_REEDS, PROP_HIVE};

const char *const ore_names[ORE_COUNT] = {"none", "copper", "tin", "iron"};
const char *const site_kind_names[SITE_KIND_COUNT] = {"sanctum", "summit", "stones", "ruin",
                                                      "cave"};

void world_init(World *world, int32_t width, int32_t height)
{
    // Names and padding are cleared too, so that equal worlds are equal byte for byte.
    memset(world, 0, sizeof *world);
    world->width = width;
    world->height = height;
    world->hexes = xcalloc((size_t)world_cell_count(world), sizeof(Hex));
}

void world_copy(World *copy, const World *world)
{
    *copy = *world;
    copy->hexes = xmemdup(world->hexes, (size_t)world_cell_count(world), sizeof(Hex));
}

void world_free(World *world)
{
    free(world->hexes);
    *world = (World){0};
}

static bool place_is_sound(const World *world, const char *name, Cell at)
{
    return memchr(name, '\0', WORLD_NAME_SIZE) && world_contains(world, at);
}

static bool hex_is_sound(const Hex *hex)
{
    return hex->terrain < TERRAIN_COUNT && hex->height <= WORLD_MAX_HEIGHT &&
           hex->prop < PROP_COUNT && hex->ore < ORE_COUNT;
}

bool world_is_sound(const World *world)
{
    if (world->width > WORLD_MAX_SIDE || world->height > WORLD_MAX_SIDE ||
        !world_contains(world, world->spawn) ||
        (uint32_t)world->village_count > WORLD_MAX_VILLAGES ||
        (uint32_t)world->site_count > WORLD_MAX_SITES)
        return false;
    for (int i = 0; i < world->village_count; i++)
        if (!place_is_sound(world, world->villages[i].name, world->villages[i].at))
            return false;
    for (int i = 0; i < world->site_count; i++) {
        const Site *site = &world->sites[i];
        if (!place_is_sound(world, site->name, site->at) || (uint32_t)site->kind >= SITE_KIND_COUNT)
            return false;
    }
    for (int i = 0; i < world_cell_count(world); i++)
        if (!hex_is_sound(&world->hexes[i]))
            return false;
    return true;
}

bool world_has_ore(const World *world)
{
    for (int i = 0; i < world_cell_count(world); i++)
        if (world->hexes[i].ore_left > 0)
            return true;
    return false;
}

int world_village_at(const World *world, Cell cell)
{
    if (!world_contains(world, cell) || !(world_hex(world, cell)->flags & HEX_VILLAGE))
        return -1;
    for (int i = 0; i < world->village_count; i++)
        if (grid_distance(WORLD_GRID, world->villages[i].at, cell) <= 1)
            return i;
    return -1;
}

int world_site_at(const World *world, Cell cell)
{
    for (int i = 0; i < world->site_count; i++)
        if (cell_equal(world->sites[i].at, cell))
            return i;
    return -1;
}

const Site *world_find_site(const World *world, SiteKind kind)
{
    for (int i = 0; i < world->site_count; i++)
        if (world->sites[i].kind == kind)
            return &world->sites[i];
    return NULL;
}

int world_neighbours(const World *world, Cell cell, Cell neighbours[HEX_EDGES])
{
    bool is_inside = world_contains(world, (Cell){cell.x - 1, cell.y - 1}) &&
                     world_contains(world, (Cell){cell.x + 1, cell.y + 1});
#pragma GCC unroll 6
    for (int edge = 0; edge < HEX_EDGES; edge++)
        neighbours[edge] = grid_neighbour(WORLD_GRID, cell, edge);
    if (is_inside)
        return HEX_EDGES;
    int count = 0;
    for (int edge = 0; edge < HEX_EDGES; edge++)
        if (world_contains(world, neighbours[edge]))
            neighbours[count++] = neighbours[edge];
    return count;
}

int world_area(const World *world, Cell cell, Cell area[HEX_EDGES + 1])
{
    area[0] = cell;
    return 1 + world_neighbours(world, cell, area + 1);
}

void world_build_houses(World *world, Cell centre)
{
    Cell around[HEX_EDGES];
    int count = world_neighbours(world, centre, around);
    world_hex(world, centre)->flags |= HEX_VILLAGE;
    for (int i = 0; i < count; i++) {
        Hex *hex = world_hex(world, around[i]);
        if (!hex_is_water(hex) && !(hex->flags & HEX_ROAD) && hex->terrain != TERRAIN_FIELD)
            hex->flags |= HEX_VILLAGE;
    }
}

void world_mark_far_bank(World *world)
{
    int total = world_cell_count(world);
    for (int i = 0; i < total; i++) {
        Hex *hex = &world->hexes[i];
        hex->flags = hex_is_water(hex) ? hex->flags & ~HEX_FAR_BANK : hex->flags | HEX_FAR_BANK;
    }
    Cell *pending = xmalloc((size_t)total, sizeof *pending);
    int waiting = 0;
    pending[waiting++] = world->spawn;
    world_hex(world, world->spawn)->flags &= ~HEX_FAR_BANK;
    while (waiting > 0) {
        Cell around[HEX_EDGES];
        int count = world_neighbours(world, pending[--waiting], around);
        for (int i = 0; i < count; i++) {
            Hex *hex = world_hex(world, around[i]);
            if (hex->flags & HEX_FAR_BANK) {
                hex->flags &= ~HEX_FAR_BANK;
                pending[waiting++] = around[i];
            }
        }
    }
    free(pending);
}

static bool has_current(const Hex *hex)
{
    return hex_is_water(hex) && hex->terrain != TERRAIN_OCEAN;
}

static bool touches_ocean(const World *world, Cell cell)
{
    Cell around[HEX_EDGES];
    for (int i = world_neighbours(world, cell, around); i-- > 0;)
        if (world_hex(world, around[i])->terrain == TERRAIN_OCEAN)
            return true;
    return false;
}

void world_mark_currents(World *world)
{
    int total = world_cell_count(world), count = 0;
    int *queue = xmalloc((size_t)total, sizeof *queue);
    for (int i = 0; i < total; i++) {
        Hex *hex = &world->hexes[i];
        hex->to_sea = has_current(hex) && touches_ocean(world, world_cell(world, i));
        if (hex->to_sea)
            queue[count++] = i;
    }
    for (int head = 0; head < count; head++) {
        int distance = world->hexes[queue[head]].to_sea;
        Cell around[HEX_EDGES];
        for (int i = world_neighbours(world, world_cell(world, queue[head]), around); i-- > 0;) {
            Hex *hex = world_hex(world, around[i]);
            if (hex->to_sea || !has_current(hex))
                continue;
            hex->to_sea = (uint8_t)(distance < UINT8_MAX ? distance + 1 : distance);
            queue[count++] = world_index(world, around[i]);
        }
    }
    free(queue);
}

int world_site_within(const World *world, Cell cell, int radius)
{
    for (int site = 0; site < world->site_count; site++) {
        if (grid_distance(WORLD_GRID, world->sites[site].at, cell) <= radius)
            return site;
    }
    return -1;
}
