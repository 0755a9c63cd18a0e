// Creatures warn before they strike, and can be fought, dodged, kept off and tamed.
#include "game/rules/fight.h"
#include "support/scene.h"

static const Action guard = {.kind = ACTION_WAIT}, attack = {.kind = ACTION_ATTACK};

static Creature *poised_wolf(Game *game)
{
    Creature *wolf = release(game, "wolf", (Cell){game->at.x, game->at.y - 4});
    for (int turn = 0; turn < 99 && wolf->mood != MOOD_POISED; turn++)
        must(game, guard);
    assert_int_equal(wolf->mood, MOOD_POISED);
    return wolf;
}

SCENE(a_wolf_is_announced_twice_before_it_bites)
{
    int blow = game_fight_odds(game, poised_wolf(game), game->at).blow;
    assert_true(blow > 0);
    assert_int_equal(game->vitals[VITAL_HEALTH], VITAL_MAX);
    assert_true(events_since(game, EVENT_SCENTED) > events_since(game, EVENT_BLOW_WARNED));
    assert_true(refused_for(game, work(game, "pull_straw", 1), REASON_DANGER));
    assert_true(refused_for(game, (Action){.kind = ACTION_REST}, REASON_DANGER));
    must(game, attack);
    assert_int_equal(game_vital(game, VITAL_HEALTH), 100 - blow);
}

SCENE(a_guard_halves_the_blow_and_answers_it)
{
    Creature *wolf = poised_wolf(game);
    int blow = game_harm_on(game, game->at, false);
    must(game, guard);
    assert_int_equal(game_vital(game, VITAL_HEALTH), 100 - blow / 2);
    assert_int_equal(wolf->health, game->content->species[wolf->species].health - 1);
}

SCENE(a_step_away_dodges)
{
    int edge = grid_edge_between(WORLD_GRID, poised_wolf(game)->at, game->at);
    must(game, step_to(game, (HexEdge)edge));
    happened(game, EVENT_BLOW_DODGED);
    assert_int_equal(game->vitals[VITAL_HEALTH], VITAL_MAX);
}

SCENE(danger_interrupts_work_and_the_work_keeps)
{
    Action build = work(game, "lean_to", 1);
    Check whole, rest;
    give(game, "branch", 6);
    give(game, "cord", 2);
    game_check(game, &build, &whole);
    release(game, "wolf", (Cell){game->at.x, game->at.y - 4});
    assert_int_equal(must(game, build), ACT_INTERRUPTED);
    assert_int_equal(held(game, "branch"), 6);
    game->creature_count = 0;
    assert_true(game_check(game, &build, &rest));
    assert_true(rest.minutes < whole.minutes);
}

SCENE(fire_turns_a_wolf_but_not_a_bear)
{
    conjure(game, "campfire");
    release(game, "wolf", (Cell){game->at.x, game->at.y - 2});
    assert_int_equal(must(game, (Action){.kind = ACTION_REST}), ACT_DONE);
    release(game, "bear", (Cell){game->at.x, game->at.y + 2});
    assert_int_equal(must(game, (Action){.kind = ACTION_REST}), ACT_INTERRUPTED);
    give(game, "drum", 1);
    set_levels(game, 2);
    must(game, work(game, "beat_drum", 1));
    assert_null(game_threat(game));
}

SCENE(in_winter_a_wolf_braves_a_fire_but_not_a_fence)
{
    set_day(game, first_of_winter(game), 12);
    conjure(game, "campfire");
    release(game, "wolf", (Cell){game->at.x, game->at.y - 3});
    must(game, guard);
    assert_non_null(game_threat(game));
    game->creature_count = 0;
    conjure(game, "fence");
    release(game, "wolf", (Cell){game->at.x, game->at.y - 3});
    must(game, guard);
    assert_null(game_threat(game));
}

SCENE(a_bear_kills_the_unarmed_and_is_named)
{
    release(game, "bear", beside(game, HEX_N));
    assert_int_equal(game_act(game, &attack), ACT_UNCONFIRMED);
    for (int turn = 0; turn < 99 && game->fate == FATE_ALIVE; turn++)
        must(game, attack);
    assert_string_equal(game->cause, "killed by a bear");
}

SCENE(a_bow_kills_at_range_and_loot_is_never_lost_silently)
{
    set_levels(game, MAX_LEVEL);
    give(game, "longbow", 1);
    give(game, "arrow", 5);
    give(game, "log", 99);
    release(game, "deer", (Cell){game->at.x, game->at.y - 2});
    while (game->creature_count)
        must(game, attack);
    assert_true(held(game, "arrow") < 5);
    assert_said(game, "you leave 6 meat on the ground");
    assert_int_equal(game_at_hand(game, item_id(game, "hide")), 3);
}

SCENE(a_tamed_wolf_follows_and_helps)
{
    Creature *wolf = release(game, "wolf", beside(game, HEX_N));
    Action tame = {.kind = ACTION_TAME};
    give(game, "meat", 20);
    assert_true(refused_for(game, tame, REASON_OTHER));
    game->levels[SKILL_HOME] = 4;
    while (wolf->mood != MOOD_TAME)
        must(game, tame);
    must(game, step_to(game, HEX_S));
    must(game, step_to(game, HEX_S));
    assert_true(cell_equal(wolf->at, beside(game, HEX_N)));
    assert_int_equal(game_perk(game, PERK_WARD), 1);
    assert_true(refused_for(game, attack, REASON_OTHER));
}

SCENE(in_winter_wolves_come_in_one_pack_at_a_time_and_are_heard_first)
{
    int id = release(game, "wolf", beside(game, HEX_N))->species;
    Species *wolf = (Species *)&game->content->species[id];
    wolf->by_day = wolf->by_night = 100;
    game->creature_count = 0;
    set_day(game, first_of_winter(game), 0);
    for (int turn = 0; turn < 500 && !game_threat(game); turn++) {
        game->vitals[VITAL_WARMTH] = VITAL_MAX;
        must(game, (Action){.kind = ACTION_WAIT});
        assert_true(game->creature_count <= wolf->pack);
    }
    assert_true(game->creature_count > 1);
    assert_true(events_since(game, EVENT_PACK_HEARD) > events_since(game, EVENT_SCENTED));
    happened(game, EVENT_SCENTED);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENE_CASE(a_wolf_is_announced_twice_before_it_bites),
        SCENE_CASE(a_guard_halves_the_blow_and_answers_it),
        SCENE_CASE(a_step_away_dodges),
        SCENE_CASE(danger_interrupts_work_and_the_work_keeps),
        SCENE_CASE(fire_turns_a_wolf_but_not_a_bear),
        SCENE_CASE(in_winter_a_wolf_braves_a_fire_but_not_a_fence),
        SCENE_CASE(in_winter_wolves_come_in_one_pack_at_a_time_and_are_heard_first),
        SCENE_CASE(a_bear_kills_the_unarmed_and_is_named),
        SCENE_CASE(a_bow_kills_at_range_and_loot_is_never_lost_silently),
        SCENE_CASE(a_tamed_wolf_follows_and_helps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
