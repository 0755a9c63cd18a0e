// A response on its way to the client: whole, in pieces that show its progress, or as it is made.
#ifndef DAEMON_HTTP_SENDING_H
#define DAEMON_HTTP_SENDING_H

#include "daemon/http/exchange.h"

// The library borrows the exchange until the request is completed.
enum MHD_Result sending_begin(Exchange *exchange);

// Sends the rest of a reply whose first byte was a probe, which the library cannot, and ends the
// connection.
enum MHD_Result sending_after_first_byte(Exchange *exchange);

// Call once all of it is with the system. Returns how long the client may then be idle.
double sending_end(Exchange *exchange);

#endif
