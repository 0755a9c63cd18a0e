// The `mesh` operation: a map in, rectified geometry out.
#include "art/mesh/mesh.h"
#include "art/tiled/tiled.h"
#include "daemon/operation.h"

static const char *const format_names[MESH_FORMAT_COUNT] = {
    [MESH_JSON] = "json", [MESH_OBJ] = "obj", [MESH_GLB] = "glb",
    [MESH_SVG] = "svg",   [MESH_MTL] = "mtl",
};

static const char *const media_types[MESH_FORMAT_COUNT] = {
    [MESH_JSON] = MEDIA_JSON,     [MESH_OBJ] = "model/obj", [MESH_GLB] = "model/gltf-binary",
    [MESH_SVG] = "image/svg+xml", [MESH_MTL] = "model/mtl",
};

static const Option options[] = {
    {"format", OPTION_WORD, offsetof(MeshOptions, format), OPTION_WORDS(format_names),
     .help = "the kind of file (default json); mtl holds the colours for obj"},
    {"step", OPTION_REAL, offsetof(MeshOptions, step), .low = 0.0001, .high = 10000,
     .help = "world units to a level, where hexes are one unit apart (default 0.25)"},
    {"closed", OPTION_FLAG, offsetof(MeshOptions, closed),
     .help = "add a skirt and a base, to make a solid"},
    {"apron", OPTION_INTEGER, offsetof(MeshOptions, apron), .high = 4096,
     .help = "outer cells that are context only (default 0)"},
    OPTION_END,
};

static bool run(const Request *request, Reply *reply, Problem *problem)
{
    MeshOptions settings = *(const MeshOptions *)request->settings;
    settings.tileset = request->tileset;
    Limits limits = *request->limits;
    limits.map_side = limits.mesh_side;
    Map map = {0};
    reply->media_type = media_types[settings.format];
    reply->warnings = json_array();
    bool ok = map_from_upload(request->upload, NULL, &limits, &map, reply->warnings, problem) &&
              mesh_write(&map, &settings, &limits, request->outlet, problem);
    map_free(&map);
    return ok;
}

const Operation mesh_operation = {
    .name = "mesh",
    .summary = "Turn a hex map into rectified terrain geometry.",
    .arguments = "MAP|-",
    .options = options,
    .settings_size = sizeof(MeshOptions),
    .defaults = &(const MeshOptions){.step = MESH_DEFAULT_STEP},
    .uses_tileset = true,
    .run = run,
};
