// Finds how far a set of paths is drawn off its outline. Pieces that join end one cell apart, so
// under the right outline their ends lie on the rim on every side.
#include "art/scan/lift.h"

#include <math.h>
#include <stdlib.h>

#include "art/scan/polar.h"
#include "core/memory.h"

enum {
    MOST_ACROSS = 96, // pixels looked at along the frame's longer side
    STEPS = 12,       // each way
    COMMON = 8,       // art is common where one tile in this many has it
};

// In depths, which are 1 from the rim to the centre.
static const double FARTHEST = 0.6, NEAR_RIM = 0.15, OFF_RIM = 0.45;
static const double SHORT_OF_RIM = 0.2, PAST_RIM = 0.3; // where a loose end no longer counts

// The art that many of the tiles share.
typedef struct {
    Point *points;
    size_t count;
} Common;

typedef struct {
    Point shift;
    double score;
    int sides_met;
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
    }
    return fit;
}

// Any path can be moved until one end meets the rim, so that is no evidence.
static Fit improve(const Common *common, const Wedges *wedges, Fit start, Point step, double margin)
{
    Fit best = start;
    for (int i = -STEPS; i <= STEPS; i++) {
        Point shift = {start.shift.x + round(i * step.x), start.shift.y + round(i * step.y)};
        Fit fit = try_shift(common, wedges, shift);
        if (fit.sides_met >= 2 && fit.score > best.score && fit.score > start.score + margin)
            best = fit;
    }
    return best;
}

static Point shift_of_set(const Common *common, const Wedges *wedges, Box box)
{
    Point up = {0, -FARTHEST * box.height / 2 / STEPS};
    Point aside = {FARTHEST * box.width / 4 / STEPS, 0};
    Fit fit = improve(common, wedges, try_shift(common, wedges, (Point){0, 0}), up, 0.1);
    return improve(common, wedges, fit, aside, 0.2).shift;
}

// From 0 at a bend, whose art leads away in two directions, to 1 at an end, where it leads in one.
static double looseness_at(const Common *common, Point tip, double radius)
{
    Point sum = {0, 0};
    double count = 0;
    for (size_t i = 0; i < common->count; i++) {
        Point away = {common->points[i].x - tip.x, common->points[i].y - tip.y};
        double distance = sqrt(away.x * away.x + away.y * away.y);
        if (distance > radius / 2 && distance < radius) {
            sum = (Point){sum.x + away.x / distance, sum.y + away.y / distance};
            count++;
        }
    }
    return count > 0 ? ramp((float)(hypot(sum.x, sum.y) / count), 0.7F, 0.85F) : 0;
}

// The art that lies furthest out toward one side.
typedef struct {
    Point point;
    WedgePoint spot;
} Tip;

// Of art that is as far out, that nearest the middle of the side comes first.
static double rank_of(WedgePoint spot)
{
    return spot.depth + fabs(spot.along - 0.5) / 20;
}

// Counts the loose ends that meet the middle of a side, less any bend that leaves the outline.
static double score_loose_ends(const Common *common, const Wedges *wedges, double lift,
                               double radius)
{
    Tip tips[OUTLINE_MAX_CORNERS];
    for (int side = 0; side < OUTLINE_MAX_CORNERS; side++)
        tips[side] = (Tip){.spot = {side, 0.5, 1}};
    for (size_t i = 0; i < common->count; i++) {
        Point point = common->points[i];
        WedgePoint spot = wedges_locate(wedges, (Point){point.x, point.y + lift});
        if (fabs(spot.along - 0.5) < 0.35 && rank_of(spot) < rank_of(tips[spot.side].spot))
            tips[spot.side] = (Tip){point, spot};
    }
    double score = 0;
    for (int side = 0; side < wedges->sides; side++) {
        double depth = tips[side].spot.depth;
        if (depth >= SHORT_OF_RIM)
            continue;
        double loose = looseness_at(common, tips[side].point, radius);
        double miss = depth / (depth < 0 ? PAST_RIM : SHORT_OF_RIM);
        double aside = (tips[side].spot.along - 0.5) / 0.4;
        score += loose * fmax(1 - miss * miss - aside * aside, 0);
        score += (1 - loose) * 2 * fmin(depth, 0);
    }
    return score;
}

// A few pieces have no common ends, but a path has a loose end only where it leaves or stops. It
// cannot be lifted further than its frame has room above the outline.
static Point shift_of_few(const Common *common, const Wedges *wedges, Box box)
{
    double room = fmin(FARTHEST * box.height / 2, box.y);
    double radius = 0.4 * fmin(box.width, box.height) / 2;
    Point shift = {0, 0};
    if (room <= 0)
        return shift;
    double best = score_loose_ends(common, wedges, 0, radius) + 0.15;
    for (int i = 1; i <= STEPS; i++) {
        double lift = round(room * i / STEPS);
        double score = score_loose_ends(common, wedges, lift, radius);
        if (score > best) {
            best = score;
            shift.y = -lift;
        }
    }
    return shift;
}

Outline lift_outline(ScanTile *const *tiles, size_t count)
{
    Outline outline = tiles[0]->outline;
    Wedges wedges = outline_wedges(&outline);
    Box box = outline_bounds(&outline);
    Common common = find_common(tiles, count);
    Point shift = count < SMALLEST_SET ? shift_of_few(&common, &wedges, box)
                                       : shift_of_set(&common, &wedges, box);
    free(common.points);
    for (int i = 0; i < outline_corner_count(&outline); i++) {
        outline.corners[i].x += shift.x;
        outline.corners[i].y += shift.y;
    }
    return outline;
}
