// Listening sockets: TCP, unix, and those that systemd hands over.
#ifndef DAEMON_SERVER_LISTENER_H
#define DAEMON_SERVER_LISTENER_H

#include <pwd.h>

#include "core/problem.h"

// Who can connect.
typedef enum { REACH_UNIX, REACH_LOOPBACK, REACH_NETWORK } Reach;

typedef struct {
    int socket;
    Reach reach;
    char *label; // http://HOST:PORT or unix:PATH
    char *path;  // of a unix socket that this process made; else NULL
} Listener;

// Starts as {0}.
typedef struct {
    Listener *items;
    size_t count;
} Listeners;

// Adds the sockets of socket activation, if there are any. Call before forking.
bool listeners_inherit(Listeners *listeners, Problem *problem);

// Adds HOST:PORT, PORT or unix:PATH. A unix socket gets `mode`, and `owner` unless that is NULL.
bool listeners_open(Listeners *listeners, const char *address, unsigned mode,
                    const struct passwd *owner, Problem *problem);
void listeners_close(Listeners *listeners);

#endif
