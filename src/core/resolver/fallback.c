// What stands in for a mask that has no tile.
#include <limits.h>

#include "core/resolver/tables.h"

typedef struct {
    Mask masks[MASK_COUNT];
    int count;
} Drawn;

// The cheapest way found to lay tiles whose edges add up to a mask.
typedef struct {
    int cost;
    Mask rest, last;
} MaskCover;

// One tile fewer outweighs any amount of overlap.
enum { TILE_COST = 128 };

static void find_covers(const Drawn *drawn, int mask_count, MaskCover *covers)
{
    for (int mask = 0; mask < MASK_COUNT; mask++)
        covers[mask] = (MaskCover){.cost = mask ? INT_MAX : 0};
    for (int mask = 0; mask < mask_count; mask++)
        for (int i = 0; covers[mask].cost != INT_MAX && i < drawn->count; i++) {
            Mask part = drawn->masks[i];
            int cost = covers[mask].cost + TILE_COST + mask_edge_count(part);
            if (cost < covers[mask | part].cost)
                covers[mask | part] = (MaskCover){cost, (Mask)mask, part};
        }
}

// As much of the mask as the tiles can make, from the fewest of them.
static FallbackPlan compose(const Drawn *drawn, const MaskCover *covers, Mask mask)
{
    Mask reachable = 0;
    for (int i = 0; i < drawn->count; i++)
        if (!(drawn->masks[i] & ~mask))
            reachable |= drawn->masks[i];
    FallbackPlan plan = {0};
    for (; reachable; reachable = covers[reachable].rest)
        plan.parts[plan.count++] = covers[reachable].last;
    return plan;
}

static void find_nearest(const Drawn *drawn, Mask mask, bool may_add, Slot *slot)
{
    int least = INT_MAX;
    for (int i = 0; i < drawn->count; i++) {
        Mask part = drawn->masks[i];
        int added = mask_edge_count(part & ~mask);
        int cost = mask_edge_count(part ^ mask) * 2 * MAX_EDGES + added;
        if (cost < least && (may_add || !added)) {
            least = cost;
            slot->nearest = part;
        }
    }
    // An overlay with none of the wanted edges is further off than no overlay.
    slot->has_nearest = least != INT_MAX && (!may_add || (slot->nearest & mask));
}

static bool needs_fallback(const Rules *rules, SetRank rank, int mask)
{
    const TileSet *set = ranked_set(rules, rank);
    bool occurs = (mask || set->is_path) && set_reduce(rules, set, (Mask)mask) == mask;
    return occurs && rules->slots[slot_index(rules, rank, (Mask)mask)].tiles.count == 0;
}

// A cell of a terrain must show something, so any tile is nearer than none. A wrong side is
// further off than any number of wrong corners.
static void compile_border_fallbacks(Slot *slots, Scheme scheme)
{
    for (int mask = 0; mask < MASK_COUNT; mask++) {
        if (slots[mask].tiles.count || scheme_reduce(scheme, (Mask)mask) != mask)
            continue;
        int least = INT_MAX;
        for (int other = 0; other < MASK_COUNT; other++) {
            Mask wrong = (Mask)(mask ^ other);
            int cost = mask_edge_count(wrong) + MAX_EDGES * mask_edge_count(wrong & SQUARE_SIDES);
            if (slots[other].tiles.count && cost < least) {
                least = cost;
                slots[mask].nearest = (Mask)other;
            }
        }
        slots[mask].has_nearest = least != INT_MAX;
    }
}

void fallback_compile(Rules *rules, SetRank rank)
{
    Slot *slots = &rules->slots[slot_index(rules, rank, 0)];
    if (ranked_set(rules, rank)->scheme != SCHEME_OVERLAY) {
        compile_border_fallbacks(slots, ranked_set(rules, rank)->scheme);
        return;
    }
    bool is_path = ranked_set(rules, rank)->is_path;
    int mask_count = 1 << shape_edge_count(rules->shape);
    Drawn drawn = {0};
    bool only_spokes = true;
    for (int mask = !is_path; mask < mask_count; mask++)
        if (slot_draws(&slots[mask])) {
            drawn.masks[drawn.count++] = (Mask)mask;
            only_spokes = only_spokes && mask_edge_count((Mask)mask) <= 1;
        }
    MaskCover covers[MASK_COUNT];
    bool covers_found = false;
    for (int mask = 0; mask < mask_count; mask++) {
        if (!needs_fallback(rules, rank, mask))
            continue;
        if (!covers_found)
            find_covers(&drawn, mask_count, covers);
        covers_found = true;
        Slot *slot = &slots[mask];
        find_nearest(&drawn, (Mask)mask, !is_path, slot);
        // Bends and junctions do not stack into one another, but spokes are drawn for just that.
        if (!is_path || only_spokes)
            slot->composed = compose(&drawn, covers, (Mask)mask);
        if (is_path && slot->composed.count == 0)
            slot->composed = (FallbackPlan){slot->has_nearest, {slot->nearest}};
    }
}

FallbackPlan fallback_plan(const Slot *slot, Mask mask, Fallback fallback)
{
    if (slot->tiles.count)
        return (FallbackPlan){slot_draws(slot), {mask}};
    if (fallback == FALLBACK_COMPOSE)
        return slot->composed;
    return (FallbackPlan){fallback == FALLBACK_NEAREST && slot->has_nearest, {slot->nearest}};
}

Variants fallback_border_tiles(const Slot *slots, Mask mask, Fallback fallback)
{
    const Slot *slot = &slots[mask];
    if (slot->tiles.count || fallback == FALLBACK_SKIP)
        return slot->tiles;
    if (slot->made && (fallback == FALLBACK_COMPOSE || !slot->has_nearest))
        return (Variants){.count = 1, .only = slot->made};
    return slot->has_nearest ? slots[slot->nearest].tiles : slot->tiles;
}
