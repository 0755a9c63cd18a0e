// Counters, in Prometheus's text format.
#include "daemon/http/metrics.h"

#include <stdlib.h>

#include "core/memory.h"

#define PREFIX "autotiled_"
#define DURATION PREFIX "request_duration_seconds"

enum { STATUS_COUNT = 600 };

static const double bucket_seconds[] = {0.0001, 0.001, 0.005, 0.025, 0.1, 0.5, 2.5, 10};

struct RouteMetrics {
    atomic_size_t by_status[STATUS_COUNT];
    atomic_size_t by_bucket[COUNT_OF(bucket_seconds) + 1];
    _Atomic uint64_t microseconds;
};

void metrics_init(Metrics *metrics, const Routes *routes)
{
    *metrics = (Metrics){.routes = routes};
    metrics->by_route = xcalloc(routes->count + 1, sizeof *metrics->by_route);
}

void metrics_free(Metrics *metrics)
{
    free(metrics->by_route);
}

void metrics_count(Metrics *metrics, const Endpoint *route, unsigned status, double seconds)
{
    const Routes *routes = metrics->routes;
    RouteMetrics *counts =
        &metrics->by_route[route ? (size_t)(route - routes->items) : routes->count];
    size_t bucket = 0;
    while (bucket < COUNT_OF(bucket_seconds) && seconds > bucket_seconds[bucket])
        bucket++;
    counts->by_status[status % STATUS_COUNT]++;
    counts->by_bucket[bucket]++;
    counts->microseconds += (uint64_t)(seconds * 1e6);
}

static void write_heading(const char *name, const char *type, const char *help, Buffer *out)
{
    buffer_printf(out, "# HELP " PREFIX "%s %s\n# TYPE " PREFIX "%s %s\n", name, help, name, type);
}

void metrics_write_gauge(const char *name, const char *help, size_t value, Buffer *out)
{
    write_heading(name, "gauge", help, out);
    buffer_printf(out, PREFIX "%s %zu\n", name, value);
}

static void write_statuses(const RouteMetrics *counts, const char *labels, Buffer *out)
{
    for (unsigned status = 0; status < STATUS_COUNT; status++)
        if (counts->by_status[status] > 0)
            buffer_printf(out, PREFIX "requests_total{%s,status=\"%u\"} %zu\n", labels, status,
                          (size_t)counts->by_status[status]);
}

static void write_durations(const RouteMetrics *counts, const char *labels, Buffer *out)
{
    size_t start = out->size;
    size_t total = 0;
    for (size_t i = 0; i < COUNT_OF(bucket_seconds); i++) {
        total += counts->by_bucket[i];
        buffer_printf(out, DURATION "_bucket{%s,le=\"%g\"} %zu\n", labels, bucket_seconds[i],
                      total);
    }
    total += counts->by_bucket[COUNT_OF(bucket_seconds)];
    buffer_printf(out, DURATION "_bucket{%s,le=\"+Inf\"} %zu\n", labels, total);
    buffer_printf(out, DURATION "_sum{%s} %.6f\n", labels, (double)counts->microseconds / 1e6);
    buffer_printf(out, DURATION "_count{%s} %zu\n", labels, total);
    if (total == 0)
        out->size = start;
}

// Labels come from the routes and never from requests, so there is a fixed number of them.
static void write_by_route(const Metrics *metrics,
                           void (*write)(const RouteMetrics *, const char *, Buffer *), Buffer *out)
{
    const Endpoint unknown = {.method = "other", .path = "other"};
    for (size_t i = 0; i <= metrics->routes->count; i++) {
        const Endpoint *route = i < metrics->routes->count ? &metrics->routes->items[i] : &unknown;
        char *labels = xasprintf("method=\"%s\",route=\"%s\"", route->method, route->path);
        write(&metrics->by_route[i], labels, out);
        free(labels);
    }
}

void metrics_write(const Metrics *metrics, Buffer *out)
{
    write_heading("requests_total", "counter", "Requests answered.", out);
    write_by_route(metrics, write_statuses, out);
    write_heading("request_duration_seconds", "histogram",
                  "From the request line until the reply is ready.", out);
    write_by_route(metrics, write_durations, out);
    write_heading("connections_refused_total", "counter", "Connections past the limit.", out);
    buffer_printf(out, PREFIX "connections_refused_total %zu\n",
                  (size_t)metrics->connections_refused);
    metrics_write_gauge("connections", "Open connections.", (size_t)metrics->connections, out);
    metrics_write_gauge("requests_in_flight", "Requests begun and not yet sent.",
                        (size_t)metrics->in_flight, out);
}
