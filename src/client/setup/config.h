// The player's config file.
#ifndef CLIENT_SETUP_CONFIG_H
#define CLIENT_SETUP_CONFIG_H

#include "client/keys/commands.h"
#include "client/term/terminal.h"

typedef struct {
    ColourMode colours;
    bool mouse;
    bool history;  // old messages stay in view under the map
    bool watchers; // may watch the game
    int pace_ms;   // between the steps of a journey; 0 shows only its end
    int seats;     // the most keys that a public server keeps games for
    KeyLayout layout;
    Keymap keymap;
} PlayerConfig;

// Reads the file at `path`, or with NULL the usual one if it exists.
bool config_load(PlayerConfig *config, const char *path, Problem *problem);

// Appends the settings as a config file.
void config_write(const PlayerConfig *config, Buffer *out);

// Appends a line for each key that does not do what the player may expect.
void config_describe_clashes(const PlayerConfig *config, Buffer *out);

// Reads a mode's name or "auto".
bool config_parse_colours(const char *text, ColourMode *mode, Problem *problem);

#endif
