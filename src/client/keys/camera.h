// The commands that move the camera, which the game and the editor share.
#ifndef CLIENT_KEYS_CAMERA_H
#define CLIENT_KEYS_CAMERA_H

#include "client/keys/commands.h"
#include "client/view/view.h"

// COMMAND_GRID or a later one, from a key or the wheel; else NO_COMMAND.
int camera_command(const Keymap *keymap, Input input);

// Pans, or zooms or centres on `focus`.
void camera_obey(View *view, const Scene *scene, KeyCommand command, Cell focus);

#endif
