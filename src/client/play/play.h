// The main screen's commands.
#ifndef CLIENT_PLAY_PLAY_H
#define CLIENT_PLAY_PLAY_H

#include "client/play/app.h"

// Plays until the game ends or the app is leaving.
void play_game(App *app);

// Leaves, after asking if the game cannot be saved.
void play_quit(App *app);

#endif
