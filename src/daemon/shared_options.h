// The options that the server and the subcommands both take.
#ifndef DAEMON_SHARED_OPTIONS_H
#define DAEMON_SHARED_OPTIONS_H

#include "core/limits.h"
#include "core/option.h"

#define LARGEST_SIZE ((double)(SIZE_MAX >> 1))

typedef struct {
    Limits each;   // request
    size_t memory; // for all of them together
} Bounds;

Bounds bounds_default(void);

extern const Option bound_options[]; // fills in Bounds
extern const Option load_options[];  // fills in TilesetOptions
extern const Option no_options[];

#endif
