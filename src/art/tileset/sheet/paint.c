// Draws a sheet's tiles, those that are put together from others too.
#include <stdlib.h>

#include "art/tileset/diamond.h"
#include "art/tileset/sheet/sheets.h"
#include "core/memory.h"

// Colours are compared by the top four bits of each channel.
enum { COLOUR_BINS = 1 << 12, FULL_TILES_SAMPLED = 8, VISIBLE_ALPHA = 128 };

static Sprite blank_sprite(const Sheets *sheets)
{
    return (Sprite){image_new((int32_t)sheets->frame_size.x, (int32_t)sheets->frame_size.y),
                    (int32_t)-sheets->inset.x, (int32_t)-sheets->inset.y};
}

static int nearest_corner(Point point, Mask corners)
{
    static const Point places[VERTEX_CELLS] = {{1, 0}, {1, 1}, {0, 1}, {0, 0}};
    int nearest = diamond_corner_of(point);
    if (corners & corner_bit(nearest))
        return nearest;
    int after = (nearest + 1) % VERTEX_CELLS, before = after ^ 2;
    double along =
        (point.x - 0.5) * (places[after].x - 0.5) + (point.y - 0.5) * (places[after].y - 0.5);
    return along > 0 ? after : before;
}

static Sprite paint_parts(const Sheets *sheets, const TileRecipe *recipe)
{
    Sprite sprite = blank_sprite(sheets);
    Image parts[VERTEX_CELLS] = {0};
    for (int i = 0; i < VERTEX_CELLS; i++)
        if (recipe->parts[i])
            parts[i] = sheets_paint(sheets, recipe->parts[i]).image;
    for (int32_t y = 0; y < sprite.image.height; y++)
        for (int32_t x = 0; x < sprite.image.width; x++) {
            Point point = diamond_locate(sheets->cell, &sprite, x, y);
            const Image *part = &parts[nearest_corner(point, recipe->corners)];
            if (part->pixels)
                image_row(&sprite.image, y)[x] = image_row(part, y)[x];
        }
    for (int i = 0; i < VERTEX_CELLS; i++)
        image_free(&parts[i]);
    return sprite;
}

static size_t colour_bin(Pixel pixel)
{
    return (size_t)(pixel.r >> 4 << 8 | pixel.g >> 4 << 4 | pixel.b >> 4);
}

// Counts the share of a terrain's full tiles that each colour has.
static void weigh_colours(const Sheets *sheets, int terrain, float *weights)
{
    const TaggedTerrain *tags = &sheets->tags.terrains[terrain];
    size_t count = tags->full_count < FULL_TILES_SAMPLED ? tags->full_count : FULL_TILES_SAMPLED;
    for (size_t i = 0; i < count; i++) {
        Image image = sheets_paint(sheets, (TileId)tags->full[i].frame).image;
        for (size_t at = 0; at < image_bytes(&image) / sizeof(Pixel); at++)
            if (image.pixels[at].a >= VISIBLE_ALPHA)
                weights[colour_bin(image.pixels[at])] += 1 / (float)count;
        image_free(&image);
    }
}

typedef struct {
    CellSize cell;
    Sprite *sprite;
    Mask corners;                // the ground's
    const float *ground, *other; // how much of it and of the terrain each colour is
    Cell *queue;
    size_t count;
} Flood;

// A colour that both have goes with the quarter that it is in, unless the ground has more of it.
static void flood_pixel(Flood *flood, int32_t x, int32_t y)
{
    const Image *image = &flood->sprite->image;
    if (x < 0 || y < 0 || x >= image->width || y >= image->height)
        return;
    Pixel *pixel = &image_row(image, y)[x];
    size_t bin = colour_bin(*pixel);
    int corner = diamond_corner_of(diamond_locate(flood->cell, flood->sprite, x, y));
    if (pixel->a &&
        flood->ground[bin] > (flood->corners & corner_bit(corner) ? 0 : flood->other[bin])) {
        *pixel = (Pixel){0};
        flood->queue[flood->count++] = (Cell){x, y};
    }
}

// The ground is cleared from its own corners inward, so that specks of its colours within the
// terrain are kept.
static Sprite paint_cut_out(const Sheets *sheets, const TileRecipe *recipe)
{
    const double seed_reach = 0.35;
    Sprite sprite = sheets_paint(sheets, recipe->parts[0]);
    float *weights = xcalloc(2 * COLOUR_BINS, sizeof *weights);
    weigh_colours(sheets, recipe->ground, weights);
    weigh_colours(sheets, recipe->terrain, weights + COLOUR_BINS);
    Flood flood = {sheets->cell,
                   &sprite,
                   recipe->corners,
                   weights,
                   weights + COLOUR_BINS,
                   xmalloc(image_bytes(&sprite.image) / sizeof(Pixel), sizeof(Cell)),
                   0};
    for (int32_t y = 0; y < sprite.image.height; y++)
        for (int32_t x = 0; x < sprite.image.width; x++) {
            Point point = diamond_locate(sheets->cell, &sprite, x, y);
            bool is_outer = fmax(fabs(point.x - 0.5), fabs(point.y - 0.5)) > seed_reach;
            if (is_outer && recipe->corners & corner_bit(diamond_corner_of(point)))
                flood_pixel(&flood, x, y);
        }
    for (size_t i = 0; i < flood.count; i++)
        for (int edge = 0; edge < MAX_EDGES; edge++) {
            Cell next = grid_neighbour(GRID_SQUARE, flood.queue[i], edge);
            flood_pixel(&flood, next.x, next.y);
        }
    free(flood.queue);
    free(weights);
    return sprite;
}

Sprite sheets_paint(const Sheets *sheets, TileId tile)
{
    const TileRecipe *recipe = &sheets->tiles[tile - 1].recipe;
    if (recipe->kind == RECIPE_PARTS)
        return paint_parts(sheets, recipe);
    if (recipe->kind == RECIPE_CUT_OUT)
        return paint_cut_out(sheets, recipe);
    return (Sprite){source_cut_frame(&sheets->sources[recipe->source], recipe->frame),
                    (int32_t)-sheets->inset.x, (int32_t)-sheets->inset.y};
}
