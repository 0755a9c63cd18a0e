// A cursor on the map, to ask what a hex is or to choose one.
#ifndef CLIENT_PLAY_LOOK_H
#define CLIENT_PLAY_LOOK_H

#include "client/play/app.h"

// Starts at *cell. False if the player gave up. `verb` says what choosing does.
bool look_pick(App *app, const char *verb, Cell *cell);

// Looks about from a cell, and travels to the one chosen.
void look_and_travel(App *app, Cell from);

// The grid, zoom and pan commands and the wheel, about `focus`. False for any other input.
bool look_adjust_view(App *app, Input input, Cell focus);

// The hex under the mouse.
bool look_cell_at(App *app, Input mouse, Cell *cell);

#endif
