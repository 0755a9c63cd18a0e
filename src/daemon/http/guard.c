// Who may ask what.
#include "daemon/http/guard.h"

#include <arpa/inet.h>
#include <string.h>
#include <strings.h>

#define BEARER "Bearer "

static bool is_proxied(const Exchange *exchange)
{
    return exchange_header(exchange, "X-Forwarded-For") || exchange_header(exchange, "X-Real-IP") ||
           exchange_header(exchange, MHD_HTTP_HEADER_FORWARDED);
}

// The length of a host without its port or its final dot.
static size_t name_length(const char *host)
{
    size_t length = host[0] == '[' ? strcspn(host, "]") : strcspn(host, ":");
    return length - (length > 0 && host[length - 1] == '.');
}

static bool same_name(const char *a, const char *b)
{
    size_t length = name_length(a);
    return length == name_length(b) && strncasecmp(a, b, length) == 0;
}

static bool is_address(const char *host)
{
    bool is_v6 = host[0] == '[';
    char text[INET6_ADDRSTRLEN + 1];
    struct in6_addr address;
    snprintf(text, sizeof text, "%.*s", (int)name_length(host) - is_v6, host + is_v6);
    return inet_pton(is_v6 ? AF_INET6 : AF_INET, text, &address) == 1;
}

// DNS rebinding needs a name that the attacker controls, which no address is.
static bool is_allowed_host(const Exchange *exchange, const char *host)
{
    if (!host || is_address(host) || same_name(host, "localhost"))
        return true;
    const Names *allowed = &exchange->service->config->allowed_hosts;
    for (int32_t i = 0; i < allowed->count; i++)
        if (same_name(host, allowed->items[i]))
            return true;
    // No browser reaches a unix socket but through a proxy, and other clients make up a name.
    return exchange->connection->reach == REACH_UNIX && allowed->count == 0 &&
           !is_proxied(exchange);
}

static bool is_own_origin(const char *origin, const char *host)
{
    const char *separator = strstr(origin, "://");
    return host && separator && strcasecmp(separator + 3, host) == 0;
}

static bool is_allowed_origin(const Names *allowed, const char *origin)
{
    size_t length = strlen(origin);
    for (int32_t i = 0; i < allowed->count; i++) {
        const char *each = allowed->items[i];
        if (strcmp(each, "*") == 0 || (strncasecmp(each, origin, length) == 0 &&
                                       (!each[length] || strcmp(each + length, "/") == 0)))
            return true;
    }
    return false;
}

// Images, scripts and links carry no Origin, but browsers say where they came from. A link may
// lead to the workbench.
static bool is_foreign_fetch(const Exchange *exchange, const char *path)
{
    const char *site = exchange_header(exchange, "Sec-Fetch-Site");
    return site && strcmp(site, "same-origin") != 0 && strcmp(site, "none") != 0 &&
           strcmp(path, "/") != 0;
}

bool guard_check_source(Exchange *exchange, const char *path, Problem *problem)
{
    const Names *origins = &exchange->service->config->allowed_origins;
    const char *host = exchange->host;
    const char *origin = exchange_header(exchange, MHD_HTTP_HEADER_ORIGIN);
    Response *response = &exchange->response;
    response_add_header(response, "Cross-Origin-Resource-Policy", "same-origin");
    if (origins->count > 0)
        response_add_header(response, MHD_HTTP_HEADER_VARY, MHD_HTTP_HEADER_ORIGIN);

    if (!is_allowed_host(exchange, host))
        return exchange_refuse(exchange, MHD_HTTP_FORBIDDEN, problem,
                               "the Host \"%.100s\" is not a name of this server (--allow-host)",
                               host);
    if (origin && !strpbrk(origin, "\r\n") && is_allowed_origin(origins, origin)) {
        response_add_header(response, MHD_HTTP_HEADER_ACCESS_CONTROL_ALLOW_ORIGIN, origin);
        response_add_header(response, "Access-Control-Expose-Headers",
                            "ETag, Location, Retry-After, Autotiled-Warnings, Autotiled-Offset");
        return true;
    }
    if (origin && !is_own_origin(origin, host))
        return exchange_refuse(exchange, MHD_HTTP_FORBIDDEN, problem,
                               "pages from the Origin \"%.100s\" may not use this server "
                               "(--allow-origin)",
                               origin);
    return !is_foreign_fetch(exchange, path) ||
           exchange_refuse(exchange, MHD_HTTP_FORBIDDEN, problem,
                           "pages from another origin may not use this server (--allow-origin)");
}

// Takes as long wherever the two differ.
static bool is_same_secret(const char *offered, const char *secret)
{
    size_t length = strlen(secret);
    size_t offered_length = strlen(offered);
    volatile unsigned difference = offered_length != length;
    for (size_t i = 0; i < offered_length; i++)
        difference |= (unsigned char)(offered[i] ^ secret[i % length]);
    return difference == 0;
}

static bool check_bearer(Exchange *exchange, const char *token, Problem *problem)
{
    const char *offer = exchange_header(exchange, MHD_HTTP_HEADER_AUTHORIZATION);
    bool is_bearer = offer && strncasecmp(offer, BEARER, strlen(BEARER)) == 0;
    if (is_bearer) {
        offer += strlen(BEARER);
        if (is_same_secret(offer + strspn(offer, " "), token))
            return true;
    }
    response_add_header(&exchange->response, MHD_HTTP_HEADER_WWW_AUTHENTICATE,
                        "Bearer realm=\"autotiled\"");
    return exchange_refuse(exchange, MHD_HTTP_UNAUTHORIZED, problem, "%s",
                           is_bearer ? "the bearer token is wrong"
                                     : "this needs the header \"Authorization: Bearer TOKEN\"");
}

bool guard_check_token(Exchange *exchange, Problem *problem)
{
    const Config *config = exchange->service->config;
    RouteAccess access = exchange->route->access;
    if (access == ROUTE_OPEN || (access == ROUTE_READS && !config->is_private))
        return true;
    if (config->token)
        return check_bearer(exchange, config->token, problem);
    return (exchange->connection->reach != REACH_NETWORK && !is_proxied(exchange)) ||
           exchange_refuse(exchange, MHD_HTTP_FORBIDDEN, problem,
                           "changes from beyond loopback need a bearer token, and this server has "
                           "none (--token-file)");
}
