// render: a map in, a picture out.
#include "art/tileset/scene.h"
#include "daemon/resolving.h"

typedef struct {
    ResolveOptions resolve;
    DrawOrder order;
    uint32_t frame;
} RenderSettings;

static const char *const order_names[ORDER_COUNT] = {"layers", "cells"};

static const Option options[] = {
    {NULL, OPTION_GROUP, offsetof(RenderSettings, resolve), .group = resolving_options},
    {"order", OPTION_WORD, offsetof(RenderSettings, order), OPTION_WORDS(order_names),
     .help = "draw a layer at a time as Tiled does (default), or a cell at a time so that tall "
             "tiles hide the overlays behind them"},
    {"frame", OPTION_INTEGER, offsetof(RenderSettings, frame), .high = UINT32_MAX,
     .help = "draw this frame of the tiles' animations (default 0)"},
    OPTION_END,
};

// A picture that is too large is refused before any work is done for it.
static bool check_size(const Resolving *resolving, int32_t apron, const Limits *limits,
                       Problem *problem)
{
    Layout layout = scene_layout(resolving->atlas, &resolving->map, apron);
    return scene_check_size(layout_size(&layout), limits, problem);
}

static void animate(const Resolving *resolving, uint32_t frame)
{
    const Resolution *resolution = &resolving->resolution;
    for (size_t i = 0; frame && i < resolution->layer_count; i++) {
        const Layer *layer = &resolution->layers[i];
        size_t size = resolution_plane_size(resolution, layer->on_vertices);
        for (size_t at = 0; at < size; at++)
            layer->tiles[at] = atlas_animate(resolving->atlas, layer->tiles[at], frame);
    }
}

static bool run(const Request *request, Reply *reply, Problem *problem)
{
    const RenderSettings *settings = request->settings;
    const Limits *limits = request->limits;
    Resolving resolving = {0};
    MapScene scene = {0};
    bool ok = resolving_read(&resolving, request, READ_FOR_PICTURE, problem) &&
              check_size(&resolving, settings->resolve.apron, limits, problem) &&
              resolving_run(&resolving, &settings->resolve, limits, problem);
    if (ok)
        animate(&resolving, settings->frame);
    ok = ok && scene_build(resolving.atlas, &resolving.map, &resolving.resolution, limits, &scene,
                           problem);
    if (ok) {
        resolving_give_warnings(&resolving, reply);
        Spot first = layout_place(&scene.layout, 0, 0);
        reply->is_placed = true;
        reply->offset = (Spot){-first.x - scene.left, -first.y - scene.top};
    }
    reply->media_type = MEDIA_PNG;
    ok = ok && scene_render(&scene, settings->order, limits, request->outlet, problem);
    scene_free(&scene);
    resolving_free(&resolving);
    return ok;
}

const Operation render_operation = {
    .name = "render",
    .summary = "Draw a map with a tileset, as a PNG.",
    .arguments = "MAP|-",
    .options = options,
    .settings_size = sizeof(RenderSettings),
    .uses_tileset = true,
    .run = run,
};
