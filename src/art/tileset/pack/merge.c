// A three-way merge of the settings in force with an upload's pack.json.
#include "art/tileset/pack/merge.h"

#include <stdlib.h>
#include <string.h>

#include "core/json.h"
#include "core/memory.h"
#include "core/text.h"

enum { OUTWEIGHED_NAMED = 5 };

typedef struct {
    json_t *notes;
    Buffer outweighed; // the first places where a correction stands over the file
    size_t outweighed_count;
} Report;

static void rename_folder(json_t *name, const Moves *moves)
{
    const char *renamed =
        json_is_string(name) ? moves_folder_name(moves, json_string_value(name)) : NULL;
    if (renamed)
        json_string_set(name, renamed);
}

static void rename_folders(json_t *settings, const Moves *moves)
{
    static const char *const lists[] = {"priority", "water", "paths"};
    rename_folder(json_object_get(settings, "coast"), moves);
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        const json_t *list = json_object_get(settings, lists[i]);
        for (size_t j = 0; j < json_array_size(list); j++)
            rename_folder(json_array_get(list, j), moves);
    }
    const json_t *pairs = json_object_get(settings, "pairs");
    for (size_t i = 0; i < json_array_size(pairs); i++) {
        const char *key;
        json_t *name;
        json_object_foreach (json_array_get(pairs, i), key, name)
            rename_folder(name, moves);
    }
}

// Gives the members of `key`, which are named after images, the names that those have now.
static void rename_images(json_t *settings, const char *key, const Moves *moves, Written written)
{
    json_t *members = json_object_get(settings, key), *value;
    if (!json_is_object(members))
        return;
    json_t *renamed = json_object();
    const char *name;
    json_object_foreach (members, name, value) {
        char *now = moves_tile_name(moves, name, written);
        // Of two that end up with one name, a tile that moved there is the one that is meant.
        bool yields = written == WRITTEN_BEFORE ? strcmp(now, name) == 0 : strcmp(now, name) != 0;
        if (!yields || !json_object_get(renamed, now))
            json_object_set(renamed, now, value);
        free(now);
    }
    json_object_set_new(settings, key, renamed);
}

static char *folded_member(const json_t *pair, const char *key)
{
    const char *name = json_string_value(json_object_get(pair, key));
    return text_fold_name(name ? name : "");
}

// Each pair goes under the name of its seam, in a list so that it merges whole.
static json_t *pairs_by_seam(const json_t *pairs)
{
    json_t *seams = json_object();
    for (size_t i = 0; i < json_array_size(pairs); i++) {
        json_t *pair = json_array_get(pairs, i);
        char *from = folded_member(pair, "from"), *onto = folded_member(pair, "onto");
        char *seam = strcmp(from, onto) < 0 ? xasprintf("%s/%s", from, onto)
                                            : xasprintf("%s/%s", onto, from);
        json_array_append(json_object_get(seams, seam), pair);
        if (!json_object_get(seams, seam))
            json_object_set_new(seams, seam, json_pack("[O]", pair));
        free(seam);
        free(from);
        free(onto);
    }
    return seams;
}

static json_t *pairs_in_order(json_t *seams)
{
    json_t *pairs = json_array(), *list;
    const char *seam;
    json_object_foreach (seams, seam, list)
        json_array_extend(pairs, list);
    return pairs;
}

// A copy in which the same thing has the same name on every side of the merge.
static json_t *comparable(const json_t *settings, const Moves *moves, Written written)
{
    json_t *copy = json_deep_copy(settings);
    rename_folders(copy, moves);
    rename_images(copy, "tiles", moves, written);
    rename_images(copy, "sheets", moves, written);
    if (json_object_get(copy, "pairs"))
        json_object_set_new(copy, "pairs", pairs_by_seam(json_object_get(copy, "pairs")));
    return copy;
}

static bool same(const json_t *a, const json_t *b)
{
    return a == b || json_equal(a, b);
}

static void append_value(Buffer *out, const json_t *value)
{
    if (value)
        json_append(out, value);
    else
        buffer_append_text(out, "nothing");
}

void merge_note_conflict(json_t *notes, const char *place, const json_t *correction,
                         const char *source, const json_t *value)
{
    Buffer was = {0}, is = {0};
    append_value(&was, correction);
    append_value(&is, value);
    warnings_add(notes,
                 "conflict in %.200s: it was corrected to %.240s, and %s changes it to %.200s, "
                 "which now holds",
                 place, buffer_text(&was), source, buffer_text(&is));
    buffer_free(&was);
    buffer_free(&is);
}

static bool can_nest(const json_t *value)
{
    return !value || json_is_object(value);
}

static void merge_objects(json_t *ours, const json_t *ancestor, const json_t *theirs,
                          const char *place, Report *report);

static void merge_member(json_t *ours, const char *key, const json_t *base, const json_t *theirs,
                         const char *place, Report *report)
{
    json_t *own = json_object_get(ours, key);
    if (same(own, theirs))
        return;
    if (can_nest(own) && can_nest(base) && can_nest(theirs)) {
        if (!own)
            json_object_set_new(ours, key, json_object());
        merge_objects(json_object_get(ours, key), base, theirs, place, report);
        if (json_object_size(json_object_get(ours, key)) == 0)
            json_object_del(ours, key);
        return;
    }
    if (same(base, theirs)) {
        if (theirs && report->outweighed_count++ < OUTWEIGHED_NAMED)
            buffer_printf(&report->outweighed, "%s%s", report->outweighed.size ? "; " : "", place);
        return;
    }
    if (!same(base, own))
        merge_note_conflict(report->notes, place, own, "the upload's pack.json", theirs);
    if (theirs)
        json_object_set_new(ours, key, json_deep_copy(theirs));
    else
        json_object_del(ours, key);
}

static void merge_objects(json_t *ours, const json_t *ancestor, const json_t *theirs,
                          const char *place, Report *report)
{
    json_t *keys = json_object(), *unused;
    json_object_update(keys, (json_t *)ancestor);
    json_object_update(keys, (json_t *)theirs);
    const char *key;
    json_object_foreach (keys, key, unused) {
        char *inner = xasprintf("%s%s%s", place, *place ? ": " : "", key);
        merge_member(ours, key, json_object_get(ancestor, key), json_object_get(theirs, key), inner,
                     report);
        free(inner);
    }
    json_decref(keys);
}

// `box` and `polygon` are two ways to say one thing, so a change to either ends the other.
static void end_other_outline(json_t *ours, const json_t *theirs, const Merge *merge)
{
    static const char *const keys[] = {"box", "polygon"};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        const json_t *other = json_object_get(ours, keys[1 - i]);
        if (!json_object_get(merge->changed, keys[i]) || !other ||
            json_object_get(theirs, keys[1 - i]))
            continue;
        merge_note_conflict(merge->notes, keys[1 - i], other, "the upload's pack.json", NULL);
        json_object_del(ours, keys[1 - i]);
    }
}

json_t *merge_settings(const Merge *merge)
{
    json_t *ours = comparable(merge->in_force, merge->moves, WRITTEN_BEFORE);
    json_t *ancestor = comparable(merge->ancestor, merge->moves, WRITTEN_AFTER);
    json_t *theirs = comparable(merge->file, merge->moves, WRITTEN_AFTER), *value;
    const char *key;
    json_object_foreach (theirs, key, value)
        if (!same(json_object_get(ancestor, key), value))
            json_object_set_new(merge->changed, key, json_true());

    Report report = {.notes = merge->notes};
    merge_objects(ours, ancestor, theirs, "", &report);
    end_other_outline(ours, theirs, merge);
    if (report.outweighed_count)
        warnings_add(
            merge->notes,
            "kept later corrections over %zu of the values in the upload's pack.json: %s%s",
            report.outweighed_count, buffer_text(&report.outweighed),
            report.outweighed_count > OUTWEIGHED_NAMED ? "; and more" : "");
    if (json_object_get(ours, "pairs"))
        json_object_set_new(ours, "pairs", pairs_in_order(json_object_get(ours, "pairs")));
    buffer_free(&report.outweighed);
    json_decref(ancestor);
    json_decref(theirs);
    return ours;
}
