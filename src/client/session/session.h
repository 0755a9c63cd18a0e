// One run of the program on a terminal: from the save or the title screen to the last key.
#ifndef CLIENT_SESSION_SESSION_H
#define CLIENT_SESSION_SESSION_H

#include "client/setup/config.h"
#include "client/setup/options.h"

bool session_run(const CommandLine *options, PlayerConfig *config, Problem *problem);

#endif
