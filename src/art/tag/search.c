// Seeds grow into candidates, the best candidate takes its tiles, and the rest make do without.
#include "art/tag/search.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "art/tag/frames.h"
#include "art/tag/jigsaw.h"
#include "art/tag/layouts.h"
#include "art/tag/props.h"
#include "art/tag/worth.h"
#include "core/memory.h"
#include "core/number.h"
#include "core/parallel.h"

enum { JIGSAW_BLOCK = 2 * TILE_REACH, NO_HOLDER = 0, MOST_SETS = 512 };

// In nats: what any set must be worth, and each tile of one that need not wait for rivals.
#define LEAST_SCORE 25.0F
#define SURE_WORTH 6.0F

// A sure candidate of this many tiles is no misreading of a larger set.
enum { SETTLING_COUNT = 30 };

// Between the score and its mean: a whole set beats any part of itself, but not by taking in a
// crowd of poor fits from other sets.
static float merit(const Candidate *candidate)
{
    return candidate->score / sqrtf((float)candidate->count);
}

static int by_merit(const void *a, const void *b)
{
    const Candidate *first = a, *second = b;
    if (merit(first) != merit(second))
        return merit(first) < merit(second) ? 1 : -1;
    return first->members[0].tile - second->members[0].tile;
}

typedef struct {
    TileTable *table;
    const Limits *limits;
    FoundSets *found;
    Candidates candidates;
    size_t *holders;  // for each tile, 1 more than the index of the best grown candidate with it
    bool *is_settled; // a sure candidate has it
} SetSearch;

static const Candidate *holder_of(const SetSearch *search, int32_t tile)
{
    size_t holder = search->holders[tile];
    return holder == NO_HOLDER ? NULL : &search->candidates.items[holder - 1];
}

static bool is_sure(const Candidate *candidate)
{
    return candidate->score >= SURE_WORTH * (float)candidate->count &&
           worth_is_whole(candidate->members, candidate->count);
}

// Most seeds are a piece of a set that has grown already, or a poor misreading of it.
static bool is_spent(const SetSearch *search, const Candidate *seed)
{
    size_t same = 0, outdone = 0;
    for (size_t i = 0; i < seed->count; i++) {
        const SetMember *member = &seed->members[i];
        const Candidate *holder = holder_of(search, member->tile);
        if (!holder || states_is_shared(member->mask)) {
            same += states_is_shared(member->mask);
            continue;
        }
        const SetMember *held = members_find(holder->members, holder->count, member->tile);
        same += held->mask == member->mask && (held->is_placed || !member->is_placed);
        outdone += holder->score / (float)holder->count > 3 * seed->score / (float)seed->count;
    }
    return same == seed->count || 4 * outdone >= 3 * seed->count;
}

// A spent seed is left with no members.
static void grow_unless_spent(const SetSearch *search, Candidate *seed)
{
    SetModel model;
    if (is_spent(search, seed))
        *seed = (Candidate){.count = 0};
    else
        candidate_grow(seed, search->table, &model);
}

static void hold_tiles(SetSearch *search, size_t index)
{
    const Candidate *grown = &search->candidates.items[index];
    for (size_t i = 0; i < grown->count; i++) {
        const SetMember *member = &grown->members[i];
        const Candidate *holder = holder_of(search, member->tile);
        if (!holder || holder->score < grown->score)
            search->holders[member->tile] = index + 1;
        search->is_settled[member->tile] |=
            is_sure(grown) && !states_is_shared(member->mask) && grown->count >= SETTLING_COUNT;
    }
}

// The best first.
static bool grow_layouts(SetSearch *search, Problem *problem)
{
    Candidates *seeds = &search->candidates;
    if (!layouts_find_seeds(search->table, search->limits, seeds, problem))
        return false;
    if (seeds->count > 0)
        qsort(seeds->items, seeds->count, sizeof(Candidate), by_merit);
    for (size_t i = 0; i < seeds->count; i++) {
        if (!limits_check(search->limits, problem))
            return false;
        grow_unless_spent(search, &seeds->items[i]);
        hold_tiles(search, i);
    }
    return true;
}

// Centres that are tried at once. Their number is fixed, so that the cores do not change the
// result.
enum { BATCH_CENTRES = 8 };

typedef struct {
    const SetSearch *search;
    const Jigsaw *jigsaw;
    int32_t centres[BATCH_CENTRES];
    Candidates grown[BATCH_CENTRES];
} CentreBatch;

static bool grow_round_centre(void *context, size_t index, int worker, Problem *problem)
{
    (void)worker;
    CentreBatch *batch = context;
    Candidates *seeds = &batch->grown[index];
    *seeds = jigsaw_seeds(batch->jigsaw, batch->centres[index], batch->search->is_settled);
    for (size_t i = 0; i < seeds->count; i++)
        grow_unless_spent(batch->search, &seeds->items[i]);
    return limits_check(batch->search->limits, problem);
}

static bool grow_jigsaw(SetSearch *search, Jigsaw *jigsaw, Problem *problem)
{
    Candidates *all = &search->candidates;
    size_t grain = search->table->art_count < TILES_FOR_THREADS ? BATCH_CENTRES : 1;
    for (;;) {
        CentreBatch batch = {.search = search, .jigsaw = jigsaw};
        size_t count = 0;
        while (count < BATCH_CENTRES &&
               jigsaw_next_centre(jigsaw, search->is_settled, &batch.centres[count]))
            count++;
        if (count == 0)
            return true;
        bool ok = parallel_for(count, grain, grow_round_centre, &batch, problem);
        size_t first = all->count;
        for (size_t i = 0; i < count; i++)
            candidates_take(all, &batch.grown[i]);
        if (!ok || !candidates_reserve(all, search->limits, problem))
            return false;
        for (size_t i = first; i < all->count; i++)
            hold_tiles(search, i);
    }
}

static bool grow_jigsaws(SetSearch *search, Problem *problem)
{
    const TileTable *table = search->table;
    bool ok = true;
    for (int32_t top = 0; ok && top < table->rows; top += JIGSAW_BLOCK)
        for (int32_t left = 0; ok && left < table->columns; left += JIGSAW_BLOCK) {
            TileBlock block = {left, top, min_int(left + JIGSAW_BLOCK, table->columns),
                               min_int(top + JIGSAW_BLOCK, table->rows)};
            Jigsaw *jigsaw = jigsaw_new(table, block);
            ok = grow_jigsaw(search, jigsaw, problem);
            jigsaw_free(jigsaw);
        }
    return ok;
}

static Candidate *best_candidate(const Candidates *candidates)
{
    Candidate *best = NULL;
    for (size_t i = 0; i < candidates->count; i++)
        if (candidates->items[i].score >= LEAST_SCORE &&
            (!best || merit(&candidates->items[i]) > merit(best)))
            best = &candidates->items[i];
    return best;
}

static bool overlaps(const Candidate *candidate, const Candidates *others)
{
    for (size_t i = 0; i < others->count; i++)
        for (size_t k = 0; k < candidate->count; k++)
            if (!states_is_shared(candidate->members[k].mask) &&
                members_find(others->items[i].members, others->items[i].count,
                             candidate->members[k].tile))
                return true;
    return false;
}

// Whether a candidate still has all its tiles. If not, it grows again from those that are left.
static bool is_intact(Candidate *candidate, const TileTable *table)
{
    enum { CORNERS = 4, RING = 8 };
    size_t before = candidate->count;
    size_t lost = candidate_drop_taken(candidate, table);
    SetModel model;
    if (lost > 0 && candidate->count < (2 * lost > before ? RING : CORNERS))
        candidate->score = 0;
    else if (lost > 0)
        candidate_grow(candidate, table, &model);
    return lost == 0;
}

// While other seeds are still to come, a doubtful candidate waits, and holds back those below it
// that want its tiles.
static bool choose(SetSearch *search, bool only_sure, Problem *problem)
{
    Candidates waiting = {0};
    bool ok = true;
    for (Candidate *best; ok && (best = best_candidate(&search->candidates));) {
        ok = limits_check(search->limits, problem);
        if (!is_intact(best, search->table))
            continue;
        if (only_sure && (!is_sure(best) || overlaps(best, &waiting)))
            APPEND(waiting.items, waiting.count, *best);
        else if (!props_are_mixed(best, search->table))
            found_add(search->found, best, search->table);
        best->score = 0;
        if (search->found->count > MOST_SETS)
            ok = failure(problem, PROBLEM_TOO_LARGE,
                         "the sheet has more than %d sets; cut it into several", MOST_SETS);
    }
    free(search->candidates.items);
    search->candidates = waiting;
    return ok;
}

bool search_sets(TileTable *table, const Limits *limits, FoundSets *found, Problem *problem)
{
    size_t tiles = (size_t)table->count + 1;
    SetSearch search = {table, limits, found, .holders = xcalloc(tiles, sizeof(size_t)),
                        .is_settled = xcalloc(tiles, sizeof(bool))};
    size_t held = limits_held(limits);
    bool ok =
        (!table->is_arranged || grow_layouts(&search, problem)) && choose(&search, true, problem);
    if (ok) {
        found_add_variants(found, table, true);
        memset(search.holders, NO_HOLDER, tiles * sizeof(size_t));
        memset(search.is_settled, false, tiles * sizeof(bool));
        ok = grow_jigsaws(&search, problem) && choose(&search, false, problem);
    }
    if (ok) {
        found_complete(found, table);
        props_drop_round(found);
        found_add_variants(found, table, false);
        frames_find(found, table);
    }
    free(search.candidates.items);
    free(search.holders);
    free(search.is_settled);
    limits_release_to(limits, held);
    return ok;
}
