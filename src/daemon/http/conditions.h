// If-Match and If-None-Match.
#ifndef DAEMON_HTTP_CONDITIONS_H
#define DAEMON_HTTP_CONDITIONS_H

#include "daemon/http/exchange.h"

// In both, `etag` is the tileset's that the exchange names, or NULL if there is none.
bool conditions_check_if_match(Exchange *exchange, const ETag *etag, Problem *problem);
bool conditions_client_has(const Exchange *exchange, const ETag *etag);

#endif
