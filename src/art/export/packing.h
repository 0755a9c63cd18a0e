// All of an atlas's tiles on one sheet, which exported tilesets and maps share. The places depend
// only on the tileset, and are worked out without drawing anything.
#ifndef ART_EXPORT_PACKING_H
#define ART_EXPORT_PACKING_H

#include "art/tileset/tileset.h"

enum { PACKING_FRAMES_PER_THREAD = 64 };

typedef struct {
    const Tileset *tileset;
    const Atlas *atlas;
    const TilesetSheet *base; // the user's sheet that it starts with, frame for frame; or NULL
    SheetTags grid;           // of the whole, with no terrains
    int32_t *frames;          // by TileId
    char *file_name;
} Packing;

// False for Selene's textures, which have any size or none, and stay loose.
bool packing_is_possible(const Atlas *atlas);

// A grid of one frame that holds any tile of the atlas.
SheetTags packing_grid_for(const Atlas *atlas);

// Free it whether or not this succeeds.
bool packing_plan(const Tileset *tileset, const Atlas *atlas, const Limits *limits,
                  Packing *packing, Problem *problem);
void packing_free(Packing *packing);

// Whether the user's own file, as it is, has the tile.
bool packing_base_has(const Packing *packing, TileId tile);

// The tileset's terrains by their frames on the whole sheet, or on the base alone. The caller frees
// them.
SheetTags packing_tags(const Packing *packing, bool base_only);

// The size of the whole, with no pixels; and its picture, for the caller to free.
Image packing_size(const SheetTags *grid);
bool packing_paint(const Packing *packing, const Limits *limits, Image *image, Problem *problem);

// Lays a tile over a frame, cut to fit.
bool packing_draw_tile(const Atlas *atlas, TileId tile, const SheetTags *grid, int32_t frame,
                       const Limits *limits, Image *image, Problem *problem);

#endif
