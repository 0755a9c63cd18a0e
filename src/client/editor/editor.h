// hexworld --edit: paints a map document with the game's own drawing.
#ifndef CLIENT_EDITOR_EDITOR_H
#define CLIENT_EDITOR_EDITOR_H

#include "client/config.h"
#include "client/options.h"

// Edits until the user leaves. If a hangup or a signal cuts that short, unsaved work is written
// beside the file, and the problem says where.
bool editor_run(const Options *options, const Config *config, Problem *problem);

#endif
