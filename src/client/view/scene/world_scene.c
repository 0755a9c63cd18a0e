// Chooses the art for a world's hexes.
#include "client/view/scene/world_scene.h"

#include <string.h>

#include "core/noise.h"

void world_scene_init(WorldScene *scenery, const Theme *theme)
{
    static const char *const houses[HOUSE_KINDS] = {"village", "cottage", "barn"};
    *scenery = (WorldScene){.ladder = theme_find_thing(theme, "ladder"),
                            .bridge = theme_find_thing(theme, "bridge"),
                            .boat = theme_find_thing(theme, "boat"),
                            .hazard = theme_find_thing(theme, "hazard")};
    for (int i = 0; i < TERRAIN_COUNT; i++)
        scenery->terrains[i] = theme_find_terrain(theme, terrain_names[i]);
    for (int i = PROP_NONE + 1; i < PROP_COUNT; i++)
        scenery->props[i] = theme_find_thing(theme, prop_names[i]);
    for (int i = ORE_NONE + 1; i < ORE_COUNT; i++)
        scenery->ores[i] = theme_find_thing(theme, ore_names[i]);
    for (int i = 0; i < SITE_KIND_COUNT; i++)
        scenery->sites[i] = theme_find_thing(theme, site_kind_names[i]);
    for (int i = 0; i < HOUSE_KINDS; i++)
        scenery->houses[i] = theme_find_thing(theme, houses[i]);
}

// The hall stands at the centre, and the street is left clear.
static ThemeThing house_on(const WorldScene *scenery, Cell cell, const Hex *hex)
{
    int village = world_village_at(scenery->world, cell);
    if (village >= 0 && cell_equal(cell, scenery->world->villages[village].at))
        return scenery->houses[0];
    if (hex->flags & HEX_ROAD)
        return 0;
    return scenery->houses[1 + hash_cell(0, cell.x, cell.y) % (HOUSE_KINDS - 1)];
}

static ThemeThing thing_on(const WorldScene *scenery, Cell cell, const Hex *hex)
{
    if (hex->flags & HEX_LADDER)
        return scenery->ladder;
    int site = scenery->column_has_site[cell.x] ? world_site_at(scenery->world, cell) : -1;
    if (site >= 0)
        return scenery->sites[scenery->world->sites[site].kind];
    if (hex->flags & HEX_VILLAGE)
        return house_on(scenery, cell, hex);
    if (hex->flags & HEX_BOAT)
        return scenery->boat;
    if (hex->flags & HEX_BRIDGE)
        return scenery->bridge;
    if ((hex->flags & HEX_HAZARD) && scenery->hazard)
        return scenery->hazard;
    return hex->ore && hex->ore_left ? scenery->ores[hex->ore] : scenery->props[hex->prop];
}

SceneHex world_scene_hex(const WorldScene *scenery, Cell cell, const Hex *hex)
{
    int paths = (hex->flags & (HEX_ROAD | HEX_BRIDGE) ? SCENE_ROAD : 0) |
                (hex->flags & HEX_RIVER ? SCENE_RIVER : 0);
    return (SceneHex){scenery->terrains[hex->terrain], hex->height, (uint8_t)paths,
                      thing_on(scenery, cell, hex), false};
}

static SceneHex hex_at(const void *source, Cell cell)
{
    const WorldScene *scenery = source;
    return world_scene_hex(scenery, cell, world_hex(scenery->world, cell));
}

Scene world_scene(WorldScene *scenery, const World *world)
{
    scenery->world = world;
    memset(scenery->column_has_site, 0, sizeof scenery->column_has_site);
    for (int i = 0; i < world->site_count; i++)
        scenery->column_has_site[world->sites[i].at.x] = true;
    return (Scene){.width = world->width,
                   .height = world->height,
                   .hex_at = hex_at,
                   .source = scenery,
                   .season = SCENE_SUMMER};
}
