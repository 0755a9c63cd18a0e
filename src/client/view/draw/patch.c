// Gathers the hexes that bear on a part of the picture, and finds those that have changed.
#include "client/view/draw/patch.h"

#include <stdlib.h>
#include <string.h>

#include "core/memory.h"

// Hexes beyond the window that still matter: firelight and shadows reach in from that far.
enum { APRON = THING_MAX_GLOW + 1 };

static void frame_window(HexPatch *patch, const Projection *projection, Rect window)
{
    int lowest = (window.y + window.height) * SLICES + SCENE_MAX_LEVEL * projection->lift;
    Cell first = {floor_div(window.x, projection->columns) - APRON,
                  floor_div(window.y * SLICES, projection->slices) - APRON};
    int width = floor_div(window.x + window.width, projection->columns) + APRON + 1 - first.x;
    int height = floor_div(lowest, projection->slices) + APRON + 1 - first.y;
    if (width * height != patch->width * patch->height)
        patch->hexes = xrealloc(patch->hexes, (size_t)width * height, sizeof(PatchHex));
    *patch = (HexPatch){first, width, height, patch->hexes, 0};
}

static ThemeThing figure_at(const Scene *scene, const Theme *theme, Cell cell)
{
    if (scene->has_player && cell_equal(cell, scene->player))
        return theme->marks[MARK_PLAYER];
    for (size_t i = 0; i < scene->figure_count; i++)
        if (cell_equal(cell, scene->figures[i].cell))
            return scene->figures[i].thing;
    return 0;
}

void patch_gather(HexPatch *patch, const Scene *scene, const Theme *theme,
                  const Projection *projection, Rect window)
{
    frame_window(patch, projection, window);
    bool with_figures = projection->zoom == ZOOM_CLOSE && projection->lift;
    PatchHex *hex = patch->hexes;
    for (int y = 0; y < patch->height; y++) {
        for (int x = 0; x < patch->width; x++, hex++) {
            Cell cell = {patch->origin.x + x, patch->origin.y + y};
            SceneHex seen = scene_hex(scene, cell);
            hex->is = (PatchInput){
                seen.terrain, (uint8_t)min_int(seen.level, SCENE_MAX_LEVEL),    seen.paths,
                seen.thing,   with_figures ? figure_at(scene, theme, cell) : 0, seen.is_spent};
            patch->highest = max_int(patch->highest, hex->is.level);
        }
    }
}

Rect patch_reach(const Projection *projection, Cell cell, int highest, bool glows)
{
    // A neighbour's borders lie on the spandrels beyond it, and shadows fall east and south.
    int west = glows ? APRON : 2, north = glows ? APRON : 3;
    int top =
        projection_top(projection, cell) - north * projection->slices - highest * projection->lift;
    int bottom = projection_top(projection, cell) + APRON * projection->slices;
    int first_row = floor_div(top, SLICES);
    return (Rect){(cell.x - west) * projection->columns, first_row,
                  (west + 1 + APRON) * projection->columns,
                  floor_div(bottom, SLICES) + 1 - first_row};
}

Rect patch_changes(const HexPatch *before, const HexPatch *after, const Theme *theme,
                   const Projection *projection)
{
    Rect shared = rect_overlap(patch_bounds(before), patch_bounds(after)), changes = {0};
    int highest = max_int(before->highest, after->highest);
    for (int y = shared.y; y < shared.y + shared.height; y++) {
        const PatchHex *was = patch_hex(before, (Cell){shared.x, y});
        const PatchHex *now = patch_hex(after, (Cell){shared.x, y});
        for (int x = shared.x; x < shared.x + shared.width; x++, was++, now++) {
            if (memcmp(&was->is, &now->is, sizeof now->is) == 0)
                continue;
            bool glows = theme->things[was->is.thing].glow || theme->things[now->is.thing].glow;
            changes = rect_union(changes, patch_reach(projection, (Cell){x, y}, highest, glows));
        }
    }
    return changes;
}

void patch_free(HexPatch *patch)
{
    free(patch->hexes);
    *patch = (HexPatch){0};
}
