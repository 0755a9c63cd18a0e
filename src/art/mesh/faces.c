// The walk across the map. Three strips are in memory at a time: a hex can be drawn once the strip
// ahead has completed its spandrels, and a spandrel once its hexes have cut their seams.
#include "art/mesh/strip.h"

enum { STRIPS_HELD = 3 };

// The usual case by far, so it is worth knowing before any stitching.
static bool is_seamless(const Seam *seam)
{
    const Column *hex = seam->columns[SEAM_HEX], *spandrel = seam->columns[SEAM_SPANDREL];
    if (hex->count != spandrel->count)
        return false;
    for (int i = 0; i < hex->count; i++)
        for (int end = 0; end < 2; end++)
            if (hex->surfaces[i].y[seam->corners[SEAM_HEX][end]] !=
                spandrel->surfaces[i].y[seam->corners[SEAM_SPANDREL][end]])
                return false;
    return true;
}

static void stitch_side(StripHex *hex, int side, bool has_base, Emitter *emitter)
{
    StripSpandrel *spandrel = hex->spandrels[side];
    int next = side + 1 < HEX_EDGES ? side + 1 : 0;
    int far_side = spandrel_side_of[side];
    int far_next = far_side + 1 < SPANDREL_SIDES ? far_side + 1 : 0;
    Seam seam = {{&hex->plot.column, &spandrel->plot.column},
                 {{side, next}, {far_next, far_side}},
                 {hex->plot.posts[side], hex->plot.posts[next]},
                 &hex->identity,
                 has_base,
                 {has_base || hex->owned, has_base || hex->owned}};
    hex->plot.cuts[side] = NULL;
    if (is_seamless(&seam))
        return;
    if (!has_base && hex->plot.column.count == 0) {
        seam.draws[0] = spandrel->hexes[far_next]->owned;
        seam.draws[1] = spandrel->hexes[(far_side + 2) % SPANDREL_SIDES]->owned;
    }
    if (seam.draws[0] || seam.draws[1] || spandrel->owned)
        hex->plot.cuts[side] = spandrel->plot.cuts[far_side] = seam_stitch(&seam, emitter);
}

static bool may_continue(const Emitter *emitter, Problem *problem)
{
    return emitter->sink->may_continue(emitter->sink->context, problem);
}

static bool draw_hexes(Strip *strip, const StripFrame *frame, Emitter *emitter, Problem *problem)
{
    for (StripHex *hex = strip->hexes; hex < strip->hexes + frame->hex_count; hex++) {
        for (int side = 0; side < HEX_EDGES; side++)
            stitch_side(hex, side, frame->plan.has_base, emitter);
        if (hex->owned)
            caps_draw(&hex->plot, &hex->identity, frame->turned, emitter);
        if (!may_continue(emitter, problem))
            return false;
    }
    return true;
}

static bool draw_spandrels(Strip *strip, const StripFrame *frame, Emitter *emitter,
                           Problem *problem)
{
    for (int place = 0; place < frame->place_count; place++) {
        const StripSpandrel *spandrel = &strip->spandrels[place];
        if (spandrel->plot.column.count == 0 || !spandrel->owned)
            continue;
        FaceHex hexes[SPANDREL_SIDES];
        for (int side = 0; side < SPANDREL_SIDES; side++)
            hexes[side] = spandrel->hexes[side]->identity;
        caps_draw(&spandrel->plot, hexes, 0, emitter);
        if (!may_continue(emitter, problem))
            return false;
    }
    return true;
}

static void drop_cuts(Strip *strip, const StripFrame *frame)
{
    for (int place = 0; place < frame->place_count; place++) {
        Cut **cuts = strip->spandrels[place].plot.cuts;
        for (int side = 0; side < SPANDREL_SIDES; side++) {
            cuts_free(cuts[side]);
            cuts[side] = NULL;
        }
    }
}

static bool walk(const StripFrame *frame, const Limits *limits, Emitter *emitter, Problem *problem)
{
    size_t size = STRIPS_HELD * strip_size(frame);
    if (!limits_reserve(limits, size, "the mesh", problem))
        return false;
    Strip strips[STRIPS_HELD];
    for (int i = 0; i < STRIPS_HELD; i++)
        strip_init(&strips[i], frame);
    bool ok = true;
    strip_load(&strips[1], &strips[0], frame, -1);
    for (int index = 0; ok && index <= frame->strip_count + 1; index++) {
        Strip *oldest = &strips[index % STRIPS_HELD], *middle = &strips[(index + 1) % STRIPS_HELD];
        strip_load(&strips[(index + 2) % STRIPS_HELD], middle, frame, index);
        ok = draw_hexes(middle, frame, emitter, problem) &&
             draw_spandrels(oldest, frame, emitter, problem);
        drop_cuts(oldest, frame);
    }
    for (int i = 0; i < STRIPS_HELD; i++) {
        drop_cuts(&strips[i], frame);
        strip_free(&strips[i]);
    }
    limits_release(limits, size);
    return ok;
}

bool faces_build(const Map *map, const MeshOptions *options, const Limits *limits,
                 const FaceSink *sink, Problem *problem)
{
    Emitter emitter = {.sink = sink};
    StripFrame ground = strip_frame(map, options, PART_GROUND);
    StripFrame water = strip_frame(map, options, PART_WATER);
    return walk(&ground, limits, &emitter, problem) &&
           (!map->water.values || walk(&water, limits, &emitter, problem));
}
