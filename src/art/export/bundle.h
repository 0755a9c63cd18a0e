// A tileset for an engine, with every image that it needs.
#ifndef ART_EXPORT_BUNDLE_H
#define ART_EXPORT_BUNDLE_H

#include "art/export/export.h"
#include "art/tileset/tileset.h"

// How a Tiled file holds its tiles. Selene's are always loose.
typedef enum { IMAGES_SHEET, IMAGES_LOOSE, IMAGES_COUNT } TileImages;

extern const char *const tile_images_names[IMAGES_COUNT];

typedef struct {
    const Tileset *tileset;
    const Atlas *atlas;
    TileImages images;
    const Limits *limits;
    json_t *warnings; // what the engine cannot express joins these
} ExportSource;

// Appends a zip of NAME.EXTENSION and its images. Tiled's formats also hold whatever a resolved map
// may refer to.
bool bundle_write(ExportFormat format, const ExportSource *source, const char *name, Buffer *out,
                  Problem *problem);

#endif
