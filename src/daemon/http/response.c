// An HTTP response being put together.
#include "daemon/http/response.h"

#include <stdlib.h>
#include <time.h>

#include "core/json.h"
#include "core/memory.h"

// Proxies commonly allow 4 KiB for all the headers.
enum { WARNINGS_HEADER_SIZE = 2048 };

void headers_free(Header *headers, size_t count)
{
    for (size_t i = 0; i < count; i++)
        free(headers[i].value);
    free(headers);
}

void response_free(Response *response)
{
    headers_free(response->headers, response->header_count);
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

// A JSON array in ASCII, of as many as fit.
static void add_warnings(Response *response, const json_t *warnings)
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
    response_add_header(response, "Autotiled-Warnings", text);
    json_decref(fitting);
}

void response_describe_body(Response *response, bool has_body)
{
    const Reply *reply = &response->reply;
    if (has_body)
        response_add_header(response, MHD_HTTP_HEADER_CONTENT_TYPE,
                            reply->media_type ?: MEDIA_JSON);
    response_add_header(response, MHD_HTTP_HEADER_X_CONTENT_TYPE_OPTIONS, "nosniff");
    if (json_array_size(reply->warnings) > 0)
        add_warnings(response, reply->warnings);
    if (reply->is_placed) {
        char offset[48];
        snprintf(offset, sizeof offset, "%d,%d", (int)reply->offset.x, (int)reply->offset.y);
        response_add_header(response, "Autotiled-Offset", offset);
    }
}

void response_write_closing(Response *response, bool sends_body, Buffer *out)
{
    size_t size = response->reply.body.size;
    char date[40];
    struct tm parts;
    strftime(date, sizeof date, "%a, %d %b %Y %T GMT", gmtime_r(&(time_t){time(NULL)}, &parts));
    buffer_printf(out, "HTTP/1.1 %u %s\r\nDate: %s\r\nConnection: close\r\n", response->status,
                  MHD_get_reason_phrase_for(response->status), date);
    if (size > 0)
        buffer_printf(out, "Content-Length: %zu\r\n", size);
    response_describe_body(response, size > 0);
    for (size_t i = 0; i < response->header_count; i++)
        buffer_printf(out, "%s: %s\r\n", response->headers[i].name, response->headers[i].value);
    buffer_append_text(out, "\r\n");
    if (sends_body)
        buffer_append(out, response->reply.body.data, size);
}
