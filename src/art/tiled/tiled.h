// Tiled's maps and tilesets, in and out.
#ifndef ART_TILED_TILED_H
#define ART_TILED_TILED_H

#include "art/tileset/tileset.h"

typedef enum { TILED_TMJ, TILED_TMX } TiledFormat;

// Reads the one map in an upload: a map document, or a Tiled map whose external tilesets are in
// the upload too. `warnings` may be NULL. Free the map whether or not this succeeds.
bool map_from_upload(const Upload *upload, const Limits *limits, Map *map, json_t *warnings,
                     Problem *problem);

// For the command line only: if the upload is a lone Tiled map from the disk, adds the external
// tilesets that lie where it says. What cannot be read is left for map_from_upload to report.
void tiled_add_tilesets_from_disk(Upload *upload, const char *map_path, const Limits *limits);

// Appends a map whose embedded tilesets refer to the images by their tiles' names, so that it
// opens in the pack's folder or beside an unpacked tiled_export_tileset.
bool tiled_write_map(TiledFormat format, const Atlas *atlas, const Map *map,
                     const Resolution *resolution, const Limits *limits, Buffer *out,
                     Problem *problem);

// Appends a zip of NAME.tsx and every tile's image.
bool tiled_export_tileset(const Atlas *atlas, const char *name, const Limits *limits, Buffer *out,
                          Problem *problem);

#endif
