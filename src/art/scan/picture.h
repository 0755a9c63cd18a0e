// A picture of what the scanner saw: each tile with its outline, hits and misses, and scores.
#ifndef ART_SCAN_PICTURE_H
#define ART_SCAN_PICTURE_H

#include "art/scan/scan.h"

// Appends a PNG of one tile, large, or a contact sheet of many, each captioned by its label.
bool scan_write_picture(const ScanTile *tiles, char *const *labels, size_t count,
                        const ScanOptions *options, const Limits *limits, Buffer *out,
                        Problem *problem);

#endif
