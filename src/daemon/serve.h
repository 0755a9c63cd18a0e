// The server, from start-up to a graceful stop.
#ifndef DAEMON_SERVE_H
#define DAEMON_SERVE_H

// Takes the NULL-terminated words after the subcommand, and returns the exit status.
int serve(char *const *words);

#endif
