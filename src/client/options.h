// The command line.
#ifndef CLIENT_OPTIONS_H
#define CLIENT_OPTIONS_H

#include "client/term/terminal.h"

typedef enum {
    MODE_PLAY,
    MODE_PUBLIC,
    MODE_EDIT,
    MODE_EXPORT_MAP,
    MODE_AUTOPLAY,
    MODE_STATUS,
    MODE_SCORES,
    MODE_PRINT_CONFIG,
    MODE_HELP,
    MODE_VERSION,
} Mode;

// Text is NULL unless it was given.
typedef struct {
    Mode mode;
    const char *seed, *map, *edit, *player, *data, *config;
    bool free_mode;
    bool has_colours;
    ColourMode colours;
} Options;

bool options_parse(int argc, char **argv, Options *options, Problem *problem);
void options_help(Buffer *out);

// Whether a seed's name can be saved and shown as it is.
bool seed_check(const char *seed, Problem *problem);

#endif
