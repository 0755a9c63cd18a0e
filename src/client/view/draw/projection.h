// Where hexes fall in the picture of the whole scene, which is measured in columns and in slices,
// eight to a row.
#ifndef CLIENT_VIEW_DRAW_PROJECTION_H
#define CLIENT_VIEW_DRAW_PROJECTION_H

#include "client/view/canvas/canvas.h"
#include "client/view/scene/scene.h"
#include "core/number.h"

#define SCENE_GRID GRID_ODD_Q

enum { SLICES = 8 };

typedef struct {
    Zoom zoom;
    int columns, slices; // from one hex to the next
    int stagger;         // slices by which odd hexes are pushed down
    int lift;            // slices for each level of height
} Projection;

// ASCII and the overview are flat, since neither could show a lift of part of a row.
static inline Projection projection_of(Zoom zoom, ColourMode mode)
{
    if (zoom == ZOOM_WORLD)
        return (Projection){zoom, 1, SLICES / 2, 0, 0};
    int scale = zoom == ZOOM_CLOSE ? 2 : 1;
    return (Projection){zoom, 4 * scale, 2 * SLICES * scale, SLICES * scale,
                        mode == COLOURS_NONE ? 0 : 3 * scale};
}

// The first slice of a hex, before it is lifted.
static inline int projection_top(const Projection *projection, Cell cell)
{
    return cell.y * projection->slices + (cell.x & 1) * projection->stagger;
}

// The hex whose rectangle holds a column and a slice of the ground.
static inline Cell projection_cell(const Projection *projection, int column, int slice)
{
    int x = floor_div(column, projection->columns);
    return (Cell){x, floor_div(slice - (x & 1) * projection->stagger, projection->slices)};
}

// The character on which whatever is at the middle of a hex is drawn.
static inline ScreenSpot projection_anchor(const Projection *projection, Cell cell, int level)
{
    int middle = projection_top(projection, cell) + projection->slices / 2;
    return (ScreenSpot){cell.x * projection->columns + projection->columns / 2,
                        floor_div(middle - level * projection->lift, SLICES)};
}

static inline SceneHex scene_hex(const Scene *scene, Cell cell)
{
    if (cell.x < 0 || cell.x >= scene->width || cell.y < 0 || cell.y >= scene->height)
        return (SceneHex){0};
    return scene->hex_at(scene->source, cell);
}

static inline ScreenSpot scene_anchor(const Scene *scene, const Projection *projection, Cell cell)
{
    return projection_anchor(projection, cell, scene_hex(scene, cell).level);
}

// How many slices of a hex, from its near corner, the columns to its south stand in front of.
static inline int scene_cover(const Scene *scene, const Projection *projection, Cell cell)
{
    int level = scene_hex(scene, cell).level, cover = 0;
    for (int gap = 0; gap * projection->slices < SCENE_MAX_LEVEL * projection->lift; gap++) {
        int rise = scene_hex(scene, (Cell){cell.x, cell.y + 1 + gap}).level - level;
        cover = max_int(cover, rise * projection->lift - gap * projection->slices);
    }
    return cover;
}

#endif
