// Loads the theme's files, built in or from a folder.
#include "client/view/theme/theme.h"

#include <stdlib.h>
#include <string.h>

#include "client/view/theme/read.h"
#include "core/embedded.h"
#include "core/file.h"
#include "core/memory.h"

enum { MAX_FILE_SIZE = 1 << 20 };

extern const EmbeddedFile theme_files[];

static const struct {
    const char *name;
    bool (*read)(Theme *theme, json_t *file, Problem *problem);
} readers[] = {
    {"palette.json", theme_read_palette}, {"sprites.json", theme_read_sprites},
    {"ground.json", theme_read_ground},   {"transitions.json", theme_read_seams},
    {"coasts.json", theme_read_coasts},
};

// The files name each other's entries, so one that was copied from an earlier release lacks some
// that the built-in files now use. A NULL entry stands for all of the section.
static const struct {
    const char *file, *section, *entry;
} inherited[] = {
    {"palette.json", "ramps", NULL},        {"palette.json", "paints", NULL},
    {"ground.json", "terrains", "ice"},     {"ground.json", "terrains", "thin_ice"},
    {"transitions.json", "entries", "ice"}, {"transitions.json", "entries", "thin_ice"},
};

static void inherit_entries(json_t *file, const json_t *built_in, const char *name)
{
    for (size_t i = 0; i < COUNT_OF(inherited); i++) {
        json_t *own = json_object_get(file, inherited[i].section), *entry;
        const char *key;
        if (!json_is_object(own) || strcmp(name, inherited[i].file) != 0)
            continue;
        json_object_foreach (json_object_get(built_in, inherited[i].section), key, entry)
            if ((!inherited[i].entry || strcmp(key, inherited[i].entry) == 0) &&
                !json_object_get(own, key) && json_object_size(own) < THEME_MAX_ENTRIES)
                json_object_set(own, key, entry);
    }
}

static json_t *parse_file(const char *folder, const char *name, Problem *problem)
{
    json_t *built_in = json_parse(embedded_find(theme_files, name)->bytes, NULL, problem);
    if (!folder)
        return built_in;
    char *path = xasprintf("%s/%s", folder, name);
    Buffer own = {0};
    json_t *file = NULL;
    if (file_read(path, MAX_FILE_SIZE, &own, problem)) {
        file = json_parse(buffer_bytes(&own), NULL, problem);
        inherit_entries(file, built_in, name);
    } else if (problem->kind == PROBLEM_NOT_FOUND) {
        file = json_incref(built_in);
    }
    json_decref(built_in);
    buffer_free(&own);
    free(path);
    return file;
}

Theme *theme_load(const char *folder, Problem *problem)
{
    Theme *theme = xcalloc(1, sizeof *theme);
    for (size_t i = 0; i < COUNT_OF(readers); i++) {
        json_t *file = parse_file(folder, readers[i].name, problem);
        bool sound = file && readers[i].read(theme, file, problem);
        json_decref(file);
        if (!sound) {
            problem_prefix(problem, "%s", readers[i].name);
            theme_free(theme);
            return NULL;
        }
    }
    return theme;
}

static void free_transitions(Transitions *transitions)
{
    if (transitions->rules)
        rules_free(transitions->rules);
    free(transitions->tiles);
}

void theme_free(Theme *theme)
{
    if (!theme)
        return;
    for (int id = 1; id <= theme->thing_names.count; id++) {
        free(theme->things[id].normal.pixels);
        free(theme->things[id].close.pixels);
    }
    free_transitions(&theme->seams);
    free_transitions(&theme->coasts);
    names_free(&theme->ramp_names);
    names_free(&theme->paint_names);
    names_free(&theme->thing_names);
    names_free(&theme->terrain_names);
    names_free(&theme->border_names);
    free(theme);
}

ThemeTerrain theme_find_terrain(const Theme *theme, const char *name)
{
    return (ThemeTerrain)(names_find(&theme->terrain_names, name) + 1);
}

ThemeThing theme_find_thing(const Theme *theme, const char *name)
{
    return (ThemeThing)(names_find(&theme->thing_names, name) + 1);
}

const char *theme_thing_name(const Theme *theme, ThemeThing thing)
{
    return theme->thing_names.items[thing - 1];
}

const char *theme_terrain_name(const Theme *theme, ThemeTerrain terrain)
{
    return theme->terrain_names.items[terrain - 1];
}

ThemeIcon theme_thing_icon(const Theme *theme, ThemeThing thing, SceneSeason season)
{
    const Thing *art = &theme->things[thing];
    return (ThemeIcon){art->glyph, art->ascii, theme->paints[art->ink].seasons[season].rgb[0],
                       art->ascii_second};
}

ThemeIcon theme_terrain_icon(const Theme *theme, ThemeTerrain terrain, SceneSeason season)
{
    const TerrainArt *art = &theme->terrains[terrain];
    return (ThemeIcon){u'█', art->ascii[1], theme->paints[art->paint].seasons[season].rgb[0], 0};
}

ThemeIcon theme_path_icon(const Theme *theme, bool is_river, SceneSeason season)
{
    int paint = names_find(&theme->paint_names, is_river ? RIVER_NAME : ROAD_NAME) + 1;
    return (ThemeIcon){u'█', is_river ? ASCII_RIVER : ASCII_ROAD,
                       theme->paints[paint].seasons[season].rgb[0], 0};
}

ThemeIcon theme_cliff_icon(const Theme *theme, SceneSeason season)
{
    PaintId wall = theme->terrains[theme_find_terrain(theme, "grass")].wall;
    return (ThemeIcon){u'█', ASCII_CLIFF, theme->paints[wall].seasons[season].rgb[0], 0};
}
