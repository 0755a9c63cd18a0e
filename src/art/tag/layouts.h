// Seeds from the ways in which artists arrange a set: islands, ponds and the engines' templates.
#ifndef ART_TAG_LAYOUTS_H
#define ART_TAG_LAYOUTS_H

#include "art/tag/candidate.h"

// Adds a scored candidate wherever the tiles bear a layout out.
bool layouts_find_seeds(const TileTable *table, const Limits *limits, Candidates *seeds,
                        Problem *problem);

#endif
