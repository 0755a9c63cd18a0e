// The command line.
#ifndef CLIENT_SETUP_OPTIONS_H
#define CLIENT_SETUP_OPTIONS_H

#include "client/store/daily.h"
#include "client/term/terminal.h"
#include "game/rules/content.h"

typedef enum {
    RUN_PLAY,
    RUN_PUBLIC,
    RUN_EDIT,
    RUN_EXPORT_MAP,
    RUN_AUTOPLAY,
    RUN_STATUS,
    RUN_SCORES,
    RUN_PRINT_CONFIG,
    RUN_HELP,
    RUN_VERSION,
} RunMode;

// Text is NULL unless it was given.
typedef struct {
    RunMode mode;
    const char *seed, *map, *edit, *player, *watch, *data, *config;
    DailySeed daily; // empty without --daily; with it, `seed` points here
    Difficulty difficulty;
    Living strategy;
    bool free_mode;
    bool has_colours;
    ColourMode colours;
} CommandLine;

bool options_parse(char *const *words, CommandLine *options, Problem *problem);
void options_help(Buffer *out);

// Whether a seed's name can be saved and shown as it is.
bool options_check_seed(const char *seed, Problem *problem);

#endif
