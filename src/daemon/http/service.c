// What every request shares.
#include "daemon/http/service.h"

#define SCRATCH_BYTES UINT32_MAX

void service_init(Service *service, const Config *config, const Store *store, const ServerLog *log)
{
    *service = (Service){.config = config, .log = log, .pool.capacity = config->bounds.memory};
    service->scratch.capacity = SCRATCH_BYTES;
    library_init(&service->library, store, &service->pool);
    routes_init(&service->routes);
    metrics_init(&service->metrics, &service->routes);
}

void service_free(Service *service)
{
    metrics_free(&service->metrics);
    routes_free(&service->routes);
    library_free(&service->library);
}
