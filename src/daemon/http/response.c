// An HTTP response being put together.
#include "daemon/http/response.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "core/json.h"
#include "core/memory.h"

// Proxies commonly allow 4 KiB for all the headers.
enum { WARNINGS_HEADER_SIZE = 2048 };

enum { PIECE_SIZE = 1 << 16 };

void response_free(Response *response)
{
    for (size_t i = 0; i < response->header_count; i++)
        free(response->headers[i].value);
    free(response->headers);
    reply_free(&response->reply);
}

void response_add_header(Response *response, const char *name, const char *value)
{
    APPEND(response->headers, response->header_count, (Header){name, xstrdup(value)});
}

void response_set_json(Response *response, json_t *value)
{
    json_append(&response->reply.body, value);
    buffer_append_text(&response->reply.body, "\n");
    json_decref(value);
}

static unsigned status_for(ProblemKind kind)
{
    switch (kind) {
    case PROBLEM_MALFORMED:
        return MHD_HTTP_BAD_REQUEST;
    case PROBLEM_INVALID:
        return MHD_HTTP_UNPROCESSABLE_CONTENT;
    case PROBLEM_NOT_FOUND:
        return MHD_HTTP_NOT_FOUND;
    case PROBLEM_TOO_LARGE:
        return MHD_HTTP_CONTENT_TOO_LARGE;
    case PROBLEM_BUSY:
        return MHD_HTTP_SERVICE_UNAVAILABLE;
    case PROBLEM_NO_SPACE:
        return MHD_HTTP_INSUFFICIENT_STORAGE;
    default:
        return MHD_HTTP_INTERNAL_SERVER_ERROR;
    }
}

void response_set_problem(Response *response, unsigned status, const Problem *problem)
{
    response->status = status ? status : status_for(problem->kind);
    reply_free(&response->reply);
    response->reply.media_type = MEDIA_PROBLEM;
    response_set_json(response, json_pack("{ss ss si ss}", "type", "about:blank", "title",
                                          MHD_get_reason_phrase_for(response->status), "status",
                                          (int)response->status, "detail", problem->detail));
    if (response->status == MHD_HTTP_SERVICE_UNAVAILABLE)
        response_add_header(response, MHD_HTTP_HEADER_RETRY_AFTER, "1");
}

static const char *media_type_of(const Response *response)
{
    return response->reply.media_type ? response->reply.media_type : MEDIA_JSON;
}

// A JSON array in ASCII, of as many as fit.
static void add_warnings(struct MHD_Response *sent, const json_t *warnings)
{
    char text[WARNINGS_HEADER_SIZE];
    json_t *fitting = json_array();
    size_t size = 0;
    for (size_t i = 0; i < json_array_size(warnings) && size < sizeof text; i++) {
        json_array_append(fitting, json_array_get(warnings, i));
        size = json_dumpb(fitting, NULL, 0, JSON_ENSURE_ASCII | JSON_COMPACT);
        if (size >= sizeof text)
            json_array_remove(fitting, i);
    }
    text[json_dumpb(fitting, text, sizeof text, JSON_ENSURE_ASCII | JSON_COMPACT)] = '\0';
    MHD_add_response_header(sent, "Autotiled-Warnings", text);
    json_decref(fitting);
}

// The library asks for a piece when it has sent the one before.
static ssize_t give_piece(void *context, uint64_t position, char *piece, size_t room)
{
    Response *response = context;
    const Buffer *body = &response->reply.body;
    if (position >= body->size)
        return MHD_CONTENT_READER_END_OF_STREAM;
    *response->bytes_sent += response->last_piece;
    size_t left = body->size - (size_t)position;
    response->last_piece = left < room ? left : room;
    memcpy(piece, body->data + position, response->last_piece);
    return (ssize_t)response->last_piece;
}

bool response_end(Response *response)
{
    if (response->bytes_sent)
        *response->bytes_sent += response->last_piece;
    return response->bytes_sent;
}

static struct MHD_Response *body_to_library(Response *response, _Atomic uint64_t *bytes_sent)
{
    const Buffer *body = &response->reply.body;
    if (response->status == MHD_HTTP_NOT_MODIFIED) {
        // Any length but the full reply's would be false. The library gives none only to a reply
        // of unknown size that may not come in chunks.
        struct MHD_Response *sent =
            MHD_create_response_from_callback(MHD_SIZE_UNKNOWN, 1, give_piece, response, NULL);
        if (sent)
            MHD_set_response_options(sent, MHD_RF_HTTP_VERSION_1_0_ONLY, MHD_RO_END);
        return sent;
    }
    if (body->size <= PIECE_SIZE)
        return MHD_create_response_from_buffer(body->size, body->data, MHD_RESPMEM_PERSISTENT);
    response->bytes_sent = bytes_sent;
    return MHD_create_response_from_callback(body->size, PIECE_SIZE, give_piece, response, NULL);
}

struct MHD_Response *response_to_library(Response *response, _Atomic uint64_t *bytes_sent)
{
    const Reply *reply = &response->reply;
    struct MHD_Response *sent = body_to_library(response, bytes_sent);
    if (!sent)
        return NULL;
    if (reply->body.size > 0)
        MHD_add_response_header(sent, MHD_HTTP_HEADER_CONTENT_TYPE, media_type_of(response));
    MHD_add_response_header(sent, MHD_HTTP_HEADER_X_CONTENT_TYPE_OPTIONS, "nosniff");
    for (size_t i = 0; i < response->header_count; i++)
        MHD_add_response_header(sent, response->headers[i].name, response->headers[i].value);
    if (json_array_size(reply->warnings) > 0)
        add_warnings(sent, reply->warnings);
    if (reply->is_placed) {
        char offset[48];
        snprintf(offset, sizeof offset, "%d,%d", (int)reply->offset.x, (int)reply->offset.y);
        MHD_add_response_header(sent, "Autotiled-Offset", offset);
    }
    return sent;
}

void response_write_closing(const Response *response, Buffer *out)
{
    const Buffer *body = &response->reply.body;
    char date[40];
    struct tm parts;
    strftime(date, sizeof date, "%a, %d %b %Y %T GMT", gmtime_r(&(time_t){time(NULL)}, &parts));
    buffer_printf(out,
                  "HTTP/1.1 %u %s\r\nDate: %s\r\nConnection: close\r\nContent-Type: %s\r\n"
                  "Content-Length: %zu\r\nX-Content-Type-Options: nosniff\r\n",
                  response->status, MHD_get_reason_phrase_for(response->status), date,
                  media_type_of(response), body->size);
    for (size_t i = 0; i < response->header_count; i++)
        buffer_printf(out, "%s: %s\r\n", response->headers[i].name, response->headers[i].value);
    buffer_append_text(out, "\r\n");
    buffer_append(out, body->data, body->size);
}
