// Random keys, clicks and resizes leave a map that saves, opens again and undoes to the start.
#include <stdlib.h>
#include <unistd.h>

#include "client/editor/state.h"
#include "core/memory.h"
#include "core/noise.h"
#include "support/unit.h"

static Input random_input(const Editor *editor, const Canvas *canvas, Random *random)
{
    if (random_chance(random, 25))
        return (Input){INPUT_MOUSE,
                       K_NONE,
                       random_below(random, MOUSE_WHEEL_DOWN + 1),
                       random_below(random, canvas->width + 2),
                       random_below(random, canvas->height + 2),
                       K_NONE};
    Key key = editor->keys->keys[random_below(random, BINDING_COUNT)][0];
    // A save waits for the disk, and there is one at the end.
    return (Input){.kind = INPUT_KEY, .key = key == 'S' ? ' ' : key};
}

static void play_about(Editor *editor)
{
    Random random = random_stream(1, "editor");
    Canvas canvas = {0};
    ColourMode mode = COLOURS_256;
    for (int round = 0; round < 6000; round++) {
        if (round % 100 == 0) {
            canvas_resize(&canvas, random_between(&random, TERMINAL_MIN_WIDTH, 100),
                          random_between(&random, TERMINAL_MIN_HEIGHT, 30));
            view_set_colours(editor->view, mode = random_below(&random, COLOUR_MODE_COUNT), false);
        }
        if (round % 3 == 0) {
            Frame frame;
            editor_draw(editor, mode, &canvas, &frame);
            assert_true(rect_contains((Rect){0, 0, canvas.width, canvas.height}, frame.cursor_x,
                                      frame.cursor_y));
        }
        editor_act(editor, random_input(editor, &canvas, &random));
        assert_true(world_contains(&editor->file.world, editor->cursor));
    }
    canvas_free(&canvas);
}

static int count_differences(const World *a, const World *b)
{
    int count = 0;
    for (int i = 0; i < world_cell_count(a); i++) {
        Hex left = a->hexes[i], right = b->hexes[i];
        left.flags |= HEX_FAR_BANK;
        right.flags |= HEX_FAR_BANK;
        left.to_sea = right.to_sea; // like that flag, worked out afresh when a map is read
        count += memcmp(&left, &right, sizeof left) != 0;
    }
    return count;
}

TEST(no_input_makes_a_map_that_cannot_be_saved_or_undone)
{
    char folder[] = "/tmp/editor-test-XXXXXX";
    assert_non_null(mkdtemp(folder));
    char *path = xasprintf("%s/map.json", folder);
    Problem problem;
    Theme *theme = theme_load(NULL, &problem);
    Keymap keys = {0};
    commands_set_layout(&keys, KEYS_QWERTY);
    Editor editor;
    assert_succeeds(editor_open(&editor, theme, &keys, path, "monkey", &problem), problem);
    World first;
    world_copy(&first, &editor.file.world);

    play_about(&editor);
    assert_true(count_differences(&first, &editor.file.world) > 100);
    assert_succeeds(map_file_save(&editor.file, &problem), problem);
    MapFile again;
    assert_succeeds(map_file_open(&again, path, NULL, &problem), problem);
    assert_int_equal(count_differences(&again.world, &editor.file.world), 0);
    while (history_undo(&editor.history, &editor.file.world))
        continue;
    assert_int_equal(count_differences(&first, &editor.file.world), 0);

    map_file_close(&again);
    world_free(&first);
    editor_close(&editor);
    theme_free(theme);
    unlink(path);
    rmdir(folder);
    free(path);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_input_makes_a_map_that_cannot_be_saved_or_undone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
