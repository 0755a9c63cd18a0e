// Fills one tier's layers, by looking up the memos of many places at once: a vertex's by its four
// terrains, and a cell's by the two terrains that nearly every cell has at most round it, and a
// mask.
#include "core/resolver/laying.h"

#include "core/number.h"
#include "core/resolver/lanes.h"
#include "core/resolver/pass.h"

typedef uint32_t WideLanes __attribute__((vector_size(2 * sizeof(Lanes))));

// LANES places side by side.
typedef struct {
    UnsignedLanes keys, indexes; // of their memos
    Lanes is_crowd;
} Block;

VECTOR_PART UnsignedLanes load_place(const Pass *pass, int place, size_t column)
{
    return (UnsignedLanes)lanes_load(pass->window.around[place] + column);
}

VECTOR_PART Block read_vertices(const Pass *pass, size_t column)
{
    UnsignedLanes a = load_place(pass, 0, column), b = load_place(pass, 1, column);
    UnsignedLanes c = load_place(pass, 2, column), d = load_place(pass, 3, column);
    int bits = pass->terrain_bits;
    // The first two fill what room the others leave, and beyond that only scatter them.
    UnsignedLanes firsts = a | b << bits,
                  indexes = (c | d << bits) + firsts * (uint16_t)(1 << 2 * bits | 0x9d);
    return (Block){a | b << TERRAIN_BITS, indexes, (a | b | c | d) >> TERRAIN_BITS != 0};
}

VECTOR_PART Block read_cells(const Pass *pass, size_t column)
{
    UnsignedLanes own = load_place(pass, 0, column), alike = {0}, any = {0}, all = ~any;
#pragma GCC unroll 8
    for (int i = 1; i < CELL_AND_NEIGHBOURS; i++) {
        UnsignedLanes difference = load_place(pass, i, column) ^ own;
        UnsignedLanes same = (UnsignedLanes)(difference == 0);
        alike += alike - same;
        any |= difference;
        all &= difference | same;
    }
    return (Block){own | any << TERRAIN_BITS, (own + any * 11) << MAX_EDGES | alike,
                   ((any & ~all) | (own | any) >> TERRAIN_BITS) != 0};
}

VECTOR_PART Block read_block(const Pass *pass, int count, size_t column)
{
    Block block = count == VERTEX_CELLS ? read_vertices(pass, column) : read_cells(pass, column);
    block.indexes &= (uint16_t)(pass->memo_count - 1);
    return block;
}

// Whether a block has only the one terrain, in it and round it.
VECTOR_PART bool is_all(const Pass *pass, int count, size_t column, MapTerrain terrain)
{
    Lanes differences = {0};
#pragma GCC unroll 9
    for (int i = 0; i < count; i++)
        differences |= lanes_load(pass->window.around[i] + column) ^ (int16_t)terrain;
    return column + LANES <= pass->window.width && !lanes_fold(differences);
}

// The random numbers that variants_pick would take for a block.
VECTOR_PART void roll_block(uint32_t seed, Cell first, uint32_t *rolls)
{
    for (int lane = 0; lane < LANES; lane++)
        rolls[lane] = hash_cell(seed, first.x + lane, first.y);
}

VECTOR_PART UnsignedLanes pick_by_steps(const VariantSteps *steps, const uint32_t *rolls)
{
    typedef uint32_t Half __attribute__((vector_size(sizeof(Lanes))));
    Half low, high, tiles[2] = {{0}, {0}};
    memcpy(&low, rolls, sizeof low);
    memcpy(&high, rolls + LANES / 2, sizeof high);
    for (int i = 0; i < steps->count; i++) {
        tiles[0] ^= (Half)(low >= steps->from[i]) & steps->flips[i];
        tiles[1] ^= (Half)(high >= steps->from[i]) & steps->flips[i];
    }
    WideLanes both;
    memcpy(&both, tiles, sizeof both);
    return __builtin_convertvector(both, UnsignedLanes) ^ steps->first;
}

static bool is_run_of(const RunVariants *run, Variants variants)
{
    return run->variants.count > 0 && run->variants.first == variants.first;
}

// NULL if there are too many.
static const VariantSteps *steps_of_run(Pass *pass, MapTerrain terrain, Variants variants)
{
    if (variants.count < 2 || variants.count > MOST_STEPPED_VARIANTS)
        return NULL;
    RunVariants *run = &pass->runs[terrain % RUNS_KEPT];
    if (!is_run_of(run, variants))
        *run = (RunVariants){variants, variants_as_steps(&pass->job->rules->variants, variants)};
    return &run->steps;
}

// Fills the blocks from `column` on that are all one terrain and one tile, or one of a few
// variants, and returns where they end.
VECTOR_PART size_t fill_run(Pass *pass, int count, size_t column, int32_t row, TileId *out)
{
    MapTerrain terrain = pass->window.around[0][column];
    if (!is_all(pass, count, column, terrain) || terrain >> TERRAIN_BITS)
        return column;
    const Block block = read_block(pass, count, column);
    size_t index = block.indexes[0];
    pass_remember(pass, index, block.keys[0], column, row);
    uint32_t memo = pass->memos[index];
    const VariantSteps *steps = steps_of_run(pass, terrain, pass->layings[index].tiles[0]);
    if ((memo >> 16 & ~KEY_MASK) != MEMO_SINGLE || ((TileId)memo == VARIES && !steps))
        return column;
    UnsignedLanes tiles = (UnsignedLanes){0} + (TileId)memo;
    const uint32_t seed = pass_seed(pass, 0);
    const Cell start = pass_place(pass, 0, row);
    do {
        if (steps) {
            uint32_t rolls[LANES];
            roll_block(seed, (Cell){start.x + (int32_t)column, start.y}, rolls);
            tiles = pick_by_steps(steps, rolls);
        }
        memcpy(out + column, &tiles, sizeof tiles);
        column += LANES;
    } while (is_all(pass, count, column, terrain));
    return column;
}

// Picks for the lanes that vary. Most are one terrain's full tile, and are picked together.
VECTOR_PART UnsignedLanes pick_variants(const Pass *pass, int depth, UnsignedLanes tiles,
                                        const uint16_t *indexes, size_t column, int32_t row)
{
    const VariantPool pool = pass->job->rules->variants;
    uint32_t rolls[LANES];
    roll_block(pass_seed(pass, depth), pass_place(pass, column, row), rolls);
    Lanes varies = tiles == VARIES;
    for (unsigned rest = lanes_bits(varies); rest;) {
        size_t lane = (size_t)__builtin_ctz(rest);
        Variants variants = pass->layings[indexes[lane]].tiles[depth];
        const RunVariants *run = &pass->runs[pass->window.around[0][column + lane] % RUNS_KEPT];
        rest &= rest - 1;
        if (variants.count > 1 && is_run_of(run, variants)) {
            Lanes is_alike = varies & (lanes_load(indexes) == (int16_t)indexes[lane]);
            tiles ^= (tiles ^ pick_by_steps(&run->steps, rolls)) & (UnsignedLanes)is_alike;
            rest &= ~lanes_bits(is_alike);
        } else if (variants.count > 1) {
            tiles[lane] = variants_roll(&pool, variants, rolls[lane]);
        }
    }
    return tiles;
}

// Stores one depth of a block from its memos' tiles.
VECTOR_PART void store_tiles(const Pass *pass, int depth, UnsignedLanes tiles,
                             const uint16_t *indexes, size_t column, int32_t row)
{
    if (lanes_fold(tiles == VARIES))
        tiles = pick_variants(pass, depth, tiles, indexes, column, row);
    TileId *out = pass->planes[depth] + (size_t)row * pass->window.width + column;
    size_t left = pass->window.width - column;
    if (left >= LANES)
        memcpy(out, &tiles, sizeof tiles);
    else
        memcpy(out, &tiles, left * sizeof *out);
}

VECTOR_PART void store_uppers(const Pass *pass, Lanes is_stacked, const uint16_t *indexes,
                              size_t column, int32_t row)
{
    for (int depth = 1; depth < MAX_PICKS && pass->uppers[depth]; depth++) {
        UnsignedLanes tiles = {0};
#pragma GCC unroll 16
        for (int lane = 0; lane < LANES; lane++)
            tiles[lane] = pass->uppers[depth][indexes[lane]];
        store_tiles(pass, depth, tiles & (UnsignedLanes)is_stacked, indexes, column, row);
    }
}

// Every lane is first taken from its memo, with no branch. The few that have none are mended.
VECTOR_PART void lay_block(Pass *pass, int count, size_t column, int32_t row)
{
    const Lanes numbers = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    const Block block = read_block(pass, count, column);
    uint16_t indexes[LANES];
    memcpy(indexes, &block.indexes, sizeof indexes);
    WideLanes memos = {0};
#pragma GCC unroll 16
    for (int lane = 0; lane < LANES; lane++)
        memos[lane] = pass->memos[indexes[lane]];
    UnsignedLanes states = __builtin_convertvector(memos >> 16, UnsignedLanes) ^ block.keys;
    Lanes is_inside = numbers < (int16_t)min_int(LANES, (int)(pass->window.width - column));
    Lanes is_stacked = (states == MEMO_STACKED) & ~block.is_crowd & is_inside;
    Lanes is_known = is_stacked | ((states == MEMO_SINGLE) & ~block.is_crowd & is_inside);
    store_tiles(pass, 0, __builtin_convertvector(memos, UnsignedLanes) & (UnsignedLanes)is_known,
                indexes, column, row);
    if (!lanes_fold(is_stacked | (is_inside & ~is_known)))
        return;
    if (lanes_fold(is_stacked))
        store_uppers(pass, is_stacked, indexes, column, row);
    unsigned crowds = lanes_bits(block.is_crowd);
    for (unsigned rest = lanes_bits(is_inside & ~is_known); rest; rest &= rest - 1) {
        size_t lane = (size_t)__builtin_ctz(rest);
        if (crowds >> lane & 1) {
            pass_lay_crowded(pass, column + lane, row);
            continue;
        }
        pass_remember(pass, indexes[lane], block.keys[lane], column + lane, row);
        pass_lay(pass, &pass->layings[indexes[lane]], column + lane, row);
    }
}

VECTOR_PART void lay_row(Pass *pass, int count, int32_t row)
{
    const size_t width = pass->window.width;
    TileId *out = pass->planes[0] + (size_t)row * width;
    for (size_t column = 0; column < width; column += LANES) {
        column = fill_run(pass, count, column, row, out);
        if (column < width)
            lay_block(pass, count, column, row);
    }
}

VECTOR_CLONES static void lay_row_of_either_kind(Pass *pass, int32_t row)
{
    if (pass->tier.on_vertices)
        lay_row(pass, VERTEX_CELLS, row);
    else
        lay_row(pass, CELL_AND_NEIGHBOURS, row);
}

void laying_fill(ResolveJob *job, Tier tier, const TerrainId *projected, MapTerrain outside,
                 TileId *planes[MAX_PICKS])
{
    Pass pass = {job, tier, projected, .planes = planes};
    if (!pass_begin(&pass, outside))
        return;
    size_t rows = resolution_plane_size(job->resolution, tier.on_vertices) / pass.window.width;
    for (int32_t row = 0; (size_t)row < rows && !job->failed; row++) {
        window_move(&pass.window, row);
        lay_row_of_either_kind(&pass, row);
        job->failed = job->failed || !limits_check(job->limits, job->problem);
    }
    pass_end(&pass);
}
