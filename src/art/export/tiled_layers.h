// A scene as the text of a Tiled map.
#ifndef ART_EXPORT_TILED_LAYERS_H
#define ART_EXPORT_TILED_LAYERS_H

#include "art/tileset/scene.h"

// `tilesets` is a list in the shape of Tiled's JSON, and `gids` has each piece's global id after a
// 0 for none.
bool tiled_write_layers(bool as_xml, const MapScene *scene, json_t *tilesets, const uint32_t *gids,
                        const Limits *limits, Buffer *out, Problem *problem);

#endif
