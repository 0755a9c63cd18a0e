// What the tagger sees of a tile: eight patches round its rim, one for each bit of a mask.
#ifndef ART_TAG_RIM_H
#define ART_TAG_RIM_H

#include <string.h>

#include "art/image/sheet.h"

enum { RIM_PARTS = 8, PATCH_CELLS = 12, CHANNELS = 4, PATCH_VALUES = PATCH_CELLS * CHANNELS };

// A side's cells lie in three rows, from the rim inward, of four that run clockwise.
enum { SIDE_DEPTHS = 3, SIDE_SPAN = 4 };

// A corner's first nine cells are a square, whose rows run inward from the side before it
// (clockwise) and whose columns run inward from the side after. The rest lie toward the centre.
enum { CORNER_SPAN = 3 };

// What one level of one channel counts for in a cell on the rim, and at each depth from it.
enum { RIM_UNIT = 8 };

static const int rim_depth_units[] = {RIM_UNIT, 6, 6, 4, 4};

// Colours are premultiplied and measured from grey, so that transparency lies about as far from a
// colour as another colour does. Were it further, any two props would look alike by comparison.
#define RIM_GREY 112.0F
#define RIM_OPAQUE 100.0F

// Every patch is turned as if it were the north side or north-east corner.
typedef struct {
    int16_t values[PATCH_VALUES];
    float tint[CHANNELS]; // the mean cell, in levels
} RimPatch;

// One cell's channels, to be worked on at once: as a patch has them, and in levels.
typedef int16_t PatchCell __attribute__((vector_size(CHANNELS * sizeof(int16_t))));
typedef float CellLevels __attribute__((vector_size(CHANNELS * sizeof(float))));

static inline PatchCell patch_cell(const RimPatch *patch, int cell)
{
    PatchCell values;
    memcpy(&values, patch->values + cell * CHANNELS, sizeof values);
    return values;
}

// Sets the tint from the values, whose sum always fits in sixteen bits.
static inline void patch_find_tint(RimPatch *patch)
{
    PatchCell sum = {0};
#pragma GCC unroll 12
    for (int cell = 0; cell < PATCH_CELLS; cell++)
        sum += patch_cell(patch, cell);
    for (int channel = 0; channel < CHANNELS; channel++)
        patch->tint[channel] = (float)sum[channel] * (1.0F / (PATCH_CELLS * RIM_UNIT));
}

typedef struct {
    RimPatch parts[RIM_PARTS];
} Rim;

// Its patches' tints, laid out to be compared all at once.
typedef struct {
    float levels[CHANNELS][RIM_PARTS];
} RimTints;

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
static inline float patch_distance(const RimPatch *a, const RimPatch *b)
{
    int32_t sum = 0;
#pragma GCC unroll 6
    for (int i = 0; i < PATCH_VALUES; i++) {
        int16_t difference = (int16_t)(a->values[i] - b->values[i]);
        sum += difference * difference;
    }
    return (float)sum * (1.0F / (PATCH_VALUES * RIM_UNIT * RIM_UNIT));
}

// The same for their tints.
static inline float patch_tint_distance(const RimPatch *a, const RimPatch *b)
{
    float sum = 0;
    for (int i = 0; i < CHANNELS; i++)
        sum += (a->tint[i] - b->tint[i]) * (a->tint[i] - b->tint[i]);
    return sum / CHANNELS;
}

// The same for the cell at the very tip of a corner, or the first on a side's rim.
float patch_tip_distance(const RimPatch *a, const RimPatch *b);

// And for the furthest apart of the four cells round the tips of two corners.
float patch_notch_distance(const RimPatch *a, const RimPatch *b);

// The mean over the parts.
float rim_distance(const Rim *a, const Rim *b);

#endif
