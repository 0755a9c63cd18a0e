// Maps and tilesets for Tiled.
#ifndef ART_EXPORT_TILED_H
#define ART_EXPORT_TILED_H

#include "art/tileset/tileset.h"

typedef enum { TILED_TMJ, TILED_TMX } TiledFormat;

// Appends a map whose embedded tilesets refer to the images by their tiles' names, so that it
// opens in the pack's folder or beside an unpacked tiled_export_tileset.
bool tiled_write_map(TiledFormat format, const Atlas *atlas, const Map *map,
                     const Resolution *resolution, const Limits *limits, Buffer *out,
                     Problem *problem);

// Appends a zip of NAME.tsx and every tile's image.
bool tiled_export_tileset(const Atlas *atlas, const char *name, const Limits *limits, Buffer *out,
                          Problem *problem);

#endif
