// Weighted choice among a cell's tiles in constant time, by the alias method.
#ifndef CORE_RESOLVER_VARIANTS_H
#define CORE_RESOLVER_VARIANTS_H

#include <stddef.h>

#include "core/noise.h"
#include "core/rules.h"

typedef struct {
    TileId tile;
    uint16_t weight;
} WeightedTile;

// An equal share of the odds, split between two tiles.
typedef struct {
    uint32_t split;
    TileId tiles[2]; // below the split, and from it up
} VariantColumn;

typedef struct {
    VariantColumn *columns;
    size_t count;
} VariantPool;

typedef struct {
    uint32_t first, count; // in the pool
    TileId only;           // when there is one
} Variants;

Variants variants_add(VariantPool *pool, const WeightedTile *tiles, size_t count);

// The same choice among a few tiles, in a form that suits vectors: the tile is `first`, changed by
// each step that the random number has reached.
enum { MOST_STEPPED_VARIANTS = 16 };

typedef struct {
    TileId first;
    int count;
    uint32_t from[2 * MOST_STEPPED_VARIANTS];
    uint32_t flips[2 * MOST_STEPPED_VARIANTS]; // the bits that change
} VariantSteps;

VariantSteps variants_as_steps(const VariantPool *pool, Variants variants);

// The tile that a random number picks, of two or more.
static inline TileId variants_roll(const VariantPool *pool, Variants variants, uint32_t random)
{
    uint64_t roll = (uint64_t)random * variants.count;
    const VariantColumn *column = &pool->columns[variants.first + (roll >> 32)];
    return column->tiles[(uint32_t)roll >= column->split];
}

static inline TileId variants_pick(const VariantPool *pool, Variants variants, uint32_t seed,
                                   Cell cell)
{
    if (variants.count <= 1)
        return variants.only;
    return variants_roll(pool, variants, hash_cell(seed, cell.x, cell.y));
}

#endif
