// The list of operations, and what their callers share.
#include "daemon/operation.h"

#include <string.h>

#include "core/memory.h"

const Operation *const operations[] = {
    &scan_operation, &tag_operation, &resolve_operation, &render_operation, &mesh_operation,
    &map_operation,  NULL,
};

const Option tileset_choice_options[] = {
    {"tileset", OPTION_TEXT, offsetof(TilesetChoice, name), .value = "NAME",
     .help = "the tileset to use (default demo)"},
    OPTION_END,
};

void *operation_new_settings(const Operation *operation)
{
    if (operation->defaults)
        return xmemdup(operation->defaults, 1, operation->settings_size);
    return xcalloc(1, operation->settings_size);
}

const Operation *operation_find(const char *name)
{
    for (const Operation *const *each = operations; *each; each++)
        if (strcmp((*each)->name, name) == 0)
            return *each;
    return NULL;
}

void reply_free(Reply *reply)
{
    buffer_free(&reply->body);
    json_decref(reply->warnings);
    *reply = (Reply){0};
}
