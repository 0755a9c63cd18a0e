// A pack of square overlays as a terrain sheet. Editors put one tile on a cell, so each stack that
// one terrain gets beside another is drawn as a single tile: a blob set of the first on the second.
#ifndef ART_EXPORT_FLATTEN_H
#define ART_EXPORT_FLATTEN_H

#include "art/tileset/tileset.h"

// With `crops`, art that pokes out of its cell is cut off. Free the tags and the image whether or
// not this succeeds.
bool flatten_pack(const Atlas *atlas, bool crops, const Limits *limits, SheetTags *tags,
                  Image *image, Problem *problem);

#endif
