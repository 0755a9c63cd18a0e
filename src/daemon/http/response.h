// An HTTP response being put together.
#ifndef DAEMON_HTTP_RESPONSE_H
#define DAEMON_HTTP_RESPONSE_H

#include "daemon/http/libmicrohttpd.h"
#include "daemon/operation.h"

#define MEDIA_PROBLEM "application/problem+json"

enum { STATUS_CLIENT_LEFT = 499 }; // as nginx logs it

typedef struct {
    const char *name; // static
    char *value;
} Header;

// Starts as {0}.
typedef struct {
    unsigned status;
    Reply reply;
    Header *headers;
    size_t header_count;
    _Atomic uint64_t *bytes_sent; // NULL unless it goes in pieces
    size_t last_piece;            // not counted there yet
} Response;

void response_free(Response *response);
void response_add_header(Response *response, const char *name, const char *value);

// Takes over `value`.
void response_set_json(Response *response, json_t *value);

// Replaces the body with an RFC 9457 problem. A status of 0 is the one that fits its kind.
void response_set_problem(Response *response, unsigned status, const Problem *problem);

// For the library to send. It borrows the response, and adds what it has sent of a large body to
// `bytes_sent`.
struct MHD_Response *response_to_library(Response *response, _Atomic uint64_t *bytes_sent);

// Call once all of it is sent. Returns whether it was counted in `bytes_sent`.
bool response_end(Response *response);

// As it goes on the wire, ending the connection. The library cannot reply while a body arrives.
void response_write_closing(const Response *response, Buffer *out);

#endif
