// The game can be won, and can be lost.
#include "support/planning.h"

#include "game/bot/bot.h"
#include "game/rules/save.h"

enum { SEEDS = 10, TRIES = 4 };

static Game *play(const Content *content, int number, BotOptions options)
{
    char seed[16];
    snprintf(seed, sizeof seed, "%d", number);
    Game *game = game_new(content, &(GameSetup){.seed = seed});
    bot_play(game, &options, NULL);
    return game;
}

// The full measure is in the benchmark.
static void it_wins_most_games_and_in_the_stone_age(void **state)
{
    int wins = 0, stone_age_wins = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
        Game *game = play(*state, seed, (BotOptions){0});
        assert_false(game->ever_free);
        wins += game->fate == FATE_WON;
        stone_age_wins += game->fate == FATE_WON && !game->ore_world;
        game_free(game);
    }
    assert_in_range(wins, SEEDS * 9 / 10, SEEDS);
    assert_in_range(stone_age_wins, 1, SEEDS);
}

static void every_ending_is_reached(void **state)
{
    const Content *content = *state;
    for (int id = 1; id < content->recipe_count; id++) {
        bool is_open = content->recipes[id].kind == RECIPE_ENDING;
        for (int seed = 0; is_open; seed++) {
            if (seed == TRIES)
                fail_msg("no game ended in %s", content->recipes[id].look.id);
            Game *game = play(content, seed, (BotOptions){.ending = (RecipeId)id});
            is_open = game->fate != FATE_WON || game->ending != id;
            game_free(game);
        }
    }
}

static void ignoring_food_is_fatal(void **state)
{
    for (int seed = 0; seed < TRIES; seed++) {
        Game *game = play(*state, seed, (BotOptions){.ignores_food = true});
        assert_int_equal(game->fate, FATE_DEAD);
        assert_contains(game->cause, "starved");
        game_free(game);
    }
}

static void ignoring_winter_is_fatal(void **state)
{
    for (int seed = 0; seed < TRIES; seed++) {
        Game *game = play(*state, seed, (BotOptions){.ignores_winter = true});
        assert_int_equal(game->fate, FATE_DEAD);
        assert_int_equal(game_season(game), SEASON_WINTER);
        game_free(game);
    }
}

static void a_game_replays_exactly(void **state)
{
    Game *first = play(*state, 1, (BotOptions){0});
    Game *second = play(*state, 1, (BotOptions){0});
    Buffer one = {0}, other = {0};
    game_save(first, &one);
    game_save(second, &other);
    assert_true(bytes_equal(buffer_bytes(&one), buffer_bytes(&other)));
    buffer_free(&one);
    buffer_free(&other);
    game_free(first);
    game_free(second);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_wins_most_games_and_in_the_stone_age),
        cmocka_unit_test(every_ending_is_reached),
        cmocka_unit_test(ignoring_food_is_fatal),
        cmocka_unit_test(ignoring_winter_is_fatal),
        cmocka_unit_test(a_game_replays_exactly),
    };
    return cmocka_run_group_tests(tests, load_content, free_content);
}
