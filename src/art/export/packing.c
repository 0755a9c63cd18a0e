// All of an atlas's tiles on one sheet.
#include "art/export/packing.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "core/memory.h"
#include "core/number.h"
#include "core/parallel.h"

enum { NO_FRAME = -1 };

static int tile_count(const Atlas *atlas)
{
    return rules_tile_count(atlas_rules(atlas));
}

bool packing_is_possible(const Atlas *atlas)
{
    for (int tile = 1; tile <= tile_count(atlas); tile++)
        if (atlas_tile(atlas, (TileId)tile).picture_count != 1)
            return false;
    return tile_count(atlas) > 0 && atlas_cell_size(atlas).projection != PROJECTION_SELENE;
}

SheetTags packing_grid_for(const Atlas *atlas)
{
    CellSize cell = atlas_cell_size(atlas);
    Margins margins = atlas_margins(atlas);
    return (SheetTags){.layout = {margins.left + cell.width + margins.right,
                                  margins.top + cell.height + margins.bottom, 0, 0},
                       .is_isometric = cell.projection == PROJECTION_ISOMETRIC,
                       .diamond = {margins.left, margins.top, cell.width, cell.height}};
}

// The sheet that gives the most tiles, so that the fewest are copied.
static int choose_base(const Tileset *tileset, const Atlas *atlas, SheetLayout frame)
{
    size_t sheets = tileset_sheet_count(tileset), *counts = xcalloc(sheets + 1, sizeof *counts);
    for (int tile = 1; tile <= tile_count(atlas); tile++)
        counts[atlas_tile(atlas, (TileId)tile).sheet + 1]++;
    int best = NO_SHEET;
    for (int i = 0; i < (int)sheets; i++) {
        const TilesetSheet *sheet = tileset_sheet(tileset, (size_t)i);
        bool fits = sheet->file.size > 0 && sheet->tags.columns > 0 &&
                    sheet->tags.layout.width == frame.width &&
                    sheet->tags.layout.height == frame.height;
        if (fits && (best == NO_SHEET || counts[i + 1] > counts[best + 1]))
            best = i;
    }
    free(counts);
    return best;
}

// Each animation runs down a column, since Godot needs its frames at even steps.
static void place_animations(Packing *packing, const TaggedTile *tiles, size_t count)
{
    SheetTags *grid = &packing->grid;
    int32_t column = grid->columns, top = 0;
    for (size_t i = 0; i < count; i++) {
        const TaggedTile *tile = &tiles[i];
        if (tile->animation_count == 0 || packing->frames[tile->frame] != NO_FRAME)
            continue;
        if (column == grid->columns) {
            column = 0;
            top = grid->rows;
        }
        for (size_t step = 0; step <= tile->animation_count; step++) {
            int32_t *frame = &packing->frames[step ? tile->animation[step - 1] : tile->frame];
            if (*frame != NO_FRAME)
                break;
            *frame = (top + (int32_t)step) * grid->columns + column;
            grid->rows = max_int(grid->rows, top + (int32_t)step + 1);
        }
        column++;
    }
}

static void place_the_rest(Packing *packing)
{
    const SheetTags *tags = tileset_tags(packing->tileset);
    for (size_t i = 0; tags && i < tags->set_count; i++)
        if (tags->sets[i].tile_count > 0)
            place_animations(packing, tags->sets[i].tiles, tags->sets[i].tile_count);
    for (size_t i = 0; tags && i < tags->terrain_count; i++)
        if (tags->terrains[i].full_count > 0)
            place_animations(packing, tags->terrains[i].full, tags->terrains[i].full_count);
    SheetTags *grid = &packing->grid;
    int32_t next = grid->rows * grid->columns;
    for (int tile = 1; tile <= tile_count(packing->atlas); tile++)
        if (packing->frames[tile] == NO_FRAME)
            packing->frames[tile] = next++;
    grid->rows = (next + grid->columns - 1) / grid->columns;
}

static char *name_after(const TilesetSheet *base)
{
    const char *name = base ? upload_base_name(base->name) : "", *dot = strrchr(name, '.');
    return dot ? xasprintf("%.*s-packed.png", (int)(dot - name), name) : xstrdup("tiles.png");
}

bool packing_plan(const Tileset *tileset, const Atlas *atlas, const Limits *limits,
                  Packing *packing, Problem *problem)
{
    *packing = (Packing){tileset, atlas, .grid = packing_grid_for(atlas)};
    SheetTags *grid = &packing->grid;
    int base = choose_base(tileset, atlas, grid->layout);
    grid->columns = (int32_t)ceil(sqrt(tile_count(atlas)));
    if (base != NO_SHEET) {
        packing->base = tileset_sheet(tileset, (size_t)base);
        grid->layout = packing->base->tags.layout;
        grid->columns = packing->base->tags.columns;
        grid->rows = packing->base->tags.rows;
    }
    packing->file_name = name_after(packing->base);
    packing->frames = xcalloc((size_t)tile_count(atlas) + 1, sizeof *packing->frames);
    for (int tile = 1; tile <= tile_count(atlas); tile++) {
        TileFacts facts = atlas_tile(atlas, (TileId)tile);
        packing->frames[tile] = base != NO_SHEET && facts.sheet == base ? facts.frame : NO_FRAME;
    }
    place_the_rest(packing);
    int64_t width = (int64_t)grid->columns * (grid->layout.width + grid->layout.spacing);
    int64_t height = (int64_t)grid->rows * (grid->layout.height + grid->layout.spacing);
    if (width > limits->render_side || height > limits->render_side)
        return failure(problem, PROBLEM_TOO_LARGE,
                       "the tiles would pack into a sheet of %lldx%lld pixels, past the limit of "
                       "%dx%d (--max-render); for Tiled, images=loose needs no sheet",
                       (long long)width, (long long)height, limits->render_side,
                       limits->render_side);
    return true;
}

void packing_free(Packing *packing)
{
    free(packing->frames);
    free(packing->file_name);
    *packing = (Packing){0};
}

bool packing_base_has(const Packing *packing, TileId tile)
{
    const TilesetSheet *base = packing->base;
    return base && !base->tags.clear_colour.a &&
           packing->frames[tile] < base->tags.columns * base->tags.rows;
}

static void copy_tiles(const Packing *packing, bool base_only, const TaggedTile *tiles,
                       size_t count, TaggedTile **copies, size_t *copy_count)
{
    for (size_t i = 0; i < count; i++) {
        if (base_only && !packing_base_has(packing, (TileId)tiles[i].frame))
            continue;
        TaggedTile copy = {packing->frames[tiles[i].frame], tiles[i].mask, tiles[i].confidence,
                           .weight = tiles[i].weight};
        for (size_t step = 0; step < tiles[i].animation_count; step++)
            if (!base_only || packing_base_has(packing, (TileId)tiles[i].animation[step]))
                APPEND(copy.animation, copy.animation_count,
                       packing->frames[tiles[i].animation[step]]);
        APPEND(*copies, *copy_count, copy);
    }
}

SheetTags packing_tags(const Packing *packing, bool base_only)
{
    const SheetTags *all = tileset_tags(packing->tileset);
    SheetTags tags = packing->grid;
    if (base_only)
        tags.rows = packing->base->tags.rows;
    for (size_t i = 0; all && i < all->terrain_count; i++) {
        const TaggedTerrain *terrain = &all->terrains[i];
        TaggedTerrain copy = {xstrdup(terrain->name), .colour = terrain->colour};
        copy_tiles(packing, base_only, terrain->full, terrain->full_count, &copy.full,
                   &copy.full_count);
        APPEND(tags.terrains, tags.terrain_count, copy);
    }
    for (size_t i = 0; all && i < all->set_count; i++) {
        const TaggedSet *set = &all->sets[i];
        TaggedSet copy = {set->terrain, set->on, .scheme = set->scheme};
        copy_tiles(packing, base_only, set->tiles, set->tile_count, &copy.tiles, &copy.tile_count);
        if (copy.tile_count > 0)
            APPEND(tags.sets, tags.set_count, copy);
    }
    return tags;
}

Image packing_size(const SheetTags *grid)
{
    SheetLayout layout = grid->layout;
    int32_t border = 2 * layout.margin - layout.spacing;
    // A far margin as wide as a tile would be counted as more tiles.
    if (layout.margin >= min_int(layout.width, layout.height))
        border -= layout.margin;
    return (Image){grid->columns * (layout.width + layout.spacing) + border,
                   grid->rows * (layout.height + layout.spacing) + border, NULL};
}

bool packing_draw_tile(const Atlas *atlas, TileId tile, const SheetTags *grid, int32_t frame,
                       const Limits *limits, Image *image, Problem *problem)
{
    Sprite sprite;
    if (!atlas_sprite(atlas, tile, 0, limits, &sprite, problem))
        return false;
    FramePlace place =
        sheet_frame_place(&(Sheet){.layout = grid->layout, .columns = grid->columns}, frame);
    FrameBox cell = sheet_tags_cell(grid);
    int32_t left = cell.x + sprite.x, top = cell.y + sprite.y;
    for (int32_t y = max_int(top, 0); y < min_int(top + sprite.image.height, grid->layout.height);
         y++) {
        Pixel *row = image_row(image, place.y + y) + place.x;
        for (int32_t x = max_int(left, 0);
             x < min_int(left + sprite.image.width, grid->layout.width); x++)
            row[x] = pixel_over(image_row(&sprite.image, y - top)[x - left], row[x]);
    }
    limits_release(limits, image_bytes(&sprite.image));
    image_free(&sprite.image);
    return true;
}

// Without a ragged last row, where the added tiles begin.
static void copy_base(const TilesetSheet *base, Image *image)
{
    SheetLayout layout = base->tags.layout;
    int32_t height = layout.margin + base->tags.rows * (layout.height + layout.spacing);
    height = min_int(height, min_int(base->image.height, image->height));
    size_t row_bytes = (size_t)min_int(base->image.width, image->width) * sizeof(Pixel);
    for (int32_t y = 0; y < height; y++)
        memcpy(image_row(image, y), image_row(&base->image, y), row_bytes);
}

typedef struct {
    const Packing *packing;
    const Limits *limits;
    Image *image;
} SheetPainting;

static bool paint_tile(void *context, size_t index, __attribute__((unused)) int worker,
                       Problem *problem)
{
    const SheetPainting *painting = context;
    const Packing *packing = painting->packing;
    TileId tile = (TileId)(index + 1);
    bool is_copied = packing->base &&
                     packing->frames[tile] < packing->base->tags.columns * packing->base->tags.rows;
    return is_copied ||
           packing_draw_tile(packing->atlas, tile, &packing->grid, packing->frames[tile],
                             painting->limits, painting->image, problem);
}

bool packing_paint(const Packing *packing, const Limits *limits, Image *image, Problem *problem)
{
    *image = packing_size(&packing->grid);
    if (!limits_reserve(limits, image_bytes(image), "the packed sheet", problem))
        return false;
    *image = image_new(image->width, image->height);
    if (packing->base)
        copy_base(packing->base, image);
    return parallel_for((size_t)tile_count(packing->atlas), PACKING_FRAMES_PER_THREAD, paint_tile,
                        &(SheetPainting){packing, limits, image}, problem);
}
