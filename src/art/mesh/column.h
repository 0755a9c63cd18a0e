// What stands on one hex or spandrel: rock from below, with caves and then the sky cut out of it.
#ifndef ART_MESH_COLUMN_H
#define ART_MESH_COLUMN_H

#include "art/mesh/faces.h"

enum { COLUMN_MAX_SURFACES = 2 * MESH_MAX_CAVES + 2 };

// The open space of one connective layer. The sky's floor is the ground; its ceiling is infinite.
typedef struct {
    MapTerrain terrain; // 0 where the layer is absent
    float floor[HEX_EDGES], ceiling[HEX_EDGES];
} Hollow;

typedef struct {
    float y[HEX_EDGES]; // at each corner
    MapTerrain terrain;
    uint8_t part; // a FacePart
} Surface;

// Surfaces run upward, each strictly above the last at every corner, and rock and air alternate
// between them. There are none where there is no face.
typedef struct {
    Surface *surfaces;
    int count;
    int corner_count;
} Column;

typedef struct {
    int layer_count; // the sky, then each cave
    FacePart top;    // ground or water
    bool has_base;
    float base;
} ColumnPlan;

// Stacks a hollow for each layer. Hollows that touch become one, so a cave that reaches the ground
// is a pit.
void column_stack(Column *column, const ColumnPlan *plan, const Hollow *hollows);

#endif
