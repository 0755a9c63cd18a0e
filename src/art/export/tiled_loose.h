// A tileset for Tiled as a collection of images.
#ifndef ART_EXPORT_TILED_LOOSE_H
#define ART_EXPORT_TILED_LOOSE_H

#include "art/tileset/scene.h"

// Adds NAME.tsx and every tile's image to `files`.
bool tiled_add_loose_tileset(const Atlas *atlas, const char *name, const Limits *limits,
                             Upload *files, Problem *problem);

// Adds the image of a piece, if it has one.
bool tiled_add_loose_image(const Atlas *atlas, const ScenePiece *piece, const Limits *limits,
                           Upload *files, Problem *problem);

#endif
