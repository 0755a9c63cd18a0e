// Finds, for many cells at once, which sets their neighbours lay on them and with what masks.
#ifndef CORE_RESOLVER_SEAMS_H
#define CORE_RESOLVER_SEAMS_H

#include "core/resolver/job.h"
#include "core/resolver/lanes.h"

enum { MAX_REACH = 2, HERE = MAX_REACH };

// Each cell's highest set is in the first round, its next highest in the second, and so on.
typedef struct {
    Lanes ranks, masks; // 0 for a cell with no more sets
    unsigned cells;     // a bit for each lane that has one
} SeamRound;

// LANES cells side by side.
typedef struct {
    Cell first;
    int round_count;
    SeamRound rounds[MAX_EDGES];
} SeamBlock;

// A row of the map with what is `outside` at each end. With regular rules `lays` is the rank
// that each cell spreads and `floors` its floor; otherwise `lays` is its TerrainId.
typedef struct {
    int16_t *lays, *floors;
} SeamRow;

typedef struct {
    const ResolveJob *job;
    int16_t *memory;
    int16_t *lays_of, *floor_of;     // by MapTerrain
    SeamRow rows[2 * MAX_REACH + 1]; // `reach` of them either side of HERE are in use
    int reach;
    int32_t row, column; // of the next block, within the reply
    // Where a cell's neighbour lies from its own place in `memory`, by edge, for the cells of
    // even and of odd lanes.
    ptrdiff_t steps[MAX_EDGES][2];
} SeamScanner;

void seams_begin(SeamScanner *scanner, const ResolveJob *job);

// Gives the next block in reading order that has any seam; false at the end.
bool seams_next(SeamScanner *scanner, SeamBlock *block);
void seams_end(SeamScanner *scanner);

#endif
