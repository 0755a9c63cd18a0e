#include "art/tag/found.h"

#include <math.h>
#include <stdlib.h>

#include "art/tag/notch.h"
#include "art/tag/worth.h"
#include "core/memory.h"

enum { JOINING_ROUNDS = 4 };

#define COPY_TERMS ((Terms){0.003F, 1.5F})
#define FAR_TERMS ((Terms){0.01F, 1.5F})
#define KIN_TERMS ((Terms){0.01F, 2.0F})
#define VARIANT_TERMS ((Terms){0.02F, 2.5F})
#define COMPLETION_TERMS ((Terms){0.1F, 3.0F})

static Admission admission_to(const FoundSet *set, Terms terms)
{
    return admission_new(&set->model, terms, worth_most_misfit(&set->model));
}

static bool fit_tile(const FoundSet *set, const TileTable *table, int32_t tile, Terms terms,
                     SetMember *member)
{
    Admission admission = admission_to(set, terms);
    return admission_test(&admission, table, tile, member);
}

// A set with no narrow tiles is seldom missing them; they were never drawn.
static bool lacks(const FoundSet *set, Mask mask)
{
    return !candidate_has_mask(&set->core, mask) &&
           (!states_is_narrow(mask) || candidate_narrows(&set->core) > 1);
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
        SetMember member;
        if (states_is_shared(candidate->members[i].mask))
            continue;
        kin.tested++;
        if (tile_block_place(reach, table, tile) < 0 ||
            !fit_tile(set, table, tile, COMPLETION_TERMS, &member))
            continue;
        if (lacks(set, member.mask) && !filled[member.mask]) {
            filled[member.mask] = true;
            kin.fillers++;
        } else {
            kin.variants +=
                fit_tile(set, table, tile, KIN_TERMS, &member) && !states_is_shared(member.mask);
        }
    }
    return kin;
}

static void join(FoundSet *set, SetMember member, TileTable *table)
{
    if (candidate_has_mask(&set->core, member.mask))
        APPEND(set->variants, set->variant_count, member);
    else
        set->core.members[set->core.count++] = member;
    table->is_taken[member.tile] = !states_is_shared(member.mask);
}

// The tiles keep the masks that they had, if those were sure; else the set reads them.
static void absorb(FoundSet *set, const Candidate *candidate, bool keeps_masks, TileTable *table)
{
    for (size_t i = 0; i < candidate->count; i++) {
        SetMember member = candidate->members[i];
        if (!states_is_shared(member.mask) &&
            ((keeps_masks && member.is_placed) ||
             fit_tile(set, table, member.tile, COMPLETION_TERMS, &member)))
            join(set, member, table);
    }
}

static bool agrees(const FoundSet *set, const Candidate *candidate, const TileTable *table)
{
    size_t same = 0;
    for (size_t i = 0; i < candidate->count; i++) {
        SetMember member;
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
        if (10 * (kin.variants + kin.fillers) >= 7 * kin.tested) {
            absorb(set, candidate, agrees(set, candidate, table), table);
            return;
        }
    }
    APPEND(found->sets, found->count, (FoundSet){.core = *candidate});
    FoundSet *set = &found->sets[found->count - 1];
    candidate_judge(&set->core, table, &set->model);
    for (size_t i = 0; i < candidate->count; i++)
        table->is_taken[candidate->members[i].tile] = !states_is_shared(candidate->members[i].mask);
}

// A tile that could join a set.
typedef struct {
    FoundSet *set;
    SetMember member;
} TileOffer;

typedef struct {
    TileOffer *items;
    size_t count;
} TileOffers;

static int by_misfit(const void *a, const void *b)
{
    const TileOffer *first = a, *second = b;
    if (first->member.misfit != second->member.misfit)
        return first->member.misfit < second->member.misfit ? -1 : 1;
    if (first->set != second->set)
        return first->set < second->set ? -1 : 1;
    return first->member.tile - second->member.tile;
}

// The closest first.
static TileOffers gather_offers(FoundSets *found, const TileTable *table, Terms terms)
{
    TileOffers offers = {0};
    for (size_t i = 0; i < found->count; i++) {
        FoundSet *set = &found->sets[i];
        Admission admission = admission_to(set, terms);
        int32_t tiles[TILES_IN_REACH];
        size_t count =
            admission_shortlist(&admission, table, candidate_reach(&set->core, table), tiles);
        TileOffer offer = {.set = set};
        for (size_t j = 0; j < count; j++)
            if (admission_test(&admission, table, tiles[j], &offer.member))
                APPEND(offers.items, offers.count, offer);
    }
    if (offers.count > 0)
        qsort(offers.items, offers.count, sizeof(TileOffer), by_misfit);
    return offers;
}

static bool is_worthwhile(const TileOffer *offer, const TileTable *table)
{
    const Candidate *core = &offer->set->core;
    return worth_of_member(&offer->set->model, 0, table, core->members, core->count,
                           &offer->member) > -1.0F;
}

static bool complete_once(FoundSets *found, TileTable *table)
{
    TileOffers offers = gather_offers(found, table, COMPLETION_TERMS);
    bool grew = false;
    for (size_t i = 0; i < offers.count; i++) {
        TileOffer *offer = &offers.items[i];
        if (!table->is_taken[offer->member.tile] && lacks(offer->set, offer->member.mask) &&
            is_worthwhile(offer, table)) {
            join(offer->set, offer->member, table);
            grew |= !states_is_shared(offer->member.mask);
        }
    }
    free(offers.items);
    return grew;
}

// Artists draw inner corners in ways of their own, but put the four side by side.
static bool add_inner_corners(FoundSet *set, TileTable *table)
{
    for (int part = 1; part < RIM_PARTS; part += 2)
        if (!model_guesses_notch(&set->model, part))
            return false;
    SetMember inner[NOTCH_CORNERS];
    if (!table->is_arranged ||
        !notch_find_block(&set->model, table, candidate_anchor(&set->core)->tile, inner))
        return false;
    for (int i = 0; i < NOTCH_CORNERS; i++)
        join(set, inner[i], table);
    model_fit(&set->model, table, set->core.members, set->core.count);
    return true;
}

// Each tile that joins shows more of the set, and makes its neighbours on the sheet likelier.
static void complete_in_rounds(FoundSets *found, TileTable *table)
{
    for (int round = 0; round < JOINING_ROUNDS && complete_once(found, table); round++)
        for (size_t i = 0; i < found->count; i++)
            model_fit(&found->sets[i].model, table, found->sets[i].core.members,
                      found->sets[i].core.count);
}

void found_complete(FoundSets *found, TileTable *table)
{
    complete_in_rounds(found, table);
    bool grew = false;
    for (size_t i = 0; i < found->count; i++)
        grew |= add_inner_corners(&found->sets[i], table);
    if (grew)
        complete_in_rounds(found, table);
}

static bool touches(const FoundSet *set, int32_t tile, const FoundSet *const *owners,
                    const TileTable *table)
{
    for (int side = 0; table->is_arranged && side < 4; side++) {
        int32_t next = tile_table_beside(table, tile, side);
        if (next >= 0 && owners[next] == set)
            return true;
    }
    return false;
}

// A stranger among the variants would turn up all over a map, so one from afar must fit closely.
static bool is_variant(const TileOffer *offer, const FoundSet *const *owners,
                       const TileTable *table)
{
    SetMember member;
    return candidate_has_mask(&offer->set->core, offer->member.mask) &&
           (touches(offer->set, offer->member.tile, owners, table) ||
            fit_tile(offer->set, table, offer->member.tile, FAR_TERMS, &member));
}

void found_add_variants(FoundSets *found, TileTable *table, bool only_copies)
{
    TileOffers offers = gather_offers(found, table, only_copies ? COPY_TERMS : VARIANT_TERMS);
    bool *is_plain = xcalloc((size_t)table->count, sizeof *is_plain);
    const FoundSet **owners = xcalloc((size_t)table->count + 1, sizeof *owners);
    for (size_t i = 0; i < found->count; i++) {
        const FoundSet *set = &found->sets[i];
        for (size_t j = 0; j < set->core.count + set->variant_count; j++)
            owners[found_member(set, j)->tile] = set;
    }
    for (int round = 0; round < JOINING_ROUNDS; round++)
        for (size_t i = 0; i < offers.count; i++) {
            TileOffer *offer = &offers.items[i];
            int32_t tile = offer->member.tile;
            is_plain[tile] |= states_is_shared(offer->member.mask);
            if (!table->is_taken[tile] && !is_plain[tile] && is_variant(offer, owners, table)) {
                join(offer->set, offer->member, table);
                owners[tile] = offer->set;
            }
        }
    free(owners);
    free(is_plain);
    free(offers.items);
}

void found_sets_free(FoundSets *found)
{
    for (size_t i = 0; i < found->count; i++)
        free(found->sets[i].variants);
    free(found->sets);
    *found = (FoundSets){0};
}
