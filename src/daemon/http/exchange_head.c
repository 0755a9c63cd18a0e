// A request's target and headers: its host, route and options.
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "core/memory.h"
#include "core/text.h"
#include "daemon/http/exchange.h"
#include "daemon/http/guard.h"
#include "daemon/shared_options.h"

enum { MOST_OPTIONS = 32 };

typedef struct {
    const OptionTarget *targets;
    const char *seen[MOST_OPTIONS];
    size_t seen_count;
    Problem *problem;
    bool failed;
} QueryReader;

static enum MHD_Result read_option(void *context, __attribute__((unused)) enum MHD_ValueKind kind,
                                   const char *name, const char *value)
{
    QueryReader *reader = context;
    if (!*name && !value)
        return MHD_YES;
    if (text_find_word(name, reader->seen, reader->seen_count) >= 0)
        reader->failed =
            !failure(reader->problem, PROBLEM_MALFORMED, "option %s is given twice", name);
    else
        reader->failed = !options_set(reader->targets, name, value, reader->problem);
    if (reader->seen_count < MOST_OPTIONS)
        reader->seen[reader->seen_count++] = name;
    return reader->failed ? MHD_NO : MHD_YES;
}

static bool read_query(Exchange *exchange, Problem *problem)
{
    const Endpoint *route = exchange->route;
    if (route->ignores_query)
        return true;
    if (route->operation)
        exchange->settings = operation_new_settings(route->operation);
    else if (route->settings_size)
        exchange->settings = xcalloc(1, route->settings_size);
    QueryReader reader = {.targets = exchange->options, .problem = problem};
    exchange->options[0] = (OptionTarget){route->options ?: no_options, exchange->settings};
    if (route->operation && route->operation->uses_tileset)
        exchange->options[1] = (OptionTarget){tileset_choice_options, &exchange->choice};
    MHD_get_connection_values(exchange->request, MHD_GET_ARGUMENT_KIND, read_option, &reader);
    return !reader.failed;
}

// Some versions of the library leave white space after a value.
static enum MHD_Result keep_header(void *context, __attribute__((unused)) enum MHD_ValueKind kind,
                                   const char *name, const char *value)
{
    Exchange *exchange = context;
    size_t length = value ? strlen(value) : 0;
    while (length > 0 && strchr(" \t", value[length - 1]))
        length--;
    APPEND(exchange->headers, exchange->header_count,
           (Header){name, xstrndup(value ?: "", length)});
    return MHD_YES;
}

static bool check_lines_agree(const Exchange *exchange, const char *name, Problem *problem)
{
    const char *first = exchange_header(exchange, name);
    for (size_t i = 0; first && i < exchange->header_count; i++) {
        const Header *line = &exchange->headers[i];
        if (strcasecmp(line->name, name) == 0 && strcmp(line->value, first) != 0)
            return failure(problem, PROBLEM_MALFORMED, "%s is given twice", name);
    }
    return true;
}

// Otherwise a part of a body could be taken for the whole, or for the next request.
static bool check_framing(Exchange *exchange, Problem *problem)
{
    if (!check_lines_agree(exchange, MHD_HTTP_HEADER_CONTENT_LENGTH, problem)) {
        exchange->declared_size = SIZE_MAX; // so that it is not skipped
        return false;
    }
    const char *coding = exchange_header(exchange, MHD_HTTP_HEADER_TRANSFER_ENCODING);
    if (coding && strcasecmp(coding, "chunked") != 0)
        return failure(problem, PROBLEM_MALFORMED,
                       "Transfer-Encoding: \"%.40s\" is not read; use chunked alone", coding);
    if (exchange_header(exchange, MHD_HTTP_HEADER_CONTENT_RANGE))
        return failure(problem, PROBLEM_MALFORMED,
                       "Content-Range: an upload cannot be resumed; send all of it");
    return true;
}

// Decoding would end the path or an option at the NUL, and act on what was not asked for.
static bool check_target(const Exchange *exchange, Problem *problem)
{
    return !strstr(exchange->target, "%00") ||
           failure(problem, PROBLEM_MALFORMED, "the URL holds a NUL character (%%00)");
}

// Sets the host, and returns the path alone: a target may be a whole URL.
static const char *take_host(Exchange *exchange, const char *path)
{
    const char *header = exchange_header(exchange, MHD_HTTP_HEADER_HOST);
    if (strncasecmp(path, "http://", 7) != 0 && strncasecmp(path, "https://", 8) != 0) {
        exchange->host = header ? xstrdup(header) : NULL;
        return path;
    }
    const char *host = strchr(path, '/') + 2;
    size_t length = strcspn(host, "/");
    exchange->host = xstrndup(host, length);
    return host[length] ? host + length : "/";
}

// Compression is recognised by content, so the header matters only when it names another kind.
static bool check_encoding(Exchange *exchange, Problem *problem)
{
    const char *encoding = exchange_header(exchange, MHD_HTTP_HEADER_CONTENT_ENCODING);
    if (!encoding || (!strcasestr(encoding, "br") && !strcasestr(encoding, "deflate")))
        return true;
    response_add_header(&exchange->response, MHD_HTTP_HEADER_ACCEPT_ENCODING, "gzip, zstd");
    return exchange_refuse(exchange, MHD_HTTP_UNSUPPORTED_MEDIA_TYPE, problem,
                           "Content-Encoding: \"%.40s\" is not read; use gzip or zstd", encoding);
}

static bool check_head(Exchange *exchange, const char *path, Problem *problem)
{
    if (!check_framing(exchange, problem) ||
        !check_lines_agree(exchange, MHD_HTTP_HEADER_HOST, problem))
        return false;
    if (!guard_check_source(exchange, path, problem) || !check_target(exchange, problem))
        return false;
    if (!routes_find(exchange, path, problem) || !guard_check_token(exchange, problem))
        return false;
    return read_query(exchange, problem) && check_encoding(exchange, problem) &&
           exchange_check_body_size(exchange, exchange->declared_size, problem);
}

bool exchange_begin(Exchange *exchange, const char *path)
{
    MHD_get_connection_values(exchange->request, MHD_HEADER_KIND, keep_header, exchange);
    path = take_host(exchange, path);
    const char *length = exchange_header(exchange, MHD_HTTP_HEADER_CONTENT_LENGTH);
    exchange->declared_size = length ? strtoul(length, NULL, 10) : 0;
    Problem problem;
    return check_head(exchange, path, &problem) || exchange_answer_with_problem(exchange, &problem);
}
