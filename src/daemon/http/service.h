// What every request shares.
#ifndef DAEMON_HTTP_SERVICE_H
#define DAEMON_HTTP_SERVICE_H

#include "daemon/http/metrics.h"
#include "daemon/http/routes.h"
#include "daemon/library.h"
#include "daemon/server/config.h"
#include "daemon/server/log.h"

typedef struct {
    const Config *config;
    const ServerLog *log;
    MemoryPool pool;
    MemoryPool scratch; // the disk on which meshes wait
    Library library;
    Routes routes;
    Metrics metrics;
} Service;

void service_init(Service *service, const Config *config, const Store *store, const ServerLog *log);
void service_free(Service *service);

#endif
