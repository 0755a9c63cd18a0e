// The built-in `demo` pack: a catalogue of tiles, and a painter that makes each one on request.
#ifndef ART_DEMO_DEMO_H
#define ART_DEMO_DEMO_H

#include "art/scan/image.h"
#include "core/resolve.h"

// The cell fills its frame, with no headroom. A hex's straight sides are DEMO_HEX_SIDE long.
enum { DEMO_HEX_LONG = 64, DEMO_HEX_SHORT = 56, DEMO_HEX_SIDE = 32, DEMO_SQUARE_SIDE = 48 };
enum { DEMO_NAME_SIZE = 48 };

typedef struct {
    char name[DEMO_NAME_SIZE]; // its path in a pack: "grass transitions/05-1.png"
    const char *terrain;       // or the path's name
    LayerRole role;
    Mask mask;
    bool shore; // an overlay that its terrain lays on water, in place of the usual one
    uint8_t variant;
    uint16_t weight;
} DemoTile;

// One shape's pack. Threads may share it.
typedef struct Demo Demo;

// Quick: it paints nothing.
Demo *demo_new(Shape shape);
void demo_free(Demo *demo);

// Compiled, in the RULES_PACK style, and owned by the demo.
const Rules *demo_rules(const Demo *demo);

// Tiles are numbered as the rules number them, from 1 to rules_tile_count().
const DemoTile *demo_tile(const Demo *demo, TileId tile);

// The terrains from the lowest priority up, each with its index as its priority; NULL past them.
const char *demo_terrain(int priority);

// A new image of the tile, which the caller frees. The same every time.
Image demo_paint(const Demo *demo, TileId tile);

// The usual colour of a terrain, named in any letter case; false if the pack lacks it.
bool demo_colour(const char *terrain, Pixel *colour);

#endif
