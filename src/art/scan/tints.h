// Sorts paths that come with no folders into sets, such as roads and rivers, by their colour.
#ifndef ART_SCAN_TINTS_H
#define ART_SCAN_TINTS_H

#include "art/scan/scan.h"
#include "art/scan/sources.h"

// Fills in the `set` of each source's tile.
void tints_find_sets(const ScanSource *sources, ScanTile *tiles, size_t count);

#endif
