// The inside of Rules: what was added, and the tables compiled from it.
#ifndef CORE_RESOLVER_TABLES_H
#define CORE_RESOLVER_TABLES_H

#include "core/names.h"
#include "core/resolve.h"
#include "core/resolver/variants.h"

// A set's place among all sets, counted from 1 by rising priority; 0 is no set.
typedef int16_t SetRank;

// Past the rules' own terrains comes one that stands for every name without rules.
typedef struct {
    int32_t priority;
    SetId spreads;
    Variants base;
    SetRank floor; // without pair rules, the sets that lie on this terrain are those above it

    // Under STACK_BORDERS.
    size_t first_border, border_count;
    TerrainId ground;   // the lower terrain that its art is drawn on, or 0
    bool on_vertices;   // it is drawn with corner tiles, or is only their ground
    bool shows_through; // it has a border that is not opaque
    bool is_apart;
} TerrainRule;

typedef struct {
    char *name;
    int32_t priority;
    Scheme scheme;
    TerrainId on;
    bool is_path;
    SetRank rank;
} TileSet;

// A tile of a terrain's base (`set` is 0) or of a set's mask.
typedef struct {
    SetId set;
    uint16_t key; // the terrain or the mask
    WeightedTile tile;
} Addition;

typedef struct {
    TerrainId from, onto;
    SetId set;
} Pair;

typedef struct {
    SetId set;
    Mask mask;
    TileId tile;
    bool is_whole;
} MadeTile;

// The masks whose tiles stand in for one mask, bottom first.
typedef struct {
    uint8_t count;
    Mask parts[MAX_EDGES];
} FallbackPlan;

// One mask of one set.
typedef struct {
    Variants tiles;
    FallbackPlan composed;
    bool has_nearest;
    Mask nearest;
    TileId made; // as rules_add_made has it
    bool made_is_whole;
} Slot;

// A registry pattern's claim on a cell; the greatest wins, and 0 is no pattern.
typedef uint64_t Claim;
enum { CLAIM_TIE_SHIFT = 16, CLAIM_PRIORITY_STEP = 1 << 24 }; // the tile is in the low bits

// A name that maps may use. Several of them may share an alias, which is then ambiguous.
typedef struct {
    int32_t name, rival; // numbers of known names; the rival is -1 if there is none
} Alias;

struct Rules {
    Shape shape;
    RulesStyle style;
    bool allow_unknown;
    Names tile_names, terrain_names, plain_names;
    TerrainRule *terrains; // by TerrainId
    size_t terrain_count;
    TileSet *sets; // by SetId
    size_t set_count;
    Addition *additions;
    size_t addition_count;
    Pair *pairs;
    size_t pair_count;
    BorderRule *borders; // once compiled, by terrain
    size_t border_count;
    MadeTile *made;
    size_t made_count;

    SetId *ranked;  // by SetRank
    Claim *ranks;   // by SetRank: the least claim of that priority
    SetRank *seams; // by receiver, then neighbour: the set that lies there
    bool regular;   // `floor` gives the same answers as `seams`
    Slot *slots;    // by slot_index
    Claim *claims;  // by slot_index
    VariantPool variants;
    Names aliases;
    Alias *alias_meanings;
};

static inline size_t slot_index(const Rules *rules, SetRank rank, Mask mask)
{
    return (size_t)rank << (rules->shape == SHAPE_SQUARE ? MAX_EDGES : HEX_EDGES) | mask;
}

static inline const TileSet *ranked_set(const Rules *rules, SetRank rank)
{
    return &rules->sets[rules->ranked[rank]];
}

// The part of a mask that counts for a set.
static inline Mask set_reduce(const Rules *rules, const TileSet *set, Mask mask)
{
    if (rules->shape != SHAPE_SQUARE || rules->style.keeps_covered_corners)
        return mask;
    return scheme_reduce(set->scheme, mask);
}

static inline TerrainId plain_terrain(const Rules *rules)
{
    return (TerrainId)(rules->terrain_names.count + 1);
}

static inline SetRank seam_between(const Rules *rules, TerrainId receiver, TerrainId neighbour)
{
    return rules->seams[receiver * rules->terrain_count + neighbour];
}

// A registry's pattern may name no tile, which is then nothing to fall back on.
static inline bool slot_draws(const Slot *slot)
{
    return slot->tiles.count > 1 || slot->tiles.only;
}

static inline Mask plan_edges(FallbackPlan plan)
{
    Mask edges = 0;
    for (int i = 0; i < plan.count; i++)
        edges |= plan.parts[i];
    return edges;
}

// Fills in the fallbacks of a set's slots.
void fallback_compile(Rules *rules, SetRank rank);

// What stands in for the slot's mask under a fallback other than the default.
FallbackPlan fallback_plan(const Slot *slot, Mask mask, Fallback fallback);

// The tiles that fill a corner, edge or blob slot; none if the fallback has nothing.
Variants fallback_border_tiles(const Slot *slots, Mask mask, Fallback fallback);

void terrain_names_compile(Rules *rules);

// The terrain that a map's name means: PROBLEM_NOT_FOUND, without detail, if there is none.
bool terrain_names_find(const Rules *rules, const char *name, TerrainId *terrain, Problem *problem);

// The known name most like `name`, or NULL.
const char *terrain_names_nearest(const Rules *rules, const char *name);

#endif
