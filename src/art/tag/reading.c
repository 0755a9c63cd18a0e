#include "art/tag/reading.h"

#include <math.h>

// A border nearer the rim than this share of a tile belongs on the cell, not between cells.
#define HUGGING_DEPTH 0.3F

enum { CLEAR_ALPHA = 64, FEW_TILES = 3 };

static bool has_inner_corner(Mask blob)
{
    return scheme_reduce(SCHEME_BLOB, blob | SQUARE_CORNERS) != blob;
}

// How far in from a closed side the full terrain begins, as a share of the tile. It is read where
// the border crosses the next side.
static float border_depth(const SetModel *model, int side)
{
    static const float sixteenths[STRIP_CELLS] = {1, 1, 2, 2, 2, 2, 2, 2, 1, 1};
    Rim straight = model_predict(model, model_straight_mask(side));
    Rim full = model_predict(model, MASK_FULL);
    Strip border = rim_strip(&straight, (side + 1) % 4, 0);
    Strip ground = rim_strip(&full, (side + 1) % 4, 0);
    float apart[STRIP_CELLS] = {0}, most = 1, depth = 0;
    for (int i = 0; i < STRIP_CELLS; i++) {
        for (int channel = 0; channel < CHANNELS; channel++)
            apart[i] += fabsf(border.cells[i][channel] - ground.cells[i][channel]);
        most = fmaxf(most, apart[i]);
    }
    for (int i = 0; i < STRIP_CELLS; i++)
        depth += sixteenths[i] * fminf(fmaxf(2.5F * apart[i] / most - 0.4F, 0), 1);
    return depth / 16;
}

SetReading reading_of(const FoundSet *set)
{
    int narrow = 0, inner = 0;
    for (size_t i = 0; i < set->core.count; i++) {
        Mask mask = set->core.members[i].mask;
        narrow += model_is_narrow(mask);
        inner += has_inner_corner(mask);
    }
    float depth = 0;
    for (int side = 0; side < 4; side++)
        depth += border_depth(&set->model, side) / 4;
    if (narrow >= FEW_TILES || depth < HUGGING_DEPTH)
        return (SetReading){inner == 0 || (inner < FEW_TILES && narrow >= 2 * FEW_TILES)
                                ? SCHEME_EDGE
                                : SCHEME_BLOB,
                            false};
    Rim full = model_predict(&set->model, MASK_FULL), lone = model_predict(&set->model, 0);
    bool is_hole = rim_outer_colour(&full).a < CLEAR_ALPHA;
    return (SetReading){SCHEME_CORNER, is_hole && rim_outer_colour(&lone).a >= CLEAR_ALPHA};
}

bool reading_mask(SetReading reading, Mask blob, Mask *mask)
{
    *mask = scheme_reduce(reading.scheme, reading.is_inverted ? (Mask)~blob : blob);
    if (reading.scheme == SCHEME_CORNER)
        return !model_is_narrow(blob) && !found_is_shared(blob);
    return reading.scheme == SCHEME_BLOB || !has_inner_corner(blob);
}
