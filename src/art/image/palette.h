// The colours of a picture that has few, for an indexed PNG.
#ifndef ART_IMAGE_PALETTE_H
#define ART_IMAGE_PALETTE_H

#include "art/image/image.h"
#include "core/outlet.h"

enum { MOST_INDEXED_COLOURS = 256 };

// Starts as {0}. Index 0 is clear, and the rest are opaque.
typedef struct {
    int opaque_count;
    Pixel colours[MOST_INDEXED_COLOURS];
    uint8_t slots[2 * MOST_INDEXED_COLOURS]; // a hash table of indexes
} ColourTable;

// Adds an image's colours. False if there are too many, or if any is translucent.
bool colour_table_add(ColourTable *table, const Image *image);

// Puts each pixel's index in place of its red. Laying such images over one another then gives the
// indexes of the picture. The image must have been added.
void colour_table_index(const ColourTable *table, Image *image);

// As image_write_png_bands, for a painter that gives such indexes; or colours, with no table.
bool image_write_indexed_png_bands(int32_t width, int32_t height, const ColourTable *table,
                                   BandPainter *paint, void *context, const Limits *limits,
                                   Outlet *out, Problem *problem);

#endif
