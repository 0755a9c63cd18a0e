// The endpoints: which method and path lead to which handler.
#include "daemon/http/routes.h"

#include <stdlib.h>
#include <string.h>

#include "core/memory.h"
#include "daemon/describe.h"
#include "daemon/http/handlers.h"
#include "daemon/shared_options.h"

#define NAME "{name}"
#define TILESET "/v1/tilesets/" NAME

static const Endpoint fixed_routes[] = {
    {"GET", "/v1/health", handle_health, ROUTE_OPEN, .is_quick = true},
    {"GET", "/v1/tilesets", handle_list_tilesets, ROUTE_READS, .is_quick = true},
    {"GET", TILESET, handle_get_tileset, ROUTE_READS, .options = describe_options,
     .settings_size = sizeof(DescribeSettings)},
    {"PUT", TILESET, handle_put_tileset, ROUTE_CHANGES, .options = load_options,
     .settings_size = sizeof(TilesetOptions)},
    {"DELETE", TILESET, handle_delete_tileset, ROUTE_CHANGES, .is_quick = true},
    {"GET", TILESET "/pack.json", handle_get_pack_json, ROUTE_READS, .is_quick = true},
    {"PUT", TILESET "/pack.json", handle_put_pack_json, .access = ROUTE_CHANGES},
    {"PATCH", TILESET "/pack.json", handle_patch_pack_json, .access = ROUTE_CHANGES},
    {"GET", TILESET "/tile", handle_get_tile, ROUTE_READS, .options = tile_options,
     .settings_size = sizeof(TileSettings)},
    {"GET", "/v1/openapi.json", handle_openapi, ROUTE_OPEN, .is_quick = true},
    {"GET", "/metrics", handle_metrics, ROUTE_READS, .is_quick = true},
    {"GET", "/", handle_workbench, ROUTE_OPEN, .is_quick = true, .ignores_query = true},
    {"GET", "/workbench/" NAME, handle_workbench, ROUTE_OPEN, .is_quick = true},
    {"OPTIONS", "*", handle_preflight, ROUTE_OPEN, .is_quick = true, .ignores_query = true},
};

void routes_init(Routes *routes)
{
    *routes = (Routes){0};
    for (const Operation *const *each = operations; *each; each++) {
        const Operation *operation = *each;
        APPEND(routes->items, routes->count,
               (Endpoint){"POST", xasprintf("/v1/%s", operation->name), handle_operation,
                          ROUTE_READS, .is_quick = operation->is_quick,
                          .options = operation->options, .operation = operation});
    }
    for (size_t i = 0; i < COUNT_OF(fixed_routes); i++)
        APPEND(routes->items, routes->count, fixed_routes[i]);
}

void routes_free(Routes *routes)
{
    for (size_t i = 0; i < routes->count; i++)
        if (routes->items[i].operation)
            free((char *)routes->items[i].path);
    free(routes->items);
}

static bool path_matches(const char *pattern, const char *path, Bytes *name)
{
    size_t fixed = strcspn(pattern, "{");
    if (!pattern[fixed])
        return strcmp(pattern, path) == 0;
    if (strncmp(pattern, path, fixed) != 0)
        return false;
    size_t length = strcspn(path + fixed, "/");
    if (length == 0 || strcmp(pattern + fixed + strlen(NAME), path + fixed + length) != 0)
        return false;
    *name = (Bytes){(const uint8_t *)path + fixed, length};
    return true;
}

static bool answer_other_method(Exchange *exchange, const char *path, const char *allowed,
                                Problem *problem)
{
    const Routes *routes = &exchange->service->routes;
    response_add_header(&exchange->response, MHD_HTTP_HEADER_ALLOW, allowed);
    if (strcmp(exchange->method, "OPTIONS") != 0)
        return exchange_refuse(exchange, MHD_HTTP_METHOD_NOT_ALLOWED, problem,
                               "%.100s takes %s, not %.20s", path, allowed, exchange->method);
    response_add_header(&exchange->response, "Access-Control-Allow-Methods", allowed);
    exchange->route = &routes->items[routes->count - 1];
    return true;
}

bool routes_find(Exchange *exchange, const char *path, Problem *problem)
{
    const Routes *routes = &exchange->service->routes;
    const char *method = exchange_is_head(exchange) ? "GET" : exchange->method;
    Buffer allowed = {0};
    for (size_t i = 0; i < routes->count && !exchange->route; i++) {
        const Endpoint *route = &routes->items[i];
        Bytes name = {0};
        if (!path_matches(route->path, path, &name))
            continue;
        if (strcmp(route->method, method) == 0) {
            exchange->route = route;
            exchange->name = name.data ? xstrndup((const char *)name.data, name.size) : NULL;
        } else {
            bool is_get = strcmp(route->method, "GET") == 0;
            buffer_printf(&allowed, "%s, ", is_get ? "GET, HEAD" : route->method);
        }
    }
    bool found = exchange->route;
    if (!found && allowed.size > 0) {
        buffer_append_text(&allowed, "OPTIONS");
        found = answer_other_method(exchange, path, buffer_text(&allowed), problem);
    } else if (!found) {
        bool is_tileset = path == strstr(path, "/v1/tilesets/");
        problem_set(problem, PROBLEM_NOT_FOUND,
                    "there is no endpoint %.200s%s; /v1/openapi.json lists them", path,
                    is_tileset ? ", and a tileset's name is not empty and has no \"/\"" : "");
    }
    buffer_free(&allowed);
    return found;
}
