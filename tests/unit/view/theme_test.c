// The theme's files: mistakes are named, and no damage to them can crash the view.
#include <stdlib.h>
#include <unistd.h>

#include "client/view/theme/tables.h"
#include "core/embedded.h"
#include "core/json.h"
#include "core/memory.h"
#include "core/noise.h"
#include "support/plot.h"

extern const EmbeddedFile theme_files[];

static json_t *built_in(const char *name)
{
    Problem problem;
    return json_parse(embedded_find(theme_files, name)->bytes, NULL, &problem);
}

// Loads with one file replaced, and takes over `document`.
static Theme *load_with(const char *name, json_t *document, Problem *problem)
{
    char folder[] = "/tmp/theme-test-XXXXXX";
    assert_non_null(mkdtemp(folder));
    char *path = xasprintf("%s/%s", folder, name);
    assert_int_equal(json_dump_file(document, path, JSON_ENCODE_ANY), 0);
    json_decref(document);
    Theme *theme = theme_load(folder, problem);
    unlink(path);
    rmdir(folder);
    free(path);
    return theme;
}

TEST(a_mistake_is_named_with_its_file_and_entry)
{
    static const struct {
        const char *file, *section, *entry, *key, *value, *cause;
    } mistakes[] = {
        {"palette.json", "paints", "grass", "rgb", "[\"green\"]", "#5a9e3c"},
        {"palette.json", "paints", "grass", "ramp", "\"gras\"", "nearest is \"grass\""},
        {"palette.json", "ramps", "sand", "16", "{\"day\": [16]}", "0 to 15"},
        {"palette.json", "ramps", "sand", "256", "{\"day\": [1, 2]}", "odd number"},
        {"sprites.json", "things", "wolf", "glyph", "\"🐺\"", "one column"},
        {"sprites.json", "things", "wolf", "glyph", "\"\\u001b\"", "one column"},
        {"sprites.json", "things", "wolf", "ascii", "\"é\"", "ASCII"},
        {"sprites.json", "things", "oak", "close", "[\"LL\", \"L\"]", "row 2"},
        {"sprites.json", "things", "oak", "close", "[\"L?\"]", "legend"},
        {"sprites.json", "things", "oak", "colour", "1", "colour"},
        {"ground.json", "terrains", "forest", "trees", "[\"elm\"]", "elm"},
        {"ground.json", "borders", "beach", "bands", "[{\"paint\": \"sand\"}]", "reach"},
        {"transitions.json", "entries", "grass", "transitions",
         "[{\"edges\": [\"E\"], \"tile\": \"grass/N\"}]", "transition 1"},
        {"coasts.json", "entries", "land", "transitions",
         "[{\"edges\": [\"N\"], \"tile\": \"land/N\"}]", "no border"},
    };
    for (size_t i = 0; i < COUNT_OF(mistakes); i++) {
        json_t *document = built_in(mistakes[i].file);
        json_t *entry =
            json_object_get(json_object_get(document, mistakes[i].section), mistakes[i].entry);
        json_object_set_new(entry, mistakes[i].key,
                            json_loads(mistakes[i].value, JSON_DECODE_ANY, NULL));
        Problem problem;
        assert_null(load_with(mistakes[i].file, document, &problem));
        assert_contains(problem.detail, mistakes[i].file);
        assert_contains(problem.detail, mistakes[i].entry);
        assert_contains(problem.detail, mistakes[i].cause);
    }
}

TEST(a_theme_must_draw_all_that_a_world_can_hold)
{
    static const char *const needs[][3] = {{"ground.json", "terrains", "marsh"},
                                           {"sprites.json", "things", "flint"},
                                           {"sprites.json", "things", "player"},
                                           {"transitions.json", "entries", "river"}};
    for (size_t i = 0; i < COUNT_OF(needs); i++) {
        json_t *document = built_in(needs[i][0]);
        json_object_del(json_object_get(document, needs[i][1]), needs[i][2]);
        Problem problem;
        assert_null(load_with(needs[i][0], document, &problem));
        assert_contains(problem.detail, needs[i][0]);
        assert_contains(problem.detail, needs[i][2]);
    }
}

// Removes or replaces one value somewhere within.
static void damage(json_t *json, Random *random)
{
    static const char *const values[] = {"null", "0",  "1",  "90",     "-1",
                                         "\"\"", "[]", "{}", "\"fog\""};
    size_t size = json_is_object(json) ? json_object_size(json) : json_array_size(json);
    int index = random_below(random, (int)size);
    void *member = json_object_iter(json);
    for (int i = 0; member && i < index; i++)
        member = json_object_iter_next(json, member);
    json_t *inner = member ? json_object_iter_value(member) : json_array_get(json, (size_t)index);
    const char *value = values[random_below(random, COUNT_OF(values))];
    if (json_object_size(inner) + json_array_size(inner) > 0 && random_chance(random, 85))
        damage(inner, random);
    else if (!member)
        json_array_set_new(json, (size_t)index, json_loads(value, JSON_DECODE_ANY, NULL));
    else if (random_chance(random, 40))
        json_object_del(json, json_object_iter_key(member));
    else
        json_object_iter_set_new(json, member, json_loads(value, JSON_DECODE_ANY, NULL));
}

static void draw_everything(Plot *plot, const Theme *theme, int round)
{
    for (int i = 0; i < PLOT_SIDE * PLOT_SIDE; i++)
        plot->hexes[i / PLOT_SIDE][i % PLOT_SIDE] = (SceneHex){
            (ThemeTerrain)(i % (theme->terrain_names.count + 1)), (uint8_t)(i % 5),
            (uint8_t)(i % 4), (ThemeThing)(i % (theme->thing_names.count + 1)), i % 7 == 0};
    Canvas canvas = {0};
    canvas_resize(&canvas, 80, 24);
    View *view = view_new(theme);
    view_set_colours(view, round % COLOUR_MODE_COUNT, false);
    view_set_zoom(view, round % ZOOM_COUNT);
    view_set_area(view, (Rect){0, 0, 80, 24});
    view_centre(view, &plot->scene, (Cell){20, 20});
    view_draw(view, &plot->scene, &canvas);
    for (int i = 0; i < 80 * 24; i++)
        assert_true(canvas.cells[i].glyph >= ' ');
    view_free(view);
    canvas_free(&canvas);
}

TEST(a_damaged_theme_is_refused_or_draws)
{
    Plot plot;
    plot_init(&plot);
    Random random = random_stream(1, "damage");
    int accepted = 0;
    for (int round = 0; round < 400; round++) {
        const char *name = theme_files[random_below(&random, 5)].name;
        json_t *document = built_in(name);
        damage(document, &random);
        Problem problem;
        Theme *theme = load_with(name, document, &problem);
        if (theme)
            draw_everything(&plot, theme, accepted++);
        else
            assert_contains(problem.detail, ".json: ");
        theme_free(theme);
    }
    assert_in_range(accepted, 10, 200);
    theme_free(plot.theme);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mistake_is_named_with_its_file_and_entry),
        cmocka_unit_test(a_theme_must_draw_all_that_a_world_can_hold),
        cmocka_unit_test(a_damaged_theme_is_refused_or_draws),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
