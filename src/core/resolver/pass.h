// One pass over a tier's places, which remembers stacking.c's answers in memos.
#ifndef CORE_RESOLVER_PASS_H
#define CORE_RESOLVER_PASS_H

#include "core/resolver/stacking.h"
#include "core/resolver/window.h"

enum { MAX_STRANGERS = 8, RUNS_KEPT = 8 };

// A memo's tag holds two of the map's terrains, which with its index tell just one place, and then
// its state. A place with a terrain that is numbered higher is taken for a crowd.
enum { TERRAIN_BITS = 7, KEY_MASK = (1 << 2 * TERRAIN_BITS) - 1 };
enum {
    MEMO_EMPTY = 0,
    MEMO_LACKING = 1 << 14, // its places must be counted one by one
    MEMO_SINGLE = 2 << 14,
    MEMO_STACKED = 3 << 14,
};

// In place of a tile that has variants.
#define VARIES UINT16_MAX

// The tiles of some picks, bottom first.
typedef struct {
    int count;
    Variants tiles[MAX_PICKS];
    uint32_t lacks[MAX_PICKS]; // the slot, if it has no tile; else 0
} Laying;

// A place that no memo can hold.
typedef struct {
    MapTerrain around[CELL_AND_NEIGHBOURS];
    Laying laying;
} Crowd;

// The variants of a terrain that fills whole blocks.
typedef struct {
    Variants variants;
    VariantSteps steps;
} RunVariants;

typedef struct {
    ResolveJob *job;
    Tier tier;
    const TerrainId *projected;
    Window window;
    TileId **planes;
    size_t memo_count;
    int terrain_bits;          // that the map needs, up to TERRAIN_BITS
    uint32_t *memos;           // a tag, above the bottom tile
    TileId *uppers[MAX_PICKS]; // beside the memos, by depth from 1; NULL until there is one
    Laying *layings;           // beside the memos
    Crowd *crowds;             // NULL until there is one
    size_t crowd_count;
    RunVariants runs[RUNS_KEPT];
    TerrainId warned[MAX_STRANGERS][2];
    int warned_count;
} Pass;

// The caller fills in the job, the tier, `projected` and `planes`. False if the job has failed.
bool pass_begin(Pass *pass, MapTerrain outside);
void pass_end(Pass *pass);

// Makes sure that the memo at `index` is that of the place.
void pass_remember(Pass *pass, size_t index, uint32_t key, size_t column, int32_t row);

// Lays one place's tiles, from a memo or for a place that none can hold.
void pass_lay(Pass *pass, const Laying *laying, size_t column, int32_t row);
void pass_lay_crowded(Pass *pass, size_t column, int32_t row);

static inline Cell pass_place(const Pass *pass, size_t column, int32_t row)
{
    return cell_add(pass->job->resolution->origin, (Cell){(int32_t)column, row});
}

// Salted, so that the tiles of one place vary independently.
static inline uint32_t pass_seed(const Pass *pass, int depth)
{
    return pass->job->options.seed + (uint32_t)depth * 0x632be5abU;
}

#endif
