#include "art/tag/layouts.h"

#include "core/memory.h"

enum { WIDEST = 12, TALLEST = 7, NO = -1 };

// Blob masks, as model.h has every scheme's.
typedef struct {
    int width, height;
    int16_t masks[TALLEST][WIDEST];
} Arrangement;

// clang-format off
static const Arrangement arrangements[] = {
    // An island and a pond, large and small.
    {3, 3, {{ 28, 124, 112}, { 31, 255, 241}, {  7, 199, 193}}},
    {3, 3, {{ 28, 124, 112}, { 31,  NO, 241}, {  7, 199, 193}}},
    {3, 3, {{247, 199, 223}, {241,  NO,  31}, {253, 124, 127}}},
    {2, 2, {{ 28, 112}, {  7, 193}}},
    // RPG Maker's A2 block.
    {2, 3, {{  0,  85}, { 28, 112}, {  7, 193}}},
    // An island with a column beside it and a row below: the sixteen edge tiles.
    {4, 4, {{ 28, 124, 112,  16}, { 31, 255, 241,  17}, {  7, 199, 193,   1}, {  4,  68,  64,   0}}},
    {4, 4, {{ 16,  28, 124, 112}, { 17,  31, 255, 241}, {  1,   7, 199, 193}, {  0,   4,  68,  64}}},
    // The sixteen corner tiles, as dual grids have them, for either ground.
    {4, 4, {{112,  31, 253, 124}, {221, 127, 255, 247}, {  7, 199, 223, 241}, { NO,  28, 119, 193}}},
    {4, 4, {{223, 241,   7, 199}, {119, 193,  NO,  28}, {253, 124, 112,  31}, {255, 247, 221, 127}}},
    // The 47 blob tiles, as Godot's two templates and the 7x7 Wang square have them.
    {12, 4, {{ 16,  20,  84,  80, 213,  92, 116,  87,  28, 125, 124, 112},
             { 17,  21,  85,  81,  29, 127, 253, 113,  31, 119,  NO, 245},
             {  1,   5,  69,  65,  23, 223, 247, 209,  95, 255, 221, 241},
             {  0,   4,  68,  64, 117,  71, 197,  93,   7, 199, 215, 193}}},
    {11, 5, {{ 28, 124, 112,  16,  20, 116,  92,  80,  84, 221,  NO},
             { 31, 255, 241,  17,  23, 247, 223, 209, 215, 119,  NO},
             {  7, 199, 193,   1,  29, 253, 127, 113, 125,  93, 117},
             {  4,  68,  64,   0,   5, 197,  71,  65,  69,  87, 213},
             { NO,  NO,  NO,  NO,  21, 245,  95,  81,  85,  NO,  NO}}},
    {7, 7, {{  0,   4,  92, 124, 116,  80,  NO},
            { 16,  20,  87, 223, 241,  21,  64},
            { 29, 117,  85,  71, 221, 125, 112},
            { 31, 253, 113,  28, 127, 247, 209},
            { 23, 199, 213,  95, 255, 245,  81},
            {  5,  84,  93, 119, 215, 193,  17},
            { NO,   1,   7, 197,  69,  68,  65}}},
};
// clang-format on

// Only a full tile may be clear. The lone tile is often left out.
static bool place(const Arrangement *arrangement, const TileTable *table, int32_t first,
                  Candidate *seed)
{
    seed->count = 0;
    for (int y = 0; y < arrangement->height; y++)
        for (int x = 0; x < arrangement->width; x++) {
            int32_t tile = first + y * table->columns + x;
            int mask = arrangement->masks[y][x];
            if (mask == NO || (mask == 0 && table->is_clear[tile]))
                continue;
            if (table->is_taken[tile] || (table->is_clear[tile] && mask != MASK_FULL))
                return false;
            seed->members[seed->count++] = (Member){tile, (Mask)mask, .is_placed = true};
        }
    return true;
}

void layouts_find_seeds(const TileTable *table, TileBlock block, Candidates *seeds)
{
    SetModel model;
    Candidate seed;
    for (size_t i = 0; i < COUNT_OF(arrangements); i++) {
        const Arrangement *arrangement = &arrangements[i];
        for (int32_t row = block.top; row < block.bottom; row++)
            for (int32_t column = block.left; column < block.right; column++) {
                if (row + arrangement->height > table->rows ||
                    column + arrangement->width > table->columns ||
                    !place(arrangement, table, row * table->columns + column, &seed))
                    continue;
                candidate_judge(&seed, table, &model);
                if (seed.score > 0.5F * (float)seed.count)
                    APPEND(seeds->items, seeds->count, seed);
            }
    }
}
