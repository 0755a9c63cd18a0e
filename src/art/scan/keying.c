// Tells a path from the ground that it is painted on. A path leaves by the middle of a side, so the
// cell's corners show the ground, and colours that are rare there are the path's.
#include "art/scan/keying.h"

#include <math.h>
#include <stdlib.h>

#include "art/scan/polar.h"
#include "core/memory.h"

enum { LEVELS = 16, BINS = LEVELS * LEVELS * LEVELS };

typedef enum { ZONE_OUTSIDE, ZONE_CORNER, ZONE_REST, ZONE_COUNT } Zone;

typedef struct {
    float pixels[ZONE_COUNT][BINS];
    float totals[ZONE_COUNT];
} Palette;

static int bin_of(Pixel pixel)
{
    enum { STEP = 256 / LEVELS };
    return (pixel.r / STEP * LEVELS + pixel.g / STEP) * LEVELS + pixel.b / STEP;
}

static Zone zone_at(const Wedges *wedges, int32_t x, int32_t y)
{
    WedgePoint spot = wedges_locate(wedges, (Point){x + 0.5, y + 0.5});
    if (spot.depth < 0)
        return ZONE_OUTSIDE;
    return spot.depth < 0.25 && fabs(spot.along - 0.5) > 0.36 ? ZONE_CORNER : ZONE_REST;
}

static void count_colours(ScanTile *const *tiles, size_t count, Palette *palette)
{
    Wedges wedges = outline_wedges(&tiles[0]->outline);
    for (int32_t y = 0; y < tiles[0]->opacity.height; y++)
        for (int32_t x = 0; x < tiles[0]->opacity.width; x++) {
            Zone zone = zone_at(&wedges, x, y);
            for (size_t i = 0; i < count; i++) {
                Pixel pixel = image_row(tiles[i]->colours, y)[x];
                palette->pixels[zone][bin_of(pixel)] += pixel.a > 0;
                palette->totals[zone] += pixel.a > 0;
            }
        }
}

void keying_clear_ground(ScanTile *const *tiles, size_t count)
{
    Palette *palette = xcalloc(1, sizeof *palette);
    count_colours(tiles, count, palette);
    uint8_t alphas[BINS];
    for (int bin = 0; bin < BINS; bin++) {
        float in_corners =
            palette->pixels[ZONE_CORNER][bin] / larger(palette->totals[ZONE_CORNER], 1);
        float elsewhere = palette->pixels[ZONE_REST][bin] / larger(palette->totals[ZONE_REST], 1);
        alphas[bin] =
            elsewhere > 0 ? (uint8_t)(UINT8_MAX * ramp(in_corners / elsewhere, 0.7F, 0.35F)) : 0;
    }
    free(palette);
    for (size_t i = 0; i < count; i++)
        for (size_t at = 0; at < opacity_bytes(&tiles[i]->opacity); at++) {
            Pixel pixel = tiles[i]->colours->pixels[at];
            tiles[i]->opacity.values[at] = (uint8_t)(alphas[bin_of(pixel)] * pixel.a / UINT8_MAX);
        }
}
