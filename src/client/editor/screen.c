// The editor's screen: the map, the tools beside it, and two lines below.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "client/editor/state.h"
#include "client/ui/draw.h"
#include "core/memory.h"
#include "core/number.h"

enum { PANEL_WIDTH = 22, BAR_ROWS = 2, HELP_WIDTH = 64, HELP_KEYS_WIDTH = 10, QUESTION_WIDTH = 48 };

// The hexes on the rim of the brush. Returns how many.
static size_t brush_outline(const Editor *editor, Cell outline[HEX_EDGES * BRUSH_MAX_RADIUS])
{
    int reach = brush_reach(&editor->brush);
    size_t count = 0;
    Cell cell = editor->cursor;
    for (int i = 0; i < reach; i++)
        cell = grid_neighbour(WORLD_GRID, cell, HEX_SW);
    for (int i = 0; i < HEX_EDGES * reach; i++) {
        cell = grid_neighbour(WORLD_GRID, cell, i / reach);
        if (world_contains(&editor->file.world, cell))
            outline[count++] = cell;
    }
    return count;
}

static void draw_map(Editor *editor, Canvas *canvas, Rect area, Frame *frame)
{
    Cell outline[HEX_EDGES * BRUSH_MAX_RADIUS];
    Scene scene = editor_scene(editor);
    scene.route = outline;
    scene.route_length = brush_outline(editor, outline);
    view_set_area(editor->view, area);
    if (editor->following)
        view_follow(editor->view, &scene, editor->cursor);
    editor->following = false;
    view_draw(editor->view, &scene, canvas);
    ScreenSpot origin = view_origin(editor->view), spot;
    bool shown = view_locate(editor->view, &scene, editor->cursor, &spot);
    *frame = (Frame){.cursor_x = shown ? spot.x : 0,
                     .cursor_y = shown ? spot.y : 0,
                     .cursor_visible = shown && editor->overlay == OVER_NOTHING,
                     .slid = area,
                     .slid_right = editor->shown_origin.x - origin.x,
                     .slid_down = editor->shown_origin.y - origin.y};
    editor->shown_origin = origin;
}

static void draw_entry(const Pen *pen, Rect place, bool selected, const char *text)
{
    Pen entry = pen_within(pen, place);
    pen_clear(&entry, selected ? PAPER_SELECTED : PAPER_PANEL);
    pen_text(&entry, INK_KEY, selected ? "► " : "  ");
    pen_text(&entry, selected ? INK_STRONG : INK_TEXT, text);
}

static void draw_choices(Editor *editor, const Pen *pen, Rect place)
{
    const EditBrush *brush = &editor->brush;
    int chosen = brush->choices[brush->tool], count = tool_choice_count(brush->tool);
    int first = clamp_int(editor->first_choice_shown, chosen - place.height + 1, chosen);
    first = clamp_int(first, 0, max_int(count - place.height, 0));
    Pen list = pen_within(pen, place);
    editor->first_choice_shown = first;
    editor->choices_area = list.area;
    for (int i = first; i < count; i++) {
        char text[PANEL_WIDTH];
        int length = snprintf(text, sizeof text, "%s", tool_choice_name(brush->tool, i));
        if (brush->tool == TOOL_HEIGHT && i == HEIGHT_LEVEL)
            snprintf(text + length, sizeof text - (size_t)length, " to %d", brush->level);
        draw_entry(&list, (Rect){0, i - first, place.width, 1}, i == chosen, text);
    }
    if (first + place.height < count) {
        pen_at(&list, 0, place.height - 1);
        pen_right(&list, INK_FAINT, "more ");
    }
}

static void draw_panel(Editor *editor, Pen *panel)
{
    pen_clear(panel, PAPER_PANEL);
    Pen pen = pen_within(panel, (Rect){1, 0, panel->area.width - 2, panel->area.height});
    const char *slash = strrchr(editor->file.path, '/');
    bool unsaved = editor_is_modified(editor) || editor->pen_down || editor->dragging;
    pen_fit(&pen, INK_TITLE, slash ? slash + 1 : editor->file.path, pen.area.width - 8);
    pen_right(&pen, INK_WARNING, unsaved ? "unsaved" : editor->file.exists ? "" : "new");
    pen_newline(&pen);

    int width = pen.area.width / TOOLS_ACROSS, rows = TOOL_COUNT / TOOLS_ACROSS;
    editor->tools_area = pen_within(&pen, (Rect){0, pen.y, width * TOOLS_ACROSS, rows}).area;
    for (int tool = 0; tool < TOOL_COUNT; tool++)
        draw_entry(&pen, (Rect){tool % TOOLS_ACROSS * width, pen.y + tool / TOOLS_ACROSS, width, 1},
                   tool == (int)editor->brush.tool, tool_names[tool]);
    pen.y += rows;
    char heading[2 * PANEL_WIDTH];
    snprintf(heading, sizeof heading, "%d across%s", 2 * brush_reach(&editor->brush) + 1,
             editor->pen_down ? ", pen down" : "");
    pen_heading(&pen, heading);
    draw_choices(editor, &pen, (Rect){0, pen.y, pen.area.width, pen.area.height - pen.y});
}

static void describe_cursor(Editor *editor, Pen *pen)
{
    World *world = &editor->file.world;
    Cell cell = editor->cursor;
    const Hex *hex = world_hex(world, cell);
    pen_printf(pen, INK_FAINT, "%d,%d ", cell.x + world->origin.x, cell.y + world->origin.y);
    pen_printf(pen, INK_STRONG, "%s, height %d", terrain_names[hex->terrain], hex->height);
    for (int path = 0; path < PATH_CHOICES; path++)
        if (hex->flags & tool_path_flags[path])
            pen_printf(pen, INK_TEXT, ", %s", tool_choice_name(TOOL_PATH, path));
    if (hex->prop)
        pen_printf(pen, INK_TEXT, ", %s", prop_names[hex->prop]);
    if (hex->ore)
        pen_printf(pen, INK_TEXT, ", %d %s", hex->ore_left, ore_names[hex->ore]);
    const char *name = brush_name_at(world, cell);
    if (name)
        pen_printf(pen, INK_TITLE, ", %s", name);
    if (world->has_den && cell_equal(cell, world->den))
        pen_text(pen, INK_TITLE, ", den");
    if (cell_equal(cell, world->spawn))
        pen_text(pen, INK_TITLE, ", spawn");
}

static void draw_bars(Editor *editor, Pen *bars)
{
    static const struct {
        EditCommand command;
        const char *label;
    } hints[] = {{EDIT_HELP, "help"},        {EDIT_PAINT, "paint"}, {EDIT_NEXT_TOOL, "tool"},
                 {EDIT_NEXT_CHOICE, "next"}, {EDIT_WIDER, "wider"}, {EDIT_FILL, "fill"},
                 {EDIT_UNDO, "undo"},        {EDIT_SAVE, "save"},   {EDIT_QUIT, "quit"},
                 {EDIT_PEN, "pen"},          {EDIT_PICK, "take"}};
    pen_clear(bars, PAPER_BAR);
    Pen pen = pen_within(bars, (Rect){1, 0, bars->area.width - 2, BAR_ROWS});
    if (editor->notice[0]) {
        pen_wrap(&pen, editor->notice_is_bad ? INK_DANGER : INK_GOOD, editor->notice);
    } else {
        describe_cursor(editor, &pen);
        pen_newline(&pen);
    }
    for (size_t i = 0; i < COUNT_OF(hints); i++)
        pen_hint(&pen, keymap_hint(editor->keys, hints[i].command).text, hints[i].label);
}

static Pen centred_box(const Pen *screen, const char *title, int width, int height)
{
    Pen box = pen_within(screen, (Rect){(screen->area.width - width) / 2,
                                        (screen->area.height - height) / 2, width, height});
    return pen_box(&box, title);
}

static void draw_key(Pen *pen, const char *keys, const char *help)
{
    pen_text(pen, INK_KEY, keys);
    pen->x = max_int(pen->x + 1, HELP_KEYS_WIDTH);
    pen_text(pen, INK_TEXT, help);
    pen_newline(pen);
}

static void draw_help(const Editor *editor, const Pen *screen)
{
    Pen inside = centred_box(screen, "Editor keys", HELP_WIDTH, EDIT_SAVE - EDIT_PAINT + 2);
    int half = inside.area.width / 2;
    Pen left = pen_within(&inside, (Rect){0, 0, half, inside.area.height});
    for (int command = EDIT_PAINT; command < EDIT_SAVE; command++)
        draw_key(&left, keymap_list(editor->keys, command).text, command_bindings[command].help);
    Pen right = pen_within(&inside, (Rect){half, 0, half, inside.area.height});
    for (int command = EDIT_SAVE; command < EDIT_HELP; command++)
        draw_key(&right, keymap_list(editor->keys, command).text, command_bindings[command].help);
    static const KeyCommand compass[] = {COMMAND_NORTH_WEST, COMMAND_NORTH, COMMAND_NORTH_EAST,
                                         COMMAND_SOUTH_WEST, COMMAND_SOUTH, COMMAND_SOUTH_EAST};
    for (size_t i = 0; i < COUNT_OF(compass); i++)
        pen_text(&right, INK_KEY, keymap_hint(editor->keys, compass[i]).text);
    draw_key(&right, "", "move; arrows too");
    for (int command = COMMAND_GRID; command < COMMAND_CENTRE; command++)
        draw_key(&right, keymap_hint(editor->keys, command).text, command_bindings[command].help);
    pen_newline(&right);
    pen_wrap(&right, INK_FAINT,
             "Click or drag to paint. The right button takes what is there, and the wheel zooms. "
             "To erase, paint with \"none\".");
}

static void draw_question(const Keymap *keys, const Pen *screen, const char *question,
                          const char *yes, const char *no)
{
    Pen pen = centred_box(screen, "", QUESTION_WIDTH, text_lines(question, QUESTION_WIDTH - 4) + 4);
    pen_wrap(&pen, INK_STRONG, question);
    pen_newline(&pen);
    pen_hint(&pen, key_label(commands_answer_key(keys, 'y')).text, yes);
    if (no)
        pen_hint(&pen, key_label(commands_answer_key(keys, 'n')).text, no);
    pen_hint(&pen, "Esc", "go back");
}

static void draw_offer(const Rescue *rescue, const Pen *screen)
{
    struct tm when;
    char date[32];
    strftime(date, sizeof date, "%Y-%m-%d %H:%M", localtime_r(&rescue->when, &when));
    char *text = xasprintf("Unsaved work from %s is in %s.%s Restore it?", date,
                           strrchr(rescue->path, '/') + 1,
                           rescue->is_outdated ? " The map's own file has changed since." : "");
    Pen pen = centred_box(screen, "", QUESTION_WIDTH, text_lines(text, QUESTION_WIDTH - 4) + 4);
    pen_wrap(&pen, INK_STRONG, text);
    pen_newline(&pen);
    pen_hint(&pen, "y", "restore");
    pen_hint(&pen, "n", "not now");
    pen_hint(&pen, "X", "delete it");
    free(text);
}

static void draw_prompt(const Editor *editor, const Pen *screen, Frame *frame)
{
    bool is_size = editor->overlay == OVER_RESIZE;
    const char *text = is_size ? "Width x height. The east and south edges move, unless you add "
                                 "how many columns and rows go before the rest, as in 120x80+10-4."
                               : "What is this place called?";
    Pen pen = centred_box(screen, is_size ? "Resize" : "Rename", QUESTION_WIDTH,
                          text_lines(text, QUESTION_WIDTH - 4) + 4);
    pen_wrap(&pen, INK_TEXT, text);
    pen_clear_line(&pen, PAPER_BAR);
    field_draw(&editor->field, editor->typed, &pen);
    frame->cursor_x = pen.area.x + pen.x;
    frame->cursor_y = pen.area.y + pen.y;
    frame->cursor_visible = true;
    pen_newline(&pen);
    pen_hint(&pen, "Enter", "accept");
    pen_hint(&pen, "Esc", "go back");
}

void editor_draw(Editor *editor, ColourMode mode, Canvas *canvas, Frame *frame)
{
    InkScheme scheme = scheme_for(mode);
    Pen screen = pen_on(canvas, &scheme, (Rect){0, 0, canvas->width, canvas->height});
    Rect map = {0, 0, canvas->width - PANEL_WIDTH, canvas->height - BAR_ROWS};
    draw_map(editor, canvas, map, frame);
    Pen panel = pen_within(&screen, (Rect){map.width, 0, PANEL_WIDTH, map.height});
    draw_panel(editor, &panel);
    Pen bars = pen_within(&screen, (Rect){0, map.height, canvas->width, BAR_ROWS});
    draw_bars(editor, &bars);
    if (editor->overlay == OVER_HELP)
        draw_help(editor, &screen);
    else if (editor->overlay == OVER_LEAVE)
        draw_question(editor->keys, &screen, "Leave the editor?", "leave", NULL);
    else if (editor->overlay == OVER_QUIT)
        draw_question(editor->keys, &screen, "Save the changes before leaving?", "save",
                      "discard them");
    else if (editor->overlay == OVER_OVERWRITE)
        draw_question(editor->keys, &screen, "Something else has changed the file. Save over it?",
                      "save", NULL);
    else if (editor->overlay == OVER_RESCUE)
        draw_offer(&editor->rescue, &screen);
    else if (editor->overlay != OVER_NOTHING)
        draw_prompt(editor, &screen, frame);
}
