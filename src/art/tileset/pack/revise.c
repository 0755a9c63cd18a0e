// Settles which settings are in force: from the pack's own pack.json, PUT's options, and the
// corrections made to the version that it replaces.
#include <string.h>
#include <strings.h>

#include "art/tileset/pack/history.h"
#include "art/tileset/pack/merge.h"
#include "art/tileset/pack/settings.h"
#include "core/json.h"

// One pack.json, with the keys that are about the file itself set apart.
typedef struct {
    json_t *settings;
    json_t *revision; // NULL unless it has been corrected; true if by a release that wrote `keep`
    bool starts_afresh;
} PackFile;

typedef struct {
    Pack *pack;
    const UploadFile *source; // the pack's own pack.json, or NULL
    PackFile file;
    json_t *history;
    json_t *settings; // the result
    bool is_corrected;
} Revising;

// Takes over `json`.
static PackFile pack_file_of(json_t *json)
{
    PackFile file = {.settings = json, .revision = json_incref(json_object_get(json, "revision"))};
    Problem checked_before;
    bool keep = file.revision != NULL;
    json_get_flag(json, "keep", &keep, &checked_before);
    file.starts_afresh = !keep && json_object_get(json, "keep");
    if (!keep || !json_is_string(file.revision)) {
        json_decref(file.revision);
        file.revision = keep ? json_true() : NULL;
    }
    json_object_del(json, "version");
    json_object_del(json, "revision");
    json_object_del(json, "keep");
    return file;
}

static void pack_file_free(PackFile *file)
{
    json_decref(file->settings);
    json_decref(file->revision);
}

// The pack.json nearest the top.
static const UploadFile *find_source(const Upload *files)
{
    const UploadFile *best = NULL;
    for (size_t i = 0; i < files->count; i++) {
        const UploadFile *file = &files->files[i];
        if (strcasecmp(upload_base_name(file->path), "pack.json") == 0 &&
            (!best || strlen(file->path) <= strlen(best->path)))
            best = file;
    }
    return best;
}

static bool read_history(Revising *revising, const Upload *files)
{
    const UploadFile *file = upload_find(files, HISTORY_FILE);
    Problem *problem = revising->pack->problem;
    revising->history = file ? settings_parse_history(revising->pack, file->bytes) : json_object();
    int version = HISTORY_VERSION;
    if (!revising->history)
        return false;
    if (!json_is_object(revising->history))
        return failure(problem, PROBLEM_INVALID, HISTORY_FILE ": expected an object");
    return json_get_int(revising->history, "version", JSON_OPTIONAL, 1, HISTORY_VERSION, &version,
                        problem) ||
           failure_within(problem, HISTORY_FILE);
}

// Lets the settings name folders that have gone, but for the keys of `fresh`, which may be NULL.
static void mark_inherited(const Revising *revising, const json_t *fresh)
{
    const char *key;
    json_t *value;
    json_object_foreach (revising->settings, key, value)
        json_object_set_new(revising->pack->inherited, key,
                            json_boolean(!json_object_get(fresh, key)));
}

static void apply_options(const Revising *revising, json_t *options)
{
    if (json_object_get(options, "box") || json_object_get(options, "polygon")) {
        json_object_del(revising->settings, "box");
        json_object_del(revising->settings, "polygon");
    }
    json_object_update(revising->settings, options);
    if (json_object_size(options))
        json_object_update(history_member(revising->history, "options", json_object()), options);
}

// Until the first correction, what is in force is the pack's own file under the options.
static void begin_history(const Revising *revising)
{
    json_t *own = json_copy(revising->file.settings), *value;
    const char *key;
    json_object_foreach (json_object_get(revising->history, "options"), key, value)
        json_object_del(own, key);
    history_note_upload(revising->history, own, NULL);
    json_decref(own);
}

static bool amend(Revising *revising, Bytes bytes)
{
    json_t *json = pack_settings_parse(revising->pack, "pack.json", bytes);
    if (!json || !read_history(revising, &revising->pack->tileset->files)) {
        json_decref(json);
        return false;
    }
    PackFile amendment = pack_file_of(json);
    revising->settings = json_incref(amendment.settings);
    revising->is_corrected = !amendment.starts_afresh;
    pack_file_free(&amendment);
    // A program that writes the whole file may never have heard of this key.
    if (!json_object_get(revising->settings, "guesses"))
        json_object_set(revising->settings, "guesses",
                        json_object_get(revising->file.settings, "guesses"));
    if (!revising->is_corrected)
        return json_object_clear(revising->history) == 0;
    if (!revising->file.revision)
        begin_history(revising);
    history_add(revising->history, revising->file.settings, revising->settings);
    json_object_del(revising->history, "notes");
    const char *key;
    json_t *value;
    json_object_foreach (revising->settings, key, value) {
        bool is_old = json_equal(value, json_object_get(revising->file.settings, key));
        json_object_set_new(revising->pack->inherited, key, json_boolean(is_old));
    }
    return true;
}

// With no corrections to keep. This is also how a stored tileset is read back.
static bool start_afresh(Revising *revising, json_t *options)
{
    const PackFile *file = &revising->file;
    if (!read_history(revising, &revising->pack->tileset->files))
        return false;
    revising->settings = json_deep_copy(file->settings);
    revising->is_corrected = file->revision != NULL;
    apply_options(revising, options);
    if (!revising->is_corrected)
        return true;
    mark_inherited(revising, options);
    json_t *revision = history_revision_of(revising->settings);
    if (json_is_string(file->revision) && !json_equal(file->revision, revision))
        history_note_upload(revising->history, file->settings, file->revision);
    json_decref(revision);
    return true;
}

// An option was in force over the file, so a change in the file is measured from it.
static json_t *find_ancestor(const Revising *revising, const json_t *in_force)
{
    const PackFile *file = &revising->file;
    if (!revising->source)
        return json_object();
    json_t *ancestor =
        history_ancestor(revising->history, in_force, file->settings, file->revision);
    json_t *option;
    const char *key;
    json_object_foreach (json_object_get(revising->history, "options"), key, option) {
        const json_t *given = json_object_get(file->settings, key);
        if (!file->revision && given && !json_equal(given, json_object_get(ancestor, key)))
            json_object_set(ancestor, key, option);
    }
    return ancestor;
}

static void note_overruled(const Revising *revising, json_t *options, json_t *notes)
{
    const json_t *earlier = json_object_get(revising->history, "options");
    const json_t *own = json_object_get(json_object_get(revising->history, "uploaded"), "own");
    const char *key;
    json_t *option;
    json_object_foreach (options, key, option) {
        const json_t *old = json_object_get(revising->settings, key);
        if (old && !json_equal(old, option) && !json_equal(old, json_object_get(earlier, key)) &&
            !json_equal(old, json_object_get(own, key)))
            merge_note_conflict(notes, key, old, "the option", option);
    }
}

// Copies of pack.json that were downloaded earlier go on using the old names.
static json_t *renamed_images(const Moves *moves, const json_t *in_force)
{
    json_t *renamed = json_object(), *value;
    const char *name;
    json_object_foreach (moves->earlier, name, value)
        if (json_is_string(value))
            json_object_set(renamed, name, json_object_get(moves->moved, json_string_value(value)));
    json_object_foreach (json_object_get(in_force, "tiles"), name, value) {
        json_t *now = json_object_get(moves->moved, name);
        if (now && strcmp(name, json_string_value(now)) != 0)
            json_object_set(renamed, name, now);
    }
    return renamed;
}

static bool carry_over(Revising *revising, const Tileset *previous, const json_t *in_force,
                       json_t *options)
{
    if (!read_history(revising, &previous->files))
        return false;
    json_t *history = revising->history, *ancestor = find_ancestor(revising, in_force);
    Moves moves = moves_find(&previous->files, &revising->pack->tileset->files,
                             json_object_get(history, "renamed"));
    Merge merge = {ancestor,     revising->file.settings, in_force, &moves,
                   json_array(), json_copy(options)};
    revising->settings = merge_settings(&merge);
    revising->is_corrected = true;
    if (revising->source)
        history_note_upload(history, revising->file.settings, revising->file.revision);
    note_overruled(revising, options, merge.notes);
    apply_options(revising, options);
    mark_inherited(revising, revising->file.revision ? options : merge.changed);
    history_add(history, in_force, revising->settings);
    json_object_set_new(history, "renamed", renamed_images(&moves, in_force));
    json_object_set_new(history, "notes", merge.notes);
    json_decref(merge.changed);
    json_decref(ancestor);
    moves_free(&moves);
    return true;
}

static bool take_upload(Revising *revising, const TilesetOptions *options)
{
    json_t *given = settings_of_options(revising->pack, options);
    const json_t *old = options->previous ? options->previous->pack_json : NULL;
    PackFile previous = pack_file_of(old ? json_deep_copy(old) : json_object());
    bool carries = old && previous.revision && !revising->file.starts_afresh;
    bool ok = given && (carries ? carry_over(revising, options->previous, previous.settings, given)
                                : start_afresh(revising, given));
    pack_file_free(&previous);
    json_decref(given);
    return ok;
}

static void write_files(const Revising *revising)
{
    Tileset *tileset = revising->pack->tileset;
    tileset->pack_json = json_pack("{si}", "version", PACK_FORMAT_VERSION);
    if (revising->is_corrected)
        json_object_set_new(tileset->pack_json, "revision",
                            history_revision_of(revising->settings));
    json_object_update(tileset->pack_json, revising->settings);
    tileset_put_json(&tileset->files, revising->source ? revising->source->path : "pack.json",
                     tileset->pack_json);

    const json_t *notes = json_object_get(revising->history, "notes");
    for (size_t i = 0; i < json_array_size(notes); i++)
        if (json_is_string(json_array_get(notes, i)))
            warnings_add(tileset->warnings, "%s", json_string_value(json_array_get(notes, i)));
    if (json_object_size(revising->history) || upload_find(&tileset->files, HISTORY_FILE)) {
        json_object_set_new(revising->history, "version", json_integer(HISTORY_VERSION));
        tileset_put_json(&tileset->files, HISTORY_FILE, revising->history);
    }
}

// The upload's pack.json, brought up to date if the first release stored it.
static json_t *read_source(Pack *pack, const Upload *files)
{
    const UploadFile *source = find_source(files);
    json_t *json = source ? pack_settings_parse(pack, source->path, source->bytes) : json_object();
    if (json && source && files->is_first_store && !json_object_get(json, "guesses"))
        json_object_set_new(json, "guesses", json_integer(GUESSES_FIRST));
    return json;
}

bool pack_has_first_guesses(const Upload *upload, const Limits *limits)
{
    size_t held = limits_held(limits);
    Problem reported_later;
    Pack pack = {.limits = limits, .problem = &reported_later};
    json_t *json = read_source(&pack, upload);
    bool has = json && settings_apply(&pack, json) && pack.guesses == GUESSES_FIRST;
    json_decref(json);
    limits_release_to(limits, held);
    return has;
}

bool pack_read_settings(Pack *pack, const TilesetOptions *options, const Bytes *amendment)
{
    pack->inherited = json_object();
    const UploadFile *source = find_source(&pack->tileset->files);
    json_t *json = read_source(pack, &pack->tileset->files);
    if (!json)
        return false;
    pack->has_own_settings = source != NULL;
    Revising revising = {.pack = pack, .source = source, .file = pack_file_of(json)};
    bool ok = (amendment ? amend(&revising, *amendment) : take_upload(&revising, options)) &&
              settings_apply(pack, revising.settings);
    if (ok)
        write_files(&revising);
    pack_file_free(&revising.file);
    json_decref(revising.history);
    json_decref(revising.settings);
    return ok;
}
