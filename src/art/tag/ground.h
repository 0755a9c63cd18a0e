// The grounds on either side of a set's border, and the full tiles that show them.
#ifndef ART_TAG_GROUND_H
#define ART_TAG_GROUND_H

#include "art/tag/found.h"

enum { NO_FULL_TILE = -1 };

typedef struct {
    Pixel colour;
    int32_t full; // its plainest full tile
    int32_t frame_step;
    int frame_count; // as for a set
} SetGround;

SetGround ground_inside(const FoundSet *set, Scheme scheme, const TileTable *table);
SetGround ground_outside(const FoundSet *set, Scheme scheme, const TileTable *table);

// Whether a tile is the same in its middle as round its rim.
bool ground_is_plain(const Rim *rim);
bool ground_is_clear(SetGround ground);
bool ground_same(SetGround a, SetGround b, const TileTable *table);

// How likely a tile should be beside the ground's full tile, from 1 for a decorated one to
// GROUND_PLAIN_WEIGHT; 0 if it is not that ground, or has a prop on it.
enum { GROUND_PLAIN_WEIGHT = 4 };
int ground_variant_weight(SetGround ground, const TileTable *table, int32_t tile);

#endif
