// Hunger, cold, fatigue, spoilage and fire; and how a game ends.
#include "game/rules/record.h"
#include "support/scene.h"

static const Action rest_a_day = {.kind = ACTION_REST, .count = 24},
                    go_to_sleep = {.kind = ACTION_SLEEP};

// Returns how often the rest was broken off before the end.
static int rest_until(Game *game, int day, bool fed)
{
    int alarms = 0;
    while (game->fate == FATE_ALIVE && game_day(game) < day) {
        game->awake = 0;
        if (fed)
            game->vitals[VITAL_FOOD] = VITAL_MAX;
        alarms += must(game, rest_a_day) == ACT_INTERRUPTED;
    }
    return alarms;
}

SCENE(hunger_warns_again_and_again_before_it_kills)
{
    set_day(game, game->tuning.season_days + 1, 8);
    assert_true(rest_until(game, 99, false) >= 5);
    assert_string_equal(game->cause, "starved to death");
    assert_true(events_since(game, EVENT_HUNGRY) > events_since(game, EVENT_STARVING));
    assert_int_equal(game_act(game, &rest_a_day), ACT_REFUSED);
}

SCENE(winter_kills_the_unprepared)
{
    set_day(game, first_of_winter(game), 8);
    assert_true(rest_until(game, first_of_winter(game) + 2, true) >= 5);
    assert_string_equal(game->cause, "froze to death");
}

SCENE(a_hut_a_fire_and_fuel_see_winter_out)
{
    conjure(game, "hut");
    conjure(game, "campfire");
    give(game, "log", 24);
    set_day(game, first_of_winter(game), 8);
    rest_until(game, first_of_winter(game) + game->tuning.season_days, true);
    assert_int_equal(game->vitals[VITAL_HEALTH], VITAL_MAX);
    assert_int_equal(game_winters(game), 1);
    assert_in_range(held(game, "log"), 1, 18);
}

SCENE(only_the_best_garment_of_a_kind_warms)
{
    int bare = game_felt_temperature(game);
    give(game, "hide_tunic", 1);
    assert_int_equal(game_felt_temperature(game), bare + 4);
    give(game, "winter_parka", 1);
    assert_int_equal(game_felt_temperature(game), bare + 9);
}

SCENE(rain_chills_less_in_a_cape_and_not_under_a_roof)
{
    int dry = game_felt_temperature(game);
    while (!game->content->weathers[game->weather].wet)
        game->weather++;
    assert_int_equal(game_felt_temperature(game), dry - 4);
    give(game, "straw_cape", 1);
    assert_int_equal(game_felt_temperature(game), dry - 2 + 2);
    conjure(game, "lean_to");
    assert_int_equal(game_felt_temperature(game), dry + 2 + 4);
}

SCENE(night_shortens_sight_and_slows_work)
{
    Action pull = work(game, "pull_straw", 1);
    Check day, night, lit;
    int range = game_sight_range(game);
    game_check(game, &pull, &day);
    set_day(game, 1, 23);
    game_check(game, &pull, &night);
    assert_true(game_sight_range(game) < range && night.minutes > day.minutes);
    give(game, "lamp", 1);
    game_check(game, &pull, &lit);
    assert_int_equal(lit.minutes, day.minutes);
}

SCENE(the_tired_cannot_work_until_they_sleep)
{
    assert_true(refused_for(game, go_to_sleep, REASON_OTHER));
    set_day(game, game->tuning.season_days + 1, 21);
    game->vitals[VITAL_ENERGY] = 0;
    assert_true(refused_for(game, work(game, "pull_straw", 1), REASON_ENERGY));
    must(game, go_to_sleep);
    assert_int_equal(game->vitals[VITAL_ENERGY], VITAL_MAX);
    assert_int_equal(game_daylight(game), LIGHT_DAY);
}

SCENE(cold_wakes_a_sleeper_unharmed)
{
    set_day(game, first_of_winter(game), 19);
    assert_int_equal(must(game, go_to_sleep), ACT_INTERRUPTED);
    assert_int_equal(game_daylight(game), LIGHT_NIGHT);
    assert_int_equal(game->vitals[VITAL_HEALTH], VITAL_MAX);
}

SCENE(fresh_food_spoils_aloud_and_slower_in_a_granary)
{
    give(game, "meat", 9);
    give(game, "smoked_meat", 9);
    give(game, "berries", 9);
    conjure(game, "granary");
    must(game, (Action){.kind = ACTION_DROP, .item = item_id(game, "berries"), .count = 9});
    rest_until(game, 7, true);
    assert_true(held(game, "meat") < 3);
    assert_int_equal(happened(game, EVENT_SPOILED)->item, item_id(game, "meat"));
    assert_said(game, "Spoiled in your pack: 3 meat");
    assert_int_equal(held(game, "smoked_meat"), 9);
    assert_int_equal(game_at_hand(game, item_id(game, "berries")), 9);
}

SCENE(eating_takes_what_spoils_first_and_leaves_raw_meat_for_last)
{
    const char *const order[] = {"berries", "bread", "nuts", "meat"};
    for (size_t i = 0; i < COUNT_OF(order); i++)
        give(game, order[i], 1);
    game->vitals[VITAL_FOOD] = 0;
    int food = 0;
    for (size_t i = 0; i < COUNT_OF(order); i++) {
        must(game, (Action){.kind = ACTION_EAT});
        assert_int_equal(held(game, order[i]), 0);
        food += game->content->items[item_id(game, order[i])].food;
    }
    assert_int_equal(game_vital(game, VITAL_FOOD), food);
}

SCENE(small_food_is_eaten_by_the_meal_without_waste)
{
    give(game, "berries", 20);
    game->vitals[VITAL_FOOD] = 57 * POINT;
    must(game, (Action){.kind = ACTION_EAT});
    assert_int_equal(held(game, "berries"), 15);
    must(game, (Action){.kind = ACTION_EAT});
    assert_int_equal(held(game, "berries"), 13);
}

SCENE(an_ending_waits_for_spring_and_fills_the_morgue)
{
    Action feast = work(game, "feast", 1);
    const Amounts *inputs = &game->content->recipes[feast.recipe].inputs;
    Buffer text = {0};
    set_levels(game, MAX_LEVEL);
    conjure(game, "well");
    conjure(game, "cabin");
    conjure(game, "granary");
    conjure(game, "bakehouse");
    conjure(game, "long_table");
    give(game, "flute", 1);
    for (int i = 0; i < inputs->count; i++)
        give(game, game->content->items[inputs->items[i].item].look.id, inputs->items[i].count);
    assert_true(refused_for(game, feast, REASON_NEED));
    set_day(game, 37, 9);
    int before = game_score(game);
    must(game, feast);
    assert_int_equal(game->fate, FATE_WON);
    assert_true(game_score(game) > before + 1000);
    game_morgue(game, "Ada", &text);
    assert_contains(buffer_text(&text), "Ada, won: The Long Table, on day 37");
    assert_contains(buffer_text(&text), "Day 1   Build cabin");
    assert_contains(buffer_text(&text), ".@");
    buffer_free(&text);
}

TEST(the_tutorial_moves_its_own_pin_and_not_the_players)
{
    Content *content = shipped_content();
    Game *game = scene_with(content, "lessons");
    assert_int_equal(game->goal.item, item_id(game, "flint"));
    hex_beside(game, HEX_N)->prop = PROP_FLINT;
    must(game, work(game, "pick_flint", 1));
    assert_int_equal(game->goal.item, item_id(game, "flint_knife"));
    assert_non_null(game_lesson_text(game));
    must(game, (Action){.kind = ACTION_PIN, .item = item_id(game, "boat")});
    conjure(game, "flint_knife");
    assert_int_equal(game->goal.item, item_id(game, "boat"));
    assert_null(game_lesson_text(game));
    game_free(game);
    content_free(content);
}

SCENE(a_meal_spares_what_the_pinned_ending_takes)
{
    give(game, "bread", 6);
    give(game, "honey", 1);
    must(game, (Action){.kind = ACTION_PIN, .recipe = work(game, "moot", 1).recipe});
    game->vitals[VITAL_FOOD] = VITAL_MAX / 4;
    must(game, (Action){.kind = ACTION_EAT});
    assert_int_equal(held(game, "bread"), 6);
    assert_false(game_has_spare_food(game));
    must(game, (Action){.kind = ACTION_EAT});
    assert_int_equal(held(game, "bread"), 5);

    give(game, "bread", 7);
    game->vitals[VITAL_FOOD] = VITAL_MAX / 100;
    game->tuning.meal_size = 100;
    assert_true(game_has_spare_food(game));
    must(game, (Action){.kind = ACTION_EAT});
    assert_int_equal(held(game, "bread"), 6);
}

static void nothing_is_told_after_a_death_in_the_middle_of_a_batch(void **state)
{
    Game *game = *state;
    Action batch = work(game, "twist_straw", 9);
    Check check;
    give(game, "straw", 27);
    assert_true(game_check(game, &batch, &check));
    // Health for one and a half of them, and so little that no alarm is left to give.
    game->tuning.starving_harm = 6 * POINT;
    game->vitals[VITAL_FOOD] = 0;
    game->vitals[VITAL_HEALTH] = 6 * POINT * check.minutes * 3 / 2 / MINUTES_PER_HOUR;
    must(game, batch);
    assert_true(held(game, "cord") > 0);
    assert_int_equal(game_message(game, 0)->event.kind, EVENT_DIED);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENE_CASE(a_meal_spares_what_the_pinned_ending_takes),
        SCENE_CASE(hunger_warns_again_and_again_before_it_kills),
        SCENE_CASE(winter_kills_the_unprepared),
        SCENE_CASE(a_hut_a_fire_and_fuel_see_winter_out),
        SCENE_CASE(only_the_best_garment_of_a_kind_warms),
        SCENE_CASE(rain_chills_less_in_a_cape_and_not_under_a_roof),
        SCENE_CASE(night_shortens_sight_and_slows_work),
        SCENE_CASE(the_tired_cannot_work_until_they_sleep),
        SCENE_CASE(nothing_is_told_after_a_death_in_the_middle_of_a_batch),
        SCENE_CASE(cold_wakes_a_sleeper_unharmed),
        SCENE_CASE(fresh_food_spoils_aloud_and_slower_in_a_granary),
        SCENE_CASE(eating_takes_what_spoils_first_and_leaves_raw_meat_for_last),
        SCENE_CASE(small_food_is_eaten_by_the_meal_without_waste),
        SCENE_CASE(an_ending_waits_for_spring_and_fills_the_morgue),
        cmocka_unit_test(the_tutorial_moves_its_own_pin_and_not_the_players),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
