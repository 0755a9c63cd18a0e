// Loads, stores, carts, sledges and boats.
#include "game/world/route.h"
#include "support/monkey.h"
#include "support/scene.h"

static int lying_at(const Game *game, Cell cell, const char *id)
{
    const Stockpile *store = game_store_at(game, cell);
    return store ? pack_count(&store->pack, item_id(game, id)) : 0;
}

static int logs_carried_on_foot(const Game *game)
{
    return game->tuning.carry * WEIGHT_UNIT / game->content->items[item_id(game, "log")].weight;
}

static int minutes_for(const Game *game, Action action)
{
    Check check;
    assert_true(game_check(game, &action, &check));
    return check.minutes;
}

SCENE(what_is_too_heavy_goes_on_a_pile_that_still_counts)
{
    int most = logs_carried_on_foot(game);
    give(game, "stone_axe", 1);
    give(game, "pot", 9);
    assert_int_equal(game_load_carried(game), 0);
    give(game, "log", most);
    set_levels(game, 2);
    hex_beside(game, HEX_N)->terrain = TERRAIN_FOREST;
    assert_int_equal(must(game, work(game, "fell_tree", 1)), ACT_DONE);
    assert_int_equal(held(game, "log"), most);
    assert_int_equal(game_at_hand(game, item_id(game, "log")), most + 4);
    assert_true(
        refused_for(game, (Action){ACTION_TAKE, .item = item_id(game, "log")}, REASON_PACK_FULL));
}

SCENE(a_load_above_the_limit_is_slow)
{
    int light = minutes_for(game, step_to(game, HEX_N));
    give(game, "log", logs_carried_on_foot(game) + 1);
    assert_true(minutes_for(game, step_to(game, HEX_N)) > light);
}

SCENE(a_house_stores_all_at_one_stroke_and_serves_the_whole_camp)
{
    conjure(game, "hut");
    give(game, "log", 500);
    give(game, "bread", 9);
    give(game, "spear", 1);
    must(game, (Action){.kind = ACTION_STOW});
    assert_int_equal(held(game, "log"), 0);
    assert_int_equal(held(game, "spear"), 1);
    assert_in_range(held(game, "bread"), 1, 3);
    game->at.y += game->tuning.home_reach;
    assert_int_equal(game_at_hand(game, item_id(game, "log")), 500);
    game->at.y++;
    assert_int_equal(game_at_hand(game, item_id(game, "log")), 0);
}

SCENE(a_cart_waits_at_a_ladder_with_its_load)
{
    Cell foot = game->at;
    hex_beside(game, HEX_N)->height += 4;
    world_hex(&game->world, foot)->flags |= HEX_LADDER;
    give(game, "cart", 1);
    give(game, "log", 20);
    Action climb = step_to(game, HEX_N);
    assert_int_equal(game_act(game, &climb), ACT_UNCONFIRMED);
    must(game, climb);
    assert_int_equal(held(game, "log"), logs_carried_on_foot(game));
    assert_int_equal(lying_at(game, foot, "cart"), 1);
    must(game, step_to(game, HEX_S));
    assert_int_equal(held(game, "cart"), 1);
    assert_int_equal(held(game, "log"), 20);
    assert_null(game_store_at(game, foot));
}

SCENE(a_route_keeps_a_cart_out_of_the_marsh_and_a_road_pays)
{
    Cell beyond = {game->at.x, game->at.y - 2};
    ((Content *)game->content)->tuning.travel.terrain[TERRAIN_MARSH] = 1;
    hex_beside(game, HEX_N)->terrain = TERRAIN_MARSH;
    hex_beside(game, HEX_S)->flags |= HEX_ROAD;
    int by_road = minutes_for(game, step_to(game, HEX_S));
    int by_grass = minutes_for(game, step_to(game, HEX_SE));
    give(game, "cart", 1);
    Route route = {0};
    Mover mover = game_mover(game);
    assert_true(route_find(&game->world, &mover, game->at, beyond, &route));
    assert_int_equal(route.count, 3);
    route_free(&route);
    assert_int_equal(minutes_for(game, step_to(game, HEX_S)), by_road);
    assert_true(minutes_for(game, step_to(game, HEX_SE)) > by_grass);
}

SCENE(a_sledge_needs_snow)
{
    int on_foot = game_load_limit(game);
    give(game, "sledge", 1);
    assert_int_equal(game_load_limit(game), on_foot);
    must(game, step_to(game, HEX_N));
    assert_int_equal(held(game, "sledge"), 0);
    set_day(game, first_of_winter(game), 12);
    must(game, step_to(game, HEX_S));
    must(game, step_to(game, HEX_S));
    assert_int_equal(held(game, "sledge"), 1);
    assert_true(game_load_limit(game) > on_foot);
}

// It runs down the column east of the player, to the sea in the south.
static void run_river(Game *game)
{
    Cell cell = {game->at.x + 1, 0};
    for (; cell.y < SCENE_SIDE - 1; cell.y++)
        world_hex(&game->world, cell)->flags |= HEX_RIVER;
    world_hex(&game->world, cell)->terrain = TERRAIN_OCEAN;
    world_mark_currents(&game->world);
}

SCENE(a_boat_stays_where_it_is_moored_and_is_quick_downstream)
{
    run_river(game);
    give(game, "boat", 1);
    must(game, step_to(game, HEX_SE));
    assert_true(minutes_for(game, step_to(game, HEX_S)) * 2 <
                minutes_for(game, step_to(game, HEX_N)));
    give(game, "log", 20);
    must(game, step_to(game, HEX_S));
    Cell mooring = game->at;
    Action land = step_to(game, HEX_NE);
    assert_int_equal(game_act(game, &land), ACT_DONE);
    assert_int_equal(held(game, "boat"), 0);
    assert_int_equal(lying_at(game, mooring, "log"), 20 - logs_carried_on_foot(game));
    assert_true(refused_for(game, step_to(game, HEX_NW), REASON_OTHER));
    must(game, step_to(game, HEX_SW));
    assert_int_equal(held(game, "log"), 20);
    assert_false(world_hex(&game->world, mooring)->flags & HEX_BOAT);
}

SCENE(a_map_may_come_with_a_boat)
{
    run_river(game);
    hex_beside(game, HEX_SE)->flags |= HEX_BOAT;
    Game *other = game_new(game->content, &(GameSetup){.seed = "boat", .world = &game->world});
    must(other, step_to(other, HEX_SE));
    assert_int_equal(held(other, "boat"), 1);
    game_free(other);
}

SCENE(a_load_can_be_tipped_off_a_cliff)
{
    give(game, "log", 5);
    give(game, "stew", 1);
    assert_true(refused_for(game, (Action){.kind = ACTION_TIP}, REASON_OTHER));
    world_hex(&game->world, game->at)->height += 6;
    hex_beside(game, HEX_S)->flags |= HEX_LADDER;
    must(game, (Action){.kind = ACTION_TIP});
    assert_int_equal(lying_at(game, beside(game, HEX_S), "log"), 5);
    assert_int_equal(held(game, "stew"), 1);
}

SCENE(an_input_does_not_spoil_during_the_work)
{
    conjure(game, "campfire");
    give(game, "branch", 1);
    give(game, "fish", 2);
    for (int i = 0; i < game->pack.count; i++)
        game->pack.stacks[i].fresh = 1;
    game->clock += MINUTES_PER_HOUR - 1 - game->clock % MINUTES_PER_HOUR;
    must(game, work(game, "grilled_fish", 1));
    assert_int_equal(events_since(game, EVENT_SPOILED), -1);
    assert_int_equal(held(game, "grilled_fish"), 2);
}

SCENE(a_ladder_goes_where_the_player_stands_or_nowhere)
{
    hex_beside(game, HEX_N)->height += 4;
    world_hex(&game->world, game->at)->flags |= HEX_VILLAGE;
    conjure(game, "ladder");
    assert_true(world_hex(&game->world, game->at)->flags & HEX_LADDER);
    assert_true(refused_for(game, work(game, "ladder", 1), REASON_GROUND));
}

SCENE(a_bridge_must_lead_somewhere)
{
    for (int i = 0; i < game->at.y * SCENE_SIDE; i++)
        game->world.hexes[i].terrain = TERRAIN_WATER;
    assert_true(refused_for(game, work(game, "bridge", 1), REASON_GROUND));
    world_hex(&game->world, (Cell){game->at.x, game->at.y - 4})->terrain = TERRAIN_SAND;
    assert_false(refused_for(game, work(game, "bridge", 1), REASON_GROUND));
}

static int count_everywhere(const Game *game, const char *id)
{
    int count = held(game, id);
    for (int i = 0; i < game->store_count; i++)
        count += lying_at(game, game->stores[i].at, id);
    return count;
}

// Steps, drops, takes and tips at random, among a river, a marsh and a cliff.
SCENE(no_handling_loses_or_doubles_a_thing)
{
    static const ActionKind kinds[] = {ACTION_DROP, ACTION_TAKE, ACTION_TIP, ACTION_STOW};
    static const char *const things[] = {"boat", "cart", "sledge", "log"};
    static const int counts[] = {1, 1, 1, 20};
    Random random = random_stream(1, "handling");
    run_river(game);
    conjure(game, "hut");
    hex_beside(game, HEX_S)->terrain = TERRAIN_MARSH;
    hex_beside(game, HEX_N)->height += 3;
    world_hex(&game->world, game->at)->flags |= HEX_LADDER;
    for (size_t i = 0; i < COUNT_OF(things); i++)
        give(game, things[i], counts[i]);
    for (int turn = 0; turn < 3000; turn++) {
        Action action = step_to(game, (HexEdge)random_below(&random, HEX_EDGES));
        if (grid_distance(WORLD_GRID, action.at, game->world.spawn) > 2)
            action =
                (Action){kinds[random_below(&random, COUNT_OF(kinds))], .count = 3,
                         .item = item_id(game, things[random_below(&random, COUNT_OF(things))])};
        action.confirmed = true;
        set_day(game, 1, 12);
        for (int vital = 0; vital < VITAL_COUNT; vital++)
            game->vitals[vital] = VITAL_MAX;
        monkey_act(game, &action);
        for (size_t i = 0; i < COUNT_OF(things); i++)
            assert_int_equal(count_everywhere(game, things[i]), counts[i]);
        assert_true(game_load_carried(game) <= game_load_limit(game));
        const Hex *hex = world_hex(&game->world, game->at);
        assert_true(!hex_is_water(hex) || held(game, "boat"));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENE_CASE(what_is_too_heavy_goes_on_a_pile_that_still_counts),
        SCENE_CASE(a_load_above_the_limit_is_slow),
        SCENE_CASE(a_house_stores_all_at_one_stroke_and_serves_the_whole_camp),
        SCENE_CASE(a_cart_waits_at_a_ladder_with_its_load),
        SCENE_CASE(a_route_keeps_a_cart_out_of_the_marsh_and_a_road_pays),
        SCENE_CASE(a_sledge_needs_snow),
        SCENE_CASE(a_boat_stays_where_it_is_moored_and_is_quick_downstream),
        SCENE_CASE(a_map_may_come_with_a_boat),
        SCENE_CASE(a_load_can_be_tipped_off_a_cliff),
        SCENE_CASE(an_input_does_not_spoil_during_the_work),
        SCENE_CASE(a_ladder_goes_where_the_player_stands_or_nowhere),
        SCENE_CASE(a_bridge_must_lead_somewhere),
        SCENE_CASE(no_handling_loses_or_doubles_a_thing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
