// Wavefront OBJ, and the material library that goes beside it.
#include "art/mesh/writer.h"

enum { SECTION_VERTICES = 1, SECTION_MATERIALS };

// A name is one word, so white space and whatever else OBJ reads specially is percent-encoded.
static void append_material(Buffer *out, const char *keyword, const char *name)
{
    buffer_printf(out, "%s ", keyword);
    for (const unsigned char *at = (const unsigned char *)name; *at; at++) {
        if (*at <= ' ' || strchr("#%\\\x7f", *at))
            buffer_printf(out, "%%%02X", *at);
        else
            buffer_append(out, at, 1);
    }
    buffer_append_text(out, "\n");
}

static void write_vertex(void *context, Point plan, float y)
{
    Writer *writer = context;
    char *at = put_text(section_open(&writer->sections, SECTION_VERTICES, 4 * NUMBER_ROOM), "v ");
    at = put_position(at, plan, y, ' ');
    section_close(&writer->sections, SECTION_VERTICES, put_text(at, "\n"));
}

static void write_face(void *context, const Face *face)
{
    Writer *writer = context;
    int material = face_material(writer, face);
    int section = SECTION_MATERIALS + material;
    if (section_size(&writer->sections, section) == 0) {
        if (face->part == PART_WATER)
            buffer_append_text(section_tail(&writer->sections, section), "o water\n");
        append_material(section_tail(&writer->sections, section), "usemtl",
                        material_name(writer, material));
    }
    char *at =
        section_open(&writer->sections, section, (size_t)face->triangle_count * 3 * NUMBER_ROOM);
    const uint32_t *vertex = face->triangles;
    for (int i = 0; i < face->triangle_count; i++) {
        *at++ = 'f';
        for (int corner = 0; corner < 3; corner++)
            at = put_unsigned(put_text(at, " "), *vertex++ + 1);
        *at++ = '\n';
    }
    section_close(&writer->sections, section, at);
}

static void begin_obj(Writer *writer)
{
    buffer_append_text(section_tail(&writer->sections, SECTION_HEAD),
                       "# Rectified hex terrain; Y is up. For colours, save the same request with "
                       "format=mtl as terrain.mtl\nmtllib terrain.mtl\no ground\n");
}

static void end_mtl(Writer *writer)
{
    Buffer *out = section_tail(&writer->sections, SECTION_HEAD);
    for (int material = 0; material < writer->material_count; material++) {
        Pixel colour = writer->colours[material];
        append_material(out, "newmtl", material_name(writer, material));
        buffer_printf(out, "Kd %.3f %.3f %.3f\nKs 0 0 0\nd %.2f\nillum 1\n\n", colour.r / 255.0,
                      colour.g / 255.0, colour.b / 255.0, colour.a / 255.0);
    }
}

const WriterFormat obj_format = {.begin = begin_obj,
                                 .vertex = write_vertex,
                                 .face = write_face,
                                 .leading_count = SECTION_MATERIALS};
const WriterFormat mtl_format = {.end = end_mtl};
