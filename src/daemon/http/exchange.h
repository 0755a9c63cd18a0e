// One request and its response.
#ifndef DAEMON_HTTP_EXCHANGE_H
#define DAEMON_HTTP_EXCHANGE_H

#include "daemon/http/connections.h"
#include "daemon/http/response.h"
#include "daemon/http/worker.h"

struct Exchange {
    Service *service;
    Connection *connection;
    struct MHD_Connection *request;
    char *target; // as it was sent
    char *host;   // the target's, or else the header's; NULL if neither has one
    const char *method, *version;
    Header *headers; // a line each, without the white space round their values
    size_t header_count;
    double start_time;

    const Endpoint *route;
    char *name;                // what stood for the route's {name}
    void *settings;            // filled in from the route's options
    TilesetChoice choice;      // where the route's operation uses a tileset
    OptionTarget options[3];   // those two, with their tables
    TilesetRevision *revision; // the tileset in use

    Buffer body;
    Upload expanded;      // a form that came compressed
    size_t declared_size; // of the body; 0 if it comes in chunks
    MemoryLease lease;
    Limits limits;
    Worker worker;
    Outlet outlet;
    bool is_streaming; // the worker is still making the body, and holds all that it uses
    Response response; // its status is 0 until the outcome is known
    size_t body_sent;  // of one that goes in pieces
    bool is_recorded;  // in the metrics and the access log
};

Exchange *exchange_new(Service *service, Connection *connection, struct MHD_Connection *request,
                       const char *target);
void exchange_free(Exchange *exchange);

// The first line of that name, or NULL.
const char *exchange_header(const Exchange *exchange, const char *name);
bool exchange_is_head(const Exchange *exchange);
bool exchange_is_http_1_0(const Exchange *exchange);

// Like `failure`, for a status that no kind of problem stands for.
#define exchange_refuse(exchange, code, problem, ...)                                              \
    ((exchange)->response.status = (code), failure(problem, PROBLEM_INVALID, __VA_ARGS__))

// The steps of a request. Once one is false the response holds a problem, and no other follows.
bool exchange_begin(Exchange *exchange, const char *path);
bool exchange_receive(Exchange *exchange, Bytes part);
bool exchange_run(Exchange *exchange);

// For those steps. The first returns false.
bool exchange_answer_with_problem(Exchange *exchange, const Problem *problem);
bool exchange_check_body_size(const Exchange *exchange, size_t size, Problem *problem);

// If memory was busy and no other request holds any, empties the cache of tilesets and returns
// true: another try may then succeed.
bool exchange_free_cache(const Exchange *exchange, const Problem *problem);

// Waits for the work on a body that is being streamed, and returns whether it was all made.
bool exchange_end_stream(Exchange *exchange);

// In the metrics and the access log; before the reply's end leaves, so that whoever has read it
// finds it counted.
void exchange_record(Exchange *exchange, size_t body_size);

// The tileset, or NULL with a problem. It lasts until the handler returns or puts it down.
const TilesetRevision *exchange_take_tileset(Exchange *exchange, const char *name,
                                             Problem *problem);
void exchange_put_down_tileset(Exchange *exchange);

// For a response that is whole: gives back all other memory, and records it.
void exchange_settle(Exchange *exchange);

// The body's files, which borrow from it. See upload_add_part for `field_is_folder`.
bool exchange_read_upload(Exchange *exchange, bool field_is_folder, Upload *upload,
                          Problem *problem);

#endif
