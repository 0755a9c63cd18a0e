// hexworld --edit: paints a map document with the game's own drawing.
#ifndef CLIENT_EDITOR_EDITOR_H
#define CLIENT_EDITOR_EDITOR_H

#include "client/setup/config.h"
#include "client/setup/options.h"

// Edits until the user leaves. If a hangup or a signal cuts that short, unsaved work is written
// beside the file, and the problem says where.
bool editor_run(const CommandLine *options, const PlayerConfig *config, Problem *problem);

#endif
