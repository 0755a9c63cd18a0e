// The past of a pack's pack.json.
#include "art/tileset/pack/history.h"

#include <inttypes.h>
#include <stdlib.h>

#include "core/noise.h"

enum { MOST_REVISIONS = 2000, MOST_UNDO_BYTES = 256 << 10 };

json_t *history_revision_of(const json_t *settings)
{
    char *text = json_dumps(settings, JSON_COMPACT | JSON_SORT_KEYS);
    json_t *revision = json_sprintf("%016" PRIx64, hash_text(text));
    free(text);
    return revision;
}

json_t *history_member(json_t *history, const char *name, json_t *empty)
{
    json_t *member = json_object_get(history, name);
    if (member && json_typeof(member) == json_typeof(empty)) {
        json_decref(empty);
        return member;
    }
    json_object_set_new(history, name, empty);
    return json_object_get(history, name);
}

// The merge patch that makes the object `to` from the object `from`.
static json_t *make_patch(const json_t *from, const json_t *to)
{
    json_t *patch = json_object(), *value;
    const char *key;
    json_object_foreach ((json_t *)from, key, value)
        if (!json_object_get(to, key))
            json_object_set_new(patch, key, json_null());
    json_object_foreach ((json_t *)to, key, value) {
        const json_t *old = json_object_get(from, key);
        if (json_equal(old, value))
            continue;
        bool nests = json_is_object(old) && json_is_object(value);
        json_object_set_new(patch, key, nests ? make_patch(old, value) : json_deep_copy(value));
    }
    return patch;
}

static void apply_patch(json_t *object, const json_t *patch)
{
    json_t *value;
    const char *key;
    json_object_foreach ((json_t *)patch, key, value) {
        json_t *old = json_object_get(object, key);
        if (json_is_null(value))
            json_object_del(object, key);
        else if (json_is_object(old) && json_is_object(value))
            apply_patch(old, value);
        else
            json_object_set_new(object, key, json_deep_copy(value));
    }
}

void history_add(json_t *history, const json_t *before, const json_t *now)
{
    if (json_equal(before, now))
        return;
    json_t *revisions = history_member(history, "revisions", json_array()), *kept = json_array();
    json_array_append_new(revisions, json_pack("{so so}", "revision", history_revision_of(before),
                                               "undo", make_patch(now, before)));
    size_t count = json_array_size(revisions), first = count, bytes = 0;
    while (first > 0 && count - first < MOST_REVISIONS && bytes < MOST_UNDO_BYTES)
        bytes += json_dumpb(json_array_get(revisions, --first), NULL, 0, JSON_COMPACT);
    for (size_t i = first; i < count; i++)
        json_array_append(kept, json_array_get(revisions, i));
    json_object_set_new(history, "revisions", kept);
}

static json_t *recall_revision(const json_t *history, const json_t *now, const json_t *revision)
{
    const json_t *revisions = json_object_get(history, "revisions");
    json_t *settings = json_deep_copy(now), *current = history_revision_of(now);
    bool found = json_equal(current, revision);
    for (size_t i = json_array_size(revisions); !found && i-- > 0;) {
        const json_t *entry = json_array_get(revisions, i);
        apply_patch(settings, json_object_get(entry, "undo"));
        found = json_equal(json_object_get(entry, "revision"), revision);
    }
    json_decref(current);
    if (found)
        return settings;
    json_decref(settings);
    return NULL;
}

// Adds to `shared` the values that the objects `file` and `undo` agree on.
static void add_shared(json_t *shared, const json_t *file, const json_t *undo)
{
    json_t *value;
    const char *key;
    json_object_foreach ((json_t *)undo, key, value) {
        const json_t *own = json_object_get(file, key);
        if (json_is_object(own) && json_is_object(value))
            add_shared(history_member(shared, key, json_object()), own, value);
        else if (json_equal(own, value))
            json_object_set_new(shared, key, json_deep_copy(value));
    }
}

// Of a copy from an unknown revision, the values that were once in force count as unchanged.
static json_t *guess_ancestor(const json_t *history, const json_t *file)
{
    const json_t *revisions = json_object_get(history, "revisions");
    json_t *ancestor = json_object();
    for (size_t i = 0; i < json_array_size(revisions); i++)
        add_shared(ancestor, file, json_object_get(json_array_get(revisions, i), "undo"));
    return ancestor;
}

json_t *history_ancestor(const json_t *history, const json_t *now, const json_t *file,
                         const json_t *revision)
{
    const json_t *last =
        json_object_get(json_object_get(history, "uploaded"), revision ? "copy" : "own");
    if (!revision)
        return json_is_object(last) ? json_deep_copy(last) : json_object();
    if (json_equal(json_object_get(last, "revision"), revision)) {
        json_t *ancestor = json_deep_copy(last);
        json_object_del(ancestor, "revision");
        return ancestor;
    }
    json_t *recalled = recall_revision(history, now, revision);
    return recalled ? recalled : guess_ancestor(history, file);
}

void history_note_upload(json_t *history, const json_t *file, const json_t *revision)
{
    json_t *copy = json_deep_copy(file);
    if (revision)
        json_object_set_new(copy, "revision", json_deep_copy(revision));
    json_object_set_new(history_member(history, "uploaded", json_object()),
                        revision ? "copy" : "own", copy);
}
