// Fills one tier's layers. Nearly every place in a map has at most two terrains round it, so
// stacking.c's answers are remembered by those two and a mask, which are found for many at once.
#include "core/resolver/laying.h"

#include <stdlib.h>

#include "core/memory.h"
#include "core/resolver/lanes.h"
#include "core/resolver/window.h"

enum { LEAST_MEMOS = MASK_COUNT, MOST_MEMOS = 1 << 14, PLACES_A_MEMO = 8 };
enum { CROWD_BITS = 9, MAX_STRANGERS = 8 };

typedef uint16_t UnsignedLanes __attribute__((vector_size(sizeof(Lanes))));
typedef uint32_t WideLanes __attribute__((vector_size(2 * sizeof(Lanes))));

// The tiles of some picks, bottom first.
typedef struct {
    int count;
    Variants tiles[MAX_PICKS];
    uint32_t lacks[MAX_PICKS]; // the slot, if it has no tile; else 0
} Laying;

// Zeros are right for an empty cell among empty cells, and match nothing else.
typedef struct {
    uint32_t key; // the first terrain, and how the other differs from it
    TileId tile;
    uint8_t is_stacked; // it is several tiles, or lacks one
    uint8_t varies;     // it is one tile with variants
} Memo;

// The same for a place with three terrains or more.
typedef struct {
    MapTerrain around[CELL_AND_NEIGHBOURS];
    Laying laying;
} Crowd;

typedef struct {
    ResolveJob *job;
    Tier tier;
    const TerrainId *projected;
    Window window;
    TileId **planes;
    Memo *memos;
    Laying *layings; // beside the memos
    size_t memo_count;
    Crowd *crowds; // NULL until there is one
    TerrainId warned[MAX_STRANGERS][2];
    int warned_count;
} Pass;

static void warn_of_strangers(Pass *pass, const TerrainId *pair, Cell place)
{
    for (int i = 0; i < pass->warned_count; i++)
        if (pass->warned[i][0] == pair[0] && pass->warned[i][1] == pair[1])
            return;
    if (pass->warned_count == MAX_STRANGERS)
        return;
    memcpy(pass->warned[pass->warned_count++], pair, sizeof pass->warned[0]);
    char *const *names = pass->job->rules->terrain_names.items;
    warnings_add(pass->job->resolution->warnings,
                 "%s meets %s at %d,%d, and no tiles show the two together, so other art stands "
                 "in; part them with a terrain that both have tiles for, or add a sheet",
                 names[pair[0] - 1], names[pair[1] - 1], place.x, place.y);
}

static Cell place_of(const Pass *pass, size_t column, int32_t row)
{
    return cell_add(pass->job->resolution->origin, (Cell){(int32_t)column, row});
}

static void work_out(Pass *pass, size_t column, int32_t row, Laying *laying)
{
    const Rules *rules = pass->job->rules;
    TerrainId around[CELL_AND_NEIGHBOURS] = {0};
    for (int i = 0; i < pass->window.count; i++)
        around[i] = pass->projected[pass->window.around[i][column]];
    Picks picks = stacking_choose(rules, pass->tier, around);
    if (picks.strangers[0])
        warn_of_strangers(pass, picks.strangers, place_of(pass, column, row));
    *laying = (Laying){.count = picks.count};
    for (int i = 0; i < picks.count; i++) {
        Pick pick = picks.picks[i];
        const Slot *slots = &rules->slots[slot_index(rules, pick.rank, 0)];
        laying->tiles[i] = rules->terrains[pick.terrain].base;
        if (!pick.rank)
            continue;
        Fallback fallback = pass->job->options.fallback;
        laying->tiles[i] = fallback_border_tiles(slots, pick.mask, fallback);
        bool is_made = fallback == FALLBACK_COMPOSE && slots[pick.mask].made_is_whole;
        if (!slots[pick.mask].tiles.count && !is_made)
            laying->lacks[i] = (uint32_t)slot_index(rules, pick.rank, pick.mask);
    }
}

static bool need_plane(Pass *pass, int depth)
{
    if (!pass->planes[depth])
        pass->planes[depth] =
            pass->tier.on_vertices ? job_new_vertex_plane(pass->job) : job_new_plane(pass->job);
    return pass->planes[depth];
}

static void lay(Pass *pass, const Laying *laying, size_t column, int32_t row)
{
    ResolveJob *job = pass->job;
    Cell place = place_of(pass, column, row);
    for (int depth = 0; depth < laying->count && need_plane(pass, depth); depth++) {
        if (laying->lacks[depth])
            job_note_missing(job, laying->lacks[depth], place);
        // Salted, so that the tiles of one place vary independently.
        uint32_t seed = job->options.seed + (uint32_t)depth * 0x632be5abU;
        pass->planes[depth][(size_t)row * pass->window.width + column] =
            variants_pick(&job->rules->variants, laying->tiles[depth], seed, place);
    }
}

static void remember(Pass *pass, size_t index, uint32_t key, size_t column, int32_t row)
{
    Laying *laying = &pass->layings[index];
    work_out(pass, column, row, laying);
    bool is_single = laying->count <= 1 && !laying->lacks[0];
    pass->memos[index] =
        (Memo){key, laying->tiles[0].only, !is_single, is_single && laying->tiles[0].count > 1};
}

static void lay_crowded(Pass *pass, size_t column, int32_t row)
{
    if (!pass->crowds)
        pass->crowds = xcalloc(1 << CROWD_BITS, sizeof *pass->crowds);
    MapTerrain around[CELL_AND_NEIGHBOURS] = {0};
    uint32_t hash = 0;
    for (int i = 0; i < pass->window.count; i++) {
        around[i] = pass->window.around[i][column];
        hash = (hash + around[i]) * 0x9e3779b1U;
    }
    Crowd *crowd = &pass->crowds[hash >> (32 - CROWD_BITS)];
    if (memcmp(crowd->around, around, sizeof around) != 0) {
        memcpy(crowd->around, around, sizeof around);
        work_out(pass, column, row, &crowd->laying);
    }
    lay(pass, &crowd->laying, column, row);
}

// LANES places side by side.
typedef struct {
    WideLanes keys;        // CROWDED where no memo can hold the place
    UnsignedLanes indexes; // of their memos
} Block;

// The key of a place with three terrains or more. A pair that happens to have this key is only
// slower, since lay_crowded is right for any place.
#define CROWDED UINT32_MAX

VECTOR_PART Block read_block(const Pass *pass, int count, size_t column)
{
    const MapTerrain *const *around = pass->window.around;
    Lanes first = lanes_load(around[0] + column);
    Lanes alike = {0}, any = {0}, all = ~any;
#pragma GCC unroll 8
    for (int i = 1; i < count; i++) {
        Lanes difference = lanes_load(around[i] + column) ^ first;
        Lanes same = difference == 0; // -1 or 0
        alike = alike + alike - same; // shifts in one bit
        any |= difference;
        all &= difference | same;
    }
    // With two terrains all the differences are equal, so their OR is their AND.
    Lanes crowded = (any & ~all) != 0;
    UnsignedLanes own = (UnsignedLanes)(first | crowded), other = (UnsignedLanes)(any | crowded);
    UnsignedLanes masks = (UnsignedLanes)alike ^ (uint16_t)((1 << (count - 1)) - 1);
    UnsignedLanes indexes = (own + other * 11) << (count - 1) | masks;
    return (Block){__builtin_convertvector(own, WideLanes) |
                       __builtin_convertvector(other, WideLanes) << 16,
                   indexes & (uint16_t)(pass->memo_count - 1)};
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
VECTOR_PART void roll_block(const Pass *pass, size_t column, int32_t row, uint32_t *rolls)
{
    Cell first = place_of(pass, column, row);
    uint32_t seed = pass->job->options.seed;
    for (int lane = 0; lane < LANES; lane++)
        rolls[lane] = hash_cell(seed, first.x + lane, first.y);
}

// variants_roll for a block. A few variants are quicker tried in turn than looked up lane by lane.
VECTOR_PART void pick_block(const VariantPool *pool, Variants variants, const uint32_t *rolls,
                            TileId *out)
{
    enum { HALF = LANES / 2, FEW = 8 };
    typedef uint32_t Words __attribute__((vector_size(HALF * sizeof(uint32_t))));
    if (variants.count > FEW) {
        for (int lane = 0; lane < LANES; lane++)
            out[lane] = variants_roll(pool, variants, rolls[lane]);
        return;
    }
    uint32_t picked[LANES];
    for (int first = 0; first < LANES; first += HALF) {
        Words random, tiles = {0};
        memcpy(&random, rolls + first, sizeof random);
        Words within = random * variants.count;
        Words number =
            ((random >> 16) * variants.count + ((random & 0xffff) * variants.count >> 16)) >> 16;
        for (uint32_t i = 0; i < variants.count; i++) {
            VariantColumn column = pool->columns[variants.first + i];
            Words is_above = (Words)(within >= column.split);
            tiles |= (Words)(number == i) &
                     ((is_above & (uint32_t)(column.tiles[0] ^ column.tiles[1])) ^ column.tiles[0]);
        }
        memcpy(picked + first, &tiles, sizeof tiles);
    }
    for (int lane = 0; lane < LANES; lane++)
        out[lane] = (TileId)picked[lane];
}

// Fills the blocks from `column` on that are all one terrain, and returns where they end.
VECTOR_PART size_t fill_run(Pass *pass, int count, size_t column, int32_t row, TileId *out)
{
    MapTerrain terrain = pass->window.around[0][column];
    if (!is_all(pass, count, column, terrain))
        return column;
    size_t index = (size_t)terrain << (count - 1) & (pass->memo_count - 1);
    if (pass->memos[index].key != terrain)
        remember(pass, index, terrain, column, row);
    const Memo memo = pass->memos[index];
    if (memo.is_stacked)
        return column;
    const VariantPool pool = pass->job->rules->variants;
    const Variants variants = memo.varies ? pass->layings[index].tiles[0] : (Variants){0};
    const UnsignedLanes tiles = (UnsignedLanes){0} + memo.tile;
    do {
        memcpy(out + column, &tiles, sizeof tiles);
        if (memo.varies) {
            uint32_t rolls[LANES];
            roll_block(pass, column, row, rolls);
            pick_block(&pool, variants, rolls, out + column);
        }
        column += LANES;
    } while (is_all(pass, count, column, terrain));
    return column;
}

static void lay_unusual(Pass *pass, uint32_t key, size_t index, size_t column, int32_t row)
{
    if (key == CROWDED) {
        lay_crowded(pass, column, row);
        return;
    }
    if (pass->memos[index].key != key)
        remember(pass, index, key, column, row);
    if (key)
        lay(pass, &pass->layings[index], column, row);
}

// Every lane is first taken for one plain tile, with no branch. The few that are not are mended.
VECTOR_PART void lay_block(Pass *pass, int count, size_t column, int32_t row, TileId *out)
{
    const Block block = read_block(pass, count, column);
    const Memo *memos = pass->memos;
    size_t left = pass->window.width - column;
    unsigned unusual = 0, varying = 0;
    for (int lane = (left < LANES ? (int)left : LANES) - 1; lane >= 0; lane--) {
        const Memo *memo = &memos[block.indexes[lane]];
        out[column + (size_t)lane] = memo->tile;
        unusual += unusual + (((memo->key ^ block.keys[lane]) | memo->is_stacked) != 0);
        varying += varying + memo->varies;
    }
    varying &= ~unusual;
    if (varying) {
        uint32_t rolls[LANES];
        roll_block(pass, column, row, rolls);
        for (; varying; varying &= varying - 1) {
            size_t lane = (size_t)__builtin_ctz(varying);
            out[column + lane] =
                variants_roll(&pass->job->rules->variants,
                              pass->layings[block.indexes[lane]].tiles[0], rolls[lane]);
        }
    }
    for (; unusual; unusual &= unusual - 1) {
        size_t lane = (size_t)__builtin_ctz(unusual);
        out[column + lane] = 0;
        lay_unusual(pass, block.keys[lane], block.indexes[lane], column + lane, row);
    }
}

VECTOR_PART void lay_row(Pass *pass, int count, int32_t row)
{
    const size_t width = pass->window.width;
    TileId *out = pass->planes[0] + (size_t)row * width;
    for (size_t column = 0; column < width; column += LANES) {
        column = fill_run(pass, count, column, row, out);
        if (column < width)
            lay_block(pass, count, column, row, out);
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
    Pass pass = {job, tier, projected, .planes = planes, .memo_count = LEAST_MEMOS};
    if (!need_plane(&pass, 0))
        return;
    size_t size = resolution_plane_size(job->resolution, tier.on_vertices);
    while (pass.memo_count < MOST_MEMOS && pass.memo_count * PLACES_A_MEMO < size)
        pass.memo_count *= 2;
    pass.memos = xcalloc(pass.memo_count, sizeof *pass.memos);
    pass.layings = xmalloc(pass.memo_count, sizeof *pass.layings);
    pass.window = window_new(job, tier.on_vertices, outside);
    for (int32_t row = 0; (size_t)row < size / pass.window.width && !job->failed; row++) {
        window_move(&pass.window, row);
        lay_row_of_either_kind(&pass, row);
        job->failed = job->failed || !limits_check(job->limits, job->problem);
    }
    window_free(&pass.window);
    free(pass.crowds);
    free(pass.layings);
    free(pass.memos);
}
