// The endpoints: which method and path lead to which handler.
#ifndef DAEMON_HTTP_ROUTES_H
#define DAEMON_HTTP_ROUTES_H

#include "daemon/operation.h"

typedef struct Exchange Exchange;

// Fills in the exchange's response, whose status is 200 unless it says otherwise.
typedef bool Handler(Exchange *exchange, Problem *problem);

typedef enum {
    ROUTE_OPEN,    // never needs the token
    ROUTE_READS,   // needs it on a private server
    ROUTE_CHANGES, // needs it wherever there is one, and beyond loopback
} RouteAccess;

typedef struct {
    const char *method;
    const char *path; // may hold one {name}, which stands for anything up to a '/'
    Handler *handle;
    RouteAccess access;
    bool is_quick;         // with a small body, it runs at full priority
    bool ignores_query;    // where browsers add their own
    const Option *options; // may be NULL
    size_t settings_size;
    const Operation *operation; // NULL unless it runs one
} Endpoint;

typedef struct {
    Endpoint *items;
    size_t count;
} Routes;

void routes_init(Routes *routes);
void routes_free(Routes *routes);

// Sets the exchange's route and name. Every path also answers OPTIONS, and HEAD where it has GET.
bool routes_find(Exchange *exchange, const char *path, Problem *problem);

#endif
