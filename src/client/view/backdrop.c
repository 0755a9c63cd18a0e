// Composes the title screen's landscape to fit the canvas, and letters the name on its sky.
#include "client/view/backdrop.h"

#include <stdlib.h>
#include <string.h>

#include "client/view/draw/compose.h"
#include "client/view/scene/world_scene.h"
#include "client/view/view.h"
#include "core/memory.h"
#include "core/noise.h"

enum { SEED = 7, MARGIN = 5, SKY_HEXES = 40, LETTER_ROWS = 4, STAR_PERCENT = 3 };

// Half a row to a pixel.
static const char *const lettering[2 * LETTER_ROWS] = {
    "##  ## ###### ##  ##   ##   ##  ####  #####  ##     ##### ",
    "##  ## ##     ##  ##   ##   ## ##  ## ##  ## ##     ##  ##",
    "##  ## ##      ####    ##   ## ##  ## ##  ## ##     ##  ##",
    "###### #####    ##     ## # ## ##  ## #####  ##     ##  ##",
    "##  ## ##      ####    ####### ##  ## ####   ##     ##  ##",
    "##  ## ##     ##  ##   ### ### ##  ## ## ##  ##     ##  ##",
    "##  ## ###### ##  ##   ##   ##  ####  ##  ## ###### ##### ",
    "                                                          ",
};

// The land is laid out in hundredths of what shows: across from the left, and down from the
// horizon.
typedef struct {
    WorldScene art;
    int columns, rows; // of hexes that show
    int summit;        // the level of the highest crag
    Cell village;
} Landscape;

// How far up the crags on either side a hex is, from 0 to 100.
static int climb_at(const Landscape *land, Cell cell)
{
    int radius = max_int(land->columns / 4, 3);
    Cell east = {MARGIN + land->columns, SKY_HEXES + 1}, west = {MARGIN - 1, SKY_HEXES};
    return max_int(100 - 100 * grid_distance(SCENE_GRID, cell, east) / radius,
                   60 - 100 * grid_distance(SCENE_GRID, cell, west) / radius);
}

static Terrain terrain_for(int climb, int shore, int woods)
{
    if (climb > 0)
        return climb > 30 ? TERRAIN_ROCK : TERRAIN_PINE;
    if (shore < 0)
        return shore < -14 ? TERRAIN_OCEAN : TERRAIN_WATER;
    if (woods > 60)
        return climb > -30 ? TERRAIN_PINE : TERRAIN_FOREST;
    return woods < 42 ? TERRAIN_MEADOW : TERRAIN_GRASS;
}

static SceneHex hex_at(const void *source, Cell cell)
{
    const Landscape *land = source;
    if (cell.y < SKY_HEXES)
        return (SceneHex){0};
    int across = 100 * (cell.x - MARGIN) / land->columns;
    int down = 50 * (2 * (cell.y - SKY_HEXES) + (cell.x & 1)) / land->rows;
    int rough = noise_at(SEED, cell.x, cell.y, 3, 2) * 100 / NOISE_MAX;
    int climb = climb_at(land, cell) + (rough - 50) / 4;
    int level = clamp_int(climb * land->summit / 100 + (climb > -30), 0, SCENE_MAX_LEVEL);
    int shore = across + 44 - down + (rough - 50) / 3;
    int from_village = grid_distance(SCENE_GRID, cell, land->village);
    int woods = from_village < 4 ? 45 : noise_at(SEED + 1, cell.x, cell.y, 4, 2) * 100 / NOISE_MAX;
    SceneHex hex = {land->art.terrains[terrain_for(climb, shore, woods)], (uint8_t)level, 0, 0,
                    false};
    if (shore < 0 && climb <= 0)
        hex.level = 0;
    else if (from_village <= 2 && climb <= 0 && (cell.x - land->village.x) % 2 == 0 &&
             (cell.x == land->village.x ? from_village == 0 : cell.y != land->village.y))
        hex.thing = land->art.houses[from_village ? 1 + (cell.x / 2 + cell.y / 2) % 2 : 0];
    else if (cell.x == land->village.x && cell.y > land->village.y)
        hex.paths = SCENE_ROAD;
    return hex;
}

static void draw_stars(const Lighting *lighting, Canvas *canvas, int rows)
{
    const Theme *theme = lighting->theme;
    Thing star = {.glyph = U'·', .ascii = '.', .ink = theme->things[theme->marks[MARK_OPEN]].ink};
    GlyphStyle glyphs = {.lighting = lighting};
    for (int y = 0; y < min_int(rows, canvas->height); y++)
        for (int x = 0; x < canvas->width; x++)
            if (hash_cell(SEED, x, y) % (100 * (uint32_t)rows) <
                STAR_PERCENT * (uint32_t)(rows - y))
                glyph_stamp(&glyphs, &star, STAMP_MARK, canvas_at(canvas, x, y));
}

static Colour letter_colour(ColourMode mode, int pixel_row)
{
    return colour_fit(mode, rgb_mix(0xfff6d8, 0xffb84a, pixel_row * 256 / (2 * LETTER_ROWS - 2)));
}

static void draw_letter_cell(ColourMode mode, int row, int column, CanvasCell *cell)
{
    bool upper = lettering[2 * row][column] != ' ', lower = lettering[2 * row + 1][column] != ' ';
    if (!upper && !lower)
        return;
    if (mode == COLOURS_NONE) {
        *cell = (CanvasCell){.glyph = !lower ? '"' : upper ? '#' : 'o', .style = STYLE_BOLD};
        return;
    }
    Colour below = cell->glyph == BLOCK_LOWER_HALF ? cell->foreground : cell->background;
    *cell = (CanvasCell){BLOCK_LOWER_HALF, lower ? letter_colour(mode, 2 * row + 1) : below,
                         upper ? letter_colour(mode, 2 * row) : cell->background, 0};
}

static void draw_name(ColourMode mode, Canvas *canvas, int top)
{
    int width = (int)strlen(lettering[0]), left = (canvas->width - width) / 2;
    Rect whole = {0, 0, canvas->width, canvas->height};
    for (int row = 0; row < LETTER_ROWS; row++)
        for (int column = 0; column < width; column++)
            if (rect_contains(whole, left + column, top + row))
                draw_letter_cell(mode, row, column, canvas_at(canvas, left + column, top + row));
}

int backdrop_draw(const Theme *theme, ColourMode mode, bool console_font, Canvas *canvas)
{
    Projection at = projection_of(ZOOM_NORMAL, mode);
    int hex_rows = at.slices / SLICES, horizon = min_int(canvas->height / 2, SKY_HEXES * hex_rows);
    Landscape land = {.columns = max_int(canvas->width / at.columns, 1),
                      .rows = max_int((canvas->height - horizon) / hex_rows, 1)};
    land.summit = horizon / 2;
    land.village = (Cell){MARGIN + land.columns * 68 / 100, SKY_HEXES + land.rows * 58 / 100};
    world_scene_init(&land.art, theme);
    Scene scene = {.width = land.columns + 2 * MARGIN,
                   .height = SKY_HEXES + land.rows + 2 * MARGIN,
                   .hex_at = hex_at,
                   .source = &land,
                   .season = SCENE_SUMMER,
                   .hour = SCENE_DUSK,
                   .sky_rows = horizon + 1};

    View *view = view_new(theme);
    view_set_colours(view, mode, console_font);
    view_set_area(view, (Rect){0, 0, canvas->width, canvas->height});
    ScreenSpot origin = view_origin(view);
    view_pan(view, &scene, MARGIN * at.columns - origin.x,
             SKY_HEXES * hex_rows - horizon - origin.y);
    view_draw(view, &scene, canvas);
    view_free(view);

    Lighting *lighting = xmalloc(1, sizeof *lighting);
    lighting_bake(lighting, theme, (Conditions){.mode = mode});
    draw_stars(lighting, canvas, max_int(horizon / 2 - 1, 1));
    free(lighting);
    int top = max_int(horizon / 2 - LETTER_ROWS, 1);
    draw_name(mode, canvas, top);
    return top + LETTER_ROWS + 1;
}
