// The camera, and the cache of what it last saw.
#include "client/view/view.h"

#include <stdlib.h>
#include <string.h>

#include "client/view/draw/marks.h"
#include "core/memory.h"

struct View {
    Rect area;
    Spot origin;
    Zoom zoom;
    ColourMode mode;
    Stylus stylus;
    Lighting lighting;
    Easel easel;
    Canvas ground; // the picture as characters, without the marks that move
    bool stale;
};

View *view_new(const Theme *theme)
{
    View *view = xcalloc(1, sizeof *view);
    view->zoom = ZOOM_NORMAL;
    view->easel.theme = theme;
    view->stylus.lighting = &view->lighting;
    view_set_colours(view, COLOURS_256, false);
    return view;
}

void view_free(View *view)
{
    if (!view)
        return;
    stencil_free(&view->easel.stencil);
    patch_free(&view->easel.patch);
    free(view->easel.picture.samples);
    canvas_free(&view->ground);
    free(view);
}

static Projection projection(const View *view)
{
    return projection_of(view->zoom, view->mode);
}

void view_set_colours(View *view, ColourMode mode, bool console_font)
{
    view->stale |= mode != view->mode || console_font != view->stylus.console_font;
    view->mode = mode;
    view->stylus.console_font = console_font;
}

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
    int before = projection(view).columns;
    view->stale |= zoom != view->zoom;
    view->zoom = zoom;
    int after = projection(view).columns;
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
    Projection at = projection(view);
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
    Projection at = projection(view);
    Spot anchor = scene_anchor(scene, &at, cell);
    move_to(view, scene, (Spot){anchor.x - view->area.width / 2, anchor.y - view->area.height / 2});
}

// Recentres one axis once `anchor` is within a margin of its ends.
static int follow_axis(int origin, int size, int anchor, int hex_size)
{
    int margin = min_int(max_int(2 * hex_size, size / 5), (size - 1) / 2);
    bool near_edge = anchor - origin < margin || anchor - origin >= size - margin;
    return near_edge ? anchor - size / 2 : origin;
}

void view_follow(View *view, const Scene *scene, Cell cell)
{
    Projection at = projection(view);
    Spot anchor = scene_anchor(scene, &at, cell);
    move_to(view, scene,
            (Spot){follow_axis(view->origin.x, view->area.width, anchor.x, at.columns),
                   follow_axis(view->origin.y, view->area.height, anchor.y, at.slices / SLICES)});
}

// Whether a column to the south rises over the middle of the player's hex.
static bool player_is_hidden(const Scene *scene, const Projection *at)
{
    int level = scene_hex(scene, scene->player).level;
    for (int ahead = 1; scene->has_player && ahead * at->slices <= (SCENE_MAX_LEVEL + 3) * at->lift;
         ahead++) {
        SceneHex hex = scene_hex(scene, (Cell){scene->player.x, scene->player.y + ahead});
        if ((hex.level - level) * at->lift > ahead * at->slices - at->slices / 2)
            return true;
    }
    return false;
}

// Notes everything but the hexes that the picture depends on, and returns whether any changed.
static bool set_up(View *view, const Scene *scene)
{
    Easel *easel = &view->easel;
    Rect window = {view->origin.x, view->origin.y, view->area.width, view->area.height};
    Conditions conditions = {view->mode, scene->season, scene->hour, scene->weather};
    easel->projection = projection(view);
    bool hidden = player_is_hidden(scene, &easel->projection);
    bool changed = view->stale || memcmp(&window, &easel->picture.window, sizeof window) != 0 ||
                   scene->show_grid != easel->show_grid ||
                   scene->sky_rows != view->stylus.sky_rows || hidden != easel->see_through ||
                   (hidden && !cell_equal(scene->player, easel->focus));
    if (!view->lighting.theme ||
        memcmp(&conditions, &view->lighting.conditions, sizeof conditions) != 0) {
        lighting_bake(&view->lighting, easel->theme, conditions);
        changed = true;
    }
    if (window.width != view->ground.width || window.height != view->ground.height) {
        canvas_resize(&view->ground, window.width, window.height);
        free(easel->picture.samples);
        easel->picture.samples =
            xcalloc((size_t)window.width * window.height, SLICES * sizeof(Sample));
    }
    easel->picture.window = window;
    easel->with_washes = view->mode == COLOURS_DIRECT;
    easel->show_grid = scene->show_grid;
    easel->see_through = hidden;
    easel->focus = scene->player;
    view->stylus.sky_rows = scene->sky_rows;
    view->stale = false;
    return changed;
}

static void repaint(View *view)
{
    Easel *easel = &view->easel;
    bool in_relief = easel->projection.lift > 0;
    patch_resolve(&easel->patch, easel->theme, in_relief);
    if (in_relief) {
        stencil_build(&easel->stencil, &easel->projection);
        paint_relief(easel);
        if (view->stylus.sky_rows)
            paint_sky(easel, view->stylus.sky_rows);
        paint_sprites(easel, !easel->show_grid &&
                                 (view->zoom == ZOOM_CLOSE || view->mode == COLOURS_DIRECT));
    } else if (view->mode != COLOURS_NONE) {
        paint_overview(easel);
    }
    if (view->mode == COLOURS_NONE)
        compose_ascii(easel, &view->ground);
    else
        compose_blocks(easel, &view->stylus, &view->ground);
    marks_draw_fixed(easel, &view->stylus, &view->ground);
}

void view_draw(View *view, const Scene *scene, Canvas *canvas)
{
    Rect area = view->area;
    if (!area.width || !area.height)
        return;
    Easel *easel = &view->easel;
    bool changed = set_up(view, scene);
    bool figures_are_sprites = view->zoom == ZOOM_CLOSE && view->mode != COLOURS_NONE;
    changed |= patch_gather(&easel->patch, scene, easel->theme, &easel->projection,
                            easel->picture.window, figures_are_sprites);
    if (changed)
        repaint(view);
    canvas_paste(canvas, &view->ground, area.x, area.y);
    marks_draw_moving(easel, &view->stylus, scene, canvas, area);
}

bool view_locate(const View *view, const Scene *scene, Cell cell, Spot *spot)
{
    Projection at = projection(view);
    Spot anchor = scene_anchor(scene, &at, cell);
    *spot =
        (Spot){anchor.x - view->origin.x + view->area.x, anchor.y - view->origin.y + view->area.y};
    return rect_contains(view->area, spot->x, spot->y);
}

// The slice of the ground that was last drawn at a character of the picture.
static int ground_under(const View *view, Spot at)
{
    const Easel *easel = &view->easel;
    Rect window = easel->picture.window;
    int flat = at.y * SLICES + SLICES / 2;
    if (view->mode == COLOURS_NONE && view->zoom != ZOOM_WORLD)
        return flat - SLICES; // see draw/ascii.c
    if (view->stale || !easel->projection.lift || !rect_contains(window, at.x, at.y))
        return flat;
    int depth = picture_column(&easel->picture, at.x)[flat - window.y * SLICES].depth;
    return depth ? depth + easel_depth_origin(easel) : flat;
}

bool view_pick(const View *view, const Scene *scene, Spot spot, Cell *cell)
{
    if (!rect_contains(view->area, spot.x, spot.y))
        return false;
    Projection at = projection(view);
    Spot point = {spot.x - view->area.x + view->origin.x, spot.y - view->area.y + view->origin.y};
    *cell = projection_cell(&at, point.x, ground_under(view, point));
    // The player and the marks of the steps are drawn in front of everything.
    for (int edge = 0; scene->has_player && at.zoom != ZOOM_WORLD && edge < HEX_EDGES; edge++) {
        Spot mark = marks_step_spot(scene, &at, edge);
        if (mark.x == point.x && mark.y == point.y)
            *cell = grid_neighbour(SCENE_GRID, scene->player, edge);
    }
    Spot player = scene_anchor(scene, &at, scene->player);
    if (scene->has_player && player.x == point.x && player.y == point.y)
        *cell = scene->player;
    return rect_contains((Rect){0, 0, scene->width, scene->height}, cell->x, cell->y);
}
