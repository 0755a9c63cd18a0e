// What a connection's client is doing: keeping up with the least rate, or gone.
#ifndef DAEMON_HTTP_PACE_H
#define DAEMON_HTTP_PACE_H

#include "daemon/http/connections.h"

// Bytes received earn time at the least rate, up to the timeout.
void pace_credit_received(Connection *connection, const Config *config, size_t bytes);

// Gives a reply of this size the time to show its first progress.
void pace_begin_reply(Connection *connection, const Config *config, size_t size);

// Bytes that have left the socket's queue earn time too. How much a send accepts says little, since
// the queue takes megabytes at once, and then nothing until a third of them are gone.
void pace_credit_delivered(Connection *connection, const Config *config);

// For a connection whose request is being worked on. Call it again and again: it may have to ask.
bool pace_client_left(Connection *connection);

#endif
