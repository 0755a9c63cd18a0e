// Reads the bundles' registries, where a later definition replaces an earlier one whole.
#include <stdlib.h>
#include <string.h>

#include "art/tileset/selene/selene.h"
#include "core/json.h"
#include "core/memory.h"
#include "core/registry.h"

static Shape first_shape(unsigned shapes)
{
    return shapes & 1U << SHAPE_SQUARE ? SHAPE_SQUARE : (Shape)__builtin_ctz(shapes);
}

static bool entry_reads(const json_t *json, unsigned *shapes, Problem *problem)
{
    unsigned own = registry_narrow_shapes(json, (1U << SHAPE_COUNT) - 1);
    unsigned fitting = own & *shapes;
    if (!fitting) // read it all the same, for a better message if it is broken
        fitting = own ? own : *shapes;
    RegistryEntry entry = {0};
    bool ok = registry_entry_read(json, first_shape(fitting), &entry, problem);
    registry_entry_free(&entry);
    if (ok && !(own & *shapes))
        return failure(problem, PROBLEM_INVALID,
                       "its patterns are for another shape than those before it, which are %s",
                       shape_names[first_shape(*shapes)]);
    *shapes = ok ? own & *shapes : *shapes;
    return ok;
}

// The first transition that fails by itself, or -1 if the fault lies elsewhere.
static int find_bad_transition(json_t *json, unsigned shapes)
{
    json_t *transitions = json_object_get(json, "transitions");
    Problem unused;
    for (size_t i = 0; i < json_array_size(transitions); i++) {
        json_t *alone =
            json_pack("{si s[O]}", "priority", 0, "transitions", json_array_get(transitions, i));
        bool reads = entry_reads(alone, &shapes, &unused);
        json_decref(alone);
        if (!reads)
            return (int)i;
    }
    return -1;
}

static bool check(Loading *loading, RegistryKind kind, const Definition *definition,
                  const char *identifier)
{
    Problem *problem = loading->problem;
    const char *text;
    if (kind == REGISTRY_TRANSITIONS)
        return entry_reads(definition->json, &loading->shapes, problem) ||
               selene_blame(definition, identifier,
                            find_bad_transition(definition->json, loading->shapes), problem);
    if (kind == REGISTRY_GRIDS)
        return true;
    return json_get_text(definition->json, kind == REGISTRY_TILES ? "visual" : "type",
                         JSON_REQUIRED, &text, problem) ||
           selene_blame(definition, identifier, -1, problem);
}

static const char *label_of(const Loading *loading, const RegistryFile *file)
{
    return loading->is_loose ? upload_base_name(file->file->path) : file->file->path;
}

static bool define(Loading *loading, const RegistryFile *file, const char *key, size_t key_length,
                   json_t *json)
{
    Registry *registry = &loading->registries[file->kind];
    char *written = xasprintf("%.*s:%.*s", (int)file->namespace_length,
                              file->file->path + file->namespace_at, (int)key_length, key);
    char *identifier = selene_qualify(written);
    free(written);
    int32_t known = registry->identifiers.count;
    int32_t index = names_add(&registry->identifiers, identifier);
    free(identifier);
    if (index == known)
        APPEND(registry->definitions, known, (Definition){0});
    Definition *definition = &registry->definitions[index];
    json_decref(definition->json);
    *definition =
        (Definition){json_incref(json), file->file, label_of(loading, file), file->key_at == 0};
    return check(loading, file->kind, definition, registry->identifiers.items[index]);
}

static bool read_file(Loading *loading, const RegistryFile *file)
{
    const char *key = file->file->path + file->key_at;
    json_t *json = json_parse(file->file->bytes, loading->limits, loading->problem);
    json_t *entries = NULL, *entry;
    bool ok = json && (file->key_at ||
                       json_get_object(json, "entries", JSON_REQUIRED, &entries, loading->problem));
    if (!ok)
        problem_prefix(loading->problem, "%s", label_of(loading, file));
    if (ok && file->key_at)
        ok = define(loading, file, key, strlen(key) - strlen(".json"), json);
    json_object_foreach (entries, key, entry)
        ok = ok && define(loading, file, key, strlen(key), entry);
    json_decref(json);
    loading->registries[file->kind].exists = true;
    return ok;
}

// The path of the split folder that the file lies in, or that it would hide.
static int32_t add_folder(Names *folders, const RegistryFile *file)
{
    size_t length = file->key_at ? file->key_at - 1 : strlen(file->file->path) - strlen(".json");
    return names_add_span(folders, file->file->path, length);
}

static bool read_bundle(Loading *loading, int32_t bundle)
{
    const RegistryFile *files = loading->bundles.files;
    const RegistryFile *end = files ? files + loading->bundles.file_count : NULL;
    Names folders = {0}, hidden = {0};
    for (const RegistryFile *file = files; file < end; file++)
        if (file->bundle == bundle && !file->key_at)
            add_folder(&folders, file);
    int32_t merged_count = folders.count;
    bool ok = true;
    for (const RegistryFile *file = files; ok && file < end; file++) {
        if (file->bundle != bundle)
            continue;
        if (file->key_at && add_folder(&folders, file) < merged_count)
            add_folder(&hidden, file);
        else
            ok = read_file(loading, file);
    }
    for (int32_t i = 0; i < hidden.count; i++)
        warnings_add(loading->tileset->warnings,
                     "the folder %s/ is hidden by the merged file %s.json, as it is in Selene",
                     hidden.items[i], hidden.items[i]);
    names_free(&folders);
    names_free(&hidden);
    return ok;
}

bool selene_read_registries(Loading *loading)
{
    loading->shapes = (1U << SHAPE_COUNT) - 1;
    for (int32_t i = 0; i < loading->bundles.roots.count; i++)
        if (!read_bundle(loading, loading->bundles.order[i]))
            return false;
    return true;
}
