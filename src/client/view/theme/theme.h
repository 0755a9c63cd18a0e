// The map's glyphs, colours, sprites and transition rules, read from data files.
#ifndef CLIENT_VIEW_THEME_THEME_H
#define CLIENT_VIEW_THEME_THEME_H

#include <stdint.h>

#include "core/problem.h"

typedef struct Theme Theme;

// Each counts from 1; 0 is none.
typedef uint8_t ThemeTerrain;
typedef uint8_t ThemeThing; // a prop, a building, a creature or a mark

enum { SCENE_MAX_LEVEL = 20 };

typedef enum { SCENE_SPRING, SCENE_SUMMER, SCENE_AUTUMN, SCENE_WINTER, SCENE_SEASONS } SceneSeason;
typedef enum { SCENE_DAY, SCENE_DAWN, SCENE_DUSK, SCENE_NIGHT, SCENE_HOURS } SceneHour;
typedef enum { SCENE_CLEAR, SCENE_RAIN, SCENE_SNOW, SCENE_MIST, SCENE_WEATHERS } SceneWeather;

// Files in `folder`, which may be NULL, replace the built-in ones of the same name. Returns NULL
// with a problem that names the file and the entry.
Theme *theme_load(const char *folder, Problem *problem);
void theme_free(Theme *theme);

// 0 if the theme has nothing of that name.
ThemeTerrain theme_find_terrain(const Theme *theme, const char *name);
ThemeThing theme_find_thing(const Theme *theme, const char *name);

const char *theme_thing_name(const Theme *theme, ThemeThing thing);
const char *theme_terrain_name(const Theme *theme, ThemeTerrain terrain);

// How a list shows what the map shows.
typedef struct {
    uint32_t glyph;
    char ascii;
    uint32_t colour;   // 0xRRGGBB
    char ascii_second; // or 0
} ThemeIcon;

ThemeIcon theme_thing_icon(const Theme *theme, ThemeThing thing, SceneSeason season);
ThemeIcon theme_terrain_icon(const Theme *theme, ThemeTerrain terrain, SceneSeason season);
ThemeIcon theme_path_icon(const Theme *theme, bool is_river, SceneSeason season);
ThemeIcon theme_cliff_icon(const Theme *theme, SceneSeason season);

#endif
