// Events carry their facts, are worded at any length, and say what they interrupt.
#include "support/scene.h"

SCENE(every_kind_of_event_has_words)
{
    const Look *look = &game->content->items[1].look;
    for (EventKind kind = 0; kind < EVENT_KIND_COUNT; kind++) {
        Event event = {
            .kind = kind, .item = 1, .recipe = 1, .amount = 2, .look = look, .text = "x"};
        Buffer text = {0};
        describe_event(game, &event, &text);
        assert_true(text.size > 1);
        assert_null(strpbrk(buffer_text(&text), "{}[]"));
        buffer_free(&text);
    }
}

SCENE(taking_a_pile_of_twenty_kinds_names_them_all)
{
    Stockpile *pile = &game->stores[game->store_count++];
    *pile = (Stockpile){.at = game->at};
    for (ItemId item = 1; pile->pack.count < 20; item++) {
        if (!game->content->items[item].building)
            pile->pack.stacks[pile->pack.count++] = (ItemStack){item, 1, MINUTES_PER_DAY};
    }
    game->free_mode = true;
    must(game, (Action){.kind = ACTION_TAKE});
    const char *text = game_message(game, events_since(game, EVENT_TAKEN))->text;
    assert_true(strlen(text) > 160);
    for (int i = 0; i < game->pack.count; i++)
        assert_contains(text, game->content->items[game->pack.stacks[i].item].look.name);
}

SCENE(an_event_names_its_creature_and_flavour_is_no_news)
{
    int news = game->log.news;
    assert_int_equal(must(game, (Action){.kind = ACTION_REST}), ACT_DONE);
    assert_int_equal(game_message(game, 0)->event.kind, EVENT_RESTED);
    assert_int_equal(game->log.news, news);

    const Creature *wolf = release(game, "wolf", (Cell){game->at.x, game->at.y - 3});
    assert_int_equal(must(game, (Action){.kind = ACTION_WAIT}), ACT_INTERRUPTED);
    assert_int_equal(happened(game, EVENT_SCENTED)->creature, wolf->id);
    assert_true(game->log.news > news);
}

TEST(a_direction_has_one_word)
{
    Cell from = {10, 10};
    assert_string_equal(describe_direction(from, (Cell){20, 10}), "east");
    assert_string_equal(describe_direction(from, (Cell){0, 11}), "west");
    assert_string_equal(describe_direction(from, (Cell){11, 10}), "south-east");
    assert_string_equal(describe_direction(from, (Cell){11, 2}), "north");
}

TEST(a_fight_does_not_change_the_weather)
{
    Content *content = shipped_content();
    Game *quiet = scene_with(content, "streams"), *busy = scene_with(content, "streams");
    release(busy, "hare", beside(busy, HEX_N));
    must(busy, (Action){.kind = ACTION_ATTACK});
    for (int day = 2; day < 12; day++) {
        Game *games[] = {quiet, busy};
        for (int i = 0; i < 2; i++) {
            games[i]->creature_count = 0;
            set_day(games[i], day, 7);
            games[i]->clock--;
            must(games[i], (Action){.kind = ACTION_WAIT});
        }
        assert_int_equal(quiet->next_weather, busy->next_weather);
    }
    game_free(quiet);
    game_free(busy);
    content_free(content);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENE_CASE(every_kind_of_event_has_words),
        SCENE_CASE(taking_a_pile_of_twenty_kinds_names_them_all),
        SCENE_CASE(an_event_names_its_creature_and_flavour_is_no_news),
        cmocka_unit_test(a_direction_has_one_word),
        cmocka_unit_test(a_fight_does_not_change_the_weather),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
