// All the tiles of one frame size laid on top of each other.
#include "art/scan/ink.h"

#include <math.h>
#include <stdlib.h>

#include "core/buffer.h"
#include "core/memory.h"
#include "core/number.h"

enum { CONTACT_SAMPLES = 24, SPILL_COLUMNS = 96, GRAINS_ACROSS = 128 };

size_t ink_bytes(int32_t width, int32_t height)
{
    return (size_t)width * ((size_t)height + 1) * sizeof(uint32_t);
}

static bool is_opaque(const Opacity *opacity)
{
    return bytes_are_all((Bytes){opacity->values, opacity_bytes(opacity)}, UINT8_MAX);
}

static void add_opacity(uint32_t *restrict sums, const uint8_t *restrict values, size_t count)
{
    enum { BLOCK = 16 }; // a fixed length, which the compiler makes vector code of
    size_t i = 0;
    for (; i + BLOCK <= count; i += BLOCK)
        for (size_t lane = 0; lane < BLOCK; lane++)
            sums[i + lane] += values[i + lane];
    for (; i < count; i++)
        sums[i] += values[i];
}

Pile ink_pile(ScanTile *const *tiles, size_t count)
{
    Pile ink = {tiles[0]->opacity.width, tiles[0]->opacity.height, .only_paths = true};
    ink.grain = max_int(min_int(ink.width, ink.height) / GRAINS_ACROSS, 1);
    size_t width = (size_t)ink.width;
    size_t area = width * (size_t)ink.height;
    ink.above = xcalloc(area + width, sizeof *ink.above);
    uint32_t *sums = ink.above + width;
    for (size_t i = 0; i < count; i++) {
        tiles[i]->opaque = is_opaque(&tiles[i]->opacity);
        if (tiles[i]->opaque) {
            ink.opaque_tiles++;
            continue;
        }
        add_opacity(sums, tiles[i]->opacity.values, area);
        ink.tiles++;
        ink.only_paths &= tiles[i]->kind == SCAN_PATH;
    }

    // A column of very many tall frames would overflow, so their ink is thinned.
    int shift = 0;
    while ((uint64_t)ink.tiles * UINT8_MAX * (uint64_t)ink.height >> shift > UINT32_MAX)
        shift++;
    uint32_t peak = 0;
    for (size_t i = 0; i < area; i++) {
        uint32_t here = sums[i] >> shift;
        peak = here > peak ? here : peak;
        sums[i] = ink.above[i] + here;
    }
    ink.peak = peak;
    return ink;
}

void ink_free(Pile *ink)
{
    free(ink->above);
    ink->above = NULL;
}

// The ink in a column from row `top` to just before `bottom`, either of which may be off the frame.
static double ink_between(const Pile *ink, int x, int top, int bottom)
{
    size_t width = (size_t)ink->width;
    return ink->above[(size_t)clamp_int(bottom, 0, ink->height) * width + (size_t)x] -
           ink->above[(size_t)clamp_int(top, 0, ink->height) * width + (size_t)x];
}

static double ink_at(const Pile *ink, double x, double y)
{
    if (x < 0 || x >= ink->width || y < 0)
        return 0;
    return ink_between(ink, (int)x, (int)y, (int)y + 1);
}

bool ink_covers_middle(const Pile *ink)
{
    return ink_at(ink, ink->width / 2.0, ink->height / 2.0) > ink->peak / 2;
}

Box ink_bounds(const Pile *ink)
{
    int left = ink->width;
    int top = ink->height;
    int right = 0;
    int bottom = 0;
    for (int y = 0; y < ink->height; y++)
        for (int x = 0; x < ink->width; x++)
            if (ink_between(ink, x, y, y + 1) > ink->peak / 8) {
                left = min_int(left, x);
                top = min_int(top, y);
                right = max_int(right, x + 1);
                bottom = y + 1;
            }
    return right > left ? (Box){left, top, right - left, bottom - top} : (Box){0};
}

// How completely the ink stops between `gap` pixels inside a point and as far outside it. The faint
// fringe of a pile always stops somewhere, so that counts for little.
static double step_across(const Pile *ink, Point point, Point outward, double gap)
{
    double inside = ink_at(ink, point.x - outward.x * gap, point.y - outward.y * gap);
    double outside = ink_at(ink, point.x + outward.x * gap, point.y + outward.y * gap);
    return inside > outside ? (inside - outside) / fmax(inside, ink->peak / 5) : 0;
}

// Whether ink leads from a point toward the centre, as it does where a path ends but not where it
// merely runs alongside.
static double lead_from(const Pile *ink, Point point, Point to_centre)
{
    double near = ink_at(ink, point.x + to_centre.x * 0.15, point.y + to_centre.y * 0.15);
    double far = ink_at(ink, point.x + to_centre.x * 0.3, point.y + to_centre.y * 0.3);
    return fmin((near + far) / 2 / (ink->peak / 5 + 1), 1);
}

static double side_contact(const Pile *ink, Point from, Point to, Point centre)
{
    // The narrow gap finds the exact line, and the wide one forgives soft or rough edges.
    double wide = fmax(1.5, min_int(ink->width, ink->height) / 64.0);
    double length = hypot(to.x - from.x, to.y - from.y);
    Point outward = {(to.y - from.y) / length, (from.x - to.x) / length};
    Point to_centre = {centre.x - (from.x + to.x) / 2, centre.y - (from.y + to.y) / 2};
    double sum = 0;
    double best_exit = 0;
    for (int i = 0; i < CONTACT_SAMPLES; i++) {
        double along = (i + 0.5) / CONTACT_SAMPLES;
        Point point = point_between(from, to, along);
        double step = (step_across(ink, point, outward, 0.7 * ink->grain) +
                       step_across(ink, point, outward, wide)) /
                      2;
        double centred = 1 - 3 * fabs(along - 0.5);
        sum += step;
        if (ink->only_paths && step * centred > best_exit)
            best_exit = fmax(best_exit, step * centred * lead_from(ink, point, to_centre));
    }
    return ink->only_paths ? best_exit : sum / CONTACT_SAMPLES;
}

void ink_contact(const Pile *ink, const Outline *outline, double contact[OUTLINE_MAX_CORNERS])
{
    int sides = outline_corner_count(outline);
    Point centre = outline_centre(outline);
    for (int side = 0; side < sides; side++)
        contact[side] =
            side_contact(ink, outline->corners[side], outline->corners[(side + 1) % sides], centre);
}

// Where a column of the frame enters and leaves the outline. False if it misses.
static bool column_span(const Outline *outline, double x, double *top, double *bottom)
{
    int sides = outline_corner_count(outline);
    int crossings = 0;
    for (int side = 0; side < sides; side++) {
        Point from = outline->corners[side];
        Point to = outline->corners[(side + 1) % sides];
        if ((from.x <= x) == (to.x <= x))
            continue;
        *(from.x < to.x ? top : bottom) = from.y + (to.y - from.y) * (x - from.x) / (to.x - from.x);
        crossings++;
    }
    return crossings == 2;
}

Spill ink_spill(const Pile *ink, const Outline *outline)
{
    enum { GRACE = 2 }; // rows, which are a pixel's width on a steep side
    Spill spill = {0};
    double total = 1;
    for (int x = 0; x < ink->width; x += ink->width / SPILL_COLUMNS + 1) {
        double column = ink_between(ink, x, 0, ink->height);
        double top = 0;
        double bottom = 0;
        total += column;
        if (!column_span(outline, x + 0.5, &top, &bottom)) {
            spill.stray += column;
            continue;
        }
        int rows_above = (int)top - GRACE / 2;
        double above = ink_between(ink, x, 0, rows_above);
        double footing = ink_at(ink, x, top + 1) * max_int(rows_above, 0);
        double standing = footing < above ? footing : above;
        spill.standing += standing;
        spill.stray += above - standing + ink_between(ink, x, (int)bottom + GRACE, ink->height);
    }
    return (Spill){spill.standing / total, spill.stray / total};
}
