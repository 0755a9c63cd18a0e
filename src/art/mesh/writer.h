// What the file formats share.
#ifndef ART_MESH_WRITER_H
#define ART_MESH_WRITER_H

#include <string.h>

#include "art/image/image.h"
#include "art/mesh/faces.h"
#include "art/mesh/sections.h"

// Section 0 is the head of the file, and a format numbers the rest as it likes, with at most
// this many besides two for each material.
enum { SECTION_HEAD, WRITER_SECTIONS = 8 };

typedef struct {
    const Map *map;
    const MeshOptions *options;
    Sections sections;
    int material_count; // a terrain's number less 1, then the water's surface
    Pixel *colours;     // of the materials, in sRGB
    Buffer *labels;     // of the materials, if the format wants any
    char *water_name;
    void *state; // the format's own
} Writer;

typedef struct {
    size_t state_size; // it starts as zeros
    void (*begin)(Writer *writer);
    void (*vertex)(void *writer, Point plan, float y);
    void (*face)(void *writer, const Face *face); // NULL for a format that needs no geometry
    void (*end)(Writer *writer);
    size_t leading_count; // of sections: those that `end` leaves alone, up to the first that grows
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
