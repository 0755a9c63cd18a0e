// An atlas's tiles and their art.
#include <stdlib.h>
#include <string.h>

#include "art/tileset/model.h"
#include "art/tileset/sheet/sheets.h"
#include "core/memory.h"
#include "core/number.h"

const char *atlas_keep_text(Atlas *atlas, const char *text)
{
    int32_t index = names_add(&atlas->texts, text);
    return atlas->texts.items[index];
}

Tile *atlas_add_tile(Atlas *atlas, const char *name, Problem *problem)
{
    if (!rules_add_tile(atlas->rules, name, problem))
        return NULL;
    int32_t known = atlas->tile_names.count;
    int32_t index = names_add(&atlas->tile_names, name);
    if (index == known)
        APPEND(atlas->tiles, known,
               (Tile){.facts = {.name = atlas->tile_names.items[index], .sheet = NO_SHEET}});
    return &atlas->tiles[index];
}

void atlas_free(Atlas *atlas)
{
    for (int32_t i = 0; i < atlas->tile_names.count; i++)
        free(atlas->tiles[i].visual.textures);
    rules_free(atlas->rules);
    names_free(&atlas->tile_names);
    names_free(&atlas->texts);
    free(atlas->tiles);
    free(atlas->families);
    free(atlas);
}

const Family *atlas_families(const Atlas *atlas, size_t *count)
{
    *count = atlas->family_count;
    return atlas->families;
}

const Rules *atlas_rules(const Atlas *atlas)
{
    return atlas->rules;
}

CellSize atlas_cell_size(const Atlas *atlas)
{
    return atlas->cell;
}

Margins atlas_margins(const Atlas *atlas)
{
    return atlas->margins;
}

TileFacts atlas_tile(const Atlas *atlas, TileId tile)
{
    return atlas->tiles[tile - 1].facts;
}

TileId atlas_find_tile(const Atlas *atlas, const char *name)
{
    return (TileId)(names_find(&atlas->tile_names, name) + 1);
}

// A square's outline is a diamond if its first side starts at the middle of its top or its left.
static CellProjection projection_of(const Outline *outline)
{
    Box box = outline_bounds(outline);
    double across = (outline->corners[0].x - box.x) / box.width;
    double down = (outline->corners[0].y - box.y) / box.height;
    if (outline->shape != SHAPE_SQUARE || fmax(across, down) < 0.25)
        return PROJECTION_FLAT;
    return across > down ? PROJECTION_ISOMETRIC : PROJECTION_SELENE;
}

CellSize cell_size_of(const Outline *outline)
{
    Box box = outline_bounds(outline);
    CellSize cell = {max_int((int)lround(box.width), 1), max_int((int)lround(box.height), 1), 0,
                     .projection = projection_of(outline)};
    if (outline->shape == SHAPE_SQUARE && cell.projection == PROJECTION_FLAT)
        return cell;
    // Rounding down lets an odd hex overlap its neighbours, where rounding up would leave gaps.
    cell.width = max_int(cell.width & ~1, 2);
    cell.height = max_int(cell.height & ~1, 2);
    const Point *corners = outline->corners;
    if (outline->shape == SHAPE_HEX_FLAT)
        cell.side = clamp_int((int)lround(corners[1].x - corners[0].x), 0, cell.width);
    else if (outline->shape == SHAPE_HEX_POINTY)
        cell.side = clamp_int((int)lround(corners[2].y - corners[1].y), 0, cell.height);
    cell.side &= ~1;
    return cell;
}

void margins_include(Margins *margins, CellSize cell, Spot place, const Image *frame)
{
    margins->left = max_int(margins->left, (int)-place.x);
    margins->top = max_int(margins->top, (int)-place.y);
    margins->right = max_int(margins->right, (int)place.x + frame->width - cell.width);
    margins->bottom = max_int(margins->bottom, (int)place.y + frame->height - cell.height);
}

Spot pack_image_place(const PackImage *image)
{
    Box box = outline_bounds(&image->scan.outline);
    return (Spot){-lround(box.x), -lround(box.y)};
}

static bool pack_sprite(const Tile *tile, const Limits *limits, Sprite *sprite, Problem *problem)
{
    const Image *image = &tile->image->image;
    if (!limits_reserve(limits, image_bytes(image), "the tiles' art", problem))
        return false;
    Spot place = pack_image_place(tile->image);
    sprite->x = (int32_t)place.x;
    sprite->y = (int32_t)place.y;
    sprite->image = tile->turn.mirror || tile->turn.sides
                        ? turn_image(image, &tile->image->scan.outline, tile->turn)
                        : image_crop(image, 0, 0, image->width, image->height);
    return true;
}

// The middle of a texture's bottom edge stands on the centre of a diamond, or the foot of a hex.
// Selene's y offsets point up.
static bool selene_sprite(const Atlas *atlas, const Visual *visual, int picture,
                          const Limits *limits, Sprite *sprite, Problem *problem)
{
    const UploadFile *texture = visual->textures[picture];
    if (!image_read_png(texture->bytes, limits, &sprite->image, problem))
        return failure_within(problem, "%s", texture->path);
    flip_image(&sprite->image, visual->flip_x, visual->flip_y);
    CellSize cell = atlas->cell;
    int32_t ground = atlas->shape == SHAPE_SQUARE ? (cell.height + 1) / 2 : cell.height;
    sprite->x = (int32_t)floor((cell.width - sprite->image.width) / 2.0 + visual->offset_x);
    sprite->y = (int32_t)floor(ground - sprite->image.height - visual->offset_y);
    return true;
}

bool atlas_sprite(const Atlas *atlas, TileId tile, int picture, const Limits *limits,
                  Sprite *sprite, Problem *problem)
{
    const Tile *entry = &atlas->tiles[tile - 1];
    *sprite = (Sprite){0};
    if (picture >= entry->facts.picture_count)
        return failure(problem, PROBLEM_NOT_FOUND, "%s has no texture", entry->facts.name);
    if (atlas->kind == KIND_PACK)
        return pack_sprite(entry, limits, sprite, problem);
    if (atlas->kind == KIND_SELENE)
        return selene_sprite(atlas, &entry->visual, picture, limits, sprite, problem);
    if (atlas->kind == KIND_SHEETS) {
        size_t pixels = (size_t)(atlas->sheets->frame_size.x * atlas->sheets->frame_size.y);
        if (!limits_reserve(limits, pixels * sizeof(Pixel), "the tiles' art", problem))
            return false;
        *sprite = sheets_paint(atlas->sheets, tile);
        return true;
    }
    size_t size = (size_t)atlas->cell.width * (size_t)atlas->cell.height * sizeof(Pixel);
    if (!limits_reserve(limits, size, "the tiles' art", problem))
        return false;
    *sprite = (Sprite){atlas->paint(atlas->shape, &entry->drawn), -atlas->margins.left,
                       -atlas->margins.top};
    return true;
}

bool atlas_sprite_named(const Atlas *atlas, const char *name, const Limits *limits, Sprite *sprite,
                        Problem *problem)
{
    const Sheets *sheets = atlas->sheets;
    TileId tile = atlas_find_tile(atlas, name);
    if (tile && atlas_tile(atlas, tile).picture_count > 0)
        return atlas_sprite(atlas, tile, 0, limits, sprite, problem);
    for (size_t i = 0; sheets && i < sheets->source_count; i++) {
        const Image *image = &sheets->sources[i].sheet.image;
        if (strcmp(name, sheets->sources[i].sheet.name) != 0)
            continue;
        if (!limits_reserve(limits, image_bytes(image), "the sheet", problem))
            return false;
        *sprite = (Sprite){.image = image_crop(image, 0, 0, image->width, image->height)};
        return true;
    }
    int source;
    int32_t frame;
    if (!sheets || !sheets_find_frame(sheets, name, &source, &frame))
        return failure(problem, PROBLEM_NOT_FOUND, "there is no art for \"%.200s\"", name);
    *sprite = (Sprite){source_cut_frame(&sheets->sources[source], frame), (int32_t)-sheets->inset.x,
                       (int32_t)-sheets->inset.y};
    return true;
}

TileId atlas_animate(const Atlas *atlas, TileId tile, uint32_t step)
{
    if (!tile || !atlas->sheets)
        return tile;
    const SheetTile *moving = &atlas->sheets->tiles[tile - 1];
    size_t place = step % (moving->animation_count + 1);
    return place ? moving->animation[place - 1] : tile;
}
