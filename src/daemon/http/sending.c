// A response on its way to the client.
#include "daemon/http/sending.h"

#include <math.h>
#include <string.h>

#include "daemon/http/pace.h"

enum { PIECE_SIZE = 1 << 16 };

// The library asks for a piece when it has sent all before it.
static void count_sent(Exchange *exchange, uint64_t position)
{
    exchange->connection->bytes_sent += position - exchange->body_sent;
    exchange->body_sent = (size_t)position;
}

static ssize_t give_kept_piece(void *context, uint64_t position, char *piece, size_t room)
{
    Exchange *exchange = context;
    const Buffer *body = &exchange->response.reply.body;
    if (position >= body->size)
        return MHD_CONTENT_READER_END_OF_STREAM;
    count_sent(exchange, position);
    size_t left = body->size - (size_t)position;
    size_t size = left < room ? left : room;
    memcpy(piece, body->data + position, size);
    return (ssize_t)size;
}

// A failure ends the connection without the last chunk, which tells the client of it.
static ssize_t give_new_piece(void *context, uint64_t position, char *piece, size_t room)
{
    Exchange *exchange = context;
    count_sent(exchange, position);
    if (!exchange->is_streaming)
        return MHD_CONTENT_READER_END_WITH_ERROR;
    exchange->connection->awaits_work = true;
    bool has_piece = worker_has_piece(&exchange->worker);
    exchange->connection->awaits_work = false;
    if (has_piece)
        return (ssize_t)worker_take(&exchange->worker, piece, room);
    if (!exchange_end_stream(exchange))
        return MHD_CONTENT_READER_END_WITH_ERROR;
    exchange_record(exchange, exchange->body_sent);
    return MHD_CONTENT_READER_END_OF_STREAM;
}

// Any length but the full reply's would be false. The library gives none only to a reply of
// unknown size that may not come in chunks.
static struct MHD_Response *new_not_modified(Exchange *exchange)
{
    struct MHD_Response *sent =
        MHD_create_response_from_callback(MHD_SIZE_UNKNOWN, 1, give_kept_piece, exchange, NULL);
    if (sent)
        MHD_set_response_options(sent, MHD_RF_HTTP_VERSION_1_0_ONLY, MHD_RO_END);
    return sent;
}

static struct MHD_Response *new_response(Exchange *exchange)
{
    const Buffer *body = &exchange->response.reply.body;
    if (exchange->response.status == MHD_HTTP_NOT_MODIFIED)
        return new_not_modified(exchange);
    if (exchange->is_streaming)
        return MHD_create_response_from_callback(MHD_SIZE_UNKNOWN, PIECE_SIZE, give_new_piece,
                                                 exchange, NULL);
    if (body->size <= PIECE_SIZE)
        return MHD_create_response_from_buffer(body->size, body->data, MHD_RESPMEM_PERSISTENT);
    return MHD_create_response_from_callback(body->size, PIECE_SIZE, give_kept_piece, exchange,
                                             NULL);
}

enum MHD_Result sending_begin(Exchange *exchange)
{
    Response *response = &exchange->response;
    size_t size = exchange->is_streaming ? OUTLET_KEEPS : response->reply.body.size;
    pace_begin_reply(exchange->connection, exchange->service->config, size);
    struct MHD_Response *sent = new_response(exchange);
    if (!sent)
        return MHD_NO;
    response_describe_body(response, size > 0);
    for (size_t i = 0; i < response->header_count; i++)
        MHD_add_response_header(sent, response->headers[i].name, response->headers[i].value);
    enum MHD_Result queued = MHD_queue_response(exchange->request, response->status, sent);
    MHD_destroy_response(sent);
    return queued;
}

enum MHD_Result sending_after_first_byte(Exchange *exchange)
{
    Bytes body = buffer_bytes(&exchange->response.reply.body);
    Buffer head = {0};
    response_write_closing(&exchange->response, false, &head);
    pace_begin_reply(exchange->connection, exchange->service->config, body.size);
    if (connection_send_all(exchange->connection, (Bytes){head.data + 1, head.size - 1}) &&
        !exchange_is_head(exchange))
        connection_send_all(exchange->connection, body);
    buffer_free(&head);
    return MHD_NO;
}

// The end of a large reply is still in the socket's queue, and goes on earning time.
double sending_end(Exchange *exchange)
{
    double timeout = exchange->service->config->timeout;
    if (exchange->body_sent == 0)
        return timeout;
    if (!exchange->outlet.has_begun)
        count_sent(exchange, exchange->response.reply.body.size);
    return fmax(timeout, exchange->connection->deadline - seconds_now());
}
