// Turns paint into colour: by height, shade, season, hour, weather and firelight.
#ifndef CLIENT_VIEW_DRAW_LIGHTING_H
#define CLIENT_VIEW_DRAW_LIGHTING_H

#include "client/view/draw/picture.h"

enum { LIGHT_BASE_LEVEL = 3 };

// What the colours of a whole picture depend on.
typedef struct {
    ColourMode mode;
    SceneSeason season;
    SceneHour hour;
    SceneWeather weather;
} Conditions;

typedef struct {
    const Theme *theme;
    Conditions conditions;
    Rgb lit[THEME_MAX_ENTRIES + 1][SCENE_MAX_LEVEL + 1][2]; // for direct colour
    Rgb tint;                                               // the weather's, in this hour's light
    int tint_amount;                                        // of 256
    uint8_t tinted[256];                                    // what each palette entry becomes
    PaintId veil;         // if set, stippled over the land for the tint
    Rgb appearances[256]; // of palette entries
} Lighting;

// What varies smoothly from one character to the next, each of 256.
typedef struct {
    int mottle; // between a paint's two colours
    int glow;   // firelight
} Ambience;

typedef struct {
    Colour colour;
    Rgb appearance;
} Hue;

int ambience_mottle(const MapPainting *painting, ScreenSpot at);

// The glow on each character of the picture's window, row by row, to free; NULL if there is none.
uint8_t *ambience_glow(const MapPainting *painting, SceneHour hour);

// The light at a height, in percent: 5 a level about LIGHT_BASE_LEVEL, from 80 to 195.
int lighting_at_level(int level);

void lighting_bake(Lighting *lighting, const Theme *theme, Conditions conditions);
Hue lighting_ink(const Lighting *lighting, PictureSample sample, Ambience ambience);

// A paint for a glyph that must stay legible, so the hour dims it only a little.
Hue lighting_glyph_ink(const Lighting *lighting, PaintId paint);

// The sky from 0 at the zenith to 256 at the horizon.
Hue lighting_sky(const Lighting *lighting, int altitude);

#endif
