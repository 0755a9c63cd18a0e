// The scene of a world by itself, for the game to add to and the editor to show whole.
#ifndef CLIENT_VIEW_SCENE_WORLD_SCENE_H
#define CLIENT_VIEW_SCENE_WORLD_SCENE_H

#include "client/view/scene/scene.h"
#include "game/world/world.h"

enum { HOUSE_KINDS = 3 };

// The theme's art for each thing that a world can hold.
typedef struct {
    const World *world;
    ThemeTerrain terrains[TERRAIN_COUNT];
    ThemeThing props[PROP_COUNT], ores[ORE_COUNT], sites[SITE_KIND_COUNT], houses[HOUSE_KINDS];
    ThemeThing ladder, bridge, boat, hazard;
    bool column_has_site[WORLD_MAX_SIDE];
} WorldScene;

void world_scene_init(WorldScene *scenery, const Theme *theme);

// All of the world, ore too, by summer daylight. Valid while both arguments are.
Scene world_scene(WorldScene *scenery, const World *world);

// How a cell of that world looks if `hex` is what is known to be there.
SceneHex world_scene_hex(const WorldScene *scenery, Cell cell, const Hex *hex);

#endif
