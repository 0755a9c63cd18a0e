// What a user may say about a scan.
#include "art/scan/options.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "core/memory.h"
#include "core/text.h"

enum { MAX_COORDINATE = 1000000, MIN_SIZE = 2 };

ScanOptions scan_options_default(void)
{
    return (ScanOptions){SCAN_OPTIONS_DEFAULT};
}

bool scan_parse_shape(const char *text, void *options, Problem *problem)
{
    ScanOptions *scan = options;
    int shape = text_find_word(text, shape_names, SHAPE_COUNT);
    if (shape < 0)
        return failure(problem, PROBLEM_MALFORMED, "\"%s\" is not hex-flat, hex-pointy or square",
                       text);
    scan->has_shape = true;
    scan->shape = (Shape)shape;
    return true;
}

bool scan_parse_box(const char *text, void *options, Problem *problem)
{
    ScanOptions *scan = options;
    double numbers[4];
    if (text_to_reals(text, ",", MAX_COORDINATE, numbers, 4) != 4 ||
        fmin(numbers[2], numbers[3]) < MIN_SIZE)
        return failure(problem, PROBLEM_MALFORMED,
                       "\"%s\" is not X,Y,W,H in pixels, at least %d wide and high", text,
                       MIN_SIZE);
    scan->has_box = true;
    scan->box = (Box){numbers[0], numbers[1], numbers[2], numbers[3]};
    return true;
}

// Whether every other corner lies to the right of each side.
static bool is_convex_and_clockwise(const Point *corners, int count)
{
    for (int side = 0; side < count; side++) {
        Point a = corners[side];
        Point b = corners[(side + 1) % count];
        for (int other = 2; other < count; other++) {
            Point c = corners[(side + other) % count];
            if ((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x) < 0.5)
                return false;
        }
    }
    return true;
}

bool scan_parse_polygon(const char *text, void *options, Problem *problem)
{
    ScanOptions *scan = options;
    double numbers[2 * OUTLINE_MAX_CORNERS];
    int count = text_to_reals(text, ",", MAX_COORDINATE, numbers, 2 * OUTLINE_MAX_CORNERS);
    if (count != 2 * 4 && count != 2 * HEX_EDGES)
        return failure(problem, PROBLEM_MALFORMED,
                       "\"%s\" is not X,Y,X,Y,... for a square's 4 corners or a hex's 6", text);
    for (int i = 0; i < count; i += 2)
        scan->polygon[i / 2] = (Point){numbers[i], numbers[i + 1]};
    if (!is_convex_and_clockwise(scan->polygon, count / 2))
        return failure(problem, PROBLEM_MALFORMED,
                       "the corners %s do not run clockwise round a convex shape", text);
    scan->polygon_corners = count / 2;
    return true;
}

bool scan_parse_sheet(const char *text, void *options, Problem *problem)
{
    ScanOptions *scan = options;
    return sheet_parse_layout(text, &scan->sheet, problem);
}

bool scan_options_set(ScanOptions *options, const char *name, const char *value, Problem *problem)
{
    static const char *const names[] = {"shape", "box", "polygon", "sheet"};
    static bool (*const parsers[])(const char *, void *, Problem *) = {
        scan_parse_shape, scan_parse_box, scan_parse_polygon, scan_parse_sheet};
    int index = text_find_word(name, names, COUNT_OF(names));
    if (index < 0)
        return failure(problem, PROBLEM_INVALID, "unknown option \"%s\"", name);
    return parsers[index](value, options, problem) || failure_within(problem, "%s", name);
}

bool scan_options_check(const ScanOptions *options, Problem *problem)
{
    if (options->polygon_corners == 0)
        return true;
    if (options->has_box)
        return failure(problem, PROBLEM_INVALID, "give box or polygon, not both");
    if (options->has_shape && (options->shape == SHAPE_SQUARE) != (options->polygon_corners == 4))
        return failure(problem, PROBLEM_INVALID, "polygon: %d corners do not make the shape %s",
                       options->polygon_corners, shape_names[options->shape]);
    return true;
}

Outline scan_options_polygon(const ScanOptions *options)
{
    Outline outline = {.shape = options->shape};
    memcpy(outline.corners, options->polygon, sizeof outline.corners);
    if (options->has_shape)
        return outline;

    // A flat hex's first side straddles the middle, while a pointy hex's starts there.
    outline.shape = options->polygon_corners == 4 ? SHAPE_SQUARE : SHAPE_HEX_FLAT;
    double middle = outline_centre(&outline).x;
    double start = outline.corners[0].x;
    if (outline.shape == SHAPE_HEX_FLAT && 3 * (middle - start) < outline.corners[1].x - middle)
        outline.shape = SHAPE_HEX_POINTY;
    return outline;
}
