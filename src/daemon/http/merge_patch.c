// JSON Merge Patch, RFC 7386.
#include "daemon/http/merge_patch.h"

static void merge_member(json_t *target, const char *key, const json_t *patch)
{
    if (!json_is_object(json_object_get(target, key)))
        json_object_set_new(target, key, json_object());
    json_t *member = json_object_get(target, key);
    merge_patch_apply(member, patch);
    if (json_object_size(member) == 0)
        json_object_del(target, key);
}

void merge_patch_apply(json_t *target, const json_t *patch)
{
    const char *key;
    json_t *value;
    json_object_foreach ((json_t *)patch, key, value) {
        if (json_is_null(value))
            json_object_del(target, key);
        else if (json_is_object(value))
            merge_member(target, key, value);
        else
            json_object_set(target, key, value);
    }
}
