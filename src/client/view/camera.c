// Where the view looks, and how closely.
#include "client/view/view_state.h"

enum {
    DRIFT_UNIT = 256, // a hex a step
    DRIFT_STEPS = 6,  // that it is averaged over, roughly
    LEAD_PERCENT = 42,
};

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
    view->followed = cell;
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

// How far one axis of the camera jumps, for a cell `at` so far along it. The steadier the drift,
// the more it shows of the way ahead; a wanderer is put in the middle.
static int jump(int at, int size, int hex_size, int drift, bool is_free)
{
    int off_centre = at - size / 2, room = size - 2 * margin_of(size, hex_size);
    if (at < 0 || at >= size)
        return off_centre;
    if (!is_free && !is_near_end(at, size, hex_size) && off_centre * drift <= 0)
        return 0;
    return off_centre + room * drift * LEAD_PERCENT / (100 * DRIFT_UNIT);
}

static int drift_after(int drift, int moved, int hex_size)
{
    return drift +
           (clamp_int(moved, -hex_size, hex_size) * DRIFT_UNIT / hex_size - drift) / DRIFT_STEPS;
}

static void note_step(View *view, const Projection *at, Cell cell)
{
    int down = projection_top(at, cell) - projection_top(at, view->followed);
    view->drift.x = drift_after(view->drift.x, cell.x - view->followed.x, 1);
    view->drift.y = drift_after(view->drift.y, down, at->slices);
    view->followed = cell;
}

// A jump repaints much of the map, so when one axis must jump, the other jumps early too. A step
// that changes the light repaints all of it, so then both jump for nothing.
void view_follow(View *view, const Scene *scene, Cell cell)
{
    Projection at = view_projection(view);
    bool has_moved = !cell_equal(cell, view->followed);
    if (has_moved)
        note_step(view, &at, cell);
    bool is_free = has_moved && view->mode != COLOURS_NONE && !view->stale &&
                   view->lighting.conditions.hour != scene->hour;
    ScreenSpot anchor = scene_anchor(scene, &at, cell), origin = view->origin;
    ScreenSpot within = {anchor.x - origin.x, anchor.y - origin.y};
    Rect area = view->area;
    int rows = at.slices / SLICES;
    ScreenSpot to = {origin.x + jump(within.x, area.width, at.columns, view->drift.x, is_free),
                     origin.y + jump(within.y, area.height, rows, view->drift.y, is_free)};
    move_to(view, scene, to);
    // At the scene's edge the camera may be unable to move as asked.
    bool due = (view->origin.x != origin.x && is_near_end(within.x, area.width, at.columns)) ||
               (view->origin.y != origin.y && is_near_end(within.y, area.height, rows));
    if (!due && !is_free)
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
