// HTTP on libmicrohttpd.
#include "daemon/http/transport.h"

#include <math.h>
#include <string.h>

#include "daemon/http/exchange.h"
#include "daemon/http/pace.h"

enum {
    STACK_SIZE = 1 << 20,
    ACCEPTS_AT_ONCE = 64,
    SKIPPABLE_BODY_SIZE = 1 << 16,
};

static void on_connection(void *context, struct MHD_Connection *request, void **connection,
                          enum MHD_ConnectionNotificationCode event)
{
    Connections *connections = context;
    if (event == MHD_CONNECTION_NOTIFY_STARTED)
        *connection = connections_adopt(
            connections,
            MHD_get_connection_info(request, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd);
    else if (*connection)
        connections_remove(connections, *connection);
}

static void *on_request_line(void *context, const char *target, struct MHD_Connection *request)
{
    const Connections *connections = context;
    Connection *connection =
        MHD_get_connection_info(request, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
    if (!connection)
        return NULL;
    connection_enter(connection, PHASE_RECEIVING, connections->service->config->timeout);
    return exchange_new(connections->service, connection, request, target ?: "");
}

// Before the reply leaves, so that whoever has read it finds it counted.
static void record(Exchange *exchange)
{
    Service *service = exchange->service;
    Access access = {.peer = exchange->connection->peer,
                     .method = exchange->method ?: "-",
                     .target = exchange->target,
                     .version = exchange->version ?: "-",
                     .status = exchange->response.status,
                     .bytes = exchange->response.reply.body.size,
                     .seconds = seconds_now() - exchange->start_time};
    metrics_count(&service->metrics, exchange->route, access.status, access.seconds);
    log_access(service->log, &access);
    exchange->is_recorded = true;
}

static enum MHD_Result reply(const Connections *connections, Exchange *exchange)
{
    Response *response = &exchange->response;
    exchange_settle(exchange);
    record(exchange);
    if (connections->is_stopping)
        response_add_header(response, MHD_HTTP_HEADER_CONNECTION, "close");
    pace_begin_reply(exchange->connection, connections->service->config, response->reply.body.size);
    struct MHD_Response *sent = response_to_library(response, &exchange->connection->bytes_sent);
    if (!sent)
        return MHD_NO;
    enum MHD_Result queued = MHD_queue_response(exchange->request, response->status, sent);
    MHD_destroy_response(sent);
    return queued;
}

// A small body is skipped, to keep the connection. Any other is answered without waiting for it.
static enum MHD_Result refuse(Exchange *exchange)
{
    if (exchange->declared_size <= SKIPPABLE_BODY_SIZE &&
        !exchange_header(exchange, MHD_HTTP_HEADER_TRANSFER_ENCODING) &&
        !exchange_header(exchange, MHD_HTTP_HEADER_EXPECT))
        return MHD_YES;
    exchange_settle(exchange);
    record(exchange);
    Buffer text = {0};
    response_write_closing(&exchange->response, &text);
    connection_send_last(exchange->connection, buffer_bytes(&text),
                         exchange->service->config->timeout);
    buffer_free(&text);
    return MHD_NO;
}

// Called once for the headers, once for each part of the body, and once at its end.
static enum MHD_Result on_request(void *context,
                                  __attribute__((unused)) struct MHD_Connection *request,
                                  const char *path, const char *method, const char *version,
                                  const char *part, size_t *part_size, void **state)
{
    Exchange *exchange = *state;
    if (!exchange || exchange->connection->phase == PHASE_CUT)
        return MHD_NO;
    bool is_refused = exchange->response.status != 0;
    if (!exchange->method) {
        exchange->method = method;
        exchange->version = version;
        return exchange_begin(exchange, path) ? MHD_YES : refuse(exchange);
    }
    if (*part_size > 0) {
        Bytes bytes = {(const uint8_t *)part, *part_size};
        *part_size = 0;
        pace_credit_received(exchange->connection, exchange->service->config, bytes.size);
        return is_refused || exchange_receive(exchange, bytes) ? MHD_YES : refuse(exchange);
    }
    bool knows_interim_replies = strcmp(version, MHD_HTTP_VERSION_1_0) != 0;
    connections_begin_work(context, exchange->connection, knows_interim_replies);
    if (!is_refused)
        exchange_run(exchange);
    connections_end_work(context, exchange->connection);
    return reply(context, exchange);
}

static void on_completed(__attribute__((unused)) void *context,
                         __attribute__((unused)) struct MHD_Connection *request, void **state,
                         enum MHD_RequestTerminationCode why)
{
    Exchange *exchange = *state;
    if (!exchange)
        return;
    if (!exchange->is_recorded) {
        bool was_cut = exchange->connection->phase == PHASE_CUT;
        exchange->response.status = was_cut ? MHD_HTTP_REQUEST_TIMEOUT : STATUS_CLIENT_LEFT;
        record(exchange);
    }
    Connection *connection = exchange->connection;
    double timeout = exchange->service->config->timeout;
    if (why == MHD_REQUEST_TERMINATED_COMPLETED_OK && response_end(&exchange->response))
        timeout = fmax(timeout, connection->deadline - seconds_now());
    connection_enter(connection, PHASE_IDLE, timeout);
    exchange_free(exchange);
    *state = NULL;
}

bool transport_start(Transport *transport, Service *service, Problem *problem)
{
    Connections *connections = &transport->connections;
    connections_init(connections, service);
    // clang-format off
    transport->library = MHD_start_daemon(
        MHD_USE_POLL_INTERNAL_THREAD | MHD_USE_THREAD_PER_CONNECTION | MHD_USE_NO_LISTEN_SOCKET |
            MHD_USE_ITC,
        0, NULL, NULL, on_request, connections,
        MHD_OPTION_NOTIFY_CONNECTION, on_connection, connections,
        MHD_OPTION_URI_LOG_CALLBACK, on_request_line, connections,
        MHD_OPTION_NOTIFY_COMPLETED, on_completed, NULL,
        MHD_OPTION_CONNECTION_LIMIT, 2 * (unsigned)service->config->max_connections + 1,
        MHD_OPTION_THREAD_STACK_SIZE, (size_t)STACK_SIZE,
        MHD_OPTION_END);
    // clang-format on
    return transport->library || failure(problem, PROBLEM_SYSTEM, "libmicrohttpd did not start");
}

void transport_accept(Transport *transport, const Listener *listener)
{
    for (int i = 0; i < ACCEPTS_AT_ONCE; i++) {
        struct sockaddr_storage address;
        struct sockaddr *peer = (struct sockaddr *)&address;
        socklen_t size = sizeof address;
        int socket = accept4(listener->socket, peer, &size, SOCK_NONBLOCK | SOCK_CLOEXEC);
        if (socket < 0)
            return;
        if (connections_admit(&transport->connections, socket, listener->reach, peer, size))
            MHD_add_connection(transport->library, socket, peer, size);
    }
}

void transport_stop(Transport *transport)
{
    MHD_stop_daemon(transport->library);
    connections_free(&transport->connections);
}
