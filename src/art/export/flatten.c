// A pack of square overlays as a terrain sheet.
#include "art/export/flatten.h"

#include <stdlib.h>

#include "art/export/packing.h"
#include "core/memory.h"
#include "core/parallel.h"

enum { MAX_STACK = 10, BLOB_TILES = 47, MAX_TERRAINS = 64, MAX_PIXELS = 4096 * 4096 };

// What one frame is drawn from, bottom to top, and 0 after the last.
typedef struct {
    TileId tiles[MAX_STACK];
} TileStack;

typedef struct {
    const Atlas *atlas;
    const Limits *limits;
    Problem *problem;
    SheetTags *tags;
    Image *image;
    Names names;       // of the tags' terrains
    TileStack *stacks; // by frame
    size_t stack_count, most_stacks;
    size_t left_out; // pairs of terrains
} Flattening;

static TaggedTile add_frame(Flattening *flattening, TileStack stack, Mask mask)
{
    APPEND(flattening->stacks, flattening->stack_count, stack);
    return (TaggedTile){(int32_t)flattening->stack_count - 1, mask, .confidence = 1, .weight = 1};
}

// A path's pieces are an edge set as they are, and need no flattening.
static void add_path_tile(Flattening *flattening, int terrain, TileId tile, Mask mask)
{
    SheetTags *tags = flattening->tags;
    size_t at = 0;
    while (at < tags->set_count && tags->sets[at].terrain != terrain)
        at++;
    if (at == tags->set_count)
        APPEND(tags->sets, tags->set_count,
               (TaggedSet){terrain, NO_TERRAIN, .scheme = SCHEME_EDGE});
    APPEND(tags->sets[at].tiles, tags->sets[at].tile_count,
           add_frame(flattening, (TileStack){{tile}}, mask));
}

static void add_plain_tiles(Flattening *flattening)
{
    SheetTags *tags = flattening->tags;
    for (int tile = 1; tile <= rules_tile_count(atlas_rules(flattening->atlas)); tile++) {
        TileFacts facts = atlas_tile(flattening->atlas, (TileId)tile);
        if (!facts.terrain || facts.role == ROLE_OVERLAY ||
            (facts.role == ROLE_PATH && facts.mask & SQUARE_CORNERS))
            continue;
        int32_t number = names_add(&flattening->names, facts.terrain);
        if ((size_t)number == tags->terrain_count)
            APPEND(tags->terrains, tags->terrain_count,
                   (TaggedTerrain){.name = xstrdup(facts.terrain)});
        TaggedTerrain *terrain = &tags->terrains[number];
        if (facts.role == ROLE_PATH)
            add_path_tile(flattening, number, (TileId)tile, facts.mask);
        else
            APPEND(terrain->full, terrain->full_count,
                   add_frame(flattening, (TileStack){{(TileId)tile}}, 0));
    }
}

// A row of 3x3 blocks, one for each blob mask, with the first terrain in their middles.
static void draw_blocks(Map *map, const Mask masks[BLOB_TILES], const char *terrain,
                        const char *other)
{
    map_init(map, GRID_SQUARE, 3 * BLOB_TILES, 3);
    MapTerrain own = map_add_terrain(map, terrain), theirs = map_add_terrain(map, other);
    for (int i = 0; i < BLOB_TILES; i++) {
        Cell middle = {3 * i + 1, 1};
        map->cells[map_index(map, middle)] = own;
        for (int bit = 0; bit < MAX_EDGES; bit++)
            map->cells[map_index(map, grid_neighbour(GRID_SQUARE, middle, bit))] =
                masks[i] >> bit & 1 ? own : theirs;
    }
}

static TileStack stack_of_block(const Resolution *resolution, int block)
{
    TileStack stack = {0};
    size_t count = 0;
    for (size_t i = 0; i < resolution->layer_count && count < MAX_STACK; i++) {
        TileId tile = resolution->layers[i].tiles[resolution->width + 3 * block + 1];
        if (tile)
            stack.tiles[count++] = tile;
    }
    return stack;
}

// Adds nothing if `other` lays no overlay on the terrain.
static bool add_pair(Flattening *flattening, int terrain, int other, const Mask masks[BLOB_TILES])
{
    SheetTags *tags = flattening->tags;
    Map map;
    draw_blocks(&map, masks, tags->terrains[terrain].name, tags->terrains[other].name);
    Resolution resolution = {0};
    bool ok = resolve(atlas_rules(flattening->atlas), &map, &(ResolveOptions){0},
                      flattening->limits, &resolution, flattening->problem);
    bool has_overlays = false;
    for (int i = 0; ok && i < BLOB_TILES; i++)
        has_overlays |= stack_of_block(&resolution, i).tiles[1] != 0;
    if (has_overlays && flattening->stack_count + BLOB_TILES > flattening->most_stacks) {
        flattening->left_out++;
    } else if (has_overlays) {
        TaggedSet set = {terrain, other, .scheme = SCHEME_BLOB};
        for (int i = 0; i < BLOB_TILES - 1; i++)
            APPEND(set.tiles, set.tile_count,
                   add_frame(flattening, stack_of_block(&resolution, i), masks[i]));
        const TaggedTerrain *own = &tags->terrains[terrain];
        for (size_t i = 0; i < own->full_count; i++)
            APPEND(set.tiles, set.tile_count,
                   (TaggedTile){own->full[i].frame, UINT8_MAX, .confidence = 1, .weight = 1});
        APPEND(tags->sets, tags->set_count, set);
    }
    resolution_free(&resolution);
    map_free(&map);
    return ok;
}

// Terrains that the pack lists together go first, as the likeliest to meet.
static bool add_pairs(Flattening *flattening)
{
    const SheetTags *tags = flattening->tags;
    Mask masks[MASK_COUNT];
    tagged_set_missing(&(TaggedSet){.scheme = SCHEME_BLOB}, masks);
    int count = (int)tags->terrain_count;
    for (int apart = 1; apart < count; apart++) {
        for (int i = 0; i + apart < count; i++) {
            if (!tags->terrains[i].full_count || !tags->terrains[i + apart].full_count)
                continue;
            if (i + apart >= MAX_TERRAINS)
                flattening->left_out++;
            else if (!add_pair(flattening, i, i + apart, masks) ||
                     !add_pair(flattening, i + apart, i, masks))
                return false;
        }
    }
    return true;
}

static Pixel mean_colour(const SheetTags *tags, const Image *image, int32_t frame)
{
    Image tile = sheet_cut_frame(
        &(Sheet){.image = image, .layout = tags->layout, .columns = tags->columns}, frame);
    uint64_t red = 0, green = 0, blue = 0, weight = 1;
    for (const Pixel *pixel = tile.pixels; pixel < tile.pixels + tile.width * tile.height;
         pixel++) {
        red += pixel->r * pixel->a;
        green += pixel->g * pixel->a;
        blue += pixel->b * pixel->a;
        weight += pixel->a;
    }
    image_free(&tile);
    return (Pixel){(uint8_t)(red / weight), (uint8_t)(green / weight), (uint8_t)(blue / weight),
                   UINT8_MAX};
}

static bool paint_frame(void *context, size_t frame, __attribute__((unused)) int worker,
                        Problem *problem)
{
    const Flattening *flattening = context;
    const TileId *tiles = flattening->stacks[frame].tiles;
    for (int i = 0; i < MAX_STACK && tiles[i]; i++)
        if (!packing_draw_tile(flattening->atlas, tiles[i], flattening->tags, (int32_t)frame,
                               flattening->limits, flattening->image, problem))
            return false;
    return true;
}

static bool paint(Flattening *flattening, Image *image)
{
    SheetTags *tags = flattening->tags;
    Image size = packing_size(tags);
    if (!limits_reserve(flattening->limits, image_bytes(&size), "the terrain sheet",
                        flattening->problem))
        return false;
    *image = image_new(size.width, size.height);
    flattening->image = image;
    if (!parallel_for(flattening->stack_count, PACKING_FRAMES_PER_THREAD, paint_frame, flattening,
                      flattening->problem))
        return false;
    for (size_t i = 0; i < tags->set_count; i++)
        tags->terrains[tags->sets[i].terrain].colour =
            mean_colour(tags, image, tags->sets[i].tiles[0].frame);
    for (size_t i = 0; i < tags->terrain_count; i++)
        if (tags->terrains[i].full_count > 0)
            tags->terrains[i].colour = mean_colour(tags, image, tags->terrains[i].full[0].frame);
    return true;
}

bool flatten_pack(const Atlas *atlas, bool crops, const Limits *limits, SheetTags *tags,
                  Image *image, Problem *problem)
{
    *tags = packing_grid_for(atlas);
    *image = (Image){0};
    tags->warnings = json_array();
    if (crops && (tags->diamond.width != tags->layout.width ||
                  tags->diamond.height != tags->layout.height)) {
        warnings_add(tags->warnings, "art that pokes out of its cell is cut off");
        tags->layout = (SheetLayout){tags->diamond.width, tags->diamond.height, 0, 0};
        tags->diamond = (FrameBox){0};
    }
    Flattening flattening = {
        atlas, limits, problem, tags,
        .most_stacks = MAX_PIXELS / ((size_t)tags->layout.width * (size_t)tags->layout.height)};
    add_plain_tiles(&flattening);
    bool ok = add_pairs(&flattening);
    for (tags->columns = 1; (size_t)tags->columns * (size_t)tags->columns < flattening.stack_count;)
        tags->columns++;
    tags->rows = ((int32_t)flattening.stack_count + tags->columns - 1) / tags->columns;
    ok = ok && paint(&flattening, image);
    warnings_add(tags->warnings, "an editor puts one tile on a cell, so its brush cannot show a "
                                 "cell that two other terrains spill onto");
    if (flattening.left_out > 0)
        warnings_add(tags->warnings, "%zu pairs of terrains get no border, to keep the sheet small",
                     flattening.left_out);
    names_free(&flattening.names);
    free(flattening.stacks);
    return ok;
}
