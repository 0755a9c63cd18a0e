// The subcommands, which need no server and print what the endpoint would reply.
#ifndef DAEMON_COMMAND_H
#define DAEMON_COMMAND_H

#include "daemon/operation.h"

#define DESCRIBE_ARGUMENTS "NAME|PATH..."

// Each takes the NULL-terminated words after the subcommand, and returns the exit status.
int command_run_operation(const Operation *operation, char *const *words);
int command_describe(char *const *words);

#endif
