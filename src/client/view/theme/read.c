// Reads the values that all the theme's files use: sections, names and glyphs.
#include "client/view/theme/read.h"

#include <string.h>

#include "core/glyph.h"
#include "core/text.h"

bool theme_read_section(Theme *theme, json_t *file, const char *key, Names *names,
                        ThemeEntryReader *read, const void *context, Problem *problem)
{
    json_t *section, *entry;
    const char *name;
    if (!json_get_object(file, key, JSON_REQUIRED, &section, problem))
        return false;
    if (json_object_size(section) > THEME_MAX_ENTRIES)
        return failure(problem, PROBLEM_TOO_LARGE, "%s: more than %d entries", key,
                       THEME_MAX_ENTRIES);
    json_object_foreach (section, name, entry)
        names_add(names, name);
    json_object_foreach (section, name, entry)
        if (!read(theme, names_find(names, name) + 1, entry, context, problem))
            return failure_within(problem, "%s: \"%s\"", key, name);
    return true;
}

bool theme_read_id(const Names *names, const char *kind, const char *name, uint8_t *id,
                   Problem *problem)
{
    if (!name)
        return failure(problem, PROBLEM_INVALID, "expected the name of a %s", kind);
    *id = (uint8_t)(names_find(names, name) + 1);
    if (*id)
        return true;
    const char *nearest = names_nearest(names, name);
    return failure(problem, PROBLEM_INVALID, "there is no %s \"%s\"; the nearest is \"%s\"", kind,
                   name, nearest ? nearest : "");
}

bool theme_require_names(const Names *names, const char *kind, const char *const *wanted,
                         size_t count, Problem *problem)
{
    uint8_t id;
    for (size_t i = 0; i < count; i++)
        if (!theme_read_id(names, kind, wanted[i], &id, problem))
            return false;
    return true;
}

bool theme_read_member_id(const json_t *object, const char *key, JsonNeed need, const Names *names,
                          const char *kind, uint8_t *id, Problem *problem)
{
    const char *name = NULL;
    return json_get_text(object, key, need, &name, problem) &&
           (!name || theme_read_id(names, kind, name, id, problem));
}

bool theme_read_member_ids(const json_t *object, const char *key, const Names *names,
                           const char *kind, uint8_t *ids, int most, int *count, Problem *problem)
{
    json_t *list = NULL;
    if (!json_get_array(object, key, JSON_OPTIONAL, &list, problem))
        return false;
    if (json_array_size(list) > (size_t)most)
        return failure(problem, PROBLEM_INVALID, "\"%s\" lists more than %d", key, most);
    *count = (int)json_array_size(list);
    for (int i = 0; i < *count; i++)
        if (!theme_read_id(names, kind, json_string_value(json_array_get(list, i)), &ids[i],
                           problem))
            return false;
    return true;
}

bool theme_read_glyphs(const json_t *object, const char *key, uint32_t *glyphs, int most,
                       int *count, Problem *problem)
{
    const char *text;
    if (!json_get_text(object, key, JSON_REQUIRED, &text, problem))
        return false;
    for (*count = 0; *text && *count < most; ++*count) {
        size_t length = utf8_decode(bytes_of_text(text), &glyphs[*count]);
        if (!length || !glyph_is_one_column(glyphs[*count]))
            return failure(problem, PROBLEM_INVALID,
                           "\"%s\" has a glyph that is not one column wide", key);
        text += length;
    }
    if (*text || !*count)
        return failure(problem, PROBLEM_INVALID, "\"%s\" takes at least 1 glyph and at most %d",
                       key, most);
    return true;
}

bool theme_read_ascii(const json_t *object, const char *key, char *ascii, size_t length,
                      Problem *problem)
{
    const char *text;
    if (!json_get_text(object, key, JSON_REQUIRED, &text, problem))
        return false;
    bool sound = strlen(text) == length;
    for (size_t i = 0; sound && i < length; i++) {
        sound = text[i] >= ' ' && text[i] <= '~';
        ascii[i] = text[i];
    }
    return sound ||
           failure(problem, PROBLEM_INVALID, "\"%s\" must be ASCII of length %zu", key, length);
}
