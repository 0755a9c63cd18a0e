// Finds the sets among a sheet's tiles.
#ifndef ART_TAG_SEARCH_H
#define ART_TAG_SEARCH_H

#include "art/tag/found.h"

// Marks the tiles that it finds as taken, but for full ones, which sets may share.
// Free the result whether or not it succeeds.
bool search_sets(TileTable *table, const Limits *limits, FoundSets *found, Problem *problem);

#endif
