// Makes the tiles that a set lacks, from the quarters of those that it has.
#include <limits.h>
#include <stdlib.h>

#include "art/tileset/diamond.h"
#include "art/tileset/sheet/draft.h"
#include "core/memory.h"

enum { FRAME_BYTES = 16 };
enum { NO_DONOR = -1, FORWARD_DIAGONAL = 0x22, BACK_DIAGONAL = 0x88 };

// The likeliest tile of each mask.
typedef struct {
    Scheme scheme;
    int32_t tiles[MASK_COUNT]; // a TileId, 0 for a clear tile, or NO_DONOR
} Donors;

static int32_t first_full(const SheetTags *tags, int terrain)
{
    return tags->terrains[terrain].full_count ? tags->terrains[terrain].full[0].frame : NO_DONOR;
}

static Donors find_donors(const SheetTags *tags, const TaggedSet *set)
{
    Donors donors = {.scheme = set->scheme};
    int weights[MASK_COUNT] = {0};
    for (int mask = 0; mask < MASK_COUNT; mask++)
        donors.tiles[mask] = NO_DONOR;
    if (set->scheme == SCHEME_CORNER) {
        donors.tiles[0] = set->on == NO_TERRAIN ? 0 : first_full(tags, set->on);
        donors.tiles[SQUARE_CORNERS] = first_full(tags, set->terrain);
    } else if (set->scheme == SCHEME_BLOB) {
        donors.tiles[UINT8_MAX] = first_full(tags, set->terrain);
    }
    for (size_t i = 0; i < set->tile_count; i++) {
        const TaggedTile *tile = &set->tiles[i];
        if (tile->weight > weights[tile->mask]) {
            weights[tile->mask] = tile->weight;
            donors.tiles[tile->mask] = tile->frame;
        }
    }
    return donors;
}

// The bits that decide how the quarter at a corner looks.
static Mask bits_beside(Scheme scheme, int corner)
{
    enum { SIDES_OF_NORTH_EAST = 0x05, CORNERS_BY_NORTH_EAST = 0x88 };
    return mask_rotate(SHAPE_SQUARE,
                       scheme == SCHEME_CORNER ? CORNERS_BY_NORTH_EAST : SIDES_OF_NORTH_EAST,
                       corner);
}

// The mask of the tile whose quarter is most like the one wanted.
static int best_donor(const Donors *donors, Mask mask, int corner, bool *fits)
{
    enum { MINOR = 32, MAJOR = 64, LONE = 16 };
    bool by_corners = donors->scheme == SCHEME_CORNER;
    Mask beside = bits_beside(donors->scheme, corner), own = corner_bit(corner);
    int best = NO_DONOR, least = INT_MAX;
    for (int other = 0; other < MASK_COUNT; other++) {
        Mask wrong = (Mask)(mask ^ other);
        int cost = mask_edge_count(wrong) +
                   mask_edge_count(wrong & beside) * (by_corners ? MINOR : MAJOR) +
                   mask_edge_count(wrong & own) * (by_corners ? 2 * MAJOR : MINOR);
        // A lone tile is often drawn apart from the rest, as RPG Maker's is.
        cost += other == 0 && !by_corners ? LONE : 0;
        if (donors->tiles[other] != NO_DONOR && cost < least) {
            least = cost;
            best = other;
        }
    }
    *fits = least < MINOR;
    return best;
}

// How unlike two tiles are along the diagonal that parts `corner` from its opposite.
static int64_t seam_cost(const Sheets *sheets, const TileRecipe *halves, int corner)
{
    Sprite first = sheets_paint(sheets, halves->parts[corner]),
           second = sheets_paint(sheets, halves->parts[corner ^ 2]);
    int64_t cost = 0;
    for (int32_t y = 0; y < first.image.height; y++)
        for (int32_t x = 0; x < first.image.width; x++) {
            Point point = diamond_locate(sheets->cell, &first, x, y);
            if (fabs(corner % 2 ? point.x + point.y - 1 : point.x - point.y) * sheets->cell.height >
                1)
                continue;
            Pixel a = image_row(&first.image, y)[x], b = image_row(&second.image, y)[x];
            cost += abs(a.r * a.a - b.r * b.a) + abs(a.g * a.a - b.g * b.a) +
                    abs(a.b * a.a - b.b * b.a) + UINT8_MAX * abs(a.a - b.a);
        }
    image_free(&first.image);
    image_free(&second.image);
    return cost;
}

// Two opposite corners are better made of halves, whose one seam lies in plain ground: two outer
// corners, or two inner ones, whichever meet better.
static bool plan_diagonal(const Sheets *sheets, const Donors *donors, Mask mask, TileRecipe *recipe)
{
    int64_t least = INT64_MAX;
    for (int corner = 0; corner < 2; corner++) {
        TileRecipe halves = {.kind = RECIPE_PARTS,
                             .corners = corner_bit(corner) | corner_bit(corner ^ 2)};
        Mask flip = halves.corners == mask ? 0 : SQUARE_CORNERS;
        int32_t first = donors->tiles[corner_bit(corner) ^ flip],
                second = donors->tiles[corner_bit(corner ^ 2) ^ flip];
        if (first == NO_DONOR || second == NO_DONOR)
            continue;
        halves.parts[corner] = (TileId)first;
        halves.parts[corner ^ 2] = (TileId)second;
        int64_t cost = seam_cost(sheets, &halves, corner);
        if (cost < least) {
            least = cost;
            *recipe = halves;
        }
    }
    return least != INT64_MAX;
}

// Leaves tag->frame 0 if nothing can be made.
static bool make_tile(const SheetDraft *draft, const Donors *donors, Mask mask, TaggedTile *tag)
{
    *tag = (TaggedTile){.mask = mask, .confidence = 1, .weight = 1};
    TileRecipe recipe = {.kind = RECIPE_PARTS, .corners = SQUARE_CORNERS};
    bool is_diagonal =
        donors->scheme == SCHEME_CORNER && (mask == FORWARD_DIAGONAL || mask == BACK_DIAGONAL);
    if (!is_diagonal || !plan_diagonal(draft->sheets, donors, mask, &recipe))
        for (int corner = 0; corner < VERTEX_CELLS; corner++) {
            bool fits;
            int donor = best_donor(donors, mask, corner, &fits);
            if (donor == NO_DONOR)
                return true;
            recipe.parts[corner] = (TileId)donors->tiles[donor];
            tag->confidence = fits ? tag->confidence : PARTLY_MADE;
        }
    if (!(recipe.parts[0] | recipe.parts[1] | recipe.parts[2] | recipe.parts[3]))
        return true;
    tag->frame = draft_add_recipe(draft, recipe);
    if (!tag->frame)
        return false;
    const SheetTile *made = &draft->sheets->tiles[tag->frame - 1];
    if (!limits_reserve(draft->pack->limits, made->animation_count * FRAME_BYTES, "the animations",
                        draft->pack->problem))
        return false;
    for (size_t i = 0; i < made->animation_count; i++)
        APPEND(tag->animation, tag->animation_count, made->animation[i]);
    return true;
}

static bool complete_set(const SheetDraft *draft, TaggedSet *set)
{
    SheetTags *tags = &draft->sheets->tags;
    Donors donors = find_donors(tags, set);
    for (int mask = 0; mask < MASK_COUNT; mask++) {
        if (donors.tiles[mask] != NO_DONOR || scheme_reduce(set->scheme, (Mask)mask) != mask)
            continue;
        TaggedTile tag;
        if (!make_tile(draft, &donors, (Mask)mask, &tag))
            return false;
        if (!tag.frame)
            continue;
        if (set->scheme != SCHEME_CORNER || (mask && mask != SQUARE_CORNERS)) {
            APPEND(set->tiles, set->tile_count, tag);
            continue;
        }
        TaggedTerrain *terrain = &tags->terrains[mask ? set->terrain : set->on];
        tag.mask = 0;
        APPEND(terrain->full, terrain->full_count, tag);
    }
    return true;
}

bool draft_complete_sets(SheetDraft *draft)
{
    SheetTags *tags = &draft->sheets->tags;
    for (size_t i = 0; i < tags->set_count; i++)
        if (!complete_set(draft, &tags->sets[i]))
            return false;
    return true;
}

bool draft_make_stand_ins(const SheetDraft *draft, int terrain, int set, TileId tiles[MASK_COUNT])
{
    const SheetTags *tags = &draft->sheets->tags;
    Donors donors = set == NO_SET ? (Donors){0} : find_donors(tags, &tags->sets[set]);
    for (int mask = 1; mask < SQUARE_CORNERS; mask++) {
        int32_t donor = set == NO_SET ? first_full(tags, terrain) : donors.tiles[mask];
        if (mask & SQUARE_SIDES || donor == NO_DONOR)
            continue;
        TileRecipe recipe = {.kind = RECIPE_PARTS, .corners = SQUARE_CORNERS};
        for (int corner = 0; corner < VERTEX_CELLS; corner++)
            recipe.parts[corner] = mask & corner_bit(corner) ? (TileId)donor : 0;
        if (set != NO_SET)
            recipe = (TileRecipe){.kind = RECIPE_CUT_OUT,
                                  .parts = {(TileId)donor},
                                  .corners = (Mask)(mask ^ SQUARE_CORNERS),
                                  .terrain = terrain,
                                  .ground = tags->sets[set].on};
        tiles[mask] = draft_add_recipe(draft, recipe);
        if (!tiles[mask])
            return false;
    }
    return true;
}
