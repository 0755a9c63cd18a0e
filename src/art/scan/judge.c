// From a tile's opacity to its role, mask, scores and confidence.
#include "art/scan/judge.h"

#include <math.h>

#include "art/scan/cues.h"

// What a cue adds to the log-odds that an edge is set, in solid art and in loose art. These come
// from the logistic regression in tests/bench/scan_accuracy.py; run it after changing a cue.
typedef struct {
    float solid, loose;
} Weight;

static const Weight side_weights[MAX_CUES] = {
    [SIDE_BIAS] = {-13.5F, -3.5F},      [SIDE_IS_SQUARE] = {1.8F, -5.5F},
    [SIDE_RIM_UNBROKEN] = {7.0F, 0.0F}, [SIDE_REACH_UNBROKEN] = {4.2F, 0.0F},
    [SIDE_REACH_MIDDLE] = {9.7F, 2.9F}, [SIDE_BAND_UNBROKEN] = {0.0F, 12.3F},
    [SIDE_BAND_MIDDLE] = {6.1F, 3.2F},  [SIDE_DEEP] = {-6.9F, 0.0F},
    [SIDE_CORE] = {-2.1F, -10.8F},      [SIDE_CORE_AND_RIM] = {0.0F, 0.0F},
    [SIDE_ROOTED] = {0.0F, -8.2F},
};

static const Weight exit_weights[MAX_CUES] = {
    [EXIT_BIAS] = {-7.0F, -6.1F}, [EXIT_FRONT] = {0.0F, 0.9F},    [EXIT_RIM] = {5.2F, 0.0F},
    [EXIT_NEAR] = {3.5F, 3.9F},   [EXIT_STRENGTH] = {8.3F, 9.7F}, [EXIT_ASIDE] = {-6.6F, -7.8F},
};

// Log-odds: the margin that gives a confidence of SCAN_DOUBTFUL, and one that leaves no doubt.
// Paths have smaller weights, and so smaller margins.
static const float doubtful_margins[SCAN_KIND_COUNT] = {[SCAN_EDGE] = 2.5F, [SCAN_PATH] = 1.8F};
static const float CERTAIN = 12;

// The log-odds for each share of a side that plain land covers, past a half.
static const float PLAIN_ODDS = 30;

// Art fainter than this is stray anti-aliasing.
static const float FAINTEST = 3.0F / 255;

static Mask every_side(const Outline *outline)
{
    return outline->shape == SHAPE_SQUARE ? SQUARE_SIDES : (1 << HEX_EDGES) - 1;
}

static bool has_bit(Mask mask, int bit)
{
    return mask >> bit & 1;
}

static Mask mask_of(const float odds[MAX_EDGES], int edges)
{
    Mask mask = 0;
    for (int bit = 0; bit < edges; bit++)
        mask |= (Mask)((odds[bit] > 0) << bit);
    return mask;
}

static void weigh(const Evidence *evidence, const Weight *weights, float odds[MAX_EDGES])
{
    for (int bit = 0; bit < MAX_EDGES; bit++) {
        odds[bit] = 0;
        for (int cue = 0; cue < MAX_CUES; cue++)
            odds[bit] += evidence->cues[bit][cue] * (evidence->solidity * weights[cue].solid +
                                                     (1 - evidence->solidity) * weights[cue].loose);
    }
}

static bool corner_is_covered(const float odds[MAX_EDGES], int bit)
{
    return odds[bit - 1] > 0 || odds[(bit + 1) % MAX_EDGES] > 0;
}

static void weigh_corners(const Polar *polar, float odds[MAX_EDGES])
{
    for (int bit = 1; bit < MAX_EDGES; bit += 2)
        odds[bit] =
            corner_is_covered(odds, bit) ? -CERTAIN : 20 * (cue_of_corner(polar, bit / 2) - 0.25F);
}

// Whether the art, rather than lying along the edges, sits in the middle.
static bool is_central(const Polar *polar)
{
    float outer = 0;
    for (Ring ring = RING_0; ring < RING_1_4; ring++)
        outer = larger(outer, polar->rings[ring]);
    return larger(polar->rings[RING_1_2], polar->rings[RING_3_4]) > outer;
}

static bool is_upper(const Outline *outline, int side)
{
    return outline_point(outline, (WedgePoint){side, 0.5, 0}).y < outline_centre(outline).y - 1;
}

// How much of an upper side may be covered by tall art that stands on a lower side next to it.
static float leaning_over(const Outline *outline, const Cover *covers, int side)
{
    int sides = outline_corner_count(outline);
    Point from = outline->corners[side], to = outline->corners[(side + 1) % sides];
    bool is_level = fabs(from.y - to.y) < 1;
    bool before_leans =
        (is_level || from.y > to.y) && covers[(side + sides - 1) % sides].length > 0.5F;
    bool after_leans = (is_level || to.y > from.y) && covers[(side + 1) % sides].length > 0.5F;
    if (!is_upper(outline, side) || !(before_leans || after_leans))
        return 0;
    return (is_level ? 0.15F : 0.35F) * ramp(covers[side].beyond, 0.3F, 0.6F);
}

// Thick, plain land needs no weights. A side that it covers for most of its length is set, unless
// that is only the spill from both ends; and beside such a side, one that is mostly bare is not.
static void settle_plain_sides(const Polar *polar, const Outline *outline, float odds[MAX_EDGES])
{
    Cover covers[OUTLINE_MAX_CORNERS];
    float solid_level = cue_of_solid_level(polar);
    for (int side = 0; side < polar->sides; side++)
        covers[side] = cue_of_cover(polar, side, solid_level);
    bool is_plain = false;
    for (int side = 0; side < polar->sides; side++) {
        const Cover *cover = &covers[side];
        float needed = 0.5F + leaning_over(outline, covers, side);
        if (cover->length <= needed || cover->solid <= 0.4F || !cover->holds_middle)
            continue;
        float *own = &odds[outline_side_bit(outline, side)];
        *own = larger(*own, PLAIN_ODDS * (cover->length - needed));
        is_plain = true;
    }
    for (int side = 0; is_plain && side < polar->sides; side++) {
        float *own = &odds[outline_side_bit(outline, side)];
        if (covers[side].touched < 0.5F)
            *own = smaller(*own, PLAIN_ODDS * (covers[side].touched - 0.5F));
    }
}

// A tall prop stands on the centre and runs on past the sides that it covers, all of them upper.
static bool is_tall_prop(const Polar *polar, const Outline *outline, Mask mask)
{
    bool has_trunk = mask == 1 && cue_of_root(polar, 0) > 0.8F;
    if (mask == 0 || (!has_trunk && polar->rings[RING_3_4] < 0.8F * polar->peak))
        return false;
    for (int side = 0; side < polar->sides; side++) {
        float beyond = profile_mean(polar->at[side][RING_OUTSIDE], 0, SLICES);
        if (has_bit(mask, outline_side_bit(outline, side)) &&
            (!is_upper(outline, side) || beyond < polar->peak / 2))
            return false;
    }
    return true;
}

// Land ends at its side, where the frame leaves room to tell.
static bool ends_at_side(const Polar *polar, const Outline *outline, int side)
{
    Cover cover = cue_of_cover(polar, side, polar->peak);
    bool has_room = outline_point(outline, (WedgePoint){side, 0.5, 0}).y >= 2;
    return cover.touched > 0.9F || (has_room && cover.beyond < 0.15F);
}

// Land that holds little of the rim ends short of the centre, and land that goes further holds the
// whole of its sides. So art that hangs from part of one upper side, down past the centre, is a
// prop that its frame has cut off.
static bool is_cut_off_prop(const Polar *polar, const Outline *outline, Mask mask)
{
    if (__builtin_popcount(mask & every_side(outline)) != 1 ||
        polar->rings[RING_1_16] > 0.3F * polar->peak)
        return false;
    bool passes_centre = false;
    for (int side = 0; side < polar->sides; side++) {
        if (has_bit(mask, outline_side_bit(outline, side)) &&
            (!is_upper(outline, side) || cue_of_root(polar, side) < 0.8F ||
             ends_at_side(polar, outline, side)))
            return false;
        double drop =
            outline_point(outline, (WedgePoint){side, 0.5, 0}).y - outline_centre(outline).y;
        for (int slice = 0; drop > 1 && slice < SLICES; slice++)
            passes_centre |= polar->at[side][RING_1_2][slice] > 0.3F * polar->peak;
    }
    return passes_centre;
}

// Art by the edges belongs to one of them, so the likeliest is set, though only just.
static void insist_on_an_edge(float odds[MAX_EDGES], int edges)
{
    int best = 0;
    for (int bit = 1; bit < edges; bit++)
        if (odds[bit] > odds[best])
            best = bit;
    odds[best] = 0.1F;
}

static void weigh_overlay(const Polar *polar, const Outline *outline, float odds[MAX_EDGES])
{
    int edges = shape_edge_count(outline->shape);
    Evidence evidence;
    cues_of_overlay(polar, &evidence);
    weigh(&evidence, side_weights, odds);
    settle_plain_sides(polar, outline, odds);
    if (outline->shape == SHAPE_SQUARE)
        weigh_corners(polar, odds);
    Mask mask = mask_of(odds, edges);
    if (mask == 0 && !is_central(polar))
        insist_on_an_edge(odds, edges);
    if (is_tall_prop(polar, outline, mask) || is_cut_off_prop(polar, outline, mask))
        for (int bit = 0; bit < edges; bit++)
            odds[bit] = smaller(odds[bit], -1);
}

// The whole outline is evenly covered. A hex or a diamond may fall a pixel short; an upright square
// may not.
static bool is_full(const Polar *polar, const Outline *outline)
{
    bool is_slanted = polar->sides == HEX_EDGES || outline->corners[0].y != outline->corners[1].y;
    for (int side = 0; side < polar->sides; side++)
        for (Ring ring = is_slanted ? RING_1_16 : RING_0; ring < RINGS; ring++)
            if (profile_mean(polar->at[side][ring], 0, SLICES) < 0.85F * polar->peak)
                return false;
    return true;
}

static ScanRole role_of(const Polar *polar, const ScanTile *tile)
{
    if (polar->peak < FAINTEST)
        return SCAN_ROLE_EMPTY;
    if (tile->mask == every_side(&tile->outline) && is_full(polar, &tile->outline))
        return SCAN_ROLE_BASE;
    if (tile->kind == SCAN_PATH)
        return SCAN_ROLE_PATH;
    return tile->mask ? SCAN_ROLE_OVERLAY : SCAN_ROLE_PROP;
}

static float confidence_of(const float odds[MAX_EDGES], const ScanTile *tile)
{
    float margin = CERTAIN;
    for (int bit = 0; bit < shape_edge_count(tile->outline.shape); bit++)
        margin = smaller(margin, fabsf(odds[bit]));
    margin /= doubtful_margins[tile->kind];
    return 1 - exp2f(-margin * sqrtf(margin));
}

static void conclude(const Polar *polar, ScanTile *tile)
{
    tile->fill = polar->fill;
    tile->peak = polar->peak;
    tile->role = role_of(polar, tile);
}

void judge_by_odds(const float odds[MAX_EDGES], ScanTile *tile)
{
    int edges = shape_edge_count(tile->outline.shape);
    for (int bit = 0; bit < edges; bit++)
        tile->coverage[bit] = 1 / (1 + expf(-odds[bit]));
    tile->mask = mask_of(odds, edges);
    tile->confidence = confidence_of(odds, tile);
}

void judge_weigh_path(const Polar *polar, float odds[MAX_EDGES])
{
    Evidence evidence;
    cues_of_path(polar, &evidence);
    weigh(&evidence, exit_weights, odds);
}

void judge_by_cues(const Polar *polar, ScanTile *tile)
{
    float odds[MAX_EDGES];
    if (polar->peak < FAINTEST || is_full(polar, &tile->outline)) {
        Mask mask = polar->peak < FAINTEST ? 0 : every_side(&tile->outline);
        for (int bit = 0; bit < MAX_EDGES; bit++)
            odds[bit] = has_bit(mask, bit) ? CERTAIN : -CERTAIN;
    } else if (tile->kind == SCAN_PATH) {
        judge_weigh_path(polar, odds);
    } else {
        weigh_overlay(polar, &tile->outline, odds);
    }
    judge_by_odds(odds, tile);
    conclude(polar, tile);
}

void judge_by_darts(const Polar *polar, const Darts *darts, const DartsOptions *options,
                    ScanTile *tile)
{
    Shape shape = tile->outline.shape;
    float odds[MAX_EDGES] = {0};
    Mask mask = 0;
    for (int bit = 0; bit < shape_edge_count(shape); bit++) {
        double ratio = darts_hit_ratio(darts, bit, &tile->opacity, options->alpha);
        tile->coverage[bit] = (float)ratio;
        // Doubtful within a tenth of the threshold.
        odds[bit] = 10 * doubtful_margins[tile->kind] * (float)(ratio - options->threshold);
        mask |= (Mask)((ratio >= options->threshold) << bit);
    }
    for (int bit = 1; shape == SHAPE_SQUARE && bit < MAX_EDGES; bit += 2)
        if (corner_is_covered(odds, bit))
            odds[bit] = -CERTAIN;
    tile->mask = mask_drop_covered_corners(shape, mask);
    tile->confidence = confidence_of(odds, tile);
    conclude(polar, tile);
}
