// Turns the corrected draft into tags: one for all the sheets, and one for each.
#include <stdlib.h>

#include "art/tileset/sheet/draft.h"
#include "core/json.h"
#include "core/memory.h"
#include "core/text.h"

typedef struct {
    SheetDraft *draft;
    int *terrains, *sets; // the settled number of each of the draft's, or -1
} Settling;

static void settle_terrains(const Settling *settling)
{
    const SheetDraft *draft = settling->draft;
    Sheets *sheets = draft->sheets;
    Names names = {0};
    for (size_t i = 0; i < draft->terrain_count; i++) {
        const DraftTerrain *terrain = &draft->terrains[i];
        settling->terrains[i] = NO_TERRAIN;
        if (terrain->is_ignored)
            continue;
        char *key = text_fold_name(terrain->name);
        size_t count = sheets->tags.terrain_count;
        int number = settling->terrains[i] = names_add(&names, key);
        free(key);
        if ((size_t)number == count) {
            APPEND(sheets->terrains, count, (SheetTerrain){.ids = json_array()});
            APPEND(sheets->tags.terrains, sheets->tags.terrain_count,
                   (TaggedTerrain){.name = xstrdup(terrain->name), .colour = terrain->colour});
        }
        json_array_append_new(sheets->terrains[number].ids, json_text(terrain->id));
        sheets->terrains[number].is_apart |= terrain->is_apart;
    }
    names_free(&names);
}

// Sets that come to have the same terrain, ground and scheme are one.
static void settle_sets(const Settling *settling)
{
    const SheetDraft *draft = settling->draft;
    SheetTags *tags = &draft->sheets->tags;
    bool *has_tiles = xcalloc(draft->set_count + 1, sizeof *has_tiles);
    for (size_t i = 0; i < draft->tile_count; i++)
        if (draft->tiles[i].set != NO_SET && !draft->tiles[i].is_dropped)
            has_tiles[draft->tiles[i].set] = true;
    for (size_t i = 0; i < draft->set_count; i++) {
        const DraftSet *set = &draft->sets[i];
        TaggedSet wanted = {.terrain = settling->terrains[set->terrain],
                            .scheme = set->scheme,
                            .on = set->on == NO_TERRAIN ? NO_TERRAIN : settling->terrains[set->on]};
        settling->sets[i] = NO_SET;
        if (set->is_ignored || !has_tiles[i] || wanted.terrain == NO_TERRAIN ||
            wanted.terrain == wanted.on)
            continue;
        size_t number = 0;
        while (number < tags->set_count &&
               (tags->sets[number].terrain != wanted.terrain ||
                tags->sets[number].on != wanted.on || tags->sets[number].scheme != wanted.scheme))
            number++;
        if (number == tags->set_count) {
            APPEND(tags->sets, tags->set_count, wanted);
            json_array_append_new(draft->sheets->set_ids, json_array());
        }
        json_array_append_new(json_array_get(draft->sheets->set_ids, number), json_text(set->id));
        settling->sets[i] = (int)number;
    }
    free(has_tiles);
}

static TileId add_frame(const SheetDraft *draft, int source, int32_t frame)
{
    return draft_add_recipe(draft, (TileRecipe){RECIPE_FRAME, source, .frame = frame});
}

static bool add_animation(const SheetDraft *draft, const DraftTile *tile, TileId id,
                          TaggedTile *tag)
{
    size_t count = tile->tag.animation_count;
    tag->animation = count ? xcalloc(count, sizeof *tag->animation) : NULL;
    for (size_t i = 0; i < count; i++) {
        tag->animation[i] = add_frame(draft, tile->source, tile->tag.animation[i]);
        if (!tag->animation[i])
            return false;
    }
    SheetTile *own = &draft->sheets->tiles[id - 1];
    for (size_t i = own->animation_count; i < count; i++)
        APPEND(own->animation, own->animation_count, (TileId)tag->animation[i]);
    return true;
}

// A corner tile with all its corners one way is a full tile.
static void place_tile(const Settling *settling, const DraftTile *tile, int *terrain, int *set)
{
    *set = tile->set == NO_SET ? NO_SET : settling->sets[tile->set];
    *terrain = tile->set == NO_SET ? settling->terrains[tile->terrain] : NO_TERRAIN;
    if (*set == NO_SET)
        return;
    const TaggedSet *tags = &settling->draft->sheets->tags.sets[*set];
    *terrain = tags->terrain;
    if (tags->scheme == SCHEME_CORNER && (!tile->tag.mask || tile->tag.mask == SQUARE_CORNERS)) {
        *terrain = tile->tag.mask ? tags->terrain : tags->on;
        *set = NO_SET;
    }
}

static bool settle_tile(const Settling *settling, const DraftTile *tile)
{
    const SheetDraft *draft = settling->draft;
    SheetTags *tags = &draft->sheets->tags;
    int terrain, set;
    place_tile(settling, tile, &terrain, &set);
    if (tile->is_dropped || terrain == NO_TERRAIN)
        return true;
    TaggedTile tag = tile->tag;
    TileId id = add_frame(draft, tile->source, tag.frame);
    if (!id)
        return false;
    tag.frame = id;
    tag.mask = set == NO_SET ? 0 : tag.mask;
    bool ok = add_animation(draft, tile, id, &tag);
    if (set == NO_SET)
        APPEND(tags->terrains[terrain].full, tags->terrains[terrain].full_count, tag);
    else
        APPEND(tags->sets[set].tiles, tags->sets[set].tile_count, tag);
    draft->sheets->tiles[id - 1].is_corrected |= tile->is_corrected;
    return ok;
}

// A terrain that pack.json made has no colour yet.
static Pixel mean_colour(const Sheets *sheets, TileId tile)
{
    Image image = sheets_paint(sheets, tile).image;
    uint64_t red = 0, green = 0, blue = 0, total = 1;
    for (size_t i = 0; i < image_bytes(&image) / sizeof(Pixel); i++) {
        Pixel pixel = image.pixels[i];
        red += (uint64_t)pixel.r * pixel.a;
        green += (uint64_t)pixel.g * pixel.a;
        blue += (uint64_t)pixel.b * pixel.a;
        total += pixel.a;
    }
    image_free(&image);
    return (Pixel){(uint8_t)(red / total), (uint8_t)(green / total), (uint8_t)(blue / total),
                   UINT8_MAX};
}

// Copies the tiles that are frames of one source, and numbers them as it does.
static void copy_own_tiles(const Sheets *sheets, int source, const TaggedTile *tiles, size_t count,
                           TaggedTile **out, size_t *out_count)
{
    for (size_t i = 0; i < count; i++) {
        TaggedTile tile = tiles[i];
        const TileRecipe *recipe = &sheets->tiles[tile.frame - 1].recipe;
        if (recipe->source != source)
            continue;
        tile.frame = recipe->frame;
        tile.animation =
            tile.animation_count ? xcalloc(tile.animation_count, sizeof *tile.animation) : NULL;
        for (size_t step = 0; step < tile.animation_count; step++)
            tile.animation[step] = sheets->tiles[tiles[i].animation[step] - 1].recipe.frame;
        APPEND(*out, *out_count, tile);
    }
}

// The number that a settled terrain has in one sheet's own tags, to which it is added if need be.
static int own_terrain(const SheetTags *all, int terrain, int *numbers, SheetTags *own)
{
    if (terrain != NO_TERRAIN && !numbers[terrain]) {
        APPEND(own->terrains, own->terrain_count,
               (TaggedTerrain){.name = xstrdup(all->terrains[terrain].name),
                               .colour = all->terrains[terrain].colour});
        numbers[terrain] = (int)own->terrain_count;
    }
    return terrain == NO_TERRAIN ? NO_TERRAIN : numbers[terrain] - 1;
}

static void settle_source(const Sheets *sheets, int source)
{
    const SheetTags *all = &sheets->tags, *found = &sheets->sources[source].found;
    SheetTags *own = &sheets->sources[source].sheet.tags;
    *own = (SheetTags){found->layout,
                       found->columns,
                       found->rows,
                       .is_isometric = found->is_isometric,
                       .diamond = found->diamond,
                       .warnings = json_incref(found->warnings)};
    int *numbers = xcalloc(all->terrain_count + 1, sizeof *numbers);
    for (size_t i = 0; i < all->terrain_count; i++) {
        TaggedTile *full = NULL;
        size_t count = 0;
        copy_own_tiles(sheets, source, all->terrains[i].full, all->terrains[i].full_count, &full,
                       &count);
        if (!count)
            continue;
        int number = own_terrain(all, (int)i, numbers, own);
        own->terrains[number].full = full;
        own->terrains[number].full_count = count;
    }
    for (size_t i = 0; i < all->set_count; i++) {
        TaggedSet set = {.scheme = all->sets[i].scheme};
        copy_own_tiles(sheets, source, all->sets[i].tiles, all->sets[i].tile_count, &set.tiles,
                       &set.tile_count);
        if (!set.tile_count)
            continue;
        set.terrain = own_terrain(all, all->sets[i].terrain, numbers, own);
        set.on = own_terrain(all, all->sets[i].on, numbers, own);
        APPEND(own->sets, own->set_count, set);
    }
    free(numbers);
}

// Every use of a frame is painted, to see through it or to make other tiles from it.
static bool check_reuse(const SheetDraft *draft)
{
    enum { MOST_MEAN_USES = 4, PIXELS_FOR_ANY_USE = 1 << 25 };
    const Sheets *sheets = draft->sheets;
    double art = 0, uses = 0;
    for (size_t i = 0; i < sheets->source_count; i++)
        art += (double)sheets->sources[i].sheet.image.width * sheets->sources[i].sheet.image.height;
    for (size_t i = 0; i < draft->tile_count; i++)
        uses += !draft->tiles[i].is_dropped;
    double used = uses * (double)sheets->frame_size.x * (double)sheets->frame_size.y;
    return used <= MOST_MEAN_USES * art + PIXELS_FOR_ANY_USE ||
           failure(draft->pack->problem, PROBLEM_TOO_LARGE,
                   "the tags use the same tiles past the limit of %d times over", MOST_MEAN_USES);
}

bool draft_settle(SheetDraft *draft)
{
    if (!check_reuse(draft))
        return false;
    Sheets *sheets = draft->sheets;
    Settling settling = {draft, xcalloc(draft->terrain_count + 1, sizeof(int)),
                         xcalloc(draft->set_count + 1, sizeof(int))};
    sheets->set_ids = json_array();
    settle_terrains(&settling);
    settle_sets(&settling);
    bool ok = true;
    for (size_t i = 0; ok && i < draft->tile_count; i++)
        ok = settle_tile(&settling, &draft->tiles[i]);
    free(settling.terrains);
    free(settling.sets);
    for (size_t i = 0; ok && i < sheets->tags.terrain_count; i++) {
        TaggedTerrain *terrain = &sheets->tags.terrains[i];
        if (!terrain->colour.a && terrain->full_count)
            terrain->colour = mean_colour(sheets, (TileId)terrain->full[0].frame);
    }
    for (size_t i = 0; ok && i < sheets->source_count; i++)
        settle_source(sheets, (int)i);
    return ok;
}
