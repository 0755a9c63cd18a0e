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
    view->painting.theme = theme;
    view->glyphs.lighting = &view->lighting;
    view_set_colours(view, COLOURS_256, false);
    return view;
}

void view_free(View *view)
{
    if (!view)
        return;
    stencil_free(&view->painting.stencil);
    patch_free(&view->painting.patch);
    patch_free(&view->shown);
    patch_free(&view->current);
    canvas_free(&view->ground);
    canvas_free(&view->scratch);
    free(view);
}

void view_set_colours(View *view, ColourMode mode, bool console_font)
{
    view->stale |= mode != view->mode || console_font != view->glyphs.console_font;
    view->mode = mode;
    view->glyphs.console_font = console_font;
}

// Notes what the whole picture depends on, and makes the cache stale if any of that changed.
static void set_up(View *view, const Scene *scene)
{
    MapPainting *painting = &view->painting;
    Conditions conditions = {view->mode, scene->season, scene->hour, scene->weather};
    if (!view->lighting.theme ||
        memcmp(&conditions, &view->lighting.conditions, sizeof conditions) != 0) {
        lighting_bake(&view->lighting, painting->theme, conditions);
        view->stale = true;
    }
    // The sky is laid out for the whole window, so no part of it can be painted alone.
    view->stale |=
        scene->show_grid != painting->show_grid || scene->sky_rows || view->glyphs.sky_rows;
    painting->projection = view_projection(view);
    painting->with_washes = view->mode == COLOURS_DIRECT;
    painting->show_grid = scene->show_grid;
    view->glyphs.sky_rows = scene->sky_rows;
}

// Returns the part of the picture that this changes.
static Rect set_focus(MapPainting *painting, const Scene *scene)
{
    bool hidden = scene->has_player && scene_cover(scene, &painting->projection, scene->player) >=
                                           painting->projection.slices;
    Rect changed = {0};
    if (hidden == painting->see_through && (!hidden || cell_equal(scene->player, painting->focus)))
        return changed;
    if (painting->see_through)
        changed = patch_reach(&painting->projection, painting->focus, SCENE_MAX_LEVEL, false);
    if (hidden)
        changed = rect_union(
            changed, patch_reach(&painting->projection, scene->player, SCENE_MAX_LEVEL, false));
    painting->see_through = hidden;
    painting->focus = scene->player;
    return changed;
}

static void paint(MapPainting *painting, const GlyphStyle *glyphs)
{
    if (!painting->projection.lift) {
        paint_overview(painting);
        return;
    }
    stencil_build(&painting->stencil, &painting->projection);
    paint_relief(painting);
    if (glyphs->sky_rows)
        paint_sky(painting, glyphs->sky_rows);
    // From afar, a palette has too few greens for crowns, and glyphs cost fewer bytes.
    bool crowns = painting->projection.zoom == ZOOM_CLOSE || painting->with_washes;
    paint_sprites(painting, crowns && !painting->show_grid);
}

// Paints a part of the picture into the cache.
static void repaint(View *view, const Scene *scene, Rect part)
{
    part = rect_overlap(part, view->cached);
    if (!part.width)
        return;
    MapPainting *painting = &view->painting;
    painting->picture.window = part;
    patch_gather(&painting->patch, scene, painting->theme, &painting->projection, part);
    patch_resolve(&painting->patch, painting->theme, painting->projection.lift > 0);
    painting->picture.samples =
        xmalloc((size_t)part.width * part.height, SLICES * sizeof(PictureSample));
    canvas_resize(&view->scratch, part.width, part.height);
    if (view->mode == COLOURS_NONE) {
        compose_ascii(painting, &view->scratch);
    } else {
        paint(painting, &view->glyphs);
        compose_blocks(painting, &view->glyphs, &view->scratch);
    }
    marks_draw_fixed(painting, &view->glyphs, scene, &view->scratch);
    canvas_paste(&view->ground, &view->scratch, part.x - view->cached.x, part.y - view->cached.y);
    free(painting->picture.samples);
    painting->picture.samples = NULL;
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
    MapPainting *painting = &view->painting;
    patch_gather(&view->current, scene, painting->theme, &painting->projection, window);
    Rect kept = slide(view, window), changed = set_focus(painting, scene);
    changed = rect_union(changed, patch_changes(&view->shown, &view->current, painting->theme,
                                                &painting->projection));
    changed = rect_overlap(changed, kept);
    HexPatch shown = view->current;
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
    view->painting.picture.window = window;
    marks_draw_moving(&view->painting, &view->glyphs, scene, canvas, area);
}
