// Picks out the tiles that may be plain full tiles, before any outline is known.
#ifndef ART_SCAN_SOLIDS_H
#define ART_SCAN_SOLIDS_H

#include "art/scan/scan.h"

enum { MAX_SOLIDS = 4 };

// An opaque shape with no holes, alike to left and right, that does not fill its frame.
typedef struct {
    ScanTile *tile;
    uint64_t silhouette; // a hash
    size_t area;
    size_t copies; // tiles with this silhouette
} Solid;

// The smallest few silhouettes, smallest first, since tall art only adds to a cell.
typedef struct {
    Solid items[MAX_SOLIDS];
    int count;
} Solids;

// The tiles' `opaque` is set.
Solids solids_find(ScanTile *const *tiles, size_t count);

#endif
