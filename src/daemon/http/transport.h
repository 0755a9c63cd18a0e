// HTTP on libmicrohttpd. Each connection has a thread, so no request ever waits behind another.
#ifndef DAEMON_HTTP_TRANSPORT_H
#define DAEMON_HTTP_TRANSPORT_H

#include "daemon/http/connections.h"

typedef struct {
    Connections connections;
    struct MHD_Daemon *library;
} Transport;

bool transport_start(Transport *transport, Service *service, Problem *problem);

// Takes the connections that are waiting. The library's own listener would leave clients hanging
// at the limit, and there could be only one.
void transport_accept(Transport *transport, const Listener *listener);

// Call once no connection remains.
void transport_stop(Transport *transport);

#endif
