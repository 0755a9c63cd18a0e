// Worlds to and from the map document.
#include "support/unit.h"

#include "core/json.h"
#include "core/memory.h"
#include "game/world/document.h"
#include "game/world/gen/generate.h"

#define LEGEND "\"legend\": {\"~\": \"water\", \".\": \"Grass\"}, "

static bool load(const char *text, Map *map, World *world, Problem *problem)
{
    Limits limits = limits_default();
    assert_succeeds(map_read(bytes_of_text(text), &limits, map, problem), *problem);
    return world_from_map(world, map, problem);
}

TEST(a_generated_world_comes_back_the_same)
{
    World made, read;
    world_generate(&made, "alpha");
    Map map;
    world_to_map(&made, &map);
    Buffer text = {0};
    map_write(&map, &text);
    map_free(&map);
    Problem problem;
    assert_succeeds(load(buffer_text(&text), &map, &read, &problem), problem);
    assert_memory_equal(made.hexes, read.hexes, (size_t)world_cell_count(&made) * sizeof(Hex));
    assert_memory_equal(&made, &read, offsetof(World, hexes));
    buffer_free(&text);
    map_free(&map);
    world_free(&made);
    world_free(&read);
}

TEST(rows_alone_give_a_dry_spawn)
{
    Map map;
    World world;
    Problem problem;
    assert_succeeds(load("{" LEGEND "\"rows\": [\"~~~\", \"~~.\"]}", &map, &world, &problem),
                    problem);
    assert_true(cell_equal(world.spawn, (Cell){2, 1}));
    map_free(&map);
    world_free(&world);
}

TEST(a_shifted_first_column_keeps_its_neighbours)
{
    Map map;
    World world;
    Problem problem;
    assert_succeeds(load("{" LEGEND "\"origin\": [-3, 5], \"spawn\": [-3, 6],"
                         "\"rows\": [\"..\", \"..\"]}",
                         &map, &world, &problem),
                    problem);
    assert_true(cell_equal(world.spawn, (Cell){1, 1}));
    assert_true(cell_equal(world.origin, (Cell){-4, 5}));
    map_free(&map);
    world_free(&world);
}

TEST(an_edit_keeps_what_the_game_does_not_know)
{
    Map map;
    World world;
    Problem problem;
    assert_succeeds(load("{" LEGEND "\"rows\": [\"...\"], \"heights\": [[1.25, 2, 3]],"
                         "\"author\": \"Ada\", \"paths\": {\"rail\": [[0, 0]], \"road\": [[1, 0]]},"
                         "\"villages\": [{\"name\": \"Ash\", \"at\": [0, 0], \"mayor\": \"Bo\"}]}",
                         &map, &world, &problem),
                    problem);
    world.hexes[1] = (Hex){.terrain = TERRAIN_SAND, .height = 7, .prop = PROP_SHELLS};
    world.hexes[2].flags |= HEX_ROAD;
    world_update_map(&world, &map);
    world_free(&world);
    Buffer text = {0};
    map_write(&map, &text);
    map_free(&map);
    static const char *const kept[] = {"\"Ada\"", "\"rail\"", "\"Bo\"", "1.25", "\"Grass\""};
    for (size_t i = 0; i < COUNT_OF(kept); i++)
        assert_contains(buffer_text(&text), kept[i]);
    assert_succeeds(load(buffer_text(&text), &map, &world, &problem), problem);
    assert_int_equal(world.hexes[1].prop, PROP_SHELLS);
    assert_int_equal(world.hexes[1].height, 7);
    assert_false(world.hexes[1].flags & HEX_ROAD);
    assert_true(world.hexes[2].flags & HEX_ROAD);
    buffer_free(&text);
    map_free(&map);
    world_free(&world);
}

#define ODD_KEYS                                                                                   \
    "\"Spawn\": [2.0, 0], \"PROPS\": {\"Flint\": [[0, 0]], \"clay\": [[0.0, 0], [3, 0]]},"         \
    "\"Villages\": [{\"Name\": \"Ash\", \"At\": [1.0, 0.0], \"mayor\": \"Bo\"}],"                  \
    "\"Sites\": [{\"Kind\": \"Cave\", \"at\": [3, 0], \"bats\": 1},"                               \
    "            {\"kind\": \"ruin\", \"at\": [3, 0], \"bats\": 2}],"                              \
    "\"Veins\": [{\"ore\": \"iron\", \"at\": [3, 0]},"                                             \
    "            {\"Ore\": \"Tin\", \"Amount\": 4, \"AT\": [\"3\", 0], \"grade\": 9}]"

TEST(keys_are_read_in_any_letter_case_and_saved_as_they_were_written)
{
    Map map;
    World world;
    Problem problem;
    assert_succeeds(load("{" LEGEND "\"rows\": [\"....\"], " ODD_KEYS "}", &map, &world, &problem),
                    problem);
    assert_true(cell_equal(world.spawn, (Cell){2, 0}));
    assert_string_equal(world.villages[0].name, "Ash");
    assert_int_equal(world.sites[0].kind, SITE_CAVE);
    assert_int_equal(world.hexes[0].prop, PROP_CLAY);
    assert_int_equal(world.hexes[3].ore_left, 4);

    json_t *written = json_loads("{" ODD_KEYS "}", 0, NULL);
    world_update_map(&world, &map);
    assert_true(json_equal(map.extra, written));
    json_decref(written);
    map_free(&map);
    world_free(&world);
}

TEST(an_edit_changes_only_what_was_edited)
{
    Map map;
    World world, saved;
    Problem problem;
    assert_succeeds(load("{" LEGEND "\"rows\": [\"....\"], " ODD_KEYS "}", &map, &world, &problem),
                    problem);
    world.villages[0].at.x = 2;
    world.hexes[3].prop = PROP_FLINT;
    world.hexes[3].ore_left = 7;
    world_update_map(&world, &map);
    Buffer text = {0};
    json_append(&text, map.extra);
    static const char *const kept[] = {"\"mayor\":\"Bo\"", "\"grade\":9",
                                       "\"Flint\":[[0,0],[3,0]]"};
    for (size_t i = 0; i < COUNT_OF(kept); i++)
        assert_contains(buffer_text(&text), kept[i]);
    assert_succeeds(world_from_map(&saved, &map, &problem), problem);
    assert_int_equal(saved.villages[0].at.x, 2);
    assert_int_equal(saved.hexes[0].prop, PROP_CLAY);
    assert_int_equal(saved.hexes[3].prop, PROP_FLINT);
    assert_int_equal(saved.hexes[3].ore_left, 7);
    buffer_free(&text);
    map_free(&map);
    world_free(&world);
    world_free(&saved);
}

TEST(mistakes_are_named_with_their_place)
{
    static const char *const cases[][2] = {
        {"\"rows\": [[\"grass\", \"lava\"]]", "cell [1, 0]: the game has no terrain \"lava\""},
        {LEGEND "\"rows\": [\".\"], \"grid\": \"square\"", "grid: "},
        {LEGEND "\"rows\": [\".\"], \"heights\": [[21]]", "cell [0, 0]: height 21"},
        {LEGEND "\"rows\": [\".\"], \"spawn\": [4, 0]", "spawn: [4, 0] is outside"},
        {LEGEND "\"rows\": [\".\"], \"props\": {\"gnome\": []}", "props: the game has no prop"},
        {LEGEND "\"rows\": [\".\"], \"props\": {\"flax\": [3]}", "props: flax, entry 1"},
        {LEGEND "\"rows\": [\".\"], \"Spawn\": [0, 0], \"spawn\": [0, 0]", "the same key"},
        {LEGEND "\"rows\": [\".\"], \"villages\": [{}]", "villages, entry 1: at"},
        {LEGEND "\"rows\": [\".\"], \"veins\": [{\"at\": [0, 0], \"ore\": \"gold\"}]",
         "veins, entry 1: the game has no ore \"gold\"; it knows copper, tin, iron"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Buffer text = {0};
        buffer_printf(&text, "{%s}", cases[i][0]);
        Map map;
        World world;
        Problem problem;
        assert_false(load(buffer_text(&text), &map, &world, &problem));
        assert_contains(problem.detail, cases[i][1]);
        map_free(&map);
        buffer_free(&text);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_generated_world_comes_back_the_same),
        cmocka_unit_test(rows_alone_give_a_dry_spawn),
        cmocka_unit_test(a_shifted_first_column_keeps_its_neighbours),
        cmocka_unit_test(an_edit_keeps_what_the_game_does_not_know),
        cmocka_unit_test(keys_are_read_in_any_letter_case_and_saved_as_they_were_written),
        cmocka_unit_test(an_edit_changes_only_what_was_edited),
        cmocka_unit_test(mistakes_are_named_with_their_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
