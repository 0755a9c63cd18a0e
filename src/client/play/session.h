// One run of the program on a terminal: from the save or the title screen to the last key.
#ifndef CLIENT_PLAY_SESSION_H
#define CLIENT_PLAY_SESSION_H

#include "client/config.h"
#include "client/options.h"
#include "game/rules/content.h"

bool session_run(const Options *options, const Config *config, const Content *content,
                 Problem *problem);

#endif
