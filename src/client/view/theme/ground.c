// Reads ground.json: how each terrain looks, and the borders that transition tiles draw.
#include "client/view/theme/read.h"
#include "game/world/world.h"

enum { MAX_REACH = 90 };

static bool read_terrain(Theme *theme, int id, json_t *entry, const void *context, Problem *problem)
{
    static const char *const keys[] = {"paint", "wall", "wet", "deep", "ascii", "trees", NULL};
    (void)context;
    TerrainArt *art = &theme->terrains[id];
    const Names *paints = &theme->paint_names;
    return json_check_keys(entry, keys, problem) &&
           theme_read_member_id(entry, "paint", JSON_REQUIRED, paints, "paint", &art->paint,
                                problem) &&
           theme_read_member_id(entry, "wall", JSON_REQUIRED, paints, "paint", &art->wall,
                                problem) &&
           json_get_flag(entry, "wet", &art->wet, problem) &&
           json_get_flag(entry, "deep", &art->deep, problem) &&
           theme_read_ascii(entry, "ascii", art->ascii, TERRAIN_ASCII_SIZE, problem) &&
           theme_read_member_ids(entry, "trees", &theme->thing_names, "thing", art->trees,
                                 TERRAIN_MAX_TREES, &art->tree_count, problem);
}

static bool read_band(const Theme *theme, const json_t *entry, Band *band, Problem *problem)
{
    static const char *const keys[] = {"paint", "reach", "ragged", "fade", NULL};
    return json_check_keys(entry, keys, problem) &&
           theme_read_member_id(entry, "paint", JSON_REQUIRED, &theme->paint_names, "paint",
                                &band->paint, problem) &&
           json_get_int(entry, "reach", JSON_REQUIRED, 1, MAX_REACH, &band->reach, problem) &&
           json_get_int(entry, "ragged", JSON_OPTIONAL, 0, MAX_REACH, &band->ragged, problem) &&
           json_get_int(entry, "fade", JSON_OPTIONAL, 0, 200, &band->fade, problem);
}

static bool read_border(Theme *theme, int id, json_t *entry, const void *context, Problem *problem)
{
    static const char *const keys[] = {"bands", "highest", "afloat", NULL};
    (void)context;
    ThemeBorder *border = &theme->borders[id];
    json_t *bands;
    border->highest = SCENE_MAX_LEVEL;
    if (!json_check_keys(entry, keys, problem) ||
        !json_get_int(entry, "highest", JSON_OPTIONAL, 0, SCENE_MAX_LEVEL, &border->highest,
                      problem) ||
        !theme_read_member_id(entry, "afloat", JSON_OPTIONAL, &theme->paint_names, "paint",
                              &border->afloat, problem) ||
        !json_get_array(entry, "bands", JSON_REQUIRED, &bands, problem))
        return false;
    if (!json_array_size(bands) || json_array_size(bands) > BORDER_MAX_BANDS)
        return failure(problem, PROBLEM_INVALID, "\"bands\" takes 1 to %d", BORDER_MAX_BANDS);
    border->band_count = (int)json_array_size(bands);
    for (int i = 0; i < border->band_count; i++)
        if (!read_band(theme, json_array_get(bands, i), &border->bands[i], problem))
            return failure_within(problem, "band %d", i + 1);
    return true;
}

bool theme_read_ground(Theme *theme, json_t *file, Problem *problem)
{
    static const char *const keys[] = {"terrains", "borders", NULL};
    theme->terrains[0] = (TerrainArt){.paint = theme->fog, .ascii = {' ', ' ', ' '}};
    return json_check_keys(file, keys, problem) &&
           theme_read_section(theme, file, "terrains", &theme->terrain_names, read_terrain, NULL,
                              problem) &&
           theme_require_names(&theme->terrain_names, "terrain", terrain_names, TERRAIN_COUNT,
                               problem) &&
           theme_read_section(theme, file, "borders", &theme->border_names, read_border, NULL,
                              problem);
}
