// Loads the theme's files, built in or from a folder.
#include "client/view/theme/theme.h"

#include <stdlib.h>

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

static json_t *parse_file(const char *folder, const char *name, Problem *problem)
{
    Bytes bytes = embedded_find(theme_files, name)->bytes;
    Buffer own = {0};
    bool readable = true;
    if (folder) {
        char *path = xasprintf("%s/%s", folder, name);
        if (file_read(path, MAX_FILE_SIZE, &own, problem))
            bytes = buffer_bytes(&own);
        else
            readable = problem->kind == PROBLEM_NOT_FOUND;
        free(path);
    }
    json_t *file = readable ? json_parse(bytes, NULL, problem) : NULL;
    buffer_free(&own);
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
