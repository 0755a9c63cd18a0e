// Tilesets whose art a program draws, so that every mask is known and nothing is scanned.
#ifndef ART_TILESET_DRAWN_H
#define ART_TILESET_DRAWN_H

#include "art/tileset/tileset.h"

typedef struct DrawnTile DrawnTile;

struct DrawnTile {
    const char *name;   // such as "grass transitions/n-ne-1.png"
    const char *folder; // the terrain or path; for overlays, also a coast's or a pair's own name
    LayerRole role;
    Mask mask;
    uint16_t weight; // among variants; 0 counts as 1
    int variant;     // for the painter's own use
};

// `from` owns its seam with `onto`, and lays the overlays of `folder` there; NULL for no seam.
// An `onto` of "*" is every terrain that does not itself lay that folder, as for a coast.
typedef struct {
    const char *from, *onto, *folder;
} DrawnPair;

// The tiles of one shape. Everything is copied.
typedef struct {
    Shape shape;
    CellSize cell;
    int32_t left, top;           // where the cell's box lies in each image; above it is headroom
    const char *const *terrains; // from low priority to high
    size_t terrain_count;
    const char *const *paths; // from bottom to top; the rest follow in the order of their tiles
    size_t path_count;
    const DrawnTile *tiles;
    size_t tile_count;
    const DrawnPair *pairs;
    size_t pair_count;

    // Called when a tile is first drawn, from any thread, so resolving never pays for art.
    Image (*paint)(Shape shape, const DrawnTile *tile);
} DrawnPack;

// One pack for each shape. The first is the one described by default.
Tileset *tileset_from_drawn(const DrawnPack *packs, size_t count, Problem *problem);

#endif
