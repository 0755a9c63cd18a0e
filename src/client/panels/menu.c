// A menu's rows and keys.
#include "client/panels/menu.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "client/play/dialog.h"
#include "core/memory.h"
#include "core/number.h"

// None of these closes a menu or, on QWERTY, moves the selection.
static const char shortcuts[] = "abcdefghijklmnopruvxyz";

static Row *append_row(Menu *menu, const Row *row)
{
    APPEND(menu->rows, menu->count, *row);
    return &menu->rows[menu->count - 1];
}

Row *menu_add(Menu *menu, int id, const char *format, ...)
{
    Row *row = &menu->discard;
    *row = (Row){.id = id, .limit = 1};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(row->label, sizeof row->label, format, arguments);
    va_end(arguments);
    row->label[0] = (char)toupper((unsigned char)row->label[0]);
    if (menu->compact_width && !menu->lacks_shortcuts && menu->count < (int)strlen(shortcuts))
        row->shortcut = (Key)shortcuts[menu->count];
    return strcasestr(row->label, menu->search) ? append_row(menu, row) : row;
}

static void drop_bare_heading(Menu *menu)
{
    if (menu->count > 0 && menu->rows[menu->count - 1].is_heading)
        menu->count--;
}

void menu_add_heading(Menu *menu, const char *text)
{
    drop_bare_heading(menu);
    Row heading = {.is_heading = true, .id = -1};
    snprintf(heading.label, sizeof heading.label, "%s", text);
    append_row(menu, &heading);
}

void menu_row_note(Row *row, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(row->note, sizeof row->note, format, arguments);
    va_end(arguments);
}

void menu_close(Menu *menu)
{
    free(menu->rows);
    menu->rows = NULL;
    menu->count = 0;
}

// Passes over a heading in the direction of travel. The last row is never one.
static void select_row(Menu *menu, int index, bool upward)
{
    index = clamp_int(index, 0, max_int(menu->count - 1, 0));
    if (menu->count > 0 && menu->rows[index].is_heading)
        index += upward && index > 0 ? -1 : 1;
    menu->selected = index;
    menu->amount = 1;
}

static void refill(Menu *menu, bool keep_place)
{
    bool had_row =
        keep_place && menu->selected < menu->count && !menu->rows[menu->selected].is_heading;
    int id = had_row ? menu->rows[menu->selected].id : 0, index = keep_place ? menu->selected : 0;
    menu_close(menu);
    menu->fill(menu);
    drop_bare_heading(menu);
    for (int i = 0; had_row && i < menu->count; i++)
        if (menu->rows[i].id == id)
            index = i;
    select_row(menu, index, false);
}

static void turn_to_tab(Menu *menu, int tab)
{
    int count = 0;
    while (count < MENU_MAX_TABS && menu->tabs[count])
        count++;
    if (count == 0)
        return;
    menu->tab = floor_mod(tab, count);
    menu->search[0] = '\0';
    menu->typing = false;
    menu->has_picked = true;
    refill(menu, false);
}

// Each function named on_ returns the key for the caller, or K_NONE if it has dealt with the input.
static Key on_click(Menu *menu, Input input)
{
    if (input.mouse == MOUSE_RIGHT)
        return K_ESCAPE;
    for (int tab = 0; tab < MENU_MAX_TABS; tab++)
        if (rect_contains(menu->tab_areas[tab], input.x, input.y))
            turn_to_tab(menu, tab);
    int index = menu->top + input.y - menu->list_area.y;
    if (!rect_contains(menu->list_area, input.x, input.y) || index >= menu->count ||
        menu->rows[index].is_heading)
        return K_NONE;
    bool again = index == menu->selected && !menu_awaits_pick(menu);
    if (!again)
        select_row(menu, index, false);
    menu->has_picked = true;
    bool is_direct = menu->compact_width && !menu->is_beside_map && !menu->is_guarded;
    return again || is_direct ? K_ENTER : K_NONE;
}

static Key on_amount(Menu *menu, Key key)
{
    int limit = max_int(menu->rows[menu->selected].limit, 1);
    if (key == '+' || key == '=' || key == '-')
        menu->amount = clamp_int(menu->amount + (key == '-' ? -1 : 1), 1, limit);
    else if (key == 'a' || key == '*')
        menu->amount = menu->amount == limit ? 1 : limit;
    else
        return key;
    return K_NONE;
}

// The panel's own letter that a key stands for, or else the key itself.
static Key letter_of(const Menu *menu, Key key)
{
    for (Key letter = 'a'; letter <= 'z'; letter++)
        if (commands_panel_key(&menu->app->config->keymap, letter) == key)
            return letter;
    return key;
}

static bool closes(const Menu *menu, Input input, Key letter)
{
    for (int i = 0; i < MENU_MAX_HINTS && menu->hints[i].key; i++)
        if (strcmp(menu->hints[i].key, key_label(letter).text) == 0)
            return false;
    return letter == 'q' || (menu->opener && app_command(menu->app, input) == (int)menu->opener);
}

static void end_search(Menu *menu)
{
    menu->search[0] = '\0';
    menu->typing = false;
    refill(menu, true);
}

static Key on_key(Menu *menu, Input input)
{
    Key key = input.key;
    for (int i = 0; i < menu->count; i++) {
        if (commands_panel_key(&menu->app->config->keymap, menu->rows[i].shortcut) == key) {
            menu->selected = i;
            menu->has_picked = true;
            return menu->is_guarded ? K_NONE : K_ENTER;
        }
    }
    if (key == K_ENTER && menu_awaits_pick(menu))
        return K_NONE;
    int command = app_command(menu->app, input);
    int turn = (key == K_TAB || key == K_RIGHT || command == COMMAND_EAST) -
               (key == K_SHIFT_TAB || key == K_LEFT || command == COMMAND_WEST);
    key = letter_of(menu, key);
    if (turn) {
        turn_to_tab(menu, menu->tab + turn);
    } else if (key == K_ESCAPE && menu->search[0]) {
        end_search(menu);
    } else if (key == '/' && menu->searchable) {
        menu->typing = true;
    } else if (closes(menu, input, key)) {
        return K_ESCAPE;
    } else {
        return menu->has_amount && menu->count > 0 ? on_amount(menu, key) : key;
    }
    return K_NONE;
}

static bool scroll(Menu *menu, Input input)
{
    int distance = dialog_scroll(menu->app, input, max_int(menu->list_area.height - 1, 1));
    if (distance != 0 && !menu_awaits_pick(menu))
        select_row(menu, menu->selected + distance, distance < 0);
    menu->has_picked |= distance != 0;
    return distance != 0;
}

// Only Enter, Escape or a click ends a search's typing, so that no letter is taken for a command.
static Key on_typing(Menu *menu, Input input)
{
    Key key = field_key(input);
    bool has_chosen = menu->has_moved;
    menu->has_picked = true;
    if (key == K_ESCAPE) {
        memcpy(menu->escaped_search, menu->search, sizeof menu->search);
        menu->has_just_escaped = true;
        end_search(menu);
    } else if (key == K_ENTER) {
        menu->typing = menu->has_moved = false;
        return has_chosen ? K_ENTER : K_NONE;
    } else if (field_edit(&menu->field, menu->search, sizeof menu->search, key)) {
        menu->has_moved = false;
        refill(menu, false);
    } else if (input.kind == INPUT_MOUSE && input.mouse < MOUSE_WHEEL_UP) {
        menu->typing = false;
        return on_click(menu, input);
    } else {
        menu->has_moved |= scroll(menu, input);
    }
    return K_NONE;
}

static Key on_input(Menu *menu, Input input)
{
    if (menu->app->leaving)
        return K_ESCAPE;
    bool has_just_escaped = menu->has_just_escaped;
    menu->has_just_escaped = false;
    if (input.kind == INPUT_LATE) { // so an editing key that the link split does not end the typing
        if (!has_just_escaped)
            return K_NONE;
        memcpy(menu->search, menu->escaped_search, sizeof menu->search);
        menu->typing = true;
        refill(menu, true);
        input = (Input){.kind = INPUT_KEY, .key = input.held_back};
    }
    if (input.kind == INPUT_PASTE && !menu->typing) { // it starts a search
        if (!key_is_printable(input.held_back))
            return K_NONE;
        menu->typing = true;
        if (input.held_back == '/')
            return K_NONE;
    }
    if (menu->typing)
        return on_typing(menu, input);
    if (scroll(menu, input))
        return K_NONE;
    return input.kind == INPUT_MOUSE ? on_click(menu, input) : on_key(menu, input);
}

static Input next_input(Menu *menu)
{
    return menu->searchable ? app_read_text(menu->app, menu_draw, menu)
                            : app_read(menu->app, menu_draw, menu);
}

const Row *menu_next(Menu *menu, Key *key)
{
    App *app = menu->app;
    if (!app->game || app->game->fate == FATE_ALIVE) {
        refill(menu, true);
        while ((*key = on_input(menu, next_input(menu))) != K_ESCAPE)
            if (*key != K_NONE && menu->count > 0)
                return &menu->rows[menu->selected];
    }
    menu_close(menu);
    return NULL;
}

bool menu_choose(Menu *menu, Row *chosen)
{
    Key key;
    for (const Row *row; (row = menu_next(menu, &key));) {
        if (key == K_ENTER) {
            *chosen = *row;
            menu_close(menu);
            return true;
        }
    }
    return false;
}
