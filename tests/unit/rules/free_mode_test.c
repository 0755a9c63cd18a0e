// Free mode lifts every cost but a full pack, and not one rule.
#include "game/rules/record.h"
#include "support/scene.h"

static void switch_on(Game *game)
{
    assert_int_equal(game_act(game, &(Action){.kind = ACTION_FREE_MODE}), ACT_UNCONFIRMED);
    must(game, (Action){.kind = ACTION_FREE_MODE});
}

SCENE(no_recipe_is_refused_for_a_cost)
{
    switch_on(game);
    game->vitals[VITAL_ENERGY] = game->gold = 0;
    for (int id = 1; id < game->content->recipe_count; id++) {
        Check check;
        game_check(game, &(Action){.kind = ACTION_WORK, .recipe = (RecipeId)id}, &check);
        for (int i = 0; i < check.count; i++)
            assert_true(check.reasons[i].kind == REASON_GROUND ||
                        check.reasons[i].kind == REASON_SEASON);
    }
}

SCENE(nothing_is_spent_and_experience_is_earned)
{
    switch_on(game);
    give(game, "flint", 1);
    must(game, work(game, "flint_knife", 2));
    assert_int_equal(held(game, "flint"), 1);
    assert_int_equal(held(game, "flint_knife"), 2);
    assert_int_equal(game->vitals[VITAL_ENERGY], VITAL_MAX);
    assert_int_equal(game->levels[SKILL_STONE], 2);

    game->at = game->world.villages[0].at;
    game->gold = 0;
    must(game, (Action){.kind = ACTION_BUY, .item = game->markets[0].goods[0].item});
    must(game, (Action){.kind = ACTION_DELIVER});
}

SCENE(the_land_keeps_its_rules)
{
    switch_on(game);
    hex_beside(game, HEX_N)->height = SCENE_HEIGHT + 2;
    hex_beside(game, HEX_S)->flags |= HEX_RIVER;
    hex_beside(game, HEX_SE)->terrain = TERRAIN_FOREST;
    hex_beside(game, HEX_SW)->ore = ORE_IRON;
    hex_beside(game, HEX_SW)->ore_left = 3;
    assert_true(refused_for(game, step_to(game, HEX_N), REASON_OTHER));
    assert_true(refused_for(game, step_to(game, HEX_S), REASON_OTHER));
    assert_true(refused_for(game, work(game, "dig_clay", 1), REASON_GROUND));
    assert_true(refused_for(game, work(game, "mine_iron", 1), REASON_GROUND));
    assert_true(refused_for(game, work(game, "beacon", 1), REASON_GROUND));
    must(game, work(game, "fell_tree", 1));
    assert_true(refused_for(game, work(game, "fell_tree", 1), REASON_GROUND));
}

SCENE(the_pack_still_fills_and_says_so)
{
    switch_on(game);
    give(game, "log", 99);
    must(game, work(game, "rope", 1));
    assert_int_equal(held(game, "rope"), 0);
    assert_int_equal(happened(game, EVENT_LEFT_BEHIND)->item, item_id(game, "rope"));
}

SCENE(the_score_is_gone_for_good)
{
    must(game, work(game, "pull_straw", 1));
    assert_true(game_score(game) > 0);
    switch_on(game);
    must(game, (Action){.kind = ACTION_FREE_MODE});
    assert_false(game->free_mode);
    assert_int_equal(game_score(game), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENE_CASE(no_recipe_is_refused_for_a_cost),
        SCENE_CASE(nothing_is_spent_and_experience_is_earned),
        SCENE_CASE(the_land_keeps_its_rules),
        SCENE_CASE(the_pack_still_fills_and_says_so),
        SCENE_CASE(the_score_is_gone_for_good),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
