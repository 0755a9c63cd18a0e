// Draws the view, repainting only the parts that have changed or newly slid in.
#include <stdlib.h>
#include <string.h>

#include "client/view/draw/marks.h"
#include "client/view/view_state.h"
#include "core/memory.h"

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
    patch_free(&view->shown);
    patch_free(&view->current);
    canvas_free(&view->ground);
    canvas_free(&view->scratch);
    free(view);
}

void view_set_colours(View *view, ColourMode mode, bool console_font)
{
    view->stale |= mode != view->mode || console_font != view->stylus.console_font;
    view->mode = mode;
    view->stylus.console_font = console_font;
}

// Notes what the whole picture depends on, and makes the cache stale if any of that changed.
static void set_up(View *view, const Scene *scene)
{
    Easel *easel = &view->easel;
    Conditions conditions = {view->mode, scene->season, scene->hour, scene->weather};
    if (!view->lighting.theme ||
        memcmp(&conditions, &view->lighting.conditions, sizeof conditions) != 0) {
        lighting_bake(&view->lighting, easel->theme, conditions);
        view->stale = true;
    }
    // The sky is laid out for the whole window, so no part of it can be painted alone.
    view->stale |= scene->show_grid != easel->show_grid || scene->sky_rows || view->stylus.sky_rows;
    easel->projection = view_projection(view);
    easel->with_washes = view->mode == COLOURS_DIRECT;
    easel->show_grid = scene->show_grid;
    view->stylus.sky_rows = scene->sky_rows;
}

// Returns the part of the picture that this changes.
static Rect set_focus(Easel *easel, const Scene *scene)
{
    bool hidden = scene->has_player &&
                  scene_cover(scene, &easel->projection, scene->player) >= easel->projection.slices;
    Rect changed = {0};
    if (hidden == easel->see_through && (!hidden || cell_equal(scene->player, easel->focus)))
        return changed;
    if (easel->see_through)
        changed = patch_reach(&easel->projection, easel->focus, SCENE_MAX_LEVEL, false);
    if (hidden)
        changed = rect_union(
            changed, patch_reach(&easel->projection, scene->player, SCENE_MAX_LEVEL, false));
    easel->see_through = hidden;
    easel->focus = scene->player;
    return changed;
}

static void paint(Easel *easel, const Stylus *stylus)
{
    if (!easel->projection.lift) {
        paint_overview(easel);
        return;
    }
    stencil_build(&easel->stencil, &easel->projection);
    paint_relief(easel);
    if (stylus->sky_rows)
        paint_sky(easel, stylus->sky_rows);
    // From afar, a palette has too few greens for crowns, and glyphs cost fewer bytes.
    bool crowns = easel->projection.zoom == ZOOM_CLOSE || easel->with_washes;
    paint_sprites(easel, crowns && !easel->show_grid);
}

// Paints a part of the picture into the cache.
static void repaint(View *view, const Scene *scene, Rect part)
{
    part = rect_overlap(part, view->cached);
    if (!part.width)
        return;
    Easel *easel = &view->easel;
    easel->picture.window = part;
    patch_gather(&easel->patch, scene, easel->theme, &easel->projection, part);
    patch_resolve(&easel->patch, easel->theme, easel->projection.lift > 0);
    easel->picture.samples = xmalloc((size_t)part.width * part.height, SLICES * sizeof(Sample));
    canvas_resize(&view->scratch, part.width, part.height);
    if (view->mode == COLOURS_NONE) {
        compose_ascii(easel, &view->scratch);
    } else {
        paint(easel, &view->stylus);
        compose_blocks(easel, &view->stylus, &view->scratch);
    }
    marks_draw_fixed(easel, &view->stylus, scene, &view->scratch);
    canvas_paste(&view->ground, &view->scratch, part.x - view->cached.x, part.y - view->cached.y);
    free(easel->picture.samples);
    easel->picture.samples = NULL;
}

// Moves the cache to `window`, and returns the part of it that is still good.
static Rect slide(View *view, Rect window)
{
    Rect before = view->cached;
    view->cached = window;
    if (memcmp(&before, &window, sizeof window) != 0) {
        Canvas old = view->ground;
        view->ground = view->scratch;
        view->scratch = old;
        canvas_resize(&view->ground, window.width, window.height);
        canvas_paste(&view->ground, &old, before.x - window.x, before.y - window.y);
    }
    return view->stale ? (Rect){0} : rect_overlap(before, window);
}

static int rect_area(Rect rect)
{
    return rect.width * rect.height;
}

static void refresh(View *view, const Scene *scene, Rect window)
{
    Easel *easel = &view->easel;
    patch_gather(&view->current, scene, easel->theme, &easel->projection, window);
    Rect kept = slide(view, window), changed = set_focus(easel, scene);
    changed = rect_union(
        changed, patch_changes(&view->shown, &view->current, easel->theme, &easel->projection));
    changed = rect_overlap(changed, kept);
    Patch shown = view->current;
    view->current = view->shown;
    view->shown = shown;
    view->stale = false;

    // Each part painted has its own apron to pay for.
    if (4 * (rect_area(kept) - rect_area(changed)) <= rect_area(window)) {
        repaint(view, scene, window);
        return;
    }
    repaint(view, scene, changed);
    repaint(view, scene, (Rect){window.x, window.y, window.width, kept.y - window.y});
    repaint(view, scene, (Rect){window.x, kept.y + kept.height, window.width, window.height});
    repaint(view, scene, (Rect){window.x, kept.y, kept.x - window.x, kept.height});
    repaint(view, scene, (Rect){kept.x + kept.width, kept.y, window.width, kept.height});
}

void view_draw(View *view, const Scene *scene, Canvas *canvas)
{
    Rect area = view->area, window = {view->origin.x, view->origin.y, area.width, area.height};
    if (!area.width || !area.height)
        return;
    set_up(view, scene);
    refresh(view, scene, window);
    canvas_paste(canvas, &view->ground, area.x, area.y);
    view->easel.picture.window = window;
    marks_draw_moving(&view->easel, &view->stylus, scene, canvas, area);
}
