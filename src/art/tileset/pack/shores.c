// Finds the tiles among a terrain's full ones that show a second ground. They are transitions that
// replace a cell, and as variants they would scatter pieces of shore over it.
#include <math.h>
#include <stdlib.h>

#include "art/tileset/pack/pack.h"
#include "core/memory.h"
#include "core/number.h"

enum {
    MOST_PATCHES = 2 * OUTLINE_MAX_CORNERS, // the middle of each side, and each corner
    SAMPLES = 6,                            // each way in a patch
    MOST_COMPARED = 256,                    // of a folder's tiles with each other
};

// Distances between colours, whose channels run to 255.
static const double OTHER_GROUND = 70, SAME_GROUND = 35;

typedef struct {
    double r, g, b;
} MeanColour;

typedef struct {
    PackImage *image;
    MeanColour patches[MOST_PATCHES];
    int patch_count;
    double unevenness;
    bool is_mixed;      // partly the folder's ground and partly not
    MeanColour foreign; // the patch furthest from that ground
} TileRim;

static double distance(MeanColour a, MeanColour b)
{
    return sqrt((a.r - b.r) * (a.r - b.r) + (a.g - b.g) * (a.g - b.g) + (a.b - b.b) * (a.b - b.b));
}

static MeanColour read_patch(const PackImage *image, int patch)
{
    const Outline *outline = &image->scan.outline;
    MeanColour sum = {0};
    for (int i = 0; i < SAMPLES * SAMPLES; i++) {
        int column = i % SAMPLES, row = i / SAMPLES;
        double across = (column + 0.5) / SAMPLES - 0.5;
        double along = patch % 2 ? 1 + 0.25 * across : 0.5 + 0.5 * across;
        int side = (patch / 2 + (along > 1)) % outline_corner_count(outline);
        Point point =
            outline_point(outline, (WedgePoint){side, along - (along > 1), 0.04 + 0.02 * row});
        Pixel pixel = image_row(
            &image->image,
            clamp_int((int)point.y, 0,
                      image->image.height - 1))[clamp_int((int)point.x, 0, image->image.width - 1)];
        sum = (MeanColour){sum.r + pixel.r, sum.g + pixel.g, sum.b + pixel.b};
    }
    return (MeanColour){sum.r / (SAMPLES * SAMPLES), sum.g / (SAMPLES * SAMPLES),
                        sum.b / (SAMPLES * SAMPLES)};
}

static TileRim read_rim(PackImage *image)
{
    TileRim rim = {image, .patch_count = 2 * outline_corner_count(&image->scan.outline)};
    for (int patch = 0; patch < rim.patch_count; patch++) {
        rim.patches[patch] = read_patch(image, patch);
        for (int other = 0; other < patch; other++)
            rim.unevenness = fmax(rim.unevenness, distance(rim.patches[patch], rim.patches[other]));
    }
    return rim;
}

// Each patch is compared with the same one of the plain tile, so that a shaded rim does not count.
static void compare(TileRim *rim, const TileRim *plain)
{
    double nearest = INFINITY, furthest = 0;
    for (int patch = 0; patch < rim->patch_count; patch++) {
        double apart = distance(rim->patches[patch], plain->patches[patch]);
        nearest = fmin(nearest, apart);
        if (apart > furthest) {
            furthest = apart;
            rim->foreign = rim->patches[patch];
        }
    }
    rim->is_mixed = nearest < SAME_GROUND && furthest > OTHER_GROUND;
}

// One tile may just have a rock by its edge. A shore comes in several directions.
static bool has_fellow(const TileRim *rim, const TileRim *rims, size_t count)
{
    for (const TileRim *other = rims; other < rims + count && other < rims + MOST_COMPARED;
         other++) {
        if (!other->is_mixed || distance(rim->foreign, other->foreign) > SAME_GROUND)
            continue;
        for (int patch = 0; patch < rim->patch_count; patch++)
            if (distance(rim->patches[patch], other->patches[patch]) > OTHER_GROUND)
                return true;
    }
    return false;
}

static void mark_folder(TileRim *rims, size_t count)
{
    const TileRim *plain = rims;
    for (size_t i = 1; i < count; i++)
        if (rims[i].unevenness < plain->unevenness)
            plain = &rims[i];
    for (size_t i = 0; i < count; i++)
        compare(&rims[i], plain);
    for (size_t i = 0; i < count; i++)
        rims[i].image->shows_two_grounds = rims[i].is_mixed && has_fellow(&rims[i], rims, count);
}

// Mountains and trees vary all round their rims, and have some art outside the outline.
static bool is_flat_full_tile(const PackImage *image)
{
    const Image *frame = &image->image;
    if (image->in_overlay_folder || image->scan.role != SCAN_ROLE_BASE)
        return false;
    int32_t top = (int32_t)outline_bounds(&image->scan.outline).y - 2;
    for (int32_t x = 0; top >= 0 && top < frame->height && x < frame->width; x++)
        if (image_row(frame, top)[x].a)
            return false;
    return true;
}

static int compare_rims(const void *a, const void *b)
{
    const PackImage *first = ((const TileRim *)a)->image, *second = ((const TileRim *)b)->image;
    return first->folder != second->folder ? first->folder - second->folder
                                           : (first > second) - (first < second);
}

bool pack_find_shores(const Pack *pack)
{
    const Tileset *tileset = pack->tileset;
    size_t bytes = tileset->image_count * sizeof(TileRim), count = 0;
    if (!limits_reserve(pack->limits, bytes, "comparing the full tiles", pack->problem))
        return false;
    TileRim *rims = xcalloc(tileset->image_count, sizeof *rims);
    for (size_t i = 0; i < tileset->image_count; i++)
        if (is_flat_full_tile(&tileset->images[i]))
            rims[count++] = read_rim(&tileset->images[i]);
    qsort(rims, count, sizeof *rims, compare_rims);
    for (size_t first = 0, end = 0; first < count; first = end) {
        while (end < count && rims[end].image->folder == rims[first].image->folder)
            end++;
        mark_folder(rims + first, end - first);
    }
    free(rims);
    limits_release(pack->limits, bytes);
    return true;
}
