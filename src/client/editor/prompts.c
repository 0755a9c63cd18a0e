// What is typed in the editor: a place's name, and the map's size.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "client/editor/state.h"
#include "core/number.h"
#include "core/text.h"

static void open_prompt(Editor *editor, Overlay prompt)
{
    editor->overlay = prompt;
    editor->field = (TextField){0};
}

void editor_ask_name(Editor *editor)
{
    const char *name = brush_name_at(&editor->file.world, editor->cursor);
    if (!name) {
        editor_notify(editor, true, "There is no village or site here to rename.");
        return;
    }
    snprintf(editor->typed, sizeof editor->typed, "%s", name);
    open_prompt(editor, OVER_RENAME);
}

void editor_ask_size(Editor *editor)
{
    snprintf(editor->typed, sizeof editor->typed, "%dx%d", editor->file.map.width,
             editor->file.map.height);
    open_prompt(editor, OVER_RESIZE);
}

static bool rename_place(Editor *editor, Problem *problem)
{
    char copy[WORLD_NAME_SIZE];
    memcpy(copy, editor->typed, sizeof copy);
    const char *wanted = text_trim(copy);
    if (!*wanted)
        return failure(problem, PROBLEM_INVALID, "a place needs a name");
    char *name = brush_name_at(&editor->file.world, editor->cursor);
    memset(name, 0, WORLD_NAME_SIZE); // so that equal names are equal bytes
    memcpy(name, wanted, strlen(wanted) + 1);
    history_commit(&editor->history, &editor->file.world);
    return true;
}

// Reads WIDTHxHEIGHT, and perhaps two signed numbers after it.
static bool read_size(const char *text, int numbers[4])
{
    int count = 0;
    for (; count < 4 && *(text += strspn(text, " xX,")); count++) {
        char *end;
        long number = strtol(text, &end, 10);
        if (end == text || labs(number) > WORLD_MAX_SIDE)
            return false;
        numbers[count] = (int)number;
        text = end;
    }
    return count % 2 == 0 && numbers[0] > 0 && numbers[1] > 0 && text[strspn(text, " ")] == '\0';
}

void editor_keep_cursor(Editor *editor, Cell old_origin)
{
    const World *world = &editor->file.world;
    Cell before = editor->cursor;
    editor->cursor =
        (Cell){clamp_int(before.x + old_origin.x - world->origin.x, 0, world->width - 1),
               clamp_int(before.y + old_origin.y - world->origin.y, 0, world->height - 1)};
    editor->following |= !cell_equal(before, editor->cursor);
}

static bool resize(Editor *editor, Problem *problem)
{
    enum { WIDTH, HEIGHT, LEFT, TOP };
    int size[4] = {0};
    if (!read_size(editor->typed, size))
        return failure(problem, PROBLEM_INVALID, "give a size such as 120x80, of at most %d a side",
                       WORLD_MAX_SIDE);
    MapFile *file = &editor->file;
    Cell origin = {file->map.origin.x - size[LEFT], file->map.origin.y - size[TOP]},
         old_origin = file->world.origin;
    if (cell_equal(origin, file->map.origin) && size[WIDTH] == file->map.width &&
        size[HEIGHT] == file->map.height)
        return true;
    Map map = {0};
    World world;
    if (!map_file_resized(file, origin, size[WIDTH], size[HEIGHT], &map, &world, problem))
        return false;
    int lost =
        file->world.village_count + file->world.site_count - world.village_count - world.site_count;
    history_replace(&editor->history, &file->world, &file->map, world, map);
    editor_keep_cursor(editor, old_origin);
    editor->following = true;
    if (lost > 0)
        editor_notify(editor, true, "That cut off %d named place%s; %s undoes it.", lost,
                      lost == 1 ? "" : "s", keymap_hint(editor->keys, EDIT_UNDO).text);
    else
        editor_notify(editor, false, "The map is now %d by %d.", size[WIDTH], size[HEIGHT]);
    return true;
}

void editor_answer_prompt(Editor *editor, Key key)
{
    Problem problem;
    bool is_over = key == K_ESCAPE || key == CONTROL('C');
    if (key == K_ENTER)
        is_over = editor->overlay == OVER_RENAME ? rename_place(editor, &problem)
                                                 : resize(editor, &problem);
    else
        field_edit(&editor->field, editor->typed, sizeof editor->typed, key);
    if (is_over)
        editor->overlay = OVER_NOTHING;
    else if (key == K_ENTER)
        editor_notify(editor, true, "Not changed: %s.", problem.detail);
}
