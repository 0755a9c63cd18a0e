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
    ScreenSpot half = {view->area.width / 2, view->area.height / 2};
    view->origin = (ScreenSpot){(view->origin.x + half.x) * after / before - half.x,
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

ScreenSpot view_origin(const View *view)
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
static void move_to(View *view, const Scene *scene, ScreenSpot origin)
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
    move_to(view, scene, (ScreenSpot){view->origin.x + columns, view->origin.y + rows});
}

void view_centre(View *view, const Scene *scene, Cell cell)
{
    Projection at = view_projection(view);
    ScreenSpot anchor = scene_anchor(scene, &at, cell);
    move_to(view, scene,
            (ScreenSpot){anchor.x - view->area.width / 2, anchor.y - view->area.height / 2});
}

static int margin_of(int size, int hex_size)
{
    return min_int(max_int(2 * hex_size, size / 7), (size - 1) / 2);
}

static bool is_near_end(int at, int size, int hex_size)
{
    return at < margin_of(size, hex_size) || at >= size - margin_of(size, hex_size);
}

// How far one axis of the camera jumps, for a cell `at` so far along it and heading one way. It
// shows more of the way ahead than behind.
static int jump(int at, int size, int hex_size, int heading)
{
    int off_centre = at - size / 2, lead = (size - 2 * margin_of(size, hex_size)) / 4;
    if (at < 0 || at >= size)
        return off_centre;
    if (!is_near_end(at, size, hex_size) && off_centre * heading <= 0)
        return 0;
    return off_centre + (off_centre < 0 ? -lead : lead);
}

// A jump repaints much of the map, so when one axis must jump, the other jumps early too.
void view_follow(View *view, const Scene *scene, Cell cell)
{
    Projection at = view_projection(view);
    ScreenSpot anchor = scene_anchor(scene, &at, cell), origin = view->origin;
    ScreenSpot within = {anchor.x - origin.x, anchor.y - origin.y};
    ScreenSpot heading = {cell.x - view->followed.x,
                          projection_top(&at, cell) - projection_top(&at, view->followed)};
    Rect area = view->area;
    int rows = at.slices / SLICES;
    view->followed = cell;
    ScreenSpot to = {origin.x + jump(within.x, area.width, at.columns, heading.x),
                     origin.y + jump(within.y, area.height, rows, heading.y)};
    move_to(view, scene, to);
    // At the scene's edge the camera may be unable to move as asked.
    bool due = (view->origin.x != origin.x && is_near_end(within.x, area.width, at.columns)) ||
               (view->origin.y != origin.y && is_near_end(within.y, area.height, rows));
    if (!due)
        move_to(view, scene, origin);
}

bool view_locate(const View *view, const Scene *scene, Cell cell, ScreenSpot *spot)
{
    Projection at = view_projection(view);
    ScreenSpot anchor = scene_anchor(scene, &at, cell);
    *spot = (ScreenSpot){anchor.x - view->origin.x + view->area.x,
                         anchor.y - view->origin.y + view->area.y};
    return rect_contains(view->area, spot->x, spot->y);
}
