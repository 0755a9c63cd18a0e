// The omens by which a way of living fails.
#include "support/beasts.h"

#include "game/plan/winter.h"
#include "game/rules/internal.h"
#include "game/rules/save.h"

enum { SEEDS = 60 };

static Game *numbered_game(const Content *content, int number, Difficulty mode)
{
    char seed[16];
    snprintf(seed, sizeof seed, "%d", number);
    return game_new(content, &(GameSetup){.seed = seed, .difficulty = mode});
}

static Game *game_that_fails(const Content *content, Living living, bool fails)
{
    for (int number = 0; number < SEEDS; number++) {
        Game *game = numbered_game(content, number, DIFFICULTY_STANDARD);
        if ((game_failing(game, living) != NULL) == fails)
            return game;
        game_free(game);
    }
    fail_msg("no such world for a %s", living_names[living]);
    return NULL;
}

TEST(a_world_fails_two_ways_of_living_and_leaves_two)
{
    Content *content = shipped_content();
    int failures[LIVING_COUNT] = {0};
    for (int number = 0; number < SEEDS; number++) {
        Difficulty mode = number % DIFFICULTY_COUNT;
        Game *game = numbered_game(content, number, mode);
        int failed = 0;
        for (Living living = LIVING_HUNTER; living < LIVING_COUNT; living++) {
            failed += game_failing(game, living) != NULL;
            failures[living] += game_failing(game, living) != NULL;
        }
        assert_int_equal(failed, mode == DIFFICULTY_GENTLE ? 1 : 2);
        game_free(game);
    }
    for (Living living = LIVING_HUNTER; living < LIVING_COUNT; living++)
        assert_in_range(failures[living], SEEDS / 5, SEEDS * 2 / 3);
    content_free(content);
}

TEST(no_omen_speaks_of_work_that_another_fails)
{
    static const struct {
        const char *omen;
        Living living;
    } pairs[] = {
        {"deep_fish", LIVING_FISHER}, {"salmon_run", LIVING_FISHER}, {"kind_soil", LIVING_FARMER}};
    Content *content = shipped_content();
    int met = 0;
    for (int number = 0; number < SEEDS; number++) {
        Game *game = numbered_game(content, number, DIFFICULTY_STANDARD);
        for (size_t i = 0; i < PLAIN_OMENS * COUNT_OF(pairs); i++) {
            const char *omen = content->omens[game->omens[i % PLAIN_OMENS]].look.id;
            if (strcmp(omen, pairs[i / PLAIN_OMENS].omen) != 0)
                continue;
            assert_null(game_failing(game, pairs[i / PLAIN_OMENS].living));
            met++;
        }
        game_free(game);
    }
    assert_true(met > 0);
    content_free(content);
}

TEST(each_village_sells_a_food_that_keeps_unless_the_barns_are_bare)
{
    Content *content = shipped_content();
    Game *game = game_that_fails(content, LIVING_TRADER, false);
    for (int village = 0; village < game->world.village_count; village++) {
        int stock = 0;
        for (int id = 1; id < content->item_count; id++)
            stock += game_is_winter_food(game, id) ? game_village_stock(game, village, id) : 0;
        assert_true(stock > 0);
    }
    game_free(game);
    content_free(content);
}

TEST(tainted_food_is_no_winter_store_and_frost_does_not_keep_it)
{
    Content *content = shipped_content();
    for (int is_tainted = 0; is_tainted <= 1; is_tainted++) {
        Game *game = game_that_fails(content, LIVING_HUNTER, is_tainted);
        ItemId meat = item_id(game, "smoked_meat");
        game->clock = SEASON_WINTER * game->tuning.season_days * MINUTES_PER_DAY;
        pack_add(&game->pack, pack_fresh_stack(game, (Amount){meat, 9}));
        assert_int_equal(winter_stock(game).food, is_tainted ? 0 : 9 * content->items[meat].food);
        for (int hour = 0; hour < game->tuning.tainted_hours; hour++)
            spoilage_pass_hour(game);
        assert_int_equal(pack_count(&game->pack, meat), is_tainted ? 6 : 9);
        game_free(game);
    }
    content_free(content);
}

TEST(bare_barns_sell_no_food)
{
    Content *content = shipped_content();
    for (int is_bare = 0; is_bare <= 1; is_bare++) {
        Game *game = game_that_fails(content, LIVING_TRADER, is_bare);
        bool sells_food = false;
        for (int village = 0; village < game->world.village_count; village++)
            for (int id = 1; id < content->item_count; id++)
                sells_food |= content->items[id].food && game_buy_price(game, village, (ItemId)id);
        assert_int_equal(sells_food, !is_bare);
        game_free(game);
    }
    content_free(content);
}

TEST(dead_water_has_no_fish_and_a_save_remembers_it)
{
    Content *content = shipped_content();
    Game *game = game_that_fails(content, LIVING_FISHER, true);
    Buffer save = {0};
    Problem problem = {0};
    game_save(game, &save);
    Game *opened = game_load(content, buffer_bytes(&save), &problem);
    assert_succeeds(opened, problem);
    for (int id = 1; id < content->recipe_count; id++)
        if (content->recipes[id].living == LIVING_FISHER)
            assert_false(game_recipe_in_world(opened, (RecipeId)id));
    game_free(opened);
    game_free(game);
    buffer_free(&save);
    content_free(content);
}

SCENE(no_village_sells_food_in_winter)
{
    tuning_of(game)->winter_hoarding = 1;
    Market *market = &game->markets[0];
    Action buy = {ACTION_BUY, .item = item_id(game, "nuts"), .count = 1};
    market->goods[0] = (Good){buy.item, .price = 1, .stock = 9};
    game->at = game->world.villages[0].at;
    game_refresh(game);
    must(game, buy);
    set_day(game, first_of_winter(game), 12);
    assert_int_equal(game_act(game, &buy), ACT_REFUSED);
    assert_int_equal(game_village_stock(game, 0, buy.item), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_world_fails_two_ways_of_living_and_leaves_two),
        cmocka_unit_test(no_omen_speaks_of_work_that_another_fails),
        cmocka_unit_test(each_village_sells_a_food_that_keeps_unless_the_barns_are_bare),
        cmocka_unit_test(tainted_food_is_no_winter_store_and_frost_does_not_keep_it),
        cmocka_unit_test(bare_barns_sell_no_food),
        cmocka_unit_test(dead_water_has_no_fish_and_a_save_remembers_it),
        SCENE_CASE(no_village_sells_food_in_winter),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
