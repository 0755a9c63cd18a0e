// A picture of what the scanner saw: each tile with its outline, hits and misses, and scores.
#ifndef ART_SCAN_PICTURE_H
#define ART_SCAN_PICTURE_H

#include "art/scan/scan.h"

// What the picture shows of a tile besides its scan.
typedef struct {
    const Image *image;
    char *label;
} Exhibit;

// Appends a PNG of one tile, large, or a contact sheet of many.
bool scan_write_picture(const ScanTile *tiles, const Exhibit *exhibits, size_t count,
                        const ScanOptions *options, const Limits *limits, Buffer *out,
                        Problem *problem);

#endif
