// Harvesting, felling, mining, prospecting and building change the map as they should.
#include "support/scene.h"

SCENE(a_harvest_needs_its_ground_and_spends_it)
{
    Action pick = work(game, "pick_berries", 99);
    assert_true(refused_for(game, pick, REASON_GROUND));
    hex_beside(game, HEX_N)->prop = PROP_BERRIES;
    must(game, pick);
    assert_int_equal(held(game, "berries"), 15);
    assert_true(game_prop_is_bare(game, beside(game, HEX_N)));
    happened(game, EVENT_GROUND_SPENT);
    assert_true(refused_for(game, pick, REASON_GROUND));
}

SCENE(plants_come_back_with_the_season_and_flint_does_not)
{
    hex_beside(game, HEX_N)->prop = PROP_BERRIES;
    hex_beside(game, HEX_S)->prop = PROP_FLINT;
    must(game, work(game, "pick_berries", 99));
    must(game, work(game, "pick_flint", 99));
    set_day(game, game->tuning.season_days, 23);
    must(game, (Action){.kind = ACTION_REST, .count = 2});
    assert_false(refused_for(game, work(game, "pick_berries", 1), REASON_GROUND));
    assert_int_equal(hex_beside(game, HEX_S)->prop, PROP_NONE);
    set_day(game, first_of_winter(game), 12);
    assert_true(refused_for(game, work(game, "pick_berries", 1), REASON_SEASON));
}

SCENE(woods_fell_to_bare_floor)
{
    set_levels(game, 2);
    give(game, "stone_axe", 1);
    hex_beside(game, HEX_SE)->terrain = TERRAIN_FOREST;
    must(game, work(game, "fell_tree", 5));
    assert_int_equal(held(game, "log"), 4);
    assert_int_equal(hex_beside(game, HEX_SE)->terrain, TERRAIN_DIRT);
}

SCENE(a_cliff_mines_down_until_it_can_be_climbed)
{
    set_levels(game, 2);
    give(game, "antler_pick", 1);
    hex_beside(game, HEX_N)->height = SCENE_HEIGHT + 4;
    assert_true(refused_for(game, step_to(game, HEX_N), REASON_OTHER));
    must(game, work(game, "cut_cliff", 9));
    assert_int_equal(hex_beside(game, HEX_N)->height, SCENE_HEIGHT + 1);
    assert_int_equal(held(game, "stone"), 24);
    must(game, step_to(game, HEX_N));
}

SCENE(ore_is_hidden_until_prospected_and_then_runs_out)
{
    Cell vein = {28, 28};
    Buffer text = {0};
    give(game, "stone_pick", 1);
    game->levels[SKILL_MIND] = 3;
    assert_true(refused_for(game, work(game, "prospect", 1), REASON_NEED));
    game->levels[SKILL_MIND] = 4;
    must(game, work(game, "prospect", 1));
    assert_said(game, "to the south-east");

    game->at = (Cell){28, 27};
    must(game, (Action){.kind = ACTION_WAIT});
    describe_hex(game, vein, &text);
    assert_null(strstr(buffer_text(&text), "copper"));
    assert_true(refused_for(game, work(game, "mine_copper", 1), REASON_GROUND));
    must(game, work(game, "prospect", 1));
    describe_hex(game, vein, &text);
    assert_contains(buffer_text(&text), "copper vein (2 left)");
    must(game, work(game, "mine_copper", 9));
    assert_int_equal(held(game, "copper_ore"), 8);
    assert_int_equal(world_hex(&game->world, vein)->ore_left, 0);
    buffer_free(&text);
}

SCENE(a_check_gives_every_reason)
{
    Action cabin = work(game, "cabin", 1);
    Check check;
    Buffer text = {0};
    give(game, "log", 3);
    assert_false(game_check(game, &cabin, &check));
    describe_reasons(game, &cabin, &check, &text);
    assert_int_equal(check.count, 8);
    assert_contains(buffer_text(&text),
                    "needs Woodworking 5; needs Stoneworking 3; needs 7 more logs");
    assert_contains(buffer_text(&text), "needs a stone axe or bronze axe");
    assert_int_equal(game_act(game, &cabin), ACT_REFUSED);
    assert_int_equal(game->turn, 0);
    buffer_free(&text);
}

SCENE(a_station_counts_within_one_hex)
{
    give(game, "meat", 4);
    give(game, "branch", 2);
    conjure(game, "campfire");
    must(game, step_to(game, HEX_N));
    must(game, work(game, "roast_meat", 1));
    must(game, step_to(game, HEX_N));
    assert_true(refused_for(game, work(game, "roast_meat", 1), REASON_TOOL));
}

SCENE(any_tool_of_a_slot_serves_and_the_better_is_quicker)
{
    Action fell = work(game, "fell_tree", 1);
    Check stone, bronze;
    set_levels(game, 2);
    hex_beside(game, HEX_N)->terrain = TERRAIN_PINE;
    give(game, "stone_axe", 1);
    assert_true(game_check(game, &fell, &stone));
    give(game, "bronze_axe", 1);
    assert_true(game_check(game, &fell, &bronze));
    assert_true(bronze.minutes < stone.minutes);
}

SCENE(buildings_need_clear_dry_ground)
{
    Action build = work(game, "lean_to", 1);
    give(game, "branch", 30);
    give(game, "cord", 9);
    build.aimed = true;
    build.at = beside(game, HEX_N);
    hex_beside(game, HEX_N)->terrain = TERRAIN_WATER;
    assert_true(refused_for(game, build, REASON_GROUND));
    build.at = beside(game, HEX_S);
    must(game, build);
    assert_int_equal(hex_beside(game, HEX_S)->building, item_id(game, "lean_to"));
    assert_true(refused_for(game, build, REASON_GROUND));
    must(game, (Action){.kind = ACTION_DISMANTLE});
    assert_null(game_structure_at(game, build.at));
    assert_int_equal(held(game, "branch"), 27);
}

SCENE(ladders_bridges_and_boats_open_the_way)
{
    hex_beside(game, HEX_N)->height = SCENE_HEIGHT + 5;
    hex_beside(game, HEX_S)->flags |= HEX_RIVER;
    hex_beside(game, HEX_SW)->flags |= HEX_RIVER;
    Action climb = step_to(game, HEX_N), cross = step_to(game, HEX_S), row = step_to(game, HEX_SW);
    assert_true(refused_for(game, climb, REASON_OTHER) && refused_for(game, cross, REASON_OTHER));
    conjure(game, "ladder");
    conjure(game, "bridge");
    assert_false(refused_for(game, climb, REASON_OTHER) || refused_for(game, cross, REASON_OTHER));
    assert_true(refused_for(game, row, REASON_OTHER));
    give(game, "boat", 1);
    must(game, row);
    assert_true(refused_for(game, (Action){.kind = ACTION_DROP, .item = item_id(game, "boat")},
                            REASON_OTHER));
}

SCENE(a_drop_with_no_way_back_must_be_confirmed)
{
    Action jump = step_to(game, HEX_N);
    hex_beside(game, HEX_N)->height = SCENE_HEIGHT - 2;
    assert_int_equal(game_act(game, &jump), ACT_UNCONFIRMED);
    assert_true(cell_equal(game->at, game->world.spawn));
    must(game, jump);
    assert_true(cell_equal(game->at, jump.at));
}

static void pass_days(Game *game, int days)
{
    for (int end = game->clock + days * MINUTES_PER_DAY; game->clock < end;) {
        game->vitals[VITAL_FOOD] = game->vitals[VITAL_WARMTH] = VITAL_MAX;
        game->awake = 0;
        must(game, (Action){.kind = ACTION_REST});
    }
}

SCENE(crops_ripen_behind_a_fence_and_winter_kills_them)
{
    Action sow = work(game, "sow_grain", 1), collect = {.kind = ACTION_COLLECT};
    set_levels(game, 2);
    give(game, "seeds", 6);
    conjure(game, "field");
    conjure(game, "fence");
    must(game, sow);
    assert_true(refused_for(game, sow, REASON_GROUND));
    pass_days(game, 2);
    assert_true(refused_for(game, collect, REASON_OTHER));
    pass_days(game, 1);
    must(game, collect);
    assert_int_equal(held(game, "grain"), 10);

    set_day(game, first_of_winter(game) - 1, 12);
    assert_int_equal(game_act(game, &sow), ACT_UNCONFIRMED);
    must(game, sow);
    pass_days(game, 4);
    assert_int_equal(happened(game, EVENT_CROP_FROZEN)->item, item_id(game, "grain"));
    assert_true(refused_for(game, collect, REASON_OTHER));
}

SCENE(a_snare_catches_while_the_player_is_away)
{
    give(game, "straw", 1);
    conjure(game, "snare");
    must(game, work(game, "set_snare", 1));
    pass_days(game, 1);
    must(game, (Action){.kind = ACTION_COLLECT});
    assert_int_equal(held(game, "rabbit"), 1);
}

SCENE(a_site_gives_its_find_once)
{
    SiteLore *ruin = (SiteLore *)&game->content->sites[SITE_RUIN];
    ruin->gold = 12;
    ruin->finds = (Amounts){{{item_id(game, "pot"), 1}}, 1};
    game->world.sites[game->world.site_count++] =
        (Site){"Old Tower", beside(game, HEX_N), SITE_RUIN};
    must(game, step_to(game, HEX_N));
    int gold = game->gold;
    assert_int_equal(game->pack.count, 1);
    assert_true(gold > game->tuning.start_gold);
    must(game, step_to(game, HEX_S));
    must(game, step_to(game, HEX_N));
    assert_int_equal(game->gold, gold);
}

SCENE(the_options_here_put_what_stands_out_first)
{
    Action options[MAX_OPTIONS];
    hex_beside(game, HEX_N)->prop = PROP_FLINT;
    hex_beside(game, HEX_S)->terrain = TERRAIN_FOREST;
    int count = game_options(game, options);
    assert_int_equal(options[0].recipe, work(game, "pick_flint", 1).recipe);
    assert_true(refused_for(game, options[count - 1], REASON_TOOL));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENE_CASE(a_harvest_needs_its_ground_and_spends_it),
        SCENE_CASE(plants_come_back_with_the_season_and_flint_does_not),
        SCENE_CASE(woods_fell_to_bare_floor),
        SCENE_CASE(a_cliff_mines_down_until_it_can_be_climbed),
        SCENE_CASE(ore_is_hidden_until_prospected_and_then_runs_out),
        SCENE_CASE(a_check_gives_every_reason),
        SCENE_CASE(a_station_counts_within_one_hex),
        SCENE_CASE(any_tool_of_a_slot_serves_and_the_better_is_quicker),
        SCENE_CASE(buildings_need_clear_dry_ground),
        SCENE_CASE(ladders_bridges_and_boats_open_the_way),
        SCENE_CASE(a_drop_with_no_way_back_must_be_confirmed),
        SCENE_CASE(crops_ripen_behind_a_fence_and_winter_kills_them),
        SCENE_CASE(a_snare_catches_while_the_player_is_away),
        SCENE_CASE(a_site_gives_its_find_once),
        SCENE_CASE(the_options_here_put_what_stands_out_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
