// Lays corner, edge and blob tiles, a tier at a time. Nearly every place in a map has at most two
// terrains round it, so stacking.c's answers are remembered by those two and a mask.
#include <stdlib.h>

#include "core/memory.h"
#include "core/resolver/lanes.h"
#include "core/resolver/stacking.h"
#include "core/resolver/window.h"

enum { LEAST_MEMO = MASK_COUNT, MOST_MEMO = 1 << 14, ENTRIES_A_MEMO = 8, MAX_STRANGERS = 8 };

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
    uint8_t needs_laying; // it is more than one plain tile
    uint8_t only_varies;  // it is one tile with variants
} Memo;

typedef struct {
    Job *job;
    Tier tier;
    TerrainId *projected; // by MapTerrain, and then what is outside
    Window window;
    TileId *planes[MAX_PICKS];
    Memo *memos;
    Laying *layings; // beside the memos
    size_t memo_count;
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
    Job *job = pass->job;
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
    bool varies = laying->tiles[0].count > 1;
    pass->memos[index] =
        (Memo){key, laying->tiles[0].only, !is_single || varies, is_single && varies};
}

// LANES entries side by side.
typedef struct {
    WideLanes keys;
    UnsignedLanes indexes; // of their memos
    Lanes crowded;         // three terrains or more, which no memo holds
    bool is_uniform;
} Block;

VECTOR_PART Block read_block(const Pass *pass, int count, size_t column)
{
    const MapTerrain *const *around = pass->window.around;
    Lanes first = lanes_load(around[0] + column);
    Lanes masks = {0}, any = {0}, all = ~any;
#pragma GCC unroll 8
    for (int i = 1; i < count; i++) {
        Lanes difference = lanes_load(around[i] + column) ^ first, same = difference == 0;
        masks |= ~same & (int16_t)(1 << (i - 1));
        any |= difference;
        all &= difference | same;
    }
    UnsignedLanes own = (UnsignedLanes)first, other = (UnsignedLanes)any;
    UnsignedLanes indexes = (own + other * 11) << (count - 1) | (UnsignedLanes)masks;
    return (Block){__builtin_convertvector(own, WideLanes) |
                       __builtin_convertvector(other, WideLanes) << 16,
                   indexes & (uint16_t)(pass->memo_count - 1), (any != all) & (any != 0),
                   !lanes_fold(any | (first ^ first[0]))};
}

// The rolls that variants_pick would make for a block.
VECTOR_PART void roll_block(const Pass *pass, size_t column, int32_t row, uint32_t *hashes)
{
    Cell first = place_of(pass, column, row);
    uint32_t seed = pass->job->options.seed;
    for (int lane = 0; lane < LANES; lane++)
        hashes[lane] = hash_cell(seed, first.x + lane, first.y);
}

// False if the block needs more than one tile to a place.
VECTOR_PART bool fill_block(Pass *pass, const Block *block, size_t column, int32_t row, TileId *out)
{
    size_t index = block->indexes[0];
    if (pass->memos[index].key != block->keys[0])
        remember(pass, index, block->keys[0], column, row);
    Memo memo = pass->memos[index];
    if (!memo.needs_laying) {
        UnsignedLanes tiles = (UnsignedLanes){0} + memo.tile;
        memcpy(out, &tiles, sizeof tiles);
    } else if (memo.only_varies) {
        uint32_t hashes[LANES];
        roll_block(pass, column, row, hashes);
        const VariantPool pool = pass->job->rules->variants;
        const Variants tiles = pass->layings[index].tiles[0];
        for (int lane = 0; lane < LANES; lane++)
            out[lane] = variants_roll(&pool, tiles, hashes[lane]);
    }
    return !memo.needs_laying || memo.only_varies;
}

static void lay_unusual(Pass *pass, const Block *block, int lane, size_t column, int32_t row)
{
    if (block->crowded[lane]) {
        Laying laying;
        work_out(pass, column, row, &laying);
        lay(pass, &laying, column, row);
        return;
    }
    size_t index = block->indexes[lane];
    if (pass->memos[index].key != block->keys[lane])
        remember(pass, index, block->keys[lane], column, row);
    if (block->keys[lane])
        lay(pass, &pass->layings[index], column, row);
}

VECTOR_PART void lay_row(Pass *pass, int count, int32_t row)
{
    const size_t width = pass->window.width;
    const Memo *memos = pass->memos;
    TileId *out = pass->planes[0] + (size_t)row * width;
    for (size_t column = 0; column < width; column += LANES) {
        Block block = read_block(pass, count, column);
        int lanes = width - column < LANES ? (int)(width - column) : LANES;
        if (block.is_uniform && lanes == LANES &&
            fill_block(pass, &block, column, row, out + column))
            continue;
        for (int lane = 0; lane < lanes; lane++) {
            Memo memo = memos[block.indexes[lane]];
            if ((memo.key ^ block.keys[lane]) | memo.needs_laying | block.crowded[lane])
                lay_unusual(pass, &block, lane, column + (size_t)lane, row);
            else
                out[column + (size_t)lane] = memo.tile;
        }
    }
}

VECTOR_CLONES static void lay_row_of_either_kind(Pass *pass, int32_t row)
{
    if (pass->tier.on_vertices)
        lay_row(pass, VERTEX_CELLS, row);
    else
        lay_row(pass, CELL_AND_NEIGHBOURS, row);
}

static void explain_tier(const Pass *pass)
{
    Job *job = pass->job;
    Cell entries[VERTEX_CELLS] = {job->options.explain_cell};
    if (pass->tier.on_vertices)
        explain_vertices(job, entries);
    for (int at = 0; at < (pass->tier.on_vertices ? VERTEX_CELLS : 1); at++) {
        Cell places[CELL_AND_NEIGHBOURS], origin = job->map->origin;
        TerrainId around[CELL_AND_NEIGHBOURS] = {0};
        window_places(&pass->window, entries[at], places);
        for (int i = 0; i < pass->window.count; i++)
            around[i] = stacking_project(
                job->rules, pass->tier,
                job_terrain_at(job, places[i].x - origin.x, places[i].y - origin.y));
        Picks picks = stacking_choose(job->rules, pass->tier, around);
        for (int i = 0; i < picks.count; i++)
            explain_border(job, "seams", picks.picks[i],
                           pass->tier.on_vertices ? &entries[at] : NULL);
    }
}

static void add_layer(Job *job, TileId *tiles, bool on_vertices)
{
    size_t below = job->resolution->layer_count;
    if (below)
        job_add_layer(job,
                      (Layer){xasprintf("overlay %zu", below), ROLE_OVERLAY, tiles, on_vertices});
    else
        job_add_layer(job, (Layer){xstrdup("base"), ROLE_BASE, tiles, on_vertices});
}

static void lay_tier(Pass *pass, MapTerrain outside)
{
    Job *job = pass->job;
    size_t size = resolution_plane_size(job->resolution, pass->tier.on_vertices);
    pass->memo_count = LEAST_MEMO;
    while (pass->memo_count < MOST_MEMO && pass->memo_count * ENTRIES_A_MEMO < size)
        pass->memo_count *= 2;
    pass->memos = xcalloc(pass->memo_count, sizeof *pass->memos);
    pass->layings = xmalloc(pass->memo_count, sizeof *pass->layings);
    pass->window = window_new(job, pass->tier.on_vertices, outside);
    for (int32_t row = 0; (size_t)row < size / pass->window.width && !job->failed; row++) {
        window_move(&pass->window, row);
        lay_row_of_either_kind(pass, row);
        job->failed = job->failed || !limits_check(job->limits, job->problem);
    }
    if (job->options.explain)
        explain_tier(pass);
    for (int depth = 0; depth < MAX_PICKS && pass->planes[depth]; depth++)
        add_layer(job, pass->planes[depth], pass->tier.on_vertices);
    window_free(&pass->window);
    free(pass->layings);
    free(pass->memos);
}

static void resolve_tier(Job *job, Tier tier)
{
    size_t outside = (size_t)job->map->terrains.count + 1;
    Pass pass = {job, tier, .projected = xcalloc(outside + 1, sizeof(TerrainId))};
    bool is_used = false;
    for (size_t i = 0; i <= outside; i++) {
        TerrainId terrain =
            stacking_project(job->rules, tier, i < outside ? job->terrains[i] : job->outside);
        is_used |= terrain >= tier.low && terrain <= tier.high;
        pass.projected[i] = terrain;
    }
    if (is_used && need_plane(&pass, 0))
        lay_tier(&pass, job->outside ? (MapTerrain)outside : 0);
    free(pass.projected);
}

static void mark_bare_terrains(const Job *job)
{
    size_t count = (size_t)job->map->terrains.count + 1;
    job->resolution->is_bare = xmalloc(count, sizeof(bool));
    for (size_t i = 0; i < count; i++) {
        const Terrain *terrain = &job->rules->terrains[job->terrains[i]];
        job->resolution->is_bare[i] =
            !job->terrains[i] || (terrain->is_apart && !terrain->on_vertices);
    }
}

void borders_resolve(Job *job)
{
    const Rules *rules = job->rules;
    if (job->outside && job->map->terrains.count == MAP_MAX_TERRAINS) {
        problem_set(job->problem, PROBLEM_TOO_LARGE,
                    "outside: with it the map has more than the limit of %d terrains",
                    MAP_MAX_TERRAINS);
        job->failed = true;
    }
    mark_bare_terrains(job);
    TerrainId end = plain_terrain(rules);
    for (TerrainId low = 1; low < end && !job->failed;) {
        Tier tier = {low, low, rules->terrains[low].on_vertices};
        while (tier.high + 1 < end &&
               rules->terrains[tier.high + 1].on_vertices == tier.on_vertices)
            tier.high++;
        resolve_tier(job, tier);
        low = tier.high + 1;
    }
    TileId *nothing = job->resolution->layer_count ? NULL : job_new_plane(job);
    if (nothing)
        add_layer(job, nothing, false);
}
