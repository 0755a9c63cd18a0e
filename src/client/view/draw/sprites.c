// Stands trees, things and figures on the ground, from back to front.
#include <stdlib.h>

#include "client/view/draw/picture.h"
#include "core/memory.h"
#include "core/noise.h"

enum {
    TREE_SEED = 0x7ee5,
    IN_FRONT = UINT16_MAX,
    HALF_ROW = SLICES / 2,
    LANDFORM = SAMPLE_CLIFF | SAMPLE_WEST_EDGE | SAMPLE_EAST_EDGE | SAMPLE_PATH,
};

typedef struct {
    int column, slice; // of the middle of its foot, in the picture
    int depth, level;  // ground that is both nearer and higher hides it
    int spares;        // samples with any of these flags are left to show
    Shade shade;
} Stand;

const ThemeSprite *painting_sprite(const MapPainting *painting, ThemeThing thing)
{
    const Thing *art = &painting->theme->things[thing];
    const ThemeSprite *sprite =
        painting->projection.zoom == ZOOM_CLOSE ? &art->close : &art->normal;
    return painting->projection.lift && sprite->width ? sprite : NULL;
}

// The sprite's column `x`, where one past its last is only its shadow. Samples start at `first`.
static void paint_column(const ThemeSprite *sprite, Stand stand, int x, int first, int end,
                         PictureSample *samples)
{
    for (int y = first; y < end; y++) {
        PictureSample *sample = &samples[y - first];
        if ((sample->depth > stand.depth && sample->level > stand.level) ||
            sample->flags & stand.spares)
            continue;
        PaintId pixel = x < sprite->width ? sprite->pixels[x * sprite->height + y] : 0;
        if (pixel) {
            sample->paint = pixel;
            sample->shade = stand.shade;
            sample->level = (uint8_t)stand.level;
            sample->flags = SAMPLE_SPRITE;
            sample->cover = 0;
            sample->haze /= 2;
        } else if (x > 0 && y >= sprite->height - HALF_ROW) {
            sample->shade = max_int(sample->shade, SHADE_SHADOW);
        }
    }
}

static void stand_sprite(MapPainting *painting, ThemeThing thing, Stand stand)
{
    const ThemeSprite *sprite = painting_sprite(painting, thing);
    if (!sprite)
        return;
    Rect window = painting->picture.window;
    int left = stand.column - sprite->width / 2;
    int top = stand.slice - sprite->height - window.y * SLICES;
    int first = max_int(-top, 0), end = min_int(sprite->height, window.height * SLICES - top);
    int right = min_int(left + sprite->width + 1, window.x + window.width);
    for (int x = max_int(left, window.x); first < end && x < right; x++)
        paint_column(sprite, stand, x - left, first, end,
                     &picture_column(&painting->picture, x)[top + first]);
}

// Where trees stand, in eighths of a hex from its top left, and the edges that they overhang.
static const struct {
    int x, y;
    Mask overhangs;
} tree_places[] = {{2, 4, 1 << HEX_N | 1 << HEX_NW}, {6, 6, 1 << HEX_NE}, {2, 8, 0}};

// Trees keep back from water and from the brink of a cliff, so as to hide neither.
static Mask edges_to_spare(const MapPainting *painting, Cell cell, const PatchHex *hex)
{
    Mask edges = 0;
    for (int edge = 0; edge < HEX_EDGES; edge++) {
        Cell next = grid_neighbour(SCENE_GRID, cell, edge);
        if (!patch_contains(&painting->patch, next))
            continue;
        PatchInput is = patch_hex(&painting->patch, next)->is;
        if (painting->theme->terrains[is.terrain].wet || is.paths & SCENE_RIVER || is.thing ||
            (is.terrain && hex->is.level - is.level > 1))
            edges |= 1 << edge;
    }
    return edges;
}

static void stand_trees(MapPainting *painting, Cell cell, const PatchHex *hex,
                        const TerrainArt *art)
{
    const Projection *projection = &painting->projection;
    static const Shade shades[] = {SHADE_LIP, SHADE_NONE, SHADE_SOFT, SHADE_NONE};
    Mask spared = edges_to_spare(painting, cell, hex);
    for (uint32_t i = 0; i < COUNT_OF(tree_places); i++) {
        uint32_t chance = hash_cell(TREE_SEED + i, cell.x, cell.y);
        if (tree_places[i].overhangs & spared || (i == 2 && !spared && chance >> 28 > 3))
            continue;
        int across = (tree_places[i].x + (int)(chance % 3) - 1) * projection->columns / 8;
        int slice = projection_top(projection, cell) - 1 +
                    (tree_places[i].y - (int)(chance >> 4 & 1)) * projection->slices / 8;
        Stand stand = {.column = cell.x * projection->columns + across,
                       .slice = (slice + 1 - hex->is.level * projection->lift) & -HALF_ROW,
                       .depth = slice - painting_depth_origin(painting),
                       .level = hex->is.level,
                       .spares = projection->zoom == ZOOM_CLOSE ? 0 : LANDFORM,
                       .shade = shades[chance >> 20 & 3]};
        stand_sprite(painting, art->trees[(chance >> 8) % (uint32_t)art->tree_count], stand);
    }
}

// Feet are set on a half row, so that each character gets the two colours drawn for it.
static Stand middle_of(const MapPainting *painting, Cell cell, int level)
{
    const Projection *projection = &painting->projection;
    ScreenSpot anchor = projection_anchor(projection, cell, level);
    int front =
        projection_top(projection, cell) + projection->slices - painting_depth_origin(painting);
    return (Stand){anchor.x, (anchor.y + 1) * SLICES, front, level, 0, SHADE_NONE};
}

static void stand_on_hex(MapPainting *painting, Cell cell, bool with_trees, bool figures)
{
    const PatchHex *hex = patch_hex(&painting->patch, cell);
    const TerrainArt *art = &painting->theme->terrains[hex->is.terrain];
    if (figures && hex->is.figure) {
        Stand stand = middle_of(painting, cell, hex->is.level);
        stand.slice += HALF_ROW;
        stand.depth = IN_FRONT;
        stand.shade = SHADE_LIP;
        stand_sprite(painting, hex->is.figure, stand);
    } else if (!figures && hex->is.thing) {
        if (!hex->is.is_spent)
            stand_sprite(painting, hex->is.thing, middle_of(painting, cell, hex->is.level));
    } else if (!figures && with_trees && art->tree_count && !hex->is.paths) {
        stand_trees(painting, cell, hex, art);
    }
}

void paint_sprites(MapPainting *painting, bool with_trees)
{
    const HexPatch *patch = &painting->patch;
    for (int figures = 0; figures < 2; figures++)
        for (int half_row = 0; half_row < 2 * patch->height; half_row++)
            for (int x = (patch->origin.x ^ half_row) & 1; x < patch->width; x += 2)
                stand_on_hex(painting, (Cell){patch->origin.x + x, patch->origin.y + half_row / 2},
                             with_trees, figures);
}
