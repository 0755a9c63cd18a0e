// The colour of each terrain in a mesh.
#ifndef ART_MESH_PALETTE_H
#define ART_MESH_PALETTE_H

#include "art/tileset/tileset.h"

// Fills in an sRGB colour for each name: the mean of its first full tile if `tileset`, which may
// be NULL, is a pack that has one; else the demo's; else one that depends only on the name.
bool palette_fill(const Names *terrains, const Tileset *tileset, const Limits *limits,
                  Pixel *colours, Problem *problem);

#endif
