// Small JSON files that carry their version.
#include "client/store/notes.h"

#include <stdlib.h>

#include "core/file.h"
#include "core/json.h"
#include "core/memory.h"

enum { NOTES_MAX_BYTES = 1 << 20 };

static json_t *parse(Bytes file, int version, Problem *problem)
{
    json_t *object = json_parse(file, NULL, problem);
    json_int_t found = json_integer_value(json_object_get(object, "version"));
    if (found >= 1 && found <= version)
        return object;
    json_decref(object);
    if (found > version)
        problem_set(problem, PROBLEM_INVALID, "it was written by a newer hexworld");
    else
        problem_set(problem, PROBLEM_MALFORMED, "it is damaged");
    return NULL;
}

json_t *notes_read(const char *folder, const char *name, int version, Problem *problem)
{
    char *path = xasprintf("%s/%s", folder, name);
    Buffer file = {0};
    json_t *object = NULL;
    if (file_read(path, NOTES_MAX_BYTES, &file, problem)) {
        object = parse(buffer_bytes(&file), version, problem);
        if (!object)
            problem_prefix(problem, "%s", name);
    } else if (problem->kind == PROBLEM_NOT_FOUND) {
        object = json_object();
    }
    buffer_free(&file);
    free(path);
    return object;
}

bool notes_write(const char *folder, const char *name, int version, json_t *object,
                 Problem *problem)
{
    json_t *old = notes_read(folder, name, version, problem);
    bool may_replace = old || problem->kind != PROBLEM_INVALID;
    json_decref(old);
    json_t *whole = json_pack("{si}", "version", version);
    json_object_update(whole, object);
    Buffer file = {0};
    json_append(&file, whole);
    buffer_append_text(&file, "\n");
    char *path = xasprintf("%s/%s", folder, name);
    bool ok = may_replace && file_replace(path, buffer_bytes(&file), 0600, problem);
    free(path);
    buffer_free(&file);
    json_decref(whole);
    json_decref(object);
    return ok;
}
