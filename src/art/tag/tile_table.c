#include "art/tag/tile_table.h"

#include <stdlib.h>

#include "core/memory.h"
#include "core/number.h"
#include "core/parallel.h"

size_t tile_table_bytes(int32_t frames)
{
    return ((size_t)frames + 1) * (sizeof(Rim) + sizeof(RimTints) + 2 * sizeof(bool));
}

int32_t tile_table_beside(const TileTable *table, int32_t tile, int side)
{
    static const int steps[4][2] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    int32_t column = tile % table->columns + steps[side][0];
    int32_t row = tile / table->columns + steps[side][1];
    bool is_on_sheet = column >= 0 && column < table->columns && row >= 0 && row < table->rows;
    return is_on_sheet && tile < table->count ? row * table->columns + column : -1;
}

typedef struct {
    const Sheet *sheet;
    Footprint footprint;
    TileTable *table;
} TileSampling;

static bool sample_tile(void *context, size_t tile, int worker, Problem *problem)
{
    (void)worker, (void)problem;
    const TileSampling *sampling = context;
    TileTable *table = sampling->table;
    Rim *rim = &table->rims[tile];
    table->is_clear[tile] = !rim_sample(sampling->sheet, (int32_t)tile, sampling->footprint, rim);
    for (int part = 0; part < RIM_PARTS; part++)
        for (int channel = 0; channel < CHANNELS; channel++)
            table->tints[tile].levels[channel][part] = rim->parts[part].tint[channel];
    return true;
}

TileTable tile_table_new(const Sheet *sheet, Footprint footprint)
{
    size_t size = (size_t)sheet->frames + 1;
    TileTable table = {
        .columns = sheet->columns,
        .rows = sheet->frames / sheet->columns,
        .count = sheet->frames,
        .rims = xmalloc(size, sizeof(Rim)),
        .tints = xmalloc(size, sizeof(RimTints)),
        .is_clear = xmalloc(size, sizeof(bool)),
        .is_taken = xcalloc(size, sizeof(bool)),
        .is_arranged = true,
    };
    TileSampling sampling = {sheet, footprint, &table};
    parallel_for((size_t)table.count, TILES_FOR_THREADS, sample_tile, &sampling, NULL);
    for (int32_t tile = 0; tile < table.count; tile++)
        table.art_count += !table.is_clear[tile];
    table.rims[table.count] = (Rim){0};
    table.is_clear[table.count] = true;
    return table;
}

void tile_table_free(TileTable *table)
{
    free(table->rims);
    free(table->tints);
    free(table->is_clear);
    free(table->is_taken);
    *table = (TileTable){0};
}

TileBlock tile_table_within(const TileTable *table, int32_t tile, int32_t reach)
{
    int32_t column = tile % table->columns, row = tile / table->columns;
    return (TileBlock){max_int(column - reach, 0), max_int(row - reach, 0),
                       min_int(column + reach + 1, table->columns),
                       min_int(row + reach + 1, table->rows)};
}

int32_t tile_block_place(TileBlock block, const TileTable *table, int32_t tile)
{
    int32_t column = tile % table->columns, row = tile / table->columns;
    if (column < block.left || column >= block.right || row < block.top || row >= block.bottom)
        return -1;
    return (row - block.top) * (block.right - block.left) + column - block.left;
}
