// A resolved map with its art gathered: what the renderer draws and a Tiled map holds.
#ifndef ART_TILESET_SCENE_H
#define ART_TILESET_SCENE_H

#include "art/tileset/tileset.h"
#include "core/outlet.h"

typedef struct {
    TileId tile;
    int picture;
    Mask cleared;  // of a tile on a vertex: the corners left out, where there is no cell
    Sprite sprite; // the image is empty for a tile with no art
} ScenePiece;

// Drawn a layer at a time, each from back to front, as Tiled draws.
typedef struct {
    Layout layout;
    Layer *layers; // bottom to top, with a base layer for Selene too; N is pieces[N - 1]
    size_t layer_count;
    ScenePiece *pieces; // only those in use
    size_t piece_count;
    int32_t left, top, right, bottom; // how far the atlas's art pokes out of a cell's box
} MapScene;

// Free the scene whether or not this succeeds. Tiles with no art join the resolution's warnings.
bool scene_build(const Atlas *atlas, const Map *map, const Resolution *resolution,
                 const Limits *limits, MapScene *scene, Problem *problem);
void scene_free(MapScene *scene);

// The cells that resolving the map with this apron gives, as the atlas lays them out.
Layout scene_layout(const Atlas *atlas, const Map *map, int32_t apron);

// Fails if a picture of this size is past the limit. scene_render checks this too.
bool scene_check_size(Spot size, const Limits *limits, Problem *problem);

// Cell by cell, tall art hides the overlays behind it too, which Tiled cannot show.
typedef enum { ORDER_LAYERS, ORDER_CELLS, ORDER_COUNT } DrawOrder;

// Appends a PNG of layout_size and the four margins. It may overwrite the pieces' pixels.
bool scene_render(MapScene *scene, DrawOrder order, const Limits *limits, Outlet *out,
                  Problem *problem);

#endif
