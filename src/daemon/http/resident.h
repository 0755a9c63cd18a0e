// Holds the process's resident memory to --max-memory. Reservations are estimates, and malloc keeps
// what is freed, so this goes by what the system measures.
#ifndef DAEMON_HTTP_RESIDENT_H
#define DAEMON_HTTP_RESIDENT_H

#include "daemon/http/connections.h"

typedef struct {
    size_t at_start;
    double next_look;
} ResidentWatch;

void resident_watch_init(ResidentWatch *watch);

// Past the limit, gives back free memory, then empties the cache, then stops the newest work.
// While the server is busy, not every call looks.
void resident_watch_enforce(ResidentWatch *watch, Connections *connections, bool is_busy);

#endif
