#include "art/tag/candidate.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "art/tag/notch.h"
#include "art/tag/worth.h"
#include "core/memory.h"
#include "core/number.h"

enum { MOST_ROUNDS = 6, MOST_CANDIDATES = 8192, NO_MEMBER = -1 };

// What a member has in hand against a newcomer, in nats: it gives way only to a clearly better one.
#define MEMBER_ADVANTAGE 1.0F
#define PLACED_ADVANTAGE 6.0F

// What a candidate must have gained for each round so far, to be given another.
#define LEAST_GAIN 6.0F

#define GROWTH_TERMS ((Terms){0.03F, 3.0F})

bool candidates_reserve(Candidates *candidates, const Limits *limits, Problem *problem)
{
    if (candidates->count > MOST_CANDIDATES)
        return failure(problem, PROBLEM_TOO_LARGE,
                       "more than %d places on the sheet look like a set; cut it into several",
                       MOST_CANDIDATES);
    if (candidates->count <= candidates->reserved)
        return limits_check(limits, problem);
    // The array doubles, and any candidate may become a set with a model.
    size_t added = candidates->count - candidates->reserved;
    candidates->reserved = candidates->count;
    return limits_reserve(limits, added * (2 * sizeof(Candidate) + sizeof(SetModel)),
                          "the search for sets", problem);
}

void candidates_take(Candidates *candidates, Candidates *from)
{
    for (size_t i = 0; i < from->count; i++)
        APPEND(candidates->items, candidates->count, from->items[i]);
    candidates->reserved += from->reserved;
    free(from->items);
    *from = (Candidates){0};
}

void candidate_judge(Candidate *candidate, const TileTable *table, SetModel *model)
{
    model_fit(model, table, candidate->members, candidate->count);
    candidate->score =
        worth_of_set(model, worth_flaw(model), table, candidate->members, candidate->count);
}

// Most seeds fall short even if they have no flaw, which is slow to measure.
bool candidate_scores_above(Candidate *candidate, const TileTable *table, float least)
{
    SetModel model;
    model_fit(&model, table, candidate->members, candidate->count);
    if (worth_of_set(&model, 0, table, candidate->members, candidate->count) <= least)
        return false;
    candidate->score =
        worth_of_set(&model, worth_flaw(&model), table, candidate->members, candidate->count);
    return candidate->score > least;
}

const SetMember *candidate_anchor(const Candidate *candidate)
{
    size_t i = 0;
    while (i + 1 < candidate->count && states_is_shared(candidate->members[i].mask))
        i++;
    return &candidate->members[i];
}

TileBlock candidate_reach(const Candidate *candidate, const TileTable *table)
{
    return tile_table_within(table, candidate_anchor(candidate)->tile, TILE_REACH);
}

bool candidate_has_mask(const Candidate *candidate, Mask mask)
{
    for (size_t i = 0; i < candidate->count; i++)
        if (candidate->members[i].mask == mask)
            return true;
    return false;
}

size_t candidate_narrows(const Candidate *candidate)
{
    size_t narrow = 0;
    for (size_t i = 0; i < candidate->count; i++)
        narrow += states_is_narrow(candidate->members[i].mask);
    return narrow;
}

// One round of growth: the best claim so far to each mask.
typedef struct {
    const Candidate *before;
    const SetModel *model;
    const TileTable *table;
    TileBlock block;
    float flaw;
    bool is_seen[TILES_IN_REACH];
    Candidate after;
    float worths[BLOB_MASKS];
    int16_t slots[MASK_COUNT];
} Growth;

static void claim(Growth *growth, SetMember member, float advantage)
{
    const Candidate *before = growth->before;
    float worth = advantage + worth_of_member(growth->model, growth->flaw, growth->table,
                                              before->members, before->count, &member);
    if (worth <= 0)
        return;
    // Among exact fits, the closer still wins.
    worth -= 20 * member.misfit / growth->model->contrast;
    int slot = growth->slots[member.mask];
    if (slot == NO_MEMBER) {
        slot = (int)growth->after.count++;
        growth->slots[member.mask] = (int16_t)slot;
    } else if (worth <= growth->worths[slot]) {
        return;
    }
    growth->after.members[slot] = member;
    growth->worths[slot] = worth;
}

static void review_member(Growth *growth, SetMember member)
{
    const SetModel *model = growth->model;
    Comparison comparison;
    comparison_of_member(model, &growth->table->rims[member.tile], member.mask, &comparison);
    SetMember best = comparison_best(model, &comparison, member.tile);
    float misfit = comparison_misfit(&comparison, member.mask);
    bool stays = best.mask == member.mask || growth->table->is_clear[member.tile] ||
                 (member.is_placed && misfit < 2 * best.misfit + model->contrast / 10);
    if (stays) {
        member.margin = best.mask == member.mask ? best.margin : 0;
        best = member;
    }
    claim(growth, best, best.is_placed ? PLACED_ADVANTAGE : MEMBER_ADVANTAGE);
}

// True for a tile of the block, the first time that it is asked.
static bool is_new(Growth *growth, int32_t tile)
{
    int32_t place = tile_block_place(growth->block, growth->table, tile);
    if (place < 0 || growth->is_seen[place])
        return false;
    growth->is_seen[place] = true;
    return true;
}

static void consider(Growth *growth, const Admission *admission, int32_t tile)
{
    SetMember member;
    if (is_new(growth, tile) && admission_test(admission, growth->table, tile, &member))
        claim(growth, member, 0);
}

// A tile from afar must fit far better than one beside a member, which spares testing most.
static void consider_newcomers(Growth *growth)
{
    const SetModel *model = growth->model;
    const TileTable *table = growth->table;
    const Candidate *before = growth->before;
    float most = min_float(worth_most_misfit(model), 4 * model->noise + model->contrast / 4);
    Admission admission = admission_new(model, GROWTH_TERMS, most);
    for (size_t i = 0; i < before->count; i++)
        is_new(growth, before->members[i].tile);
    for (size_t i = 0; table->is_arranged && i < before->count; i++)
        for (int side = 0; side < 4; side++) {
            int32_t tile = tile_table_beside(table, before->members[i].tile, side);
            if (tile >= 0 && tile_table_is_free(table, tile))
                consider(growth, &admission, tile);
        }
    admission.most_misfit = min_float(most, worth_most_misfit_afar(model, growth->flaw, table));
    int32_t tiles[TILES_IN_REACH];
    size_t count = admission_shortlist(&admission, table, growth->block, tiles);
    for (size_t i = 0; i < count; i++)
        consider(growth, &admission, tiles[i]);
}

static bool has_changed(const Growth *growth)
{
    const Candidate *before = growth->before;
    for (size_t i = 0; i < before->count; i++) {
        int slot = growth->slots[before->members[i].mask];
        if (slot == NO_MEMBER || growth->after.members[slot].tile != before->members[i].tile)
            return true;
    }
    return growth->after.count != before->count;
}

static bool grow_once(Candidate *candidate, const TileTable *table, TileBlock block,
                      const SetModel *model)
{
    Growth growth = {candidate, model, table, block, .flaw = worth_flaw(model)};
    memset(growth.slots, NO_MEMBER, sizeof growth.slots);
    for (size_t i = 0; i < candidate->count; i++)
        review_member(&growth, candidate->members[i]);
    consider_newcomers(&growth);
    bool changed = has_changed(&growth);
    growth.after.score = candidate->score;
    *candidate = growth.after;
    return changed;
}

static bool unswap_corners(Candidate *candidate, const TileTable *table, const SetModel *model)
{
    Mask swapped = notch_swapped(model, table, candidate->members, candidate->count);
    for (size_t i = 0; i < candidate->count; i++)
        candidate->members[i].mask =
            scheme_reduce(SCHEME_BLOB, candidate->members[i].mask ^ swapped);
    return swapped != 0;
}

void candidate_grow(Candidate *candidate, const TileTable *table, SetModel *model)
{
    TileBlock block = candidate_reach(candidate, table);
    candidate_judge(candidate, table, model);
    for (int round = 0; round < MOST_ROUNDS && candidate->score > LEAST_GAIN * (float)round;
         round++) {
        Candidate before = *candidate;
        if (!grow_once(candidate, table, block, model))
            return;
        candidate_judge(candidate, table, model);
        if (unswap_corners(candidate, table, model)) {
            candidate_judge(candidate, table, model);
        } else if (candidate->score < before.score * 0.9F) {
            *candidate = before;
            candidate_judge(candidate, table, model);
            return;
        }
    }
}

size_t candidate_drop_taken(Candidate *candidate, const TileTable *table)
{
    size_t kept = 0, before = candidate->count;
    for (size_t i = 0; i < before; i++)
        if (!table->is_taken[candidate->members[i].tile])
            candidate->members[kept++] = candidate->members[i];
    candidate->count = kept;
    return before - kept;
}
