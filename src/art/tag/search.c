// Seeds grow into candidates, the best candidate takes its tiles, and the rest make do without.
#include "art/tag/search.h"

#include <math.h>
#include <stdlib.h>

#include "art/tag/jigsaw.h"
#include "art/tag/layouts.h"
#include "core/memory.h"

static int by_mean_score(const void *a, const void *b)
{
    const Candidate *first = a, *second = b;
    float ours = first->score / sqrtf((float)first->count);
    float theirs = second->score / sqrtf((float)second->count);
    if (ours != theirs)
        return ours < theirs ? 1 : -1;
    return first->members[0].tile - second->members[0].tile;
}

typedef struct {
    TileTable *table;
    const Limits *limits;
    FoundSets *found;
    Candidates candidates;
    const Candidate **holders; // for each tile, the best candidate grown so far that has it
} SetSearch;

static const Member *find_member(const Candidate *candidate, int32_t tile)
{
    for (size_t i = 0; i < candidate->count; i++)
        if (candidate->members[i].tile == tile)
            return &candidate->members[i];
    return NULL;
}

// Most seeds are a piece of a set that has grown already, or a poor misreading of it.
static bool is_spent(const SetSearch *search, const Candidate *seed)
{
    size_t same = 0, outdone = 0;
    for (size_t i = 0; i < seed->count; i++) {
        const Member *member = &seed->members[i];
        const Candidate *holder = search->holders[member->tile];
        if (!holder || found_is_shared(member->mask)) {
            same += found_is_shared(member->mask);
            continue;
        }
        const Member *held = find_member(holder, member->tile);
        same += held->mask == member->mask && (held->is_placed || !member->is_placed);
        outdone += holder->score * (float)seed->count > 2.0F * seed->score * (float)holder->count;
    }
    return same == seed->count || 4 * outdone >= 3 * seed->count;
}

static bool grow_seeds(SetSearch *search, size_t first, Problem *problem)
{
    Candidates *seeds = &search->candidates;
    if (first == seeds->count)
        return true;
    qsort(seeds->items + first, seeds->count - first, sizeof(Candidate), by_mean_score);
    search->holders = xcalloc((size_t)search->table->count + 1, sizeof *search->holders);
    SetModel model;
    bool ok = true;
    for (Candidate *seed = seeds->items + first; ok && seed < seeds->items + seeds->count; seed++) {
        if (is_spent(search, seed)) {
            seed->score = 0;
            continue;
        }
        candidate_grow(seed, search->table, &model);
        for (size_t i = 0; i < seed->count; i++) {
            const Candidate **holder = &search->holders[seed->members[i].tile];
            if (!*holder || (*holder)->score < seed->score)
                *holder = seed;
        }
        ok = limits_check(search->limits, problem);
    }
    free(search->holders);
    return ok;
}

static bool is_sure(const Candidate *candidate)
{
    return candidate->count >= 13 && candidate->score >= 6.0F * (float)candidate->count;
}

static Candidate *best_candidate(const Candidates *candidates)
{
    Candidate *best = NULL;
    for (size_t i = 0; i < candidates->count; i++)
        if (candidates->items[i].score >= 25.0F &&
            (!best || candidates->items[i].score > best->score))
            best = &candidates->items[i];
    return best;
}

// While other seeds are still to come, a doubtful candidate waits, and holds back those below it
// that want its tiles.
static void choose(SetSearch *search, bool only_sure)
{
    SetModel model;
    Candidates waiting = {0};
    for (Candidate *best; (best = best_candidate(&search->candidates));) {
        size_t before = best->count;
        size_t lost = candidate_drop_taken(best, search->table);
        if (lost > 0 && (best->count < 4 || (2 * lost > before && best->count < 8))) {
            best->score = 0;
        } else if (lost > 0) {
            candidate_grow(best, search->table, &model);
        } else {
            candidate_judge(best, search->table, &model);
            if (only_sure && !is_sure(best))
                APPEND(waiting.items, waiting.count, *best);
            else {
                found_add(search->found, best, search->table);
            }
            best->score = 0;
        }
    }
    free(search->candidates.items);
    search->candidates = waiting;
}

bool search_sets(TileTable *table, const Limits *limits, FoundSets *found, Problem *problem)
{
    TileBlock block = {0, 0, table->columns, table->rows};
    SetSearch search = {table, limits, found, .candidates = {0}};
    if (table->is_arranged)
        layouts_find_seeds(table, block, &search.candidates);
    bool ok = grow_seeds(&search, 0, problem);
    choose(&search, true);
    found_add_variants(found, table, true);
    size_t first = search.candidates.count;
    jigsaw_find_seeds(table, block, &search.candidates);
    ok = ok && grow_seeds(&search, first, problem);
    choose(&search, false);
    found_complete(found, table);
    found_add_variants(found, table, false);
    free(search.candidates.items);
    return ok;
}
