// Finds the frames of a sheet of hexes.
#ifndef ART_IMAGE_HEX_SHEET_H
#define ART_IMAGE_HEX_SHEET_H

#include "art/image/sheet.h"

// Its width is 0 if the image is not plainly such a sheet.
SheetLayout hex_sheet_find(const Image *image);

#endif
