// Saves of every format open whole, and those of the first can still be won.
#include "game/bot/bot.h"
#include "game/rules/save.h"
#include "support/scene.h"

// What the released build said of each game when it was saved.
static const struct {
    const char *file, *seed;
    int turn, day, gold, structures, stores;
    int levels[SKILL_COUNT];
    const char *item;
    int count;
} released[] = {
    {"tests/fixtures/saves/early-1.save", "alpha", 125, 7, 15, 0, 1, {2, 5, 3, 1, 3}, "stone", 18},
    {"tests/fixtures/saves/winter-1.save", "beta", 733, 27, 85, 12, 15, {3, 5, 5, 1, 6}, "wax", 20},
    {"tests/fixtures/saves/late-1.save", "gamma", 955, 33, 0, 19, 16, {3, 7, 5, 1, 5}, "sail", 2},
};

static Game *open_released(const Content *content, size_t which)
{
    Buffer save = {0};
    Problem problem = {0};
    read_source_file(released[which].file, &save);
    Game *game = game_load(content, buffer_bytes(&save), &problem);
    assert_succeeds(game, problem);
    buffer_free(&save);
    return game;
}

TEST(each_opens_whole_as_a_gentle_game)
{
    Content *content = shipped_content();
    for (size_t i = 0; i < COUNT_OF(released); i++) {
        Game *game = open_released(content, i);
        assert_int_equal(game->difficulty, DIFFICULTY_GENTLE);
        assert_string_equal(game->seed, released[i].seed);
        assert_int_equal(game->turn, released[i].turn);
        assert_int_equal(game_day(game), released[i].day);
        assert_int_equal(game->gold, released[i].gold);
        assert_int_equal(game->structure_count, released[i].structures);
        assert_int_equal(game->store_count, released[i].stores);
        assert_memory_equal(game->levels, released[i].levels, sizeof game->levels);
        assert_int_equal(held(game, released[i].item), released[i].count);
        game_free(game);
    }
    content_free(content);
}

static bool is_still_known(const Content *content, bool is_item, const char *id)
{
    if (is_item)
        return content_find_item(content, id) || json_object_get(content->retired_items, id);
    return content_find_recipe(content, id) || json_object_get(content->retired_recipes, id);
}

// A save lists all the items of its day and then all the recipes, each after a count and a blank.
TEST(every_released_item_and_recipe_is_still_known)
{
    enum { HEADER = 20, COUNT_SIZE = 4 };
    Content *content = shipped_content();
    Buffer save = {0};
    read_source_file(released[0].file, &save);
    const char *next = (const char *)save.data + HEADER;
    for (int table = 0; table < 2; table++) {
        int count = (uint8_t)next[0] | (uint8_t)next[1] << 8;
        assert_in_range(count, 200, 300);
        next += COUNT_SIZE + 1;
        for (int i = 1; i < count; i++, next += strlen(next) + 1) {
            if (!is_still_known(content, table == 0, next))
                fail_msg("a released save may have \"%s\"", next);
        }
    }
    buffer_free(&save);
    content_free(content);
}

SCENE(a_retired_item_becomes_its_successor)
{
    Content *content = (Content *)game->content;
    Buffer save = {0};
    Problem problem = {0};
    give(game, "pot", 1);
    give(game, "lamp", 2);
    content->items[item_id(game, "lamp")].look.id = "cauldron";
    game_save(game, &save);
    Game *opened = game_load(content, buffer_bytes(&save), &problem);
    assert_succeeds(opened, problem);
    assert_int_equal(held(opened, "pot"), 3);
    game_free(opened);
    buffer_free(&save);
}

TEST(the_fixture_of_format_2_opens_whole)
{
    Content *content = shipped_content();
    Buffer save = {0};
    Problem problem = {0};
    read_source_file("tests/fixtures/saves/winter-2.save", &save);
    Game *game = game_load(content, buffer_bytes(&save), &problem);
    assert_succeeds(game, problem);
    assert_int_equal(game->difficulty, DIFFICULTY_STANDARD);
    assert_int_equal(game->turn, 1048);
    assert_int_equal(game->structure_count, 12);
    assert_int_equal(game->lacks[0].prop, PROP_FLINT);
    assert_int_equal(game->lacks[1].prop, PROP_CLAY);
    assert_int_equal(game->picks[SKILL_WOOD][3], 1);
    int secrets = 0;
    for (int id = 1; id < content->recipe_count; id++)
        secrets += game->secret[id];
    assert_int_equal(secrets, 12);
    game_free(game);
    buffer_free(&save);
    content_free(content);
}

TEST(each_plays_on_to_a_win)
{
    Content *content = shipped_content();
    for (size_t i = 0; i < COUNT_OF(released); i++) {
        Game *game = open_released(content, i);
        bot_play(game, &(BotOptions){0}, NULL);
        if (game->fate != FATE_WON)
            fail_msg("%s: day %d: %s", released[i].file, game_day(game), game->cause);
        game_free(game);
    }
    content_free(content);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_opens_whole_as_a_gentle_game),
        cmocka_unit_test(every_released_item_and_recipe_is_still_known),
        SCENE_CASE(a_retired_item_becomes_its_successor),
        cmocka_unit_test(the_fixture_of_format_2_opens_whole),
        cmocka_unit_test(each_plays_on_to_a_win),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
