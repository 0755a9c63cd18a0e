// A resolved map with its art gathered: what the renderer draws and a Tiled map holds.
#ifndef ART_TILESET_SCENE_H
#define ART_TILESET_SCENE_H

#include "art/tileset/tileset.h"

typedef struct {
    TileId tile;
    int picture;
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
} Scene;

// Free the scene whether or not this succeeds.
bool scene_build(const Atlas *atlas, const Map *map, const Resolution *resolution,
                 const Limits *limits, Scene *scene, Problem *problem);
void scene_free(Scene *scene);

// Appends a PNG of layout_size and the four margins.
bool scene_render(const Scene *scene, const Limits *limits, Buffer *out, Problem *problem);

#endif
