// The map in plain ASCII, from straight above. An edge is drawn where the height changes: a line
// for one step, and # for a cliff.
#include <stdlib.h>

#include "client/view/draw/compose.h"

static bool has_edge(const MapPainting *painting, const PatchHex *hex, int edge, bool floats)
{
    for (int i = 0; i < hex->path_count; i++)
        if ((painting->theme->borders[hex->paths[i].border].afloat != 0) == floats)
            return hex->paths[i].edges & 1 << edge;
    return false;
}

// What lies along an edge, or 0 for nothing. `line` is the character for its slope.
static char edge_glyph(const MapPainting *painting, Cell cell, int edge, char line, bool middle)
{
    const PatchHex *hex = patch_hex(&painting->patch, cell);
    const PatchHex *other = patch_hex(&painting->patch, grid_neighbour(SCENE_GRID, cell, edge));
    if (!hex->is.terrain || !other->is.terrain)
        return painting->show_grid && (hex->is.terrain || other->is.terrain) ? line : 0;
    int rise = abs(hex->is.level - other->is.level);
    if (rise > 1)
        return ASCII_CLIFF;
    if (middle && has_edge(painting, hex, edge, true))
        return ASCII_ROAD;
    if (rise || painting->show_grid)
        return line;
    return hex->is.paths & other->is.paths & SCENE_RIVER ? ASCII_RIVER : 0;
}

static char middle_glyph(const MapPainting *painting, const PatchHex *hex)
{
    return hex->is.paths & SCENE_ROAD    ? ASCII_ROAD
           : hex->is.paths & SCENE_RIVER ? ASCII_RIVER
                                         : painting->theme->terrains[hex->is.terrain].ascii[1];
}

// A hex's outline is drawn a little lower than its rectangle, so that its anchor lies inside:
//    ___
//   / . \   the anchor's row
//   \___/
static char hex_glyph(const MapPainting *painting, ScreenSpot at)
{
    const Projection *projection = &painting->projection;
    int rows = projection->slices / SLICES, slope = rows / 2;
    Cell cell = projection_cell(projection, at.x, (at.y - 1) * SLICES);
    int x = at.x - cell.x * projection->columns;
    int y = at.y - 1 - projection_top(projection, cell) / SLICES;
    int side = y < slope ? slope - 1 - y : y - slope, edge = y < slope ? HEX_NW : HEX_SW;
    if (x == side) {
        char glyph = edge_glyph(painting, cell, edge, y < slope ? '/' : '\\', side == 0);
        return glyph ? glyph : ' ';
    }
    if (x < side) {
        cell = grid_neighbour(SCENE_GRID, cell, edge);
        y += y < slope ? slope : -slope;
        x += projection->columns;
    }
    const PatchHex *hex = patch_hex(&painting->patch, cell);
    bool middle = x == projection->columns / 2;
    if (y == rows - 1) {
        char glyph = edge_glyph(painting, cell, HEX_S, '_', middle);
        return glyph ? glyph : ' ';
    }
    if (middle && (y == slope - 1 || has_edge(painting, hex, y < slope ? HEX_N : HEX_S, true)))
        return middle_glyph(painting, hex);
    if (hex->is.paths & SCENE_RIVER)
        return ASCII_RIVER;
    int place = floor_mod(x - projection->columns / 2 + 1 + 2 * (y - slope + 1), 4);
    return place < TERRAIN_ASCII_SIZE ? painting->theme->terrains[hex->is.terrain].ascii[place]
                                      : ' ';
}

// Two hexes share a character, and the one with a path on it shows.
static char overview_glyph(const MapPainting *painting, ScreenSpot at)
{
    Cell cell = projection_cell(&painting->projection, at.x, at.y * SLICES);
    const PatchHex *upper = patch_hex(&painting->patch, cell),
                   *lower = upper + painting->patch.width;
    return middle_glyph(painting, lower->is.paths || !upper->is.terrain ? lower : upper);
}

void compose_ascii(const MapPainting *painting, Canvas *cells)
{
    Rect window = painting->picture.window;
    for (int y = 0; y < window.height; y++) {
        for (int x = 0; x < window.width; x++) {
            ScreenSpot at = {window.x + x, window.y + y};
            char glyph = painting->projection.zoom == ZOOM_WORLD ? overview_glyph(painting, at)
                                                                 : hex_glyph(painting, at);
            *canvas_at(cells, x, y) = (CanvasCell){.glyph = (uint32_t)glyph};
        }
    }
}
