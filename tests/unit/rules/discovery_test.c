// Deeds, abilities, secret recipes, omens, and what a world lacks.
#include "support/scene.h"

static void set_deed(Game *game, SkillId skill, Deed deed)
{
    SkillLevel *level = &((Content *)game->content)->skills[skill].levels[3];
    deed.text = "do the deed";
    for (int i = 0; i < LEVEL_DEEDS; i++)
        level->deeds[i] = deed;
}

SCENE(level_3_takes_a_deed_and_no_amount_of_work)
{
    set_deed(game, SKILL_WOOD, (Deed){.kind = DEED_MAKE, .item = item_id(game, "cord")});
    game->xp[SKILL_WOOD] = game_level_cost(game, 1) + game_level_cost(game, 3);
    must(game, work(game, "pull_straw", 1));
    assert_int_equal(game->levels[SKILL_WOOD], 2);
    assert_non_null(game_next_deeds(game, SKILL_WOOD));
    must(game, work(game, "twist_straw", 1));
    assert_int_equal(happened(game, EVENT_DEED_DONE)->amount, 3);
    assert_int_equal(game->levels[SKILL_WOOD], 4);
}

SCENE(a_deed_done_early_is_remembered)
{
    set_deed(game, SKILL_MIND, (Deed){.kind = DEED_CROSS});
    hex_beside(game, HEX_N)->flags |= HEX_FAR_BANK;
    must(game, step_to(game, HEX_N));
    must(game, step_to(game, HEX_S));
    assert_int_equal(game->levels[SKILL_MIND], 1);
    game->xp[SKILL_MIND] = game_level_cost(game, 1);
    must(game, (Action){.kind = ACTION_WAIT});
    assert_int_equal(game->levels[SKILL_MIND], 3);
}

SCENE(a_harvest_counts_when_it_is_brought_in)
{
    set_deed(game, SKILL_HOME, (Deed){.kind = DEED_HARVEST});
    conjure(game, "field");
    set_levels(game, 2);
    give(game, "seeds", 9);
    must(game, work(game, "sow_grain", 1));
    assert_int_equal(game->levels[SKILL_HOME], 2);
    game->structures[0].wait = 0;
    must(game, (Action){.kind = ACTION_COLLECT});
    assert_int_equal(game->levels[SKILL_HOME], 3);
}

SCENE(one_of_two_abilities_is_chosen_for_good)
{
    const Ability *offer[2];
    Action second = {.kind = ACTION_LEARN, .count = 2};
    assert_true(refused_for(game, second, REASON_OTHER));
    game->levels[SKILL_STONE] = 3;
    assert_true(game_ability_offer(game, offer));
    assert_null(game_ability(game, SKILL_STONE, 3));
    must(game, second);
    assert_ptr_equal(game_ability(game, SKILL_STONE, 3), offer[1]);
    assert_false(game_ability_offer(game, offer));
}

static int count_secrets(const Game *game)
{
    int count = 0;
    for (int id = 1; id < game->content->recipe_count; id++)
        count += game->secret[id];
    return count;
}

SCENE(each_world_has_its_own_secrets)
{
    ((Content *)game->content)->tuning.secret_recipes = 12;
    Game *one = scene_with(game->content, "one"), *two = scene_with(game->content, "two");
    assert_int_equal(count_secrets(one), 12);
    assert_memory_not_equal(one->secret, two->secret, sizeof one->secret);
    game_free(one);
    game_free(two);
}

SCENE(a_secret_is_refused_until_a_village_teaches_it)
{
    Action twist = work(game, "twist_sinew", 1);
    give(game, "sinew", 1);
    game->secret[twist.recipe] = true;
    assert_true(refused_for(game, twist, REASON_NEED));
    game->at = game->world.villages[0].at;
    game->markets[0].request = (Amount){item_id(game, "pot"), 1};
    give(game, "pot", 1);
    must(game, (Action){.kind = ACTION_DELIVER});
    assert_int_equal(happened(game, EVENT_RECIPE_LEARNT)->recipe, twist.recipe);
    must(game, twist);
}

// A perk alone would be only a percentage.
TEST(every_omen_changes_a_rule)
{
    Content *content = shipped_content();
    Game *game = scene_with(content, "omens");
    for (int omen = 0; omen < content->omen_count; omen++) {
        int changes = content->omens[omen].preset.count;
        for (int id = 1; id < content->recipe_count; id++) {
            game->omens[0] = game->omens[1] = omen;
            bool with_it = game_recipe_in_world(game, (RecipeId)id);
            game->omens[0] = game->omens[1] = -1;
            changes += with_it != game_recipe_in_world(game, (RecipeId)id);
        }
        for (int id = 1; id < content->item_count; id++)
            changes += (content->items[id].tainted_by & 1U << omen) != 0;
        if (!changes)
            fail_msg("%s changes no rule", content->omens[omen].look.id);
    }
    game_free(game);
    content_free(content);
}

SCENE(what_cannot_be_walked_to_is_told_of_and_dear)
{
    Cell crag = {20, 16};
    ItemId flint = item_id(game, "flint");
    *world_hex(&game->world, crag) = (Hex){TERRAIN_ROCK, SCENE_HEIGHT + 4, .prop = PROP_FLINT};
    hex_beside(game, HEX_N)->prop = PROP_CLAY;
    Game *poor = game_new(game->content, &(GameSetup){.seed = "scene", .world = &game->world});
    assert_int_equal(poor->lack_count, 1);
    assert_true(cell_equal(happened(poor, EVENT_LACK_ON_HEIGHT)->at, crag));
    poor->markets[0].goods[0] = game->markets[0].goods[0] = (Good){flint, 10, 1};
    assert_true(game_buy_price(poor, 0, flint) > game_buy_price(game, 0, flint));
    game_free(poor);
}

SCENE(the_far_bank_is_richer)
{
    must(game, work(game, "pull_straw", 1));
    int near = held(game, "straw");
    world_hex(&game->world, game->at)->flags |= HEX_FAR_BANK;
    must(game, work(game, "pull_straw", 1));
    assert_true(held(game, "straw") > 2 * near);
}

SCENE(a_season_restores_its_share_of_what_was_picked)
{
    Content *content = (Content *)game->content;
    content->modes[game->difficulty].preset.count = 0;
    content->tuning.regrowth = 33;
    int hexes = world_cell_count(&game->world), taken = 0;
    for (int i = 0; i < hexes; i++)
        game->world.hexes[i].land_taken = 3;
    set_day(game, game->tuning.season_days, 23);
    game_refresh(game);
    must(game, (Action){.kind = ACTION_REST, .count = 1});
    for (int i = 0; i < hexes; i++)
        taken += game->world.hexes[i].land_taken;
    assert_in_range(taken, hexes * 19 / 10, hexes * 21 / 10);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENE_CASE(level_3_takes_a_deed_and_no_amount_of_work),
        SCENE_CASE(a_deed_done_early_is_remembered),
        SCENE_CASE(a_harvest_counts_when_it_is_brought_in),
        SCENE_CASE(one_of_two_abilities_is_chosen_for_good),
        SCENE_CASE(each_world_has_its_own_secrets),
        SCENE_CASE(a_secret_is_refused_until_a_village_teaches_it),
        cmocka_unit_test(every_omen_changes_a_rule),
        SCENE_CASE(what_cannot_be_walked_to_is_told_of_and_dear),
        SCENE_CASE(the_far_bank_is_richer),
        SCENE_CASE(a_season_restores_its_share_of_what_was_picked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
