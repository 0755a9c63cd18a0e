// The grounds on either side of a set's border, and the full tiles that show them.
#ifndef ART_TAG_GROUND_H
#define ART_TAG_GROUND_H

#include "art/tag/found.h"

enum { NO_FULL_TILE = -1 };

typedef struct {
    Pixel colour;
    int32_t full; // its plainest full tile
} Ground;

Ground ground_inside(const FoundSet *set, const TileTable *table);
Ground ground_outside(const FoundSet *set, const TileTable *table);
bool ground_is_clear(Ground ground);
bool ground_same(Ground a, Ground b, const TileTable *table);

// How likely a tile should be beside the ground's full tile, from 1 for a decorated one to
// GROUND_PLAIN_WEIGHT; 0 if it is not that ground, or has a prop on it.
enum { GROUND_PLAIN_WEIGHT = 4 };
int ground_variant_weight(Ground ground, const TileTable *table, int32_t tile);

#endif
