// HTTP on libmicrohttpd.
#include "daemon/http/transport.h"

#include "daemon/http/exchange.h"
#include "daemon/http/pace.h"
#include "daemon/http/sending.h"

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

static enum MHD_Result reply(const Connections *connections, Exchange *exchange)
{
    if (!exchange->is_streaming)
        exchange_settle(exchange);
    if (exchange->connection->has_sent_first_byte)
        return sending_after_first_byte(exchange);
    if (connections->is_stopping)
        response_add_header(&exchange->response, MHD_HTTP_HEADER_CONNECTION, "close");
    return sending_begin(exchange);
}

// A small body is skipped, to keep the connection. Any other is answered without waiting for it.
static enum MHD_Result refuse(Exchange *exchange)
{
    if (exchange->declared_size <= SKIPPABLE_BODY_SIZE &&
        !exchange_header(exchange, MHD_HTTP_HEADER_TRANSFER_ENCODING) &&
        !exchange_header(exchange, MHD_HTTP_HEADER_EXPECT))
        return MHD_YES;
    exchange_settle(exchange);
    Buffer text = {0};
    response_write_closing(&exchange->response, !exchange_is_head(exchange), &text);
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
    connections_begin_work(context, exchange->connection,
                           exchange_is_http_1_0(exchange) ? PROBE_FIRST_BYTE : PROBE_INTERIM_REPLY);
    if (!is_refused)
        exchange_run(exchange);
    connections_end_work(context, exchange->connection);
    return reply(context, exchange);
}

static unsigned status_of_unfinished(const Connections *connections, const Connection *connection)
{
    if (connection->phase != PHASE_CUT)
        return STATUS_CLIENT_LEFT;
    return connections->is_stopping ? MHD_HTTP_SERVICE_UNAVAILABLE : MHD_HTTP_REQUEST_TIMEOUT;
}

static void on_completed(void *context, __attribute__((unused)) struct MHD_Connection *request,
                         void **state, enum MHD_RequestTerminationCode why)
{
    Exchange *exchange = *state;
    if (!exchange)
        return;
    Connection *connection = exchange->connection;
    if (exchange->is_streaming) {
        connection->is_stopped = true;
        exchange_end_stream(exchange);
    }
    if (!exchange->is_recorded) {
        exchange->response.status = status_of_unfinished(context, connection);
        exchange_record(exchange, exchange->body_sent);
    }
    bool is_sent = why == MHD_REQUEST_TERMINATED_COMPLETED_OK;
    connection_enter(connection, PHASE_IDLE,
                     is_sent ? sending_end(exchange) : exchange->service->config->timeout);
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
        MHD_OPTION_NOTIFY_COMPLETED, on_completed, connections,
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
