// Villages ask, eat and empty; sites have hazards and a choice; and the ending tells of each.
#include "game/rules/record.h"
#include "game/rules/story.h"
#include "support/beasts.h"

enum { DAY_FOOD = 100, SHORTFALL = 3, RATION = 50 };

static const Cell doorstep = {2, 3};

// Eight-day seasons, a village three days short, a request for each season, and one tale.
static void tell_stories(Game *game)
{
    Content *content = (Content *)game->content;
    Tuning *tuning = tuning_of(game);
    ItemId rope = item_id(game, "rope"), pot = item_id(game, "pot");
    tuning->season_days = 8;
    tuning->village_day_food = DAY_FOOD;
    tuning->poor_villages = tuning->village_patience = 1;
    tuning->village_shortfall = SHORTFALL;
    tuning->anger_prices = 100;
    tuning->hazard_harm = 9;
    content->items[item_id(game, "hardtack")].food = RATION;
    content->items[rope].sold = content->items[pot].sold = false;
    Stories *stories = &content->stories;
    *stories = (Stories){
        .elders = {"Aud"}, .elder_count = 1, .request_count = SEASON_COUNT, .tale_count = 1};
    for (Season season = 0; season < SEASON_COUNT; season++)
        stories->requests[season] =
            (ElderRequest){season, {season % 2 ? pot : rope, 2}, "We need it."};
    stories->hazards[SITE_RUIN] = (SiteHazard){"rubble", "It falls", {.items = {rope}, .count = 1}};
    stories->tales[0] = (Tale){.id = "hoard",
                               .text = "A hoard.",
                               .site = SITE_RUIN,
                               .option_count = 3,
                               .options = {{.label = "Take",
                                            .text = "Yours.",
                                            .epilogue = "you took it.",
                                            .minutes = 10,
                                            .gold = 40,
                                            .angers = true,
                                            .wakes = -1},
                                           {.label = "Dig",
                                            .text = "Dug.",
                                            .epilogue = "you dug.",
                                            .minutes = 10,
                                            .risk = 100,
                                            .harm = 20,
                                            .mishap = "Ow",
                                            .unless = {.items = {rope}, .count = 1},
                                            .wakes = test_beast(game, BLOW_BITE, 1)},
                                           {.label = "Give",
                                            .text = "Given.",
                                            .epilogue = "you gave.",
                                            .minutes = 10,
                                            .takes = {{{pot, 1}}, 1},
                                            .feeds = SHORTFALL,
                                            .wakes = -1}}};

    World *world = &game->world;
    world->sites[world->site_count++] = (Site){"Old Mill", {16, 8}, SITE_RUIN};
    Game *fresh = game_new(content, &(GameSetup){.seed = "stories", .world = world});
    Game stale = *game;
    *game = *fresh;
    *fresh = stale;
    game_free(fresh);
}

static void live_until(Game *game, int day, int hour)
{
    while (game->clock < (day - 1) * MINUTES_PER_DAY + hour * MINUTES_PER_HOUR) {
        for (int vital = 0; vital < VITAL_COUNT; vital++)
            game->vitals[vital] = VITAL_MAX;
        game->awake = 0;
        must(game, (Action){.kind = ACTION_REST});
    }
}

static void walk_in(Game *game, Cell cell)
{
    game->at = (Cell){cell.x, cell.y + 1};
    must(game, step_to(game, HEX_N));
}

static void assert_told(const Game *game, const char *words)
{
    Buffer text = {0};
    game_morgue(game, "Ada", &text);
    assert_contains(buffer_text(&text), words);
    buffer_free(&text);
}

SCENE(each_season_brings_a_dated_request)
{
    tell_stories(game);
    walk_in(game, doorstep);
    assert_int_equal(happened(game, EVENT_REQUEST_HEARD)->total, 8);
    assert_said(game, "Aud: \"We need it.\"");
    assert_int_equal(happened(game, EVENT_VILLAGE_SHORT)->amount, SHORTFALL);
    give(game, "rope", 2);
    live_until(game, 9, 9);
    assert_true(refused_for(game, (Action){.kind = ACTION_DELIVER}, REASON_INPUT));
    walk_in(game, doorstep);
    assert_int_equal(happened(game, EVENT_REQUEST_HEARD)->total, 16);
    give(game, "pot", 2);
    must(game, (Action){.kind = ACTION_DELIVER});
    assert_true(game->markets[0].trusts);
    assert_int_equal(game_village_days_short(game, 0), SHORTFALL - 1);
    assert_told(game, "Aud keeps a bed for you in Ashford.");
}

SCENE(an_unfed_village_gives_warning_and_then_empties)
{
    tell_stories(game);
    walk_in(game, doorstep);
    game->markets[0].lent[0] = item_id(game, "kiln");
    game->markets[0].lent_count = 1;
    live_until(game, 30, 12);
    happened(game, EVENT_VILLAGE_STARVING);
    assert_int_equal(game_village(game), 0);
    live_until(game, 31, 12);
    happened(game, EVENT_VILLAGE_EMPTIED);
    assert_int_equal(game_rental_fee(game, 0, item_id(game, "kiln")), 0);
    assert_true(refused_for(game, (Action){.kind = ACTION_LODGE}, REASON_OTHER));
    live_until(game, 34, 12);
    assert_int_equal(game_village(game), -1);
    assert_told(game, "into the snow on day 31, and its kiln went");
}

SCENE(food_that_keeps_saves_a_village)
{
    tell_stories(game);
    walk_in(game, doorstep);
    give(game, "berries", 9);
    give(game, "hardtack", 9);
    assert_true(
        refused_for(game, (Action){ACTION_GIVE, .item = item_id(game, "berries")}, REASON_OTHER));
    must(game, (Action){ACTION_GIVE, .item = item_id(game, "hardtack"), .count = 9});
    assert_int_equal(held(game, "hardtack"), 9 - SHORTFALL * DAY_FOOD / RATION);
    assert_true(game->markets[0].trusts);
    live_until(game, 33, 12);
    assert_int_equal(game_village(game), 0);
    assert_told(game, "Ashford ate your food");
}

SCENE(buying_a_village_out_and_selling_back_is_no_rescue)
{
    tell_stories(game);
    game->villages[0] = (VillageLife){.food = 8 * DAY_FOOD};
    game->markets[0].goods[0] = (Good){item_id(game, "hardtack"), 2, 5};
    walk_in(game, doorstep);
    must(game, (Action){ACTION_BUY, .item = item_id(game, "hardtack")});
    assert_int_equal(game_village_days_short(game, 0), 1);
    must(game, (Action){ACTION_SELL, .item = item_id(game, "hardtack")});
    assert_int_equal(game_village_days_short(game, 0), 0);
    assert_false(game->markets[0].trusts || game->villages[0].saved);
}

SCENE(hazards_are_announced_avoided_and_met_once)
{
    tell_stories(game);
    Mover mover = game_careful_mover(game);
    Route route = {0};
    assert_true(route_find(&game->world, &mover, game->at, game->world.sites[0].at, &route));
    for (int i = 0; i < route.count; i++)
        must(game, (Action){ACTION_STEP, .at = route.steps[i]});
    route_free(&route);
    assert_true(events_since(game, EVENT_SITE_NEAR) > events_since(game, EVENT_TALE_BEGUN));
    assert_int_equal(events_since(game, EVENT_HAZARD_STRUCK), -1);

    int met = 0;
    for (int i = 0; i < world_cell_count(&game->world); i++) {
        Cell cell = world_cell(&game->world, i);
        if (!game_hazard_at(game, cell))
            continue;
        walk_in(game, cell);
        assert_null(game_hazard_at(game, cell));
        happened(game, met++ ? EVENT_HAZARD_PASSED : EVENT_HAZARD_STRUCK);
        give(game, "rope", 1);
    }
    assert_true(met >= 2);
    assert_in_range(game_vital(game, VITAL_HEALTH), 91, 95);
}

SCENE(taking_the_offering_angers_a_village_until_a_request_is_met)
{
    tell_stories(game);
    Good good = game->markets[0].goods[0];
    int price = game_buy_price(game, 0, good.item), gold = game->gold;
    walk_in(game, game->world.sites[0].at);
    must(game, (Action){ACTION_DECIDE, .count = 1});
    assert_int_equal(game->gold, gold + 40);
    assert_int_equal(game_undecided_site(game), -1);
    assert_told(game, "At Old Mill, you took it.");
    assert_told(game, "In Ashford they bar the door");
    walk_in(game, doorstep);
    assert_true(game_buy_price(game, 0, good.item) > price);
    assert_true(refused_for(game, (Action){.kind = ACTION_LODGE}, REASON_OTHER));
    give(game, "rope", 2);
    must(game, (Action){.kind = ACTION_DELIVER});
    assert_true(game_buy_price(game, 0, good.item) <= price);
}

SCENE(a_risk_is_told_beforehand_and_the_right_gear_removes_it)
{
    tell_stories(game);
    walk_in(game, game->world.sites[0].at);
    assert_true(refused_for(game, (Action){ACTION_DECIDE, .count = 3}, REASON_INPUT));
    assert_true(refused_for(game, (Action){ACTION_DECIDE, .count = 4}, REASON_OTHER));
    Buffer text = {0};
    describe_tale_option(game, 0, &game_tale_of(game, 0)->options[1], &text);
    assert_contains(buffer_text(&text), "100% risk");
    buffer_free(&text);

    Game *roped = copy_game(game);
    give(roped, "rope", 1);
    must(roped, (Action){ACTION_DECIDE, .count = 2});
    assert_int_equal(events_since(roped, EVENT_MISHAP), -1);
    game_free(roped);
    must(game, (Action){ACTION_DECIDE, .count = 2});
    assert_int_equal(happened(game, EVENT_MISHAP)->amount, 20);
    assert_non_null(game_threat(game));
}

TEST(every_shipped_tale_has_a_way_that_costs_nothing_and_every_site_a_tale)
{
    Content *content = shipped_content();
    for (const Tale *tale = content->stories.tales;
         tale < content->stories.tales + content->stories.tale_count; tale++) {
        int free_ways = 0;
        for (int i = 0; i < tale->option_count; i++)
            free_ways += !tale->options[i].takes.count;
        assert_true(free_ways > 0);
    }
    Game *game = game_new(content, &(GameSetup){.seed = "alpha"});
    for (int site = 0; site < game->world.site_count; site++) {
        assert_non_null(game_tale_of(game, site));
        for (int other = 0; other < site; other++)
            assert_ptr_not_equal(game_tale_of(game, site), game_tale_of(game, other));
    }
    game_free(game);
    content_free(content);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENE_CASE(each_season_brings_a_dated_request),
        SCENE_CASE(an_unfed_village_gives_warning_and_then_empties),
        SCENE_CASE(food_that_keeps_saves_a_village),
        SCENE_CASE(buying_a_village_out_and_selling_back_is_no_rescue),
        SCENE_CASE(hazards_are_announced_avoided_and_met_once),
        SCENE_CASE(taking_the_offering_angers_a_village_until_a_request_is_met),
        SCENE_CASE(a_risk_is_told_beforehand_and_the_right_gear_removes_it),
        cmocka_unit_test(every_shipped_tale_has_a_way_that_costs_nothing_and_every_site_a_tale),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
