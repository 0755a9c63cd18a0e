// Each of the 50 abilities changes something that a player can see: a scene is played with the
// ability and without, and must come out better with it.
#include "support/scene.h"

// Plays a scene, and returns a figure of which more is better.
typedef int Trial(Game *game);

static int load_limit(Game *game)
{
    return game_load_limit(game);
}

static int sight(Game *game)
{
    return game_sight_range(game);
}

static int comfort(Game *game)
{
    return game_felt_temperature(game);
}

static int lessons(Game *game)
{
    return game_recipe_xp(game, work(game, "cabin", 1).recipe);
}

static int harm_done(Game *game)
{
    Creature *bear = release(game, "bear", beside(game, HEX_N));
    bear->health = MAX_COUNT;
    for (int blow = 0; blow < 60; blow++) {
        game->vitals[VITAL_HEALTH] = VITAL_MAX;
        must(game, (Action){.kind = ACTION_ATTACK});
    }
    return -bear->health;
}

static int blow_taken(Game *game)
{
    release(game, "bear", beside(game, HEX_N))->mood = MOOD_HOSTILE;
    must(game, (Action){.kind = ACTION_WAIT});
    must(game, (Action){.kind = ACTION_WAIT});
    return game->vitals[VITAL_HEALTH];
}

static int last_blow_taken(Game *game)
{
    game->vitals[VITAL_HEALTH] = 1;
    return blow_taken(game);
}

static int unnoticed(Game *game)
{
    Creature *wolf = release(game, "wolf", game->at);
    wolf->at.y -= game->content->species[wolf->species].senses;
    ((Content *)game->content)->species[wolf->species].speed = 0;
    must(game, (Action){.kind = ACTION_WAIT});
    return !game_threat(game);
}

static int tamed(Game *game)
{
    int count = 0;
    give(game, "salt", 60);
    for (int offer = 0; offer < 60; offer++) {
        game->creature_count = 0;
        Creature *goat = release(game, "goat", beside(game, HEX_N));
        must(game, (Action){.kind = ACTION_TAME});
        count += goat->mood == MOOD_TAME;
    }
    return count;
}

static int pace(Game *game)
{
    must(game, step_to(game, HEX_N));
    return -game->clock;
}

static int stamina(Game *game)
{
    must(game, work(game, "pull_straw", 1));
    return game->vitals[VITAL_ENERGY];
}

static int short_sleep(Game *game)
{
    game->vitals[VITAL_ENERGY] = 0;
    must(game, (Action){.kind = ACTION_SLEEP});
    return -game->clock;
}

static int healed(Game *game)
{
    game->vitals[VITAL_HEALTH] = VITAL_MAX / 2;
    must(game, (Action){.kind = ACTION_REST, .count = 4});
    return game->vitals[VITAL_HEALTH];
}

static int fed(Game *game)
{
    game->vitals[VITAL_FOOD] = 0;
    give(game, "bread", 1);
    must(game, (Action){.kind = ACTION_EAT});
    return game->vitals[VITAL_FOOD];
}

static int freshness(Game *game)
{
    give(game, "meat", 1);
    must(game, (Action){.kind = ACTION_REST, .count = 4});
    return game->pack.stacks[0].fresh;
}

static int burning(Game *game)
{
    conjure(game, "campfire");
    give(game, "log", 1);
    must(game, (Action){.kind = ACTION_STOKE});
    return game->structures[0].fuel;
}

static int growth(Game *game)
{
    conjure(game, "field");
    conjure(game, "sow_grain");
    return -game->structures[0].wait;
}

static int cheapness(Game *game)
{
    game->markets[0].goods[0].price = 100;
    return -game_buy_price(game, 0, game->markets[0].goods[0].item);
}

static int prospected(Game *game)
{
    int count = 0;
    conjure(game, "prospect");
    for (int i = 0; i < world_cell_count(&game->world); i++)
        count += (game->world.hexes[i].flags & HEX_PROSPECTED) != 0;
    return count;
}

static int forecast(Game *game)
{
    game->next_weather = 1;
    must(game, (Action){.kind = ACTION_REST, .count = 13});
    return events_since(game, EVENT_FORECAST) >= 0;
}

static int earnings(Game *game)
{
    return game_sell_price(game, 0, item_id(game, "idol"));
}

static Trial *const trials[PERK_COUNT] = {[PERK_REPUTE] = earnings,
                                          [PERK_WARD] = unnoticed,
                                          [PERK_CARRY] = load_limit,
                                          [PERK_DAMAGE] = harm_done,
                                          [PERK_ARMOUR] = blow_taken,
                                          [PERK_AIM] = harm_done,
                                          [PERK_SIGHT] = sight,
                                          [PERK_INSULATION] = comfort,
                                          [PERK_STEALTH] = unnoticed,
                                          [PERK_PACE] = pace,
                                          [PERK_STAMINA] = stamina,
                                          [PERK_REST] = short_sleep,
                                          [PERK_HEALING] = healed,
                                          [PERK_NOURISH] = fed,
                                          [PERK_KEEPING] = freshness,
                                          [PERK_FUEL] = burning,
                                          [PERK_GROWTH] = growth,
                                          [PERK_TAMING] = tamed,
                                          [PERK_BARGAIN] = cheapness,
                                          [PERK_LEARNING] = lessons,
                                          [PERK_PROSPECT] = prospected,
                                          [PERK_FORECAST] = forecast,
                                          [PERK_SECOND_WIND] = last_blow_taken};

// For haste and yields: what the skill's recipes give, less the time they take.
static int output(Game *game, SkillId skill)
{
    int total = 0;
    for (int id = 1; id < game->content->recipe_count; id++) {
        const Recipe *recipe = &game->content->recipes[id];
        Check check;
        game_check(game, &(Action){.kind = ACTION_WORK, .recipe = (RecipeId)id}, &check);
        total -= recipe->skill == skill ? check.minutes : 0;
        for (int i = 0; i < recipe->outputs.count; i++)
            total += game_yield(game, recipe->outputs.items[i]);
    }
    return total;
}

static int play(SkillId skill, int level, int pick, bool with_it)
{
    Content *content = calm_content();
    Bonus *bonus = &content->skills[skill].levels[level].abilities[pick - 1].bonus;
    Trial *trial = bonus->count ? trials[bonus->perks[0].perk] : NULL;
    if (!with_it)
        *bonus = (Bonus){0};
    Game *game = scene_with(content, "abilities");
    game->levels[skill] = level;
    game->picks[skill][level] = pick;
    game_refresh(game);
    int figure = trial ? trial(game) : output(game, skill);
    game_free(game);
    content_free(content);
    return figure;
}

TEST(every_ability_does_something)
{
    for (SkillId skill = 0; skill < SKILL_COUNT; skill++) {
        for (int level = 1; level <= MAX_LEVEL; level++) {
            for (int pick = 1; pick <= 1 + level_takes_deed(level); pick++) {
                if (play(skill, level, pick, true) <= play(skill, level, pick, false))
                    fail_msg("skill %d, level %d, ability %d changes nothing", skill, level, pick);
            }
        }
    }
}

SCENE(work_earns_a_level_and_the_first_time_teaches_most)
{
    Action pull = work(game, "pull_straw", 1);
    int first = game_recipe_xp(game, pull.recipe);
    must(game, pull);
    assert_int_equal(game_recipe_xp(game, pull.recipe) * 5, first);
    assert_int_equal(game->xp[SKILL_WOOD], first);
    game->xp[SKILL_WOOD] = game_level_cost(game, 1) - 1;
    must(game, pull);
    assert_int_equal(game->levels[SKILL_WOOD], 2);
    assert_int_equal(game->xp[SKILL_WOOD], first / 5 - 1);
    assert_said(game, "Woodworking 2!");

    RecipeId cabin = work(game, "cabin", 1).recipe;
    game->first_day[cabin] = 1;
    int repeat = game_recipe_xp(game, cabin);
    game->levels[SKILL_WOOD] = 7;
    assert_int_equal(game_recipe_xp(game, cabin), (repeat + 1) / 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_ability_does_something),
        SCENE_CASE(work_earns_a_level_and_the_first_time_teaches_most),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
