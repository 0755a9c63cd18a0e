// A tile's opacity in patches, by side, place along the side, and depth from the rim.
#include "art/scan/polar.h"

#include <math.h>
#include <stdlib.h>

#include "core/memory.h"
#include "core/number.h"

// Samples across the outline: enough for the thinnest ring to get some, and no more than is useful.
enum { FEWEST_ACROSS = 64, MOST_ACROSS = 256 };
enum { PATCHES = sizeof(Tally) / sizeof(uint32_t) };

const double ring_depths[RINGS + 1] = {-1.0 / 8, 0,       1.0 / 32, 1.0 / 16, 1.0 / 8, 3.0 / 16,
                                       1.0 / 4,  3.0 / 8, 1.0 / 2,  3.0 / 4,  1};

// Sample positions along one axis.
typedef struct {
    double first, step;
    int count;
} Axis;

static Axis axis_across(double start, double length)
{
    // A stride is odd so that it meets both colours of a dither.
    double step = length > MOST_ACROSS ? (int)ceil(length / MOST_ACROSS) | 1
                                       : 1 / ceil(FEWEST_ACROSS / length);
    double margin = length / 2 * -ring_depths[RING_OUTSIDE];
    double first = floor(start) - ceil(margin / step) * step + fmin(step, 1) / 2;
    return (Axis){first, step, (int)((start + length + margin - first) / step) + 1};
}

static Ring ring_at(double depth)
{
    Ring ring = RINGS - 1;
    while (depth < ring_depths[ring] - 1e-9 && ring > RING_OUTSIDE)
        ring--;
    return ring;
}

static void sort_by_patch(Probe *probe)
{
    uint32_t starts[PATCHES + 1] = {0};
    const Sample *end = probe->samples + probe->sample_count;
    for (const Sample *at = probe->samples; at < end; at++)
        starts[at->side_ring_slice + 1]++;
    for (size_t patch = 0; patch < PATCHES; patch++)
        starts[patch + 1] += starts[patch];
    Sample *sorted = xmalloc(probe->sample_count + 1, sizeof *sorted);
    for (const Sample *at = probe->samples; at < end; at++)
        sorted[starts[at->side_ring_slice]++] = *at;
    free(probe->samples);
    probe->samples = sorted;
}

void probe_init(Probe *probe, const Outline *outline, int32_t width, int32_t height)
{
    Wedges wedges = outline_wedges(outline);
    Box box = outline_bounds(outline);
    Axis xs = axis_across(box.x, box.width);
    Axis ys = axis_across(box.y, box.height);
    *probe = (Probe){.sides = wedges.sides,
                     .samples = xmalloc((size_t)xs.count * (size_t)ys.count, sizeof(Sample))};
    for (int row = 0; row < ys.count; row++)
        for (int column = 0; column < xs.count; column++) {
            Point point = {xs.first + column * xs.step, ys.first + row * ys.step};
            WedgePoint spot = wedges_locate(&wedges, point);
            if (spot.depth < ring_depths[RING_OUTSIDE])
                continue;
            Ring ring = ring_at(spot.depth);
            int slice = clamp_int((int)(spot.along * SLICES), 0, SLICES - 1);
            probe->counts.at[spot.side][ring][slice]++;
            if (point.x >= 0 && point.x < width && point.y >= 0 && point.y < height)
                probe->samples[probe->sample_count++] =
                    (Sample){(uint32_t)point.y * (uint32_t)width + (uint32_t)point.x,
                             (uint16_t)((spot.side * RINGS + ring) * SLICES + slice)};
        }
    sort_by_patch(probe);
}

void probe_free(Probe *probe)
{
    free(probe->samples);
    probe->samples = NULL;
}

// A patch too small to hold a sample repeats its neighbour.
static void divide_slices(const uint32_t *sums, const uint32_t *counts, float *restrict means)
{
    for (int slice = 0; slice < SLICES; slice++)
        means[slice] = (float)(int)sums[slice] / (float)(int)(255 * counts[slice] + !counts[slice]);
    for (int slice = 0; slice < SLICES; slice++)
        if (counts[slice] == 0)
            means[slice] = means[slice > 0 ? slice - 1 : 1];
}

void probe_read(const Probe *probe, const Opacity *opacity, Polar *polar)
{
    union {
        Tally tally;
        uint32_t flat[PATCHES];
    } sums = {0};
    // Each patch is left with the running total at its last sample, so no step waits on memory.
    uint32_t total = 0, before = 0;
    for (const Sample *at = probe->samples; at < probe->samples + probe->sample_count; at++)
        sums.flat[at->side_ring_slice] = total += opacity->values[at->pixel];
    for (size_t patch = 0; patch < PATCHES; patch++) {
        total = sums.flat[patch] ? sums.flat[patch] : before;
        sums.flat[patch] = total - before;
        before = total;
    }

    *polar = (Polar){.sides = probe->sides};
    for (Ring ring = RING_OUTSIDE; ring < RINGS; ring++) {
        for (int side = 0; side < probe->sides; side++) {
            float *means = polar->at[side][ring];
            divide_slices(sums.tally.at[side][ring], probe->counts.at[side][ring], means);
            polar->rings[ring] += profile_mean(means, 0, SLICES) / (float)probe->sides;
            for (int slice = 0; ring != RING_OUTSIDE && slice < SLICES; slice += 2)
                polar->peak = larger(polar->peak, (means[slice] + means[slice + 1]) / 2);
        }
        double outer = 1 - ring_depths[ring];
        double inner = 1 - ring_depths[ring + 1];
        if (ring != RING_OUTSIDE)
            polar->fill += polar->rings[ring] * (float)(outer * outer - inner * inner);
    }
}

void polar_profile(const Polar *polar, int side, Ring first, Ring end, float profile[SLICES])
{
    float sums[SLICES] = {0};
    for (Ring ring = first; ring < end; ring++) {
        float share = (float)((ring_depths[ring + 1] - ring_depths[ring]) /
                              (ring_depths[end] - ring_depths[first]));
        for (int slice = 0; slice < SLICES; slice++)
            sums[slice] += share * polar->at[side][ring][slice];
    }
    for (int slice = 0; slice < SLICES; slice++)
        profile[slice] = sums[slice];
}
