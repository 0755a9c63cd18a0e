// The three kinds of demo tile. The seed chooses the variant.
#ifndef ART_DEMO_PAINT_H
#define ART_DEMO_PAINT_H

#include "art/demo/canvas.h"
#include "art/demo/style.h"

void paint_base(TileCanvas *canvas, const TerrainStyle *style, uint32_t seed);
void paint_overlay(TileCanvas *canvas, const TerrainStyle *style, Mask mask, bool shore,
                   uint32_t seed);
void paint_path(TileCanvas *canvas, const PathStyle *style, Mask mask, uint32_t seed);

#endif
