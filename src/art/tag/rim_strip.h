// Reads a rim back as colours: the strips along its sides, their seams, and its mean colours.
#ifndef ART_TAG_RIM_STRIP_H
#define ART_TAG_RIM_STRIP_H

#include "art/tag/rim.h"

// The ten cells along one side at one depth, corners included, clockwise, in levels.
enum { STRIP_CELLS = SIDE_SPAN + 2 * CORNER_SPAN };

typedef struct {
    CellLevels cells[STRIP_CELLS];
} RimStrip;

// `side` is 0 for north to 3 for west.
RimStrip rim_strip(const Rim *rim, int side, int depth);

float rim_strip_distance(const RimStrip *a, const RimStrip *b);

// How much the cells vary along the sides.
float rim_texture(const Rim *rim);

// How badly a side meets the opposite side of a copy, beyond what shading at the rims and the
// texture of the ground explain.
float rim_seam_break(const Rim *rim, int side, float texture);

// How much the rows of a side's patch differ from each other, in their mean colours.
float patch_banding(const RimPatch *side);

// The mean colour of the outermost cells in the middle of a side.
Pixel rim_side_colour(const Rim *rim, int side);

// The mean colour of the outermost cells, or of those nearest the centre.
Pixel rim_outer_colour(const Rim *rim);
Pixel rim_inner_colour(const Rim *rim);

// The mean square difference of a premultiplied channel, as for patches.
float colour_distance(Pixel a, Pixel b);

// How far what lies in the middle is from the ground round it.
float rim_decoration(const Rim *rim);

// A mean colour fainter than this is transparency.
enum { CLEAR_ALPHA = 64 };

#endif
