// pack.json: checks it, and folds PUT's options and earlier amendments into it.
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "art/tileset/pack/pack.h"
#include "core/json.h"
#include "core/memory.h"
#include "core/text.h"

typedef enum { SETTING_LIST, SETTING_TEXT, SETTING_SCAN, SETTING_FLIP, SETTING_FLAG } SettingKind;

// The keys that are also options.
static const struct {
    const char *key;
    SettingKind kind;
    size_t option;
} SETTINGS[] = {
    {"priority", SETTING_LIST, offsetof(TilesetOptions, priority)},
    {"coast", SETTING_TEXT, offsetof(TilesetOptions, coast)},
    {"water", SETTING_LIST, offsetof(TilesetOptions, water)},
    {"paths", SETTING_LIST, offsetof(TilesetOptions, paths)},
    {"shape", SETTING_SCAN, offsetof(TilesetOptions, shape)},
    {"box", SETTING_SCAN, offsetof(TilesetOptions, box)},
    {"polygon", SETTING_SCAN, offsetof(TilesetOptions, polygon)},
    {"sheet", SETTING_SCAN, offsetof(TilesetOptions, sheet)},
    {"flip", SETTING_FLIP, offsetof(TilesetOptions, flip)},
    {"rotate", SETTING_FLAG, offsetof(TilesetOptions, rotate)},
};

static const char *option_text(const TilesetOptions *options, size_t setting)
{
    return *(const char *const *)((const char *)options + SETTINGS[setting].option);
}

const char *pack_option_given(const TilesetOptions *options)
{
    for (size_t i = 0; i < COUNT_OF(SETTINGS); i++)
        if (option_text(options, i))
            return SETTINGS[i].key;
    return NULL;
}

json_t *pack_setting(const Pack *pack, const char *key)
{
    return json_object_get(pack->tileset->pack_json, key);
}

static json_t *split_list(const char *text)
{
    json_t *list = json_array();
    char *copy = xstrdup(text), *rest = copy;
    for (char *word; (word = strsep(&rest, ","));)
        if (*(word = text_trim(word)))
            json_array_append_new(list, json_text(word));
    free(copy);
    return list;
}

static bool read_list(json_t *settings, const char *key, Problem *problem)
{
    const json_t *value = json_object_get(settings, key);
    if (json_is_string(value))
        return json_object_set_new(settings, key, split_list(json_string_value(value))) == 0;
    bool ok = json_is_array(value);
    for (size_t i = 0; i < json_array_size(value); i++)
        ok = ok && json_is_string(json_array_get(value, i));
    return ok || failure(problem, PROBLEM_INVALID, "%s: expected a list of names", key);
}

// A value as it would be written in a query; an array of numbers is joined by `separator`.
static const char *value_text(const json_t *value, const char *separator, Buffer *text)
{
    if (json_is_string(value))
        return json_string_value(value);
    if (!json_is_array(value))
        json_append(text, value);
    for (size_t i = 0; i < json_array_size(value); i++) {
        buffer_append_text(text, i ? separator : "");
        const json_t *item = json_array_get(value, i);
        if (json_is_string(item))
            buffer_append_text(text, json_string_value(item));
        else
            json_append(text, item);
    }
    return buffer_text(text);
}

static bool read_flip(Pack *pack, const char *text)
{
    static const char *const words[] = {"none", "x", "y", "both"};
    int axes = text_find_word(text, words, COUNT_OF(words));
    bool flag;
    if (axes < 0 && text_to_flag(text, &flag))
        axes = flag ? 3 : 0;
    if (axes < 0)
        return failure(pack->problem, PROBLEM_INVALID,
                       "flip: expected x, y, both or none, not \"%s\"", text);
    pack->flip_x = axes & 1;
    pack->flip_y = axes & 2;
    return true;
}

static bool read_setting(Pack *pack, json_t *settings, const char *key, SettingKind kind)
{
    Buffer storage = {0};
    const char *text =
        value_text(json_object_get(settings, key), strcmp(key, "sheet") == 0 ? "x" : ",", &storage);
    bool ok;
    if (kind == SETTING_LIST)
        ok = read_list(settings, key, pack->problem);
    else if (kind == SETTING_TEXT)
        ok = json_get_text(settings, key, JSON_REQUIRED, &text, pack->problem);
    else if (kind == SETTING_SCAN)
        ok = scan_options_set(&pack->scan, key, text, pack->problem);
    else if (kind == SETTING_FLIP)
        ok = read_flip(pack, text);
    else if ((ok = text_to_flag(text, &pack->rotate)))
        json_object_set_new(settings, key, json_boolean(pack->rotate));
    else
        problem_set(pack->problem, PROBLEM_INVALID, "%s: expected true or false, not \"%s\"", key,
                    text);
    buffer_free(&storage);
    return ok;
}

// Reads the settings into the pack, and leaves each list as an array.
static bool read_settings(Pack *pack, json_t *settings)
{
    pack->scan = scan_options_default();
    pack->flip_x = pack->flip_y = pack->rotate = false;
    for (size_t i = 0; i < COUNT_OF(SETTINGS); i++) {
        const char *key = SETTINGS[i].key;
        if (json_is_null(json_object_get(settings, key)))
            json_object_del(settings, key);
        if (json_object_get(settings, key) && !read_setting(pack, settings, key, SETTINGS[i].kind))
            return false;
    }
    return true;
}

static bool check_pair(const json_t *pair, Problem *problem)
{
    static const char *const keys[] = {"from", "onto", "art", NULL};
    const char *text;
    return json_check_keys(pair, keys, problem) &&
           json_get_text(pair, "from", JSON_REQUIRED, &text, problem) &&
           json_get_text(pair, "onto", JSON_REQUIRED, &text, problem) &&
           json_get_text(pair, "art", JSON_OPTIONAL, &text, problem);
}

// Puts an object's keys in lower case, but for one that would then replace another.
static void fold_keys(json_t *object)
{
    json_t *before = json_is_object(object) ? json_copy(object) : NULL, *value;
    const char *key;
    json_object_foreach (before, key, value) {
        char *folded = text_fold_case(key);
        if (!json_object_get(object, folded) && json_object_set(object, folded, value) == 0)
            json_object_del(object, key);
        free(folded);
    }
    json_decref(before);
}

static void fold_all_keys(json_t *file)
{
    fold_keys(file);
    json_t *pairs = json_object_get(file, "pairs"), *tiles = json_object_get(file, "tiles");
    for (size_t i = 0; i < json_array_size(pairs); i++)
        fold_keys(json_array_get(pairs, i));
    for (void *at = json_object_iter(tiles); at; at = json_object_iter_next(tiles, at))
        fold_keys(json_object_iter_value(at));
}

static bool check_file(Pack *pack, json_t *file)
{
    static const char *const keys[] = {"version", "priority", "coast",   "water", "paths",
                                       "shape",   "box",      "polygon", "sheet", "flip",
                                       "rotate",  "pairs",    "tiles",   "keep",  NULL};
    Problem *problem = pack->problem;
    int version = PACK_FORMAT_VERSION;
    if (json_is_object(file) &&
        !json_get_int(file, "version", JSON_OPTIONAL, 1, INT32_MAX, &version, problem))
        return false;
    if (version > PACK_FORMAT_VERSION)
        return failure(problem, PROBLEM_INVALID,
                       "version: %d is newer than this program, which reads up to %d", version,
                       PACK_FORMAT_VERSION);
    json_t *pairs = NULL, *tiles = NULL;
    bool keep;
    if (!json_check_keys(file, keys, problem) || !json_get_flag(file, "keep", &keep, problem) ||
        !json_get_array(file, "pairs", JSON_OPTIONAL, &pairs, problem) ||
        !json_get_object(file, "tiles", JSON_OPTIONAL, &tiles, problem))
        return false;
    if (json_array_size(pairs) > PACK_MAX_PAIRS)
        return failure(problem, PROBLEM_TOO_LARGE, "pairs: the limit is %d", PACK_MAX_PAIRS);
    for (size_t i = 0; i < json_array_size(pairs); i++)
        if (!check_pair(json_array_get(pairs, i), problem))
            return failure_within(problem, "pairs: pair %zu", i + 1);
    return read_settings(pack, file);
}

// The pack.json nearest the top.
static const UploadFile *find_file(const Upload *files)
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

// Lays `newer` over the settings in force. Corrections are merged tile by tile.
static void merge(Pack *pack, json_t *newer, bool inherited)
{
    json_t *settings = pack->tileset->pack_json, *value;
    const char *key;
    if (json_object_get(newer, "box") || json_object_get(newer, "polygon")) {
        json_object_del(settings, "box");
        json_object_del(settings, "polygon");
    }
    json_object_foreach (newer, key, value) {
        if (strcmp(key, "tiles") == 0 && json_is_object(json_object_get(settings, key)))
            json_object_update(json_object_get(settings, key), value);
        else
            json_object_set_new(settings, key, json_deep_copy(value));
        json_object_set_new(pack->inherited, key, json_boolean(inherited));
    }
}

static bool merge_file(Pack *pack, const char *path, Bytes bytes, bool is_amendment)
{
    json_t *file = json_parse(bytes, pack->limits, pack->problem);
    fold_all_keys(file);
    bool ok = (file && check_file(pack, file)) || failure_within(pack->problem, "%s", path);
    if (ok) {
        merge(pack, file, !is_amendment && json_is_true(json_object_get(file, "keep")));
        if (is_amendment && !json_is_false(json_object_get(file, "keep")))
            json_object_set_new(pack->tileset->pack_json, "keep", json_true());
    }
    json_decref(file);
    return ok;
}

static bool merge_options(Pack *pack, const TilesetOptions *options)
{
    if (options->namespace_name)
        return failure(pack->problem, PROBLEM_INVALID,
                       "namespace: only a lone transitions.json takes one, and this is a pack");
    json_t *given = json_object();
    for (size_t i = 0; i < COUNT_OF(SETTINGS); i++)
        if (option_text(options, i))
            json_object_set_new(given, SETTINGS[i].key, json_text(option_text(options, i)));
    bool ok = read_settings(pack, given);
    if (ok)
        merge(pack, given, false);
    json_decref(given);
    return ok;
}

bool pack_read_settings(Pack *pack, const TilesetOptions *options, const Bytes *amendment)
{
    Tileset *tileset = pack->tileset;
    tileset->pack_json = json_pack("{si}", "version", PACK_FORMAT_VERSION);
    pack->inherited = json_object();
    const UploadFile *file = find_file(&tileset->files);
    const char *path = file ? file->path : "pack.json";
    json_t *previous = options->previous ? options->previous->pack_json : NULL;
    bool inherits = json_is_true(json_object_get(previous, "keep"));

    // What was amended outweighs the pack's own file, which is most often the one first uploaded.
    // A file that itself says `keep` was downloaded from here, and so replaces it.
    if ((amendment || file) &&
        !merge_file(pack, path, amendment ? *amendment : file->bytes, amendment != NULL))
        return false;
    if (inherits && !pack_setting(pack, "keep"))
        merge(pack, previous, true);
    if (!merge_options(pack, options) || !read_settings(pack, tileset->pack_json))
        return false;
    json_object_set_new(tileset->pack_json, "version", json_integer(PACK_FORMAT_VERSION));
    tileset_put_json(&tileset->files, path, tileset->pack_json);
    return true;
}
