// The main screen's commands.
#ifndef CLIENT_SESSION_PLAY_H
#define CLIENT_SESSION_PLAY_H

#include "client/play/app.h"

// Plays until the game ends or the app is leaving.
void play_game(App *app);

#endif
