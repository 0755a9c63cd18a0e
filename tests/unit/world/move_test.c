// Steps, routes, stranding and sight.
#include "support/unit.h"

#include "core/noise.h"
#include "game/world/route.h"
#include "game/world/sight.h"
#include "support/worlds.h"

enum { SIGHT_DAY = 7 };

static const Mover walker = {.costs = &test_costs};
static const Mover sailor = {.costs = &test_costs, .has_boat = true};
static const Cell here = {2, 2}, north = {2, 1};

static MoveVerdict step_to_height(World *world, const Mover *mover, int height)
{
    world_hex(world, north)->height = (uint8_t)height;
    return move_check(world, mover, here, north);
}

TEST(climbs_one_and_drops_two)
{
    World world = flat_world(5, 5);
    assert_int_equal(step_to_height(&world, &walker, 4), MOVE_OK);
    assert_int_equal(step_to_height(&world, &walker, 5), MOVE_TOO_HIGH);
    assert_int_equal(step_to_height(&world, &walker, 0), MOVE_TOO_DEEP);
    assert_int_equal(step_to_height(&world, &walker, 1), MOVE_OK);
    Mover careful = {.costs = &test_costs, .two_way = true};
    assert_int_equal(step_to_height(&world, &careful, 1), MOVE_TOO_DEEP);
    assert_int_equal(move_check(&world, &walker, (Cell){0, 0}, (Cell){0, -1}), MOVE_OFF_MAP);
    world_free(&world);
}

TEST(a_ladder_serves_both_ways_within_its_reach)
{
    World world = flat_world(5, 5);
    world_hex(&world, here)->flags |= HEX_LADDER;
    assert_int_equal(step_to_height(&world, &walker, 3 + MOVE_LADDER_REACH), MOVE_OK);
    assert_int_equal(move_check(&world, &walker, north, here), MOVE_OK);
    assert_int_equal(step_to_height(&world, &walker, 4 + MOVE_LADDER_REACH), MOVE_TOO_HIGH);
    assert_int_equal(step_to_height(&world, &walker, 0), MOVE_TOO_DEEP);
    world_free(&world);
}

TEST(water_takes_a_boat_or_a_bridge)
{
    World world = flat_world(5, 5);
    Hex *hex = world_hex(&world, north);
    hex->flags = HEX_RIVER;
    assert_int_equal(move_check(&world, &walker, here, north), MOVE_NEEDS_BOAT);
    assert_int_equal(move_check(&world, &sailor, here, north), MOVE_OK);
    assert_int_equal(move_cost(&world, &sailor, here, north), test_costs.boat);
    hex->flags |= HEX_BRIDGE;
    assert_int_equal(move_check(&world, &walker, here, north), MOVE_OK);
    assert_int_equal(move_cost(&world, &walker, here, north), test_costs.road);
    *hex = (Hex){.terrain = TERRAIN_OCEAN, .height = 3};
    assert_int_equal(move_check(&world, &sailor, here, north), MOVE_OPEN_SEA);
    world_free(&world);
}

TEST(terrain_roads_and_climbing_set_the_time)
{
    World world = flat_world(5, 5);
    *world_hex(&world, north) = (Hex){.terrain = TERRAIN_MARSH, .height = 4};
    assert_int_equal(move_cost(&world, &walker, here, north), 45 + 5);
    assert_int_equal(move_cost(&world, &walker, north, here), 20);
    world_hex(&world, north)->flags |= HEX_ROAD;
    assert_int_equal(move_cost(&world, &walker, here, north), 12 + 5);
    world_free(&world);
}

TEST(a_pit_strands_until_it_has_a_stair)
{
    World world = flat_world(5, 5);
    world_hex(&world, north)->height = 1;
    assert_true(move_strands(&world, &walker, here, north));
    world_hex(&world, (Cell){2, 0})->height = 2;
    assert_false(move_strands(&world, &walker, here, north));
    world_free(&world);
}

TEST(jumping_down_to_the_home_country_does_not_strand)
{
    World world = flat_world(5, 5);
    world_hex(&world, here)->height = 5;
    assert_false(move_strands(&world, &walker, here, north));
    world_free(&world);
}

static World rough_world(Random *random)
{
    static const uint8_t marks[] = {HEX_ROAD, HEX_ROAD, HEX_RIVER, HEX_RIVER | HEX_BRIDGE,
                                    HEX_LADDER};
    World world = flat_world(random_between(random, 1, 14), random_between(random, 1, 12));
    for (int i = 0; i < world_cell_count(&world); i++) {
        Hex *hex = &world.hexes[i];
        hex->terrain = (uint8_t)random_below(random, TERRAIN_COUNT);
        hex->height = (uint8_t)random_below(random, random_chance(random, 80) ? 3 : 10);
        hex->flags = random_chance(random, 30) ? marks[random_below(random, sizeof marks)] : 0;
        hex->flags |= random_chance(random, 90) ? HEX_SEEN : 0;
    }
    return world;
}

static void assert_legal(const World *world, const Mover *mover, Cell at, Cell goal,
                         const Route *route)
{
    int cost = 0;
    for (int i = 0; i < route->count; at = route->steps[i++]) {
        assert_int_equal(grid_distance(WORLD_GRID, at, route->steps[i]), 1);
        assert_int_equal(move_check(world, mover, at, route->steps[i]), MOVE_OK);
        cost += move_cost(world, mover, at, route->steps[i]);
    }
    assert_true(cell_equal(at, goal));
    assert_int_equal(cost, route->cost);
}

static bool is_forest(const World *world, Cell cell, __attribute__((unused)) const void *context)
{
    return world_hex(world, cell)->terrain == TERRAIN_FOREST;
}

TEST(routes_are_legal_and_as_quick_as_the_reference)
{
    Random random = random_stream(1, "routes");
    Route route = {0};
    for (int round = 0; round < 300; round++) {
        World world = rough_world(&random);
        Mover mover = {.costs = &test_costs,
                       .has_boat = round & 1,
                       .seen_only = round & 2,
                       .two_way = round & 4,
                       .ladder_cost = round & 8};
        Cell start = world_cell(&world, random_below(&random, world_cell_count(&world)));
        int *costs = reference_costs(&world, &mover, start);
        int to_forest = INT_MAX;
        for (int i = 0; i < world_cell_count(&world); i++) {
            Cell goal = world_cell(&world, i);
            bool found = route_find(&world, &mover, start, goal, &route);
            assert_int_equal(found ? route.cost : INT_MAX, costs[i]);
            if (found)
                assert_legal(&world, &mover, start, goal, &route);
            if (is_forest(&world, goal, NULL) && costs[i] < to_forest)
                to_forest = costs[i];
        }
        bool found = route_nearest(&world, &mover, start, is_forest, NULL, &route);
        assert_int_equal(found ? route.cost : INT_MAX, to_forest);
        free(costs);
        world_free(&world);
    }
    route_free(&route);
}

TEST(height_extends_sight_and_mountains_block_it)
{
    World world = flat_world(3, 20);
    Cell eye = {1, 0};
    assert_true(sight_reaches(&world, eye, (Cell){1, 5}, 5));
    assert_false(sight_reaches(&world, eye, (Cell){1, 6}, 5));
    world_hex(&world, (Cell){1, 3})->height = 15;
    assert_true(sight_reaches(&world, eye, (Cell){1, 3}, 5));
    assert_false(sight_reaches(&world, eye, (Cell){1, 5}, 5));
    world_hex(&world, eye)->height = 20;
    assert_true(sight_reaches(&world, eye, (Cell){1, 14}, 5));
    world_free(&world);
}

TEST(revealing_marks_just_what_is_in_sight)
{
    Random random = random_stream(2, "sight");
    for (int round = 0; round < 50; round++) {
        World world = flat_world(40, 40);
        for (int i = 0; i < world_cell_count(&world); i++)
            world.hexes[i].height = (uint8_t)random_below(&random, i % 7 ? 5 : 21);
        Cell eye = world_cell(&world, random_below(&random, world_cell_count(&world)));
        int revealed = sight_reveal(&world, eye, SIGHT_DAY);
        for (int i = 0; i < world_cell_count(&world); i++) {
            bool seen = world.hexes[i].flags & HEX_SEEN;
            assert_int_equal(seen, sight_reaches(&world, eye, world_cell(&world, i), SIGHT_DAY));
            revealed -= seen;
        }
        assert_int_equal(revealed, 0);
        assert_int_equal(sight_reveal(&world, eye, SIGHT_DAY), 0);
        world_free(&world);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(climbs_one_and_drops_two),
        cmocka_unit_test(a_ladder_serves_both_ways_within_its_reach),
        cmocka_unit_test(water_takes_a_boat_or_a_bridge),
        cmocka_unit_test(terrain_roads_and_climbing_set_the_time),
        cmocka_unit_test(a_pit_strands_until_it_has_a_stair),
        cmocka_unit_test(jumping_down_to_the_home_country_does_not_strand),
        cmocka_unit_test(routes_are_legal_and_as_quick_as_the_reference),
        cmocka_unit_test(height_extends_sight_and_mountains_block_it),
        cmocka_unit_test(revealing_marks_just_what_is_in_sight),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
