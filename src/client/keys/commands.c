// The game's commands, their default keys and their help.
#include "client/keys/commands.h"

#include "game/world/world.h"

const Binding game_bindings[COMMAND_COUNT] = {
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
    [COMMAND_REST] = {"rest", "R", "rest for an hour", NULL},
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
    [COMMAND_GRID] = {"grid", "h #", "hex grid and heights", NULL},
    [COMMAND_ZOOM_IN] = {"zoom-in", "+ =", "zoom in", NULL},
    [COMMAND_ZOOM_OUT] = {"zoom-out", "-", "zoom out", NULL},
    [COMMAND_PAN_UP] = {"pan-up", "K Shift-Up", "pan up", NULL},
    [COMMAND_PAN_DOWN] = {"pan-down", "J Shift-Down", "pan down", NULL},
    [COMMAND_PAN_LEFT] = {"pan-left", "H Shift-Left", "pan left", NULL},
    [COMMAND_PAN_RIGHT] = {"pan-right", "L Shift-Right", "pan right", NULL},
    [COMMAND_CENTRE] = {"centre", "0", "centre on yourself", NULL},
};

bool command_destination(int command, Cell from, Cell *to)
{
    if (command == COMMAND_WEST || command == COMMAND_EAST)
        *to = (Cell){from.x + (command == COMMAND_EAST ? 1 : -1), from.y};
    else if (command >= COMMAND_NORTH && command <= COMMAND_NORTH_WEST)
        *to = grid_neighbour(WORLD_GRID, from, command - COMMAND_NORTH);
    else
        return false;
    return true;
}
