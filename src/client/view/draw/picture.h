// The view before it becomes characters: eight samples to a cell, each a paint and its light.
#ifndef CLIENT_VIEW_DRAW_PICTURE_H
#define CLIENT_VIEW_DRAW_PICTURE_H

#include "client/view/draw/patch.h"
#include "client/view/draw/stencil.h"

// From light to dark, so that of two the greater wins.
typedef enum {
    SHADE_LIP,     // the far edge of a step
    SHADE_SUNWARD, // a wall that faces the light
    SHADE_NONE,
    SHADE_FACET, // a spandrel, just enough to show the hexes
    SHADE_SOFT,  // the shadow of one step
    SHADE_SHADOW,
    SHADE_STEP, // a face that can be climbed
    SHADE_DEEP,
    SHADE_COUNT
} Shade;

enum {
    SAMPLE_STEP = 1 << 0,
    SAMPLE_CLIFF = 1 << 1,
    SAMPLE_SPRITE = 1 << 2,
    SAMPLE_WEST_EDGE = 1 << 3, // the ground falls away, too far to climb, just beside this column
    SAMPLE_EAST_EDGE = 1 << 4,
    SAMPLE_ANCHOR = 1 << 5, // kept plain, so that marks come and go in few bytes
    SAMPLE_PATH = 1 << 6,
};

typedef struct {
    PaintId paint, wash;
    uint8_t cover : 4; // how much the wash covers the paint, in sixteenths
    uint8_t haze : 4;  // and the fog, at the edge of what is seen
    uint8_t level;
    uint8_t shade; // Shade
    uint8_t flags;
    uint16_t depth; // the ground's slice from the top of the patch; 0 where nothing is seen
} PictureSample;

// Starts as {0}.
typedef struct {
    Rect window;            // in columns and rows of the whole scene's picture
    PictureSample *samples; // column by column
} SlicePicture;

// Everything that the painters share.
typedef struct {
    const Theme *theme;
    Projection projection;
    Stencil stencil;
    HexPatch patch;
    SlicePicture picture;
    bool with_washes; // only direct colour can show them
    bool show_grid;
    bool see_through; // the hexes about `focus` show through what stands in front of them
    Cell focus;
} MapPainting;

static inline PictureSample *picture_column(const SlicePicture *picture, int column)
{
    return &picture->samples[(column - picture->window.x) * picture->window.height * SLICES];
}

// The slice of the ground at which a sample's depth is 0.
static inline int painting_depth_origin(const MapPainting *painting)
{
    return painting->patch.origin.y * painting->projection.slices;
}

// The painters. Relief and the overview each fill the whole picture.
void paint_relief(MapPainting *painting);
void paint_overview(MapPainting *painting);

// Puts the sun and distant hills where nothing is seen, above a horizon `rows` from the top.
void paint_sky(MapPainting *painting, int rows);

// Adds trees if `with_trees`, and the things and figures that have a sprite at this zoom.
void paint_sprites(MapPainting *painting, bool with_trees);

// The thing's sprite at the painting's zoom, or NULL if it is drawn as a glyph.
const ThemeSprite *painting_sprite(const MapPainting *painting, ThemeThing thing);

#endif
