// The endpoints that run an operation, report on the server, or serve the workbench.
#include "daemon/http/handlers.h"

#include <stdlib.h>
#include <string.h>

#include "core/embedded.h"
#include "core/memory.h"
#include "core/text.h"
#include "daemon/allowance.h"
#include "daemon/http/openapi.h"

#define CONTENT_POLICY                                                                             \
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; "              \
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

extern const EmbeddedFile workbench_files[];

bool handle_operation(Exchange *exchange, Problem *problem)
{
    const Operation *operation = exchange->route->operation;
    const TilesetRevision *revision = NULL;
    if (operation->uses_tileset) {
        revision = exchange_take_tileset(exchange, exchange->choice.name ?: DEMO_NAME, problem);
        if (!revision)
            return failure_within(problem, "option tileset");
    }
    Upload upload = {0};
    Request request = {&upload, exchange->settings, revision ? revision->tileset : NULL,
                       .limits = &exchange->limits, .outlet = &exchange->outlet};
    bool done = exchange_read_upload(exchange, false, &upload, problem) &&
                operation->run(&request, &exchange->response.reply, problem);
    upload_free(&upload);
    return done;
}

bool handle_health(Exchange *exchange, __attribute__((unused)) Problem *problem)
{
    buffer_append_text(&exchange->response.reply.body,
                       "{\"status\":\"ok\",\"version\":\"" PACKAGE_VERSION "\"}\n");
    return true;
}

bool handle_openapi(Exchange *exchange, Problem *problem)
{
    json_t *document = openapi_document(&exchange->service->routes, problem);
    if (document)
        response_set_json(&exchange->response, document);
    return document;
}

bool handle_metrics(Exchange *exchange, Problem *problem)
{
    Service *service = exchange->service;
    StoreListing listing;
    if (!store_list(service->library.store, &listing, problem))
        return false;
    free(listing.items);
    Buffer *out = &exchange->response.reply.body;
    exchange->response.reply.media_type = "text/plain; version=0.0.4; charset=utf-8";
    metrics_write(&service->metrics, out);
    metrics_write_gauge("memory_bytes", "Memory held by requests and loaded tilesets.",
                        service->pool.used, out);
    metrics_write_gauge("memory_limit_bytes", "The most that they may hold.",
                        service->pool.capacity, out);
    metrics_write_gauge("resident_bytes", "The process's own memory, as the system measures it.",
                        memory_resident(), out);
    metrics_write_gauge("tilesets", "Tilesets in the store.", listing.count, out);
    metrics_write_gauge("store_bytes", "Their size on disk.", listing.total_bytes, out);
    metrics_write_gauge("store_limit_bytes", "The store's quota.", service->config->quota, out);
    return true;
}

static const char *media_type_of(const char *name)
{
    static const char *const types[][2] = {{".html", "text/html; charset=utf-8"},
                                           {".css", "text/css; charset=utf-8"},
                                           {".svg", "image/svg+xml"}};
    for (size_t i = 0; i < COUNT_OF(types); i++)
        if (text_ends_with(name, types[i][0]))
            return types[i][1];
    return "text/javascript; charset=utf-8";
}

bool handle_workbench(Exchange *exchange, Problem *problem)
{
    const EmbeddedFile *file = embedded_find(workbench_files, exchange->name ?: "index.html");
    if (!file)
        return failure(problem, PROBLEM_NOT_FOUND, "the workbench has no file \"%.100s\"",
                       exchange->name);
    Response *response = &exchange->response;
    response->reply.media_type = media_type_of(file->name);
    buffer_append(&response->reply.body, file->bytes.data, file->bytes.size);
    response_add_header(response, "Content-Security-Policy", CONTENT_POLICY);
    response_add_header(response, "Referrer-Policy", "same-origin");
    response_add_header(response, MHD_HTTP_HEADER_CACHE_CONTROL, "no-cache");
    return true;
}

// The guard has already refused any origin that is not allowed.
bool handle_preflight(Exchange *exchange, __attribute__((unused)) Problem *problem)
{
    Response *response = &exchange->response;
    response->status = MHD_HTTP_NO_CONTENT;
    response_add_header(response, "Access-Control-Allow-Headers",
                        "Authorization, Content-Encoding, Content-Type, If-Match, If-None-Match");
    response_add_header(response, "Access-Control-Max-Age", "600");
    return true;
}
