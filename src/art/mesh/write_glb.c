// Binary glTF 2.0: one array of positions, and a primitive for each material. It has no normals,
// which tells a loader to shade flat, so vertices can be shared across creases.
#include <endian.h>

#include "art/mesh/writer.h"
#include "core/json.h"

enum { SECTION_VERTICES = 1, SECTION_MATERIALS };
enum { GL_UNSIGNED_INT = 5125, GL_FLOAT = 5126, GL_ARRAY_BUFFER = 34962, GL_INDEX_BUFFER = 34963 };
enum { GLB_HEADER_SIZE = 12, CHUNK_HEADER_SIZE = 8, POSITION_SIZE = 12 };

// Beyond this many units from 0, floats are too coarse for absolute positions.
enum { NEAR_ORIGIN = 4096 };

typedef struct {
    Point anchor; // positions are measured from here
    float low[3], high[3];
} Glb;

static char *put_word(char *at, uint32_t word)
{
    word = htole32(word);
    return put_bytes(at, &word, sizeof word);
}

static void begin(Writer *writer)
{
    Glb *glb = writer->state;
    Point corner = grid_centre(writer->map->grid, writer->map->origin);
    if (fmax(fabs(corner.x), fabs(corner.y)) > NEAR_ORIGIN)
        glb->anchor = (Point){round(corner.x), round(corner.y)};
    for (int axis = 0; axis < 3; axis++) {
        glb->low[axis] = INFINITY;
        glb->high[axis] = -INFINITY;
    }
}

static void write_vertex(void *context, Point plan, float y)
{
    Writer *writer = context;
    Glb *glb = writer->state;
    float position[3] = {(float)(plan.x - glb->anchor.x), y, (float)(plan.y - glb->anchor.y)};
    char *at = section_open(&writer->sections, SECTION_VERTICES, POSITION_SIZE);
    for (int axis = 0; axis < 3; axis++) {
        uint32_t bits;
        memcpy(&bits, &position[axis], sizeof bits);
        at = put_word(at, bits);
        glb->low[axis] = glb->low[axis] < position[axis] ? glb->low[axis] : position[axis];
        glb->high[axis] = glb->high[axis] > position[axis] ? glb->high[axis] : position[axis];
    }
    section_close(&writer->sections, SECTION_VERTICES, at);
}

static void write_face(void *context, const Face *face)
{
    Writer *writer = context;
    int section = SECTION_MATERIALS + face_material(writer, face);
    size_t count = 3 * (size_t)face->triangle_count;
    const uint32_t *vertices = face->triangles;
    char *at = section_open(&writer->sections, section, count * sizeof(uint32_t));
    for (size_t i = 0; i < count; i++)
        at = put_word(at, vertices[i]);
    section_close(&writer->sections, section, at);
}

static double linear_light(uint8_t srgb)
{
    double value = srgb / 255.0;
    return value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4);
}

// The document's lists as text, since they are long when a map has many terrains.
typedef struct {
    Buffer accessors, materials;
    Buffer primitives[2]; // of the ground, and of the water
    int material_count;
    size_t index_bytes;
} Lists;

static void list_material(Lists *lists, const Writer *writer, int material, size_t size)
{
    bool water = material == water_material(writer);
    Pixel colour = writer->colours[material];
    Buffer *primitives = &lists->primitives[water];
    buffer_printf(primitives, "%s{\"attributes\":{\"POSITION\":0},\"indices\":%d,\"material\":%d}",
                  primitives->size ? "," : "", lists->material_count + 1, lists->material_count);
    buffer_printf(&lists->accessors,
                  ",{\"bufferView\":1,\"byteOffset\":%zu,\"componentType\":%d,\"count\":%zu,"
                  "\"type\":\"SCALAR\"}",
                  lists->index_bytes, GL_UNSIGNED_INT, size / sizeof(uint32_t));
    buffer_printf(&lists->materials, "%s{\"name\":", lists->material_count ? "," : "");
    json_append_string(&lists->materials, material_name(writer, material));
    buffer_printf(&lists->materials,
                  ",\"pbrMetallicRoughness\":{\"baseColorFactor\":[%.4f,%.4f,%.4f,%.2f],"
                  "\"metallicFactor\":0,\"roughnessFactor\":%s}%s}",
                  linear_light(colour.r), linear_light(colour.g), linear_light(colour.b),
                  colour.a / 255.0, water ? "0.3" : "1",
                  water ? ",\"alphaMode\":\"BLEND\",\"doubleSided\":true" : "");
    lists->material_count++;
    lists->index_bytes += size;
}

static void append_scene(Buffer *out, const Glb *glb, Lists *lists)
{
    static const char *const names[] = {"ground", "water"};
    int count = lists->primitives[1].size ? 2 : 1;
    buffer_printf(out, ",\"scene\":0,\"scenes\":[{\"nodes\":[%s]}],\"nodes\":[",
                  count == 2 ? "0,1" : "0");
    for (int i = 0; i < count; i++) {
        buffer_printf(out, "%s{\"name\":\"%s\",\"mesh\":%d", i ? "," : "", names[i], i);
        if (glb->anchor.x != 0 || glb->anchor.y != 0)
            buffer_printf(out, ",\"translation\":[%.0f,0,%.0f]", glb->anchor.x, glb->anchor.y);
        buffer_append_text(out, "}");
    }
    buffer_append_text(out, "],\"meshes\":[");
    for (int i = 0; i < count; i++)
        buffer_printf(out, "%s{\"name\":\"%s\",\"primitives\":[%s]}", i ? "," : "", names[i],
                      buffer_text(&lists->primitives[i]));
    buffer_printf(out, "],\"materials\":[%s]", buffer_text(&lists->materials));
}

static void append_data(Buffer *out, const Glb *glb, Lists *lists, size_t vertex_bytes)
{
    buffer_printf(out,
                  ",\"accessors\":[{\"bufferView\":0,\"componentType\":%d,\"count\":%zu,"
                  "\"type\":\"VEC3\",\"min\":[%.17g,%.17g,%.17g],\"max\":[%.17g,%.17g,%.17g]}%s]",
                  GL_FLOAT, vertex_bytes / POSITION_SIZE, glb->low[0], glb->low[1], glb->low[2],
                  glb->high[0], glb->high[1], glb->high[2], buffer_text(&lists->accessors));
    buffer_printf(out,
                  ",\"bufferViews\":[{\"buffer\":0,\"byteLength\":%zu,\"byteStride\":%d,"
                  "\"target\":%d},{\"buffer\":0,\"byteOffset\":%zu,\"byteLength\":%zu,"
                  "\"target\":%d}],\"buffers\":[{\"byteLength\":%zu}]",
                  vertex_bytes, POSITION_SIZE, GL_ARRAY_BUFFER, vertex_bytes, lists->index_bytes,
                  GL_INDEX_BUFFER, vertex_bytes + lists->index_bytes);
}

// Returns the size of the binary chunk. A map of holes has none, and an empty scene.
static size_t append_document(Buffer *out, const Writer *writer)
{
    Lists lists = {0};
    size_t vertex_bytes = section_size(&writer->sections, SECTION_VERTICES);
    for (int material = 0; material < writer->material_count; material++) {
        size_t size = section_size(&writer->sections, SECTION_MATERIALS + material);
        if (size)
            list_material(&lists, writer, material, size);
    }
    buffer_append_text(out, "{\"asset\":{\"version\":\"2.0\",\"generator\":\"autotiled\"}");
    if (vertex_bytes) {
        append_scene(out, writer->state, &lists);
        append_data(out, writer->state, &lists, vertex_bytes);
    } else {
        buffer_append_text(out, ",\"scene\":0,\"scenes\":[{}]");
    }
    buffer_append_text(out, "}");
    while (out->size % 4)
        buffer_append_text(out, " ");
    buffer_free(&lists.accessors);
    buffer_free(&lists.materials);
    buffer_free(&lists.primitives[0]);
    buffer_free(&lists.primitives[1]);
    return vertex_bytes + lists.index_bytes;
}

static void end(Writer *writer)
{
    Buffer *head = section_tail(&writer->sections, SECTION_HEAD);
    buffer_reserve(head, GLB_HEADER_SIZE + CHUNK_HEADER_SIZE);
    head->size = GLB_HEADER_SIZE + CHUNK_HEADER_SIZE;
    size_t binary_size = append_document(head, writer);
    size_t json_size = head->size - GLB_HEADER_SIZE - CHUNK_HEADER_SIZE;
    if (binary_size) {
        char *at = section_open(&writer->sections, SECTION_HEAD, CHUNK_HEADER_SIZE);
        section_close(&writer->sections, SECTION_HEAD,
                      put_bytes(put_word(at, (uint32_t)binary_size), "BIN", 4));
    }
    char *at = put_word(put_text((char *)head->data, "glTF"), 2);
    at = put_word(at, (uint32_t)(head->size + binary_size));
    put_text(put_word(at, (uint32_t)json_size), "JSON");
}

const WriterFormat glb_format = {sizeof(Glb), begin, write_vertex, write_face, .end = end};
