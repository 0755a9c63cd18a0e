// Reads a set of paths as a whole: pieces that are drawn to join leave by the same few points.
#ifndef ART_SCAN_EXITS_H
#define ART_SCAN_EXITS_H

#include "art/scan/scan.h"

// Judges again tiles that were each found to be a path, and have one frame size and one outline.
void exits_judge(ScanTile *const *tiles, size_t count);

#endif
