// Where the view looks, and how closely.
#include "client/view/view_state.h"

void view_set_area(View *view, Rect area)
{
    area.width = max_int(area.width, 0);
    area.height = max_int(area.height, 0);
    view->origin.x += view->area.width / 2 - area.width / 2;
    view->origin.y += view->area.height / 2 - area.height / 2;
    view->area = area;
}

void view_set_zoom(View *view, Zoom zoom)
{
    int before = view_projection(view).columns;
    view->stale |= zoom != view->zoom;
    view->zoom = zoom;
    int after = view_projection(view).columns;
    Spot half = {view->area.width / 2, view->area.height / 2};
    view->origin = (Spot){(view->origin.x + half.x) * after / before - half.x,
                          (view->origin.y + half.y) * after / before - half.y};
}

Rect view_area(const View *view)
{
    return view->area;
}

Zoom view_zoom(const View *view)
{
    return view->zoom;
}

Spot view_origin(const View *view)
{
    return view->origin;
}

// Keeps a window of `size` within [low, high), or centred on that if it is larger.
static int confine(int origin, int size, int low, int high)
{
    return high - low <= size ? floor_div(low + high - size, 2)
                              : clamp_int(origin, low, high - size);
}

// The camera may pass the scene's edge by a hex, and at the top by the tallest column.
static void move_to(View *view, const Scene *scene, Spot origin)
{
    Projection at = view_projection(view);
    int top = -(at.slices + SCENE_MAX_LEVEL * at.lift) / SLICES;
    int bottom = ((scene->height + 1) * at.slices + at.stagger) / SLICES + 1;
    view->origin.x =
        confine(origin.x, view->area.width, -at.columns, (scene->width + 1) * at.columns);
    view->origin.y = confine(origin.y, view->area.height, top, bottom);
}

void view_pan(View *view, const Scene *scene, int columns, int rows)
{
    move_to(view, scene, (Spot){view->origin.x + columns, view->origin.y + rows});
}

void view_centre(View *view, const Scene *scene, Cell cell)
{
    Projection at = view_projection(view);
    Spot anchor = scene_anchor(scene, &at, cell);
    move_to(view, scene, (Spot){anchor.x - view->area.width / 2, anchor.y - view->area.height / 2});
}

// Once `anchor` is within a margin of an end, jumps to show more of the way ahead than behind, so
// that the next jump, which costs a slow link dear, is long in coming.
static int follow_axis(int origin, int size, int anchor, int hex_size)
{
    int margin = min_int(max_int(2 * hex_size, size / 6), (size - 1) / 2), at = anchor - origin;
    if (at >= margin && at < size - margin)
        return origin;
    int lead = at < 0 || at >= size ? 0 : (size - 2 * margin) / 5;
    return anchor - size / 2 + (at < margin ? -lead : lead);
}

void view_follow(View *view, const Scene *scene, Cell cell)
{
    Projection at = view_projection(view);
    Spot anchor = scene_anchor(scene, &at, cell);
    move_to(view, scene,
            (Spot){follow_axis(view->origin.x, view->area.width, anchor.x, at.columns),
                   follow_axis(view->origin.y, view->area.height, anchor.y, at.slices / SLICES)});
}

bool view_locate(const View *view, const Scene *scene, Cell cell, Spot *spot)
{
    Projection at = view_projection(view);
    Spot anchor = scene_anchor(scene, &at, cell);
    *spot =
        (Spot){anchor.x - view->origin.x + view->area.x, anchor.y - view->origin.y + view->area.y};
    return rect_contains(view->area, spot->x, spot->y);
}
