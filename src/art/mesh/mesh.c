// Runs the faces through a format's writer.
#include "art/mesh/mesh.h"

#include <stdlib.h>

#include "art/mesh/palette.h"
#include "art/mesh/writer.h"
#include "core/memory.h"

static const WriterFormat *const formats[MESH_FORMAT_COUNT] = {
    [MESH_JSON] = &json_format, [MESH_OBJ] = &obj_format, [MESH_GLB] = &glb_format,
    [MESH_SVG] = &svg_format,   [MESH_MTL] = &mtl_format,
};

static bool may_continue(void *context, Problem *problem)
{
    Sections *sections = &((Writer *)context)->sections;
    return sections->written < SECTIONS_STEP || sections_move_on(sections, problem);
}

// A name that no terrain has.
static char *name_water(const Map *map)
{
    char *name = xstrdup("water_surface");
    for (int copy = 2; names_find(&map->terrains, name) >= 0; copy++) {
        free(name);
        name = xasprintf("water_surface_%d", copy);
    }
    return name;
}

static bool run_format(const WriterFormat *format, Writer *writer, const Limits *limits,
                       Problem *problem)
{
    FaceSink sink = {writer, format->vertex, format->face, may_continue};
    if (format->begin)
        format->begin(writer);
    if (format->face && !faces_build(writer->map, writer->options, limits, &sink, problem))
        return false;
    if (format->end)
        format->end(writer);
    return sections_finish(&writer->sections, problem);
}

bool mesh_write(const Map *map, const MeshOptions *options, const Limits *limits, Outlet *out,
                Problem *problem)
{
    if (!faces_check(map, options, problem))
        return false;
    const WriterFormat *format = formats[options->format];
    size_t materials = (size_t)map->terrains.count + 1;
    Writer writer = {map,
                     options,
                     .material_count = (int)materials,
                     .colours = xcalloc(materials, sizeof(Pixel)),
                     .labels = xcalloc(materials, sizeof(Buffer)),
                     .water_name = name_water(map),
                     .state = xcalloc(1, format->state_size + 1)};
    sections_init(&writer.sections, WRITER_SECTIONS + 2 * materials, format->leading_count, out,
                  limits);
    writer.colours[water_material(&writer)] = (Pixel){0x3a, 0x8f, 0xcf, 0xb3};
    bool ok = palette_fill(&map->terrains, options->tileset, limits, writer.colours, problem) &&
              run_format(format, &writer, limits, problem);
    sections_free(&writer.sections);
    for (size_t i = 0; i < materials; i++)
        buffer_free(&writer.labels[i]);
    free(writer.labels);
    free(writer.colours);
    free(writer.water_name);
    free(writer.state);
    return ok;
}
