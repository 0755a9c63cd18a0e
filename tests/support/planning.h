// Set-up that the tests of the planner and the bot share.
#ifndef SUPPORT_PLANNING_H
#define SUPPORT_PLANNING_H

#include "support/unit.h"

#include <stdio.h>

#include "game/plan/plan.h"
#include "support/lookup.h"
#include "support/worlds.h"

static inline int load_content(void **state)
{
    Problem problem;
    *state = content_load(NULL, &problem);
    return *state ? 0 : -1;
}

static inline int free_content(void **state)
{
    content_free(*state);
    return 0;
}

// A new game on the first numbered seed whose world has ore, or has none. It has no secrets,
// and no way of living fails in it.
static inline Game *game_with_ore(const Content *content, bool has_ore)
{
    for (int number = 0;; number++) {
        char seed[16];
        snprintf(seed, sizeof seed, "%d", number);
        Game *game = game_new(content, &(GameSetup){.seed = seed});
        memset(game->secret, 0, sizeof game->secret);
        game->omen_count = PLAIN_OMENS;
        if (game->ore_world == has_ore)
            return game;
        game_free(game);
    }
}

static inline Goal goal_named(const Content *content, const char *id)
{
    ItemId item = content_find_item(content, id);
    Goal goal = {.item = item, .recipe = item ? 0 : content_find_recipe(content, id)};
    if (!goal.item && !goal.recipe)
        fail_msg("the content has no \"%s\"", id);
    return goal;
}

enum { PATIENCE = 4000 };

// Survival is the bot's concern. Here the player is kept well and the wild is kept empty.
static inline ActResult act_in_comfort(Game *game, const Action *action)
{
    for (int vital = 0; vital < VITAL_COUNT; vital++)
        game->vitals[vital] = VITAL_MAX;
    game->creature_count = 0;
    Action confirmed = *action;
    confirmed.confirmed = true;
    return game_act(game, &confirmed);
}

static inline const PlanOption *quickest_option(const Plan *plan)
{
    const PlanOption *best = plan->options;
    for (const PlanOption *it = plan->options; it < plan->options + plan->option_count; it++)
        if (it->minutes < best->minutes && it->answer.way != WAY_WAIT)
            best = it;
    return best;
}

// One press of the "next step" key, taking the quickest answer to a question.
static inline void take_step(Game *game, const Plan *plan)
{
    if (plan->status == PLAN_CHOICE) {
        act_in_comfort(game, &(Action){ACTION_CHOOSE, .decision = quickest_option(plan)->answer});
        return;
    }
    if (plan->status != PLAN_READY) {
        act_in_comfort(game, &(Action){ACTION_REST, .count = 6});
        return;
    }
    for (int i = 0; i < plan->route.count; i++) {
        Cell step = plan->route.steps[i];
        assert_true(world_hex(&game->world, step)->flags & HEX_SEEN);
        act_in_comfort(game, &(Action){ACTION_STEP, .aimed = true, .at = step});
        if (!cell_equal(game->at, step)) // the ice has gone
            return;
    }
    Action action;
    for (int i = 0; plan_action_at(plan, i, &action); i++)
        act_in_comfort(game, &action);
}

static inline void follow_plan(Game *game, Goal goal)
{
    Plan plan = {0};
    for (int presses = 0; presses < PATIENCE; presses++) {
        plan_make(game, goal, &plan);
        if (plan.status == PLAN_DONE || plan.status == PLAN_IMPOSSIBLE)
            break;
        take_step(game, &plan);
    }
    if (plan.status != PLAN_DONE) {
        Buffer step = {0};
        if (plan.step_count > 0)
            plan_describe_step(game, &plan.steps[0], &step);
        fail_msg("%s: stuck at \"%s\". %s",
                 goal.item ? game->content->items[goal.item].look.id : "ending", buffer_text(&step),
                 plan.obstacle);
    }
    plan_free(&plan);
}

// Level grass with flint three hexes south of the player.
static inline Game *game_on_a_plain(const Content *content, int side, bool free_mode)
{
    World world = flat_world(side, side);
    world.spawn = (Cell){2, 2};
    world_hex(&world, (Cell){2, 5})->prop = PROP_FLINT;
    Game *game =
        game_new(content, &(GameSetup){.seed = "plain", .world = &world, .free_mode = free_mode});
    world_free(&world);
    return game;
}

#endif
