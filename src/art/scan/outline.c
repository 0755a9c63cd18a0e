// Where a cell's shape lies in a tile's frame.
#include "art/scan/outline.h"

#include <math.h>

Outline outline_in_box(Shape shape, Box box)
{
    static const Point unit[SHAPE_COUNT][OUTLINE_MAX_CORNERS] = {
        [SHAPE_HEX_FLAT] = {{0.25, 0}, {0.75, 0}, {1, 0.5}, {0.75, 1}, {0.25, 1}, {0, 0.5}},
        [SHAPE_HEX_POINTY] = {{0.5, 0}, {1, 0.25}, {1, 0.75}, {0.5, 1}, {0, 0.75}, {0, 0.25}},
        [SHAPE_SQUARE] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}},
    };
    Outline outline = {.shape = shape};
    for (int i = 0; i < outline_corner_count(&outline); i++)
        outline.corners[i] =
            (Point){box.x + unit[shape][i].x * box.width, box.y + unit[shape][i].y * box.height};
    return outline;
}

Outline outline_diamond_in_box(Box box)
{
    Point middle = {box.x + box.width / 2, box.y + box.height / 2};
    return (Outline){SHAPE_SQUARE,
                     {{middle.x, box.y},
                      {box.x + box.width, middle.y},
                      {middle.x, box.y + box.height},
                      {box.x, middle.y}}};
}

int outline_corner_count(const Outline *outline)
{
    return outline->shape == SHAPE_SQUARE ? 4 : HEX_EDGES;
}

Box outline_bounds(const Outline *outline)
{
    Point low = outline->corners[0];
    Point high = low;
    for (int i = 1; i < outline_corner_count(outline); i++) {
        low = (Point){fmin(low.x, outline->corners[i].x), fmin(low.y, outline->corners[i].y)};
        high = (Point){fmax(high.x, outline->corners[i].x), fmax(high.y, outline->corners[i].y)};
    }
    return (Box){low.x, low.y, high.x - low.x, high.y - low.y};
}

Point outline_centre(const Outline *outline)
{
    int count = outline_corner_count(outline);
    Point sum = {0, 0};
    for (int i = 0; i < count; i++)
        sum = (Point){sum.x + outline->corners[i].x, sum.y + outline->corners[i].y};
    return (Point){sum.x / count, sum.y / count};
}

bool outline_equal(const Outline *a, const Outline *b)
{
    for (int i = 0; i < outline_corner_count(a); i++)
        if (a->corners[i].x != b->corners[i].x || a->corners[i].y != b->corners[i].y)
            return false;
    return a->shape == b->shape;
}

// From the centre, a point is uA + vB, where A and B are a side's corners. `outward` gives u + v
// and `onward` gives v.
Wedges outline_wedges(const Outline *outline)
{
    Wedges wedges = {.sides = outline_corner_count(outline), .centre = outline_centre(outline)};
    for (int side = 0; side < wedges.sides; side++) {
        Point from = outline->corners[side];
        Point to = outline->corners[(side + 1) % wedges.sides];
        Point a = {from.x - wedges.centre.x, from.y - wedges.centre.y};
        Point b = {to.x - wedges.centre.x, to.y - wedges.centre.y};
        double area = a.x * b.y - a.y * b.x;
        wedges.outward[side] = (Point){(b.y - a.y) / area, (a.x - b.x) / area};
        wedges.onward[side] = (Point){-a.y / area, a.x / area};
    }
    return wedges;
}

WedgePoint wedges_locate(const Wedges *wedges, Point point)
{
    double x = point.x - wedges->centre.x;
    double y = point.y - wedges->centre.y;
    int side = 0;
    double reach = 0;
    for (int i = 0; i < wedges->sides; i++) {
        double outward = x * wedges->outward[i].x + y * wedges->outward[i].y;
        if (outward > reach) {
            reach = outward;
            side = i;
        }
    }
    double onward = x * wedges->onward[side].x + y * wedges->onward[side].y;
    return (WedgePoint){side, reach > 0 ? onward / reach : 0.5, 1 - reach};
}

Point outline_point(const Outline *outline, WedgePoint spot)
{
    Point from = outline->corners[spot.side];
    Point to = outline->corners[(spot.side + 1) % outline_corner_count(outline)];
    return point_between(point_between(from, to, spot.along), outline_centre(outline), spot.depth);
}

static void append_number(json_t *array, double value)
{
    json_array_append_new(array, value == floor(value) ? json_integer((json_int_t)value)
                                                       : json_real(round(value * 100) / 100));
}

json_t *outline_to_json(const Outline *outline)
{
    Box bounds = outline_bounds(outline);
    json_t *box = json_array();
    append_number(box, bounds.x);
    append_number(box, bounds.y);
    append_number(box, bounds.width);
    append_number(box, bounds.height);
    json_t *polygon = json_array();
    for (int i = 0; i < outline_corner_count(outline); i++) {
        append_number(polygon, outline->corners[i].x);
        append_number(polygon, outline->corners[i].y);
    }
    return json_pack("{ss so so}", "shape", shape_names[outline->shape], "box", box, "polygon",
                     polygon);
}
