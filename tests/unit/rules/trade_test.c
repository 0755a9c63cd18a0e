// Villages' stock, prices, loans and requests.
#include <stdlib.h>

#include "support/scene.h"

static Market *visit(Game *game)
{
    game->at = game->world.villages[0].at;
    game_refresh(game);
    return &game->markets[0];
}

static void check_market(const Game *game, const Market *market)
{
    const Item *items = game->content->items;
    assert_in_range(market->good_count, 5, 8);
    assert_in_range(market->lent_count, 2, 4);
    assert_true(market->request.count > 0 && !items[market->request.item].metal);
    for (const Good *good = market->goods; good < market->goods + market->good_count; good++) {
        assert_true(abs(good->price - items[good->item].price) * 5 <= items[good->item].price);
        assert_true(game->ore_world || !items[good->item].metal);
    }
    for (int i = 0; i < market->lent_count; i++)
        assert_true(game->ore_world || !items[market->lent[i]].metal);
}

SCENE(markets_keep_their_bounds_and_a_stone_age_has_no_metal)
{
    for (int seed = 0; seed < 200; seed++) {
        char name[16];
        snprintf(name, sizeof name, "%d", seed);
        world_hex(&game->world, (Cell){28, 28})->ore_left = (uint8_t)(seed % 2);
        Game *other = game_new(game->content, &(GameSetup){.seed = name, .world = &game->world});
        assert_int_equal(other->ore_world, seed % 2);
        check_market(other, &other->markets[0]);
        game_free(other);
    }
}

SCENE(they_sell_at_their_price_and_buy_at_half)
{
    Action buy = {.kind = ACTION_BUY, .item = item_id(game, "pot"), .count = 2};
    Action sell = {.kind = ACTION_SELL, .item = buy.item};
    game->markets[0].goods[0] = (Good){buy.item, 9, 2};
    assert_true(refused_for(game, buy, REASON_OTHER));
    visit(game);
    assert_true(refused_for(game, buy, REASON_GOLD));
    game->gold = 20;
    must(game, buy);
    assert_true(refused_for(game, buy, REASON_OTHER));
    must(game, sell);
    assert_int_equal(game->gold, 20 - 18 + 4);
    assert_int_equal(held(game, "pot"), 1);
    game->markets[0].purse = 0;
    assert_true(refused_for(game, sell, REASON_OTHER));
}

SCENE(a_lent_tool_costs_a_fifth_of_its_worth_each_craft)
{
    Action grind = work(game, "flour", 2);
    game->levels[SKILL_HOME] = 3;
    give(game, "grain", 12);
    game->markets[0].lent[0] = item_id(game, "quern");
    assert_true(refused_for(game, grind, REASON_TOOL));
    visit(game);
    must(game, grind);
    assert_int_equal(game->gold, 15 - 2 * (16 / 5));
    game->gold = 2;
    assert_true(refused_for(game, grind, REASON_GOLD));
    give(game, "quern", 1);
    must(game, grind);
    assert_int_equal(game->gold, 2);
}

SCENE(a_request_pays_once_and_makes_lodging_free)
{
    Action deliver = {.kind = ACTION_DELIVER}, lodge = {.kind = ACTION_LODGE};
    visit(game)->request = (Amount){item_id(game, "rope"), 3};
    set_day(game, first_of_winter(game), 20);
    game->gold = 0;
    assert_true(refused_for(game, deliver, REASON_INPUT));
    assert_true(refused_for(game, lodge, REASON_GOLD));
    give(game, "rope", 6);
    must(game, deliver);
    assert_true(refused_for(game, deliver, REASON_OTHER));
    must(game, lodge);
    assert_int_equal(game->gold, 36);
    assert_int_equal(game->vitals[VITAL_WARMTH], VITAL_MAX);
    assert_true(game_need_met(game, &(Need){.kind = NEED_TRUST, .amount = 1}));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENE_CASE(markets_keep_their_bounds_and_a_stone_age_has_no_metal),
        SCENE_CASE(they_sell_at_their_price_and_buy_at_half),
        SCENE_CASE(a_lent_tool_costs_a_fifth_of_its_worth_each_craft),
        SCENE_CASE(a_request_pays_once_and_makes_lodging_free),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
