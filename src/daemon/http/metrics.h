// Counters, in Prometheus's text format.
#ifndef DAEMON_HTTP_METRICS_H
#define DAEMON_HTTP_METRICS_H

#include "daemon/http/routes.h"

typedef struct RouteMetrics RouteMetrics;

typedef struct {
    const Routes *routes;
    RouteMetrics *by_route; // then one for requests that found no route
    atomic_int connections, in_flight;
    atomic_size_t connections_refused;
} Metrics;

void metrics_init(Metrics *metrics, const Routes *routes);
void metrics_free(Metrics *metrics);

// `route` may be NULL.
void metrics_count(Metrics *metrics, const Endpoint *route, unsigned status, double seconds);

void metrics_write(const Metrics *metrics, Buffer *out);
void metrics_write_gauge(const char *name, const char *help, size_t value, Buffer *out);

#endif
