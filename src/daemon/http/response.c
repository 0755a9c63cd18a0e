// An HTTP response being put together.
#include "daemon/http/response.h"

#include <stdlib.h>

#include "core/json.h"
#include "core/memory.h"

// Proxies commonly allow 4 KiB for all the headers.
enum { WARNINGS_HEADER_SIZE = 2048 };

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

struct MHD_Response *response_to_library(const Response *response)
{
    const Reply *reply = &response->reply;
    struct MHD_Response *sent =
        MHD_create_response_from_buffer(reply->body.size, reply->body.data, MHD_RESPMEM_PERSISTENT);
    if (!sent)
        return NULL;
    if (reply->body.size > 0)
        MHD_add_response_header(sent, MHD_HTTP_HEADER_CONTENT_TYPE, media_type_of(response));
    MHD_add_response_header(sent, MHD_HTTP_HEADER_X_CONTENT_TYPE_OPTIONS, "nosniff");
    for (size_t i = 0; i < response->header_count; i++)
        MHD_add_response_header(sent, response->headers[i].name, response->headers[i].value);
    if (json_array_size(reply->warnings) > 0)
        add_warnings(sent, reply->warnings);
    return sent;
}

void response_write_closing(const Response *response, Buffer *out)
{
    const Buffer *body = &response->reply.body;
    buffer_printf(out,
                  "HTTP/1.1 %u %s\r\nConnection: close\r\nContent-Type: %s\r\n"
                  "Content-Length: %zu\r\nX-Content-Type-Options: nosniff\r\n",
                  response->status, MHD_get_reason_phrase_for(response->status),
                  media_type_of(response), body->size);
    for (size_t i = 0; i < response->header_count; i++)
        buffer_printf(out, "%s: %s\r\n", response->headers[i].name, response->headers[i].value);
    buffer_append_text(out, "\r\n");
    buffer_append(out, body->data, body->size);
}
