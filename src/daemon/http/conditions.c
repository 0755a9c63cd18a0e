// If-Match and If-None-Match.
#include "daemon/http/conditions.h"

#include <string.h>
#include <strings.h>

#define SEPARATORS ", \t"
#define WEAK_PREFIX "W/"

typedef struct {
    const char *header;
    const ETag *etag;
    bool accepts_weak;
    bool is_found;
} TagSearch;

// A quoted tag may hold separators.
static size_t tag_length(const char *tag)
{
    const char *closing = tag[0] == '"' ? strchr(tag + 1, '"') : NULL;
    return closing ? (size_t)(closing + 1 - tag) : strcspn(tag, SEPARATORS);
}

static enum MHD_Result search_line(void *context, __attribute__((unused)) enum MHD_ValueKind kind,
                                   const char *name, const char *list)
{
    TagSearch *search = context;
    if (!list || strcasecmp(name, search->header) != 0)
        return MHD_YES;
    for (list += strspn(list, SEPARATORS); *list; list += strspn(list, SEPARATORS)) {
        bool is_weak = strncmp(list, WEAK_PREFIX, strlen(WEAK_PREFIX)) == 0;
        if (is_weak)
            list += strlen(WEAK_PREFIX);
        Bytes tag = {(const uint8_t *)list, tag_length(list)};
        bool matches = bytes_equal(tag, bytes_of_text("*")) ||
                       bytes_equal(tag, bytes_of_text(search->etag->text));
        if (matches && (search->accepts_weak || !is_weak))
            search->is_found = true;
        list += tag.size;
    }
    return MHD_YES;
}

// The lines of one header are one list.
static bool lists_etag(const Exchange *exchange, TagSearch search)
{
    if (search.etag)
        MHD_get_connection_values(exchange->request, MHD_HEADER_KIND, search_line, &search);
    return search.is_found;
}

bool conditions_check_if_match(Exchange *exchange, const ETag *etag, Problem *problem)
{
    if (!exchange_header(exchange, MHD_HTTP_HEADER_IF_MATCH) ||
        lists_etag(exchange, (TagSearch){MHD_HTTP_HEADER_IF_MATCH, etag, .accepts_weak = false}))
        return true;
    return exchange_refuse(exchange, MHD_HTTP_PRECONDITION_FAILED, problem,
                           "If-Match: the tileset \"%s\" %s%s", exchange->name,
                           etag ? "has changed; its ETag is now " : "does not exist",
                           etag ? etag->text : "");
}

bool conditions_client_has(const Exchange *exchange, const ETag *etag)
{
    return lists_etag(exchange,
                      (TagSearch){MHD_HTTP_HEADER_IF_NONE_MATCH, etag, .accepts_weak = true});
}
