// Runs the faces through a format's writer, and joins what it wrote.
#include "art/mesh/mesh.h"

#include <stdlib.h>

#include "art/mesh/palette.h"
#include "art/mesh/writer.h"
#include "core/memory.h"

static const WriterFormat *const formats[MESH_FORMAT_COUNT] = {
    [MESH_JSON] = &json_format, [MESH_OBJ] = &obj_format, [MESH_GLB] = &glb_format,
    [MESH_SVG] = &svg_format,   [MESH_MTL] = &mtl_format,
};

// The limit on a file holds under any memory limit, and keeps glTF's 32-bit sizes safe.
enum { RESERVE_EVERY = 1 << 16, MAX_FILE_GIB = 2 };

static bool reserve_written(Writer *writer, Problem *problem)
{
    size_t more = writer->written - writer->reserved;
    writer->reserved = writer->written;
    return limits_reserve(writer->limits, more, "the mesh", problem);
}

// The size of the file is known only by making it, so it is reserved as it grows.
static bool may_continue(void *context, Problem *problem)
{
    Writer *writer = context;
    if (writer->written > (size_t)MAX_FILE_GIB << 30)
        return failure(problem, PROBLEM_TOO_LARGE,
                       "the mesh is past the limit of %d GiB; send the map in chunks",
                       MAX_FILE_GIB);
    return writer->written - writer->reserved < RESERVE_EVERY || reserve_written(writer, problem);
}

// The largest section grows into the file, and the others are freed as they are copied in.
static bool join_sections(Writer *writer, Buffer *out, Problem *problem)
{
    Buffer *sections = writer->sections, *largest = sections;
    size_t total = 0, start = 0, spare = 0;
    for (Buffer *section = sections; section < sections + writer->section_count; section++) {
        size_t lesser = section->size;
        if (section->size > largest->size) {
            lesser = largest->size;
            largest = section;
            start = total;
        }
        spare = lesser > spare ? lesser : spare;
        total += section->size;
    }
    writer->written = total + spare;
    if (!reserve_written(writer, problem))
        return false;
    uint8_t *file = xrealloc_bulk(largest->data, total + 1, 1);
    largest->data = NULL;
    memmove(file + start, file, largest->size);
    *out = (Buffer){file, total, total + 1};
    for (Buffer *section = sections; section < sections + writer->section_count; section++) {
        if (section->data)
            memcpy(file, section->data, section->size);
        file += section->size;
        buffer_free(section);
    }
    limits_release(writer->limits, spare);
    return true;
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

bool mesh_write(const Map *map, const MeshOptions *options, const Limits *limits, Buffer *out,
                Problem *problem)
{
    if (!faces_check(map, options, problem))
        return false;
    const WriterFormat *format = formats[options->format];
    Writer writer = {map,
                     options,
                     limits,
                     .material_count = map->terrains.count + 1,
                     .water_name = name_water(map),
                     .state = xcalloc(1, format->state_size + 1)};
    writer.section_count = WRITER_SECTIONS + (size_t)writer.material_count;
    writer.sections = xcalloc(writer.section_count, sizeof(Buffer));
    writer.colours = xcalloc((size_t)writer.material_count, sizeof(Pixel));
    writer.colours[water_material(&writer)] = (Pixel){0x3a, 0x8f, 0xcf, 0xb3};
    FaceSink sink = {&writer, format->vertex, format->face, may_continue};
    if (format->begin)
        format->begin(&writer);
    bool ok = palette_fill(&map->terrains, options->tileset, limits, writer.colours, problem) &&
              (!format->face || faces_build(map, options, limits, &sink, problem));
    if (ok)
        format->end(&writer);
    ok = ok && join_sections(&writer, out, problem);
    for (size_t i = 0; i < writer.section_count; i++)
        buffer_free(&writer.sections[i]);
    free(writer.sections);
    free(writer.colours);
    free(writer.water_name);
    free(writer.state);
    return ok;
}
