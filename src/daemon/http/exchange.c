// One request and its response.
#include "daemon/http/exchange.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "core/memory.h"
#include "core/text.h"
#include "daemon/http/guard.h"
#include "daemon/http/multipart.h"
#include "daemon/shared_options.h"

enum {
    FIRST_BODY_ROOM = 1 << 18,
    QUICK_BODY_SIZE = 1 << 16,
    MOST_OPTIONS = 32,
};

Exchange *exchange_new(Service *service, Connection *connection, struct MHD_Connection *request,
                       const char *target)
{
    Exchange *exchange = xmalloc(1, sizeof *exchange);
    *exchange = (Exchange){.service = service,
                           .connection = connection,
                           .request = request,
                           .target = xstrdup(target),
                           .start_time = seconds_now(),
                           .lease.pool = &service->pool,
                           .limits = service->config->bounds.each};
    exchange->limits.lease = &exchange->lease;
    service->metrics.in_flight++;
    return exchange;
}

void exchange_free(Exchange *exchange)
{
    response_free(&exchange->response);
    buffer_free(&exchange->body);
    memory_lease_end(&exchange->lease);
    exchange->service->metrics.in_flight--;
    free(exchange->settings);
    free(exchange->name);
    free(exchange->host);
    free(exchange->target);
    free(exchange);
}

const char *exchange_header(const Exchange *exchange, const char *name)
{
    return MHD_lookup_connection_value(exchange->request, MHD_HEADER_KIND, name);
}

bool exchange_is_http_1_0(const Exchange *exchange)
{
    return strcmp(exchange->version, MHD_HTTP_VERSION_1_0) == 0;
}

static bool answer_with_problem(Exchange *exchange, const Problem *problem)
{
    Service *service = exchange->service;
    response_set_problem(&exchange->response, exchange->response.status, problem);
    if (problem->kind == PROBLEM_SYSTEM || problem->kind == PROBLEM_NO_SPACE)
        log_message(service->log, LOG_ERR, "%s", problem->detail);
    return false;
}

// With no other request to wait for, only the cache is in the way of another try.
static bool clear_the_way(const Exchange *exchange, const Problem *problem)
{
    if (problem->kind != PROBLEM_BUSY || exchange->service->metrics.in_flight > 1)
        return false;
    library_empty_cache(&exchange->service->library);
    return true;
}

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

static bool check_body_size(const Exchange *exchange, size_t size, Problem *problem)
{
    if (size > exchange->limits.body_bytes)
        return failure(problem, PROBLEM_TOO_LARGE,
                       "the body is past the limit of %zu bytes (--max-body)",
                       exchange->limits.body_bytes);
    return size <= exchange->service->pool.capacity ||
           failure(problem, PROBLEM_TOO_LARGE,
                   "the body is past the limit of %zu bytes of memory (--max-memory)",
                   exchange->service->pool.capacity);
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

bool exchange_begin(Exchange *exchange, const char *path)
{
    path = take_host(exchange, path);
    const char *length = exchange_header(exchange, MHD_HTTP_HEADER_CONTENT_LENGTH);
    exchange->declared_size = length ? strtoul(length, NULL, 10) : 0;
    Problem problem;
    return (guard_check_source(exchange, path, &problem) && check_target(exchange, &problem) &&
            routes_find(exchange, path, &problem) && guard_check_token(exchange, &problem) &&
            read_query(exchange, &problem) && check_encoding(exchange, &problem) &&
            check_body_size(exchange, exchange->declared_size, &problem)) ||
           answer_with_problem(exchange, &problem);
}

// Room follows what has arrived, so that a client cannot hold memory by promising a body. Large
// blocks grow by remapping, without a copy.
static bool make_body_room(Exchange *exchange, size_t needed, Problem *problem)
{
    Buffer *body = &exchange->body;
    size_t most =
        exchange->declared_size >= needed ? exchange->declared_size : exchange->limits.body_bytes;
    size_t room = needed > FIRST_BODY_ROOM / 2 ? needed * 2 : FIRST_BODY_ROOM;
    room = room < most ? room : most;
    if (!check_body_size(exchange, needed, problem) ||
        !limits_reserve(&exchange->limits, room - body->capacity, "the body", problem))
        return false;
    body->data = xrealloc_bulk(body->data, room, 1);
    body->capacity = room;
    return true;
}

bool exchange_receive(Exchange *exchange, Bytes part)
{
    Buffer *body = &exchange->body;
    size_t needed = body->size + part.size;
    Problem problem;
    if (part.size > body->capacity - body->size && !make_body_room(exchange, needed, &problem) &&
        !(clear_the_way(exchange, &problem) && make_body_room(exchange, needed, &problem)))
        return answer_with_problem(exchange, &problem);
    memcpy(body->data + body->size, part.data, part.size);
    body->size += part.size;
    return true;
}

static bool run_handler(void *context, Problem *problem)
{
    Exchange *exchange = context;
    bool succeeded = exchange->route->handle(exchange, problem);
    exchange_put_down_tileset(exchange);
    upload_free(&exchange->expanded);
    return succeeded && (!exchange->outlet.has_begun || outlet_flush(&exchange->outlet, problem));
}

static bool run_on_worker(Exchange *exchange, Problem *problem)
{
    // Without chunks, a client could not tell a reply that failed part-way from a whole one.
    if (!exchange_is_http_1_0(exchange)) {
        exchange->outlet.send = worker_offer;
        exchange->outlet.context = &exchange->worker;
    }
    if (!worker_start(&exchange->worker, run_handler, exchange, problem))
        return false;
    exchange->is_streaming = worker_has_piece(&exchange->worker);
    return exchange->is_streaming || worker_end(&exchange->worker, problem);
}

static bool handle(Exchange *exchange, Problem *problem)
{
    size_t held = limits_held(&exchange->limits);
    bool is_quick = exchange->route->is_quick && exchange->body.size <= QUICK_BODY_SIZE;
    exchange->outlet =
        (Outlet){&exchange->response.reply.body, .scratch = &exchange->service->scratch};
    bool succeeded = is_quick ? run_handler(exchange, problem) : run_on_worker(exchange, problem);
    if (!succeeded) {
        reply_free(&exchange->response.reply);
        limits_release_to(&exchange->limits, held);
    }
    return succeeded;
}

// Replaces the problem of work that was stopped, which cannot know why.
static void explain_stop(Exchange *exchange, Problem *problem)
{
    const Service *service = exchange->service;
    switch (exchange->connection->stop_cause) {
    case STOP_CLIENT_LEFT:
        exchange->response.status = STATUS_CLIENT_LEFT;
        break;
    case STOP_MEMORY:
        problem_set(problem, service->metrics.in_flight > 1 ? PROBLEM_BUSY : PROBLEM_TOO_LARGE,
                    "the work took the server past its memory limit of %zu MiB (--max-memory)",
                    service->pool.capacity >> 20);
        break;
    case STOP_SERVER:
        problem_set(problem, PROBLEM_BUSY, "the server is stopping");
        break;
    }
}

bool exchange_run(Exchange *exchange)
{
    const atomic_bool *is_stopped = &exchange->connection->is_stopped;
    exchange->limits.is_abandoned = is_stopped;
    Problem problem;
    bool succeeded = handle(exchange, &problem);
    if (!succeeded && !*is_stopped && clear_the_way(exchange, &problem))
        succeeded = handle(exchange, &problem);
    if (!succeeded && *is_stopped)
        explain_stop(exchange, &problem);
    if (!succeeded)
        return answer_with_problem(exchange, &problem);
    if (!exchange->response.status)
        exchange->response.status = MHD_HTTP_OK;
    return true;
}

bool exchange_end_stream(Exchange *exchange)
{
    Problem problem;
    exchange->is_streaming = false;
    bool succeeded = worker_end(&exchange->worker, &problem);
    if (!succeeded && !exchange->connection->is_stopped) {
        log_message(exchange->service->log, LOG_ERR, "a reply was cut short: %s", problem.detail);
        exchange->response.status = MHD_HTTP_INTERNAL_SERVER_ERROR;
        exchange_record(exchange, exchange->body_sent);
    }
    return succeeded;
}

void exchange_record(Exchange *exchange, size_t body_size)
{
    Service *service = exchange->service;
    Access access = {.peer = exchange->connection->peer,
                     .method = exchange->method ?: "-",
                     .target = exchange->target,
                     .version = exchange->version ?: "-",
                     .status = exchange->response.status,
                     .bytes = body_size,
                     .seconds = seconds_now() - exchange->start_time};
    metrics_count(&service->metrics, exchange->route, access.status, access.seconds);
    log_access(service->log, &access);
    exchange->is_recorded = true;
}

const TilesetRevision *exchange_take_tileset(Exchange *exchange, const char *name, Problem *problem)
{
    exchange->revision = library_get(&exchange->service->library, name, &exchange->limits, problem);
    if (exchange->revision)
        memory_lease_borrow(&exchange->lease, &exchange->revision->lease);
    return exchange->revision;
}

void exchange_put_down_tileset(Exchange *exchange)
{
    memory_lease_borrow(&exchange->lease, NULL);
    library_release(exchange->revision);
    exchange->revision = NULL;
}

void exchange_settle(Exchange *exchange)
{
    buffer_free(&exchange->body);
    limits_release_to(&exchange->limits, exchange->response.reply.body.size);
    exchange_record(exchange, exchange->response.reply.body.size);
}

static bool add_bare_body(const Exchange *exchange, Bytes body, Upload *upload, Problem *problem)
{
    // A sheet's tiles, and the files exported from it, are named after it.
    bool is_sheet = exchange->name && image_is_png(body);
    char *name = is_sheet ? xasprintf("%s.png", exchange->name) : xstrdup("body");
    bool ok = upload_add(upload, name, body, &exchange->limits, problem);
    free(name);
    return ok;
}

bool exchange_read_upload(Exchange *exchange, bool field_is_folder, Upload *upload,
                          Problem *problem)
{
    Bytes body = buffer_bytes(&exchange->body);
    if (body.size == 0)
        return failure(problem, PROBLEM_MALFORMED,
                       "the body is empty; with curl, send a file as --data-binary @FILE");
    if (!multipart_recognise(body)) {
        if (!add_bare_body(exchange, body, upload, problem))
            return false;
        if (upload->has_archive || upload->count != 1 ||
            !multipart_recognise(upload->files[0].bytes))
            return true;
        body = upload->files[0].bytes;
        exchange->expanded = *upload;
        *upload = (Upload){.unpacked_bytes = upload->unpacked_bytes};
    }
    Form form = {field_is_folder, exchange->options, &exchange->limits, upload};
    return multipart_read(body, &form, problem);
}
