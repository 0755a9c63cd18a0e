// Tells bundles from packs, and takes registry files that were sent with no bundle round them.
#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "art/tiled/tiled.h"
#include "art/tileset/pack/pack.h"
#include "art/tileset/selene/selene.h"
#include "core/json.h"
#include "core/memory.h"
#include "core/text.h"

static bool has_bundle(const Upload *upload)
{
    RegistryFile parsed;
    size_t root_length;
    for (size_t i = 0; i < upload->count; i++)
        if (registry_file_parse(&upload->files[i], &parsed, &root_length))
            return true;
    return false;
}

static bool starts_as_json(Bytes file)
{
    Buffer storage = {0};
    Bytes text = {0};
    Problem not_text;
    size_t at = 0;
    bool is_text = text_decode(file, &storage, &text, &not_text);
    while (is_text && at < text.size && isspace(text.data[at]))
        at++;
    bool starts = is_text && at < text.size && text.data[at] == '{';
    buffer_free(&storage);
    return starts;
}

static bool may_be_registry(const Upload *upload, const UploadFile *file)
{
    const char *name = upload_base_name(file->path);
    if (file->bytes.size == 0 || image_is_png(file->bytes) || upload_foreign_kind(file->bytes) ||
        strcasecmp(name, "pack.json") == 0 || tiled_holds_tileset(file))
        return false;
    return text_ends_with(name, ".json") || (!upload->has_archive && starts_as_json(file->bytes));
}

// The registry that a file outside any bundle holds, or REGISTRY_COUNT. A lone body has no name.
static RegistryKind loose_kind(const Upload *upload, const UploadFile *file)
{
    const char *name = upload_base_name(file->path);
    for (RegistryKind kind = 0; kind < REGISTRY_COUNT; kind++) {
        size_t length = strlen(registry_places[kind].name);
        if (strncasecmp(name, registry_places[kind].name, length) == 0 &&
            strcasecmp(name + length, ".json") == 0)
            return kind;
    }
    const UploadFile *left_out = upload_find(upload, LEFT_OUT_FILE);
    bool is_lone =
        upload->count == (left_out ? 2 : 1) && file != left_out && may_be_registry(upload, file);
    return is_lone ? REGISTRY_TRANSITIONS : REGISTRY_COUNT;
}

static const UploadFile *find_loose_transitions(const Upload *upload)
{
    for (size_t i = 0; i < upload->count; i++)
        if (loose_kind(upload, &upload->files[i]) == REGISTRY_TRANSITIONS)
            return &upload->files[i];
    return NULL;
}

bool selene_recognise(const Upload *upload)
{
    if (has_bundle(upload))
        return true;
    for (size_t i = 0; i < upload->count; i++)
        if (image_is_png(upload->files[i].bytes))
            return false;
    return find_loose_transitions(upload) != NULL;
}

char *selene_qualify(const char *reference)
{
    char *full = xasprintf("%s%s", strchr(reference, ':') ? "" : "selene:", reference);
    char *composed = text_compose(full);
    free(full);
    return composed;
}

static void list_namespaces(json_t *entries, Names *namespaces)
{
    const char *key;
    json_t *entry;
    json_object_foreach (entries, key, entry) {
        const json_t *transitions = json_object_get(entry, "transitions");
        for (size_t i = 0; i < json_array_size(transitions); i++) {
            const json_t *tile = json_object_get(json_array_get(transitions, i), "tile");
            char *identifier =
                json_is_string(tile) ? selene_qualify(json_string_value(tile)) : NULL;
            if (identifier)
                names_add_span(namespaces, identifier, strcspn(identifier, ":"));
            free(identifier);
        }
    }
}

// A body has no name to tell it by.
static const char *mistaken_for_registry(const json_t *json)
{
    if (json_object_get(json, "entries"))
        return NULL;
    if (json_object_get(json, "layers"))
        return "a Tiled map, and not a tileset";
    if (json_object_get(json, "rows"))
        return "a map document, and not a tileset";
    return pack_json_recognise(json) ? LONE_PACK_JSON : NULL;
}

// Leaves the namespace that the file's references share first in `namespaces`.
static bool infer_namespace(const Loading *loading, const UploadFile *file, Names *namespaces)
{
    json_t *json = json_parse(file->bytes, loading->limits, loading->problem);
    if (!json)
        return failure_within(
            loading->problem,
            "%s, which is not a PNG or an archive and so was read as transitions.json", file->path);
    const char *mistake = mistaken_for_registry(json);
    if (mistake) {
        json_decref(json);
        return failure(loading->problem, PROBLEM_INVALID, "%s is %s", file->path, mistake);
    }
    list_namespaces(json_object_get(json, "entries"), namespaces);
    json_decref(json);
    if (namespaces->count > 1)
        return failure(loading->problem, PROBLEM_INVALID,
                       "namespace: the references of %s are in both \"%s\" and \"%s\", so set "
                       "namespace to the one that its entries belong to",
                       file->path, namespaces->items[0], namespaces->items[1]);
    names_add(namespaces, "selene");
    return true;
}

static bool check_namespace(const char *name, Problem *problem)
{
    char *printable = xstrdup(name);
    text_make_printable(printable);
    bool ok = *name && *name != '.' && strlen(name) <= UINT8_MAX && !strpbrk(name, ":/\\") &&
              strcmp(name, printable) == 0;
    free(printable);
    return ok || failure(problem, PROBLEM_INVALID,
                         "namespace: \"%s\" is not a plain name with no colon or slash", name);
}

static void move_files(Upload *files, const char *namespace_name)
{
    Upload housed = {0};
    for (size_t i = 0; i < files->count; i++) {
        RegistryKind kind = loose_kind(files, &files->files[i]);
        char *path = kind == REGISTRY_COUNT
                         ? xstrdup(upload_base_name(files->files[i].path))
                         : xasprintf("%s/data/%s/%s.json", registry_places[kind].side,
                                     namespace_name, registry_places[kind].name);
        upload_put(&housed, path, files->files[i].bytes);
        free(path);
    }
    upload_free(files);
    *files = housed;
}

bool selene_house_loose_files(Loading *loading, const char *namespace_name)
{
    Upload *files = &loading->tileset->files;
    const UploadFile *loose = has_bundle(files) ? NULL : find_loose_transitions(files);
    if (!loose)
        return !namespace_name ||
               failure(loading->problem, PROBLEM_INVALID,
                       "namespace: only a lone transitions.json takes one; a bundle's folders "
                       "name its namespaces");
    loading->is_loose = true;
    Names namespaces = {0};
    if (namespace_name)
        names_add(&namespaces, namespace_name);
    bool ok = (namespace_name || infer_namespace(loading, loose, &namespaces)) &&
              check_namespace(namespaces.items[0], loading->problem);
    if (ok)
        move_files(files, namespaces.items[0]);
    names_free(&namespaces);
    return ok;
}
