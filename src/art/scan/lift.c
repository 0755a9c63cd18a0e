// Finds how far a set of paths is drawn off its outline. Pieces that join end one cell apart, so
// under the right outline their ends lie on the rim on every side.
#include "art/scan/lift.h"

#include <math.h>
#include <stdlib.h>

#include "core/memory.h"

enum {
    MOST_ACROSS = 96, // pixels looked at along the frame's longer side
    STEPS = 12,       // each way
    COMMON = 8,       // art is common where one tile in this many has it
};

// In depths, which are 1 from the rim to the centre.
static const double FARTHEST = 0.6, NEAR_RIM = 0.15, OFF_RIM = 0.45;

// The art that many of the tiles share.
typedef struct {
    Point *points;
    size_t count;
} Common;

typedef struct {
    Point shift;
    double score;
    int sides_met;
    bool overshoots;
} Fit;

static Common find_common(ScanTile *const *tiles, size_t count)
{
    const Opacity *frame = &tiles[0]->opacity;
    int32_t stride =
        (frame->width > frame->height ? frame->width : frame->height) / MOST_ACROSS + 1;
    Common common = {0};
    for (int32_t y = 0; y < frame->height; y += stride)
        for (int32_t x = 0; x < frame->width; x += stride) {
            size_t pixel = (size_t)y * (size_t)frame->width + (size_t)x, inked = 0;
            for (size_t i = 0; i < count; i++)
                inked += tiles[i]->opacity.values[pixel] > tiles[i]->peak * 100;
            if (inked * COMMON >= count)
                APPEND(common.points, common.count, (Point){x + 0.5, y + 0.5});
        }
    return common;
}

static Fit try_shift(const Common *common, const Wedges *wedges, Point shift)
{
    double ends[OUTLINE_MAX_CORNERS] = {1, 1, 1, 1, 1, 1};
    for (size_t i = 0; i < common->count; i++) {
        Point point = {common->points[i].x - shift.x, common->points[i].y - shift.y};
        WedgePoint spot = wedges_locate(wedges, point);
        if (fabs(spot.along - 0.5) < 0.3 && spot.depth < ends[spot.side])
            ends[spot.side] = spot.depth;
    }
    Fit fit = {.shift = shift};
    for (int side = 0; side < wedges->sides; side++) {
        // Squared, so that paths which stop short all round are left in the middle. Running on
        // past the rim matters less, since art often overlaps its neighbour's.
        double miss = ends[side] / OFF_RIM * (ends[side] < 0 ? 0.4 : 1);
        fit.score += fmax(1 - miss * miss, 0);
        fit.sides_met += ends[side] < NEAR_RIM;
        fit.overshoots |= ends[side] < -NEAR_RIM / 2;
    }
    return fit;
}

// Any path can be moved until one end meets the rim, so that is no evidence.
static Fit improve(const Common *common, const Wedges *wedges, Fit start, Point step, int first,
                   double margin)
{
    Fit best = start;
    for (int i = first; i <= STEPS; i++) {
        Point shift = {start.shift.x + round(i * step.x), start.shift.y + round(i * step.y)};
        Fit fit = try_shift(common, wedges, shift);
        if (fit.sides_met >= 2 && fit.score > best.score && fit.score > start.score + margin)
            best = fit;
    }
    return best;
}

Outline lift_outline(ScanTile *const *tiles, size_t count)
{
    Outline outline = tiles[0]->outline;
    Wedges wedges = outline_wedges(&outline);
    Box box = outline_bounds(&outline);
    Common common = find_common(tiles, count);
    Point up = {0, -FARTHEST * box.height / 2 / STEPS},
          aside = {FARTHEST * box.width / 4 / STEPS, 0};
    Fit fit = try_shift(&common, &wedges, (Point){0, 0});
    if (count < SMALLEST_SET) {
        // A bend near the rim is much like a lifted end, unless another end has left the outline.
        // Nor can art be lifted further than its frame has room above the outline.
        up.y = fmax(up.y, -box.y / STEPS);
        if (fit.overshoots && up.y < 0)
            fit = improve(&common, &wedges, fit, up, 1, 0.12);
    } else {
        fit = improve(&common, &wedges, fit, up, -STEPS, 0.1);
        fit = improve(&common, &wedges, fit, aside, -STEPS, 0.2);
    }
    free(common.points);
    for (int i = 0; i < outline_corner_count(&outline); i++) {
        outline.corners[i].x += fit.shift.x;
        outline.corners[i].y += fit.shift.y;
    }
    return outline;
}
