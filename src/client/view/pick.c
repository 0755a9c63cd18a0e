// Finds the hex under the mouse.
#include "client/view/draw/marks.h"
#include "client/view/view_state.h"

// The slice of the ground that shows at a character of the picture, found by painting it.
static int ground_under(const View *view, const Scene *scene, ScreenSpot at)
{
    PictureSample samples[SLICES];
    MapPainting painting = {.theme = view->painting.theme,
                            .projection = view_projection(view),
                            .picture = {{at.x, at.y, 1, 1}, samples}};
    int slice = at.y * SLICES + SLICES / 2;
    if (!painting.projection.lift) // ASCII draws its hexes a row low
        return view->zoom == ZOOM_WORLD ? slice : slice - SLICES;
    patch_gather(&painting.patch, scene, painting.theme, &painting.projection,
                 painting.picture.window);
    patch_resolve(&painting.patch, painting.theme, true);
    stencil_build(&painting.stencil, &painting.projection);
    paint_relief(&painting);
    if (samples[SLICES / 2].depth)
        slice = samples[SLICES / 2].depth + painting_depth_origin(&painting);
    stencil_free(&painting.stencil);
    patch_free(&painting.patch);
    return slice;
}

bool view_pick(const View *view, const Scene *scene, ScreenSpot spot, Cell *cell)
{
    if (!rect_contains(view->area, spot.x, spot.y))
        return false;
    Projection at = view_projection(view);
    ScreenSpot point = {spot.x - view->area.x + view->origin.x,
                        spot.y - view->area.y + view->origin.y};
    *cell = projection_cell(&at, point.x, ground_under(view, scene, point));
    // The player and the marks of the steps are drawn in front of everything.
    for (int edge = 0; scene->has_player && at.zoom != ZOOM_WORLD && edge < HEX_EDGES; edge++) {
        ScreenSpot mark = marks_step_spot(scene, &at, edge);
        if (mark.x == point.x && mark.y == point.y)
            *cell = grid_neighbour(SCENE_GRID, scene->player, edge);
    }
    ScreenSpot player = scene_anchor(scene, &at, scene->player);
    if (scene->has_player && player.x == point.x && player.y == point.y)
        *cell = scene->player;
    return rect_contains((Rect){0, 0, scene->width, scene->height}, cell->x, cell->y);
}
