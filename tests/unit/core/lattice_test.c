// The lattice and its spandrels, checked against plain geometry.
#include <math.h>

#include "core/noise.h"
#include "core/spandrel.h"
#include "support/unit.h"

static Cell random_cell(Random *random)
{
    return (Cell){random_between(random, -20, 20), random_between(random, -20, 20)};
}

static Point direction(Grid grid, Cell cell, int edge)
{
    Point from = grid_centre(grid, cell), to = grid_centre(grid, grid_neighbour(grid, cell, edge));
    return (Point){to.x - from.x, to.y - from.y};
}

TEST(neighbours_run_clockwise_at_any_coordinate)
{
    Random random = random_stream(1, "neighbours");
    for (int i = 0; i < 2000; i++) {
        Grid grid = (Grid)(i % GRID_COUNT);
        Shape shape = grid_shape(grid);
        Cell cell = random_cell(&random);
        int count = shape_edge_count(shape), edge = random_below(&random, count);
        double angle = 2 * M_PI * (edge + (shape == SHAPE_HEX_POINTY ? 0.5 : 0)) / count;
        double length = shape == SHAPE_SQUARE && edge % 2 ? M_SQRT2 : 1;
        assert_float_equal(direction(grid, cell, edge).x, length * sin(angle), 1e-5);
        assert_float_equal(direction(grid, cell, edge).y, -length * cos(angle), 1e-5);
        Cell next = grid_neighbour(grid, cell, edge);
        assert_int_equal(grid_edge_between(grid, next, cell), (edge + count / 2) % count);
    }
}

TEST(stagger_follows_the_grids_name)
{
    assert_true(grid_is_shifted(GRID_ODD_Q, (Cell){-1, 0}));
    assert_true(grid_is_shifted(GRID_EVEN_Q, (Cell){-2, 1}));
    assert_true(grid_is_shifted(GRID_ODD_R, (Cell){0, -3}));
    assert_false(grid_is_shifted(GRID_EVEN_R, (Cell){0, -3}));
}

TEST(a_line_is_a_shortest_chain_of_neighbours)
{
    Random random = random_stream(2, "lines");
    for (int i = 0; i < 2000; i++) {
        Grid grid = (Grid)(i % GRID_COUNT);
        Cell a = random_cell(&random), b = random_cell(&random), at = a;
        int distance = grid_distance(grid, a, b);
        for (int edge = 0; edge < shape_edge_count(grid_shape(grid)); edge++)
            assert_true(grid_distance(grid, grid_neighbour(grid, a, edge), b) >= distance - 1);
        for (int step = 1; step <= distance; step++) {
            Cell next = grid_line_step(grid, a, b, step);
            assert_true(grid_edge_between(grid, at, next) >= 0);
            at = next;
        }
        assert_true(cell_equal(at, b));
    }
}

TEST(masks_flip_and_turn_as_their_directions_do)
{
    for (Grid grid = 0; grid < GRID_COUNT; grid++) {
        Shape shape = grid_shape(grid);
        for (int edge = 0; edge < shape_edge_count(shape); edge++) {
            Mask mask = (Mask)(1 << edge);
            Point own = direction(grid, (Cell){0}, edge);
            Point x = direction(grid, (Cell){0}, __builtin_ctz(mask_flip_x(shape, mask)));
            assert_true(x.x == -own.x && x.y == own.y);
            assert_int_equal(mask_rotate(shape, mask_rotate(shape, mask, 2), -2), mask);
        }
    }
    assert_int_equal(mask_rotate(SHAPE_SQUARE, 0x41, 1), 0x05);
    assert_int_equal(mask_drop_covered_corners(SHAPE_SQUARE, 0x8b), 0x09);
}

TEST(a_spandrels_sides_meet_end_to_end)
{
    for (int i = 0; i < 4 * HEX_EDGES * 2; i++) {
        Grid grid = (Grid)(i % 4);
        SpandrelPlace places[SPANDREL_SIDES];
        spandrel_places(grid, (Cell){-(i / 24), i / 24}, i / 4 % HEX_EDGES, places);
        for (int side = 0; side < SPANDREL_SIDES; side++) {
            SpandrelPlace own = places[side], next = places[(side + 1) % SPANDREL_SIDES];
            assert_int_equal(grid_edge_between(grid, own.hex, next.hex), own.to_corner);
            assert_int_equal(grid_edge_between(grid, next.hex, own.hex), next.from_corner);
        }
    }
}

static void assert_spandrel(SpandrelSide a, SpandrelSide b, SpandrelSide c, const float *heights,
                            const char *terrain)
{
    SpandrelSide sides[] = {a, b, c, a, b};
    for (int turn = 0; turn < SPANDREL_SIDES; turn++) {
        Spandrel spandrel;
        assert_true(spandrel_shape(sides + turn, &spandrel));
        for (int point = 0; point < SPANDREL_SIDES; point++)
            assert_true(spandrel.heights[point] == heights[(point + turn) % SPANDREL_SIDES]);
        assert_string_equal(sides[turn + spandrel.terrain_side].terrain, terrain);
    }
}

TEST(a_spandrel_is_as_seamless_as_it_can_be)
{
    typedef SpandrelSide Side;
    const Side none = {0};
    assert_spandrel((Side){"a", 0, 0}, (Side){"b", 2, 2}, (Side){"c", 9, 9}, (float[]){2, 2, 2},
                    "b");
    assert_spandrel((Side){"a", 0, 0}, (Side){"b", 2, 2}, (Side){"a", 9, 9}, (float[]){2, 2, 2},
                    "a");
    assert_spandrel((Side){"c", 1, 1}, (Side){"b", 1, 1}, (Side){"a", 0, 0}, (float[]){1, 1, 1},
                    "b");
    assert_spandrel((Side){"a", 5, 5}, none, (Side){"b", -3, -3}, (float[]){-3, -3, -3}, "b");
    assert_spandrel((Side){"b", 1, 2}, (Side){"c", 2, 3}, (Side){"a", 0, 0}, (float[]){1, 2, 3},
                    "b");
    assert_spandrel((Side){"a", 4, 5}, (Side){"b", 1, 2}, none, (float[]){4, 1, 2}, "b");
    Spandrel spandrel;
    assert_false(spandrel_shape((Side[]){{"a", 1, 1}, none, none}, &spandrel));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(neighbours_run_clockwise_at_any_coordinate),
        cmocka_unit_test(stagger_follows_the_grids_name),
        cmocka_unit_test(a_line_is_a_shortest_chain_of_neighbours),
        cmocka_unit_test(masks_flip_and_turn_as_their_directions_do),
        cmocka_unit_test(a_spandrels_sides_meet_end_to_end),
        cmocka_unit_test(a_spandrel_is_as_seamless_as_it_can_be),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
