// How a subcommand ends: with its help, or with what went wrong.
#ifndef DAEMON_REPORT_H
#define DAEMON_REPORT_H

#include "core/arguments.h"

// Each reports on standard error, and returns the exit status.
int report_failure(const Problem *problem);
int report_misuse(const char *command, const Problem *problem);

// Writes and frees the text, and returns the exit status.
int print_help(Buffer *text);

#endif
