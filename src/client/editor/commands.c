// What the editor's keys and the mouse do.
#include <stdarg.h>
#include <stdio.h>

#include "client/editor/state.h"
#include "client/keys/camera.h"
#include "core/number.h"

void editor_notify(Editor *editor, bool bad, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(editor->notice, sizeof editor->notice, format, arguments);
    va_end(arguments);
    editor->notice_is_bad = bad;
}

static void report(Editor *editor, const char *refusal)
{
    if (refusal)
        editor_notify(editor, true, "%s", refusal);
}

static Stroke stroke_of(Editor *editor)
{
    MapFile *file = &editor->file;
    return (Stroke){&file->world, &editor->history.settled,
                    file->map.origin.x - file->world.origin.x};
}

static void dab(Editor *editor)
{
    report(editor, brush_dab(&editor->brush, stroke_of(editor), editor->cursor));
}

static void end_stroke(Editor *editor)
{
    editor->pen_down = editor->dragging = false;
    history_commit(&editor->history, &editor->file.world);
}

// With the pen or the button down, every hex on the way is painted, so that roads have no gaps.
static void move_cursor(Editor *editor, Cell to)
{
    if (!world_contains(&editor->file.world, to))
        return;
    Cell from = editor->cursor;
    bool painting = (editor->pen_down || editor->dragging) && editor->brush.tool != TOOL_PLACE;
    for (int step = 1; painting && step <= grid_distance(WORLD_GRID, from, to); step++)
        brush_dab(&editor->brush, stroke_of(editor), grid_line_step(WORLD_GRID, from, to, step));
    editor->cursor = to;
}

static void save(Editor *editor, bool overwrite)
{
    Problem problem;
    if (!overwrite && map_file_changed_elsewhere(&editor->file)) {
        editor->overlay = OVER_OVERWRITE;
    } else if (map_file_save(&editor->file, &problem)) {
        editor->saved_state = history_state(&editor->history);
        editor->finished = editor->quit_after_saving;
        rescue_delete(&editor->rescue);
        editor_notify(editor, false, "Saved. To play it: hexworld --map %s", editor->file.path);
    } else {
        editor_notify(editor, true, "Not saved: %s", problem.detail);
    }
}

static void quit(Editor *editor)
{
    if (editor_is_modified(editor))
        editor->overlay = OVER_QUIT;
    else
        editor->finished = true;
}

// Only its own keys answer, so that the offer is not missed by someone who starts typing at once.
static void answer_offer(Editor *editor, Key key)
{
    Problem problem;
    if (key == K_ENTER || key == 'y' || key == 'Y') {
        if (!editor_restore(editor, &problem)) {
            report(editor, problem.detail);
            rescue_free(&editor->rescue);
        }
    } else if (key == 'X') {
        rescue_delete(&editor->rescue);
    } else if (key == K_ESCAPE || key == 'n' || key == 'N' || key == CONTROL('C')) {
        rescue_free(&editor->rescue);
    } else {
        return;
    }
    editor->overlay = OVER_NOTHING;
}

static void answer(Editor *editor, Key key)
{
    if (editor->overlay == OVER_RESCUE) {
        answer_offer(editor, key);
        return;
    }
    Overlay question = editor->overlay;
    bool yes = commands_is_answer(editor->keys, key, 'y');
    editor->overlay = OVER_NOTHING;
    if (question == OVER_LEAVE) {
        editor->finished = yes || key == K_ENTER;
        return;
    }
    if (question == OVER_QUIT) {
        editor->quit_after_saving = yes;
        editor->finished = commands_is_answer(editor->keys, key, 'n');
    }
    if (yes && question != OVER_HELP)
        save(editor, question == OVER_OVERWRITE);
}

// Commands that leave the pen down, so that a stroke can change its size or its paint.
static bool adjust_brush(EditBrush *brush, int command)
{
    int *choice = &brush->choices[brush->tool];
    int choices = (command == EDIT_NEXT_CHOICE) - (command == EDIT_LAST_CHOICE);
    int wider = (command == EDIT_WIDER) - (command == EDIT_NARROWER);
    *choice = floor_mod(*choice + choices, tool_choice_count(brush->tool));
    brush->radius = clamp_int(brush->radius + wider, 0, BRUSH_MAX_RADIUS);
    return choices || wider;
}

static void step_through_history(Editor *editor, bool back)
{
    World *world = &editor->file.world;
    Cell origin = world->origin;
    if (back ? history_undo(&editor->history, world) : history_redo(&editor->history, world))
        editor_keep_cursor(editor, origin);
    else
        report(editor, back ? "Nothing to undo." : "Nothing to redo.");
}

static void run_command(Editor *editor, EditCommand command, bool pen_was_down)
{
    World *world = &editor->file.world;
    EditBrush *brush = &editor->brush;
    switch (command) {
    case EDIT_PEN:
    case EDIT_PAINT:
        if (!pen_was_down)
            dab(editor);
        editor->pen_down = command == EDIT_PEN && !pen_was_down;
        break;
    case EDIT_FILL:
        report(editor, brush_fill(brush, stroke_of(editor), editor->cursor));
        break;
    case EDIT_PICK:
        brush_pick(brush, world, editor->cursor);
        break;
    case EDIT_NEXT_TOOL:
    case EDIT_LAST_TOOL:
        brush->tool =
            floor_mod((int)brush->tool + (command == EDIT_NEXT_TOOL ? 1 : -1), TOOL_COUNT);
        break;
    case EDIT_UNDO:
    case EDIT_REDO:
        step_through_history(editor, command == EDIT_UNDO);
        break;
    case EDIT_RENAME:
        editor_ask_name(editor);
        break;
    case EDIT_RESIZE:
        editor_ask_size(editor);
        break;
    case EDIT_HOUR:
        editor->hour = (editor->hour + 1) % SCENE_HOURS;
        break;
    case EDIT_SEASON:
        editor->season = (editor->season + 1) % SCENE_SEASONS;
        break;
    case EDIT_WEATHER:
        editor->weather = (editor->weather + 1) % SCENE_WEATHERS;
        break;
    case EDIT_SAVE:
        editor->quit_after_saving = false;
        save(editor, false);
        break;
    case EDIT_QUIT:
        if (!pen_was_down)
            quit(editor);
        break;
    default:
        editor->overlay = OVER_HELP;
    }
}

static void press_key(Editor *editor, Key key)
{
    int command = key == CONTROL('C') ? EDIT_QUIT : keymap_find_in(editor->keys, IN_EDITOR, key);
    Cell to;
    if (key == K_ESCAPE && command == EDIT_QUIT && !editor->pen_down &&
        !editor_is_modified(editor)) {
        editor->overlay = OVER_LEAVE;
    } else if (commands_destination(command, editor->cursor, &to)) {
        move_cursor(editor, to);
        editor->following = true;
    } else if (command != NO_COMMAND && !adjust_brush(&editor->brush, command)) {
        bool pen_was_down = editor->pen_down;
        end_stroke(editor);
        run_command(editor, command, pen_was_down);
        if (!editor->pen_down)
            end_stroke(editor);
    }
}

static void click_lists(Editor *editor, ScreenSpot spot)
{
    EditBrush *brush = &editor->brush;
    Rect tools = editor->tools_area, choices = editor->choices_area;
    if (rect_contains(tools, spot.x, spot.y))
        brush->tool =
            (spot.y - tools.y) * TOOLS_ACROSS + (spot.x - tools.x) * TOOLS_ACROSS / tools.width;
    if (rect_contains(choices, spot.x, spot.y))
        brush->choices[brush->tool] = min_int(editor->first_choice_shown + spot.y - choices.y,
                                              tool_choice_count(brush->tool) - 1);
}

static void use_mouse(Editor *editor, Input input)
{
    Scene scene = editor_scene(editor);
    ScreenSpot spot = {input.x, input.y};
    Cell cell;
    bool on_map = view_pick(editor->view, &scene, spot, &cell);
    if (input.mouse != MOUSE_DRAG)
        end_stroke(editor);
    if (on_map && input.mouse != MOUSE_RELEASE)
        move_cursor(editor, cell);
    if (input.mouse == MOUSE_LEFT && !on_map) {
        click_lists(editor, spot);
    } else if (input.mouse == MOUSE_LEFT) {
        editor->dragging = true;
        dab(editor);
    } else if (input.mouse == MOUSE_RIGHT && on_map) {
        brush_pick(&editor->brush, &editor->file.world, cell);
    }
}

void editor_act(Editor *editor, Input input)
{
    if (editor->overlay == OVER_RENAME || editor->overlay == OVER_RESIZE) {
        editor->notice[0] = '\0';
        editor_answer_prompt(editor, field_key(input));
        return;
    }
    if (input.kind == INPUT_LATE &&
        (editor->overlay == OVER_QUIT || editor->overlay == OVER_LEAVE)) {
        editor->overlay = OVER_NOTHING; // the Escape that asked was the start of this key
        input = (Input){.kind = INPUT_KEY, .key = input.held_back};
    }
    if (input.kind == INPUT_PASTE)
        report(editor, "Pasted text is not taken for commands.");
    if (input.kind != INPUT_KEY && input.kind != INPUT_MOUSE)
        return;
    if (input.kind == INPUT_KEY || input.mouse == MOUSE_LEFT)
        editor->notice[0] = '\0';
    Scene scene = editor_scene(editor);
    int command = camera_command(editor->keys, input);
    if (editor->overlay != OVER_NOTHING) {
        if (input.kind == INPUT_KEY)
            answer(editor, input.key);
    } else if (command == COMMAND_GRID) {
        editor->show_grid = !editor->show_grid;
    } else if (command != NO_COMMAND) {
        camera_obey(editor->view, &scene, command, editor->cursor);
    } else if (input.kind == INPUT_KEY) {
        press_key(editor, input.key);
    } else {
        use_mouse(editor, input);
    }
}
