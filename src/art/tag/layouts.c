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

enum { PROBES = 8 };

// Two tiles should be more alike on one side than the first is like a third. Each is a number of
// frames on from the layout's first.
typedef struct {
    int part;
    int32_t first, alike, unlike;
} LayoutProbe;

// An arrangement on a sheet of a given width.
typedef struct {
    Candidate seed; // as if at the first tile
    LayoutProbe probes[PROBES];
    int probe_count;
} PlacedLayout;

// The last members in a state, since a layout's first tiles are its least regular.
static int find_in_state(const Candidate *seed, int part, int state, int32_t tiles[2])
{
    int count = 0;
    for (size_t i = seed->count; i-- > 0 && count < 2;)
        if (states_of_part(seed->members[i].mask, part) == state && seed->members[i].mask != 0)
            tiles[count++] = seed->members[i].tile;
    return count;
}

static PlacedLayout make_stencil(const Arrangement *arrangement, int32_t columns)
{
    PlacedLayout stencil = {.probe_count = 0};
    Candidate *seed = &stencil.seed;
    for (int y = 0; y < arrangement->height; y++)
        for (int x = 0; x < arrangement->width; x++)
            if (arrangement->masks[y][x] != NO)
                seed->members[seed->count++] =
                    (SetMember){y * columns + x, (Mask)arrangement->masks[y][x], .is_placed = true};
    for (int part = 0; part < RIM_PARTS; part += 2) {
        int32_t closed[2], open[2];
        int closed_count = find_in_state(seed, part, SIDE_CLOSED, closed);
        int open_count = find_in_state(seed, part, SIDE_FULL, open);
        if (open_count == 2)
            stencil.probes[stencil.probe_count++] =
                (LayoutProbe){part, open[0], open[1], closed[0]};
        if (open_count == 0)
            find_in_state(seed, part, SIDE_START, open);
        if (closed_count == 2)
            stencil.probes[stencil.probe_count++] =
                (LayoutProbe){part, closed[0], closed[1], open[0]};
    }
    return stencil;
}

// Far quicker than fitting a model, and nearly every wrong place fails it.
static bool passes_probes(const PlacedLayout *stencil, const Rim *rims)
{
    int allowed = stencil->probe_count / 4;
    for (int i = 0; i < stencil->probe_count && allowed >= 0; i++) {
        LayoutProbe probe = stencil->probes[i];
        const RimPatch *first = &rims[probe.first].parts[probe.part];
        allowed -= patch_distance(first, &rims[probe.alike].parts[probe.part]) >=
                   patch_distance(first, &rims[probe.unlike].parts[probe.part]) * 0.8F;
    }
    return allowed >= 0;
}

// Only a full tile may be clear. The lone tile is often left out.
static bool place(const PlacedLayout *stencil, const TileTable *table, int32_t first,
                  Candidate *seed)
{
    seed->count = 0;
    for (size_t i = 0; i < stencil->seed.count; i++) {
        SetMember member = stencil->seed.members[i];
        member.tile += first;
        if (table->is_clear[member.tile] && !states_is_shared(member.mask))
            return false;
        if (!table->is_clear[member.tile] || member.mask == MASK_FULL)
            seed->members[seed->count++] = member;
    }
    return passes_probes(stencil, table->rims + first);
}

static void seed_row(const Arrangement *arrangement, const PlacedLayout *stencil,
                     const TileTable *table, int32_t row, Candidates *seeds)
{
    SetModel model;
    Candidate seed;
    for (int32_t column = 0; column + arrangement->width <= table->columns; column++) {
        if (!place(stencil, table, row * table->columns + column, &seed))
            continue;
        candidate_judge(&seed, table, &model);
        if (seed.score > 0.3F * (float)seed.count)
            APPEND(seeds->items, seeds->count, seed);
    }
}

bool layouts_find_seeds(const TileTable *table, const Limits *limits, Candidates *seeds,
                        Problem *problem)
{
    for (size_t i = 0; i < COUNT_OF(arrangements); i++) {
        PlacedLayout stencil = make_stencil(&arrangements[i], table->columns);
        for (int32_t row = 0; row + arrangements[i].height <= table->rows; row++) {
            seed_row(&arrangements[i], &stencil, table, row, seeds);
            if (!candidates_reserve(seeds, limits, problem))
                return false;
        }
    }
    return true;
}
