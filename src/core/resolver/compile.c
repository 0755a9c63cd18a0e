// Compiles rules to tables, so that resolving a cell compares no priority and reads no name.
#include <stdlib.h>

#include "core/memory.h"
#include "core/resolver/tables.h"

// Sorted by `key`, and then by the place that the item had.
typedef struct {
    int64_t key;
    size_t place;
} Sortable;

static int compare_sortable(const void *first, const void *second)
{
    const Sortable *a = first, *b = second;
    if (a->key != b->key)
        return a->key < b->key ? -1 : 1;
    return (a->place > b->place) - (a->place < b->place);
}

static void rank_sets(Rules *rules)
{
    Sortable *order = xmalloc(rules->set_count, sizeof *order);
    for (size_t i = 0; i < rules->set_count; i++)
        order[i] = (Sortable){i ? rules->sets[i].priority : INT64_MIN, i};
    qsort(order, rules->set_count, sizeof *order, compare_sortable);
    rules->ranked = xcalloc(rules->set_count, sizeof *rules->ranked);
    rules->ranks = xcalloc(rules->set_count, sizeof *rules->ranks);
    for (size_t rank = 1; rank < rules->set_count; rank++) {
        Claim step = order[rank].key == order[rank - 1].key ? 0 : CLAIM_PRIORITY_STEP;
        rules->ranks[rank] = rules->ranks[rank - 1] + step;
        rules->ranked[rank] = (SetId)order[rank].place;
        rules->sets[order[rank].place].rank = (SetRank)rank;
    }
    free(order);
}

static SetRank spread_rank(const Rules *rules, size_t terrain)
{
    return rules->sets[rules->terrains[terrain].spreads].rank;
}

static void compile_seams(Rules *rules)
{
    size_t count = rules->terrain_count;
    rules->seams = xcalloc(count * count, sizeof *rules->seams);
    for (size_t onto = 1; onto < count; onto++)
        for (size_t from = 1; from < count; from++)
            if (rules->terrains[from].priority > rules->terrains[onto].priority)
                rules->seams[onto * count + from] = spread_rank(rules, from);
    for (size_t i = 0; i < rules->pair_count; i++) {
        Pair pair = rules->pairs[i];
        rules->seams[pair.onto * count + pair.from] = rules->sets[pair.set].rank;
        rules->seams[pair.from * count + pair.onto] = 0;
    }
}

// A terrain's floor is the rank of the highest set that may not lie on it.
static void compile_floors(Rules *rules)
{
    rules->regular = true;
    for (size_t onto = 0; onto < rules->terrain_count; onto++) {
        const SetRank *seams = &rules->seams[onto * rules->terrain_count];
        SetRank floor = 0;
        for (size_t from = 0; from < rules->terrain_count; from++)
            if (!seams[from] && spread_rank(rules, from) > floor)
                floor = spread_rank(rules, from);
        for (size_t from = 0; from < rules->terrain_count; from++)
            if (seams[from] && (seams[from] != spread_rank(rules, from) || seams[from] <= floor))
                rules->regular = false;
        rules->terrains[onto].floor = floor;
    }
}

// Between equal priorities: more neighbours, and then the first in reading order.
static Claim tie_break(Shape shape, Mask mask)
{
    static const int square_reading_order[MAX_EDGES] = {7, 0, 1, 6, 2, 5, 4, 3};
    int first = 0;
    while (first < MAX_EDGES &&
           !(mask >> (shape == SHAPE_SQUARE ? square_reading_order[first] : first) & 1))
        first++;
    return (Claim)(mask_edge_count(mask) * 2 * MAX_EDGES + MAX_EDGES - first) << CLAIM_TIE_SHIFT;
}

static void compile_group(Rules *rules, Addition first, const WeightedTile *tiles, size_t count)
{
    if (!first.set) {
        rules->terrains[first.key].base = variants_add(&rules->variants, tiles, count);
        return;
    }
    SetRank rank = rules->sets[first.set].rank;
    size_t slot = slot_index(rules, rank, (Mask)first.key);
    rules->slots[slot].tiles = variants_add(&rules->variants, tiles,
                                            rules->style.stacking == STACK_ONE_WINNER ? 1 : count);
    rules->claims[slot] =
        rules->ranks[rank] | tie_break(rules->shape, (Mask)first.key) | first.tile.tile;
}

static void compile_tiles(Rules *rules)
{
    size_t slot_count = slot_index(rules, (SetRank)rules->set_count, 0);
    size_t count = rules->addition_count;
    rules->slots = xcalloc(slot_count, sizeof *rules->slots);
    rules->claims = xcalloc(slot_count, sizeof *rules->claims);
    Sortable *order = xmalloc(count, sizeof *order);
    WeightedTile *tiles = xmalloc(count, sizeof *tiles);
    for (size_t i = 0; i < count; i++)
        order[i] = (Sortable){rules->additions[i].set << 16 | rules->additions[i].key, i};
    qsort(order, count, sizeof *order, compare_sortable);
    for (size_t i = 0, start = 0; i < count; i++) {
        tiles[i] = rules->additions[order[i].place].tile;
        if (i + 1 == count || order[i + 1].key != order[i].key) {
            compile_group(rules, rules->additions[order[start].place], tiles + start,
                          i + 1 - start);
            start = i + 1;
        }
    }
    free(tiles);
    free(order);
}

// Groups the borders by terrain, and notes what they say of each.
static void compile_borders(Rules *rules)
{
    size_t count = rules->border_count;
    Sortable *order = xmalloc(count, sizeof *order);
    for (size_t i = 0; i < count; i++)
        order[i] = (Sortable){rules->borders[i].terrain, i};
    qsort(order, count, sizeof *order, compare_sortable);
    BorderRule *sorted = xmalloc(count, sizeof *sorted);
    for (size_t i = 0; i < count; i++) {
        BorderRule border = sorted[i] = rules->borders[order[i].place];
        TerrainRule *terrain = &rules->terrains[border.terrain];
        if (terrain->border_count++ == 0)
            terrain->first_border = i;
        terrain->on_vertices = border.scheme == SCHEME_CORNER;
        terrain->shows_through |= border.shows_through || terrain->on_vertices;
        if (!terrain->ground && border.on < border.terrain)
            terrain->ground = border.on;
    }
    free(order);
    free(rules->borders);
    rules->borders = sorted;
    for (size_t i = 0; i < rules->made_count; i++) {
        const MadeTile *made = &rules->made[i];
        Slot *slot = &rules->slots[slot_index(rules, rules->sets[made->set].rank, made->mask)];
        slot->made = made->tile;
        slot->made_is_whole = made->is_whole;
    }
}

void rules_compile(Rules *rules)
{
    APPEND(rules->terrains, rules->terrain_count, (TerrainRule){0});
    rank_sets(rules);
    compile_seams(rules);
    compile_floors(rules);
    compile_tiles(rules);
    compile_borders(rules);
    for (size_t rank = 1; rank < rules->set_count; rank++)
        fallback_compile(rules, (SetRank)rank);
    terrain_names_compile(rules);
}
