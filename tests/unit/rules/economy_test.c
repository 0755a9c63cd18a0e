// The economy as a graph: consistent, free of filler, and walkable backward from every ending.
#include "support/scene.h"

// What a world and a player could ever have, leaving trade, finds and kills out.
typedef struct {
    const Content *content;
    bool ore;
    RecipeId banned;
    const Game *game; // if set, only what it knows, and nothing that it lacks
    bool items[MAX_ITEMS], recipes[MAX_RECIPES];
    int levels[SKILL_COUNT];
} Reach;

static bool has_any(const Reach *reach, const Choice *choice)
{
    for (int i = 0; i < choice->count; i++) {
        if (reach->items[choice->items[i]])
            return true;
    }
    return false;
}

static bool is_open(const Reach *reach, const Recipe *recipe)
{
    bool open = reach->ore || !recipe->ground.ore;
    for (int i = 0; i < recipe->inputs.count; i++)
        open &= reach->items[recipe->inputs.items[i].item];
    for (int i = 0; i < recipe->tool_count; i++)
        open &= has_any(reach, &recipe->tools[i]);
    for (const Need *need = recipe->needs; need < recipe->needs + recipe->need_count; need++) {
        open &= need->kind != NEED_SKILL || reach->levels[need->skill] >= need->amount;
        open &= need->kind != NEED_BUILT || has_any(reach, &need->built);
        open &= need->kind != NEED_ORE || reach->ore;
    }
    if (!reach->game)
        return open;
    for (int i = 0; i < reach->game->lack_count; i++)
        open &= recipe->ground.prop != reach->game->lacks[i].prop;
    return open && game_recipe_is_known(reach->game, (RecipeId)(recipe - reach->content->recipes));
}

// Any open recipe can be repeated for experience, but a deed must be something that can be made,
// or the stone circle, which can always be walked to.
static bool raise_level(Reach *reach, SkillId skill)
{
    int next = reach->levels[skill] + 1;
    bool earned = next <= MAX_LEVEL && !level_takes_deed(next);
    for (int i = 0; next <= MAX_LEVEL && i < LEVEL_DEEDS; i++) {
        const Deed *deed = &reach->content->skills[skill].levels[next].deeds[i];
        earned |=
            reach->items[deed->item] || (deed->kind == DEED_VISIT && deed->site == SITE_STONES);
    }
    reach->levels[skill] += earned;
    return earned;
}

static Reach grow(Reach reach)
{
    const Content *content = reach.content;
    for (bool grew = true; grew;) {
        grew = false;
        for (int id = 1; id < content->recipe_count; id++) {
            const Recipe *recipe = &content->recipes[id];
            if (reach.recipes[id])
                grew |= raise_level(&reach, recipe->skill);
            if (reach.recipes[id] || id == reach.banned || !is_open(&reach, recipe))
                continue;
            reach.recipes[id] = grew = true;
            for (int i = 0; i < recipe->outputs.count; i++)
                reach.items[recipe->outputs.items[i].item] = true;
        }
    }
    return reach;
}

static Reach explore(const Content *content, bool ore, RecipeId banned)
{
    return grow((Reach){content, ore, banned, .levels = {1, 1, 1, 1, 1}});
}

static Reach explore_and_hunt(const Content *content)
{
    Reach reach = explore(content, true, 0);
    for (int species = 0; species < content->species_count; species++) {
        const Amounts *drops = &content->species[species].drops;
        for (int i = 0; i < drops->count; i++)
            reach.items[drops->items[i].item] = true;
    }
    return grow(reach);
}

static bool is_used_by(const Recipe *recipe, ItemId item)
{
    bool used = amounts_count(&recipe->inputs, item);
    for (int i = 0; i < recipe->tool_count; i++)
        used |= choice_has(&recipe->tools[i], item);
    for (int i = 0; i < recipe->need_count; i++)
        used |= choice_has(&recipe->needs[i].built, item);
    return used;
}

static bool has_use(const Content *content, ItemId id)
{
    const Item *item = &content->items[id];
    bool used = item_is_consumable(item) || item->fuel_hours || item->bonus.count ||
                item->shot_damage || item->stores || item->vehicle || item->hex_flag || item->trap;
    for (int recipe = 1; recipe < content->recipe_count; recipe++)
        used |= is_used_by(&content->recipes[recipe], id);
    for (int bow = 1; bow < content->item_count; bow++)
        used |= content->items[bow].ammunition == id;
    return used;
}

SCENE(every_item_has_a_source_and_a_use)
{
    const Content *content = game->content;
    Reach reach = explore_and_hunt(content);
    int carried = 0;
    for (int id = 1; id < content->item_count; id++) {
        const char *name = content->items[id].look.id;
        carried += !content->items[id].building;
        if (!reach.items[id])
            fail_msg("%s has no source", name);
        if (!has_use(content, (ItemId)id))
            fail_msg("%s has no use", name);
    }
    assert_true(carried >= 110);
}

SCENE(every_recipe_can_be_reached_from_an_empty_pack)
{
    const Content *content = game->content;
    Reach reach = explore_and_hunt(content);
    for (int id = 1; id < content->recipe_count; id++) {
        if (!reach.recipes[id])
            fail_msg("%s cannot be reached", content->recipes[id].look.id);
    }
    assert_true(content->recipe_count > 100);
}

SCENE(a_stone_age_locks_metal_and_nothing_else)
{
    const Content *content = game->content;
    Reach with_ore = explore(content, true, 0), without = explore(content, false, 0);
    int endings = 0;
    for (int id = 1; id < content->item_count; id++) {
        if (content->items[id].metal)
            assert_false(without.items[id]);
    }
    for (int id = 1; id < content->recipe_count; id++) {
        const Recipe *recipe = &content->recipes[id];
        if (recipe->skill == SKILL_METAL)
            assert_false(without.recipes[id]);
        else if (recipe->kind == RECIPE_ENDING || recipe->kind == RECIPE_GATHER)
            assert_int_equal(without.recipes[id], with_ore.recipes[id]);
        endings += recipe->kind == RECIPE_ENDING && without.recipes[id];
    }
    assert_true(endings >= 3);
}

// Each achievement is any one of some items. Its routes are all the recipes that give one.
// clang-format off
static const char *const achievements[][4] = {
    {"hammerstone", "maul"}, {"flint_knife", "bone_knife"}, {"cord"}, {"log"}, {"beam"}, {"peg"},
    {"pot"}, {"mortar"}, {"bread"}, {"needle"}, {"hide"}, {"charcoal"}, {"bone_tongs"},
    {"flint_chisel", "antler_chisel"}, {"flint"}, {"stone"}, {"clay"}, {"branch"}, {"bone"},
    {"rope"}, {"plank"}, {"thatch"}, {"pitch"}, {"lime"}, {"salt"}, {"flour"}, {"yarn"}, {"sail"},
    {"ink"}, {"parchment"}, {"incense"}, {"candle"}, {"idol"}, {"mead"}, {"spear"}, {"ladder"},
    {"boat"}, {"bridge"}, {"bell"}, {"fire_drill", "strike_light"}, {"campfire", "hearth"},
    {"stone_pick", "antler_pick"}, {"bone_adze", "stone_adze"}, {"stone_oven", "clay_oven"},
    {"furnace", "kiln"}, {"cabin", "stone_house"}, {"granary", "smokehouse"}, {"totem", "shrine"},
    {"drum", "flute"}, {"winter_parka", "quilted_coat"}, {"smoked_meat", "salt_fish", "dried_fish"},
};
// clang-format on

static Choice choice_of(const Game *game, const char *const *ids)
{
    Choice choice = {0};
    while (ids[choice.count]) {
        choice.items[choice.count] = item_id(game, ids[choice.count]);
        choice.count++;
    }
    return choice;
}

static bool gives_any(const Recipe *recipe, const Choice *choice)
{
    for (int i = 0; i < choice->count; i++) {
        if (amounts_count(&recipe->outputs, choice->items[i]))
            return true;
    }
    return false;
}

SCENE(each_achievement_survives_the_loss_of_any_one_route)
{
    const Content *content = game->content;
    for (size_t i = 0; i < COUNT_OF(achievements); i++) {
        Choice goal = choice_of(game, achievements[i]);
        bool ore = content->items[goal.items[0]].metal;
        int routes = 0;
        for (int id = 1; id < content->recipe_count; id++) {
            if (!gives_any(&content->recipes[id], &goal))
                continue;
            Reach reach = explore(content, ore, (RecipeId)id);
            if (!has_any(&reach, &goal))
                fail_msg("%s hangs on %s", achievements[i][0], content->recipes[id].look.id);
            routes++;
        }
        assert_true(routes >= 2);
    }
}

// The endings are the routes to winning, and no two of them hang on the same recipe.
SCENE(the_loss_of_any_one_recipe_closes_at_most_one_ending)
{
    const Content *content = game->content;
    for (int ore = 0; ore <= 1; ore++) {
        Reach whole = explore(content, ore, 0);
        for (int banned = 1; banned < content->recipe_count; banned++) {
            Reach reach = explore(content, ore, (RecipeId)banned);
            int closed = 0;
            for (int id = 1; id < content->recipe_count; id++)
                closed += content->recipes[id].kind == RECIPE_ENDING && whole.recipes[id] &&
                          !reach.recipes[id];
            if (closed > 1)
                fail_msg("%d endings hang on %s", closed, content->recipes[banned].look.id);
        }
    }
}

static int count_endings(const Reach *reach)
{
    int count = 0;
    for (int id = 1; id < reach->content->recipe_count; id++)
        count += reach->content->recipes[id].kind == RECIPE_ENDING && reach->recipes[id];
    return count;
}

// With no ore, no trade, no lore at all, and neither lack ever reached.
TEST(the_worst_of_worlds_still_has_two_endings)
{
    Content *content = shipped_content();
    Game *game = scene_with(content, "worst");
    for (int id = 1; id < content->recipe_count; id++)
        game->secret[id] = content->recipes[id].lore;
    game->lack_count = MAX_LACKS;
    for (int omen = 0; omen < content->omen_count; omen++) {
        game->omens[0] = game->omens[1] = omen;
        for (int pair = 0; pair < SCARCE_PROPS * SCARCE_PROPS; pair++) {
            game->lacks[0].prop = scarce_props[pair / SCARCE_PROPS];
            game->lacks[1].prop = scarce_props[pair % SCARCE_PROPS];
            Reach reach = grow((Reach){content, .game = game, .levels = {1, 1, 1, 1, 1}});
            if (count_endings(&reach) < 2)
                fail_msg("%s without %s and %s", content->omens[omen].look.id,
                         prop_names[game->lacks[0].prop], prop_names[game->lacks[1].prop]);
        }
    }
    game_free(game);
    content_free(content);
}

SCENE(every_pair_of_skills_gates_both_ways)
{
    bool gates[SKILL_COUNT][SKILL_COUNT] = {0};
    for (int id = 1; id < game->content->recipe_count; id++) {
        const Recipe *recipe = &game->content->recipes[id];
        for (int i = 0; i < recipe->need_count; i++) {
            if (recipe->needs[i].kind == NEED_SKILL)
                gates[recipe->needs[i].skill][recipe->skill] = true;
        }
    }
    for (int gate = 0; gate < SKILL_COUNT; gate++) {
        for (int gated = 0; gated < SKILL_COUNT; gated++) {
            if (!gates[gate][gated])
                fail_msg("%s never gates %s", game->content->skills[gate].look.name,
                         game->content->skills[gated].look.name);
        }
    }
}

// Doing each thing once, and a few of them again, must be enough to level up.
SCENE(no_level_takes_grinding)
{
    enum { MOST_REPEATS = 10 };
    const Content *content = game->content;
    for (SkillId skill = 0; skill < SKILL_COUNT; skill++) {
        int earned = 0, needed = 0, best = 0;
        for (int level = 1; level < MAX_LEVEL; level++) {
            int opened = 0;
            for (int id = 1; id < content->recipe_count; id++) {
                const Recipe *recipe = &content->recipes[id];
                if (recipe->skill != skill || recipe->level != level ||
                    recipe->kind == RECIPE_ENDING)
                    continue;
                opened++;
                earned += game_recipe_xp(game, (RecipeId)id);
                best = recipe->xp > best ? recipe->xp : best;
            }
            needed += game_level_cost(game, level);
            if (!opened || earned + MOST_REPEATS * best < needed)
                fail_msg("%s %d is a grind", content->skills[skill].look.name, level + 1);
        }
    }
}

static int set_up(void **state)
{
    *state = scene_with(shipped_content(), "economy");
    return 0;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(every_item_has_a_source_and_a_use, set_up, scene_tear_down),
        cmocka_unit_test_setup_teardown(every_recipe_can_be_reached_from_an_empty_pack, set_up,
                                        scene_tear_down),
        cmocka_unit_test_setup_teardown(a_stone_age_locks_metal_and_nothing_else, set_up,
                                        scene_tear_down),
        cmocka_unit_test_setup_teardown(each_achievement_survives_the_loss_of_any_one_route, set_up,
                                        scene_tear_down),
        cmocka_unit_test_setup_teardown(the_loss_of_any_one_recipe_closes_at_most_one_ending,
                                        set_up, scene_tear_down),
        cmocka_unit_test(the_worst_of_worlds_still_has_two_endings),
        cmocka_unit_test_setup_teardown(every_pair_of_skills_gates_both_ways, set_up,
                                        scene_tear_down),
        cmocka_unit_test_setup_teardown(no_level_takes_grinding, set_up, scene_tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
