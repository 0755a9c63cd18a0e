// Full tiles and overlays. Whatever a seed varies dies away toward the cell's outline, so any two
// tiles meet.
#include "art/demo/paint.h"
#include "art/demo/scatter.h"

enum {
    WANDER = 9,       // how far a seam strays from its course, in pixels
    SHORE_WIDTH = 15, // from the land to the last of the shallows
    TONES = 6,
};

typedef struct {
    const TileCanvas *canvas;
    const TerrainStyle *style;
    uint32_t seed;
    Mask mask;
    bool shore;
    Vec gates[MAX_EDGES]; // toward each neighbour in the mask
    int gate_count;
} TerrainShape;

// Furrows repeat with the lattice, so they run on from cell to cell.
static float furrow(const TileCanvas *canvas, Vec at)
{
    float rows = at.y / 6;
    if (canvas->shape == SHAPE_HEX_FLAT)
        rows = at.y / 7 - at.x / 16;
    else if (canvas->shape == SHAPE_HEX_POINTY)
        rows = at.y * 5 / 32 - at.x / 18.666667F;
    return cosf(rows * 6.2831853F);
}

static DemoColour ground_brush(const void *context, Vec at)
{
    const TerrainShape *patch = context;
    const TerrainStyle *style = patch->style;
    float inland = ramp(-2, 10, canvas_depth(patch->canvas, at, 0));
    float light = 0.5F;
    if (style->ground == GROUND_WATER) {
        Vec swell = {at.x * 0.5F, at.y};
        light += 0.3F * inland * wobble(patch->seed, swell, 7, 1);
    } else {
        light += 0.4F * inland * wobble(patch->seed, at, 13, 1);
        light += 0.2F * wobble(patch->seed + 1, at, 3, 1);
    }
    if (style->ground == GROUND_FURROWED)
        light = 0.3F + 0.6F * light + 0.35F * furrow(patch->canvas, at);
    // A few flat tones look painted, and compress far better than a gradient.
    light = (float)(int)(light * TONES + 0.5F) / TONES;
    return colour_mix(colour_of(style->dark), colour_of(style->light), light);
}

static bool everywhere(const void *context, Vec at)
{
    (void)context;
    (void)at;
    return true;
}

void paint_base(TileCanvas *canvas, const TerrainStyle *style, uint32_t seed)
{
    canvas_cover(canvas, ground_brush, &(TerrainShape){canvas, style, .seed = seed});
    scatter_props(canvas, style, UINT8_MAX, seed, everywhere, NULL);
}

// A hex counts as the disc through its corners, which rounds a coast's zigzag away.
static float distance_to_neighbour(const TileCanvas *canvas, Vec gate, Vec at)
{
    Vec centre = {2 * gate.x, 2 * gate.y};
    if (canvas->shape != SHAPE_SQUARE)
        return vec_distance(at, centre) - DEMO_HEX_SIDE;
    Vec beyond = {greater(fabsf(at.x - centre.x) - DEMO_SQUARE_SIDE / 2.0F, 0),
                  greater(fabsf(at.y - centre.y) - DEMO_SQUARE_SIDE / 2.0F, 0)};
    return vec_distance(beyond, (Vec){0, 0}) - 3;
}

// How many pixels a spot lies beyond the overlay's ground; negative within it.
static float beyond_seam(const TerrainShape *patch, Vec at)
{
    float nearest = DEMO_HEX_LONG;
    float second = DEMO_HEX_LONG;
    for (int i = 0; i < patch->gate_count; i++) {
        float distance = distance_to_neighbour(patch->canvas, patch->gates[i], at);
        second = lesser(second, greater(nearest, distance));
        nearest = lesser(nearest, distance);
    }
    float beyond = smooth_least(nearest, second, 20) - (patch->shore ? 0.5F : 1);
    if (beyond > SHORE_WIDTH + WANDER)
        return beyond;
    float freedom = ramp(0, 10, canvas_depth(patch->canvas, at, patch->mask));
    return beyond - freedom * WANDER * (0.02F + 0.6F * wobble(patch->seed + 2, at, 13, 2));
}

// Shallows, two lines of foam, wet sand and dry.
static DemoColour shore_colour(const TerrainShape *patch, Vec at, float beyond)
{
    float froth = wobble(patch->seed + 4, at, 5, 1);
    DemoColour white = colour_of(0xf4fcff);
    DemoColour beach = colour_of(patch->style->beach);
    DemoColour colour = colour_of(0x6fd0d4) * (0.5F * ramp(SHORE_WIDTH, 3, beyond));
    float breaker = saturate(1.1F - fabsf(beyond - 8.2F)) * ramp(-0.3F, 0.5F, froth);
    colour = colour_over(white * (0.45F * breaker), colour);
    colour = colour_over(white * (0.85F * ramp(6, 4.4F, beyond + 0.7F * froth)), colour);
    beach = colour_mix(beach, beach * colour_of(0xd2cdc4), ramp(1.8F, 3.6F, beyond));
    return colour_over(beach * saturate(4.2F - beyond), colour);
}

static DemoColour overlay_brush(const void *context, Vec at)
{
    const TerrainShape *patch = context;
    float beyond = beyond_seam(patch, at);
    float fade = patch->shore ? 1.2F : patch->style->softness + 1;
    float fray = patch->shore ? 0.8F : patch->style->fray;
    if (beyond > (patch->shore ? SHORE_WIDTH : fade + fray))
        return (DemoColour){0};
    DemoColour under = patch->shore ? shore_colour(patch, at, beyond) : (DemoColour){0};
    // Fraying mostly adds, since it must not uncover the neighbour's straight edge.
    beyond -= fray * greater(wobble(patch->seed + 3, at, 3, 1), -0.25F);
    float cover = ramp(fade, 0, beyond);
    return cover > 0 ? colour_over(ground_brush(patch, at) * cover, under) : under;
}

static bool within_seam(const void *context, Vec at)
{
    return beyond_seam(context, at) < -1.5F;
}

void paint_overlay(TileCanvas *canvas, const TerrainStyle *style, Mask mask, bool shore,
                   uint32_t seed)
{
    TerrainShape patch = {canvas, style, seed, mask, .shore = shore};
    for (int edge = 0; edge < shape_edge_count(canvas->shape); edge++)
        if (mask >> edge & 1)
            patch.gates[patch.gate_count++] = canvas_gate(canvas, edge);
    canvas_cover(canvas, overlay_brush, &patch);
    scatter_props(canvas, style, mask, seed, within_seam, &patch);
}
