// pack.json and PUT's options, read and checked.
#include "art/tileset/pack/settings.h"

#include <stdlib.h>
#include <string.h>

#include "core/json.h"
#include "core/memory.h"
#include "core/text.h"

// Stored JSON is indented, so depth multiplies its size.
enum { DEEPEST_JSON = 6, LONGEST_CORRECTION = 4096 };

typedef enum {
    SETTING_LIST,
    SETTING_NAMES,
    SETTING_TEXT,
    SETTING_SCAN,
    SETTING_FLIP,
    SETTING_FLAG
} SettingKind;

// The keys that are also options.
static const struct {
    const char *key;
    SettingKind kind;
    size_t option;
} SETTINGS[] = {
    {"priority", SETTING_LIST, offsetof(TilesetOptions, priority)},
    {"names", SETTING_NAMES, offsetof(TilesetOptions, names)},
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

// The keys that hold a correction for each name.
static const char *const CORRECTIONS[] = {"tiles", "sheets", "terrains", "sets"};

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

bool pack_json_recognise(const json_t *json)
{
    for (size_t i = 0; i < COUNT_OF(SETTINGS); i++)
        if (json_object_get(json, SETTINGS[i].key))
            return true;
    return json_object_get(json, "pairs") || json_is_object(json_object_get(json, "tiles")) ||
           (json_object_size(json) == 1 && json_object_get(json, "version"));
}

static json_t *split_list(const char *text, bool keeps_blanks)
{
    json_t *list = json_array();
    char *copy = xstrdup(text), *rest = copy;
    for (char *word; (word = strsep(&rest, ","));)
        if (*(word = text_trim(word)) || keeps_blanks)
            json_array_append_new(list, json_text(word));
    free(copy);
    return list;
}

static bool read_list(json_t *settings, const char *key, bool keeps_blanks, Problem *problem)
{
    const json_t *value = json_object_get(settings, key);
    if (json_is_string(value))
        return json_object_set_new(settings, key,
                                   split_list(json_string_value(value), keeps_blanks)) == 0;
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
    if (strcmp(key, "shape") == 0 && text_same_name(text, "isometric")) {
        pack->is_isometric = true;
        text = shape_names[SHAPE_SQUARE];
    }
    if (kind == SETTING_LIST || kind == SETTING_NAMES)
        ok = read_list(settings, key, kind == SETTING_NAMES, pack->problem);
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

bool settings_apply(Pack *pack, json_t *settings)
{
    pack->scan = scan_options_default();
    pack->flip_x = pack->flip_y = pack->rotate = pack->is_isometric = false;
    for (size_t i = 0; i < COUNT_OF(SETTINGS); i++) {
        const char *key = SETTINGS[i].key;
        if (json_is_null(json_object_get(settings, key)))
            json_object_del(settings, key);
        if (json_object_get(settings, key) && !read_setting(pack, settings, key, SETTINGS[i].kind))
            return false;
    }
    int guesses = GUESSES_LATEST;
    bool ok = json_get_int(settings, "guesses", JSON_OPTIONAL, GUESSES_FIRST, GUESSES_LATEST,
                           &guesses, pack->problem);
    pack->guesses = (Guesses)guesses;
    return ok;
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
    json_t *pairs = json_object_get(file, "pairs");
    for (size_t i = 0; i < json_array_size(pairs); i++)
        fold_keys(json_array_get(pairs, i));
    for (size_t i = 0; i < COUNT_OF(CORRECTIONS); i++) {
        json_t *all = json_object_get(file, CORRECTIONS[i]);
        for (void *at = json_object_iter(all); at; at = json_object_iter_next(all, at))
            fold_keys(json_object_iter_value(at));
    }
}

// A correction's members are checked when it is applied, but its tile may not be there yet.
static bool check_corrections(const char *key, json_t *tiles, Problem *problem)
{
    const char *name;
    json_t *correction;
    json_object_foreach (tiles, name, correction)
        if (json_dumpb(correction, NULL, 0, JSON_COMPACT | JSON_ENCODE_ANY) > LONGEST_CORRECTION)
            return failure(problem, PROBLEM_INVALID,
                           "%s: %.200s: longer than a correction can be (%d bytes)", key, name,
                           LONGEST_CORRECTION);
    return true;
}

static bool check_file(Pack *pack, json_t *file)
{
    static const char *const keys[] = {
        "version",  "priority", "coast",  "water",    "paths", "shape",   "box",
        "polygon",  "sheet",    "flip",   "rotate",   "pairs", "tiles",   "keep",
        "revision", "names",    "sheets", "terrains", "sets",  "guesses", NULL};
    Problem *problem = pack->problem;
    int version = PACK_FORMAT_VERSION;
    if (json_is_object(file) &&
        !json_get_int(file, "version", JSON_OPTIONAL, 1, INT32_MAX, &version, problem))
        return false;
    if (version > PACK_FORMAT_VERSION)
        return failure(problem, PROBLEM_INVALID,
                       "version: %d is newer than this program, which reads up to %d", version,
                       PACK_FORMAT_VERSION);
    json_t *pairs = NULL;
    bool keep;
    if (!json_check_keys(file, keys, problem) || !json_get_flag(file, "keep", &keep, problem) ||
        !json_get_array(file, "pairs", JSON_OPTIONAL, &pairs, problem))
        return false;
    for (size_t i = 0; i < COUNT_OF(CORRECTIONS); i++) {
        json_t *corrections = NULL;
        if (!json_get_object(file, CORRECTIONS[i], JSON_OPTIONAL, &corrections, problem) ||
            !check_corrections(CORRECTIONS[i], corrections, problem))
            return false;
    }
    if (json_array_size(pairs) > PACK_MAX_PAIRS)
        return failure(problem, PROBLEM_TOO_LARGE, "pairs: the limit is %d", PACK_MAX_PAIRS);
    for (size_t i = 0; i < json_array_size(pairs); i++)
        if (!check_pair(json_array_get(pairs, i), problem))
            return failure_within(problem, "pairs: pair %zu", i + 1);
    return settings_apply(pack, file);
}

static bool nests_within(json_t *value, int depth)
{
    if (depth == 0)
        return !json_is_array(value) && !json_is_object(value);
    for (size_t i = 0; i < json_array_size(value); i++)
        if (!nests_within(json_array_get(value, i), depth - 1))
            return false;
    for (void *at = json_object_iter(value); at; at = json_object_iter_next(value, at))
        if (!nests_within(json_object_iter_value(at), depth - 1))
            return false;
    return true;
}

static json_t *parse_within(const Pack *pack, const char *path, Bytes bytes, int depth)
{
    json_t *json = json_parse(bytes, pack->limits, pack->problem), *member;
    if (!json) {
        problem_prefix(pack->problem, "%s", path);
        return NULL;
    }
    const char *key;
    json_object_foreach (json, key, member) {
        if (!nests_within(member, depth)) {
            problem_set(pack->problem, PROBLEM_INVALID, "%s: %.100s: nested more than %d deep",
                        path, key, depth);
            json_decref(json);
            return NULL;
        }
    }
    return json;
}

json_t *settings_parse_history(const Pack *pack, Bytes bytes)
{
    return parse_within(pack, HISTORY_FILE, bytes, 2 * DEEPEST_JSON);
}

json_t *pack_settings_parse(Pack *pack, const char *path, Bytes bytes)
{
    json_t *file = parse_within(pack, path, bytes, DEEPEST_JSON);
    fold_all_keys(file);
    if (!file || check_file(pack, file))
        return file;
    problem_prefix(pack->problem, "%s", path);
    json_decref(file);
    return NULL;
}

json_t *settings_of_options(Pack *pack, const TilesetOptions *options)
{
    if (options->namespace_name) {
        problem_set(pack->problem, PROBLEM_INVALID,
                    "namespace: only a lone transitions.json takes one, and this is a pack");
        return NULL;
    }
    json_t *given = json_object();
    for (size_t i = 0; i < COUNT_OF(SETTINGS); i++)
        if (option_text(options, i))
            json_object_set_new(given, SETTINGS[i].key, json_text(option_text(options, i)));
    if (settings_apply(pack, given))
        return given;
    json_decref(given);
    return NULL;
}
