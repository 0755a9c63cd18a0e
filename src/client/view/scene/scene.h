// What there is to draw, in terms that the game, the editor and the title screen all can give.
#ifndef CLIENT_VIEW_SCENE_SCENE_H
#define CLIENT_VIEW_SCENE_SCENE_H

#include "client/view/theme/theme.h"
#include "core/lattice.h"

enum { SCENE_ROAD = 1, SCENE_RIVER = 2 };

// A hex is 1, 4 or 8 columns wide, and half as many rows tall.
typedef enum { ZOOM_WORLD, ZOOM_NORMAL, ZOOM_CLOSE, ZOOM_COUNT } Zoom;

// {0} is a hex that is unseen or off the map.
typedef struct {
    ThemeTerrain terrain;
    uint8_t level;
    uint8_t paths;
    ThemeThing thing; // what stands there and does not move
    bool is_spent;    // or out of season
} SceneHex;

// Whether the player can step onto a neighbour.
typedef enum { STEP_UNMARKED, STEP_OPEN, STEP_ONE_WAY, STEP_BLOCKED } SceneStep;

typedef struct {
    Cell cell;
    ThemeThing thing;
    bool alarming;
    ThemeThing badge; // if set, it stands beside the figure and lends it its paper
} SceneFigure;

// The grid is odd-q from (0, 0). Nothing need announce a change: the view finds it.
typedef struct {
    int32_t width, height;
    SceneHex (*hex_at)(const void *source, Cell cell); // asked only about cells within the size
    const void *source;

    SceneSeason season;
    SceneHour hour;
    SceneWeather weather;
    int sky_rows; // if set, what is unseen is sky, down to a horizon this many rows from the top

    bool has_player;
    Cell player;
    SceneStep steps[HEX_EDGES];
    const SceneFigure *figures;
    size_t figure_count;
    const Cell *menaced; // where a blow is about to land
    size_t menaced_count;

    // What the interface adds.
    bool show_grid; // with each hex's height
    bool has_cursor;
    Cell cursor;
    const Cell *route;
    size_t route_length;
    bool has_goal;
    Cell goal; // pointed at from the view's edge when it lies beyond
} Scene;

#endif
