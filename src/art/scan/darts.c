// The published rule's samples.
#include "art/scan/darts.h"

#include <math.h>
#include <stdlib.h>

#include "core/memory.h"
#include "core/noise.h"
#include "core/number.h"

typedef struct {
    Darts darts;
    int wanted;
    int offered[MAX_EDGES];
    Random random;
} Reservoir;

// Keeps an even sample of all the pixels offered, without listing them first.
static void offer(Reservoir *reservoir, int bit, uint32_t pixel)
{
    int slot = reservoir->offered[bit]++;
    if (slot < reservoir->wanted)
        reservoir->darts.counts[bit]++;
    else
        slot = random_below(&reservoir->random, slot + 1);
    if (slot < reservoir->wanted)
        reservoir->darts.pixels[bit][slot] = pixel;
}

// The rule speaks only of sides. A square's corner gets the patch where two bands meet.
static void offer_to_corner(Reservoir *reservoir, WedgePoint spot, double depth, uint32_t pixel)
{
    double from_next_side = 1 - (1 - spot.depth) * fabs(2 * spot.along - 1);
    if (from_next_side <= depth)
        offer(reservoir, (2 * spot.side + (spot.along < 0.5 ? MAX_EDGES - 1 : 1)) % MAX_EDGES,
              pixel);
}

Darts darts_throw(const Outline *outline, int32_t width, int32_t height,
                  const DartsOptions *options)
{
    Reservoir reservoir = {.wanted = options->samples,
                           .random = random_stream(options->seed, "darts")};
    for (int bit = 0; bit < shape_edge_count(outline->shape); bit++)
        reservoir.darts.pixels[bit] = xcalloc((size_t)options->samples, sizeof(uint32_t));

    Wedges wedges = outline_wedges(outline);
    Box box = outline_bounds(outline);
    double depth = fmax(options->depth, 2 / fmin(box.width, box.height)); // at least a pixel
    for (int32_t y = 0; y < height; y++)
        for (int32_t x = 0; x < width; x++) {
            WedgePoint spot = wedges_locate(&wedges, (Point){x + 0.5, y + 0.5});
            if (spot.depth < 0 || spot.depth > depth)
                continue;
            uint32_t pixel = (uint32_t)y * (uint32_t)width + (uint32_t)x;
            offer(&reservoir, outline_side_bit(outline, spot.side), pixel);
            if (outline->shape == SHAPE_SQUARE)
                offer_to_corner(&reservoir, spot, depth, pixel);
        }
    return reservoir.darts;
}

void darts_free(Darts *darts)
{
    for (int bit = 0; bit < MAX_EDGES; bit++)
        free(darts->pixels[bit]);
    *darts = (Darts){0};
}

double darts_hit_ratio(const Darts *darts, int bit, const Opacity *opacity, int alpha)
{
    int hits = 0;
    for (int i = 0; i < darts->counts[bit]; i++)
        hits += opacity->values[darts->pixels[bit][i]] >= alpha;
    return (double)hits / max_int(darts->counts[bit], 1);
}
