// Props, scattered in patches over the ground that suits them, and veins of ore.
#include "core/number.h"
#include "game/world/gen/draft.h"
#include "game/world/move.h"
#include <stdlib.h>

#define ON(terrain) (1U << TERRAIN_##terrain)

typedef struct {
    unsigned terrains;
    bool by_water;
    int per_thousand;
    int near_spawn; // at least this many are a short walk away
} Habitat;

static const Habitat habitats[PROP_COUNT] = {
    [PROP_BERRIES] = {ON(GRASS) | ON(MEADOW) | ON(HEATH) | ON(FOREST), false, 40, 8},
    [PROP_HERBS] = {ON(MEADOW) | ON(HEATH) | ON(GRASS), false, 20, 3},
    [PROP_MUSHROOMS] = {ON(FOREST) | ON(PINE), false, 45, 2},
    [PROP_NUTS] = {ON(FOREST), false, 55, 2},
    [PROP_HIVE] = {ON(FOREST) | ON(MEADOW), false, 14, 1},
    [PROP_GRAIN] = {ON(GRASS) | ON(MEADOW), false, 24, 3},
    [PROP_FLAX] = {ON(MEADOW) | ON(GRASS), false, 18, 3},
    [PROP_REEDS] = {ON(MARSH) | ON(GRASS) | ON(MEADOW) | ON(SAND), true, 90, 3},
    [PROP_CLAY] = {ON(MARSH) | ON(GRASS) | ON(MEADOW) | ON(SAND), true, 55, 3},
    [PROP_FLINT] = {ON(SAND) | ON(HEATH) | ON(ROCK), false, 45, 4},
    [PROP_BOULDER] = {ON(HEATH) | ON(ROCK) | ON(GRASS) | ON(PINE), false, 16, 3},
    [PROP_BONES] = {ON(HEATH) | ON(GRASS) | ON(ROCK) | ON(PINE), false, 9, 2},
    [PROP_DRIFTWOOD] = {ON(SAND), false, 60, 1},
    [PROP_SHELLS] = {ON(SAND), false, 70, 2},
    [PROP_SALT] = {ON(SAND), false, 35, 1},
};

enum { SHORT_WALK = 14, LONG_WALK = 30, VEINS = 9, SCARCE_PATCH = 7, FAR_BANK_RICHNESS = 2 };

static inline bool suits(const Draft *draft, int index, const Habitat *habitat)
{
    const Hex *hex = &draft->hexes[index];
    if (!(habitat->terrains & 1U << hex->terrain) || hex->prop != PROP_NONE ||
        (hex->flags & (HEX_ROAD | HEX_RIVER | HEX_VILLAGE)))
        return false;
    return !habitat->by_water || hex->terrain == TERRAIN_MARSH || draft->to_fresh_water[index] == 1;
}

static bool is_site(const Draft *draft, int index)
{
    return world_site_at(draft->world, draft_cell(index)) >= 0;
}

// Returns how many came up a short walk from the spawn.
static int scatter(Draft *draft, Prop prop)
{
    const Habitat *habitat = &habitats[prop];
    uint32_t seed = random_next(&draft->random);
    int near = 0;
    for (int i = 0; i < DRAFT_CELLS; i++) {
        bool is_far = draft->hexes[i].flags & HEX_FAR_BANK;
        if (!suits(draft, i, habitat) || (prop == draft->across_river && !is_far))
            continue;
        // Twice as many as are wanted, thinned out by noise into patches.
        int roll = (int)(hash_cell(seed, i, prop) % 1000);
        if (roll >= habitat->per_thousand * 2 * (is_far ? FAR_BANK_RICHNESS : 1) ||
            draft_noise(seed, i, 5, 1) < 0 || is_site(draft, i))
            continue;
        draft->hexes[i].prop = (uint8_t)prop;
        near += draft->walk[i] <= SHORT_WALK;
    }
    return near;
}

static int score_near_spawn(const Draft *draft, int index, const void *habitat)
{
    if (draft->walk[index] > LONG_WALK || !suits(draft, index, habitat) || is_site(draft, index))
        return 0;
    return LONG_WALK + 1 - max_int(draft->walk[index], SHORT_WALK / 2);
}

static int score_over_river(const Draft *draft, int index, const void *habitat)
{
    const Hex *hex = &draft->hexes[index];
    if (!(hex->flags & HEX_FAR_BANK) || hex->height > LOWLAND_CEILING ||
        !suits(draft, index, habitat) || is_site(draft, index))
        return 0;
    return DRAFT_FAR - draft_distance(index, world_index(draft->world, draft->world->spawn));
}

static bool place_props(Draft *draft, Prop prop, int count, DraftScore *score)
{
    for (; count > 0; count--) {
        int index = draft_pick(draft, 40, score, &habitats[prop]);
        if (index < 0)
            return false;
        draft->hexes[index].prop = (uint8_t)prop;
    }
    return true;
}

// The least that a hex stands above a neighbour that can be walked to; DRAFT_FAR with no such.
static int rise_from_walk(const Draft *draft, int index)
{
    int least = DRAFT_FAR;
    for (int edge = 0; edge < HEX_EDGES; edge++) {
        int next = draft->next[index][edge];
        if (draft->walk[next] != DRAFT_FAR)
            least = min_int(least, abs(draft->hexes[index].height - draft->hexes[next].height));
    }
    return least;
}

typedef struct {
    uint8_t from_ladder[DRAFT_CELLS]; // steps from the top of one ladder
    int centre;                       // of the patch, or -1 until it has one
} Plateaus;

static int score_plateau(const Draft *draft, int index, const void *context)
{
    const Plateaus *plateaus = context;
    const Hex *hex = &draft->hexes[index];
    // What is two levels up could be picked from below.
    if (plateaus->from_ladder[index] == DRAFT_FAR ||
        rise_from_walk(draft, index) <= MOVE_MAX_DROP || hex->prop ||
        hex->terrain == TERRAIN_SNOW || is_site(draft, index))
        return 0;
    int spawn = world_index(draft->world, draft->world->spawn);
    return DRAFT_FAR - draft_distance(index, plateaus->centre < 0 ? spawn : plateaus->centre);
}

// A patch one ladder up, on the nearest high ground: a tarn, an alp or a crag, as it needs.
static bool place_on_plateau(Draft *draft, Prop prop)
{
    Plateaus plateaus = {.centre = -1};
    for (int i = 0; i < DRAFT_CELLS; i++) {
        bool is_top = draft->walk[i] == DRAFT_FAR && !hex_is_water(&draft->hexes[i]) &&
                      rise_from_walk(draft, i) <= MOVE_LADDER_REACH;
        plateaus.from_ladder[i] = is_top ? 0 : DRAFT_FAR;
    }
    draft_spread(draft, plateaus.from_ladder, draft_step_walk);
    Terrain terrain = habitats[prop].terrains & ON(MEADOW) ? TERRAIN_MEADOW : TERRAIN_ROCK;
    for (int placed = 0; placed < SCARCE_PATCH; placed++) {
        int index = draft_pick(draft, DRAFT_CELLS, score_plateau, &plateaus);
        if (index < 0)
            return false;
        plateaus.centre = placed ? plateaus.centre : index;
        draft->hexes[index].prop = (uint8_t)prop;
        draft->hexes[index].terrain = habitats[prop].by_water ? TERRAIN_MARSH : terrain;
    }
    return true;
}

bool draft_props(Draft *draft)
{
    for (Prop prop = PROP_NONE + 1; prop < PROP_COUNT; prop++) {
        if (prop == draft->on_plateau)
            continue;
        int near = scatter(draft, prop);
        bool placed =
            prop == draft->across_river
                ? place_props(draft, prop, SCARCE_PATCH, score_over_river)
                : place_props(draft, prop, habitats[prop].near_spawn - near, score_near_spawn);
        if (!placed)
            return false;
    }
    return place_on_plateau(draft, draft->on_plateau);
}

static bool can_hold_ore(const Draft *draft, int index)
{
    const Hex *hex = &draft->hexes[index];
    return hex->terrain == TERRAIN_ROCK && hex->ore == ORE_NONE && !(hex->flags & HEX_ROAD) &&
           !is_site(draft, index);
}

static int score_vein(const Draft *draft, int index, const void *on_foot)
{
    bool is_walked = draft->walk[index] != DRAFT_FAR;
    return is_walked == *(const bool *)on_foot && can_hold_ore(draft, index)
               ? DRAFT_FAR + 1 - draft->walk[index]
               : 0;
}

static void lay_ore(Draft *draft, int index, Ore ore, bool on_foot)
{
    draft->hexes[index].ore = (uint8_t)ore;
    draft->hexes[index].ore_left = (uint8_t)(random_between(&draft->random, 6, 10) * (2 - on_foot));
}

// Two veins of each ore can be walked to. The richest wait on ladders or the crossing.
bool draft_veins(Draft *draft)
{
    for (int vein = 0; vein < VEINS; vein++) {
        Ore ore = (Ore)(ORE_NONE + 1 + vein % (ORE_COUNT - 1));
        bool on_foot = vein < 2 * (ORE_COUNT - 1);
        int index = draft_pick(draft, 2, score_vein, &on_foot);
        if (index < 0)
            return false;
        lay_ore(draft, index, ore, on_foot);
        for (int edge = 0, hexes = 1; edge < HEX_EDGES && hexes < 3; edge++) {
            if (score_vein(draft, draft->next[index][edge], &on_foot)) {
                lay_ore(draft, draft->next[index][edge], ore, on_foot);
                hexes++;
            }
        }
    }
    return true;
}
