// The part of a scene that a view can show, with its transitions resolved and spandrels shaped.
#ifndef CLIENT_VIEW_DRAW_PATCH_H
#define CLIENT_VIEW_DRAW_PATCH_H

#include "client/view/draw/projection.h"
#include "client/view/theme/tables.h"
#include "core/spandrel.h"

enum { PATCH_MAX_PIECES = 8, PATCH_MAX_PATHS = 2 };

typedef struct {
    int8_t x, y; // from the hex that lists it to the one whose terrain it takes
    uint8_t level;
    bool seen;
} PatchSpandrel;

typedef struct {
    ThemeTerrain terrain;
    uint8_t level, paths;
    ThemeThing thing, figure;
    bool is_spent;
} PatchInput;

typedef struct {
    PatchInput is;
    uint8_t border_count, path_count;
    TilePiece borders[PATCH_MAX_PIECES], paths[PATCH_MAX_PATHS]; // bottom to top
    PatchSpandrel spandrels[HEX_EDGES];                          // K lies between corners K, K + 1
} PatchHex;

// Starts as {0}. Its outermost hexes are only context for the others.
typedef struct {
    Cell origin;
    int width, height;
    PatchHex *hexes; // row by row
    int highest;
} HexPatch;

// Takes in the hexes that bear on `window`, a rectangle of the picture in columns and rows.
// Figures are taken only at the zoom that draws them as sprites.
void patch_gather(HexPatch *patch, const Scene *scene, const Theme *theme,
                  const Projection *projection, Rect window);
void patch_resolve(HexPatch *patch, const Theme *theme, bool with_spandrels);
void patch_free(HexPatch *patch);

// The part of the picture that a hex can bear on, where no ground is above `highest`.
Rect patch_reach(const Projection *projection, Cell cell, int highest, bool glows);

// The reach of all the hexes that two patches both hold, and that differ.
Rect patch_changes(const HexPatch *before, const HexPatch *after, const Theme *theme,
                   const Projection *projection);

static inline Rect patch_bounds(const HexPatch *patch)
{
    return (Rect){patch->origin.x, patch->origin.y, patch->width, patch->height};
}

static inline bool patch_contains(const HexPatch *patch, Cell cell)
{
    return rect_contains(patch_bounds(patch), cell.x, cell.y);
}

static inline Cell patch_cell(const HexPatch *patch, int index)
{
    return (Cell){patch->origin.x + index % patch->width, patch->origin.y + index / patch->width};
}

static inline PatchHex *patch_hex(const HexPatch *patch, Cell cell)
{
    return &patch->hexes[(cell.y - patch->origin.y) * patch->width + cell.x - patch->origin.x];
}

#endif
