// The map view: what must always show, the cache, the camera and picking.
#include <stdlib.h>

#include "client/view/backdrop.h"
#include "client/view/draw/lighting.h"
#include "core/memory.h"
#include "core/noise.h"
#include "support/plot.h"

enum { WIDTH = 56, HEIGHT = 20 };

static const Cell middle = {24, 24};

static View *open_view(const Plot *plot, ColourMode mode, Zoom zoom, Canvas *canvas)
{
    View *view = view_new(plot->theme);
    canvas_resize(canvas, WIDTH, HEIGHT);
    view_set_colours(view, mode, false);
    view_set_area(view, (Rect){0, 0, WIDTH, HEIGHT});
    view_set_zoom(view, zoom);
    view_centre(view, &plot->scene, middle);
    return view;
}

static SceneHex random_hex(const Theme *theme, Random *random)
{
    bool has_thing = random_chance(random, 15);
    if (random_chance(random, 8))
        return (SceneHex){0};
    return (SceneHex){
        (ThemeTerrain)random_between(random, 1, theme->terrain_names.count),
        (uint8_t)random_below(random, random_chance(random, 20) ? 21 : 4),
        (uint8_t)(random_chance(random, 20) ? random_below(random, 4) : 0),
        (ThemeThing)(has_thing ? random_between(random, 1, theme->thing_names.count) : 0),
        has_thing && random_chance(random, 20)};
}

static void scramble(Plot *plot, Random *random)
{
    for (int y = 0; y < PLOT_SIDE; y++)
        for (int x = 0; x < PLOT_SIDE; x++)
            plot->hexes[y][x] = random_hex(plot->theme, random);
    plot->scene.season = random_below(random, SCENE_SEASONS);
    plot->scene.hour = random_below(random, SCENE_HOURS);
    plot->scene.weather = random_below(random, SCENE_WEATHERS);
}

static Cell near_middle(Random *random)
{
    return (Cell){middle.x + random_between(random, -9, 9),
                  middle.y + random_between(random, -9, 12)};
}

static void change_something(Plot *plot, View *view, Random *random, ColourMode *mode)
{
    Scene *scene = &plot->scene;
    int what = random_below(random, 40);
    if (what == 0)
        view_set_colours(view, *mode = random_below(random, COLOUR_MODE_COUNT), false);
    else if (what == 1)
        view_set_zoom(view, random_below(random, ZOOM_COUNT));
    else if (what == 2)
        scene->show_grid = !scene->show_grid;
    else if (what == 3)
        scene->hour = random_below(random, SCENE_HOURS);
    else if (what < 7)
        view_pan(view, scene, random_between(random, -9, 9), random_between(random, -4, 4));
    else if (what < 14)
        scene->player = near_middle(random);
    else
        *plot_at(plot, near_middle(random)) = random_hex(plot->theme, random);
    if (what < 2)
        view_centre(view, scene, middle);
}

TEST(the_cache_never_differs_from_a_fresh_picture)
{
    Plot plot;
    plot_init(&plot);
    Random random = random_stream(1, "cache");
    scramble(&plot, &random);
    plot.scene.has_player = true;
    Canvas kept = {0}, fresh = {0};
    ColourMode mode = COLOURS_256;
    View *view = open_view(&plot, mode, ZOOM_NORMAL, &kept);
    for (int round = 0; round < 1500; round++) {
        change_something(&plot, view, &random, &mode);
        view_draw(view, &plot.scene, &kept);
        View *other = open_view(&plot, mode, view_zoom(view), &fresh);
        ScreenSpot origin = view_origin(view), own = view_origin(other);
        view_pan(other, &plot.scene, origin.x - own.x, origin.y - own.y);
        view_draw(other, &plot.scene, &fresh);
        view_free(other);
        assert_memory_equal(kept.cells, fresh.cells, sizeof(CanvasCell) * WIDTH * HEIGHT);
    }
    view_free(view);
    canvas_free(&kept);
    canvas_free(&fresh);
    theme_free(plot.theme);
}

TEST(panning_slides_the_picture_unchanged)
{
    Plot plot;
    plot_init(&plot);
    Random random = random_stream(2, "pan");
    Canvas before = {0}, after = {0};
    canvas_resize(&after, WIDTH, HEIGHT);
    for (int round = 0; round < 150; round++) {
        scramble(&plot, &random);
        View *view = open_view(&plot, round % COLOUR_MODE_COUNT, round % ZOOM_COUNT, &before);
        view_draw(view, &plot.scene, &before);
        ScreenSpot from = view_origin(view);
        view_pan(view, &plot.scene, random_between(&random, -20, 20),
                 random_between(&random, -8, 8));
        view_draw(view, &plot.scene, &after);
        ScreenSpot moved = {view_origin(view).x - from.x, view_origin(view).y - from.y};
        for (int i = 0; i < WIDTH * HEIGHT; i++) {
            ScreenSpot was = {i % WIDTH + moved.x, i / WIDTH + moved.y};
            if (rect_contains((Rect){0, 0, WIDTH, HEIGHT}, was.x, was.y) &&
                memcmp(&after.cells[i], canvas_at(&before, was.x, was.y), sizeof(CanvasCell)) != 0)
                fail_msg("round %d differs at %d,%d, which was at %d,%d", round, i % WIDTH,
                         i / WIDTH, was.x, was.y);
        }
        view_free(view);
    }
    canvas_free(&before);
    canvas_free(&after);
    theme_free(plot.theme);
}

static int count_glyph(const Canvas *canvas, uint32_t glyph)
{
    int count = 0;
    for (int i = 0; i < canvas->width * canvas->height; i++)
        count += canvas->cells[i].glyph == glyph;
    return count;
}

TEST(the_player_and_six_neighbours_show_on_any_ground)
{
    Plot plot;
    plot_init(&plot);
    Random random = random_stream(3, "player");
    Canvas canvas = {0};
    for (int round = 0; round < 300; round++) {
        ColourMode mode = round % COLOUR_MODE_COUNT;
        scramble(&plot, &random);
        for (int i = 0; i < PLOT_SIDE * PLOT_SIDE; i++)
            plot.hexes[i / PLOT_SIDE][i % PLOT_SIDE].thing = 0;
        plot.scene.has_player = true;
        plot.scene.player = middle;
        int open = 0;
        for (int edge = 0; edge < HEX_EDGES; edge++) {
            plot.scene.steps[edge] = random_chance(&random, 50) ? STEP_OPEN : STEP_BLOCKED;
            open += plot.scene.steps[edge] == STEP_OPEN;
        }
        View *view = open_view(&plot, mode, ZOOM_NORMAL + round % 2, &canvas);
        view_draw(view, &plot.scene, &canvas);
        ScreenSpot spot;
        assert_true(view_locate(view, &plot.scene, middle, &spot));
        assert_int_equal(canvas_at(&canvas, spot.x, spot.y)->glyph, '@');
        assert_int_equal(count_glyph(&canvas, mode == COLOURS_NONE ? 'o' : U'●'), open);
        assert_int_equal(count_glyph(&canvas, mode == COLOURS_NONE ? 'x' : U'×'), HEX_EDGES - open);
        view_free(view);
    }
    canvas_free(&canvas);
    theme_free(plot.theme);
}

// Raises all that lies toward one edge of the middle hex, so that a straight face looks away.
static void raise_half(Plot *plot, int edge, uint8_t level)
{
    Point at = grid_centre(SCENE_GRID, middle);
    Point toward = grid_centre(SCENE_GRID, grid_neighbour(SCENE_GRID, middle, edge));
    Point next =
        grid_centre(SCENE_GRID, grid_neighbour(SCENE_GRID, middle, (edge + 1) % HEX_EDGES));
    for (int i = 0; i < PLOT_SIDE * PLOT_SIDE; i++) {
        Cell cell = {i % PLOT_SIDE, i / PLOT_SIDE};
        Point point = grid_centre(SCENE_GRID, cell);
        double along = (point.x - at.x) * (toward.x + next.x - 2 * at.x) +
                       (point.y - at.y) * (toward.y + next.y - 2 * at.y);
        plot_at(plot, cell)->level = along > 0.1 ? level : 0;
    }
}

static bool is_green(Colour colour)
{
    Rgb rgb = colour_appearance(colour);
    return (rgb >> 8 & 255) >= rgb >> 16 && (rgb >> 8 & 255) > (rgb & 255);
}

// On grass, anything that is not green.
static int count_wall(const Canvas *canvas, ColourMode mode)
{
    int count = 0;
    for (const CanvasCell *cell = canvas->cells; cell < canvas->cells + WIDTH * HEIGHT; cell++)
        count += mode == COLOURS_NONE ? cell->glyph == '#'
                                      : !is_green(cell->background) ||
                                            (cell->glyph > 0x2580 && !is_green(cell->foreground));
    return count;
}

TEST(a_cliff_shows_whichever_way_it_faces_and_one_step_is_no_cliff)
{
    Plot plot;
    plot_init(&plot);
    Canvas canvas = {0};
    for (int i = 0; i < COLOUR_MODE_COUNT * HEX_EDGES * 2; i++) {
        ColourMode mode = i % COLOUR_MODE_COUNT;
        int edge = i / COLOUR_MODE_COUNT % HEX_EDGES;
        View *view =
            open_view(&plot, mode, ZOOM_NORMAL + i / (COLOUR_MODE_COUNT * HEX_EDGES), &canvas);
        raise_half(&plot, edge, 2);
        view_draw(view, &plot.scene, &canvas);
        if (count_wall(&canvas, mode) < HEIGHT)
            fail_msg("mode %d hides a cliff toward %d", mode, edge);
        raise_half(&plot, edge, 1);
        view_draw(view, &plot.scene, &canvas);
        if (mode != COLOURS_16 && mode != COLOURS_8) // these draw a step as a black line
            assert_int_equal(count_wall(&canvas, mode), 0);
        view_free(view);
    }
    canvas_free(&canvas);
    theme_free(plot.theme);
}

static void check_cells(const Canvas *canvas, ColourMode mode, bool console_font)
{
    static const uint32_t limits[] = {0, 256, 16, 8, 0};
    for (int i = 0; i < 2 * canvas->width * canvas->height; i++) {
        const CanvasCell *cell = &canvas->cells[i / 2];
        Colour colour = i % 2 ? cell->foreground : cell->background;
        if (mode == COLOURS_NONE)
            assert_true(colour == COLOUR_DEFAULT && cell->glyph >= ' ' && cell->glyph <= '~');
        else if (i % 2 && cell->glyph == ' ')
            assert_int_equal(colour, COLOUR_DEFAULT);
        else if (mode == COLOURS_DIRECT)
            assert_true(colour & COLOUR_RGB);
        else
            assert_true(colour & COLOUR_INDEXED && colour_value(colour) < limits[mode]);
        if (console_font && cell->glyph >= 0x2580 && cell->glyph < 0x2590)
            assert_true(cell->glyph == U'▄' || cell->glyph == U'▌');
    }
}

TEST(each_mode_keeps_to_its_colours_and_glyphs_at_any_size)
{
    Plot plot;
    plot_init(&plot);
    Random random = random_stream(4, "modes");
    Canvas canvas = {0};
    for (int round = 0; round < 120; round++) {
        ColourMode mode = round % COLOUR_MODE_COUNT;
        bool console_font = round % 4 == 0;
        scramble(&plot, &random);
        View *view = open_view(&plot, mode, round % ZOOM_COUNT, &canvas);
        canvas_resize(&canvas, random_between(&random, 1, 130), random_between(&random, 1, 50));
        view_set_area(view, (Rect){0, 0, canvas.width, canvas.height});
        view_set_colours(view, mode, console_font);
        view_pan(view, &plot.scene, random_between(&random, -300, 300),
                 random_between(&random, -150, 150));
        view_draw(view, &plot.scene, &canvas);
        check_cells(&canvas, mode, console_font);
        view_free(view);
        assert_true(backdrop_draw(plot.theme, mode, console_font, &canvas) > 0);
        check_cells(&canvas, mode, console_font);
    }
    canvas_free(&canvas);
    theme_free(plot.theme);
}

static void assert_picks(const View *view, const Scene *scene, Cell aimed, Cell expected)
{
    ScreenSpot spot;
    Cell picked;
    assert_true(view_locate(view, scene, aimed, &spot));
    assert_true(view_pick(view, scene, spot, &picked));
    assert_int_equal(picked.x, expected.x);
    assert_int_equal(picked.y, expected.y);
}

TEST(picking_finds_each_hex_and_prefers_the_column_in_front)
{
    Plot plot;
    plot_init(&plot);
    Canvas canvas = {0};
    for (int i = 0; i < 4 * 8; i++) {
        plot_fill(&plot, "grass", (uint8_t)(i / 4));
        View *view =
            open_view(&plot, i % 2 ? COLOURS_NONE : COLOURS_256, ZOOM_NORMAL + i / 2 % 2, &canvas);
        view_draw(view, &plot.scene, &canvas);
        for (int edge = 0; edge < HEX_EDGES; edge++) {
            Cell cell = grid_neighbour(SCENE_GRID, middle, edge);
            assert_picks(view, &plot.scene, cell, cell);
        }
        Cell front = {middle.x, middle.y + 1}, picked;
        plot_at(&plot, front)->level += 7;
        view_draw(view, &plot.scene, &canvas);
        assert_picks(view, &plot.scene, middle, i % 2 ? middle : front);
        assert_false(view_pick(view, &plot.scene, (ScreenSpot){WIDTH, 0}, &picked));
        view_free(view);
    }
    canvas_free(&canvas);
    theme_free(plot.theme);
}

TEST(the_camera_keeps_the_neighbours_in_view_and_seldom_moves)
{
    Plot plot;
    plot_init(&plot);
    Canvas canvas = {0};
    for (int edge = 0; edge < HEX_EDGES; edge++) {
        View *view = open_view(&plot, COLOURS_256, ZOOM_NORMAL, &canvas);
        int moves = 0;
        Cell at = middle;
        for (int step = 0; step < 22; step++) {
            ScreenSpot before = view_origin(view), spot;
            at = grid_neighbour(SCENE_GRID, at, edge);
            view_follow(view, &plot.scene, at);
            moves += before.x != view_origin(view).x || before.y != view_origin(view).y;
            for (int side = 0; side < HEX_EDGES; side++)
                assert_true(
                    view_locate(view, &plot.scene, grid_neighbour(SCENE_GRID, at, side), &spot));
        }
        assert_in_range(moves, 1, 7);
        view_free(view);
    }
    canvas_free(&canvas);
    theme_free(plot.theme);
}

TEST(the_camera_leads_a_steady_walker_when_the_light_changes_but_not_one_who_stands)
{
    Plot plot;
    plot_init(&plot);
    Canvas canvas = {0};
    View *view = open_view(&plot, COLOURS_256, ZOOM_NORMAL, &canvas);
    view_draw(view, &plot.scene, &canvas);
    ScreenSpot start = view_origin(view), spot;
    Cell at = middle;
    for (at.x++; at.x < middle.x + 3; at.x++)
        view_follow(view, &plot.scene, at);
    plot.scene.hour = SCENE_DUSK;
    view_follow(view, &plot.scene, (Cell){at.x - 1, at.y});
    assert_int_equal(view_origin(view).x, start.x);
    view_follow(view, &plot.scene, at);
    assert_true(view_locate(view, &plot.scene, at, &spot));
    assert_true(spot.x < view_area(view).x + view_area(view).width / 2);
    view_free(view);
    canvas_free(&canvas);
    theme_free(plot.theme);
}

TEST(height_light_is_monotonic_clamped_and_centred_on_level_three)
{
    assert_int_equal(lighting_at_level(LIGHT_BASE_LEVEL), 100);
    assert_int_equal(lighting_at_level(-50), 80);
    assert_int_equal(lighting_at_level(50), 195);
    Plot plot;
    plot_init(&plot);
    Lighting *lighting = xcalloc(1, sizeof *lighting);
    for (ColourMode mode = COLOURS_DIRECT; mode <= COLOURS_256; mode++) {
        lighting_bake(lighting, plot.theme, (Conditions){.mode = mode, .season = SCENE_SUMMER});
        PictureSample rock = {plot.theme->terrains[theme_find_terrain(plot.theme, "rock")].paint,
                              .shade = SHADE_NONE};
        int first = rgb_brightness(lighting_ink(lighting, rock, (Ambience){0}).appearance),
            last = first;
        for (rock.level = 1; rock.level <= SCENE_MAX_LEVEL; rock.level++) {
            int now = rgb_brightness(lighting_ink(lighting, rock, (Ambience){0}).appearance);
            assert_true(now >= last);
            last = now;
        }
        assert_true(last > first + 30);
    }
    free(lighting);
    theme_free(plot.theme);
}

static int brightness_at(Plot *plot, View *view, Canvas *canvas, Cell cell)
{
    ScreenSpot spot;
    view_draw(view, &plot->scene, canvas);
    assert_true(view_locate(view, &plot->scene, cell, &spot));
    return rgb_brightness(colour_appearance(canvas_at(canvas, spot.x, spot.y)->background));
}

TEST(night_is_darker_than_dusk_but_for_firelight)
{
    Plot plot;
    plot_init(&plot);
    Canvas canvas = {0};
    Cell beside = {middle.x + 1, middle.y};
    for (ColourMode mode = COLOURS_DIRECT; mode <= COLOURS_256; mode++) {
        plot_fill(&plot, "meadow", 2);
        View *view = open_view(&plot, mode, ZOOM_NORMAL, &canvas);
        int seen[SCENE_HOURS];
        for (int hour = 0; hour < SCENE_HOURS; hour++) {
            plot.scene.hour = hour;
            seen[hour] = brightness_at(&plot, view, &canvas, beside);
        }
        assert_true(seen[SCENE_DAY] > seen[SCENE_DUSK] && seen[SCENE_DUSK] > seen[SCENE_NIGHT]);
        plot_at(&plot, middle)->thing = theme_find_thing(plot.theme, "campfire_lit");
        assert_true(brightness_at(&plot, view, &canvas, beside) > seen[SCENE_NIGHT] + 30);
        view_free(view);
    }
    canvas_free(&canvas);
    theme_free(plot.theme);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_cache_never_differs_from_a_fresh_picture),
        cmocka_unit_test(panning_slides_the_picture_unchanged),
        cmocka_unit_test(the_player_and_six_neighbours_show_on_any_ground),
        cmocka_unit_test(a_cliff_shows_whichever_way_it_faces_and_one_step_is_no_cliff),
        cmocka_unit_test(each_mode_keeps_to_its_colours_and_glyphs_at_any_size),
        cmocka_unit_test(picking_finds_each_hex_and_prefers_the_column_in_front),
        cmocka_unit_test(the_camera_keeps_the_neighbours_in_view_and_seldom_moves),
        cmocka_unit_test(
            the_camera_leads_a_steady_walker_when_the_light_changes_but_not_one_who_stands),
        cmocka_unit_test(height_light_is_monotonic_clamped_and_centred_on_level_three),
        cmocka_unit_test(night_is_darker_than_dusk_but_for_firelight),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
