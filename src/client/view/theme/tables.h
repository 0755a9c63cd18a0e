// What a theme holds, for the code that loads it and the code that draws with it.
#ifndef CLIENT_VIEW_THEME_TABLES_H
#define CLIENT_VIEW_THEME_TABLES_H

#include "client/view/canvas/colour.h"
#include "client/view/theme/theme.h"
#include "core/lattice.h"
#include "core/names.h"
#include "core/rules.h"

enum {
    THEME_MAX_ENTRIES = 200, // of any one kind
    RAMP_MAX_STOPS = 11,
    TEXTURE_MAX_GLYPHS = 8,
    TERRAIN_MAX_TREES = 6,
    TERRAIN_ASCII_SIZE = 3,
    BORDER_MAX_BANDS = 5,
    SPRITE_MAX_WIDTH = 10,
    SPRITE_MAX_HEIGHT = 40, // in slices
    THING_MAX_GLOW = 3,
    SKY_MAX_STOPS = 12,
};

// Each counts from 1; 0 is none.
typedef uint8_t PaintId;
typedef uint8_t BorderId;

// Palette entries from dark to light; the middle one is the colour in plain light.
typedef struct {
    uint8_t stops[RAMP_MAX_STOPS];
    int count;
} Stops;

typedef struct {
    Stops stops[COLOUR_MODE_COUNT][SCENE_HOURS]; // for the three modes that have a palette
} Ramp;

// A paint in one season. Direct colour wanders between the two.
typedef struct {
    Rgb rgb[2];
    int ramp;
} Pigment;

// Glyphs scattered over characters that came out one colour.
typedef struct {
    uint32_t glyphs[TEXTURE_MAX_GLYPHS];
    int glyph_count;
    PaintId inks[TEXTURE_MAX_GLYPHS];
    int ink_count;
    int percent;
} Texture;

typedef struct {
    Pigment seasons[SCENE_SEASONS];
    bool glows;     // the hour does not dim it
    PaintId by_day; // stands in for it in daylight, as for a window
    Texture texture;
} Paint;

// A slice is an eighth of a character's height.
typedef struct {
    int width, height; // in columns and slices; 0 if there is no sprite
    PaintId *pixels;   // column by column
} ThemeSprite;

typedef struct {
    uint32_t glyph;
    char ascii, ascii_second; // the second, if any, tells apart things of one kind
    PaintId ink, paper;       // with no paper, the ground shows
    int glow;                 // how many hexes it lights at night
    bool landmark;            // shown on the world overview
    bool unlabelled;          // its sprite stands without its glyph
    ThemeSprite normal, close;
} Thing;

typedef struct {
    PaintId paint, wall;
    bool wet, deep;
    char ascii[TERRAIN_ASCII_SIZE];
    ThemeThing trees[TERRAIN_MAX_TREES];
    int tree_count;
} TerrainArt;

// Paint within `reach` of a border's edge, in hundredths of the distance between hexes.
typedef struct {
    PaintId paint;
    int reach, ragged;
    int fade; // if set, the band is a wash of this strength that only direct colour shows
} Band;

// What a tile of the transition rules draws: a beach, a fringe, a road.
typedef struct {
    Band bands[BORDER_MAX_BANDS]; // painted in order
    int band_count;
    int highest;    // the last level that it lies on
    PaintId afloat; // what a path is made of where it crosses water
} ThemeBorder;

typedef struct {
    BorderId border;
    Mask edges;
} TilePiece;

typedef struct {
    Rules *rules;
    TilePiece *tiles; // by TileId
} Transitions;

// The things that the view itself draws.
typedef enum {
    MARK_PLAYER,
    MARK_OPEN,
    MARK_ONE_WAY,
    MARK_BLOCKED,
    MARK_ROUTE,
    MARK_CURSOR,
    MARK_GOAL,
    MARK_HEIGHT,
    MARK_ALARM,
    MARK_COUNT
} Mark;

// In each Names, entry N has the id N + 1.
struct Theme {
    Names ramp_names, paint_names, thing_names, terrain_names, border_names;
    Ramp ramps[THEME_MAX_ENTRIES + 1];
    Paint paints[THEME_MAX_ENTRIES + 1];
    Thing things[THEME_MAX_ENTRIES + 1];
    TerrainArt terrains[THEME_MAX_ENTRIES + 1]; // 0 is the unseen
    ThemeBorder borders[THEME_MAX_ENTRIES + 1];

    // Light multiplies colours; 0x808080 leaves them be.
    Rgb hour_light[SCENE_HOURS], weather_light[SCENE_WEATHERS], fire_light;
    Rgb weather_tint[SCENE_WEATHERS];
    int weather_percent[SCENE_WEATHERS];  // of the tint in every colour
    PaintId weather_veil[SCENE_WEATHERS]; // stands in for the tint where colours are too few
    Texture weather[SCENE_WEATHERS];
    Rgb sky[SKY_MAX_STOPS];
    int sky_count;
    Stops sky_stops;
    PaintId sun, far_snow, far_hills, near_hills;

    PaintId fog, dark; // the unseen; and ink for ground too bright for a mark's own
    ThemeThing marks[MARK_COUNT];
    Transitions seams, coasts;
};

enum { ASCII_CLIFF = '#', ASCII_ROAD = '+', ASCII_RIVER = '=' };

// What the rules call hexes with no terrain, the three kinds of terrain, and the paths.
#define UNSEEN_NAME "unseen"
#define LAND_NAME "land"
#define WATER_NAME "water"
#define DEEP_NAME "deep"
#define ROAD_NAME "road"
#define RIVER_NAME "river"

#endif
