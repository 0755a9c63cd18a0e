// A world as a map document. The game's own keys, all optional and in absolute coordinates:
//   "spawn": [x, y]
//   "den": [x, y]
//   "props": {"berries": [[x, y], ...], ...}, by prop_names, and also "ladder", "bridge", "boat"
//            and "hazard"
//   "villages": [{"name": "Ashford", "at": [x, y]}]
//   "sites": [{"kind": "ruin", "name": "Old Tower", "at": [x, y]}]
//   "veins": [{"ore": "copper", "amount": 12, "at": [x, y]}]
#ifndef GAME_WORLD_DOCUMENT_H
#define GAME_WORLD_DOCUMENT_H

#include "core/map.h"
#include "game/world/world.h"

// Fills a new map, for map_write and then map_free.
void world_to_map(const World *world, Map *map);

// Makes a new world, with nothing seen; on failure there is nothing to free. Empty cells are
// ocean. With no `spawn`, or one in water, the dry hex nearest to it or to the middle serves.
bool world_from_map(World *world, const Map *map, Problem *problem);

// For the editor: writes the world over the map that it was made from, keeping the keys and
// paths that the game does not know.
void world_update_map(const World *world, Map *map);

// Gives the map these bounds. What falls outside goes, and new ground carries on the nearest edge.
void world_resize_map(Map *map, Cell origin, int32_t width, int32_t height);

#endif
