#include "art/tag/tile_table.h"

#include <stdlib.h>

#include "core/memory.h"
#include "core/number.h"

size_t tile_table_bytes(int32_t frames)
{
    return ((size_t)frames + 1) * (sizeof(Rim) + 2 * sizeof(bool));
}

int32_t tile_table_beside(const TileTable *table, int32_t tile, int side)
{
    static const int steps[4][2] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    int32_t column = tile % table->columns + steps[side][0];
    int32_t row = tile / table->columns + steps[side][1];
    bool is_on_sheet = column >= 0 && column < table->columns && row >= 0 && row < table->rows;
    return is_on_sheet && tile < table->count ? row * table->columns + column : -1;
}

TileTable tile_table_new(const Sheet *sheet, Footprint footprint)
{
    size_t size = (size_t)sheet->frames + 1;
    TileTable table = {
        .columns = sheet->columns,
        .rows = sheet->frames / sheet->columns,
        .count = sheet->frames,
        .rims = xmalloc(size, sizeof(Rim)),
        .is_clear = xmalloc(size, sizeof(bool)),
        .is_taken = xcalloc(size, sizeof(bool)),
        .is_arranged = true,
    };
    for (int32_t frame = 0; frame < sheet->frames; frame++) {
        table.is_clear[frame] = !rim_sample(sheet, frame, footprint, &table.rims[frame]);
        table.art_count += !table.is_clear[frame];
    }
    table.rims[table.count] = (Rim){0};
    table.is_clear[table.count] = true;
    return table;
}

void tile_table_free(TileTable *table)
{
    free(table->rims);
    free(table->is_clear);
    free(table->is_taken);
    *table = (TileTable){0};
}

TileBlock tile_table_around(const TileTable *table, int32_t tile)
{
    int32_t column = tile % table->columns, row = tile / table->columns;
    return (TileBlock){max_int(column - TILE_REACH, 0), max_int(row - TILE_REACH, 0),
                       min_int(column + TILE_REACH + 1, table->columns),
                       min_int(row + TILE_REACH + 1, table->rows)};
}
