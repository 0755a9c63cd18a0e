// Writes a square pack as a Selene bundle.
#ifndef ART_EXPORT_SELENE_H
#define ART_EXPORT_SELENE_H

#include "art/tileset/tileset.h"

// Squares keep every pixel of the art. Diamonds are resampled to fit Selene's own client.
typedef enum { TEXTURES_SQUARE, TEXTURES_DIAMOND, TEXTURES_COUNT } SeleneTextures;

// Appends a zip of a Selene bundle made from the square atlas of a pack. `name` is its namespace.
bool export_selene(const Tileset *tileset, const char *name, SeleneTextures textures,
                   const Limits *limits, Buffer *out, Problem *problem);

#endif
