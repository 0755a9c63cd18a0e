// Draws things, heights, figures and the interface's marks as single glyphs.
#include "client/view/draw/marks.h"

#include <stdlib.h>

// A canvas, and how the picture's window lies on it.
typedef struct {
    const MapPainting *painting;
    const GlyphStyle *glyphs;
    Canvas *canvas;
    Rect area;
} MarkSheet;

static CanvasCell *cell_at(const MarkSheet *sheet, ScreenSpot spot)
{
    Rect window = sheet->painting->picture.window;
    int x = spot.x - window.x + sheet->area.x, y = spot.y - window.y + sheet->area.y;
    Rect whole = {0, 0, sheet->canvas->width, sheet->canvas->height};
    bool shown = rect_contains(sheet->area, x, y) && rect_contains(whole, x, y);
    return shown ? canvas_at(sheet->canvas, x, y) : NULL;
}

static void stamp(const MarkSheet *sheet, ScreenSpot spot, const Thing *thing, StampKind kind)
{
    CanvasCell *cell = cell_at(sheet, spot);
    if (cell)
        glyph_stamp(sheet->glyphs, thing, kind, cell);
}

// Stamps a mark's colours with another glyph.
static void stamp_as(const MarkSheet *sheet, ScreenSpot spot, Mark mark, uint32_t glyph, char ascii)
{
    const Theme *theme = sheet->painting->theme;
    Thing thing = theme->things[theme->marks[mark]];
    thing.glyph = glyph;
    thing.ascii = ascii;
    stamp(sheet, spot, &thing, STAMP_MARK);
}

static void stamp_mark(const MarkSheet *sheet, ScreenSpot spot, Mark mark)
{
    const Theme *theme = sheet->painting->theme;
    stamp(sheet, spot, &theme->things[theme->marks[mark]], STAMP_MARK);
}

static bool takes_two_letters(const MarkSheet *sheet, const Thing *thing)
{
    return thing->ascii_second &&
           (sheet->glyphs->lighting->conditions.mode == COLOURS_NONE ||
            glyph_for_font(sheet->glyphs, thing->glyph, thing->ascii) != thing->glyph);
}

// Beside the anchor, where the marks of a step do not cover it; beside a sprite, as its label.
static void draw_thing(const MarkSheet *sheet, ScreenSpot anchor, PatchInput is)
{
    const MapPainting *painting = sheet->painting;
    const Thing *thing = &painting->theme->things[is.thing];
    bool has_sprite = !is.is_spent && painting_sprite(painting, is.thing);
    if (has_sprite && (thing->unlabelled || sheet->glyphs->sky_rows))
        return;
    anchor.x -= has_sprite ? painting->projection.columns / 2 : 1;
    stamp(sheet, anchor, thing, is.is_spent ? STAMP_SPENT : STAMP_USABLE);
    if (takes_two_letters(sheet, thing)) {
        Thing second = *thing;
        second.ascii = thing->ascii_second;
        stamp(sheet, (ScreenSpot){anchor.x + 1, anchor.y}, &second, STAMP_USABLE);
    }
}

static void draw_hex(const MarkSheet *sheet, const Scene *scene, Cell cell, PatchInput is)
{
    const MapPainting *painting = sheet->painting;
    ScreenSpot anchor = projection_anchor(&painting->projection, cell, is.level);
    const Thing *thing = &painting->theme->things[is.thing];
    bool overview = painting->projection.zoom == ZOOM_WORLD;
    if (painting->show_grid && !overview) {
        if (2 * scene_cover(scene, &painting->projection, cell) > painting->projection.slices)
            return;
        char units = (char)('0' + is.level % 10), tens = (char)('0' + is.level / 10);
        stamp_as(sheet, anchor, MARK_HEIGHT, (uint32_t)units, units);
        if (is.level >= 10)
            stamp_as(sheet, (ScreenSpot){anchor.x - 1, anchor.y}, MARK_HEIGHT, (uint32_t)tens,
                     tens);
    } else if (is.thing && overview && thing->landmark) {
        Thing badge = *thing;
        badge.paper = painting->theme->dark;
        stamp(sheet, anchor, &badge, STAMP_USABLE);
    } else if (is.thing && !overview &&
               scene_cover(scene, &painting->projection, cell) < painting->projection.slices) {
        draw_thing(sheet, anchor, is);
    }
}

void marks_draw_fixed(const MapPainting *painting, const GlyphStyle *glyphs, const Scene *scene,
                      Canvas *cells)
{
    const HexPatch *patch = &painting->patch;
    MarkSheet sheet = {painting, glyphs, cells, {0, 0, cells->width, cells->height}};
    const PatchHex *hex = patch->hexes;
    for (int y = 0; y < patch->height; y++)
        for (int x = 0; x < patch->width; x++, hex++)
            if (hex->is.terrain && (hex->is.thing || painting->show_grid))
                draw_hex(&sheet, scene, (Cell){patch->origin.x + x, patch->origin.y + y}, hex->is);
}

ScreenSpot marks_step_spot(const Scene *scene, const Projection *projection, HexEdge edge)
{
    Cell cell = grid_neighbour(SCENE_GRID, scene->player, edge);
    ScreenSpot spot = scene_anchor(scene, projection, cell);
    int level = scene_hex(scene, scene->player).level, slack = projection->stagger / SLICES;
    int player = projection_anchor(projection, scene->player, level).y;
    int level_ground = projection_anchor(projection, cell, level).y;
    spot.y = clamp_int(spot.y, level_ground - slack, level_ground + slack);
    // The two on one side must not meet.
    if (spot.y == player && (edge == HEX_SE || edge == HEX_SW))
        spot.y += marks_step_spot(scene, projection, edge == HEX_SE ? HEX_NE : HEX_NW).y == player;
    spot.x += scene->show_grid;
    return spot;
}

static void draw_steps(const MarkSheet *sheet, const Scene *scene, SceneStep kind)
{
    static const Mark marks[] = {
        [STEP_OPEN] = MARK_OPEN, [STEP_ONE_WAY] = MARK_ONE_WAY, [STEP_BLOCKED] = MARK_BLOCKED};
    const MapPainting *painting = sheet->painting;
    if (!scene->has_player || painting->projection.zoom == ZOOM_WORLD)
        return;
    for (int edge = 0; edge < HEX_EDGES; edge++) {
        if (scene->steps[edge] != kind)
            continue;
        ScreenSpot spot = marks_step_spot(scene, &painting->projection, edge);
        ThemeThing there = scene_hex(scene, grid_neighbour(SCENE_GRID, scene->player, edge)).thing;
        spot.x += !scene->show_grid && takes_two_letters(sheet, &painting->theme->things[there]);
        stamp_mark(sheet, spot, marks[kind]);
    }
}

// A goal beyond the view is pointed at from the nearest spot on its edge.
static void draw_goal(const MarkSheet *sheet, ScreenSpot goal)
{
    Rect window = sheet->painting->picture.window;
    ScreenSpot shown = {clamp_int(goal.x, window.x, window.x + window.width - 1),
                        clamp_int(goal.y, window.y, window.y + window.height - 1)};
    int across = goal.x - shown.x, down = goal.y - shown.y;
    if (!across && !down)
        stamp_mark(sheet, shown, MARK_GOAL);
    else if (abs(across) > 2 * abs(down))
        stamp_as(sheet, shown, MARK_GOAL, across < 0 ? U'←' : U'→', across < 0 ? '<' : '>');
    else
        stamp_as(sheet, shown, MARK_GOAL, down < 0 ? U'↑' : U'↓', down < 0 ? '^' : 'v');
}

static void draw_cursor(const MarkSheet *sheet, ScreenSpot anchor)
{
    int reach = sheet->painting->projection.columns / 2;
    stamp_as(sheet, (ScreenSpot){anchor.x - max_int(reach, 1), anchor.y}, MARK_CURSOR, '[', '[');
    stamp_as(sheet, (ScreenSpot){anchor.x + max_int(reach - 1, 1), anchor.y}, MARK_CURSOR, ']',
             ']');
}

static void draw_menace(const MarkSheet *sheet, ScreenSpot anchor)
{
    int reach = min_int(sheet->painting->projection.columns / 4, 2);
    for (int x = anchor.x - reach; x <= anchor.x + reach; x++)
        stamp_as(sheet, (ScreenSpot){x, anchor.y}, MARK_ALARM, U'×', 'x');
}

static void draw_figure(const MarkSheet *sheet, const Scene *scene, const SceneFigure *figure)
{
    const MapPainting *painting = sheet->painting;
    Zoom zoom = painting->projection.zoom;
    ScreenSpot anchor = scene_anchor(scene, &painting->projection, figure->cell);
    // Its letter goes over the head of its sprite, which its ground may be too like.
    if (zoom == ZOOM_CLOSE && painting_sprite(painting, figure->thing))
        anchor.y -= (painting_sprite(painting, figure->thing)->height + SLICES / 2 - 1) / SLICES;
    ScreenSpot beside = {anchor.x + 1, anchor.y};
    Thing letter = painting->theme->things[figure->thing];
    if (figure->alarming && zoom != ZOOM_WORLD)
        stamp_mark(sheet, beside, MARK_ALARM);
    if (figure->badge) {
        const Thing *badge = &painting->theme->things[figure->badge];
        letter.paper = badge->paper;
        if (zoom != ZOOM_WORLD)
            stamp(sheet, beside, badge, STAMP_USABLE);
    }
    stamp(sheet, anchor, &letter, STAMP_USABLE);
}

void marks_draw_moving(const MapPainting *painting, const GlyphStyle *glyphs, const Scene *scene,
                       Canvas *canvas, Rect area)
{
    const Projection *projection = &painting->projection;
    MarkSheet sheet = {painting, glyphs, canvas, area};
    draw_steps(&sheet, scene, STEP_OPEN);
    for (size_t i = 0; i < scene->route_length; i++)
        stamp_mark(&sheet, scene_anchor(scene, projection, scene->route[i]), MARK_ROUTE);
    if (scene->has_goal)
        draw_goal(&sheet, scene_anchor(scene, projection, scene->goal));
    draw_steps(&sheet, scene, STEP_ONE_WAY);
    draw_steps(&sheet, scene, STEP_BLOCKED);
    for (size_t i = 0; i < scene->menaced_count; i++)
        draw_menace(&sheet, scene_anchor(scene, projection, scene->menaced[i]));
    if (scene->has_cursor)
        draw_cursor(&sheet, scene_anchor(scene, projection, scene->cursor));
    for (size_t i = 0; i < scene->figure_count; i++)
        draw_figure(&sheet, scene, &scene->figures[i]);
    if (!scene->has_player)
        return;
    ScreenSpot anchor = scene_anchor(scene, projection, scene->player);
    stamp_mark(&sheet, anchor, MARK_PLAYER);
    CanvasCell *cell = cell_at(&sheet, anchor);
    if (cell && glyphs->lighting->conditions.mode == COLOURS_NONE)
        cell->style |= STYLE_REVERSE;
}
