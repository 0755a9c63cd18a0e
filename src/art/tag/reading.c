#include "art/tag/reading.h"

#include <math.h>

#include "core/number.h"

enum { FEW_TILES = 3 };

static bool has_inner_corner(Mask blob)
{
    return scheme_reduce(SCHEME_BLOB, blob | SQUARE_CORNERS) != blob;
}

// RPG Maker's, which has no straight tiles.
static bool is_a2_block(const Candidate *core)
{
    return candidate_has_mask(core, SQUARE_SIDES) &&
           !candidate_has_mask(core, states_straight_mask(0));
}

// How far in from a closed side its border runs, as a share of the tile: midway between where the
// outside ends and where the full terrain begins. It is read where the border crosses the next
// side.
static float border_depth(const SetModel *model, int side, float *reach)
{
    static const float sixteenths[STRIP_CELLS] = {1, 1, 2, 2, 2, 2, 2, 2, 1, 1};
    Rim straight = model_predict(model, states_straight_mask(side));
    Rim full = model_predict(model, MASK_FULL);
    RimStrip border = rim_strip(&straight, (side + 1) % 4, 0);
    RimStrip ground = rim_strip(&full, (side + 1) % 4, 0);
    float from_inside[STRIP_CELLS] = {0}, from_outside[STRIP_CELLS] = {0}, most = 1, depth = 0;
    for (int i = 0; i < STRIP_CELLS; i++) {
        for (int channel = 0; channel < CHANNELS; channel++) {
            from_inside[i] += fabsf(border.cells[i][channel] - ground.cells[i][channel]);
            from_outside[i] += fabsf(border.cells[i][channel] - border.cells[0][channel]);
        }
        most = max_float(most, from_inside[i]);
    }
    for (int i = 0; i < STRIP_CELLS; i++)
        if (from_inside[i] > most / 5) {
            depth += sixteenths[i] * from_inside[i] / (from_inside[i] + from_outside[i]);
            *reach += sixteenths[i] / 16;
        }
    return depth / 16;
}

SetReading reading_of(const FoundSet *set)
{
    int narrow = (int)candidate_narrows(&set->core), inner = 0;
    for (size_t i = 0; i < set->core.count; i++)
        inner += has_inner_corner(set->core.members[i].mask);
    float depth = 0, reach[4] = {0};
    for (int side = 0; side < 4; side++)
        depth += border_depth(&set->model, side, &reach[side]) / 4;
    Rim full = model_predict(&set->model, MASK_FULL), lone = model_predict(&set->model, 0);
    // An island on transparency may have been read as a clear terrain round a pond.
    bool is_hole =
        rim_outer_colour(&full).a < CLEAR_ALPHA && rim_outer_colour(&lone).a > 2 * CLEAR_ALPHA;
    // A ragged or shaded border may begin nearer the rim, so long as it spreads to the middle.
    bool reaches_middle =
        depth >= 0.35F || (depth >= 0.25F && min_float(reach[1], reach[3]) > 0.4F);
    bool is_deep = narrow < FEW_TILES && (is_hole || (reaches_middle && set->model.lies_on_ground));
    if (is_deep && is_a2_block(&set->core))
        return (SetReading){SCHEME_BLOB, .has_deep_border = true};
    if (is_deep)
        return (SetReading){SCHEME_CORNER, .is_inverted = is_hole, .has_deep_border = true};
    bool is_edge = inner == 0 || (inner < FEW_TILES && narrow >= 2 * FEW_TILES);
    return (SetReading){is_edge ? SCHEME_EDGE : SCHEME_BLOB,
                        .is_nearly_corner = narrow == 0 && !is_edge && depth >= 0.25F};
}

bool reading_mask(const FoundSet *set, SetReading reading, Mask blob, Mask *mask)
{
    *mask = scheme_reduce(reading.scheme, reading.is_inverted ? (Mask)~blob : blob);
    if (reading.scheme == SCHEME_CORNER)
        return !states_is_narrow(blob) && !states_is_shared(blob);
    // To an edge set, a tile with an inner corner is better than none.
    return reading.scheme == SCHEME_BLOB || !has_inner_corner(blob) ||
           !candidate_has_mask(&set->core, scheme_reduce(SCHEME_BLOB, blob | SQUARE_CORNERS));
}
