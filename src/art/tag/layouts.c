#include "art/tag/layouts.h"

#include "core/memory.h"
#include "core/parallel.h"

enum { WIDEST = 12, TALLEST = 7, ISLAND_SIZES = 4, NO = -1 };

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
    // An island with gaps between its tiles, and a path that goes round in a ring.
    {5, 5, {{ 28,  NO, 124,  NO, 112}, { NO,  NO,  NO,  NO,  NO}, { 31,  NO, 255,  NO, 241},
            { NO,  NO,  NO,  NO,  NO}, {  7,  NO, 199,  NO, 193}}},
    {3, 3, {{ 28,  68, 112}, { 17,  NO,  NO}, {  7,  NO, 193}}},
    // RPG Maker's A2 block.
    {2, 3, {{  0,  85}, { 28, 112}, {  7, 193}}},
    // An island with a column beside it and a row below: the sixteen edge tiles.
    {4, 4, {{ 28, 124, 112,  16}, { 31, 255, 241,  17}, {  7, 199, 193,   1}, {  4,  68,  64,   0}}},
    {4, 4, {{ 16,  28, 124, 112}, { 17,  31, 255, 241}, {  1,   7, 199, 193}, {  0,   4,  68,  64}}},
    {4, 4, {{  4,  68,  64,   0}, { 28, 124, 112,  16}, { 31, 255, 241,  17}, {  7, 199, 193,   1}}},
    {4, 4, {{  0,   4,  68,  64}, { 16,  28, 124, 112}, { 17,  31, 255, 241}, {  1,   7, 199, 193}}},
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
    // The same in the order of RPG Maker's and GameMaker's patterns.
    {8, 6, {{255, 127, 253, 125, 247, 119, 245, 117},
            {223,  95, 221,  93, 215,  87, 213,  85},
            { 31,  29,  23,  21, 124, 116,  92,  84},
            {241, 209, 113,  81, 199,  71, 197,  69},
            { 17,  68,  28,  20, 112,  80, 193,  65},
            {  7,   5,  16,   4,   1,  64,   0,  NO}}},
};
// clang-format on

enum { PROBES = 8 };

// How much nearer a probe's like tiles must be than its unlike ones.
#define SIDE_LIKENESS 0.6F
#define CORNER_LIKENESS 0.4F

// In nats a tile.
#define LEAST_SEED_WORTH 0.8F

// Two tiles should be more alike in one part than the first is like a third. Each is a number of
// frames on from the layout's first.
typedef struct {
    int part;
    int32_t first, alike, unlike;
} LayoutProbe;

typedef struct {
    LayoutProbe items[PROBES];
    int count;
} LayoutProbes;

// An arrangement on a sheet of a given width.
typedef struct {
    Candidate seed; // as if at the first tile
    LayoutProbes sides, corners;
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

static void add_probe(LayoutProbes *probes, const Candidate *seed, int part, int state, int other)
{
    int32_t alike[2], unlike[2];
    if (find_in_state(seed, part, state, alike) == 2 &&
        find_in_state(seed, part, other, unlike) > 0)
        probes->items[probes->count++] = (LayoutProbe){part, alike[0], alike[1], unlike[0]};
}

static PlacedLayout make_stencil(const Arrangement *arrangement, int32_t columns)
{
    PlacedLayout stencil = {.seed.count = 0};
    Candidate *seed = &stencil.seed;
    for (int y = 0; y < arrangement->height; y++)
        for (int x = 0; x < arrangement->width; x++) {
            int mask = arrangement->masks[y][x];
            if (mask != NO && !candidate_has_mask(seed, (Mask)mask))
                seed->members[seed->count++] =
                    (SetMember){y * columns + x, (Mask)mask, .is_placed = true};
        }
    for (int part = 0; part < RIM_PARTS; part += 2) {
        int32_t full[2];
        int open = find_in_state(seed, part, SIDE_FULL, full) > 0 ? SIDE_FULL : SIDE_START;
        add_probe(&stencil.sides, seed, part, SIDE_FULL, SIDE_CLOSED);
        add_probe(&stencil.sides, seed, part, SIDE_CLOSED, open);
        add_probe(&stencil.corners, seed, part + 1, CORNER_BEFORE_CLOSED, CORNER_FULL);
        add_probe(&stencil.corners, seed, part + 1, CORNER_AFTER_CLOSED, CORNER_FULL);
    }
    return stencil;
}

// Far quicker than fitting a model, and nearly every wrong place fails it.
static bool passes(const LayoutProbes *probes, const Rim *rims, float share)
{
    int allowed = probes->count / 4;
    for (int i = 0; i < probes->count && allowed >= 0; i++) {
        LayoutProbe probe = probes->items[i];
        const RimPatch *first = &rims[probe.first].parts[probe.part];
        allowed -= patch_distance(first, &rims[probe.alike].parts[probe.part]) >=
                   patch_distance(first, &rims[probe.unlike].parts[probe.part]) * share;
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
    // Where the ground is the same on both sides of a line, only the corners tell.
    const Rim *rims = table->rims + first;
    return passes(&stencil->sides, rims, SIDE_LIKENESS) ||
           (stencil->corners.count == PROBES && passes(&stencil->corners, rims, CORNER_LIKENESS));
}

static void seed_row(const Arrangement *arrangement, const PlacedLayout *stencil,
                     const TileTable *table, int32_t row, Candidates *seeds)
{
    Candidate seed;
    for (int32_t column = 0; column + arrangement->width <= table->columns; column++) {
        if (place(stencil, table, row * table->columns + column, &seed) &&
            candidate_scores_above(&seed, table, LEAST_SEED_WORTH * (float)seed.count))
            APPEND(seeds->items, seeds->count, seed);
    }
}

// The island, with its middle row and column drawn several times over.
static Arrangement stretched_island(int width, int height)
{
    Arrangement large = {.width = width, .height = height};
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++) {
            int row = (y > 0) + (y == height - 1), column = (x > 0) + (x == width - 1);
            large.masks[y][x] = arrangements[0].masks[row][column];
        }
    return large;
}

// The first stretched island would be the plain one again.
enum { LAYOUTS = COUNT_OF(arrangements) + ISLAND_SIZES * ISLAND_SIZES - 1 };

static Arrangement arrangement_at(size_t index)
{
    if (index < COUNT_OF(arrangements))
        return arrangements[index];
    int island = (int)(index - COUNT_OF(arrangements)) + 1;
    return stretched_island(3 + island % ISLAND_SIZES, 3 + island / ISLAND_SIZES);
}

typedef struct {
    const TileTable *table;
    const Limits *limits;
    Candidates seeds[LAYOUTS];
} LayoutSearch;

static bool seed_with(void *context, size_t index, int worker, Problem *problem)
{
    (void)worker;
    LayoutSearch *search = context;
    const TileTable *table = search->table;
    Arrangement arrangement = arrangement_at(index);
    PlacedLayout stencil = make_stencil(&arrangement, table->columns);
    for (int32_t row = 0; row + arrangement.height <= table->rows; row++) {
        seed_row(&arrangement, &stencil, table, row, &search->seeds[index]);
        if (!candidates_reserve(&search->seeds[index], search->limits, problem))
            return false;
    }
    return true;
}

bool layouts_find_seeds(const TileTable *table, const Limits *limits, Candidates *seeds,
                        Problem *problem)
{
    LayoutSearch search = {.table = table, .limits = limits};
    size_t grain = table->art_count < TILES_FOR_THREADS ? LAYOUTS : 1;
    bool ok = parallel_for(LAYOUTS, grain, seed_with, &search, problem);
    for (size_t i = 0; i < LAYOUTS; i++)
        candidates_take(seeds, &search.seeds[i]);
    return ok && candidates_reserve(seeds, limits, problem);
}
