// A resolved map for Tiled, or for an engine that loads Tiled's maps.
#ifndef ART_EXPORT_TILED_MAP_H
#define ART_EXPORT_TILED_MAP_H

#include "art/export/bundle.h"

typedef enum {
    TILED_TMJ,
    TILED_TMX,
    TILED_ZIP // both, with their images
} TiledFormat;

// The path by which a lone map is to name the user's own sheet, for the writer to free.
typedef char *SheetNamer(const void *context, const TilesetSheet *sheet);

typedef struct {
    ExportSource source;
    const Map *map;
    const Resolution *resolution;
    SheetNamer *name_sheet;
    const void *context;
} MapExport;

// The map's one embedded tileset is the user's own sheet if that has all of its tiles, and else the
// packed sheet of a bundle. Loose images are named as their tiles are, so that such a map opens in
// the pack's folder.
bool tiled_write_map(TiledFormat format, const MapExport *export, Buffer *out, Problem *problem);

#endif
