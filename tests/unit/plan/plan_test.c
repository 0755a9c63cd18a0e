// The planner's advice, taken to the letter.
#include "support/planning.h"

#include <stdlib.h>

#include "game/plan/explore.h"
#include "game/plan/provisions.h"
#include "game/rules/winter.h"
#include "game/world/sight.h"

static void the_tutorial_takes_days_and_not_weeks(void **state)
{
    const Content *content = *state;
    Game *game = game_new(content, &(GameSetup){.seed = "alpha"});
    for (int i = 0; i < content->lesson_count; i++)
        follow_plan(game,
                    (Goal){.item = content->lessons[i].item, .count = content->lessons[i].count});
    assert_in_range(game_day(game), 2, 2 * game->tuning.season_days);
    game_free(game);
}

static void every_item_that_is_made_can_be_had_from_an_empty_pack(void **state)
{
    const Content *content = *state;
    Game *game = game_with_ore(content, true);
    for (int id = 1; id < content->recipe_count; id++) {
        const Amounts *outputs = &content->recipes[id].outputs;
        // Fur comes only from the hunt.
        if (outputs->count > 0 &&
            !amounts_count(&content->recipes[id].inputs, content_find_item(content, "fur")))
            follow_plan(game, (Goal){.item = outputs->items[0].item});
    }
    game_free(game);
}

static void every_goal_has_steps_in_words(void **state)
{
    const Content *content = *state;
    Game *game = game_with_ore(content, true);
    Plan plan = {0};
    Buffer words = {0};
    for (int id = 1; id < content->item_count; id++) {
        plan_make(game, (Goal){.item = (ItemId)id}, &plan);
        if (plan.status == PLAN_IMPOSSIBLE || plan.step_count == 0)
            fail_msg("%s: %s", content->items[id].look.id, plan.obstacle);
        for (int i = 0; i < plan.step_count; i++) {
            words.size = 0;
            plan_describe_step(game, &plan.steps[i], &words);
            assert_in_range(words.size, 4, 76);
        }
    }
    buffer_free(&words);
    plan_free(&plan);
    game_free(game);
}

static void a_stone_age_world_says_why_not(void **state)
{
    const Content *content = *state;
    Game *game = game_with_ore(content, false);
    Plan plan = {0};
    for (int id = 1; id < content->item_count; id++) {
        plan_make(game, (Goal){.item = (ItemId)id}, &plan);
        if (content->items[id].metal)
            assert_int_equal(plan.status, PLAN_IMPOSSIBLE);
        if (plan.status == PLAN_IMPOSSIBLE)
            assert_contains(plan.obstacle, "no ore");
    }
    plan_make(game, goal_named(content, "great_bell"), &plan);
    assert_contains(plan.obstacle, "stone-age");
    plan_free(&plan);
    game_free(game);
}

static void it_says_where_to_walk(void **state)
{
    Game *game = game_on_a_plain(*state, 8, false);
    Plan plan = {0};
    plan_make(game, goal_named(*state, "flint"), &plan);
    Buffer words = {0};
    explore_describe_way(game->at, plan.route.steps[plan.route.count - 1], &words);
    assert_string_equal(buffer_text(&words), "2 hexes south");
    buffer_free(&words);
    plan_free(&plan);
    game_free(game);
}

static void it_gives_up_on_ground_only_when_all_is_explored(void **state)
{
    Game *game = game_on_a_plain(*state, 40, false);
    Plan plan = {0};
    plan_make(game, goal_named(*state, "reed"), &plan);
    assert_int_equal(plan.steps[0].kind, STEP_SEARCH);
    sight_mark_around(&game->world, game->at, 100, HEX_SEEN);
    plan_make(game, goal_named(*state, "reed"), &plan);
    assert_int_equal(plan.status, PLAN_IMPOSSIBLE);
    assert_contains(plan.obstacle, "reeds");
    plan_free(&plan);
    game_free(game);
}

static void the_sanctum_is_sought_over_the_river_while_the_near_bank_has_fog(void **state)
{
    Game *game = game_with_ore(*state, true);
    World *world = &game->world;
    Cell sanctum = world_find_site(world, SITE_SANCTUM)->at;
    for (int i = 0; i < world_cell_count(world); i++) {
        Cell cell = world_cell(world, i);
        bool is_fog = grid_distance(WORLD_GRID, cell, sanctum) <= 3 ||
                      (grid_distance(WORLD_GRID, cell, game->at) == 5 && cell.y < game->at.y);
        world->hexes[i].flags &= ~HEX_SEEN;
        world->hexes[i].flags |= is_fog ? 0 : HEX_SEEN;
    }
    for (int skill = 0; skill < SKILL_COUNT; skill++)
        game->levels[skill] = MAX_LEVEL;
    Plan plan = {0};
    plan_make(game, goal_named(*state, "true_name"), &plan);
    assert_int_equal(plan.status, PLAN_CHOICE);
    assert_int_equal(plan.steps[0].question.about.topic, TOPIC_CROSSING);
    plan_free(&plan);
    game_free(game);
}

static void what_grows_back_is_waited_for(void **state)
{
    Game *game = game_on_a_plain(*state, 8, false);
    *world_hex(&game->world, (Cell){4, 4}) =
        (Hex){TERRAIN_GRASS, 3, .flags = HEX_SEEN, .prop = PROP_HERBS, .prop_taken = 99};
    Plan plan = {0};
    plan_make(game, goal_named(*state, "herbs"), &plan);
    assert_int_equal(plan.status, PLAN_WAITING);
    assert_contains(plan.obstacle, "grows back");
    plan_free(&plan);
    game_free(game);
}

static void it_plans_the_crossing_by_either_route(void **state)
{
    for (int has_boats = 0; has_boats <= 1; has_boats++) {
        const Content *content = *state;
        ItemId bridge = content_find_item(content, "bridge");
        ItemId means = has_boats ? content_find_item(content, "boat") : bridge;
        Game *game = game_new(content, &(GameSetup){.seed = "alpha"});
        Decision crossing = {TOPIC_CROSSING, .way = WAY_MAKE, .item = means};
        game_act(game, &(Action){ACTION_CHOOSE, .decision = crossing});
        follow_plan(game, goal_named(content, "waking"));
        assert_true(world_hex(&game->world, game->at)->flags & HEX_FAR_BANK);
        assert_int_equal(game->built[bridge], !has_boats);
        game_free(game);
    }
}

static void free_mode_needs_no_materials(void **state)
{
    Game *game = game_on_a_plain(*state, 8, true);
    Plan plan = {0};
    plan_make(game, goal_named(*state, "cabin"), &plan);
    assert_int_equal(plan.step_count, 1);
    assert_int_equal(game_act(game, &plan.action), ACT_DONE);
    plan_free(&plan);
    game_free(game);
}

// Whatever lies in the fog, the advice is the same.
static void it_does_not_peek(void **state)
{
    const Content *content = *state;
    Game *game = game_with_ore(content, true);
    Game *other = copy_game(game);
    for (int i = 0; i < world_cell_count(&other->world); i++) {
        Hex *hex = &other->world.hexes[i];
        if (!(hex->flags & HEX_SEEN))
            *hex = (Hex){.terrain = TERRAIN_PINE, .height = 2, .prop = i % PROP_COUNT};
        hex->ore = hex->ore_left = ORE_IRON;
    }
    Plan plan = {0}, other_plan = {0};
    for (int id = 1; id < content->item_count; id++) {
        plan_make(game, (Goal){.item = (ItemId)id}, &plan);
        plan_make(other, (Goal){.item = (ItemId)id}, &other_plan);
        assert_int_equal(plan.step_count, other_plan.step_count);
        for (int i = 0; i < plan.step_count; i++) {
            assert_int_equal(plan.steps[i].kind, other_plan.steps[i].kind);
            assert_int_equal(plan.steps[i].recipe, other_plan.steps[i].recipe);
            assert_int_equal(plan.steps[i].count, other_plan.steps[i].count);
        }
        assert_int_equal(plan.route.cost, other_plan.route.cost);
    }
    plan_free(&plan);
    plan_free(&other_plan);
    game_free(game);
    game_free(other);
}

static void exploring_finds_every_village_and_then_stops(void **state)
{
    Game *game = game_new(*state, &(GameSetup){.seed = "alpha"});
    Route route = {0};
    for (int journeys = 0; explore_route(game, &route); journeys++) {
        assert_in_range(journeys, 0, PATIENCE);
        for (int i = 0; i < route.count; i++)
            act_in_comfort(game, &(Action){ACTION_STEP, .aimed = true, .at = route.steps[i]});
    }
    Destination list[MAX_DESTINATIONS];
    int count = explore_destinations(game, list);
    int villages = 0;
    for (int i = 0; i < count; i++) {
        assert_true(i == 0 || list[i - 1].minutes <= list[i].minutes);
        assert_true(explore_route_to(game, list[i].at, &route));
        assert_int_equal(route.cost, list[i].minutes);
        villages += !list[i].look && world_village_at(&game->world, list[i].at) >= 0;
    }
    assert_int_equal(villages, game->world.village_count);
    route_free(&route);
    game_free(game);
}

static void take_relief(Game *game, Vital vital)
{
    Plan plan = {0};
    plan_relief(game, vital, &plan);
    assert_int_equal(plan.status, PLAN_READY);
    take_step(game, &plan);
    plan_free(&plan);
}

static void empty_hands_are_led_to_food_and_to_a_fire(void **state)
{
    for (int has_ore = 0; has_ore <= 1; has_ore++) {
        Game *game = game_with_ore(*state, has_ore);
        for (int presses = 0; provision_stock(game, game->at).food == 0; presses++) {
            assert_true(presses < 10);
            take_relief(game, VITAL_FOOD);
        }
        for (int presses = 0; !game->derived.fire; presses++) {
            assert_true(presses < 20);
            take_relief(game, VITAL_WARMTH);
        }
        game_free(game);
    }
}

static void in_winter_or_cold_the_tired_are_led_home(void **state)
{
    Game *game = game_with_ore(*state, true);
    follow_plan(game, goal_named(*state, "hut"));
    Cell home = home_shelter(game)->at;
    Route route = {0};
    while (grid_distance(WORLD_GRID, game->at, home) < 3) {
        assert_true(explore_route(game, &route));
        act_in_comfort(game, &(Action){ACTION_STEP, .aimed = true, .at = route.steps[0]});
    }
    game->tuning.comfort = game_air_temperature(game) - 100;
    assert_false(plan_leads_home(game));
    game->tuning.comfort += 200;
    assert_true(plan_leads_home(game));
    game->tuning.comfort -= 200;
    game->clock += game_days_to_winter(game) * MINUTES_PER_DAY;
    assert_true(plan_leads_home(game));
    Plan warmth = {0};
    plan_relief(game, VITAL_WARMTH, &warmth);
    assert_true(cell_equal(route_end(&warmth.route, game->at), home));
    plan_free(&warmth);
    take_relief(game, VITAL_ENERGY);
    assert_true(cell_equal(game->at, home));
    assert_false(plan_leads_home(game));
    route_free(&route);
    game_free(game);
}

static void the_cold_are_not_led_home_over_thin_ice(void **state)
{
    Game *game = game_with_ore(*state, true);
    follow_plan(game, goal_named(*state, "hut"));
    Cell home = home_shelter(game)->at;
    for (int i = 0; i < world_cell_count(&game->world); i++) {
        int distance =
            grid_distance(WORLD_GRID, home, (Cell){i % game->world.width, i / game->world.width});
        Hex *hex = &game->world.hexes[i];
        if (distance > 0 && distance < 4)
            *hex = (Hex){.terrain = distance == 2 ? TERRAIN_WATER : TERRAIN_GRASS,
                         .height = world_hex(&game->world, home)->height,
                         .flags = HEX_SEEN | HEX_FAR_BANK};
    }
    game->at = (Cell){home.x, home.y + 3};
    game->clock += game_days_to_winter(game) * MINUTES_PER_DAY;
    game_refresh(game);
    assert_false(plan_leads_home(game));
    Plan plan = {0};
    plan_relief(game, VITAL_WARMTH, &plan);
    assert_int_equal(plan.status, PLAN_READY);
    for (int i = 0; i < plan.route.count; i++)
        assert_false(ice_is_risky(game, plan.route.steps[i]));
    plan_free(&plan);
    game->clock += game->tuning.thin_ice_days * MINUTES_PER_DAY;
    assert_true(plan_leads_home(game));
    game_free(game);
}

static void the_cold_are_led_to_a_village_and_told_the_price_of_its_bed(void **state)
{
    Game *game = game_with_ore(*state, true);
    Route route = {0};
    sight_mark_around(&game->world, game->at, WORLD_MAX_SIDE, HEX_SEEN);
    assert_true(explore_route_to(game, game->world.villages[0].at, &route));
    int outside = 0;
    while (game_village_from(game, route.steps[outside + 1]) < 0)
        outside++;
    game->at = route.steps[outside];
    game->clock += game_days_to_winter(game) * MINUTES_PER_DAY;
    int gold = game->gold;
    assert_int_equal(plan_bed_price(game), -1);
    take_relief(game, VITAL_WARMTH);
    assert_int_equal(game->gold, gold);
    assert_int_equal(plan_bed_price(game), game->tuning.lodging_price);
    route_free(&route);
    game_free(game);
}

static void an_ending_gives_way_to_winter_when_it_is_close(void **state)
{
    Game *game = game_with_ore(*state, true);
    Plan plan = {0};
    plan_make(game, goal_named(*state, "voyage"), &plan);
    assert_false(plan.steps[0].for_winter);
    game->clock += (game_days_to_winter(game) - 3) * MINUTES_PER_DAY;
    plan_make(game, goal_named(*state, "voyage"), &plan);
    assert_true(plan.steps[0].for_winter);
    plan_free(&plan);
    game_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_tutorial_takes_days_and_not_weeks),
        cmocka_unit_test(every_item_that_is_made_can_be_had_from_an_empty_pack),
        cmocka_unit_test(every_goal_has_steps_in_words),
        cmocka_unit_test(a_stone_age_world_says_why_not),
        cmocka_unit_test(it_says_where_to_walk),
        cmocka_unit_test(it_gives_up_on_ground_only_when_all_is_explored),
        cmocka_unit_test(the_sanctum_is_sought_over_the_river_while_the_near_bank_has_fog),
        cmocka_unit_test(what_grows_back_is_waited_for),
        cmocka_unit_test(it_plans_the_crossing_by_either_route),
        cmocka_unit_test(free_mode_needs_no_materials),
        cmocka_unit_test(empty_hands_are_led_to_food_and_to_a_fire),
        cmocka_unit_test(in_winter_or_cold_the_tired_are_led_home),
        cmocka_unit_test(the_cold_are_not_led_home_over_thin_ice),
        cmocka_unit_test(the_cold_are_led_to_a_village_and_told_the_price_of_its_bed),
        cmocka_unit_test(an_ending_gives_way_to_winter_when_it_is_close),
        cmocka_unit_test(it_does_not_peek),
        cmocka_unit_test(exploring_finds_every_village_and_then_stops),
    };
    return cmocka_run_group_tests(tests, load_content, free_content);
}
