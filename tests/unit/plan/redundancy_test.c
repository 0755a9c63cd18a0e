// No gate has only one key: each route is removed in turn, and the planner finds another.
#include "support/planning.h"

#include <stdlib.h>

#include "core/memory.h"

// An achievement is had with any one of its goals.
typedef struct {
    const char *name;
    const char *goals[4];
} Achievement;

static const Achievement achievements[] = {
    {"crossing the river", {"boat", "bridge"}},
    {"a boat", {"boat"}},
    {"a bridge", {"bridge"}},
    {"the high ground", {"ladder"}},
    {"fire", {"fire_drill", "strike_light"}},
    {"cord", {"cord"}},
    {"rope", {"rope"}},
    {"planks", {"plank"}},
    {"thatch", {"thatch"}},
    {"pitch", {"pitch"}},
    {"lime", {"lime"}},
    {"flour", {"flour"}},
    {"an oven", {"stone_oven", "clay_oven"}},
    {"a pick", {"stone_pick", "antler_pick"}},
    {"an adze", {"bone_adze", "stone_adze"}},
    {"a winter coat", {"winter_parka", "quilted_coat"}},
    {"food that keeps", {"smoked_meat", "salt_fish", "dried_fish"}},
    {"a dwelling", {"cabin", "stone_house"}},
    {"writing", {"parchment"}},
    {"ink", {"ink"}},
    {"mead", {"mead"}},
    {"a holy place", {"totem", "shrine"}},
    {"an idol", {"idol"}},
    {"a sail", {"sail"}},
};

// With no villages to trade with, so that each route must stand by itself.
static Game *lonely_game(const Content *content, bool has_ore)
{
    Game *game = game_with_ore(content, has_ore);
    game->world.village_count = 0;
    return game;
}

static bool is_possible(const Game *game, Goal goal)
{
    Plan plan = {0};
    plan_make(game, goal, &plan);
    bool possible = plan.status != PLAN_IMPOSSIBLE;
    plan_free(&plan);
    return possible;
}

static void bar(Recipe *recipe)
{
    recipe->needs[0] = (Need){.kind = NEED_TRUST, .amount = WORLD_MAX_VILLAGES + 1};
}

static bool is_route_to(const Content *content, const Recipe *recipe, const char *const *goals)
{
    for (; *goals; goals++)
        if (amounts_count(&recipe->outputs, goal_named(content, *goals).item))
            return true;
    return false;
}

static bool any_is_possible(const Game *game, const char *const *goals)
{
    for (; *goals; goals++)
        if (is_possible(game, goal_named(game->content, *goals)))
            return true;
    return false;
}

static void check_achievement(Content *content, const Game *game, const Achievement *achievement)
{
    Content *whole = xmemdup(content, 1, sizeof *content);
    int routes = 0;
    for (int id = 1; id < content->recipe_count; id++) {
        if (!is_route_to(content, &content->recipes[id], achievement->goals))
            continue;
        routes++;
        bar(&content->recipes[id]);
        if (!any_is_possible(game, achievement->goals))
            fail_msg("%s hangs on %s", achievement->name, content->recipes[id].look.id);
        *content = *whole;
    }
    assert_in_range(routes, 2, MAX_RECIPES);

    // With every route gone it must be out of reach, or the above shows nothing.
    for (int id = 1; id < content->recipe_count; id++)
        if (is_route_to(content, &content->recipes[id], achievement->goals))
            bar(&content->recipes[id]);
    assert_false(any_is_possible(game, achievement->goals));
    *content = *whole;
    free(whole);
}

static void each_achievement_survives_the_loss_of_any_route(void **state)
{
    for (int has_ore = 0; has_ore <= 1; has_ore++) {
        Game *game = lonely_game(*state, has_ore);
        for (size_t i = 0; i < COUNT_OF(achievements); i++)
            check_achievement(*state, game, &achievements[i]);
        game_free(game);
    }
}

static bool can_win(const Game *game)
{
    for (int id = 1; id < game->content->recipe_count; id++)
        if (game->content->recipes[id].kind == RECIPE_ENDING &&
            is_possible(game, (Goal){.recipe = (RecipeId)id}))
            return true;
    return false;
}

static void no_one_recipe_holds_up_the_whole_game(void **state)
{
    Content *content = *state;
    Game *game = lonely_game(content, false);
    Buffer culprits = {0};
    for (int id = 1; id < content->recipe_count; id++) {
        Recipe whole = content->recipes[id];
        bar(&content->recipes[id]);
        if (!can_win(game))
            buffer_printf(&culprits, " %s", whole.look.id);
        content->recipes[id] = whole;
    }
    assert_string_equal(buffer_text(&culprits), "");
    buffer_free(&culprits);
    game_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_achievement_survives_the_loss_of_any_route),
        cmocka_unit_test(no_one_recipe_holds_up_the_whole_game),
    };
    return cmocka_run_group_tests(tests, load_content, free_content);
}
