// The planner does the chores and leaves the choices.
#include "support/planning.h"

#include "game/plan/explore.h"
#include "game/plan/milestones.h"
#include "game/plan/winter.h"
#include "game/rules/internal.h"
#include "game/world/sight.h"

enum { SIDE = 16 };

static ItemId item_named(const Game *game, const char *id)
{
    return goal_named(game->content, id).item;
}

// Leaves the things where the player would be if they stood on `at`.
static void leave(Game *game, Cell at, const char *id, int count)
{
    Stockpile *pile = (Stockpile *)game_store_at(game, at);
    if (!pile) {
        pile = &game->stores[game->store_count++];
        *pile = (Stockpile){.at = at};
    }
    ItemStack *stack = &pile->pack.stacks[pile->pack.count++];
    *stack = (ItemStack){item_named(game, id), count, MINUTES_PER_DAY};
    for (; stack > pile->pack.stacks && stack[-1].item > stack->item; stack--) {
        ItemStack later = stack[-1];
        stack[-1] = *stack;
        *stack = later;
    }
}

static Game *known_plain(const Content *content)
{
    Game *game = game_on_a_plain(content, SIDE, false);
    sight_mark_around(&game->world, game->at, 2 * SIDE, HEX_SEEN);
    game->omen_count = PLAIN_OMENS;
    return game;
}

static void expect_first_step(const Game *game, const char *goal, const char *words)
{
    Plan plan = {0};
    Buffer text = {0};
    plan_make(game, goal_named(game->content, goal), &plan);
    plan_describe_step(game, &plan.steps[0], &text);
    assert_contains(buffer_text(&text), words);
    buffer_free(&text);
    plan_free(&plan);
}

static void choose(Game *game, const char *goal, Way way)
{
    Plan plan = {0};
    plan_make(game, goal_named(game->content, goal), &plan);
    assert_int_equal(plan.status, PLAN_CHOICE);
    int index = 0;
    while (plan.options[index].answer.way != way)
        assert_in_range(++index, 1, plan.option_count - 1);
    assert_int_equal(
        game_act(game, &(Action){ACTION_CHOOSE, .decision = plan.options[index].answer}), ACT_DONE);
    plan_free(&plan);
}

static void a_bridge_is_a_way_to_a_store(void **state)
{
    Game *game = known_plain(*state);
    for (Cell cell = {4, 0}; cell.y < SIDE; cell.y++)
        world_hex(&game->world, cell)->flags |= HEX_RIVER | (cell.y == 2 ? HEX_BRIDGE : 0);
    world_mark_far_bank(&game->world);
    leave(game, (Cell){6, 2}, "pot", 1);
    expect_first_step(game, "pot", "Fetch 1 pot");
    follow_plan(game, goal_named(*state, "pot"));
    game_free(game);
}

static bool offers_a_bridge(const Content *content, int width)
{
    Game *game = game_on_a_plain(content, SIDE, true);
    sight_mark_around(&game->world, game->at, WORLD_MAX_SIDE, HEX_SEEN);
    for (Cell cell = {0, 0}; cell.y < SIDE; cell.y++)
        for (cell.x = 4; cell.x < 4 + width; cell.x++)
            world_hex(&game->world, cell)->terrain = TERRAIN_WATER;
    world_hex(&game->world, (Cell){SIDE - 1, 5})->terrain = TERRAIN_FOREST;
    Plan plan = {0};
    plan_make(game, goal_named(content, "branch"), &plan);
    bool found = false;
    for (int i = 0; i < plan.option_count; i++)
        found |= content->items[plan.options[i].answer.item].hex_flag == HEX_BRIDGE;
    plan_free(&plan);
    game_free(game);
    return found;
}

static void no_bridge_is_offered_over_water_too_wide_for_one(void **state)
{
    const Content *content = *state;
    assert_true(offers_a_bridge(content, 1));
    assert_false(offers_a_bridge(content, content->tuning.longest_span + 3));
}

static Market *add_village(Game *game)
{
    game->world.villages[game->world.village_count++] = (Village){"Ashwick", {7, 2}};
    world_build_houses(&game->world, (Cell){7, 2});
    game->markets[0] = (Market){.visited = true};
    game->gold = 100;
    return &game->markets[0];
}

static void gold_is_spent_only_when_asked_and_only_once(void **state)
{
    Game *game = known_plain(*state);
    Market *market = add_village(game);
    market->goods[market->good_count++] = (Good){item_named(game, "basket"), 6, 5};
    expect_first_step(game, "basket", "How will you get 1 basket?");
    choose(game, "basket", WAY_BUY);
    expect_first_step(game, "basket", "Buy 1 basket in Ashwick for 6 gold");
    follow_plan(game, goal_named(*state, "basket"));
    assert_int_equal(game->gold, 94);
    assert_int_equal(game->decision_count, 0);
    game_free(game);
}

static void renting_is_among_the_routes(void **state)
{
    Game *game = known_plain(*state);
    Market *market = add_village(game);
    market->lent[market->lent_count++] = item_named(game, "quern");
    game->levels[SKILL_HOME] = MAX_LEVEL;
    leave(game, game->at, "grain", 4);
    expect_first_step(game, "flour", "rented");
    choose(game, "flour", WAY_RENT);
    follow_plan(game, goal_named(*state, "flour"));
    assert_in_range(game->gold, 1, 99);
    game_free(game);
}

static void a_heavy_building_is_carried_in_trips_to_the_chosen_site(void **state)
{
    Game *game = known_plain(*state);
    Goal cabin = goal_named(*state, "cabin");
    const Recipe *recipe = &game->content->recipes[content_find_recipe(*state, "cabin")];
    game->levels[SKILL_WOOD] = game->levels[SKILL_STONE] = MAX_LEVEL;
    for (int i = 0; i < recipe->inputs.count; i++)
        leave(game, (Cell){12, 12}, game->content->items[recipe->inputs.items[i].item].look.id,
              recipe->inputs.items[i].count);
    leave(game, (Cell){12, 12}, "stone_axe", 1);
    leave(game, (Cell){12, 12}, "bone_adze", 1);
    for (Cell cell = {13, 0}; cell.y < 3; cell.y++)
        world_hex(&game->world, cell)->terrain = TERRAIN_FOREST;
    expect_first_step(game, "cabin", "Where will you settle?");
    Cell site = {3, 9};
    game_act(game, &(Action){ACTION_CHOOSE, .decision = {TOPIC_HOME, .way = WAY_MAKE, .at = site}});
    follow_plan(game, cabin);
    assert_int_equal(world_hex(&game->world, site)->building, cabin.item);
    game_free(game);
}

static void a_fetch_does_not_take_back_what_has_been_brought(void **state)
{
    Game *game = known_plain(*state);
    Cell home = {8, 8};
    Want logs = {.goal = {.item = item_named(game, "log"), .count = 10}, .at_home = true};
    camp_raise(game, item_named(game, "hut"), home);
    leave(game, home, "log", 7);
    game->at = (Cell){8, 11};
    leave(game, (Cell){8, 12}, "log", 3);
    Plan plan = {0};
    for (int presses = 0; presses < 2; presses++) {
        Planner *planner = planner_new(game);
        planner_plan(planner, &logs, &plan);
        planner_free(planner);
        take_step(game, &plan);
    }
    assert_int_equal(game_at_hand_from(game, logs.goal.item, home), 10);
    plan_free(&plan);
    game_free(game);
}

static void stores_are_taken_home_and_not_swapped_for_firewood(void **state)
{
    Game *game = known_plain(*state);
    Goal meat = goal_named(*state, "smoked_meat"),
         logs = {.item = item_named(game, "log"), .count = 4};
    Decision home = {TOPIC_HOME, .way = WAY_MAKE, .at = {12, 12}};
    game_act(game, &(Action){ACTION_CHOOSE, .decision = home});
    leave(game, game->at, "smoked_meat", MAX_COUNT);
    game_act(game, &(Action){ACTION_TAKE, MAX_COUNT, .item = meat.item});
    int carried = pack_count(&game->pack, meat.item);
    game->store_count = 0;
    leave(game, (Cell){6, 2}, "log", logs.count);
    follow_plan(game, logs);
    assert_int_equal(game_at_hand_from(game, meat.item, home.at), carried);
    game_free(game);
}

static void winters_fuel_is_not_left_in_the_wild_to_make_room(void **state)
{
    Game *game = known_plain(*state);
    Cell home = {12, 12};
    Goal stones = {.item = item_named(game, "stone"), .count = 8};
    ItemId log = item_named(game, "log");
    camp_raise(game, item_named(game, "hut"), home);
    game->clock += (game_days_to_winter(game) - 3) * MINUTES_PER_DAY;
    leave(game, game->at, "log", MAX_COUNT);
    game_act(game, &(Action){ACTION_TAKE, MAX_COUNT, .item = log});
    int carried = pack_count(&game->pack, log);
    game->store_count = 0;
    leave(game, (Cell){6, 2}, "stone", stones.count);
    follow_plan(game, stones);
    assert_int_equal(game_at_hand_from(game, log, home), carried);
    game_free(game);
}

static int count_late_foods(const Game *game, int *foods)
{
    Plan plan = {0};
    Planner *planner = planner_new(game);
    planner->is_for_winter = true;
    assert_true(winter_plan_food(planner, &plan));
    int late = 0;
    for (int i = 0; i < plan.option_count; i++)
        late += (plan.options[i].risks & RISK_LATE) != 0;
    *foods = plan.option_count - 1;
    planner_free(planner);
    plan_free(&plan);
    return late;
}

static void a_winter_food_that_cannot_be_ready_says_so(void **state)
{
    Game *game = game_with_ore(*state, true);
    int foods;
    int late = count_late_foods(game, &foods);
    assert_true(late < foods);
    game->clock += (game_days_to_winter(game) - 1) * MINUTES_PER_DAY;
    late = count_late_foods(game, &foods);
    assert_int_equal(late, foods);
    game_free(game);
}

static void a_great_work_is_four_to_six_milestones(void **state)
{
    const Content *content = *state;
    Game *game = game_with_ore(content, true);
    Plan plan = {0};
    for (int id = 1; id < content->recipe_count; id++) {
        if (content->recipes[id].kind != RECIPE_ENDING)
            continue;
        int count = 0;
        for (int milestone = 0; milestone < MILESTONE_COUNT; milestone++)
            count += milestone_state(game, id, milestone) != MILESTONE_ABSENT;
        assert_in_range(count, 4, 6);
        plan_make(game, (Goal){.recipe = id}, &plan);
        assert_int_equal(plan.status, PLAN_CHOICE);
        assert_int_equal(plan.steps[0].question.about.topic, TOPIC_MILESTONE);
    }
    plan_free(&plan);
    game_free(game);
}

static void the_lessons_resume_after_a_goal_of_ones_own(void **state)
{
    Game *game = known_plain(*state);
    Goal lesson = game->goal, straw = goal_named(*state, "straw");
    game_act(game, &(Action){ACTION_PIN, .item = straw.item});
    assert_null(game_lesson_text(game));
    follow_plan(game, straw);
    assert_true(goal_equal(game->goal, lesson));
    game_free(game);
}

static void a_lesson_waits_for_the_number_that_it_names(void **state)
{
    const Content *content = *state;
    Game *game = known_plain(content);
    while (content->lessons[game->lesson].count <= 1)
        assert_in_range(++game->lesson, 1, content->lesson_count - 1);
    const Lesson *lesson = &content->lessons[game->lesson];
    game_act(game, &(Action){ACTION_PIN, lesson->count, .item = lesson->item});
    leave(game, game->at, content->items[lesson->item].look.id, lesson->count - 1);
    game_act(game, &(Action){.kind = ACTION_WAIT});
    assert_int_equal(game->goal.item, lesson->item);
    game->stores[0].pack.stacks[0].count++;
    game_act(game, &(Action){.kind = ACTION_WAIT});
    assert_int_not_equal(game->goal.item, lesson->item);
    game_free(game);
}

static void the_travel_list_keeps_to_the_season(void **state)
{
    Game *game = known_plain(*state);
    world_hex(&game->world, (Cell){5, 5})->terrain = TERRAIN_WATER;
    world_hex(&game->world, (Cell){4, 2})->prop = PROP_BERRIES;
    for (int is_winter = 0; is_winter <= 1; is_winter++) {
        Destination list[MAX_DESTINATIONS];
        bool has_berries = false, has_ice = false;
        for (int i = explore_destinations(game, list); i-- > 0;) {
            has_berries |= strcmp(list[i].label, "Pick berries") == 0;
            has_ice |= strcmp(list[i].label, "Fish through the ice") == 0;
        }
        assert_int_equal(has_berries, !is_winter);
        assert_int_equal(has_ice, is_winter);
        game->clock += game_days_to_winter(game) * MINUTES_PER_DAY;
    }
    game_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bridge_is_a_way_to_a_store),
        cmocka_unit_test(no_bridge_is_offered_over_water_too_wide_for_one),
        cmocka_unit_test(gold_is_spent_only_when_asked_and_only_once),
        cmocka_unit_test(renting_is_among_the_routes),
        cmocka_unit_test(a_heavy_building_is_carried_in_trips_to_the_chosen_site),
        cmocka_unit_test(a_fetch_does_not_take_back_what_has_been_brought),
        cmocka_unit_test(stores_are_taken_home_and_not_swapped_for_firewood),
        cmocka_unit_test(winters_fuel_is_not_left_in_the_wild_to_make_room),
        cmocka_unit_test(a_winter_food_that_cannot_be_ready_says_so),
        cmocka_unit_test(a_great_work_is_four_to_six_milestones),
        cmocka_unit_test(the_lessons_resume_after_a_goal_of_ones_own),
        cmocka_unit_test(a_lesson_waits_for_the_number_that_it_names),
        cmocka_unit_test(the_travel_list_keeps_to_the_season),
    };
    return cmocka_run_group_tests(tests, load_content, free_content);
}
