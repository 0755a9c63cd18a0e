// Mirrored and turned copies of a tile, and of its mask.
#include "art/tileset/turn.h"

#include <math.h>

#include "core/memory.h"

// A hex's slanted edges are staircases that do not turn onto each other exactly, so samples stay
// this many pixels inside them, lest they fall off the art and leave holes along the seam.
static const double HEX_INSET = 0.75;

static int side_count(Shape shape)
{
    return shape == SHAPE_SQUARE ? 4 : HEX_EDGES;
}

size_t turns_allowed(Shape shape, bool flip_x, bool flip_y, bool rotate, Turn turns[MAX_TURNS])
{
    int half = side_count(shape) / 2;
    size_t count = 0;
    if (flip_x)
        turns[count++] = (Turn){true, 0};
    if (flip_y)
        turns[count++] = (Turn){true, half};
    if (flip_x && flip_y && !rotate)
        turns[count++] = (Turn){false, half};
    for (int sides = 1; rotate && sides < 2 * half; sides++)
        turns[count++] = (Turn){false, sides};
    for (int sides = 0; rotate && (flip_x || flip_y) && sides < 2 * half; sides++)
        if (!(sides == 0 && flip_x) && !(sides == half && flip_y))
            turns[count++] = (Turn){true, sides};
    return count;
}

Mask turn_mask(Shape shape, Turn turn, Mask mask)
{
    return mask_rotate(shape, turn.mirror ? mask_flip_x(shape, mask) : mask, turn.sides);
}

char *turn_name(Shape shape, Turn turn, const char *name)
{
    int degrees = turn.sides * 360 / side_count(shape);
    if (turn.mirror && degrees % 180 == 0)
        return xasprintf("%s#flip-%c", name, degrees ? 'y' : 'x');
    return xasprintf("%s#%srotate-%d", name, turn.mirror ? "flip-x-" : "", degrees);
}

// The size of the outline's unit along each axis, in which the shape is regular.
static Point regular_units(const Outline *outline)
{
    Box box = outline_bounds(outline);
    double short_side = sqrt(3) / 2;
    return (Point){box.width / 2 / (outline->shape == SHAPE_HEX_POINTY ? short_side : 1),
                   box.height / 2 / (outline->shape == SHAPE_HEX_FLAT ? short_side : 1)};
}

// 0 at the centre of a regular hex, and 1 on its outline.
static double hex_radius(Shape shape, double u, double v)
{
    double along = fabs(shape == SHAPE_HEX_FLAT ? u : v);
    double across = fabs(shape == SHAPE_HEX_FLAT ? v : u) / (sqrt(3) / 2);
    return fmax(across, along + across / 2);
}

Image turn_image(const Image *image, const Outline *outline, Turn turn)
{
    int sides = side_count(outline->shape);
    double angle = 2 * M_PI * turn.sides / sides, cosine = cos(angle), sine = sin(angle);
    Point centre = outline_centre(outline), unit = regular_units(outline);
    bool exact = outline->shape == SHAPE_SQUARE || turn.sides % (sides / 2) == 0;
    double rim = exact ? INFINITY : 1 - HEX_INSET / fmax(fmin(unit.x, unit.y), 2);
    Image turned = image_new(image->width, image->height);
    for (int32_t y = 0; y < image->height; y++) {
        for (int32_t x = 0; x < image->width; x++) {
            double u = (x + 0.5 - centre.x) / unit.x, v = (y + 0.5 - centre.y) / unit.y;
            double radius = hex_radius(outline->shape, u, v);
            double scale = radius > rim && radius <= 1 ? rim / radius : 1;
            double scale_x = unit.x * (turn.mirror ? -scale : scale), scale_y = unit.y * scale;
            // The nudge keeps a sample that lands exactly between two pixels on one side.
            double from_x = centre.x + (u * cosine + v * sine) * scale_x + 1e-6;
            double from_y = centre.y + (v * cosine - u * sine) * scale_y + 1e-6;
            if (from_x >= 0 && from_x < image->width && from_y >= 0 && from_y < image->height)
                image_row(&turned, y)[x] = image_row(image, (int32_t)from_y)[(int32_t)from_x];
        }
    }
    return turned;
}

void flip_image(Image *image, bool flip_x, bool flip_y)
{
    for (int32_t y = 0; (flip_x || flip_y) && y < image->height; y++) {
        Pixel *opposite_row = image_row(image, flip_y ? image->height - 1 - y : y);
        for (int32_t x = 0; x < image->width; x++) {
            Pixel *here = &image_row(image, y)[x];
            Pixel *there = &opposite_row[flip_x ? image->width - 1 - x : x];
            if (here < there) {
                Pixel swapped = *here;
                *here = *there;
                *there = swapped;
            }
        }
    }
}
