// The server's settings, from its flags and its configuration file.
#ifndef DAEMON_SERVER_CONFIG_H
#define DAEMON_SERVER_CONFIG_H

#include "core/arguments.h"
#include "daemon/shared_options.h"

#define DEFAULT_ADDRESS "127.0.0.1:8642"

typedef struct {
    const char *config_file;
    Names listen;
    unsigned socket_mode;
    const char *state_dir;
    bool daemon;
    const char *pidfile;
    const char *user;
    const char *access_log;

    const char *token; // NULL if there is none
    const char *token_file;
    bool is_private;
    Names allowed_hosts, allowed_origins;

    Bounds bounds;
    size_t quota, min_rate;
    int32_t max_connections, timeout;

    Names texts; // owns the strings that are not the command line's
} Config;

extern const Option config_options[];

// Sets the defaults, then reads the flags. Free both whether or not this succeeds.
bool config_read_flags(Config *config, char *const *words, Arguments *arguments, Problem *problem);

// Adds what the configuration file sets and the flags did not, and reads the token. Paths are
// then absolute, so they hold in any working directory.
bool config_complete(Config *config, const Arguments *arguments, Problem *problem);
void config_free(Config *config);

#endif
