// Builds the alias method's columns.
#include "core/resolver/variants.h"

#include <stdlib.h>

#include "core/memory.h"

// Each column holds `total`. A tile with less tops its column up from one with more.
static void fill_columns(VariantColumn *columns, uint64_t *shares, size_t count, uint64_t total)
{
    size_t rich = 0;
    for (size_t next = 0; next < count; next++) {
        for (size_t poor = next; shares[poor] < total && poor <= next;) {
            while (rich + 1 < count && shares[rich] <= total)
                rich++;
            columns[poor].split = (uint32_t)((double)shares[poor] / (double)total * UINT32_MAX);
            columns[poor].tiles[1] = columns[rich].tiles[0];
            shares[rich] -= total - shares[poor];
            shares[poor] = total;
            poor = rich;
        }
    }
}

Variants variants_add(VariantPool *pool, const WeightedTile *tiles, size_t count)
{
    if (count == 1)
        return (Variants){.count = 1, .only = tiles[0].tile};
    Variants variants = {.first = (uint32_t)pool->count, .count = (uint32_t)count};
    uint64_t *shares = xmalloc(count, sizeof *shares), total = 0;
    for (size_t i = 0; i < count; i++) {
        shares[i] = tiles[i].weight * count;
        total += tiles[i].weight;
        APPEND(pool->columns, pool->count, (VariantColumn){0, {tiles[i].tile, tiles[i].tile}});
    }
    fill_columns(pool->columns + variants.first, shares, count, total);
    free(shares);
    return variants;
}

VariantSteps variants_as_steps(const VariantPool *pool, Variants variants)
{
    VariantSteps steps = {.first = variants_roll(pool, variants, 0)};
    TileId tile = steps.first;
    for (uint64_t half = 0; half < 2 * (uint64_t)variants.count; half++) {
        uint64_t start =
            half / 2 << 32 | (half % 2 ? pool->columns[variants.first + half / 2].split : 0);
        uint64_t from = (start + variants.count - 1) / variants.count;
        TileId next = from > UINT32_MAX ? tile : variants_roll(pool, variants, (uint32_t)from);
        if (next != tile) {
            steps.from[steps.count] = (uint32_t)from;
            steps.flips[steps.count++] = next ^ tile;
        }
        tile = next;
    }
    return steps;
}
