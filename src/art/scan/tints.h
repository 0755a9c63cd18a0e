// Sorts paths that come with no folders into sets, such as roads and rivers, by their colour.
#ifndef ART_SCAN_TINTS_H
#define ART_SCAN_TINTS_H

#include "art/scan/scan.h"

// Fills in the `set` of each tile, from its `colours`.
void tints_find_sets(ScanTile *tiles, size_t count);

#endif
