// An HTTP response being put together.
#ifndef DAEMON_HTTP_RESPONSE_H
#define DAEMON_HTTP_RESPONSE_H

#include "daemon/http/libmicrohttpd.h"
#include "daemon/operation.h"

#define MEDIA_PROBLEM "application/problem+json"

enum { STATUS_CLIENT_LEFT = 499 }; // as nginx logs it

typedef struct {
    const char *name; // borrowed
    char *value;
} Header;

void headers_free(Header *headers, size_t count);

// Starts as {0}.
typedef struct {
    unsigned status;
    Reply reply;
    Header *headers;
    size_t header_count;
} Response;

void response_free(Response *response);
void response_add_header(Response *response, const char *name, const char *value);

// Takes over `value`.
void response_set_json(Response *response, json_t *value);

// Replaces the body with an RFC 9457 problem. A status of 0 is the one that fits its kind.
void response_set_problem(Response *response, unsigned status, const Problem *problem);

// Adds the headers that follow from the reply.
void response_describe_body(Response *response, bool has_body);

// As it goes on the wire, ending the connection. The library cannot reply while a body arrives.
void response_write_closing(Response *response, bool sends_body, Buffer *out);

#endif
