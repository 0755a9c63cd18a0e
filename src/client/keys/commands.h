// The game's commands, their default keys and their help.
#ifndef CLIENT_KEYS_COMMANDS_H
#define CLIENT_KEYS_COMMANDS_H

#include "client/keys/keymap.h"
#include "core/lattice.h"

typedef enum {
    COMMAND_NORTH, // the first six are in the order of HexEdge
    COMMAND_NORTH_EAST,
    COMMAND_SOUTH_EAST,
    COMMAND_SOUTH,
    COMMAND_SOUTH_WEST,
    COMMAND_NORTH_WEST,
    COMMAND_WEST,
    COMMAND_EAST,
    COMMAND_TRAVEL,
    COMMAND_EXPLORE,

    COMMAND_NEXT_STEP,
    COMMAND_HERE,
    COMMAND_GATHER,
    COMMAND_REPEAT,
    COMMAND_EAT,
    COMMAND_STOKE,
    COMMAND_ATTACK,
    COMMAND_WAIT,
    COMMAND_REST,
    COMMAND_SLEEP,

    COMMAND_PACK,
    COMMAND_CRAFT,
    COMMAND_BUILD,
    COMMAND_SKILLS,
    COMMAND_TRADE,
    COMMAND_PLANNER,
    COMMAND_MESSAGES,
    COMMAND_HELP,
    COMMAND_MENU,
    COMMAND_QUIT,

    COMMAND_LOOK,
    COMMAND_SURVEY,
    COMMAND_GRID,
    COMMAND_ZOOM_IN,
    COMMAND_ZOOM_OUT,
    COMMAND_PAN_UP,
    COMMAND_PAN_DOWN,
    COMMAND_PAN_LEFT,
    COMMAND_PAN_RIGHT,
    COMMAND_CENTRE,
    COMMAND_COUNT
} KeyCommand;

// The editor's own commands. Its cursor and camera answer to the game's.
typedef enum {
    EDIT_PAINT = COMMAND_COUNT,
    EDIT_PEN,
    EDIT_FILL,
    EDIT_PICK,
    EDIT_NEXT_TOOL,
    EDIT_LAST_TOOL,
    EDIT_NEXT_CHOICE,
    EDIT_LAST_CHOICE,
    EDIT_WIDER,
    EDIT_NARROWER,
    EDIT_UNDO,
    EDIT_REDO,
    EDIT_RENAME,
    EDIT_RESIZE,
    EDIT_HOUR,
    EDIT_SEASON,
    EDIT_WEATHER,
    EDIT_SAVE,
    EDIT_QUIT,
    EDIT_HELP,
    BINDING_COUNT
} EditCommand;

extern const Binding command_bindings[BINDING_COUNT];

typedef enum { KEYS_QWERTY, KEYS_VI, KEYS_AZERTY, KEYS_COLEMAK, KEY_LAYOUT_COUNT } KeyLayout;

extern const char *const key_layout_names[KEY_LAYOUT_COUNT];

// Makes the layout's keys the defaults. The keymap may be {0}, and keeps what was rebound.
void commands_set_layout(Keymap *keymap, KeyLayout layout);

// The key for a panel's own letter: that letter, unless it is one that moves through lists.
Key commands_panel_key(const Keymap *keymap, Key letter);

// The key that answers a question with this letter. A walking key never does, since it may be held.
Key commands_answer_key(const Keymap *keymap, Key letter);
bool commands_is_answer(const Keymap *keymap, Key key, Key letter);

// Where the cursor or the player goes for a walking command; false for any other command.
bool commands_destination(int command, Cell from, Cell *to);

#endif
