// The built-in `demo` pack, for all three shapes.
#ifndef ART_DEMO_DEMO_H
#define ART_DEMO_DEMO_H

#include "art/tileset/tileset.h"

// Quick, since a tile is painted only when its pixels are wanted. Free it with tileset_free.
Tileset *demo_tileset(Problem *problem);

// The usual colour of a terrain, named in any letter case; false if the pack lacks it.
bool demo_colour(const char *terrain, Pixel *colour);

#endif
