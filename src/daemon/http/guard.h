// Who may ask what: host names, web pages' origins and the bearer token.
#ifndef DAEMON_HTTP_GUARD_H
#define DAEMON_HTTP_GUARD_H

#include "daemon/http/exchange.h"

// Refuses whatever a page from elsewhere could have sent, and lets an allowed one read the reply.
bool guard_check_source(Exchange *exchange, const char *path, Problem *problem);

// Call once the route is known.
bool guard_check_token(Exchange *exchange, Problem *problem);

#endif
