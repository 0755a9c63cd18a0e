// The mesh as a stream of vertices and faces, which is never whole in memory.
#ifndef ART_MESH_FACES_H
#define ART_MESH_FACES_H

#include "art/mesh/mesh.h"

typedef enum { FACE_HEX, FACE_SPANDREL, FACE_WALL } FaceShape;

typedef enum {
    PART_GROUND,
    PART_WATER,
    PART_FLOOR,
    PART_CEILING,
    PART_CAVE, // a cave's walls
    PART_SKIRT,
    PART_BASE,
    PART_COUNT
} FacePart;

// One of the hexes that a face lies on or beside.
typedef struct {
    Cell cell;
    MapTerrain terrain; // 0 where there is no hex
} FaceHex;

typedef struct {
    FaceShape shape;
    FacePart part;
    MapTerrain terrain;
    const FaceHex *hexes;      // one for a hex or a wall; one to each side of a spandrel
    const Point *plan;         // x and z of its corners, or of a wall's two ends
    const uint32_t *corners;   // their vertices; NULL for a wall
    int corner_count;          // they run clockwise seen from above; a hex's, in mask-bit order
    const uint32_t *triangles; // three vertices each, counter-clockwise seen from outside
    int triangle_count;
} Face;

// Vertices are numbered from 0 as they arrive, each before the first face that uses it. Water
// comes after all the ground, and shares no vertex with it.
typedef struct {
    void *context;
    void (*vertex)(void *context, Point plan, float y);
    void (*face)(void *context, const Face *face);
    bool (*may_continue)(void *context, Problem *problem); // asked after each hex or spandrel
} FaceSink;

// Fails, naming the cause and the cell, unless the map can be meshed.
bool faces_check(const Map *map, const MeshOptions *options, Problem *problem);

// Sends every face of a map that passed faces_check.
bool faces_build(const Map *map, const MeshOptions *options, const Limits *limits,
                 const FaceSink *sink, Problem *problem);

#endif
