// Which corner, edge and blob tiles lie on one vertex or cell, given the terrains round it.
#ifndef CORE_RESOLVER_STACKING_H
#define CORE_RESOLVER_STACKING_H

#include "core/resolver/job.h"

enum { MAX_PICKS = 4 };

// Terrains of neighbouring priorities that are all drawn on cells, or all on vertices. Each tier
// has layers of its own, above those of the tier before.
typedef struct {
    TerrainId low, high;
    bool on_vertices;
} Tier;

// One mask of a border's set, or with rank 0 one of the terrain's full tiles.
typedef struct {
    TerrainId terrain;
    SetRank rank;
    Mask mask;
} Pick;

typedef struct {
    int count;
    Pick picks[MAX_PICKS];  // bottom first
    TerrainId strangers[2]; // two terrains that meet here with no art for it, or zeros
} Picks;

// What a terrain counts as to a tier: a higher one that is drawn on some ground is that ground.
TerrainId stacking_project(const Rules *rules, Tier tier, TerrainId terrain);

// `around` holds projected terrains: a cell and then its eight neighbours, or a vertex's four
// cells.
Picks stacking_choose(const Rules *rules, Tier tier, const TerrainId *around);

// Whether a cell of `terrain` has no border toward a cell of `next`.
bool stacking_joins(const Rules *rules, TerrainId terrain, TerrainId next);

// The vertices at the corners of the cell that is to be explained.
void explain_vertices(const ResolveJob *job, Cell vertices[VERTEX_CELLS]);

// `vertex` is NULL for a tile on the cell itself.
void explain_border(ResolveJob *job, const char *list, Pick pick, const Cell *vertex);

#endif
