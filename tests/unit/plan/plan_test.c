// The planner's advice, taken to the letter.
#include "support/planning.h"

#include <stdlib.h>

#include "game/plan/explore.h"
#include "game/plan/provisions.h"
#include "game/world/sight.h"
#include "support/worlds.h"

enum { PATIENCE = 4000 };

// Survival is the bot's concern. Here the player is kept well and the wild is kept empty.
static void act_in_comfort(Game *game, const Action *action)
{
    for (int vital = 0; vital < VITAL_COUNT; vital++)
        game->vitals[vital] = VITAL_MAX;
    game->creature_count = 0;
    game_act(game, action);
}

// What a player who only ever presses the "next step" key would do.
static void follow_plan(Game *game, Goal goal)
{
    Plan plan = {0};
    for (int presses = 0; presses < PATIENCE; presses++) {
        plan_make(game, goal, &plan);
        if (plan.status == PLAN_DONE || plan.status == PLAN_IMPOSSIBLE)
            break;
        for (int i = 0; i < plan.route.count; i++) {
            Cell step = plan.route.steps[i];
            assert_true(world_hex(&game->world, step)->flags & HEX_SEEN);
            act_in_comfort(game, &(Action){ACTION_STEP, .aimed = true, .at = step});
            assert_true(cell_equal(game->at, step));
        }
        Action rest = {ACTION_REST, .count = 3};
        act_in_comfort(game, plan.status == PLAN_READY ? &plan.action : &rest);
    }
    if (plan.status != PLAN_DONE) {
        Buffer step = {0};
        if (plan.step_count > 0)
            plan_describe_step(game, &plan, 0, &step);
        fail_msg("%s: stuck at \"%s\". %s",
                 goal.item ? game->content->items[goal.item].look.id : "ending", buffer_text(&step),
                 plan.obstacle);
    }
    plan_free(&plan);
}

static void the_tutorial_takes_days_and_not_weeks(void **state)
{
    const Content *content = *state;
    Game *game = game_new(content, &(GameSetup){.seed = "alpha"});
    for (int i = 0; i < content->lesson_count; i++)
        follow_plan(game, (Goal){.item = content->lessons[i].item});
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
            plan_describe_step(game, &plan, i, &words);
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

static Game *game_on_a_plain(const Content *content, int side, bool free_mode)
{
    World world = flat_world(side, side);
    world.spawn = (Cell){2, 2};
    world_hex(&world, (Cell){2, 5})->prop = PROP_FLINT;
    Game *game =
        game_new(content, &(GameSetup){.seed = "plain", .world = &world, .free_mode = free_mode});
    world_free(&world);
    return game;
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

// With no boat to be had, the way over is a bridge.
static void it_plans_the_crossing_by_either_route(void **state)
{
    for (int has_boats = 0; has_boats <= 1; has_boats++) {
        Content *content = xmemdup(*state, 1, sizeof *content);
        content->items[content_find_item(content, "boat")].vehicle =
            has_boats ? VEHICLE_BOAT : VEHICLE_NONE;
        Game *game = game_new(content, &(GameSetup){.seed = "alpha"});
        follow_plan(game, goal_named(content, "waking"));
        assert_true(world_hex(&game->world, game->at)->flags & HEX_FAR_BANK);
        assert_true(has_boats ? game_at_hand(game, content_find_item(content, "boat"))
                              : game->built[content_find_item(content, "bridge")]);
        game_free(game);
        free(content);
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
    Game *other = game_copy(game);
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
        assert_memory_equal(plan.steps, other_plan.steps, sizeof plan.steps);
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
    for (int i = 0; i < plan.route.count; i++)
        act_in_comfort(game, &(Action){ACTION_STEP, .aimed = true, .at = plan.route.steps[i]});
    act_in_comfort(game, &plan.action);
    plan_free(&plan);
}

static void empty_hands_are_led_to_food_and_to_a_fire(void **state)
{
    for (int has_ore = 0; has_ore <= 1; has_ore++) {
        Game *game = game_with_ore(*state, has_ore);
        for (int presses = 0; provision_food_carried(game) == 0; presses++) {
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

static void in_winter_the_tired_are_led_home(void **state)
{
    Game *game = game_with_ore(*state, true);
    follow_plan(game, goal_named(*state, "hut"));
    Cell home = survey_home(game)->at;
    Route route = {0};
    while (grid_distance(WORLD_GRID, game->at, home) < 3) {
        assert_true(explore_route(game, &route));
        act_in_comfort(game, &(Action){ACTION_STEP, .aimed = true, .at = route.steps[0]});
    }
    assert_false(plan_leads_home(game));
    game->clock += game_days_to_winter(game) * MINUTES_PER_DAY;
    assert_true(plan_leads_home(game));
    take_relief(game, VITAL_ENERGY);
    assert_true(cell_equal(game->at, home));
    assert_false(plan_leads_home(game));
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
        cmocka_unit_test(what_grows_back_is_waited_for),
        cmocka_unit_test(it_plans_the_crossing_by_either_route),
        cmocka_unit_test(free_mode_needs_no_materials),
        cmocka_unit_test(empty_hands_are_led_to_food_and_to_a_fire),
        cmocka_unit_test(in_winter_the_tired_are_led_home),
        cmocka_unit_test(an_ending_gives_way_to_winter_when_it_is_close),
        cmocka_unit_test(it_does_not_peek),
        cmocka_unit_test(exploring_finds_every_village_and_then_stops),
    };
    return cmocka_run_group_tests(tests, load_content, free_content);
}
