// The server's own log and its access log.
#include "daemon/server/log.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "core/file.h"

enum { MESSAGE_SIZE = 1024 };

static int open_access_file(const char *path)
{
    return open(path, O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, 0640);
}

bool log_open(ServerLog *log, bool uses_syslog, const char *access_path, Problem *problem)
{
    *log = (ServerLog){uses_syslog, access_path, -1};
    if (uses_syslog)
        openlog("autotiled", LOG_PID | LOG_NDELAY, LOG_DAEMON);
    if (!access_path || strcmp(access_path, "-") == 0)
        return true;
    log->access_file = open_access_file(access_path);
    return log->access_file >= 0 || failure_errno(problem, access_path);
}

void log_close(ServerLog *log)
{
    if (log->access_file >= 0)
        close(log->access_file);
    if (log->uses_syslog)
        closelog();
}

void log_reopen(const ServerLog *log)
{
    if (log->access_file < 0)
        return;
    int file = open_access_file(log->access_path);
    if (file < 0) {
        log_message(log, LOG_ERR, "%s: %s", log->access_path, strerror(errno));
        return;
    }
    dup3(file, log->access_file, O_CLOEXEC);
    close(file);
}

void log_message(const ServerLog *log, int priority, const char *format, ...)
{
    char message[MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    if (log->uses_syslog)
        syslog(priority, "%s", message);
    else
        fprintf(stderr, "autotiled: %s\n", message);
}

// What a client sent must not be able to end a field or a line, or drive a terminal.
static void append_escaped(Buffer *line, const char *text)
{
    for (const uint8_t *at = (const uint8_t *)text; *at; at++) {
        if (*at > ' ' && *at < 0x7f && *at != '"' && *at != '\\')
            buffer_append(line, at, 1);
        else
            buffer_printf(line, "\\x%02x", *at);
    }
}

void log_access(const ServerLog *log, const Access *access)
{
    if (!log->access_path)
        return;
    char when[32];
    struct tm parts;
    time_t now = time(NULL);
    strftime(when, sizeof when, "%d/%b/%Y:%H:%M:%S +0000", gmtime_r(&now, &parts));

    Buffer line = {0};
    buffer_printf(&line, "%s - - [%s] \"", access->peer, when);
    append_escaped(&line, access->method);
    buffer_append_text(&line, " ");
    append_escaped(&line, access->target);
    buffer_append_text(&line, " ");
    append_escaped(&line, access->version);
    buffer_printf(&line, "\" %u %zu %.6f\n", access->status, access->bytes, access->seconds);
    if (log->access_file < 0 && log->uses_syslog)
        syslog(LOG_INFO, "%s", buffer_text(&line));
    else
        file_write_all(log->access_file < 0 ? STDERR_FILENO : log->access_file,
                       buffer_bytes(&line));
    buffer_free(&line);
}
