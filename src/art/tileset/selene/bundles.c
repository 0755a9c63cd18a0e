// Finds the bundles in an upload, their registry files, and the order in which they load.
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "art/tileset/selene/selene.h"
#include "core/json.h"
#include "core/memory.h"
#include "core/text.h"

enum { MAX_BUNDLES = 256, MAX_DEPENDENCIES = 1024 };

const RegistryPlace registry_places[REGISTRY_COUNT] = {{"common", "tiles"},
                                                       {"common", "transitions"},
                                                       {"client", "visuals"},
                                                       {"client", "render_grids"}};

// What follows `word` at the start of `text`, or NULL.
static const char *after(const char *text, const char *word)
{
    size_t length = strlen(word);
    return text && strncasecmp(text, word, length) == 0 ? text + length : NULL;
}

static bool parse_from(const char *start, RegistryKind kind, RegistryFile *parsed)
{
    const char *path = parsed->file->path;
    const char *space = after(after(start, registry_places[kind].side), "/data/");
    const char *slash = space ? strchr(space, '/') : NULL;
    const char *rest = slash ? after(slash + 1, registry_places[kind].name) : NULL;
    if (!rest || (*rest != '/' && strcasecmp(rest, ".json") != 0))
        return false;
    parsed->kind = kind;
    parsed->namespace_at = (size_t)(space - path);
    parsed->namespace_length = (size_t)(slash - space);
    parsed->key_at = *rest == '/' ? (size_t)(rest + 1 - path) : 0;
    return true;
}

bool registry_file_parse(const UploadFile *file, RegistryFile *parsed, size_t *root_length)
{
    *parsed = (RegistryFile){.file = file};
    if (!text_ends_with(file->path, ".json"))
        return false;
    for (const char *start = file->path; strchr(start, '/'); start = strchr(start, '/') + 1) {
        *root_length = (size_t)(start - file->path);
        for (RegistryKind kind = 0; kind < REGISTRY_COUNT; kind++)
            if (parse_from(start, kind, parsed))
                return true;
    }
    return false;
}

// A bundle's bundle.json.
typedef struct {
    const UploadFile *file; // NULL if it has none
    json_t *json;
    const char *name;
    enum { UNSEEN, LOADING, LOADED } state;
} Manifest;

typedef struct {
    Loading *loading;
    Manifest manifests[MAX_BUNDLES];
    int32_t loaded;
} BundleOrder;

static int32_t add_root(BundleOrder *ordering, const UploadFile *file, size_t length)
{
    int32_t bundle = names_add_span(&ordering->loading->bundles.roots, file->path, length);
    if (bundle < MAX_BUNDLES)
        return bundle;
    problem_set(ordering->loading->problem, PROBLEM_TOO_LARGE,
                "%s: the upload has more than the limit of %d bundles", file->path, MAX_BUNDLES);
    return -1;
}

static bool sort_file(BundleOrder *ordering, const UploadFile *file)
{
    Bundles *bundles = &ordering->loading->bundles;
    const char *name = upload_base_name(file->path), *client = strstr(file->path, "/client/");
    RegistryFile parsed;
    size_t root_length = 0;
    bool is_registry = registry_file_parse(file, &parsed, &root_length);
    bool is_manifest = !is_registry && strcasecmp(name, "bundle.json") == 0;
    if (is_manifest)
        root_length = (size_t)(name - file->path);
    else if (!is_registry && (client || after(file->path, "client/")) && image_is_png(file->bytes))
        root_length = after(file->path, "client/") ? 0 : (size_t)(client + 1 - file->path);
    else if (!is_registry)
        return true;
    parsed.bundle = add_root(ordering, file, root_length);
    if (parsed.bundle >= 0 && is_manifest)
        ordering->manifests[parsed.bundle].file = file;
    if (parsed.bundle >= 0 && is_registry)
        APPEND(bundles->files, bundles->file_count, parsed);
    return parsed.bundle >= 0;
}

static bool read_manifest(const Loading *loading, Manifest *manifest)
{
    Problem *problem = loading->problem;
    json_t *dependencies = NULL;
    manifest->json = json_parse(manifest->file->bytes, loading->limits, problem);
    if (!manifest->json ||
        !json_get_text(manifest->json, "name", JSON_REQUIRED, &manifest->name, problem) ||
        !json_get_array(manifest->json, "dependencies", JSON_OPTIONAL, &dependencies, problem))
        return false;
    if (json_array_size(dependencies) > MAX_DEPENDENCIES)
        return failure(problem, PROBLEM_TOO_LARGE, "\"dependencies\": the limit is %d",
                       MAX_DEPENDENCIES);
    for (size_t i = 0; i < json_array_size(dependencies); i++)
        if (!json_is_string(json_array_get(dependencies, i)))
            return failure(problem, PROBLEM_INVALID, "\"dependencies\" must be a list of names");
    return true;
}

static bool lies_in_folder(const char *root, const char *name)
{
    char *folder = xstrndup(root, strlen(root) - (*root != '\0'));
    char *own = text_compose(upload_base_name(folder)), *wanted = text_compose(name);
    bool same = *own && strcmp(own, wanted) == 0;
    free(wanted);
    free(own);
    free(folder);
    return same;
}

// Selene goes by the folder's name. An upload may have lost that, so the manifest's also counts.
static int32_t find_bundle(const BundleOrder *ordering, int32_t asker, const char *name)
{
    const Names *roots = &ordering->loading->bundles.roots;
    for (int32_t i = 0; i < roots->count; i++)
        if (lies_in_folder(roots->items[i], name))
            return i;
    for (int32_t i = 0; i < roots->count; i++)
        if (i != asker && ordering->manifests[i].name &&
            strcmp(ordering->manifests[i].name, name) == 0)
            return i;
    return -1;
}

static bool read_manifests(BundleOrder *ordering)
{
    const Loading *loading = ordering->loading;
    for (int32_t i = 0; i < loading->bundles.roots.count; i++) {
        Manifest *manifest = &ordering->manifests[i];
        if (manifest->file && !read_manifest(loading, manifest))
            return failure_within(loading->problem, "%s", manifest->file->path);
    }
    return true;
}

static bool place_bundle(BundleOrder *ordering, int32_t bundle)
{
    Loading *loading = ordering->loading;
    Manifest *manifest = &ordering->manifests[bundle];
    if (manifest->state == LOADED)
        return true;
    manifest->state = LOADING;
    const json_t *dependencies = json_object_get(manifest->json, "dependencies");
    for (size_t i = 0; manifest->file && i < json_array_size(dependencies); i++) {
        const char *name = json_string_value(json_array_get(dependencies, i));
        int32_t needed = find_bundle(ordering, bundle, name);
        if (needed < 0)
            warnings_add(loading->tileset->warnings,
                         "%s: the dependency \"%s\" is not in the upload", manifest->file->path,
                         name);
        else if (ordering->manifests[needed].state == LOADING)
            return failure(loading->problem, PROBLEM_INVALID,
                           "%s: dependencies form a cycle: \"%s\" needs \"%s\", which needs it",
                           manifest->file->path, manifest->name, name);
        else if (!place_bundle(ordering, needed))
            return false;
    }
    manifest->state = LOADED;
    loading->bundles.order[ordering->loaded++] = bundle;
    return true;
}

bool selene_find_bundles(Loading *loading)
{
    const Upload *files = &loading->tileset->files;
    BundleOrder ordering = {.loading = loading};
    loading->bundles.order = xcalloc(MAX_BUNDLES, sizeof *loading->bundles.order);
    bool ok = true;
    for (size_t i = 0; ok && i < files->count; i++)
        ok = sort_file(&ordering, &files->files[i]);
    ok = ok && read_manifests(&ordering);
    for (int32_t i = 0; ok && i < loading->bundles.roots.count; i++)
        ok = place_bundle(&ordering, i);
    for (size_t i = 0; i < MAX_BUNDLES; i++)
        json_decref(ordering.manifests[i].json);
    return ok;
}
