// Ice, the pack, blizzards, wet and sleep, on numbers of the test's own.
#include "game/rules/winter.h"
#include "support/beasts.h"

enum { RIVER_ROW = 14 };

static void wait_until(Game *game, int day, int hour)
{
    while (game->clock < (day - 1) * MINUTES_PER_DAY + hour * MINUTES_PER_HOUR) {
        for (int vital = 0; vital < VITAL_COUNT; vital++)
            game->vitals[vital] = VITAL_MAX;
        game->awake = 0;
        must(game, (Action){.kind = ACTION_WAIT});
    }
}

// An eight-day winter from day 25, with the player on the river's south bank.
static Tuning *winter_scene(Game *game, int day_of_winter)
{
    test_beast(game, BLOW_SPRING, 3);
    Tuning *tuning = tuning_of(game);
    tuning->season_days = 8;
    tuning->thin_ice_days = 1;
    tuning->raid_every = tuning->fence_radius = 2;
    tuning->raid_share = 10;
    tuning->storm_day = tuning->late_step_days = 0;
    for (Cell cell = {0, RIVER_ROW}; cell.x < SCENE_SIDE; cell.x++)
        world_hex(&game->world, cell)->flags |= HEX_RIVER;
    game->at.y = RIVER_ROW + 1;
    set_day(game, 24 + day_of_winter, 12);
    game_refresh(game);
    return tuning;
}

SCENE(the_river_freezes_thin_then_firm_then_thin)
{
    static const IceState states[] = {ICE_NONE, ICE_THIN, ICE_FIRM, ICE_FIRM, ICE_FIRM,
                                      ICE_FIRM, ICE_FIRM, ICE_FIRM, ICE_THIN, ICE_NONE};
    static const ActResult steps[] = {ACT_REFUSED, ACT_UNCONFIRMED, ACT_DONE};
    for (size_t day = 0; day < COUNT_OF(states); day++) {
        winter_scene(game, (int)day);
        Action step = step_to(game, HEX_N);
        assert_int_equal(game_ice(game), states[day]);
        Mover careful = game_careful_mover(game);
        assert_int_equal(move_check(&game->world, &careful, game->at, step.at) == MOVE_OK,
                         states[day] == ICE_FIRM);
        assert_int_equal(game_act(game, &step), steps[states[day]]);
    }
}

SCENE(thin_ice_soaks_and_chills_but_does_not_kill)
{
    Tuning *tuning = winter_scene(game, 1);
    tuning->thin_ice_chance = tuning->plunge_harm = 100;
    tuning->plunge_chill = 50;
    game_refresh(game);
    int dry = game_felt_temperature(game);
    must(game, step_to(game, HEX_N));
    happened(game, EVENT_ICE_BROKE);
    assert_int_equal(game->fate, FATE_ALIVE);
    assert_int_equal(game->at.y, RIVER_ROW + 1);
    assert_true(game_is_soaked(game) && game_felt_temperature(game) < dry);
    assert_true(game_vital(game, VITAL_WARMTH) <= 50);
}

SCENE(the_thaw_is_announced_and_leaves_nobody_on_the_water)
{
    winter_scene(game, 6);
    must(game, step_to(game, HEX_N));
    wait_until(game, 33, 1);
    assert_true(events_since(game, EVENT_ICE_ROTTING) > events_since(game, EVENT_ICE_LAST_DAY));
    happened(game, EVENT_ICE_WENT_OUT);
    assert_false(hex_is_water(world_hex(&game->world, game->at)));
}

// Four wolves, and forty of a food that keeps.
static ItemId lay_in_food(Game *game, Cell at)
{
    ItemId food = item_id(game, "nuts");
    game->den = (Den){.exists = true, .at = {16, 1}, .wolves = 4};
    game->stores[game->store_count++] = (Stockpile){.at = at, .pack = {{{food, 40, 0}}, 1}};
    return food;
}

SCENE(the_pack_warns_at_dusk_and_each_fence_turns_a_wolf)
{
    winter_scene(game, 2);
    Cell camp = {28, 24};
    ItemId food = lay_in_food(game, camp);
    test_building(game, (Cell){28, 26}, 1, 0);
    test_building(game, (Cell){28, 27}, 3, 0); // too far off
    wait_until(game, 26, 18);
    assert_int_equal(happened(game, EVENT_RAID_WARNED)->amount, 3);
    wait_until(game, 27, 2);
    assert_int_equal(pack_count(&game->stores[0].pack, food), 28);

    test_building(game, (Cell){28, 23}, 3, 0);
    wait_until(game, 29, 2);
    happened(game, EVENT_RAID_TURNED);
    assert_int_equal(pack_count(&game->stores[0].pack, food), 28);
}

SCENE(behind_walls_the_player_chooses_between_a_fight_and_the_food)
{
    winter_scene(game, 1);
    conjure(game, "hut");
    ItemId food = lay_in_food(game, game->at);
    wait_until(game, 27, 1);
    assert_int_equal(happened(game, EVENT_RAID_BEGUN)->amount, 4);

    Game *fighter = copy_game(game);
    fighter->creatures[0].at = beside(fighter, HEX_S);
    fighter->creatures[0].health = 1;
    assert_int_equal(game_act(fighter, &(Action){.kind = ACTION_ATTACK}), ACT_UNCONFIRMED);
    must(fighter, (Action){.kind = ACTION_ATTACK});
    assert_int_equal(fighter->den.wolves, 3);
    assert_non_null(game_threat(fighter));
    game_free(fighter);

    wait_until(game, 27, 8);
    assert_int_equal(events_since(game, EVENT_BLOW_TAKEN), -1);
    assert_in_range(pack_count(&game->stores[0].pack, food), 24, 28);
}

SCENE(a_raid_that_is_turned_wrecks_the_weakest_defence_that_it_can)
{
    winter_scene(game, 2)->pack_breaks = 2;
    Cell camp = {28, 24}, weak = {28, 26};
    ItemId food = lay_in_food(game, camp);
    test_building(game, (Cell){28, 23}, 3, 0);
    test_building(game, (Cell){27, 24}, 2, 0);
    test_building(game, weak, 1, 0);
    wait_until(game, 27, 2);
    assert_int_equal(happened(game, EVENT_FENCE_BROKEN)->amount, 0);
    assert_int_equal(world_hex(&game->world, weak)->building, 0);
    wait_until(game, 29, 2);
    assert_int_equal(happened(game, EVENT_FENCE_BROKEN)->amount, 1);

    test_building(game, weak, 3, 0);
    wait_until(game, 31, 2);
    happened(game, EVENT_RAID_TURNED);
    assert_int_equal(game->structure_count, 2);
    assert_int_equal(pack_count(&game->stores[0].pack, food), 40);
}

SCENE(a_short_larder_is_warned_of_before_winter)
{
    winter_scene(game, -3)->hunger_per_day = 2 * game->content->items[item_id(game, "nuts")].food;
    give(game, "nuts", 6);
    wait_until(game, 22, 1);
    assert_int_equal(happened(game, EVENT_LARDER_LOW)->amount, 3);
}

SCENE(work_on_the_ice_waits_for_firm_ice_and_fair_weather)
{
    winter_scene(game, 1);
    Recipe fishing = {.on_ice = true};
    Weather *weather = (Weather *)&game->content->weathers[game->weather];
    weather->warning = NULL;
    assert_contains(game_ice_hindrance(game, &fishing), "thin");
    set_day(game, 27, 12);
    assert_null(game_ice_hindrance(game, &fishing));
    weather->warning = "A storm is coming.";
    assert_contains(game_ice_hindrance(game, &fishing), "storm");
    weather->warning = NULL;
}

SCENE(unfenced_food_is_warned_of_before_winter)
{
    winter_scene(game, -3);
    lay_in_food(game, (Cell){28, 24});
    test_building(game, (Cell){28, 26}, 1, 0);
    wait_until(game, 22, 1);
    assert_int_equal(happened(game, EVENT_UNFENCED)->amount, 3);
}

SCENE(carried_food_draws_the_pack_except_into_a_village)
{
    winter_scene(game, 2);
    ItemId food = lay_in_food(game, game->at);
    game->store_count = 0;
    give(game, "nuts", 40);
    wait_until(game, 26, 18);
    assert_int_equal(happened(game, EVENT_RAID_ON_PLAYER)->amount, 4);

    Game *guest = copy_game(game);
    guest->at = guest->world.villages[0].at;
    wait_until(guest, 27, 6);
    assert_int_equal(events_since(guest, EVENT_RAID_BEGUN), -1);
    assert_int_equal(pack_count(&guest->pack, food), 40);
    game_free(guest);

    game->at.y += 5;
    wait_until(game, 27, 1);
    while (!game_threat(game) && game_day(game) == 27)
        must(game, (Action){.kind = ACTION_WAIT});
    assert_non_null(game_threat(game));
}

SCENE(the_den_is_smelt_before_it_is_defended)
{
    test_beast(game, BLOW_SPRING, 3);
    game->den = (Den){.exists = true, .at = {game->at.x, game->at.y - 8}, .wolves = 2};
    while (!game_threat(game))
        must(game, step_to(game, HEX_N));
    assert_true(events_since(game, EVENT_DEN_FOUND) > events_since(game, EVENT_DEN_ROUSED));
    assert_int_equal(game->creature_count, 2);
}

TEST(each_world_has_its_den_on_the_far_bank)
{
    Content *content = shipped_content();
    for (char seed[] = "a"; seed[0] < 'i'; seed[0]++) {
        Game *game = game_new(content, &(GameSetup){.seed = seed});
        assert_true(game->den.exists && game->den.wolves > 0);
        assert_true(world_hex(&game->world, game->den.at)->flags & HEX_FAR_BANK);
        game_free(game);
    }
    content_free(content);
}

SCENE(a_blizzard_is_forecast_and_doubles_the_fuel)
{
    Content *content = (Content *)game->content;
    content->weathers[content->weather_count++] = (Weather){.look = content->weathers[0].look,
                                                            .chill = 11,
                                                            .burn = 100,
                                                            .warning = "Tomorrow.",
                                                            .odds = {[SEASON_WINTER] = 1}};
    content->weathers[0].odds[SEASON_WINTER] = 10000;
    winter_scene(game, 1)->storm_day = 3;
    conjure(game, "campfire");
    wait_until(game, 26, 8);
    happened(game, EVENT_STORM_FORECAST);
    assert_ptr_equal(game_forecast(game), &content->weathers[1]);
    wait_until(game, 27, 8);
    game->structures[0].fuel = 5 * MINUTES_PER_HOUR;
    wait_until(game, 27, 10);
    assert_int_equal(game->structures[0].fuel, MINUTES_PER_HOUR);

    conjure(game, "lean_to");
    tuning_of(game)->storm_draught = 0;
    game_refresh(game);
    int snug = game_felt_temperature(game);
    tuning_of(game)->storm_draught = 100;
    game_refresh(game);
    assert_int_equal(game_felt_temperature(game), snug - 11);
}

SCENE(every_ending_has_a_step_that_only_winter_allows)
{
    const Content *content = game->content;
    for (const Recipe *ending = content->recipes; ending < content->recipes + content->recipe_count;
         ending++) {
        int steps = 0;
        for (int id = 1; ending->kind == RECIPE_ENDING && id < content->recipe_count; id++) {
            const Recipe *step = &content->recipes[id];
            if (!step->lingers || !amounts_count(&ending->inputs, step->outputs.items[0].item))
                continue;
            steps++;
            winter_scene(game, 0);
            assert_false(game_in_season(game, step));
            winter_scene(game, 8);
            assert_true(game_in_season(game, step));
            winter_scene(game, 9);
            assert_false(game_in_season(game, step));
        }
        assert_int_equal(steps, ending->kind == RECIPE_ENDING);
    }
}

SCENE(resting_is_no_substitute_for_sleep)
{
    Tuning *tuning = tuning_of(game);
    tuning->wakeful_hours = 18;
    tuning->wakeful_drain = 5;
    tuning->exhaustion_harm = 300;
    tuning->hunger_per_day = tuning->night_chill = 0;
    game_refresh(game);
    while (game->fate == FATE_ALIVE && game_day(game) < 6)
        must(game, (Action){.kind = ACTION_REST});
    assert_string_equal(game->cause, "died of exhaustion");
    assert_contains(game->hindsight, "awake for 71 hours");
}

SCENE(a_death_is_put_down_to_the_greatest_harm)
{
    Tuning *tuning = winter_scene(game, 3);
    tuning->freezing_harm = 420;
    tuning->starving_harm = tuning->exhaustion_harm = 120;
    for (int health = 1; health < 220; health += 10) {
        game->fate = FATE_ALIVE;
        memset(game->vitals, 0, sizeof game->vitals);
        game->vitals[VITAL_HEALTH] = health;
        while (game->fate == FATE_ALIVE)
            must(game, (Action){.kind = ACTION_WAIT});
        assert_string_equal(game->cause, "froze to death");
    }
    assert_contains(game->hindsight, "nothing to burn");
    assert_contains(game->hindsight, "The walls of a hut");

    game->structures[game->structure_count++] =
        (Structure){.at = {game->at.x, game->at.y - 5}, .item = item_id(game, "hut")};
    game->fate = FATE_ALIVE;
    game->vitals[VITAL_HEALTH] = 1;
    must(game, (Action){.kind = ACTION_WAIT});
    assert_contains(game->hindsight, "Your hut would have kept off the weather, 5 hexes north");
}

SCENE(rain_soaks_the_unroofed_and_shivering_costs_health)
{
    Content *content = (Content *)game->content;
    Tuning *tuning = tuning_of(game);
    content->weathers[0].wet = true;
    tuning->temperature[SEASON_SPRING] = tuning->comfort = 8;
    tuning->soaking = 50;
    tuning->wet_chill = 6;
    tuning->shivering_harm = 120;
    game_refresh(game);
    must(game, (Action){.kind = ACTION_REST, .count = 2});
    assert_true(game_is_soaked(game));
    game->vitals[VITAL_WARMTH] = 29 * POINT;
    must(game, (Action){.kind = ACTION_REST});
    assert_int_equal(game->vitals[VITAL_HEALTH], VITAL_MAX - 120);
    conjure(game, "lean_to");
    conjure(game, "campfire");
    must(game, (Action){.kind = ACTION_REST, .count = 2});
    assert_false(game_is_soaked(game));
}

SCENE(a_trusted_village_has_a_way_indoors_by_day)
{
    winter_scene(game, 3);
    game->at = (Cell){2, 3};
    game->markets[0].trusts = true;
    game->vitals[VITAL_WARMTH] = 40 * POINT;
    int gold = game->gold;
    must(game, (Action){.kind = ACTION_LODGE});
    assert_true(game_vital(game, VITAL_WARMTH) > 60);
    assert_int_equal(game->gold, gold);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENE_CASE(the_river_freezes_thin_then_firm_then_thin),
        SCENE_CASE(thin_ice_soaks_and_chills_but_does_not_kill),
        SCENE_CASE(the_thaw_is_announced_and_leaves_nobody_on_the_water),
        SCENE_CASE(the_pack_warns_at_dusk_and_each_fence_turns_a_wolf),
        SCENE_CASE(behind_walls_the_player_chooses_between_a_fight_and_the_food),
        SCENE_CASE(a_raid_that_is_turned_wrecks_the_weakest_defence_that_it_can),
        SCENE_CASE(a_short_larder_is_warned_of_before_winter),
        SCENE_CASE(work_on_the_ice_waits_for_firm_ice_and_fair_weather),
        SCENE_CASE(unfenced_food_is_warned_of_before_winter),
        SCENE_CASE(carried_food_draws_the_pack_except_into_a_village),
        SCENE_CASE(the_den_is_smelt_before_it_is_defended),
        cmocka_unit_test(each_world_has_its_den_on_the_far_bank),
        SCENE_CASE(a_blizzard_is_forecast_and_doubles_the_fuel),
        SCENE_CASE(every_ending_has_a_step_that_only_winter_allows),
        SCENE_CASE(resting_is_no_substitute_for_sleep),
        SCENE_CASE(a_death_is_put_down_to_the_greatest_harm),
        SCENE_CASE(rain_soaks_the_unroofed_and_shivering_costs_health),
        SCENE_CASE(a_trusted_village_has_a_way_indoors_by_day),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
