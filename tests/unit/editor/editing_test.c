// The editor's brushes, fill and history, against plain reference code and whole copies.
#include <stdlib.h>

#include "client/editor/brush.h"
#include "client/editor/history.h"
#include "core/memory.h"
#include "core/noise.h"
#include "game/world/document.h"
#include "support/unit.h"

enum { SIDE = 14 };

typedef struct {
    World world;
    History history;
    Stroke stroke;
} Desk;

static void desk_init(Desk *desk, Random *random)
{
    world_init(&desk->world, SIDE, SIDE);
    for (int i = 0; i < SIDE * SIDE; i++)
        desk->world.hexes[i] =
            (Hex){.terrain = TERRAIN_GRASS + (random && random_chance(random, 45)), .height = 5};
    history_init(&desk->history, &desk->world);
    desk->stroke = (Stroke){&desk->world, &desk->history.settled, 0};
}

static void desk_free(Desk *desk)
{
    history_free(&desk->history);
    world_free(&desk->world);
}

static Cell random_cell(Random *random)
{
    return (Cell){random_below(random, SIDE), random_below(random, SIDE)};
}

static void random_edit(Desk *desk, Random *random)
{
    EditBrush brush = {.tool = random_below(random, TOOL_COUNT),
                       .radius = random_below(random, 3),
                       .level = random_below(random, WORLD_MAX_HEIGHT + 1)};
    brush.choices[brush.tool] = random_below(random, tool_choice_count(brush.tool));
    (random_chance(random, 10) ? brush_fill : brush_dab)(&brush, desk->stroke, random_cell(random));
    assert_true(world_is_sound(&desk->world));
}

static void assert_same_world(const World *a, const World *b, int ignored_flags)
{
    for (int i = 0; i < world_cell_count(a); i++) {
        Hex left = a->hexes[i], right = b->hexes[i];
        left.flags |= ignored_flags;
        right.flags |= ignored_flags;
        left.to_sea = right.to_sea; // worked out afresh when a map is read
        assert_memory_equal(&left, &right, sizeof left);
    }
    assert_int_equal(a->village_count, b->village_count);
    assert_int_equal(a->site_count, b->site_count);
    assert_memory_equal(a->villages, b->villages, (size_t)a->village_count * sizeof(Village));
    assert_memory_equal(a->sites, b->sites, (size_t)a->site_count * sizeof(Site));
}

TEST(a_brush_covers_its_radius_and_a_stroke_raises_each_hex_once)
{
    Desk desk;
    desk_init(&desk, NULL);
    EditBrush brush = {.tool = TOOL_HEIGHT, .radius = 2};
    Cell first = {1, 1}, second = {2, 1};
    desk.stroke.first_column = 1;
    assert_null(brush_dab(&brush, desk.stroke, first));
    assert_null(brush_dab(&brush, desk.stroke, second));
    assert_non_null(brush_dab(&brush, desk.stroke, (Cell){0, 9}));
    for (int i = 0; i < SIDE * SIDE; i++) {
        Cell cell = world_cell(&desk.world, i);
        bool covered = grid_distance(WORLD_GRID, cell, first) <= 2 ||
                       grid_distance(WORLD_GRID, cell, second) <= 2;
        assert_int_equal(desk.world.hexes[i].height, 5 + (covered && cell.x > 0));
    }
    for (int i = 0; i < 30; i++) {
        history_commit(&desk.history, &desk.world);
        brush_dab(&brush, desk.stroke, first);
    }
    assert_int_equal(world_hex(&desk.world, first)->height, WORLD_MAX_HEIGHT);
    desk_free(&desk);
}

static void flood(World *world, Cell cell, int terrain)
{
    if (!world_contains(world, cell) || world_hex(world, cell)->terrain != terrain)
        return;
    world_hex(world, cell)->terrain = TERRAIN_SNOW;
    for (int edge = 0; edge < HEX_EDGES; edge++)
        flood(world, grid_neighbour(WORLD_GRID, cell, edge), terrain);
}

TEST(fill_matches_a_plain_flood)
{
    Random random = random_stream(1, "fill");
    for (int round = 0; round < 100; round++) {
        Desk desk;
        desk_init(&desk, &random);
        World expected;
        world_copy(&expected, &desk.world);
        Cell start = random_cell(&random);
        flood(&expected, start, world_hex(&expected, start)->terrain);
        assert_null(brush_fill(&(EditBrush){.choices = {TERRAIN_SNOW}}, desk.stroke, start));
        assert_same_world(&desk.world, &expected, 0);
        world_free(&expected);
        desk_free(&desk);
    }
}

TEST(undo_and_redo_match_whole_copies)
{
    enum { ROUNDS = 1500 };
    Random random = random_stream(2, "history");
    Desk desk;
    desk_init(&desk, &random);
    World *copies = xcalloc(ROUNDS + 1, sizeof *copies);
    long states[ROUNDS + 1] = {history_state(&desk.history)};
    world_copy(&copies[0], &desk.world);
    for (int round = 0, at = 0, last = 0; round < ROUNDS; round++) {
        int what = random_below(&random, 10);
        if (what < 3) {
            assert_int_equal(history_undo(&desk.history, &desk.world), at > 0);
            at -= at > 0;
        } else if (what < 5) {
            assert_int_equal(history_redo(&desk.history, &desk.world), at < last);
            at += at < last;
        } else {
            random_edit(&desk, &random);
            if (history_commit(&desk.history, &desk.world)) {
                last = ++at;
                world_free(&copies[at]);
                world_copy(&copies[at], &desk.world);
                assert_true(history_state(&desk.history) > states[at]);
                states[at] = history_state(&desk.history);
            }
        }
        assert_same_world(&desk.world, &copies[at], 0);
        assert_true(cell_equal(desk.world.spawn, copies[at].spawn));
        assert_int_equal(history_state(&desk.history), states[at]);
    }
    for (int i = 0; i <= ROUNDS; i++)
        world_free(&copies[i]);
    free(copies);
    desk_free(&desk);
}

TEST(history_forgets_the_oldest_steps_rather_than_grow)
{
    World world;
    History history;
    world_init(&world, WORLD_MAX_SIDE, WORLD_MAX_SIDE);
    history_init(&history, &world);
    for (int height = 1; height <= WORLD_MAX_HEIGHT; height++) {
        for (int i = 0; i < world_cell_count(&world); i++)
            world.hexes[i].height = height;
        history_commit(&history, &world);
        assert_true(history.bytes <= HISTORY_MAX_BYTES);
    }
    int undone = 0;
    while (history_undo(&history, &world))
        undone++;
    assert_in_range(undone, 10, WORLD_MAX_HEIGHT - 1);
    assert_int_equal(world.hexes[0].height, WORLD_MAX_HEIGHT - undone);
    assert_int_not_equal(history_state(&history), 0);
    history_free(&history);
    world_free(&world);
}

TEST(what_is_painted_is_what_the_game_reads)
{
    Random random = random_stream(3, "document");
    Desk desk;
    desk_init(&desk, &random);
    Map map;
    world_to_map(&desk.world, &map);
    for (int round = 0; round < 400; round++) {
        random_edit(&desk, &random);
        history_commit(&desk.history, &desk.world);
        world_update_map(&desk.world, &map);
        World read;
        Problem problem;
        assert_succeeds(world_from_map(&read, &map, &problem), problem);
        assert_same_world(&desk.world, &read, HEX_FAR_BANK);
        world_free(&read);
    }
    assert_true(desk.world.village_count > 0 && desk.world.site_count > 0);
    map_free(&map);
    desk_free(&desk);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_brush_covers_its_radius_and_a_stroke_raises_each_hex_once),
        cmocka_unit_test(fill_matches_a_plain_flood),
        cmocka_unit_test(undo_and_redo_match_whole_copies),
        cmocka_unit_test(history_forgets_the_oldest_steps_rather_than_grow),
        cmocka_unit_test(what_is_painted_is_what_the_game_reads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
