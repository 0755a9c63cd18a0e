// One request's life, and the running of its handler.
#include "daemon/http/exchange.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "core/memory.h"

enum { QUICK_BODY_SIZE = 1 << 16 };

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
    headers_free(exchange->headers, exchange->header_count);
    free(exchange->settings);
    free(exchange->name);
    free(exchange->host);
    free(exchange->target);
    free(exchange);
}

const char *exchange_header(const Exchange *exchange, const char *name)
{
    for (size_t i = 0; i < exchange->header_count; i++)
        if (strcasecmp(exchange->headers[i].name, name) == 0)
            return exchange->headers[i].value;
    return NULL;
}

bool exchange_is_head(const Exchange *exchange)
{
    return strcmp(exchange->method, MHD_HTTP_METHOD_HEAD) == 0;
}

bool exchange_is_http_1_0(const Exchange *exchange)
{
    return strcmp(exchange->version, MHD_HTTP_VERSION_1_0) == 0;
}

bool exchange_answer_with_problem(Exchange *exchange, const Problem *problem)
{
    Service *service = exchange->service;
    response_set_problem(&exchange->response, exchange->response.status, problem);
    if (problem->kind == PROBLEM_SYSTEM || problem->kind == PROBLEM_NO_SPACE)
        log_message(service->log, LOG_ERR, "%s", problem->detail);
    return false;
}

bool exchange_free_cache(const Exchange *exchange, const Problem *problem)
{
    if (problem->kind != PROBLEM_BUSY || exchange->service->metrics.in_flight > 1)
        return false;
    library_empty_cache(&exchange->service->library);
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
    if (!succeeded && !*is_stopped && exchange_free_cache(exchange, &problem))
        succeeded = handle(exchange, &problem);
    if (!succeeded && *is_stopped)
        explain_stop(exchange, &problem);
    if (!succeeded)
        return exchange_answer_with_problem(exchange, &problem);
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
