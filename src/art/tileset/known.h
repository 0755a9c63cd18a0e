// What a tileset can tell the reader of Tiled maps about its terrains and files.
#ifndef ART_TILESET_KNOWN_H
#define ART_TILESET_KNOWN_H

#include "art/tiled/tiled.h"
#include "art/tileset/tileset.h"

KnownTerrains tileset_known_terrains(const Tileset *tileset);

#endif
