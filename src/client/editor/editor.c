// Opens the editor, and runs it on the terminal.
#include "client/editor/editor.h"

#include <stdio.h>
#include <stdlib.h>

#include "client/editor/state.h"

enum { NEVER_SAVED = -1 };

bool editor_open(Editor *editor, const Theme *theme, const Keymap *keys, const char *path,
                 const char *seed, Problem *problem)
{
    *editor = (Editor){.keys = keys,
                       .brush = {.choices = {TERRAIN_FOREST, HEIGHT_RAISE, PATH_ROAD, PROP_BERRIES,
                                             ORE_COPPER, PLACE_VILLAGE},
                                 .level = 1},
                       .figures = {{.thing = theme_find_thing(theme, "spawn")},
                                   {.thing = theme_find_thing(theme, "den")}},
                       .season = SCENE_SUMMER,
                       .following = true};
    if (!map_file_open(&editor->file, path, seed, problem))
        return false;
    history_init(&editor->history, &editor->file.world);
    world_scene_init(&editor->scenery, theme);
    editor->view = view_new(theme);
    editor->cursor = editor->file.world.spawn;
    editor->saved_state = seed ? NEVER_SAVED : history_state(&editor->history);
    editor->rescue = rescue_find(path);
    if (editor->rescue.path)
        editor->overlay = OVER_RESCUE;
    return true;
}

bool editor_restore(Editor *editor, Problem *problem)
{
    if (!rescue_restore(&editor->rescue, &editor->file, problem))
        return false;
    history_free(&editor->history);
    history_init(&editor->history, &editor->file.world);
    editor->saved_state = NEVER_SAVED;
    editor->cursor = editor->file.world.spawn;
    editor->following = true;
    return true;
}

void editor_close(Editor *editor)
{
    view_free(editor->view);
    rescue_free(&editor->rescue);
    history_free(&editor->history);
    map_file_close(&editor->file);
}

Scene editor_scene(Editor *editor)
{
    Scene scene = world_scene(&editor->scenery, &editor->file.world);
    editor->figures[0].cell = editor->file.world.spawn;
    editor->figures[1].cell = editor->file.world.den;
    scene.figures = editor->figures;
    scene.figure_count = editor->file.world.has_den ? 2 : 1;
    scene.season = editor->season;
    scene.weather = editor->weather;
    scene.hour = editor->hour;
    scene.show_grid = editor->show_grid;
    scene.has_cursor = true;
    scene.cursor = editor->cursor;
    return scene;
}

bool editor_is_modified(const Editor *editor)
{
    return history_state(&editor->history) != editor->saved_state;
}

static void show(Editor *editor, Terminal *terminal)
{
    ColourMode mode = terminal_colours(terminal);
    Frame frame;
    view_set_colours(editor->view, mode, terminal_has_console_font(terminal));
    editor_draw(editor, mode, terminal_canvas(terminal), &frame);
    terminal_show(terminal, &frame);
}

static bool rescue(Editor *editor, Problem *problem)
{
    history_commit(&editor->history, &editor->file.world);
    if (!editor_is_modified(editor) || editor->overlay == OVER_RESCUE)
        return true;
    char *path = rescue_write(&editor->file, problem);
    if (!path)
        return failure_within(problem, "interrupted, and the unsaved changes could not be kept");
    rescue_delete(&editor->rescue); // the new file has that work too
    problem_set(problem, PROBLEM_SYSTEM, "interrupted; the unsaved changes are in %s", path);
    free(path);
    return false;
}

static void tell_clashes(Editor *editor, const PlayerConfig *config)
{
    Buffer clashes = {0};
    config_describe_clashes(config, &clashes);
    snprintf(editor->notice, sizeof editor->notice, "%s", buffer_text(&clashes));
    editor->notice_is_bad = true;
    buffer_free(&clashes);
}

static bool edit(Editor *editor, const PlayerConfig *config, Problem *problem)
{
    TerminalOptions options = {config->colours, config->mouse, config->mouse, true};
    Terminal *terminal = terminal_open(&options, problem);
    if (!terminal)
        return false;
    tell_clashes(editor, config);
    for (Input input;
         !editor->finished && (input = terminal_read(terminal, -1)).kind != INPUT_END;) {
        if (input.kind == INPUT_DRAW)
            show(editor, terminal);
        else
            editor_act(editor, input);
    }
    // While the terminal still holds off the signals that may follow a hangup.
    bool ok = editor->finished || rescue(editor, problem);
    terminal_close(terminal);
    return ok;
}

bool editor_run(const CommandLine *options, const PlayerConfig *config, Problem *problem)
{
    Theme *theme = theme_load(options->data, problem);
    if (!theme)
        return false;
    Editor editor;
    bool ok = editor_open(&editor, theme, &config->keymap, options->edit, options->seed, problem) &&
              edit(&editor, config, problem);
    editor_close(&editor);
    theme_free(theme);
    return ok;
}
