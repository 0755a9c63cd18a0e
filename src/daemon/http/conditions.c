// If-Match and If-None-Match.
#include "daemon/http/conditions.h"

#include <string.h>
#include <strings.h>

#define SEPARATORS ", \t"
#define WEAK_PREFIX "W/"

typedef enum { STRONG_TAGS, WEAK_TAGS_TOO } TagComparison;

// A quoted tag may hold separators.
static size_t tag_length(const char *tag)
{
    const char *closing = tag[0] == '"' ? strchr(tag + 1, '"') : NULL;
    return closing ? (size_t)(closing + 1 - tag) : strcspn(tag, SEPARATORS);
}

static bool line_lists(const char *list, const ETag *etag, TagComparison comparison)
{
    for (list += strspn(list, SEPARATORS); *list; list += strspn(list, SEPARATORS)) {
        bool is_weak = strncmp(list, WEAK_PREFIX, strlen(WEAK_PREFIX)) == 0;
        if (is_weak)
            list += strlen(WEAK_PREFIX);
        Bytes tag = {(const uint8_t *)list, tag_length(list)};
        bool matches =
            bytes_equal(tag, bytes_of_text("*")) || bytes_equal(tag, bytes_of_text(etag->text));
        if (matches && (comparison == WEAK_TAGS_TOO || !is_weak))
            return true;
        list += tag.size;
    }
    return false;
}

// The lines of one header are one list.
static bool header_lists(const Exchange *exchange, const char *name, const ETag *etag,
                         TagComparison comparison)
{
    for (size_t i = 0; etag && i < exchange->header_count; i++) {
        const Header *line = &exchange->headers[i];
        if (strcasecmp(line->name, name) == 0 && line_lists(line->value, etag, comparison))
            return true;
    }
    return false;
}

bool conditions_check_if_match(Exchange *exchange, const ETag *etag, Problem *problem)
{
    if (!exchange_header(exchange, MHD_HTTP_HEADER_IF_MATCH) ||
        header_lists(exchange, MHD_HTTP_HEADER_IF_MATCH, etag, STRONG_TAGS))
        return true;
    return exchange_refuse(exchange, MHD_HTTP_PRECONDITION_FAILED, problem,
                           "If-Match: the tileset \"%s\" %s%s", exchange->name,
                           etag ? "has changed; its ETag is now " : "does not exist",
                           etag ? etag->text : "");
}

bool conditions_client_has(const Exchange *exchange, const ETag *etag)
{
    return header_lists(exchange, MHD_HTTP_HEADER_IF_NONE_MATCH, etag, WEAK_TAGS_TOO);
}
