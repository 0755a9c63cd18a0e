// What the tagger sees of a tile: eight patches round its rim, one for each bit of a mask.
#ifndef ART_TAG_RIM_H
#define ART_TAG_RIM_H

#include "art/image/sheet.h"

enum { RIM_PARTS = 8, PATCH_CELLS = 12, CHANNELS = 4, PATCH_VALUES = PATCH_CELLS * CHANNELS };

// A side's cells lie in three rows, from the rim inward, of four that run clockwise.
enum { SIDE_DEPTHS = 3, SIDE_SPAN = 4 };

// A corner's first nine cells are a square, whose rows run inward from the side before it
// (clockwise) and whose columns run inward from the side after. The rest lie toward the centre.
enum { CORNER_SPAN = 3 };

// What one level of one channel counts for in a cell on the rim. Deeper cells count for less.
enum { RIM_UNIT = 8 };

// Premultiplied colours. Every patch is turned as if it were the north side or north-east corner.
typedef struct {
    int16_t values[PATCH_VALUES];
} Patch;

typedef struct {
    Patch parts[RIM_PARTS];
} Rim;

// How many cells a corner's cell lies from the side before the corner, and from the side after.
typedef struct {
    int8_t before, after;
} CornerCell;

extern const CornerCell corner_cells[PATCH_CELLS];

// Where a tile's ground lies in its frame: all of it, or a diamond as wide as the frame.
typedef struct {
    bool is_diamond;
    int32_t top, height; // of the diamond
} Footprint;

// Returns false if the tile is wholly clear.
bool rim_sample(const Sheet *sheet, int32_t frame, Footprint footprint, Rim *rim);

// The mean square difference of a value, in levels.
static inline float patch_distance(const Patch *a, const Patch *b)
{
    int32_t sum = 0;
    for (int i = 0; i < PATCH_VALUES; i++) {
        int16_t difference = (int16_t)(a->values[i] - b->values[i]);
        sum += difference * difference;
    }
    return (float)sum * (1.0F / (PATCH_VALUES * RIM_UNIT * RIM_UNIT));
}

// The mean over the parts.
float rim_distance(const Rim *a, const Rim *b);

// The ten cells along one side at one depth, corners included, clockwise, in levels.
enum { STRIP_CELLS = SIDE_SPAN + 2 * CORNER_SPAN };

typedef struct {
    float cells[STRIP_CELLS][CHANNELS];
} Strip;

// `side` is 0 for north to 3 for west.
Strip rim_strip(const Rim *rim, int side, int depth);

// Facing sides run opposite ways, so one of them is read backward.
float strip_distance(const Strip *a, const Strip *b, bool is_facing);

// How much worse `a`'s side meets the facing side of `b` than their own textures would explain.
float rim_seam_break(const Rim *a, int side, const Rim *b);

// The mean colour of the outermost cells, or of those nearest the centre.
Pixel rim_outer_colour(const Rim *rim);
Pixel rim_inner_colour(const Rim *rim);

// The mean square difference of a premultiplied channel, as for patches.
float colour_distance(Pixel a, Pixel b);

#endif
