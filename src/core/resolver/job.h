// One call of the resolver, as its stages share it.
#ifndef CORE_RESOLVER_JOB_H
#define CORE_RESOLVER_JOB_H

#include "core/resolver/tables.h"

// Overlays that share a cell each bring an edge of their own, which bounds the stack.
enum { MAX_STACK = MAX_EDGES };

// Layers that come into being as the first cell needs them.
typedef struct {
    TileId *layers[MAX_STACK];
} LayerStack;

// The first cell that wanted a slot with no tile.
typedef struct {
    size_t slot;
    Cell cell;
} Lack;

typedef struct {
    const Rules *rules;
    const Map *map;
    const Limits *limits;
    Resolution *resolution;
    Problem *problem;
    ResolveOptions options; // with the default fallback settled
    TerrainId *terrains;    // by MapTerrain
    TerrainId outside;
    uint32_t *lack_counts; // by slot_index: the cells that wanted it and found no tile
    Lack *lacks;           // in the order that they were met
    size_t lack_count;
    bool failed; // set by a stage too hot to return a result
} ResolveJob;

// Fills in `terrains` and `outside`.
bool job_match_names(ResolveJob *job);

// Whether to go on without a name that the rules lack. `what` is "terrain" or "path".
bool job_tolerates_unknown(ResolveJob *job, const char *what, const char *name,
                           const char *nearest);

// The terrain at any place, counted from the map's first cell, as `outside` has it.
TerrainId job_terrain_at(const ResolveJob *job, int32_t column, int32_t row);

// The same as a number of the map's own. `outside` stands for what lies beyond the rows.
MapTerrain job_cell_at(const ResolveJob *job, int32_t column, int32_t row, MapTerrain outside);

// A zeroed plane for the reply's cells, or for its vertices; NULL, and `failed`, if there is no
// memory for it.
TileId *job_new_plane(ResolveJob *job);
TileId *job_new_vertex_plane(ResolveJob *job);
void job_add_layer(ResolveJob *job, Layer layer);

void job_add_lack(ResolveJob *job, size_t slot, Cell cell);
void job_report_missing(ResolveJob *job);

// Lays the tiles for a mask, or its fallback, on a cell that already has `depth` layers in
// `stack`, and returns the new depth.
int job_lay(ResolveJob *job, LayerStack *stack, int depth, SetRank rank, Mask mask, Cell cell);

void overlays_resolve(ResolveJob *job);
void borders_resolve(ResolveJob *job);
bool paths_resolve(ResolveJob *job);

// Starts the explanation of the cell asked about. Later stages add their choices to it.
void explain_begin(ResolveJob *job);
void explain_choice(ResolveJob *job, const char *list, SetRank rank, Mask mask, bool outranked);
void explain_end(ResolveJob *job);

// Counts a cell that wanted a mask for which there is no tile.
static inline void job_note_missing(ResolveJob *job, size_t slot, Cell cell)
{
    if (job->lack_counts[slot]++ == 0)
        job_add_lack(job, slot, cell);
}

static inline size_t job_cell_index(const ResolveJob *job, Cell cell)
{
    const Resolution *reply = job->resolution;
    return (size_t)(cell.y - reply->origin.y) * (size_t)reply->width +
           (size_t)(cell.x - reply->origin.x);
}

static inline bool job_replies_for(const ResolveJob *job, Cell cell)
{
    const Resolution *reply = job->resolution;
    int64_t column = (int64_t)cell.x - reply->origin.x, row = (int64_t)cell.y - reply->origin.y;
    return column >= 0 && column < reply->width && row >= 0 && row < reply->height;
}

#endif
