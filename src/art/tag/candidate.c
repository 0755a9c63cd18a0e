#include "art/tag/candidate.h"

#include <math.h>
#include <string.h>

#include "art/tag/worth.h"
#include "core/number.h"

enum { MOST_ROUNDS = 6, MOST_CANDIDATES = 8192, NO_MEMBER = -1 };

// What a member has in hand against a newcomer, in nats: it gives way only to a clearly better one.
#define MEMBER_ADVANTAGE 1.0F
#define PLACED_ADVANTAGE 6.0F

// The terms on which a newcomer joins; see comparison_surprise.
#define GROWTH_SLACK 0.03F
#define GROWTH_SURPRISE 3.0F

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

void candidate_judge(Candidate *candidate, const TileTable *table, SetModel *model)
{
    model_fit(model, table, candidate->members, candidate->count);
    candidate->score = worth_of_set(model, table, candidate->members, candidate->count);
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
    return tile_table_around(table, candidate_anchor(candidate)->tile);
}

bool candidate_has_mask(const Candidate *candidate, Mask mask)
{
    for (size_t i = 0; i < candidate->count; i++)
        if (candidate->members[i].mask == mask)
            return true;
    return false;
}

// One round of growth: the best claim so far to each mask.
typedef struct {
    const Candidate *before;
    const SetModel *model;
    const TileTable *table;
    float flaw;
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

static void consider(Growth *growth, int32_t tile)
{
    const SetModel *model = growth->model;
    const TileTable *table = growth->table;
    float most = min_float(worth_most_misfit(model), 4 * model->noise + model->contrast / 4);
    Comparison comparison;
    if (table->is_taken[tile] || table->is_clear[tile] ||
        !comparison_make(model, &table->rims[tile], most, &comparison) ||
        members_find(growth->before->members, growth->before->count, tile))
        return;
    SetMember best = comparison_best(model, &comparison, tile);
    if (comparison_surprise(model, &comparison, best.mask, GROWTH_SLACK) <= GROWTH_SURPRISE)
        claim(growth, best, 0);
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
    Growth growth = {candidate, model, table, .flaw = worth_flaw(model)};
    memset(growth.slots, NO_MEMBER, sizeof growth.slots);
    for (size_t i = 0; i < candidate->count; i++)
        review_member(&growth, candidate->members[i]);
    for (int32_t row = block.top; row < block.bottom; row++)
        for (int32_t column = block.left; column < block.right; column++)
            consider(&growth, row * table->columns + column);
    bool changed = has_changed(&growth);
    growth.after.score = candidate->score;
    *candidate = growth.after;
    return changed;
}

static bool unswap_corners(Candidate *candidate, const SetModel *model)
{
    Mask swapped = model_swapped_corners(model);
    for (size_t i = 0; i < candidate->count; i++)
        candidate->members[i].mask =
            scheme_reduce(SCHEME_BLOB, candidate->members[i].mask ^ swapped);
    return swapped != 0;
}

void candidate_grow(Candidate *candidate, const TileTable *table, SetModel *model)
{
    TileBlock block = candidate_reach(candidate, table);
    candidate_judge(candidate, table, model);
    for (int round = 0; round < MOST_ROUNDS && candidate->score > 0; round++) {
        Candidate before = *candidate;
        if (!grow_once(candidate, table, block, model))
            return;
        candidate_judge(candidate, table, model);
        if (unswap_corners(candidate, model)) {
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
