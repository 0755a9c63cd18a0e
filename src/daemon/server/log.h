// The server's own log, on standard error or syslog, and its access log.
#ifndef DAEMON_SERVER_LOG_H
#define DAEMON_SERVER_LOG_H

#include <syslog.h>

#include "core/problem.h"

typedef struct {
    bool uses_syslog;
    const char *access_path; // NULL for no access log, "-" for the server's own log
    int access_file;         // else -1
} ServerLog;

typedef struct {
    const char *peer, *method, *target, *version;
    unsigned status;
    size_t bytes;
    double seconds;
} Access;

bool log_open(ServerLog *log, bool uses_syslog, const char *access_path, Problem *problem);
void log_close(ServerLog *log);

// Moves on to a new file of the same name, after the old one was rotated away.
void log_reopen(const ServerLog *log);

PRINTF_LIKE(3) void log_message(const ServerLog *log, int priority, const char *format, ...);

// Common Log Format, then the seconds taken.
void log_access(const ServerLog *log, const Access *access);

#endif
