// A game's scene shows what its player knows and no more, and all of the content has art.
#include "client/view/draw/projection.h"
#include "client/view/scene/game_scene.h"
#include "support/scene.h"

typedef struct {
    Content *content;
    Game *game;
    Theme *theme;
    GameScene *scenery;
} Stage;

static int set_up(void **state)
{
    Problem problem;
    Stage *stage = *state = xcalloc(1, sizeof *stage);
    stage->content = calm_content();
    stage->game = scene_with(stage->content, "view");
    stage->theme = theme_load(NULL, &problem);
    stage->scenery = game_scene_new(stage->theme);
    return 0;
}

static int tear_down(void **state)
{
    Stage *stage = *state;
    game_scene_free(stage->scenery);
    theme_free(stage->theme);
    game_free(stage->game);
    content_free(stage->content);
    free(stage);
    return 0;
}

static SceneHex shown_at(Stage *stage, Cell cell)
{
    Scene scene = game_scene(stage->scenery, stage->game);
    return scene_hex(&scene, cell);
}

static void assert_has_art(const Theme *theme, const char *name)
{
    if (!theme_find_thing(theme, name))
        fail_msg("sprites.json has no \"%s\"", name);
}

static void all_of_the_content_has_art(void **state)
{
    const Stage *stage = *state;
    for (int i = 0; i < stage->content->species_count; i++)
        assert_has_art(stage->theme, stage->content->species[i].look.id);
    for (int i = 1; i < stage->content->item_count; i++) {
        const Item *item = &stage->content->items[i];
        if (item->building && item->hex_flag != HEX_ROAD)
            assert_has_art(stage->theme, item->look.id);
    }
}

static void ground_ore_and_creatures_show_only_once_known(void **state)
{
    Stage *stage = *state;
    Game *game = stage->game;
    Cell vein = {28, 28};
    Hex *hex = world_hex(&game->world, vein);
    hex->flags = 0;
    assert_int_equal(shown_at(stage, vein).terrain, 0);
    hex->flags = HEX_SEEN;
    assert_int_equal(shown_at(stage, vein).terrain, theme_find_terrain(stage->theme, "grass"));
    assert_int_equal(shown_at(stage, vein).thing, 0);
    hex->flags |= HEX_PROSPECTED;
    assert_int_equal(shown_at(stage, vein).thing, theme_find_thing(stage->theme, "copper"));

    game->creatures[game->creature_count++] =
        (Creature){.at = vein, .health = 1, .mood = MOOD_HOSTILE};
    assert_int_equal(game_scene(stage->scenery, game).figure_count, 0);
    game->creatures[0].at = grid_neighbour(WORLD_GRID, game->at, HEX_N);
    Scene scene = game_scene(stage->scenery, game);
    assert_int_equal(scene.figure_count, 1);
    assert_true(scene.figures[0].alarming && !scene.figures[0].badge);
    game->creatures[0].mood = MOOD_TAME;
    assert_int_equal(game_scene(stage->scenery, game).figures[0].badge,
                     theme_find_thing(stage->theme, "tame"));
}

static void a_fire_shows_whether_it_is_lit(void **state)
{
    Stage *stage = *state;
    Game *game = stage->game;
    ItemId fire = content_find_item(stage->content, "campfire");
    world_hex(&game->world, game->at)->building = fire;
    game->structures[game->structure_count++] = (Structure){.at = game->at, .item = fire};
    assert_int_equal(shown_at(stage, game->at).thing, theme_find_thing(stage->theme, "campfire"));
    game->structures[0].fuel = 1;
    assert_int_equal(shown_at(stage, game->at).thing,
                     theme_find_thing(stage->theme, "campfire_lit"));
}

static void steps_are_marked_by_the_rules_of_climbing(void **state)
{
    static const int rises[HEX_EDGES] = {0, 1, 2, -1, -2, -3};
    static const SceneStep marks[HEX_EDGES] = {STEP_OPEN, STEP_OPEN,    STEP_BLOCKED,
                                               STEP_OPEN, STEP_ONE_WAY, STEP_BLOCKED};
    Stage *stage = *state;
    Game *game = stage->game;
    for (int edge = 0; edge < HEX_EDGES; edge++)
        world_hex(&game->world, grid_neighbour(WORLD_GRID, game->at, edge))->height += rises[edge];
    Scene scene = game_scene(stage->scenery, game);
    assert_memory_equal(scene.steps, marks, sizeof marks);
}

#define STAGED(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        STAGED(all_of_the_content_has_art),
        STAGED(ground_ore_and_creatures_show_only_once_known),
        STAGED(a_fire_shows_whether_it_is_lit),
        STAGED(steps_are_marked_by_the_rules_of_climbing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
