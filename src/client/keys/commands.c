// The game's commands, their default keys and their help.
#include "client/keys/commands.h"

#include <assert.h>
#include <ctype.h>

#include "game/world/world.h"

const Binding command_bindings[BINDING_COUNT] = {
    [COMMAND_NORTH] = {"north", "w 8 Up", "step north", "Walking"},
    [COMMAND_NORTH_EAST] = {"north-east", "e 9 PgUp", "step north-east", NULL},
    [COMMAND_SOUTH_EAST] = {"south-east", "d 3 PgDn", "step south-east", NULL},
    [COMMAND_SOUTH] = {"south", "s 2 Down", "step south", NULL},
    [COMMAND_SOUTH_WEST] = {"south-west", "a 1 End", "step south-west", NULL},
    [COMMAND_NORTH_WEST] = {"north-west", "q 7 Home", "step north-west", NULL},
    [COMMAND_WEST] = {"west", "4 Left", "zigzag west", NULL},
    [COMMAND_EAST] = {"east", "6 Right", "zigzag east", NULL},
    [COMMAND_TRAVEL] = {"travel", "t", "travel to a known place", NULL},
    [COMMAND_EXPLORE] = {"explore", "o", "explore", NULL},

    [COMMAND_NEXT_STEP] = {"next-step", "Enter n", "do the goal's next step", "Doing"},
    [COMMAND_HERE] = {"here", "Space", "all that can be done here", NULL},
    [COMMAND_GATHER] = {"gather", "g", "gather", NULL},
    [COMMAND_REPEAT] = {"repeat", "r", "repeat the last work", NULL},
    [COMMAND_EAT] = {"eat", "E", "eat what suits best", NULL},
    [COMMAND_STOKE] = {"stoke", "F", "feed the fire", NULL},
    [COMMAND_ATTACK] = {"attack", "f", "fight the nearest beast", NULL},
    [COMMAND_WAIT] = {"wait", ". 5 Centre", "wait, on guard", NULL},
    [COMMAND_REST] = {"rest", "R", "rest, or warm up", NULL},
    [COMMAND_SLEEP] = {"sleep", "z", "sleep", NULL},

    [COMMAND_PACK] = {"pack", "i", "pack and stores", "Panels"},
    [COMMAND_CRAFT] = {"craft", "c", "craft", NULL},
    [COMMAND_BUILD] = {"build", "b", "build", NULL},
    [COMMAND_SKILLS] = {"skills", "k", "skills and omens", NULL},
    [COMMAND_TRADE] = {"trade", "v", "trade in a village", NULL},
    [COMMAND_PLANNER] = {"planner", "p", "how do I get this?", NULL},
    [COMMAND_MESSAGES] = {"messages", "m Ctrl-P", "past messages", NULL},
    [COMMAND_HELP] = {"help", "? F1", "help", NULL},
    [COMMAND_MENU] = {"menu", "Esc", "menu", NULL},
    [COMMAND_QUIT] = {"quit", "Q Ctrl-Q", "save and quit", NULL},

    [COMMAND_LOOK] = {"look", "x", "look, and pick a hex", "The map"},
    [COMMAND_SURVEY] = {"survey", "l", "list what is in view", NULL},
    [COMMAND_GRID] = {"grid", "h #", "hex grid and heights", NULL},
    [COMMAND_ZOOM_IN] = {"zoom-in", "+ =", "zoom in", NULL},
    [COMMAND_ZOOM_OUT] = {"zoom-out", "-", "zoom out", NULL},
    [COMMAND_PAN_UP] = {"pan-up", "K Shift-Up", "pan up", NULL},
    [COMMAND_PAN_DOWN] = {"pan-down", "J Shift-Down", "pan down", NULL},
    [COMMAND_PAN_LEFT] = {"pan-left", "H Shift-Left", "pan left", NULL},
    [COMMAND_PAN_RIGHT] = {"pan-right", "L Shift-Right", "pan right", NULL},
    [COMMAND_CENTRE] = {"centre", "0", "centre on yourself", NULL},

    [EDIT_PAINT] = {"edit-paint", "Space", "paint", "The editor"},
    [EDIT_PEN] = {"edit-pen", "Enter", "paint while moving", NULL},
    [EDIT_FILL] = {"edit-fill", "f", "fill", NULL},
    [EDIT_PICK] = {"edit-pick", "i", "take what is here", NULL},
    [EDIT_NEXT_TOOL] = {"edit-next-tool", "Tab", "next tool", NULL},
    [EDIT_LAST_TOOL] = {"edit-last-tool", "Shift-Tab", "previous tool", NULL},
    [EDIT_NEXT_CHOICE] = {"edit-next-choice", "]", "down the list", NULL},
    [EDIT_LAST_CHOICE] = {"edit-last-choice", "[", "up the list", NULL},
    [EDIT_WIDER] = {"edit-wider", "> .", "wider brush", NULL},
    [EDIT_NARROWER] = {"edit-narrower", "< ,", "narrower brush", NULL},
    [EDIT_UNDO] = {"edit-undo", "u", "undo", NULL},
    [EDIT_REDO] = {"edit-redo", "U Ctrl-R", "redo", NULL},
    [EDIT_RENAME] = {"edit-rename", "r", "rename this place", NULL},
    [EDIT_RESIZE] = {"edit-resize", "R", "resize the map", NULL},
    [EDIT_HOUR] = {"edit-hour", "n", "another hour", NULL},
    [EDIT_SEASON] = {"edit-season", "N", "another season", NULL},
    [EDIT_WEATHER] = {"edit-weather", "W", "other weather", NULL},
    [EDIT_SAVE] = {"edit-save", "S Ctrl-S", "save", NULL},
    [EDIT_QUIT] = {"edit-quit", "Q Esc", "quit", NULL},
    [EDIT_HELP] = {"edit-help", "? F1", "help", NULL},
};

const char *const key_layout_names[KEY_LAYOUT_COUNT] = {"qwerty", "vi", "azerty", "colemak"};

// Each moves the six steps, and finds keys for the commands that they displace.
static const char *const layouts[KEY_LAYOUT_COUNT][BINDING_COUNT] = {
    [KEYS_VI] =
        {
            [COMMAND_NORTH_WEST] = "y 7 Home",
            [COMMAND_NORTH] = "k 8 Up",
            [COMMAND_NORTH_EAST] = "u 9 PgUp",
            [COMMAND_SOUTH_WEST] = "b 1 End",
            [COMMAND_SOUTH] = "j 2 Down",
            [COMMAND_SOUTH_EAST] = "n 3 PgDn",
            [COMMAND_WEST] = "h 4 Left",
            [COMMAND_EAST] = "l 6 Right",
            [COMMAND_NEXT_STEP] = "Enter",
            [COMMAND_BUILD] = "B",
            [COMMAND_SKILLS] = "s",
            [COMMAND_SURVEY] = "a",
            [COMMAND_GRID] = "#",
            [EDIT_UNDO] = "z",
            [EDIT_REDO] = "Z Ctrl-R",
            [EDIT_HOUR] = "t",
            [EDIT_SEASON] = "T",
        },
    [KEYS_AZERTY] =
        {
            [COMMAND_NORTH_WEST] = "a 7 Home",
            [COMMAND_NORTH] = "z 8 Up",
            [COMMAND_SOUTH_WEST] = "q 1 End",
            [COMMAND_SLEEP] = "w",
            [COMMAND_WAIT] = "; . 5 Centre",
            [COMMAND_CENTRE] = "à 0",
            [EDIT_NEXT_CHOICE] = ") ]",
            [EDIT_LAST_CHOICE] = "( [",
        },
    [KEYS_COLEMAK] =
        {
            [COMMAND_NORTH_EAST] = "f 9 PgUp",
            [COMMAND_SOUTH] = "r 2 Down",
            [COMMAND_SOUTH_EAST] = "s 3 PgDn",
            [COMMAND_ATTACK] = "e",
            [COMMAND_REPEAT] = "d",
            [EDIT_FILL] = "e",
            [EDIT_RENAME] = "d",
        },
};

static bool is_step(int command)
{
    return command >= COMMAND_NORTH && command <= COMMAND_EAST;
}

static KeyScope scope_of(int command)
{
    if (command >= COMMAND_COUNT)
        return IN_EDITOR;
    return is_step(command) || command >= COMMAND_GRID ? IN_BOTH : IN_GAME;
}

void commands_set_layout(Keymap *keymap, KeyLayout layout)
{
    static_assert((int)BINDING_COUNT <= KEYMAP_MAX_COMMANDS, "a keymap holds every command");
    keymap->table = command_bindings;
    keymap->count = BINDING_COUNT;
    keymap->scope_of = scope_of;
    keymap->layout = layouts[layout];
    keymap_apply_defaults(keymap);
}

static bool moves_in_lists(const Keymap *keymap, Key key)
{
    int command = keymap_find(keymap, key);
    return command == COMMAND_NORTH || command == COMMAND_SOUTH || command == COMMAND_WEST ||
           command == COMMAND_EAST;
}

Key commands_panel_key(const Keymap *keymap, Key letter)
{
    if (letter < 'a' || letter > 'z' || !moves_in_lists(keymap, letter))
        return letter;
    Key capital = (Key)toupper((int)letter);
    return moves_in_lists(keymap, capital) ? CONTROL(letter) : capital;
}

Key commands_answer_key(const Keymap *keymap, Key letter)
{
    return is_step(keymap_find(keymap, letter)) ? (Key)toupper((int)letter) : letter;
}

bool commands_is_answer(const Keymap *keymap, Key key, Key letter)
{
    return key == (Key)toupper((int)letter) || key == commands_answer_key(keymap, letter);
}

bool commands_destination(int command, Cell from, Cell *to)
{
    if (command == COMMAND_WEST || command == COMMAND_EAST)
        *to = (Cell){from.x + (command == COMMAND_EAST ? 1 : -1), from.y};
    else if (command >= COMMAND_NORTH && command <= COMMAND_NORTH_WEST)
        *to = grid_neighbour(WORLD_GRID, from, command - COMMAND_NORTH);
    else
        return false;
    return true;
}
