// Fights are about hexes and height. The beasts here have figures of the test's own.
#include "game/rules/fight.h"
#include "support/beasts.h"

static const Action guard = {.kind = ACTION_WAIT}, attack = {.kind = ACTION_ATTACK};

static Cell north(const Game *game, int hexes)
{
    return (Cell){game->at.x, game->at.y - hexes};
}

SCENE(a_charge_marks_a_line_and_can_be_led_over_a_cliff)
{
    Creature *boar = hostile(game, test_beast(game, BLOW_CHARGE, 1), north(game, 2));
    Cell below = beside(game, HEX_S);
    world_hex(&game->world, below)->height = 0;
    must(game, guard);
    assert_true(creature_marks(boar, game->at) && creature_marks(boar, below));
    assert_false(creature_marks(boar, beside(game, HEX_NE)));
    assert_int_equal(game_charge_harm(game, boar), 30);
    must(game, step_to(game, HEX_NE));
    happened(game, EVENT_FELL);
    assert_int_equal(boar->health, BEAST_HEALTH - 30);
    assert_int_equal(game->vitals[VITAL_HEALTH], VITAL_MAX);
}

SCENE(a_step_along_the_line_of_a_charge_is_no_escape)
{
    hostile(game, test_beast(game, BLOW_CHARGE, 1), north(game, 2));
    must(game, guard);
    assert_false(game_step_is_safe(game, beside(game, HEX_S)));
    must(game, step_to(game, HEX_S));
    assert_int_equal(happened(game, EVENT_BLOW_TAKEN)->amount, BEAST_DAMAGE);
}

SCENE(a_fence_stops_a_charge_and_a_pit_catches_one)
{
    Creature *boar = hostile(game, test_beast(game, BLOW_CHARGE, 1), north(game, 2));
    test_building(game, beside(game, HEX_S), 1, 0);
    must(game, guard);
    must(game, step_to(game, HEX_NE));
    happened(game, EVENT_CRASHED);
    assert_int_equal(game_fight_odds(game, boar, game->at).chance, 100);

    game->creature_count = 0;
    boar = hostile(game, test_beast(game, BLOW_CHARGE, 1), north(game, 2));
    test_building(game, beside(game, HEX_S), 1, 14);
    must(game, guard);
    must(game, step_to(game, HEX_NE));
    assert_int_equal(happened(game, EVENT_TRAPPED)->amount, BEAST_HEALTH - 14);
    assert_true(boar->dazed);
}

SCENE(a_sweep_takes_three_hexes)
{
    hostile(game, test_beast(game, BLOW_SWEEP, 1), beside(game, HEX_N));
    must(game, guard);
    assert_int_equal(game_harm_on(game, beside(game, HEX_NE), false), BEAST_DAMAGE);
    assert_int_equal(game_harm_on(game, beside(game, HEX_NW), false), BEAST_DAMAGE);
    assert_true(game_step_is_safe(game, beside(game, HEX_SE)));
    must(game, step_to(game, HEX_NE));
    happened(game, EVENT_BLOW_TAKEN);
}

SCENE(a_wolf_follows_a_dodge_and_gives_no_free_turn)
{
    Creature *wolf = hostile(game, test_beast(game, BLOW_SPRING, 3), beside(game, HEX_N));
    must(game, guard);
    Cell left = game->at;
    must(game, step_to(game, HEX_S));
    assert_true(cell_equal(wolf->at, left));
    assert_true(creature_marks(wolf, game->at));
}

SCENE(wolves_flank_and_the_last_runs)
{
    int species = test_beast(game, BLOW_SPRING, 3);
    Creature *first = hostile(game, species, beside(game, HEX_N));
    Creature *second = hostile(game, species, north(game, 2));
    for (int turn = 0; turn < 3; turn++)
        must(game, guard);
    assert_int_equal(grid_distance(WORLD_GRID, first->at, second->at), 2);
    happened(game, EVENT_FLANKED);
    assert_int_equal(second->mark_count, 3);
    first->health = 1;
    must(game, attack);
    happened(game, EVENT_PACK_BROKEN);
    assert_null(game_threat(game));
}

SCENE(a_beast_finds_its_way_round_a_wall)
{
    Cell gap = {game->at.x + 3, game->at.y - 2};
    for (Cell cell = {0, gap.y}; cell.x < SCENE_SIDE; cell.x++)
        world_hex(&game->world, cell)->height = cell.x == gap.x ? SCENE_HEIGHT : 9;
    Creature *wolf = hostile(game, test_beast(game, BLOW_BITE, 1), north(game, 4));
    for (int turn = 0; turn < 12 && wolf->mood != MOOD_POISED; turn++)
        must(game, guard);
    assert_int_equal(wolf->mood, MOOD_POISED);
}

SCENE(high_ground_adds_force_and_spoils_a_blow)
{
    Creature *wolf = hostile(game, test_beast(game, BLOW_SPRING, 1), beside(game, HEX_N));
    tuning_of(game)->bare_hands = 8;
    must(game, guard);
    FightOdds level = game_fight_odds(game, wolf, game->at);
    world_hex(&game->world, game->at)->height++;
    FightOdds above = game_fight_odds(game, wolf, game->at);
    assert_true(level.damage == 8 && !level.staggers);
    assert_true(above.damage == 12 && above.staggers && above.blow < level.blow);
    must(game, attack);
    happened(game, EVENT_STAGGERED);
    assert_int_equal(game->vitals[VITAL_HEALTH], VITAL_MAX);
}

SCENE(a_sling_reloads_in_a_fight_and_reaches_further_from_above)
{
    Item *sling = (Item *)&game->content->items[item_id(game, "sling")];
    sling->reload = 1;
    give(game, "sling", 1);
    give(game, "stone", 3);
    Creature *wolf = hostile(game, test_beast(game, BLOW_SPRING, 1), north(game, 5));
    assert_int_equal(game_fight_odds(game, wolf, game->at).means, MEANS_NONE);
    world_hex(&game->world, game->at)->height++;
    must(game, attack);
    must(game, attack);
    happened(game, EVENT_RELOADED);
    assert_int_equal(held(game, "stone"), 2);
}

// Plain reference: play the fight out.
SCENE(the_odds_give_what_a_careful_fight_costs)
{
    int species = test_beast(game, BLOW_BITE, 1);
    tuning_of(game)->healing_awake = 0;
    for (int damage = 3; damage <= 40; damage++) {
        tuning_of(game)->bare_hands = damage;
        game->vitals[VITAL_HEALTH] = game->vitals[VITAL_ENERGY] = game->vitals[VITAL_FOOD] =
            VITAL_MAX;
        game->creature_count = 0;
        Creature *beast = hostile(game, species, beside(game, HEX_N));
        must(game, guard);
        int told = game_fight_cost(game, beast);
        while (game_threat(game))
            must(game, game_harm_on(game, game->at, false) ? guard : attack);
        assert_in_range(told - (100 - game_vital(game, VITAL_HEALTH)), 0, 1);
    }
}

SCENE(a_companion_fights_and_brings_things_in)
{
    int dog = test_beast(game, BLOW_BITE, 1);
    ((Species *)&game->content->species[dog])->brings = (Amounts){{{item_id(game, "egg"), 1}}, 1};
    Creature *foe = hostile(game, dog, beside(game, HEX_N));
    hostile(game, dog, beside(game, HEX_SE))->mood = MOOD_TAME;
    must(game, guard);
    assert_int_equal(foe->health, BEAST_HEALTH - BEAST_DAMAGE / 3);
    foe->mood = MOOD_FLEEING;
    set_day(game, 2, 4);
    must(game, (Action){.kind = ACTION_REST, .count = 2});
    assert_int_equal(held(game, "egg"), 1);
}

SCENE(a_din_does_not_frighten_the_bold)
{
    int species = test_beast(game, BLOW_BITE, 1);
    tuning_of(game)->scare_ward = 1;
    Creature *loner = hostile(game, species, north(game, 4)),
             *bold = hostile(game, species, north(game, 5));
    bold->of_pack = true;
    conjure(game, "beat_drum");
    assert_int_equal(loner->mood, MOOD_FLEEING);
    assert_int_equal(happened(game, EVENT_UNAFRAID)->creature, bold->id);
}

SCENE(a_beaten_hunter_is_followed_by_a_lull)
{
    Species *species = (Species *)&game->content->species[test_beast(game, BLOW_BITE, 1)];
    species->by_day = species->by_night = 100;
    species->seasons = species->terrains = ~0U;
    tuning_of(game)->hunter_lull_hours = 10;
    hostile(game, 0, beside(game, HEX_N))->health = 1;
    must(game, attack);
    int beaten = game->clock;
    while (!game->creature_count)
        must(game, guard);
    assert_in_range(game->clock - beaten, 10 * MINUTES_PER_HOUR - 10, MINUTES_PER_DAY);
}

static void scatter(Game *game, Random *random)
{
    static const char *const kinds[] = {"wolf", "wolf", "wolf", "boar", "bear", "lynx", "aurochs"};
    game->creature_count = game->structure_count = 0;
    game->at = game->world.spawn;
    for (int i = 0; i < world_cell_count(&game->world); i++)
        game->world.hexes[i].height = (uint8_t)(SCENE_HEIGHT + random_below(random, 7) / 3);
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        Cell cell = {game->at.x + random_between(random, -3, 3),
                     game->at.y + random_between(random, -3, 3)};
        if (!cell_equal(cell, game->at) && !game_creature_at(game, cell) &&
            random_chance(random, 60)) {
            Creature *creature = release(game, kinds[i], cell);
            creature->mood = MOOD_HOSTILE;
            creature->provoked = true;
        }
    }
}

SCENE(no_blow_lands_on_a_hex_that_was_not_marked)
{
    Random random = random_stream(1, "brawls");
    int blows = 0;
    for (int turn = 0; turn < 4000; turn++) {
        if (turn % 20 == 0)
            scatter(game, &random);
        for (int vital = 0; vital < VITAL_COUNT; vital++)
            game->vitals[vital] = VITAL_MAX;
        game->awake = 0;
        game->fate = FATE_ALIVE;
        set_day(game, 1, 12);
        int roll = random_below(&random, HEX_EDGES + 2), count = game->log.count;
        Action action = roll < HEX_EDGES    ? step_to(game, (HexEdge)roll)
                        : roll == HEX_EDGES ? guard
                                            : attack;
        action.confirmed = true;
        Game *before = copy_game(game);
        game_act(game, &action);
        for (int age = 0; age < game->log.count - count; age++) {
            const Event *event = &game_message(game, age)->event;
            if (event->kind == EVENT_BLOW_TAKEN || event->kind == EVENT_BLOW_GUARDED) {
                assert_true(game_harm_on(before, game->at, false) > 0);
                blows++;
            }
        }
        game_free(before);
        assert_null(game_creature_at(game, game->at));
        for (int i = 0; i < game->creature_count; i++)
            assert_ptr_equal(game_creature_at(game, game->creatures[i].at), &game->creatures[i]);
    }
    assert_true(blows > 200);
}

SCENE(a_journey_keeps_clear_of_a_proud_beast)
{
    Cell beast = north(game, 3);
    hostile(game, test_beast(game, BLOW_CHARGE, 1), beast)->mood = MOOD_CALM;
    Mover mover = game_careful_mover(game);
    Route route = {0};
    assert_true(route_find(&game->world, &mover, game->at, north(game, 6), &route));
    for (int i = 0; i < route.count; i++)
        assert_true(grid_distance(WORLD_GRID, route.steps[i], beast) > 1);
    route_free(&route);
}

SCENE(a_killing_blow_is_asked_about_and_explained)
{
    hostile(game, test_beast(game, BLOW_SWEEP, 1), beside(game, HEX_N));
    game->vitals[VITAL_HEALTH] = (BEAST_DAMAGE - 2) * POINT;
    must(game, guard);
    assert_true(game_is_outmatched(game, game_threat(game)));
    assert_int_equal(game_act(game, &attack), ACT_UNCONFIRMED);
    must(game, attack);
    assert_int_equal(game->fate, FATE_DEAD);
    assert_contains(game->hindsight, "south-east was clear");
    assert_contains(game->hindsight, "On guard");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENE_CASE(a_charge_marks_a_line_and_can_be_led_over_a_cliff),
        SCENE_CASE(a_step_along_the_line_of_a_charge_is_no_escape),
        SCENE_CASE(a_fence_stops_a_charge_and_a_pit_catches_one),
        SCENE_CASE(a_sweep_takes_three_hexes),
        SCENE_CASE(a_wolf_follows_a_dodge_and_gives_no_free_turn),
        SCENE_CASE(wolves_flank_and_the_last_runs),
        SCENE_CASE(a_beast_finds_its_way_round_a_wall),
        SCENE_CASE(high_ground_adds_force_and_spoils_a_blow),
        SCENE_CASE(a_sling_reloads_in_a_fight_and_reaches_further_from_above),
        SCENE_CASE(the_odds_give_what_a_careful_fight_costs),
        SCENE_CASE(a_companion_fights_and_brings_things_in),
        SCENE_CASE(a_din_does_not_frighten_the_bold),
        SCENE_CASE(a_beaten_hunter_is_followed_by_a_lull),
        SCENE_CASE(no_blow_lands_on_a_hex_that_was_not_marked),
        SCENE_CASE(a_journey_keeps_clear_of_a_proud_beast),
        SCENE_CASE(a_killing_blow_is_asked_about_and_explained),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
