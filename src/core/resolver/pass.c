// A pass's memos, and the places that are laid one by one.
#include "core/resolver/pass.h"

#include <stdlib.h>
#include <string.h>

#include "core/memory.h"

enum { LEAST_MEMOS = MASK_COUNT, MOST_MEMOS = 1 << 14, MOST_CROWDS = 1 << 16, PLACES_A_MEMO = 8 };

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

static void work_out(Pass *pass, size_t column, int32_t row, Laying *laying)
{
    const Rules *rules = pass->job->rules;
    TerrainId around[CELL_AND_NEIGHBOURS] = {0};
    for (int i = 0; i < pass->window.count; i++)
        around[i] = pass->projected[pass->window.around[i][column]];
    Picks picks = stacking_choose(rules, pass->tier, around);
    if (picks.strangers[0])
        warn_of_strangers(pass, picks.strangers, pass_place(pass, column, row));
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

void pass_lay(Pass *pass, const Laying *laying, size_t column, int32_t row)
{
    ResolveJob *job = pass->job;
    Cell place = pass_place(pass, column, row);
    for (int depth = 0; depth < laying->count && need_plane(pass, depth); depth++) {
        if (laying->lacks[depth])
            job_note_missing(job, laying->lacks[depth], place);
        pass->planes[depth][(size_t)row * pass->window.width + column] = variants_pick(
            &job->rules->variants, laying->tiles[depth], pass_seed(pass, depth), place);
    }
}

static TileId memo_tile(const Laying *laying, int depth)
{
    return laying->tiles[depth].count > 1 ? VARIES : laying->tiles[depth].only;
}

void pass_remember(Pass *pass, size_t index, uint32_t key, size_t column, int32_t row)
{
    uint32_t tag = pass->memos[index] >> 16;
    if ((tag & KEY_MASK) == key && (tag & ~KEY_MASK) != MEMO_EMPTY)
        return;
    Laying *laying = &pass->layings[index];
    work_out(pass, column, row, laying);
    bool is_lacking = laying->lacks[0];
    for (int depth = 1; depth < MAX_PICKS; depth++) {
        is_lacking |= laying->lacks[depth] != 0;
        if (depth < laying->count && !pass->uppers[depth] && need_plane(pass, depth))
            pass->uppers[depth] = xcalloc(pass->memo_count, sizeof(TileId));
        if (pass->uppers[depth])
            pass->uppers[depth][index] = memo_tile(laying, depth);
    }
    uint32_t state = laying->count > 1 ? MEMO_STACKED : MEMO_SINGLE;
    pass->memos[index] = (key | (is_lacking ? MEMO_LACKING : state)) << 16 | memo_tile(laying, 0);
}

void pass_lay_crowded(Pass *pass, size_t column, int32_t row)
{
    if (!pass->crowds)
        pass->crowds = xcalloc(pass->crowd_count, sizeof *pass->crowds);
    MapTerrain around[CELL_AND_NEIGHBOURS] = {0};
    uint32_t hash = 0;
    for (int i = 0; i < pass->window.count; i++) {
        around[i] = pass->window.around[i][column];
        hash = (hash + around[i]) * 0x9e3779b1U;
    }
    Crowd *crowd = &pass->crowds[(uint64_t)hash * pass->crowd_count >> 32];
    if (memcmp(crowd->around, around, sizeof around) != 0) {
        memcpy(crowd->around, around, sizeof around);
        work_out(pass, column, row, &crowd->laying);
    }
    pass_lay(pass, &crowd->laying, column, row);
}

// An index must have room for a cell's mask, or for two of a vertex's terrains.
static void size_memos(Pass *pass, size_t places)
{
    int highest = pass->job->map->terrains.count + 1; // what lies outside
    while (pass->terrain_bits < TERRAIN_BITS && highest >> pass->terrain_bits)
        pass->terrain_bits++;
    size_t wanted = LEAST_MEMOS;
    while (wanted < MOST_CROWDS && wanted * PLACES_A_MEMO < places)
        wanted *= 2;
    pass->crowd_count = wanted;
    size_t least = pass->tier.on_vertices ? (size_t)1 << 2 * pass->terrain_bits : 0;
    pass->memo_count = wanted > MOST_MEMOS ? MOST_MEMOS : wanted;
    if (pass->memo_count < least)
        pass->memo_count = least;
}

bool pass_begin(Pass *pass, MapTerrain outside)
{
    if (!need_plane(pass, 0))
        return false;
    size_memos(pass, resolution_plane_size(pass->job->resolution, pass->tier.on_vertices));
    pass->memos = xcalloc(pass->memo_count, sizeof *pass->memos);
    pass->layings = xmalloc(pass->memo_count, sizeof *pass->layings);
    pass->window = window_new(pass->job, pass->tier.on_vertices, outside);
    return true;
}

void pass_end(Pass *pass)
{
    window_free(&pass->window);
    for (int depth = 0; depth < MAX_PICKS; depth++)
        free(pass->uppers[depth]);
    free(pass->crowds);
    free(pass->layings);
    free(pass->memos);
}
