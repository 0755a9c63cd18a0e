// Under a blob mask each part of a rim is in one of five states. Corner and edge sets are blob sets
// with fewer masks, so the tagger reads all three schemes in these terms.
#ifndef ART_TAG_STATES_H
#define ART_TAG_STATES_H

#include "core/scheme.h"

enum { PART_STATES = 5, BLOB_MASKS = 47, MASK_FULL = 0xFF };

// One mask of each shape that matters.
enum { MASK_OUTER = 28, MASK_STRAIGHT = 124, MASK_INNER = 247, MASK_END = 16 };

// A side is closed where the terrain ends. An open one has the terrain at none, one or both ends.
enum { SIDE_CLOSED, SIDE_NARROW, SIDE_START, SIDE_END, SIDE_FULL };

// By which of its two sides are closed, and with both open, whether the terrain fills it.
enum { CORNER_OUTER, CORNER_BEFORE_CLOSED, CORNER_AFTER_CLOSED, CORNER_INNER, CORNER_FULL };

static inline int states_of_part(Mask mask, int part)
{
    // By the bits before the part, of the part, and after it.
    static const uint8_t states[2][8] = {
        {SIDE_CLOSED, SIDE_CLOSED, SIDE_NARROW, SIDE_START, SIDE_CLOSED, SIDE_CLOSED, SIDE_END,
         SIDE_FULL},
        {CORNER_OUTER, CORNER_AFTER_CLOSED, CORNER_OUTER, CORNER_AFTER_CLOSED, CORNER_BEFORE_CLOSED,
         CORNER_INNER, CORNER_BEFORE_CLOSED, CORNER_FULL},
    };
    unsigned round = (unsigned)mask << 9 | (unsigned)mask << 1 | mask >> 7;
    return states[part & 1][round >> part & 7];
}

// A full tile may serve several sets, and what passes for a lone one may be another's full tile.
static inline bool states_is_shared(Mask mask)
{
    return mask == MASK_FULL || mask == 0;
}

// Whether the terrain crosses a side without reaching either end, as no corner tile has it.
bool states_is_narrow(Mask mask);

// The tile that is closed on one side alone: 0 for north to 3 for west.
Mask states_straight_mask(int side);

#endif
