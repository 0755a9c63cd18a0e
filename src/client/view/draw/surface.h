// The paint on top of the ground: terrain, then borders, then paths.
#ifndef CLIENT_VIEW_DRAW_SURFACE_H
#define CLIENT_VIEW_DRAW_SURFACE_H

#include "client/view/draw/picture.h"

// Slices of one column that lie in one hex, or in one spandrel, of a hex's rectangle.
typedef struct {
    Cell cell;
    int part;   // STENCIL_HEX, or the spandrel's number
    int column; // of the whole picture
    int first, count;
} HexSpan;

// Fills `samples`, one for each of the span's slices, with paint. Returns the terrain's art.
const TerrainArt *surface_paint(const MapPainting *painting, HexSpan span, PictureSample *samples);

#endif
