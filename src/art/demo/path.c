// Roads and rivers. Each arm crosses the cell's outline square on, so any two pieces join.
#include "art/demo/paint.h"

enum { ARM_STEPS = 6 };

typedef struct {
    const TileCanvas *canvas;
    const PathStyle *style;
    uint32_t seed;
    Vec hub;
    Vec arms[MAX_EDGES][ARM_STEPS + 1]; // each from the outline to the hub
    int arm_count;
} Junction;

static DemoColour path_brush(const void *context, Vec at)
{
    const Junction *junction = context;
    const PathStyle *style = junction->style;
    float distance = vec_distance(at, junction->hub) - (junction->arm_count == 0 ? 2 : 0);
    for (int arm = 0; arm < junction->arm_count; arm++) {
        const Vec *points = junction->arms[arm];
        float nearest = DEMO_HEX_LONG;
        for (int i = 0; i < ARM_STEPS; i++)
            nearest = lesser(nearest, vec_distance_to_line(at, points[i], points[i + 1]));
        distance = junction->arm_count > 2 ? smooth_least(distance, nearest, 3)
                                           : lesser(distance, nearest);
    }
    // A dead end narrows and fades, which suits a spring, a mouth and a road's end alike.
    float strength = junction->arm_count == 1 ? ramp(-3, 20, vec_distance(at, junction->hub)) : 1;
    float beyond = distance - style->half_width * (0.6F + 0.4F * strength);
    if (beyond > 3)
        return (DemoColour){0};
    beyond += wobble(junction->seed, at, 6, 1) * ramp(0, 5, canvas_depth(junction->canvas, at, 0));
    float light = 0.2F + 0.6F * distance / style->half_width;
    light += 0.25F * wobble(junction->seed + 1, at, 3, 1);
    DemoColour bed = colour_mix(colour_of(style->dark), colour_of(style->light), light);
    DemoColour verge = colour_of(style->verge) * (0.6F * ramp(2, 0, beyond));
    return colour_over(bed * saturate(0.3F - beyond), verge) * saturate(1.6F * strength);
}

// A cubic curve.
static void trace_arm(Vec *points, Vec gate, Vec pull, Vec hub)
{
    Vec inward = {gate.x * 0.65F, gate.y * 0.65F};
    for (int i = 0; i <= ARM_STEPS; i++) {
        float t = (float)i / ARM_STEPS;
        Vec middle = vec_between(inward, pull, t);
        points[i] = vec_between(vec_between(vec_between(gate, inward, t), middle, t),
                                vec_between(middle, vec_between(pull, hub, t), t), t);
    }
}

void paint_path(TileCanvas *canvas, const PathStyle *style, Mask mask, uint32_t seed)
{
    Junction junction = {canvas, style, .seed = seed};
    Random random = random_stream(seed, "path");
    Vec gates[MAX_EDGES] = {0};
    Vec sum = {0, 0};
    for (int edge = 0; edge < shape_edge_count(canvas->shape); edge++)
        if (mask >> edge & 1) {
            Vec gate = canvas_gate(canvas, edge);
            gates[junction.arm_count++] = gate;
            sum = vec_add(sum, gate.x, gate.y);
        }
    bool bend = junction.arm_count == 2;
    junction.hub = bend ? (Vec){sum.x * 0.22F, sum.y * 0.22F} : (Vec){0, 0};
    junction.hub.x += random_real(&random, -style->meander, style->meander);
    junction.hub.y += random_real(&random, -style->meander, style->meander);
    for (int arm = 0; arm < junction.arm_count; arm++) {
        // The two arms of a bend leave the hub in opposite directions, so that it has no kink.
        Vec away = bend ? vec_add(gates[arm], -sum.x / 2, -sum.y / 2) : gates[arm];
        trace_arm(junction.arms[arm], gates[arm],
                  vec_add(junction.hub, away.x * 0.35F, away.y * 0.35F), junction.hub);
    }
    canvas_cover(canvas, path_brush, &junction);
}
