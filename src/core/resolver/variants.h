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
