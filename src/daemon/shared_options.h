// The options that the server and the subcommands both take.
#ifndef DAEMON_SHARED_OPTIONS_H
#define DAEMON_SHARED_OPTIONS_H

#include "daemon/option.h"

#define LARGEST_SIZE ((double)(SIZE_MAX >> 1))

extern const Option limit_options[]; // fills in Limits
extern const Option load_options[];  // fills in TilesetOptions
extern const Option no_options[];

#endif
