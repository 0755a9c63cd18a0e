// A tile being painted: its cell's shape, its pixels, and the brushes that work on them.
#ifndef ART_DEMO_CANVAS_H
#define ART_DEMO_CANVAS_H

#include <math.h>

#include "art/image/image.h"
#include "art/tileset/layout.h"
#include "core/noise.h"

// In pixels. The cell fills its frame, with no headroom.
enum { DEMO_HEX_LONG = 64, DEMO_HEX_SHORT = 56, DEMO_HEX_SIDE = 32, DEMO_SQUARE_SIDE = 48 };

// Red, green, blue and alpha from 0 to 1, premultiplied, so that `colour * 0.5F` fades it.
typedef float DemoColour __attribute__((vector_size(16)));

// In pixels from the cell's centre.
typedef struct {
    float x, y;
} Vec;

// Side K of the cell runs from corners[K] to corners[K + 1], and its edge is sides[K].edge.
typedef struct {
    int edge;
    Vec middle, outward;
} CellSide;

typedef struct {
    Shape shape;
    int width, height;
    int side_count;
    Vec corners[HEX_EDGES];
    CellSide sides[HEX_EDGES];
    DemoColour *pixels;
} TileCanvas;

// The colour that a brush lays at a spot.
typedef DemoColour Brush(const void *context, Vec at);

CellSize canvas_cell_size(Shape shape);
TileCanvas canvas_new(Shape shape);

// Frees the canvas and returns what lies within its cell, so that tiles neither gap nor overlap.
Image canvas_finish(TileCanvas *canvas);

// Lays the brush over the rectangle between two spots, or over the whole cell.
void canvas_brush(TileCanvas *canvas, Vec low, Vec high, Brush *brush, const void *context);
void canvas_cover(TileCanvas *canvas, Brush *brush, const void *context);

// How far within the cell a spot is, counting only the sides whose edges are not in `ignored`.
float canvas_depth(const TileCanvas *canvas, Vec at, Mask ignored);

// The point of the cell's outline that faces the neighbour across `edge`.
Vec canvas_gate(const TileCanvas *canvas, int edge);

// An ellipse lit from the upper left, a soft shadow, and a line with round ends.
void canvas_ball(TileCanvas *canvas, Vec centre, Vec radii, DemoColour dark, DemoColour light);
void canvas_shadow(TileCanvas *canvas, Vec centre, Vec radii);
void canvas_line(TileCanvas *canvas, Vec from, Vec to, float width, DemoColour colour);

static inline float lesser(float a, float b)
{
    return a < b ? a : b;
}

static inline float greater(float a, float b)
{
    return a > b ? a : b;
}

static inline float saturate(float value)
{
    return lesser(greater(value, 0), 1);
}

// Eases from 0 where `value` is `from` to 1 where it is `to`.
static inline float ramp(float from, float to, float value)
{
    float share = saturate((value - from) / (to - from));
    return share * share * (3 - 2 * share);
}

// The lesser of two distances, rounded off where they are within `blend` of each other.
static inline float smooth_least(float a, float b, float blend)
{
    float overlap = greater(blend - fabsf(a - b), 0);
    return lesser(a, b) - overlap * overlap / (4 * blend);
}

static inline Vec vec_add(Vec spot, float x, float y)
{
    return (Vec){spot.x + x, spot.y + y};
}

static inline Vec vec_between(Vec from, Vec to, float share)
{
    return vec_add(from, (to.x - from.x) * share, (to.y - from.y) * share);
}

static inline float vec_distance(Vec a, Vec b)
{
    return sqrtf((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

static inline float vec_distance_to_line(Vec at, Vec from, Vec to)
{
    float x = to.x - from.x;
    float y = to.y - from.y;
    float along = ((at.x - from.x) * x + (at.y - from.y) * y) / (x * x + y * y + 1e-6F);
    return vec_distance(at, vec_between(from, to, saturate(along)));
}

static inline DemoColour colour_of(uint32_t rgb)
{
    return (DemoColour){(float)(rgb >> 16), (float)(rgb >> 8 & 255), (float)(rgb & 255), 255} / 255;
}

static inline DemoColour colour_mix(DemoColour from, DemoColour to, float share)
{
    return from + (to - from) * saturate(share);
}

static inline DemoColour colour_over(DemoColour top, DemoColour under)
{
    return top + under * (1 - top[3]);
}

// Smooth noise from -1 to 1, with features `period` pixels across.
static inline float wobble(uint32_t seed, Vec at, int period, int octaves)
{
    int noise = noise_at(seed, (int)(at.x * 4) + 4099, (int)(at.y * 4) + 4099, period * 4, octaves);
    return (float)noise * (2.0F / NOISE_MAX) - 1;
}

static inline float random_real(Random *random, float low, float high)
{
    return low + (high - low) * (float)random_below(random, 1024) / 1023;
}

#endif
