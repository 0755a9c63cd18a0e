// The evidence that art holds an edge.
#include "art/scan/cues.h"

#include <math.h>

enum { QUARTER = SLICES / 4, MIDDLE = SLICES / 2 };

// Less opacity than any art has, to divide by.
static const float TRACE = 0.001F;

// One way of looking along a side.
typedef struct {
    float mean, middle, barest;
} Stretch;

typedef struct {
    Stretch rim, reach, band;
    float thickest, deep;
} SideView;

static Stretch stretch_of(const float profile[SLICES])
{
    Stretch stretch = {profile_mean(profile, 0, SLICES),
                       profile_mean(profile, QUARTER, SLICES - QUARTER), 1};
    for (int first = 0; first + QUARTER <= SLICES; first += 2)
        stretch.barest = smaller(stretch.barest, profile_mean(profile, first, first + QUARTER));
    return stretch;
}

static Stretch stretch_larger(Stretch a, Stretch b)
{
    return (Stretch){larger(a.mean, b.mean), larger(a.middle, b.middle),
                     larger(a.barest, b.barest)};
}

static SideView view_side(const Polar *polar, int side)
{
    // Each ring's share of the outer half, weighted to fall to nothing at its inner limit.
    static const float band_shares[RING_1_2] = {
        [RING_0] = 0.121F, 0.113F, 0.203F, 0.172F, 0.141F, 0.188F, 0.062F};
    float rim[SLICES] = {0};
    float reach[SLICES] = {0};
    float band[SLICES] = {0};
    SideView view = {0};
    for (Ring ring = RING_0; ring < RING_1_2; ring++) {
        const float *row = polar->at[side][ring];
        for (int slice = 0; slice < SLICES; slice++) {
            reach[slice] = larger(reach[slice], row[slice]);
            band[slice] += band_shares[ring] * row[slice];
        }
        // The rim is three rings, since an artist's hex may stop a pixel short of the true one.
        for (int slice = 0; ring < RING_1_8 && slice < SLICES; slice++)
            rim[slice] = reach[slice];
        view.thickest = larger(view.thickest, profile_mean(row, 0, SLICES));
    }
    float deep[SLICES];
    polar_profile(polar, side, RING_3_8, RING_3_4, deep);
    view.deep = profile_mean(deep, 0, SLICES);
    view.rim = stretch_of(rim);
    view.reach = stretch_of(reach);
    view.band = stretch_of(band);
    return view;
}

static int side_bit(const Polar *polar, int side)
{
    return polar->sides == HEX_EDGES ? side : 2 * side;
}

float cue_of_root(const Polar *polar, int side)
{
    float root = polar->peak;
    for (Ring ring = RING_3_8; ring < RINGS; ring++) {
        float thickest = 0;
        for (int slice = 0; slice < SLICES; slice++)
            thickest = larger(thickest, polar->at[side][ring][slice]);
        root = smaller(root, thickest);
    }
    return root / (polar->peak + TRACE);
}

void cues_of_overlay(const Polar *polar, Evidence *evidence)
{
    SideView views[OUTLINE_MAX_CORNERS];
    SideView best = {0};
    float core = polar->rings[RING_3_4];
    for (int side = 0; side < polar->sides; side++) {
        SideView view = views[side] = view_side(polar, side);
        best =
            (SideView){stretch_larger(best.rim, view.rim), stretch_larger(best.reach, view.reach),
                       stretch_larger(best.band, view.band), larger(best.thickest, view.thickest),
                       larger(best.deep, view.deep)};
    }
    float thickest = larger(larger(best.thickest, best.deep), core) + TRACE;
    float slack = best.band.mean / 10 + TRACE;

    *evidence = (Evidence){.solidity = ramp(best.rim.mean / (polar->peak + TRACE), 0.25F, 0.75F)};
    for (int side = 0; side < polar->sides; side++) {
        const SideView *view = &views[side];
        float *cues = evidence->cues[side_bit(polar, side)];
        float rim = view->rim.barest / (best.rim.mean + TRACE);
        cues[SIDE_BIAS] = 1;
        cues[SIDE_IS_SQUARE] = polar->sides != HEX_EDGES;
        cues[SIDE_RIM_UNBROKEN] = rim * rim;
        cues[SIDE_REACH_UNBROKEN] = view->reach.barest / (best.reach.mean + TRACE);
        cues[SIDE_REACH_MIDDLE] = view->reach.middle / (best.reach.mean + TRACE);
        cues[SIDE_BAND_UNBROKEN] = sqrtf(view->band.barest / (best.band.barest + slack));
        cues[SIDE_BAND_MIDDLE] = sqrtf(view->band.middle / (best.band.middle + slack));
        cues[SIDE_DEEP] = view->deep / thickest;
        cues[SIDE_CORE] = core / thickest;
        cues[SIDE_CORE_AND_RIM] = rim * core / thickest;
        cues[SIDE_ROOTED] = cue_of_root(polar, side) * larger(1 - rim, 0);
    }
}

float cue_of_corner(const Polar *polar, int side)
{
    int next = (side + 1) % polar->sides;
    float best = 0;
    for (Ring ring = RING_0; ring < RING_1_2; ring++) {
        const float *before = polar->at[side][ring];
        const float *after = polar->at[next][ring];
        float both = larger(before[SLICES - 1], before[SLICES - 2]) + larger(after[0], after[1]);
        // Art far in counts for less, and for nothing if it could be the fringe of the centre's.
        float inner = ring < RING_1_8 ? 0 : polar->rings[RING_3_4];
        best = larger(best, (both / 2 - inner) * (float)(1 - ring_depths[ring]));
    }
    return best / (polar->peak + TRACE);
}

// Land that ends abruptly is solid even where it is translucent, mottled or holed. A mist, which
// fades out over a long way, is solid only where it is opaque.
float cue_of_solid_level(const Polar *polar)
{
    int present = 0, fading = 0;
    for (int side = 0; side < polar->sides; side++)
        for (Ring ring = RING_1_8; ring < RING_3_8; ring++)
            for (int slice = 0; slice < SLICES; slice++) {
                float art = polar->at[side][ring][slice];
                present += art > 0.45F * polar->peak;
                fading += art > 0.03F * polar->peak && art <= 0.45F * polar->peak;
            }
    return fading * 7 < present ? 0.65F * polar->peak : 1;
}

Cover cue_of_cover(const Polar *polar, int side, float solid_level)
{
    const float(*rings)[SLICES] = polar->at[side];
    float rim[SLICES], band[SLICES];
    polar_profile(polar, side, RING_1_16, RING_1_4, band);
    Cover cover = {.beyond = profile_mean(rings[RING_OUTSIDE], 0, SLICES) / solid_level};
    for (int slice = 0; slice < SLICES; slice++) {
        rim[slice] =
            larger(larger(rings[RING_0][slice], rings[RING_1_32][slice]), rings[RING_1_16][slice]) /
            solid_level;
        float both = smaller(smaller(rim[slice], band[slice] / solid_level), 1);
        cover.length += both / SLICES;
        cover.solid += (float)(both > 0.85F) / SLICES;
        cover.touched += smaller(larger(rim[slice], band[slice] / solid_level), 1) / SLICES;
    }
    int start = MIDDLE, end = MIDDLE;
    while (start > 0 && rim[start - 1] > 0.5F)
        start--;
    while (end < SLICES && rim[end] > 0.5F)
        end++;
    cover.holds_middle = end - start > MIDDLE || (start <= MIDDLE - 2 && end >= MIDDLE + 2);
    return cover;
}

// The art at one place where a path may leave the cell, at one depth.
typedef struct {
    float strongest; // of any short stretch, counting less away from the middle
    float wide;      // over the middle half
    float aside;     // over the rest of the side
} Port;

// All those places, by mask bit.
typedef struct {
    Port at[MAX_EDGES];
    Port best;
} Ports;

static Port side_port(const float row[SLICES])
{
    Port port = {0, profile_mean(row, QUARTER, SLICES - QUARTER),
                 (profile_mean(row, 0, QUARTER) + profile_mean(row, SLICES - QUARTER, SLICES)) / 2};
    for (int slice = 1; slice < SLICES; slice++) {
        float centred = ramp(fabsf((float)(slice - MIDDLE)), MIDDLE - 1, 2);
        port.strongest = larger(port.strongest, centred * (row[slice - 1] + row[slice]) / 2);
    }
    return port;
}

// A path through a corner has bare flanks, unlike a wide path through a side.
static Port corner_port(const float before[SLICES], const float after[SLICES])
{
    enum { TIP = 3, FLANK = 5 };
    float tip_before = 0;
    float tip_after = 0;
    for (int slice = 0; slice < TIP; slice++) {
        tip_before = larger(tip_before, before[SLICES - 1 - slice]);
        tip_after = larger(tip_after, after[slice]);
    }
    float flank = larger(before[SLICES - 1 - FLANK], after[FLANK]);
    float art = larger(smaller(tip_before, tip_after) - flank, 0);
    return (Port){art, art / 3, 0};
}

static Ports find_ports(const Polar *polar, Ring first, Ring end)
{
    Ports ports = {0};
    float rows[OUTLINE_MAX_CORNERS][SLICES];
    for (int side = 0; side < polar->sides; side++)
        polar_profile(polar, side, first, end, rows[side]);
    for (int side = 0; side < polar->sides; side++) {
        ports.at[side_bit(polar, side)] = side_port(rows[side]);
        if (polar->sides != HEX_EDGES)
            ports.at[2 * side + 1] = corner_port(rows[side], rows[(side + 1) % polar->sides]);
    }
    for (int bit = 0; bit < MAX_EDGES; bit++) {
        ports.best.strongest = larger(ports.best.strongest, ports.at[bit].strongest);
        ports.best.wide = larger(ports.best.wide, ports.at[bit].wide);
    }
    return ports;
}

// The outermost ring in which the path is much as strong as it is further in.
static Ring find_front(const Ports rings[RINGS])
{
    float strongest = 0;
    for (Ring ring = RING_0; ring < RING_3_8; ring++)
        strongest = larger(strongest, rings[ring].best.strongest);
    Ring front = RING_0;
    while (front < RING_1_4 && rings[front].best.strongest < 0.4F * strongest)
        front++;
    return front;
}

void cues_of_path(const Polar *polar, Evidence *evidence)
{
    Ports rings[RINGS];
    for (Ring ring = RING_0; ring < RING_3_8; ring++)
        rings[ring] = find_ports(polar, ring, ring + 1);
    const Ports *front = &rings[find_front(rings)];
    Ports near = find_ports(polar, RING_0, RING_1_8);
    Ports outer = find_ports(polar, RING_0, RING_1_4);

    float peak = polar->peak + TRACE;
    float slack = peak / 32;
    *evidence = (Evidence){.solidity = ramp(rings[RING_0].best.strongest / peak, 0.1F, 0.6F)};
    for (int bit = 0; bit < MAX_EDGES; bit++) {
        float *cues = evidence->cues[bit];
        cues[EXIT_BIAS] = 1;
        cues[EXIT_FRONT] = sqrtf(front->at[bit].strongest / (front->best.strongest + slack));
        cues[EXIT_RIM] = front->at[bit].wide / (front->best.wide + slack);
        cues[EXIT_NEAR] = sqrtf(near.at[bit].strongest / (near.best.strongest + slack));
        cues[EXIT_STRENGTH] = sqrtf(outer.at[bit].strongest / peak);
        cues[EXIT_ASIDE] = sqrtf(outer.at[bit].aside / peak);
    }
}
