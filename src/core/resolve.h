// The resolver: a map and rules in, layers of tiles out. A cell's stack depends only on its
// neighbours, its absolute coordinate and the seed.
#ifndef CORE_RESOLVE_H
#define CORE_RESOLVE_H

#include "core/map.h"
#include "core/rules.h"

typedef enum { OUTSIDE_EMPTY, OUTSIDE_CLAMP, OUTSIDE_WRAP, OUTSIDE_TERRAIN } Outside;

// What to do for a mask with no tile. The default is compose for packs and skip for registries.
typedef enum { FALLBACK_DEFAULT, FALLBACK_COMPOSE, FALLBACK_NEAREST, FALLBACK_SKIP } Fallback;

// {0} is the defaults.
typedef struct {
    uint32_t seed;
    int32_t apron;
    Outside outside;
    const char *outside_terrain;
    Fallback fallback;
    bool unknown_is_empty;
    bool explain;
    Cell explain_cell;
} ResolveOptions;

typedef enum { ROLE_BASE, ROLE_OVERLAY, ROLE_PATH, ROLE_COUNT } LayerRole;

extern const char *const layer_role_names[ROLE_COUNT];

typedef struct {
    char *name;
    LayerRole role;
    TileId *tiles;    // row by row; see rules_tile_name
    bool on_vertices; // corner tiles, on the block that grid_vertex_extra describes
} Layer;

// A mask that cells wanted and did not get exactly.
typedef struct {
    const char *terrain; // belongs to the rules
    Mask mask;
    size_t cells;
    Cell first;
    const char *on; // the ground of a border, or NULL
} MissingMask;

typedef struct {
    Grid grid;
    Cell origin; // the origin and size leave the apron out
    int32_t width, height;
    Layer *layers; // bottom to top
    size_t layer_count;
    MissingMask *missing;
    size_t missing_count;
    bool *is_bare; // by MapTerrain: corner tiles are not to show on its cells; or NULL
    json_t *warnings;
    json_t *explanation; // NULL unless asked for
} Resolution;

// The entries in a row of a layer, and in all of it.
size_t resolution_plane_width(const Resolution *resolution, bool on_vertices);
size_t resolution_plane_size(const Resolution *resolution, bool on_vertices);

// Free the resolution whether or not this succeeds.
bool resolve(const Rules *rules, const Map *map, const ResolveOptions *options,
             const Limits *limits, Resolution *resolution, Problem *problem);
void resolution_free(Resolution *resolution);

// Appends the JSON reply, whose `tiles` lists only the tiles in use.
bool resolution_write_json(const Resolution *resolution, const Rules *rules, const Limits *limits,
                           Buffer *out, Problem *problem);

#endif
