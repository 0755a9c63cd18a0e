// A tile being painted: its cell's shape, its pixels, and the brushes that work on them.
#include "art/demo/canvas.h"

#include <stdlib.h>

#include "art/scan/outline.h"
#include "core/memory.h"
#include "core/number.h"

CellSize canvas_cell_size(Shape shape)
{
    static const CellSize sizes[SHAPE_COUNT] = {
        [SHAPE_HEX_FLAT] = {DEMO_HEX_LONG, DEMO_HEX_SHORT, .side = DEMO_HEX_SIDE},
        [SHAPE_HEX_POINTY] = {DEMO_HEX_SHORT, DEMO_HEX_LONG, .side = DEMO_HEX_SIDE},
        [SHAPE_SQUARE] = {DEMO_SQUARE_SIDE, DEMO_SQUARE_SIDE, .side = 0},
    };
    return sizes[shape];
}

TileCanvas canvas_new(Shape shape)
{
    CellSize size = canvas_cell_size(shape);
    TileCanvas canvas = {.shape = shape, .width = size.width, .height = size.height};
    Box box = {canvas.width / -2.0, canvas.height / -2.0, canvas.width, canvas.height};
    Outline outline = outline_in_box(shape, box);
    canvas.side_count = outline_corner_count(&outline);
    for (int k = 0; k < canvas.side_count; k++)
        canvas.corners[k] = (Vec){(float)outline.corners[k].x, (float)outline.corners[k].y};
    for (int k = 0; k < canvas.side_count; k++) {
        Vec from = canvas.corners[k];
        Vec to = canvas.corners[(k + 1) % canvas.side_count];
        float length = vec_distance(from, to);
        canvas.sides[k] = (CellSide){shape == SHAPE_SQUARE ? 2 * k : k,
                                     vec_between(from, to, 0.5F),
                                     {(to.y - from.y) / length, (from.x - to.x) / length}};
    }
    canvas.pixels = xcalloc((size_t)canvas.width * (size_t)canvas.height, sizeof(DemoColour));
    return canvas;
}

float canvas_depth(const TileCanvas *canvas, Vec at, Mask ignored)
{
    float depth = DEMO_HEX_LONG;
    for (int k = 0; k < canvas->side_count; k++) {
        const CellSide *side = &canvas->sides[k];
        if (!(ignored >> side->edge & 1))
            depth = lesser(depth, (side->middle.x - at.x) * side->outward.x +
                                      (side->middle.y - at.y) * side->outward.y);
    }
    return depth;
}

Vec canvas_gate(const TileCanvas *canvas, int edge)
{
    if (canvas->shape != SHAPE_SQUARE)
        return canvas->sides[edge].middle;
    return edge % 2 ? canvas->corners[(edge + 1) / 2 % 4] : canvas->sides[edge / 2].middle;
}

static Vec pixel_centre(const TileCanvas *canvas, int x, int y)
{
    return (Vec){(float)(2 * x + 1 - canvas->width) / 2, (float)(2 * y + 1 - canvas->height) / 2};
}

// How many pixels at each end of a row lie outside the cell.
static int row_margin(const TileCanvas *canvas, int y)
{
    int margin = 0;
    while (canvas_depth(canvas, pixel_centre(canvas, margin, y), 0) < 0)
        margin++;
    return margin;
}

Image canvas_finish(TileCanvas *canvas)
{
    Image image = image_new(canvas->width, canvas->height);
    for (int y = 0; y < canvas->height; y++) {
        int margin = row_margin(canvas, y);
        for (int x = margin; x < canvas->width - margin; x++) {
            DemoColour colour = canvas->pixels[y * canvas->width + x];
            if (colour[3] < 0.01F)
                continue;
            DemoColour bytes = colour * (255 / colour[3]) + 0.5F;
            image_row(&image, y)[x] = (Pixel){(uint8_t)bytes[0], (uint8_t)bytes[1],
                                              (uint8_t)bytes[2], (uint8_t)(colour[3] * 255 + 0.5F)};
        }
    }
    free(canvas->pixels);
    canvas->pixels = NULL;
    return image;
}

static void brush_row(TileCanvas *canvas, int y, int left, int right, Brush *brush,
                      const void *context)
{
    for (int x = left; x < right; x++) {
        DemoColour *pixel = &canvas->pixels[y * canvas->width + x];
        *pixel = colour_over(brush(context, pixel_centre(canvas, x, y)), *pixel);
    }
}

void canvas_brush(TileCanvas *canvas, Vec low, Vec high, Brush *brush, const void *context)
{
    int left = max_int((int)floorf(low.x) + canvas->width / 2 - 1, 0);
    int right = min_int((int)ceilf(high.x) + canvas->width / 2 + 1, canvas->width);
    int top = max_int((int)floorf(low.y) + canvas->height / 2 - 1, 0);
    int bottom = min_int((int)ceilf(high.y) + canvas->height / 2 + 1, canvas->height);
    for (int y = top; y < bottom; y++)
        brush_row(canvas, y, left, right, brush, context);
}

void canvas_cover(TileCanvas *canvas, Brush *brush, const void *context)
{
    for (int y = 0; y < canvas->height; y++) {
        int margin = row_margin(canvas, y);
        brush_row(canvas, y, margin, canvas->width - margin, brush, context);
    }
}

typedef struct {
    Vec centre, radii;
    DemoColour dark, light;
} Ellipse;

static Vec within_ellipse(const Ellipse *ellipse, Vec at)
{
    return (Vec){(at.x - ellipse->centre.x) / ellipse->radii.x,
                 (at.y - ellipse->centre.y) / ellipse->radii.y};
}

static DemoColour ball_brush(const void *context, Vec at)
{
    const Ellipse *ball = context;
    Vec unit = within_ellipse(ball, at);
    float reach = vec_distance(unit, (Vec){0, 0});
    float cover = saturate((1 - reach) * lesser(ball->radii.x, ball->radii.y) + 0.5F);
    float light = 0.68F - 0.28F * unit.x - 0.42F * unit.y - 0.3F * reach * reach;
    return colour_mix(ball->dark, ball->light, light) * cover;
}

static DemoColour shadow_brush(const void *context, Vec at)
{
    const Ellipse *shadow = context;
    return shadow->dark * ramp(1, 0.6F, vec_distance(within_ellipse(shadow, at), (Vec){0, 0}));
}

static void brush_ellipse(TileCanvas *canvas, const Ellipse *ellipse, Brush *brush)
{
    Vec radii = ellipse->radii;
    canvas_brush(canvas, vec_add(ellipse->centre, -radii.x, -radii.y),
                 vec_add(ellipse->centre, radii.x, radii.y), brush, ellipse);
}

void canvas_ball(TileCanvas *canvas, Vec centre, Vec radii, DemoColour dark, DemoColour light)
{
    brush_ellipse(canvas, &(Ellipse){centre, radii, dark, light}, ball_brush);
}

void canvas_shadow(TileCanvas *canvas, Vec centre, Vec radii)
{
    Ellipse shadow = {centre, radii, .dark = colour_of(0x0c1a26) * 0.32F};
    brush_ellipse(canvas, &shadow, shadow_brush);
}

typedef struct {
    Vec from, to;
    float width;
    DemoColour colour;
} DrawnLine;

static DemoColour line_brush(const void *context, Vec at)
{
    const DrawnLine *line = context;
    float distance = vec_distance_to_line(at, line->from, line->to);
    return line->colour * saturate(line->width / 2 + 0.5F - distance);
}

void canvas_line(TileCanvas *canvas, Vec from, Vec to, float width, DemoColour colour)
{
    Vec low = {lesser(from.x, to.x) - width / 2, lesser(from.y, to.y) - width / 2};
    Vec high = {greater(from.x, to.x) + width / 2, greater(from.y, to.y) + width / 2};
    canvas_brush(canvas, low, high, line_brush, &(DrawnLine){from, to, width, colour});
}
