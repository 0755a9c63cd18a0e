// What the file formats share. Faces arrive in the order of the strips but files group them, so a
// writer appends to numbered sections, which are joined at the end.
#ifndef ART_MESH_WRITER_H
#define ART_MESH_WRITER_H

#include <string.h>

#include "art/image/image.h"
#include "art/mesh/faces.h"

// Section 0 is the head of the file, and a format numbers the rest as it likes, with at most
// this many besides one for each material.
enum { SECTION_HEAD, WRITER_SECTIONS = 8 };

typedef struct {
    const Map *map;
    const MeshOptions *options;
    const Limits *limits;
    Buffer *sections;
    size_t section_count;
    size_t written, reserved; // bytes
    int material_count;       // a terrain's number less 1, then the water's surface
    Pixel *colours;           // of the materials, in sRGB
    char *water_name;
    void *state; // the format's own
} Writer;

typedef struct {
    size_t state_size; // it starts as zeros
    void (*begin)(Writer *writer);
    void (*vertex)(void *writer, Point plan, float y);
    void (*face)(void *writer, const Face *face); // NULL for a format that needs no geometry
    void (*end)(Writer *writer);
} WriterFormat;

extern const WriterFormat json_format, obj_format, glb_format, svg_format, mtl_format;

static inline int water_material(const Writer *writer)
{
    return writer->material_count - 1;
}

static inline int face_material(const Writer *writer, const Face *face)
{
    return face->part == PART_WATER ? water_material(writer) : face->terrain - 1;
}

const char *material_name(const Writer *writer, int material);

// Room for `size` bytes at the end of a section. Hand the end of what was put there to
// section_close.
static inline char *section_open(Writer *writer, int section, size_t size)
{
    Buffer *buffer = &writer->sections[section];
    if (size < buffer->capacity - buffer->size)
        return (char *)buffer->data + buffer->size;
    return (char *)buffer_reserve(buffer, size);
}

static inline void section_close(Writer *writer, int section, const char *end)
{
    Buffer *buffer = &writer->sections[section];
    size_t size = (size_t)(end - (char *)buffer->data);
    writer->written += size - buffer->size;
    buffer->size = size;
}

// printf is ten times too slow for millions of numbers. Each of these returns the end of what it
// wrote, and a number needs NUMBER_ROOM bytes.
enum { NUMBER_ROOM = 24 };

static inline char *put_bytes(char *at, const void *bytes, size_t size)
{
    return (char *)memcpy(at, bytes, size) + size;
}

static inline char *put_text(char *at, const char *text)
{
    return put_bytes(at, text, strlen(text));
}

char *put_unsigned(char *at, uint32_t value);

// Rounded to `decimals` places, at most 6, without trailing zeros. At most 4e9 in size.
char *put_real(char *at, double value, int decimals);

// X, Y and Z with `separator` between them.
char *put_position(char *at, Point plan, float y, char separator);

#endif
