// What every generated world promises, held on 200 seeds, and a catalogue of named ones.
#include "support/unit.h"

#include <stdio.h>

#include "core/noise.h"
#include "game/world/gen/generate.h"
#include "game/world/route.h"
#include "support/worlds.h"

enum { SEEDS = 200, CELLS = GENERATED_WIDTH * GENERATED_HEIGHT };

#define HOLDS(condition)                                                                           \
    do {                                                                                           \
        if (!(condition))                                                                          \
            fail_msg("seed %d breaks: %s", (int)(world - worlds), #condition);                     \
    } while (0)
#define EACH_WORLD                                                                                 \
    const World *worlds = *state;                                                                  \
    for (const World *world = worlds; world < worlds + SEEDS; world++)

typedef bool Joins(const Hex *from, const Hex *to);

static const Mover walker = {.costs = &test_costs};
static const Mover sailor = {.costs = &test_costs, .has_boat = true};

static int generate_all(void **state)
{
    World *worlds = xcalloc(SEEDS, sizeof *worlds);
    for (int i = 0; i < SEEDS; i++) {
        char seed[16];
        snprintf(seed, sizeof seed, "%d", i);
        world_generate(&worlds[i], seed);
    }
    *state = worlds;
    return 0;
}

static int free_all(void **state)
{
    World *worlds = *state;
    for (int i = 0; i < SEEDS; i++)
        world_free(&worlds[i]);
    free(worlds);
    return 0;
}

// Gives the cells of each joined region one label.
static void label(const World *world, Joins *joins, int labels[CELLS])
{
    int pending[CELLS];
    memset(labels, 0, CELLS * sizeof *labels);
    for (int start = 0; start < CELLS; start++) {
        if (labels[start])
            continue;
        labels[start] = start + 1;
        pending[0] = start;
        for (int count = 1; count > 0;) {
            int from = pending[--count];
            Cell around[HEX_EDGES];
            for (int i = world_neighbours(world, world_cell(world, from), around); i-- > 0;) {
                int to = world_index(world, around[i]);
                if (!labels[to] && joins(&world->hexes[from], &world->hexes[to])) {
                    labels[to] = start + 1;
                    pending[count++] = to;
                }
            }
        }
    }
}

static bool both_dry(const Hex *from, const Hex *to)
{
    return !hex_is_water(from) && !hex_is_water(to);
}

static bool walkable(const Hex *from, const Hex *to)
{
    return both_dry(from, to) && abs(from->height - to->height) <= 1;
}

static bool by_road(const Hex *from, const Hex *to)
{
    return walkable(from, to) && (from->flags & to->flags & HEX_ROAD);
}

static bool both_high(const Hex *from, const Hex *to)
{
    return from->height > LOWLAND_CEILING + 1 && to->height > LOWLAND_CEILING + 1;
}

static bool can_go(const World *world, const Mover *mover, Cell to)
{
    Route route = {0};
    bool found = route_find(world, mover, world->spawn, to, &route);
    route_free(&route);
    return found;
}

static void low_ground_is_never_walled_off(void **state)
{
    int land[CELLS], walk[CELLS];
    EACH_WORLD
    {
        label(world, both_dry, land);
        label(world, walkable, walk);
        int walk_of_land[CELLS + 1] = {0};
        for (int i = 0; i < CELLS; i++) {
            if (world->hexes[i].height > LOWLAND_CEILING)
                continue;
            HOLDS(!walk_of_land[land[i]] || walk_of_land[land[i]] == walk[i]);
            walk_of_land[land[i]] = walk[i];
        }
    }
}

static void the_summit_is_level_20_and_takes_ladders(void **state)
{
    EACH_WORLD
    {
        Cell summit = world_find_site(world, SITE_SUMMIT)->at;
        HOLDS(world_hex(world, summit)->height == WORLD_MAX_HEIGHT);
        HOLDS(!can_go(world, &sailor, summit));
        World laddered;
        world_copy(&laddered, world);
        for (int i = 0; i < CELLS; i++)
            laddered.hexes[i].flags |= HEX_LADDER;
        HOLDS(can_go(&laddered, &walker, summit));
        world_free(&laddered);
    }
}

static void massifs_stand_apart_on_rolling_lowland(void **state)
{
    int labels[CELLS];
    EACH_WORLD
    {
        label(world, both_high, labels);
        bool is_massif[CELLS + 1] = {0};
        int massifs = 0, low = 0, land = 0;
        for (int i = 0; i < CELLS; i++) {
            const Hex *hex = &world->hexes[i];
            massifs += hex->height >= 12 && !is_massif[labels[i]];
            is_massif[labels[i]] |= hex->height >= 12;
            land += !hex_is_water(hex);
            low += !hex_is_water(hex) && hex->height <= LOWLAND_CEILING;
        }
        HOLDS(massifs >= 3);
        HOLDS(low * 4 > land * 3);
    }
}

static bool one_span_reaches(const World *world, Cell goal)
{
    World bridged;
    world_copy(&bridged, world);
    bool found = false;
    for (int i = 0; i < CELLS && !found; i++) {
        Cell around[HEX_EDGES];
        int roads = 0;
        for (int k = world_neighbours(world, world_cell(world, i), around); k-- > 0;)
            roads += (world_hex(world, around[k])->flags & HEX_ROAD) != 0;
        if (roads < 2 || !(world->hexes[i].flags & HEX_RIVER))
            continue;
        bridged.hexes[i].flags |= HEX_BRIDGE;
        found = can_go(&bridged, &walker, goal);
        bridged.hexes[i] = world->hexes[i];
    }
    world_free(&bridged);
    return found;
}

static void the_river_divides_the_board(void **state)
{
    int land[CELLS];
    EACH_WORLD
    {
        label(world, both_dry, land);
        int home = land[world_index(world, world->spawn)];
        Cell sanctum = world_find_site(world, SITE_SANCTUM)->at;
        int beyond = 0;
        for (int i = 0; i < CELLS; i++) {
            bool is_far = !hex_is_water(&world->hexes[i]) && land[i] != home;
            HOLDS(is_far == ((world->hexes[i].flags & HEX_FAR_BANK) != 0));
            beyond += land[i] == land[world_index(world, sanctum)];
        }
        HOLDS(land[world_index(world, sanctum)] != home && beyond >= 500);
        HOLDS(can_go(world, &sailor, sanctum));
        HOLDS(one_span_reaches(world, sanctum));
    }
}

static void roads_join_the_spawn_to_every_village(void **state)
{
    int roads[CELLS];
    EACH_WORLD
    {
        label(world, by_road, roads);
        HOLDS(world_is_sound(world) && world->village_count == 5);
        for (int i = 0; i < world->village_count; i++) {
            const Village *village = &world->villages[i];
            HOLDS(roads[world_index(world, village->at)] ==
                  roads[world_index(world, world->spawn)]);
            HOLDS(world_village_at(world, village->at) == i);
            for (int other = 0; other < i; other++)
                HOLDS(strcmp(village->name, world->villages[other].name) != 0);
        }
    }
}

static void all_that_a_game_needs_can_be_walked_to(void **state)
{
    int walk[CELLS];
    int stone_age = 0;
    EACH_WORLD
    {
        label(world, walkable, walk);
        int home = walk[world_index(world, world->spawn)];
        unsigned terrains = 1U << TERRAIN_OCEAN | 1U << TERRAIN_WATER | 1U << TERRAIN_SNOW;
        unsigned props = 0, ores = 0;
        for (int i = 0; i < CELLS; i++) {
            const Hex *hex = &world->hexes[i];
            HOLDS((hex->ore != ORE_NONE) == (hex->ore_left > 0));
            HOLDS(!(hex->flags & (HEX_SEEN | HEX_PROSPECTED)));
            if (walk[i] == home) {
                terrains |= 1U << hex->terrain;
                props |= 1U << hex->prop;
                ores |= 1U << hex->ore;
            }
        }
        HOLDS(terrains == (1U << TERRAIN_COUNT) - 1);
        for (int i = 0; i < SCARCE_PROPS; i++)
            props |= 1U << scarce_props[i];
        HOLDS(props == (1U << PROP_COUNT) - 1);
        HOLDS(ores == (world_has_ore(world) ? (1U << ORE_COUNT) - 1 : 1U << ORE_NONE));
        HOLDS(walk[world_index(world, world_find_site(world, SITE_STONES)->at)] == home);
        HOLDS(walk[world_index(world, world_find_site(world, SITE_CAVE)->at)] == home);
        stone_age += !world_has_ore(world);
    }
    assert_in_range(stone_age, SEEDS / 5 - 15, SEEDS / 5 + 15);
}

static void one_lack_is_on_a_plateau_and_one_across_the_river(void **state)
{
    int walk[CELLS];
    unsigned ever_high = 0, ever_far = 0;
    EACH_WORLD
    {
        label(world, walkable, walk);
        int home = walk[world_index(world, world->spawn)];
        unsigned near = 0, high = 0, far = 0;
        for (int i = 0; i < CELLS; i++) {
            unsigned *place = world->hexes[i].flags & HEX_FAR_BANK ? &far : &high;
            *(walk[i] == home ? &near : place) |= 1U << world->hexes[i].prop;
        }
        HOLDS(__builtin_popcount(high & ~near & ~far) == 1);
        HOLDS(__builtin_popcount(far & ~near & ~high) == 1);
        ever_high |= high & ~near;
        ever_far |= far & ~near;
    }
    assert_int_equal(__builtin_popcount(ever_high & ever_far), SCARCE_PROPS);
}

// Field by field, so that the catalogue does not depend on how a hex is laid out.
static uint64_t hash_hexes(const World *world)
{
    Buffer bytes = {0};
    for (const Hex *hex = world->hexes; hex < world->hexes + CELLS; hex++) {
        const uint8_t fields[] = {hex->terrain,
                                  hex->height,
                                  (uint8_t)hex->flags,
                                  hex->prop,
                                  hex->prop_taken,
                                  hex->land_taken,
                                  hex->ore,
                                  (uint8_t)hex->ore_left,
                                  (uint8_t)hex->building};
        buffer_append(&bytes, fields, sizeof fields);
    }
    uint64_t hash = hash_bytes(buffer_bytes(&bytes));
    buffer_free(&bytes);
    return hash;
}

// A change here changes the world that players know by each name.
TEST(named_seeds_match_the_catalogue)
{
    static const char *const catalogue[][2] = {
        {"alpha", "ff1213d9a48195da [39, 45] Barleyhaven, Otter Sanctum"},
        {"Alpha", "fce4edd79a8791da [17, 49] Birchcove, Wren Sanctuary"},
        {"winter is long", "0413556826fc7fa1 [61, 53] Foxcombe, Birch Hallow"},
        {"ørken", "2fecc743154ce793 [27, 32] Willowstead, Heron Sanctum"},
    };
    for (size_t i = 0; i < COUNT_OF(catalogue); i++) {
        World world;
        world_generate(&world, catalogue[i][0]);
        char entry[128];
        uint64_t hash = hash_hexes(&world);
        snprintf(entry, sizeof entry, "%016llx [%d, %d] %s, %s", (unsigned long long)hash,
                 world.spawn.x, world.spawn.y, world.villages[0].name, world.sites[0].name);
        assert_string_equal(entry, catalogue[i][1]);
        world_free(&world);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(low_ground_is_never_walled_off),
        cmocka_unit_test(the_summit_is_level_20_and_takes_ladders),
        cmocka_unit_test(massifs_stand_apart_on_rolling_lowland),
        cmocka_unit_test(the_river_divides_the_board),
        cmocka_unit_test(roads_join_the_spawn_to_every_village),
        cmocka_unit_test(one_lack_is_on_a_plateau_and_one_across_the_river),
        cmocka_unit_test(all_that_a_game_needs_can_be_walked_to),
        cmocka_unit_test(named_seeds_match_the_catalogue),
    };
    return cmocka_run_group_tests(tests, generate_all, free_all);
}
