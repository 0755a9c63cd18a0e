// A save restores the world that was left, and a bad one is refused with its reason.
#include "game/rules/record.h"
#include "game/rules/save.h"
#include "support/monkey.h"
#include "support/scene.h"

enum { VERSION_AT = 16 };

static Game *must_load(const Content *content, const Buffer *save)
{
    Problem problem = {0};
    Game *game = game_load(content, buffer_bytes(save), &problem);
    assert_succeeds(game, problem);
    return game;
}

static void assert_same(const Game *a, const Game *b)
{
    Buffer first = {0}, second = {0};
    game_save(a, &first);
    game_save(b, &second);
    assert_true(bytes_equal(buffer_bytes(&first), buffer_bytes(&second)));
    assert_memory_equal(a->derived.perks, b->derived.perks, sizeof a->derived.perks);
    buffer_free(&first);
    buffer_free(&second);
}

// One game is reloaded every few turns and its twin never is, so any state left out shows.
TEST(a_reloaded_game_plays_on_exactly_like_the_original)
{
    Content *content = shipped_content();
    for (int seed = 0; seed < 6; seed++) {
        char name[16];
        snprintf(name, sizeof name, "twin%d", seed);
        Random random = random_stream((uint64_t)seed, "monkey");
        Game *kept = game_new(content, &(GameSetup){.seed = name, .free_mode = seed % 2}),
             *reloaded = copy_game(kept);
        for (int turn = 0; turn < 1500 && kept->fate == FATE_ALIVE; turn++) {
            Action action = monkey_choose(kept, &random);
            assert_int_equal(monkey_act(kept, &action), game_act(reloaded, &action));
            if (turn % 20)
                continue;
            Buffer save = {0};
            game_save(reloaded, &save);
            game_free(reloaded);
            reloaded = must_load(content, &save);
            buffer_free(&save);
            assert_same(kept, reloaded);
        }
        game_free(kept);
        game_free(reloaded);
    }
    content_free(content);
}

static void dress(Game *game, Buffer *save)
{
    hex_beside(game, HEX_S)->terrain = TERRAIN_FOREST;
    conjure(game, "fell_tree");
    conjure(game, "hut");
    give(game, "pot", 2);
    must(game, (Action){.kind = ACTION_DROP, .item = item_id(game, "pot")});
    release(game, "goat", beside(game, HEX_N))->mood = MOOD_TAME;
    game_save(game, save);
}

static void assert_dressed(const Game *game)
{
    assert_int_equal(hex_beside(game, HEX_S)->terrain, TERRAIN_DIRT);
    assert_int_equal(world_hex(&game->world, game->at)->building, item_id(game, "hut"));
    assert_int_equal(held(game, "log"), 4);
    assert_int_equal(game_at_hand(game, item_id(game, "pot")), 2);
    assert_true(game->built[item_id(game, "hut")] && game->first_day[work(game, "hut", 1).recipe]);
    assert_string_equal(game->content->species[game->creatures[0].species].look.id, "goat");
    assert_said(game, "You put 1 pot in the hut");
}

// As a later release might: a new item and a new recipe, ahead of all the others.
static Content *content_with_more(void)
{
    const char *const edits[][3] = {
        {"items.json", "\"items\": {",
         "\"amber\": {\"look\": [\"*\", \"*\", \"#ffaa00\"], \"price\": 9},"},
        {"recipes.json", "\"gather\": {",
         "\"comb\": {\"skill\": \"mind\", \"level\": 1, \"minutes\": 9, \"gives\": {\"amber\": 1}, "
         "\"limit\": 1},"}};
    Buffer texts[2] = {0};
    EmbeddedFile files[3] = {0};
    for (int i = 0; i < 2; i++) {
        const char *text = (const char *)embedded_find(content_files, edits[i][0])->bytes.data;
        const char *rest = strstr(text, edits[i][1]) + strlen(edits[i][1]);
        buffer_printf(&texts[i], "%.*s%s%s", (int)(rest - text), text, edits[i][2], rest);
        files[i] = (EmbeddedFile){edits[i][0], buffer_bytes(&texts[i])};
    }
    Problem problem = {0};
    Content *content = content_load(files, &problem);
    assert_succeeds(content, problem);
    buffer_free(&texts[0]);
    buffer_free(&texts[1]);
    return content;
}

SCENE(a_save_outlives_changes_to_the_content)
{
    Buffer save = {0};
    Problem problem = {0};
    Content *later = content_with_more();
    dress(game, &save);
    Game *moved = must_load(later, &save);
    assert_dressed(moved);

    must(moved, work(moved, "comb", 1));
    save.size = 0;
    game_save(moved, &save);
    assert_null(game_load(game->content, buffer_bytes(&save), &problem));
    assert_int_equal(problem.kind, PROBLEM_INVALID);
    assert_contains(problem.detail, "\"comb\"");
    game_free(moved);
    content_free(later);
    buffer_free(&save);
}

SCENE(any_damage_is_noticed_and_a_newer_format_is_named)
{
    Buffer save = {0};
    Problem problem = {0};
    dress(game, &save);
    for (size_t at = 0; at < save.size; at += at < 32 ? 1 : 61) {
        save.data[at] ^= 4;
        assert_null(game_load(game->content, buffer_bytes(&save), &problem));
        assert_int_equal(problem.kind, PROBLEM_MALFORMED);
        save.data[at] ^= 4;
        assert_null(game_load(game->content, (Bytes){save.data, at}, &problem));
    }
    save.data[VERSION_AT]++;
    save_seal(save.data, save.size);
    assert_null(game_load(game->content, buffer_bytes(&save), &problem));
    assert_int_equal(problem.kind, PROBLEM_INVALID);
    assert_contains(problem.detail, "newer");
    buffer_free(&save);
}

TEST(the_fixture_of_format_1_opens_whole)
{
    Buffer save = {0};
    Content *content = shipped_content();
    read_source_file("tests/fixtures/game-1.save", &save);
    Game *game = must_load(content, &save);
    assert_dressed(game);
    assert_string_equal(game->seed, "scene");
    assert_string_equal(game->world.villages[0].name, "Ashford");
    assert_int_equal(game->turn, 3);
    game_free(game);
    content_free(content);
    buffer_free(&save);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_reloaded_game_plays_on_exactly_like_the_original),
        SCENE_CASE(a_save_outlives_changes_to_the_content),
        SCENE_CASE(any_damage_is_noticed_and_a_newer_format_is_named),
        cmocka_unit_test(the_fixture_of_format_1_opens_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
