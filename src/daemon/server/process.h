// The server as a process: detaching, its pidfile, its user, its limits and its service manager.
#ifndef DAEMON_SERVER_PROCESS_H
#define DAEMON_SERVER_PROCESS_H

#include <pwd.h>

#include "core/problem.h"

// Opens /dev/null for any standard stream that is closed, so that no socket takes its number.
void process_fill_standard_streams(void);

// Forks into a session of its own. The caller's process stays behind until process_finish_detach
// or the child's death, and exits with 0 or 1 to say which. Descriptors after the standard streams
// and `kept` more are closed. Call before starting any thread.
bool process_detach(size_t kept, int *starter, Problem *problem);
void process_finish_detach(int starter);

// Returns a descriptor that holds the lock, or -1 with a problem.
int pidfile_claim(const char *path, Problem *problem);
void pidfile_release(const char *path, int descriptor);

// By name or number. The result lasts until the next look-up.
const struct passwd *process_find_user(const char *name, Problem *problem);
bool process_become(const struct passwd *user, Problem *problem);

// Tells systemd, if it is listening, of a state such as "READY=1".
void process_notify(const char *state);

// Raises the limit on open files, if need be.
bool process_allow_descriptors(size_t count, Problem *problem);

// The caller frees the path.
char *process_absolute_path(const char *path, Problem *problem);

#endif
