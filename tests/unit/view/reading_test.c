// The built-in theme can be read at a glance: glyphs, contrast, weather and cliffs.
#include <stdlib.h>

#include "client/view/theme/tables.h"
#include "core/memory.h"
#include "core/text.h"
#include "game/rules/content.h"
#include "support/plot.h"

enum { WIDTH = 56, HEIGHT = 26, CONDITIONS = SCENE_SEASONS * SCENE_HOURS * SCENE_WEATHERS };

static const Cell middle = {PLOT_SIDE / 2, PLOT_SIDE / 2};

static bool is_tree(const Theme *theme, int thing)
{
    for (int id = 1; id <= theme->terrain_names.count; id++)
        if (memchr(theme->terrains[id].trees, thing, (size_t)theme->terrains[id].tree_count))
            return true;
    return false;
}

static bool is_mark(const Theme *theme, int thing)
{
    return memchr(theme->marks, thing, sizeof theme->marks) != NULL;
}

// A fire is itself whether lit or not, a village's houses are the village, and the editor's spawn
// is the player.
static bool has_own_glyph(const Theme *theme, int thing)
{
    const char *name = theme_thing_name(theme, (ThemeThing)thing);
    return !is_tree(theme, thing) && !text_ends_with(name, "_lit") &&
           !theme->things[thing].unlabelled && strcmp(name, "spawn") != 0;
}

static bool is_decoration(const Theme *theme, uint32_t glyph)
{
    for (int id = 1; id <= theme->paint_names.count; id++)
        for (int i = 0; i < theme->paints[id].texture.glyph_count; i++)
            if (theme->paints[id].texture.glyphs[i] == glyph)
                return true;
    return glyph >= U'▀' && glyph <= U'▐';
}

static bool is_ascii_ground(const Theme *theme, char ascii)
{
    for (int id = 1; id <= theme->terrain_names.count; id++)
        if (memchr(theme->terrains[id].ascii, ascii, TERRAIN_ASCII_SIZE))
            return true;
    return strchr("#+=/\\_", ascii) != NULL;
}

static bool share_letters(const Thing *a, const Thing *b)
{
    return a->ascii == b->ascii &&
           (a->ascii_second == b->ascii_second || !a->ascii_second || !b->ascii_second);
}

TEST(each_thing_has_a_glyph_of_its_own_that_is_never_decoration)
{
    Plot plot;
    plot_init(&plot);
    const Theme *theme = plot.theme;
    for (int a = 1; a <= theme->thing_names.count; a++) {
        const char *name = theme_thing_name(theme, (ThemeThing)a);
        const Thing *thing = &theme->things[a];
        if (!has_own_glyph(theme, a))
            continue;
        if (is_decoration(theme, thing->glyph) || is_ascii_ground(theme, thing->ascii))
            fail_msg("%s looks like the ground", name);
        for (int b = 1; b < a; b++) {
            const char *other = theme_thing_name(theme, (ThemeThing)b);
            if (has_own_glyph(theme, b) &&
                (thing->glyph == theme->things[b].glyph || share_letters(thing, &theme->things[b])))
                fail_msg("%s looks like %s", name, other);
        }
    }
    theme_free(plot.theme);
}

static bool looks_like(const Look *look, const Thing *thing)
{
    uint32_t glyph = 0;
    utf8_decode(bytes_of_text(look->glyph), &glyph);
    return glyph == thing->glyph;
}

// The thing on the map that an item is, or that is named for it.
static ThemeThing thing_of_item(const Theme *theme, const Content *content, ItemId id)
{
    const Item *item = &content->items[id];
    if (item->building || item->vehicle)
        return theme_find_thing(theme, item->look.id);
    for (int i = 1; i < content->recipe_count; i++) {
        const Recipe *recipe = &content->recipes[i];
        const char *source =
            recipe->ground.ore ? ore_names[recipe->ground.ore] : prop_names[recipe->ground.prop];
        bool is_namesake =
            strncmp(source, item->look.id, 3) == 0 || recipe->ground.prop == PROP_HIVE;
        if (amounts_count(&recipe->outputs, id) && is_namesake &&
            (recipe->ground.ore || recipe->ground.prop) &&
            (recipe->ground.prop != PROP_HIVE || recipe->outputs.items[0].item == id))
            return theme_find_thing(theme, source);
    }
    return 0;
}

static void check_look(const Theme *theme, const Look *look, ThemeThing own)
{
    if (own && (!looks_like(look, &theme->things[own]) || look->ascii != theme->things[own].ascii))
        fail_msg("%s has one glyph in lists and another on the map", look->id);
    for (int id = 1; !own && id <= theme->thing_names.count; id++)
        if (has_own_glyph(theme, id) && looks_like(look, &theme->things[id]))
            fail_msg("%s has the glyph of %s", look->id, theme_thing_name(theme, (ThemeThing)id));
}

TEST(lists_use_the_glyphs_of_the_map)
{
    Problem problem;
    Theme *theme = theme_load(NULL, &problem);
    Content *content = content_load(NULL, &problem);
    for (int id = 1; id < content->item_count; id++)
        check_look(theme, &content->items[id].look, thing_of_item(theme, content, (ItemId)id));
    for (int id = 0; id < content->species_count; id++)
        check_look(theme, &content->species[id].look,
                   theme_find_thing(theme, content->species[id].look.id));
    content_free(content);
    theme_free(theme);
}

static void set_conditions(Plot *plot, int number)
{
    plot->scene.season = number % SCENE_SEASONS;
    plot->scene.hour = number / SCENE_SEASONS % SCENE_HOURS;
    plot->scene.weather = number / (SCENE_SEASONS * SCENE_HOURS);
}

static void draw(const Plot *plot, ColourMode mode, Canvas *canvas)
{
    View *view = view_new(plot->theme);
    canvas_resize(canvas, WIDTH, HEIGHT);
    view_set_colours(view, mode, false);
    view_set_area(view, (Rect){0, 0, WIDTH, HEIGHT});
    view_centre(view, &plot->scene, middle);
    view_draw(view, &plot->scene, canvas);
    view_free(view);
}

// Fills the view with every thing that can be used, and returns how many kinds there are.
static int lay_out_things(Plot *plot, bool is_spent, bool *is_thing_glyph)
{
    enum { ACROSS = 12 };
    int count = 0;
    for (int id = 1; id <= plot->theme->thing_names.count; id++) {
        if (is_tree(plot->theme, id) || is_mark(plot->theme, id) ||
            plot->theme->things[id].unlabelled || (is_spent && plot->theme->things[id].paper))
            continue;
        SceneHex *hex = plot_at(
            plot, (Cell){middle.x - ACROSS / 2 + count % ACROSS, middle.y - 4 + count / ACROSS});
        hex->thing = (ThemeThing)id;
        hex->is_spent = is_spent;
        is_thing_glyph[plot->theme->things[id].glyph] = true;
        count++;
    }
    return count;
}

static void check_contrast(Plot *plot, const char *terrain, ColourMode mode, bool is_spent)
{
    bool *is_thing_glyph = xcalloc(0x10000, sizeof(bool));
    Canvas canvas = {0};
    int expected = lay_out_things(plot, is_spent, is_thing_glyph), found = 0;
    draw(plot, mode, &canvas);
    for (const CanvasCell *cell = canvas.cells; cell < canvas.cells + WIDTH * HEIGHT; cell++) {
        double ratio = is_thing_glyph[cell->glyph]
                           ? rgb_contrast(colour_appearance(cell->foreground),
                                          colour_appearance(cell->background))
                           : 0;
        found += ratio > 0;
        if (ratio > 0 && (is_spent ? ratio < 1.5 || ratio >= 4.5 : ratio < 4.5))
            fail_msg("U+%04X on %s has a contrast of %.2f: mode %d, season %d, hour %d, weather %d",
                     cell->glyph, terrain, ratio, mode, plot->scene.season, plot->scene.hour,
                     plot->scene.weather);
    }
    assert_int_equal(found, expected);
    canvas_free(&canvas);
    free(is_thing_glyph);
}

TEST(what_can_be_used_stands_out_on_any_ground_in_any_light_and_what_is_spent_is_dim)
{
    Plot plot;
    plot_init(&plot);
    for (int terrain = 1; terrain <= plot.theme->terrain_names.count; terrain++) {
        const char *name = theme_terrain_name(plot.theme, (ThemeTerrain)terrain);
        for (int number = 0; number < CONDITIONS; number++) {
            set_conditions(&plot, number);
            for (ColourMode mode = COLOURS_DIRECT; mode < COLOURS_NONE; mode++) {
                if (mode >= COLOURS_16 && plot.scene.weather != SCENE_CLEAR) // no ground changes
                    continue;
                plot_fill(&plot, name, (uint8_t)((number + terrain) % 4 * 5));
                check_contrast(&plot, name, mode, false);
            }
            plot_fill(&plot, name, 3);
            if ((number + terrain) % 5 == 0)
                check_contrast(&plot, name, number % 2 ? COLOURS_DIRECT : COLOURS_256, true);
        }
    }
    theme_free(plot.theme);
}

static void check_tint(Plot *plot, ColourMode mode, SceneWeather weather)
{
    Canvas clear = {0}, foul = {0};
    plot->scene.weather = SCENE_CLEAR;
    draw(plot, mode, &clear);
    plot->scene.weather = weather;
    draw(plot, mode, &foul);
    int tinted = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        const CanvasCell *was = &clear.cells[i], *is = &foul.cells[i];
        assert_true(is->glyph == was->glyph || is->glyph == ' ' ||
                    (is->glyph >= U'▀' && is->glyph <= U'░'));
        tinted += is->background != was->background || is->glyph == U'░';
    }
    bool has_shades =
        mode == COLOURS_DIRECT || (mode == COLOURS_256 && plot->scene.hour == SCENE_DAY);
    assert_true(tinted >= WIDTH * HEIGHT * (has_shades ? 100 : 60) / 100);
    canvas_free(&clear);
    canvas_free(&foul);
}

TEST(weather_changes_colours_and_adds_no_glyph)
{
    Plot plot;
    plot_init(&plot);
    plot_fill(&plot, "meadow", 3);
    for (ColourMode mode = COLOURS_DIRECT; mode < COLOURS_NONE; mode++) {
        for (SceneWeather weather = SCENE_RAIN; weather < SCENE_WEATHERS; weather++) {
            plot.scene.hour = SCENE_DAY;
            check_tint(&plot, mode, weather);
            plot.scene.hour = SCENE_NIGHT;
            check_tint(&plot, mode, weather);
        }
    }
    theme_free(plot.theme);
}

static const CanvasCell *find_glyph(const Canvas *canvas, uint32_t glyph)
{
    for (int i = 0; i < WIDTH * HEIGHT - 2; i++)
        if (canvas->cells[i].glyph == glyph)
            return &canvas->cells[i];
    fail_msg("U+%04X is not shown", glyph);
    return canvas->cells;
}

TEST(in_ascii_a_building_has_two_letters_that_a_step_does_not_cover)
{
    Plot plot;
    plot_init(&plot);
    plot.scene.has_player = true;
    plot.scene.player = middle;
    plot.scene.steps[HEX_N] = STEP_OPEN;
    plot_at(&plot, grid_neighbour(GRID_ODD_Q, middle, HEX_N))->thing =
        theme_find_thing(plot.theme, "loom");
    Canvas canvas = {0};
    draw(&plot, COLOURS_NONE, &canvas);
    assert_int_equal(find_glyph(&canvas, 'T')[1].glyph, 'L');
    assert_int_equal(find_glyph(&canvas, 'T')[2].glyph, 'o');
    canvas_free(&canvas);
    theme_free(plot.theme);
}

TEST(a_tame_beast_has_a_badge_and_other_colours)
{
    Plot plot;
    plot_init(&plot);
    SceneFigure wolf = {.cell = middle, .thing = theme_find_thing(plot.theme, "wolf")};
    plot.scene.figures = &wolf;
    plot.scene.figure_count = 1;
    Canvas canvas = {0};
    for (ColourMode mode = COLOURS_DIRECT; mode <= COLOURS_NONE; mode++) {
        wolf.badge = 0;
        draw(&plot, mode, &canvas);
        CanvasCell wild = *find_glyph(&canvas, 'w');
        wolf.badge = theme_find_thing(plot.theme, "tame");
        draw(&plot, mode, &canvas);
        const CanvasCell *tame = find_glyph(&canvas, 'w');
        assert_int_equal(tame[1].glyph, mode == COLOURS_NONE ? 'a' : U'♥');
        assert_true(mode > COLOURS_256 || tame->background != wild.background);
    }
    canvas_free(&canvas);
    theme_free(plot.theme);
}

// Dark and red, which no ground is.
static bool is_cliff_colour(Colour colour)
{
    Rgb rgb = colour_appearance(colour);
    int red = (int)(rgb >> 16), green = (int)(rgb >> 8 & 255), blue = (int)(rgb & 255);
    return red < 150 && red >= green * 3 / 2 && red >= blue * 6 / 5 && green < 64;
}

// How many of the six edges of a hex that stands `rise` above the rest show a cliff's colour.
static int count_plain_edges(Plot *plot, const char *terrain, ColourMode mode, int rise)
{
    plot_fill(plot, terrain, 2);
    for (int i = 0; i < PLOT_SIDE * PLOT_SIDE; i++) {
        Cell cell = {i % PLOT_SIDE, i / PLOT_SIDE};
        if (grid_distance(GRID_ODD_Q, cell, middle) <= 3)
            plot_at(plot, cell)->level = (uint8_t)(2 + rise);
    }
    Canvas canvas = {0};
    draw(plot, mode, &canvas);
    bool seen[3][2] = {{false}};
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        const CanvasCell *cell = &canvas.cells[i];
        int x = i % WIDTH - WIDTH / 2, y = i / WIDTH - HEIGHT / 2;
        bool is_block = cell->glyph >= U'▀' && cell->glyph <= U'▐';
        if (is_cliff_colour(cell->background) || (is_block && is_cliff_colour(cell->foreground)))
            seen[abs(y) <= 2 ? 1 : (y > 0) * 2][x > 0] = true;
    }
    canvas_free(&canvas);
    return seen[0][0] + seen[0][1] + seen[1][0] + seen[1][1] + seen[2][0] + seen[2][1];
}

TEST(every_edge_that_cannot_be_climbed_has_a_colour_that_no_step_has)
{
    static const char *const terrains[] = {"grass", "heath", "forest", "rock", "snow", "sand"};
    Plot plot;
    plot_init(&plot);
    for (int i = 0; i < CONDITIONS * (int)COUNT_OF(terrains); i++) {
        const char *terrain = terrains[i / CONDITIONS];
        set_conditions(&plot, i % CONDITIONS);
        for (ColourMode mode = COLOURS_DIRECT; mode <= COLOURS_256; mode++) {
            // Low sun and autumn leaves are red too.
            bool is_reddened = plot.scene.hour == SCENE_DUSK || plot.scene.season == SCENE_AUTUMN;
            int cliffs = count_plain_edges(&plot, terrain, mode, 2);
            int steps = is_reddened ? 0 : count_plain_edges(&plot, terrain, mode, 1);
            if (cliffs != HEX_EDGES || steps != 0)
                fail_msg("%s shows %d cliffs and %d false ones: mode %d, conditions %d", terrain,
                         cliffs, steps, mode, i % CONDITIONS);
        }
    }
    theme_free(plot.theme);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_thing_has_a_glyph_of_its_own_that_is_never_decoration),
        cmocka_unit_test(lists_use_the_glyphs_of_the_map),
        cmocka_unit_test(
            what_can_be_used_stands_out_on_any_ground_in_any_light_and_what_is_spent_is_dim),
        cmocka_unit_test(weather_changes_colours_and_adds_no_glyph),
        cmocka_unit_test(in_ascii_a_building_has_two_letters_that_a_step_does_not_cover),
        cmocka_unit_test(a_tame_beast_has_a_badge_and_other_colours),
        cmocka_unit_test(every_edge_that_cannot_be_climbed_has_a_colour_that_no_step_has),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
