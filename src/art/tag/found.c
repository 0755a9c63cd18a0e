#include "art/tag/found.h"

#include <math.h>
#include <stdlib.h>

#include "art/tag/worth.h"
#include "core/memory.h"

// How closely a tile must fit: the share of the contrast that is forgiven, and the most surprise.
typedef struct {
    float slack, surprise;
} Terms;

#define COPY_TERMS ((Terms){0.003F, 1.5F})
#define VARIANT_TERMS ((Terms){0.04F, 3.0F})
#define COMPLETION_TERMS ((Terms){0.1F, 3.0F})

static bool fit_tile(const FoundSet *set, const TileTable *table, int32_t tile, Terms terms,
                     Member *member)
{
    Comparison comparison;
    if (!model_compare(&set->model, &table->rims[tile], worth_most_misfit(&set->model),
                       &comparison))
        return false;
    *member = comparison_best(&comparison, tile);
    return member->misfit <= worth_most_misfit(&set->model) &&
           model_surprise(&set->model, &comparison, member->mask, terms.slack) <= terms.surprise;
}

// A set with no narrow tiles is seldom missing them; they were never drawn.
static bool lacks(const FoundSet *set, Mask mask)
{
    size_t narrow = 0;
    for (size_t i = 0; i < set->core.count; i++)
        narrow += model_is_narrow(set->core.members[i].mask);
    return !candidate_has_mask(&set->core, mask) && (narrow > 1 || !model_is_narrow(mask));
}

static bool is_within(TileBlock block, const TileTable *table, int32_t tile)
{
    int32_t column = tile % table->columns, row = tile / table->columns;
    return column >= block.left && column < block.right && row >= block.top && row < block.bottom;
}

// What a candidate's tiles would be to a set.
typedef struct {
    size_t tested, variants, fillers;
} Kinship;

static Kinship kinship(const FoundSet *set, const Candidate *candidate, const TileTable *table)
{
    Kinship kin = {0};
    TileBlock reach = candidate_reach(&set->core, table);
    bool filled[MASK_COUNT] = {0};
    for (size_t i = 0; i < candidate->count; i++) {
        int32_t tile = candidate->members[i].tile;
        Member member;
        if (found_is_shared(candidate->members[i].mask))
            continue;
        kin.tested++;
        if (!is_within(reach, table, tile) ||
            !fit_tile(set, table, tile, COMPLETION_TERMS, &member))
            continue;
        if (lacks(set, member.mask) && !filled[member.mask]) {
            filled[member.mask] = true;
            kin.fillers++;
        } else {
            kin.variants += fit_tile(set, table, tile, (Terms){0.01F, 2.0F}, &member) &&
                            !found_is_shared(member.mask);
        }
    }
    return kin;
}

static void join(FoundSet *set, Member member, TileTable *table)
{
    if (candidate_has_mask(&set->core, member.mask))
        APPEND(set->variants, set->variant_count, member);
    else
        set->core.members[set->core.count++] = member;
    table->is_taken[member.tile] = !found_is_shared(member.mask);
}

// The tiles keep the masks that they had, if those were sure; else the set reads them.
static void absorb(FoundSet *set, const Candidate *candidate, bool keeps_masks, TileTable *table)
{
    for (size_t i = 0; i < candidate->count; i++) {
        Member member = candidate->members[i];
        if (!found_is_shared(member.mask) &&
            ((keeps_masks && member.is_placed) ||
             fit_tile(set, table, member.tile, COMPLETION_TERMS, &member)))
            join(set, member, table);
    }
}

static bool agrees(const FoundSet *set, const Candidate *candidate, const TileTable *table)
{
    size_t same = 0;
    for (size_t i = 0; i < candidate->count; i++) {
        Member member;
        same += fit_tile(set, table, candidate->members[i].tile, COMPLETION_TERMS, &member) &&
                member.mask == candidate->members[i].mask;
    }
    return 3 * same >= 2 * candidate->count;
}

void found_add(FoundSets *found, const Candidate *candidate, TileTable *table)
{
    for (size_t i = 0; i < found->count; i++) {
        FoundSet *set = &found->sets[i];
        Kinship kin = kinship(set, candidate, table);
        if ((float)(kin.variants + kin.fillers) >= 0.7F * (float)kin.tested) {
            absorb(set, candidate, agrees(set, candidate, table), table);
            return;
        }
    }
    APPEND(found->sets, found->count, (FoundSet){.core = *candidate});
    FoundSet *set = &found->sets[found->count - 1];
    candidate_judge(&set->core, table, &set->model);
    for (size_t i = 0; i < candidate->count; i++)
        table->is_taken[candidate->members[i].tile] = !found_is_shared(candidate->members[i].mask);
}

// A tile that could join a set.
typedef struct {
    FoundSet *set;
    Member member;
} Offer;

typedef struct {
    Offer *items;
    size_t count;
} Offers;

static int by_misfit(const void *a, const void *b)
{
    const Offer *first = a, *second = b;
    if (first->member.misfit != second->member.misfit)
        return first->member.misfit < second->member.misfit ? -1 : 1;
    if (first->set != second->set)
        return first->set < second->set ? -1 : 1;
    return first->member.tile - second->member.tile;
}

// The closest first.
static Offers gather_offers(FoundSets *found, const TileTable *table, Terms terms)
{
    Offers offers = {0};
    for (FoundSet *set = found->sets; set < found->sets + found->count; set++) {
        TileBlock block = candidate_reach(&set->core, table);
        for (int32_t row = block.top; row < block.bottom; row++)
            for (int32_t column = block.left; column < block.right; column++) {
                int32_t tile = row * table->columns + column;
                Offer offer = {.set = set};
                if (!table->is_taken[tile] && !table->is_clear[tile] &&
                    fit_tile(set, table, tile, terms, &offer.member))
                    APPEND(offers.items, offers.count, offer);
            }
    }
    if (offers.count > 0)
        qsort(offers.items, offers.count, sizeof(Offer), by_misfit);
    return offers;
}

static bool is_worthwhile(const Offer *offer, const TileTable *table)
{
    const Candidate *core = &offer->set->core;
    return worth_of_member(&offer->set->model, 0, table, core->members, core->count,
                           &offer->member) > -1.0F;
}

void found_complete(FoundSets *found, TileTable *table)
{
    Offers offers = gather_offers(found, table, COMPLETION_TERMS);
    // Each tile that joins makes its neighbours on the sheet likelier.
    for (bool grew = true; grew;) {
        grew = false;
        for (Offer *offer = offers.items; offer < offers.items + offers.count; offer++)
            if (!table->is_taken[offer->member.tile] && lacks(offer->set, offer->member.mask) &&
                is_worthwhile(offer, table)) {
                join(offer->set, offer->member, table);
                grew = true;
            }
    }
    free(offers.items);
}

void found_add_variants(FoundSets *found, TileTable *table, bool only_copies)
{
    Offers offers = gather_offers(found, table, only_copies ? COPY_TERMS : VARIANT_TERMS);
    bool *is_plain = xcalloc((size_t)table->count, sizeof *is_plain);
    for (Offer *offer = offers.items; offer < offers.items + offers.count; offer++) {
        int32_t tile = offer->member.tile;
        is_plain[tile] |= found_is_shared(offer->member.mask);
        if (!table->is_taken[tile] && !is_plain[tile] &&
            candidate_has_mask(&offer->set->core, offer->member.mask))
            join(offer->set, offer->member, table);
    }
    free(is_plain);
    free(offers.items);
}

void found_sets_free(FoundSets *found)
{
    for (size_t i = 0; i < found->count; i++) {
        free(found->sets[i].variants);
        free(found->sets[i].frame_steps);
    }
    free(found->sets);
    *found = (FoundSets){0};
}
