// A hex map as rectified geometry in a file. autotiled-mesh(5) describes the result.
#ifndef ART_MESH_MESH_H
#define ART_MESH_MESH_H

#include "art/tileset/tileset.h"
#include "core/outlet.h"

typedef enum { MESH_JSON, MESH_OBJ, MESH_GLB, MESH_SVG, MESH_MTL, MESH_FORMAT_COUNT } MeshFormat;

enum { MESH_MAX_CAVES = 32 };

#define MESH_DEFAULT_STEP 0.25

typedef struct {
    MeshFormat format;
    double step; // world units to a level; above 0
    bool closed; // adds a skirt and a base
    int32_t apron;
    const Tileset *tileset; // for colours alone; may be NULL
} MeshOptions;

bool mesh_write(const Map *map, const MeshOptions *options, const Limits *limits, Outlet *out,
                Problem *problem);

#endif
