// JSON Merge Patch, RFC 7386.
#ifndef DAEMON_HTTP_MERGE_PATCH_H
#define DAEMON_HTTP_MERGE_PATCH_H

#include <jansson.h>

// Both are objects. Beyond the RFC, a member that the patch leaves as an empty object is removed,
// so that a patch and its inverse leave no trace.
void merge_patch_apply(json_t *target, const json_t *patch);

#endif
