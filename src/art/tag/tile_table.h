// The rims of all a sheet's tiles, and which of them a set has taken.
#ifndef ART_TAG_TILE_TABLE_H
#define ART_TAG_TILE_TABLE_H

#include "art/tag/rim.h"

// One clear tile follows the sheet's own, since a sheet need not have any to lie on transparency.
typedef struct {
    int32_t columns, rows;
    int32_t count;     // without the clear tile, which has this number
    int32_t art_count; // of those that are not clear
    Rim *rims;
    RimTints *tints;
    bool *is_clear;
    bool *is_taken;
    bool is_arranged; // neighbours were put side by side by the artist
} TileTable;

// Fewer tiles take less time than starting a thread saves.
enum { TILES_FOR_THREADS = 64 };

size_t tile_table_bytes(int32_t frames);
TileTable tile_table_new(const Sheet *sheet, Footprint footprint);
void tile_table_free(TileTable *table);

static inline bool tile_table_is_free(const TileTable *table, int32_t tile)
{
    return !table->is_taken[tile] && !table->is_clear[tile];
}

// The tile across a side (0 for north to 3 for west), or -1 at the rim of the sheet.
int32_t tile_table_beside(const TileTable *table, int32_t tile, int side);

// A block of the sheet. Each search keeps to one, so that time grows no faster than the sheet.
typedef struct {
    int32_t left, top, right, bottom;
} TileBlock;

enum { TILE_REACH = 32, TILES_IN_REACH = (2 * TILE_REACH + 1) * (2 * TILE_REACH + 1) };

// The tiles within that many columns and rows of one, as far as the sheet goes.
TileBlock tile_table_within(const TileTable *table, int32_t tile, int32_t reach);

// Where a tile comes in a block, in reading order, or -1 if it is outside.
int32_t tile_block_place(TileBlock block, const TileTable *table, int32_t tile);

#endif
