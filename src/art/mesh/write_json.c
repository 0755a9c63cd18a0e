// The mesh as JSON, with each hex, spandrel and wall on a line of its own.
#include "art/mesh/writer.h"
#include "core/json.h"

enum {
    SECTION_VERTICES = 1,
    SECTION_FACES, // one for each FaceShape
    SECTION_BASE = SECTION_FACES + FACE_WALL + 1,
};

enum { FACE_ROOM = 400 }; // for all but its triangles and its terrain

static const char *const layer_names[PART_COUNT] = {
    [PART_GROUND] = "ground",   [PART_WATER] = "water", [PART_FLOOR] = "floor",
    [PART_CEILING] = "ceiling", [PART_CAVE] = "cave",   [PART_SKIRT] = "skirt",
    [PART_BASE] = "base",
};

typedef struct {
    bool has_items[SECTION_BASE + 1];
} JsonLists;

static void append_head(Buffer *head, const Writer *writer)
{
    const Map *map = writer->map;
    int apron = writer->options->apron;
    buffer_printf(head,
                  "{\"grid\":\"%s\",\"origin\":[%d,%d],\"width\":%d,\"height\":%d,\"step\":%.15g,"
                  "\"closed\":%s,\n\"materials\":[",
                  grid_names[map->grid], map->origin.x + apron, map->origin.y + apron,
                  map->width - 2 * apron, map->height - 2 * apron, writer->options->step,
                  writer->options->closed ? "true" : "false");
    for (int material = 0; material < writer->material_count; material++) {
        Pixel colour = writer->colours[material];
        if (material != water_material(writer) || map->water.values)
            buffer_printf(head, "%s\n{\"name\":%s,\"colour\":\"#%02x%02x%02x\",\"opacity\":%.2g}",
                          material ? "," : "", buffer_text(&writer->labels[material]), colour.r,
                          colour.g, colour.b, colour.a / 255.0);
    }
}

static void begin(Writer *writer)
{
    static const char *const lists[] = {"vertices", "hexes", "spandrels", "walls", "base"};
    for (int material = 0; material < writer->material_count; material++)
        json_append_string(&writer->labels[material], material_name(writer, material));
    append_head(section_tail(&writer->sections, SECTION_HEAD), writer);
    for (int section = SECTION_VERTICES; section <= SECTION_BASE; section++)
        buffer_printf(section_tail(&writer->sections, section), "\n],\n\"%s\":[",
                      lists[section - SECTION_VERTICES]);
}

static char *open_item(Writer *writer, int section, size_t size)
{
    JsonLists *lists = writer->state;
    char *at = section_open(&writer->sections, section, size);
    if (lists->has_items[section])
        *at++ = ',';
    lists->has_items[section] = true;
    return put_text(at, "\n");
}

static void write_vertex(void *context, Point plan, float y)
{
    Writer *writer = context;
    char *at = put_text(open_item(writer, SECTION_VERTICES, 4 * NUMBER_ROOM), "[");
    at = put_text(put_position(at, plan, y, ','), "]");
    section_close(&writer->sections, SECTION_VERTICES, at);
}

static char *put_cell(char *at, Cell cell)
{
    at = put_real(put_text(at, "["), cell.x, 0);
    at = put_real(put_text(at, ","), cell.y, 0);
    return put_text(at, "]");
}

static char *put_place(char *at, const Face *face)
{
    if (face->shape != FACE_SPANDREL)
        return put_cell(put_text(at, "{\"cell\":"), face->hexes->cell);
    at = put_text(at, "{\"cells\":[");
    for (int side = 0; side < face->corner_count; side++)
        if (face->hexes[side].terrain)
            at = put_text(put_cell(at, face->hexes[side].cell), ",");
    return put_text(at - 1, "]");
}

// The list is never empty.
static char *put_vertices(char *at, const uint32_t *vertices, int count)
{
    for (int i = 0; i < count; i++)
        at = put_text(put_unsigned(at, vertices[i]), ",");
    return put_text(at - 1, "]");
}

static void write_face(void *context, const Face *face)
{
    Writer *writer = context;
    int section = face->part == PART_BASE ? SECTION_BASE : SECTION_FACES + (int)face->shape;
    const Buffer *name = &writer->labels[face_material(writer, face)];
    char *at = open_item(writer, section,
                         FACE_ROOM + name->size + (size_t)face->triangle_count * 3 * NUMBER_ROOM);
    at = put_text(put_text(put_place(at, face), ",\"layer\":\""), layer_names[face->part]);
    at = put_bytes(put_text(at, "\",\"terrain\":"), name->data, name->size);
    if (face->corners)
        at = put_vertices(put_text(at, ",\"corners\":["), face->corners, face->corner_count);
    at = put_vertices(put_text(at, ",\"triangles\":["), face->triangles, 3 * face->triangle_count);
    section_close(&writer->sections, section, put_text(at, "}"));
}

static void end(Writer *writer)
{
    buffer_append_text(section_tail(&writer->sections, SECTION_BASE), "\n]}\n");
}

const WriterFormat json_format = {sizeof(JsonLists), begin, write_vertex,
                                  write_face,        end,   .leading_count = SECTION_FACES};
