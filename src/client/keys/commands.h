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
    COMMAND_GRID,
    COMMAND_ZOOM_IN,
    COMMAND_ZOOM_OUT,
    COMMAND_PAN_UP,
    COMMAND_PAN_DOWN,
    COMMAND_PAN_LEFT,
    COMMAND_PAN_RIGHT,
    COMMAND_CENTRE,
    COMMAND_COUNT
} Command;

extern const Binding game_bindings[COMMAND_COUNT];

// Where the cursor or the player goes for a walking command; false for any other command.
bool command_destination(int command, Cell from, Cell *to);

#endif
