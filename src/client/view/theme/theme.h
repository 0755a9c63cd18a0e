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

#endif
