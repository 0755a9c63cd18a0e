// Every step that the planner offers can be taken, whatever the goal, the answers and the state.
#include "support/planning.h"

#include "game/rules/describe.h"

enum { GAMES = 4, PRESSES = 350, PRESSES_A_GOAL = 25 };

static Goal random_goal(const Content *content, Random *random)
{
    if (random_chance(random, 10))
        return (Goal){.is_winter = true};
    for (bool ending = random_chance(random, 40); ending;) {
        RecipeId id = (RecipeId)random_below(random, content->recipe_count);
        if (content->recipes[id].kind == RECIPE_ENDING)
            return (Goal){.recipe = id};
    }
    ItemId item = (ItemId)random_between(random, 1, content->item_count - 1);
    return (Goal){.item = item,
                  .count = content->items[item].building ? 1 : random_between(random, 1, 8)};
}

static bool has_consent(const Game *game, Way way)
{
    for (int i = 0; i < game->decision_count; i++)
        if (game->decisions[i].way == way)
            return true;
    return false;
}

static void expect_possible(const Game *game, const Plan *plan, const Action *action)
{
    Check check;
    if (!game_check(game, action, &check)) {
        Buffer words = {0};
        plan_describe_step(game, &plan->steps[0], &words);
        buffer_append_text(&words, ": ");
        describe_reasons(game, action, &check, &words);
        fail_msg("%s, day %d: %s", game->seed, game_day(game), buffer_text(&words));
    }
    if (check.gold)
        assert_true(has_consent(game, action->kind == ACTION_BUY ? WAY_BUY : WAY_RENT));
    if (action->kind == ACTION_ATTACK)
        assert_true(has_consent(game, WAY_HUNT));
}

// On a copy whose clock is held, since a season that ends on the way is no fault of the plan.
static void expect_takeable(const Game *original, const Plan *plan)
{
    Game *game = copy_game(original);
    Action action;
    for (int i = 0; i < plan->route.count || plan_action_at(plan, i - plan->route.count, &action);
         i++) {
        if (i < plan->route.count)
            action = (Action){ACTION_STEP, .aimed = true, .at = plan->route.steps[i]};
        game->clock = original->clock - original->clock % MINUTES_PER_HOUR;
        game->creature_count = 0;
        game->vitals[VITAL_ENERGY] = original->vitals[VITAL_ENERGY];
        game_refresh(game);
        expect_possible(game, plan, &action);
        act_in_comfort(game, &action);
    }
    game_free(game);
}

static void every_offer_can_be_taken(void **state)
{
    const Content *content = *state;
    int ready = 0, choices = 0;
    for (int number = 0; number < GAMES; number++) {
        char seed[32];
        snprintf(seed, sizeof seed, "offers %d", number);
        Game *game =
            game_new(content, &(GameSetup){.seed = seed, .difficulty = number % DIFFICULTY_COUNT});
        Random random = random_stream((uint64_t)number, "offers");
        Plan plan = {0};
        Goal goal = {0};
        for (int press = 0; press < PRESSES && game->fate == FATE_ALIVE; press++) {
            if (plan.status == PLAN_DONE || plan.status == PLAN_IMPOSSIBLE ||
                press % PRESSES_A_GOAL == 0)
                goal = random_goal(content, &random);
            game->creature_count = 0;
            game->vitals[VITAL_ENERGY] = VITAL_MAX;
            plan_make(game, goal, &plan);
            if (plan.status == PLAN_CHOICE) {
                Action choice = {ACTION_CHOOSE,
                                 .decision =
                                     plan.options[random_below(&random, plan.option_count)].answer};
                assert_int_equal(game_act(game, &choice), ACT_DONE);
                choices++;
            } else if (plan.status == PLAN_READY) {
                expect_takeable(game, &plan);
                take_step(game, &plan);
                ready++;
            }
        }
        plan_free(&plan);
        game_free(game);
    }
    assert_in_range(ready, GAMES * PRESSES / 2, GAMES * PRESSES);
    assert_in_range(choices, GAMES, GAMES * PRESSES / 4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_offer_can_be_taken)};
    return cmocka_run_group_tests(tests, load_content, free_content);
}
