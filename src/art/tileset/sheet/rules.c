// Gives the resolver a sheet's terrains, borders and tiles.
#include <stdlib.h>

#include "art/tileset/diamond.h"
#include "art/tileset/sheet/order.h"
#include "core/memory.h"
#include "core/number.h"

typedef struct {
    const SheetDraft *draft;
    Sheets *sheets;
    Rules *rules;
    bool *shows_through; // by set
    bool *has_set;       // by terrain: one that is used
    SetId *path_sets;    // by terrain
} Building;

static TerrainId terrain_id(const Sheets *sheets, int terrain)
{
    return terrain == NO_TERRAIN ? 0 : (TerrainId)(sheets->terrains[terrain].priority + 1);
}

// The share of a tile that is not opaque. A diamond's rim is left out, since its art may stop a
// pixel or two short of the outline.
static double clear_share(const Sheets *sheets, TileId tile)
{
    Sprite sprite = sheets_paint(sheets, tile);
    bool is_flat = sheets->cell.projection == PROJECTION_FLAT;
    double reach = is_flat ? 0.5 : 0.5 - 2.0 / sheets->cell.height;
    size_t clear = 0;
    for (int32_t y = 0; y < sprite.image.height; y++)
        for (int32_t x = 0; x < sprite.image.width; x++) {
            if (image_row(&sprite.image, y)[x].a == UINT8_MAX)
                continue;
            Point point = diamond_locate(sheets->cell, &sprite, x, y);
            clear += fmax(fabs(point.x - 0.5), fabs(point.y - 0.5)) < reach;
        }
    image_free(&sprite.image);
    return (double)clear / sheets->cell.width / sheets->cell.height * (is_flat ? 1 : 2);
}

static bool is_made(const Sheets *sheets, const TaggedTile *tile)
{
    return sheets->tiles[tile->frame - 1].recipe.kind != RECIPE_FRAME;
}

// Isometric blocks of two grounds leave a little of the diamond clear where one lies lower. They
// must still share a layer, so that those in front hide the sides of those behind.
static bool set_shows_through(const Sheets *sheets, const TaggedSet *set)
{
    bool may_be_blocks = sheets->cell.projection != PROJECTION_FLAT && set->on != NO_TERRAIN;
    double allowed = may_be_blocks ? 0.35 : 0;
    for (size_t i = 0; i < set->tile_count; i++)
        if (!is_made(sheets, &set->tiles[i]) &&
            clear_share(sheets, (TileId)set->tiles[i].frame) > allowed)
            return true;
    return false;
}

// Records what a tile and its later frames are. One that is a border and a full tile is a border.
static void note_tile(const Building *building, const TaggedTile *tag, int terrain, int set)
{
    const SheetTags *tags = &building->sheets->tags;
    bool is_open = set != NO_SET && tags->sets[set].scheme == SCHEME_CORNER &&
                   tags->sets[set].on == NO_TERRAIN;
    for (size_t step = 0; step <= tag->animation_count; step++) {
        int32_t index = (step ? tag->animation[step - 1] : tag->frame) - 1;
        TileFacts *facts = &building->draft->atlas->tiles[index].facts;
        SheetTile *tile = &building->sheets->tiles[index];
        if (tile->set != NO_SET)
            continue;
        facts->terrain = tags->terrains[terrain].name;
        facts->role = set == NO_SET ? ROLE_BASE : ROLE_OVERLAY;
        facts->mask = tag->mask;
        facts->covers = is_open ? tag->mask : SQUARE_CORNERS;
        tile->set = set;
        tile->confidence = tag->confidence;
        tile->weight = tag->weight;
    }
}

static uint16_t weight_of(const TaggedTile *tile)
{
    return (uint16_t)clamp_int(tile->weight, 1, UINT16_MAX);
}

static bool add_terrains(const Building *building)
{
    const Sheets *sheets = building->sheets;
    size_t count = sheets->tags.terrain_count;
    size_t *by_priority = xcalloc(count + 1, sizeof *by_priority);
    for (size_t i = 0; i < count; i++)
        by_priority[sheets->terrains[i].priority] = i;
    bool ok = true;
    for (size_t priority = 0; ok && priority < count; priority++) {
        size_t terrain = by_priority[priority];
        const TaggedTerrain *tags = &sheets->tags.terrains[terrain];
        TerrainId id = rules_add_terrain(building->rules, tags->name, (int32_t)priority,
                                         building->draft->pack->problem);
        ok = id != 0;
        for (size_t i = 0; ok && i < tags->full_count; i++) {
            rules_add_base(building->rules, id, (TileId)tags->full[i].frame,
                           weight_of(&tags->full[i]));
            note_tile(building, &tags->full[i], (int)terrain, NO_SET);
        }
        if (ok && sheets->terrains[terrain].is_apart)
            rules_keep_apart(building->rules, id);
    }
    free(by_priority);
    return ok;
}

static SetId add_set(const Building *building, int terrain)
{
    const Pack *pack = building->draft->pack;
    if (!limits_reserve(pack->limits, FAMILY_BYTES, "the rules", pack->problem))
        return 0;
    return rules_add_set(building->rules, building->sheets->tags.terrains[terrain].name,
                         building->sheets->terrains[terrain].priority, pack->problem);
}

// Adds the border, with stand-ins if it is of corner tiles that hide what is under them.
static bool add_border(const Building *building, int terrain, int set, BorderRule border)
{
    TileId tiles[MASK_COUNT] = {0};
    if (border.scheme == SCHEME_CORNER && (set == NO_SET || border.on)) {
        border.stand_in = add_set(building, terrain);
        if (!border.stand_in || !draft_make_stand_ins(building->draft, terrain, set, tiles))
            return false;
    }
    rules_add_border(building->rules, border);
    for (int mask = 0; mask < MASK_COUNT; mask++) {
        if (!tiles[mask])
            continue;
        // A cut-out shows the sheet's own border, so only a square quarter counts as missing.
        rules_add_made(building->rules, border.stand_in, (Mask)mask, tiles[mask], set != NO_SET);
        TileFacts *facts = &building->draft->atlas->tiles[tiles[mask] - 1].facts;
        facts->terrain = building->sheets->tags.terrains[terrain].name;
        facts->mask = (Mask)mask;
    }
    return true;
}

// A blob's middle tiles and its terrain's full tiles are variants of one another.
static bool share_full_tiles(const Building *building, int number, SetId id)
{
    enum { VARIANT_BYTES = 64 };
    const Pack *pack = building->draft->pack;
    const Sheets *sheets = building->sheets;
    const TaggedSet *set = &sheets->tags.sets[number];
    const TaggedTerrain *terrain = &sheets->tags.terrains[set->terrain];
    if (!limits_reserve(pack->limits, terrain->full_count * VARIANT_BYTES, "the rules",
                        pack->problem))
        return false;
    for (size_t i = 0; i < terrain->full_count; i++) {
        if (sheets->tiles[terrain->full[i].frame - 1].set != number)
            rules_add_to_set(building->rules, id, UINT8_MAX, (TileId)terrain->full[i].frame,
                             weight_of(&terrain->full[i]));
    }
    for (size_t i = 0; !terrain->full_count && i < set->tile_count; i++)
        if (set->tiles[i].mask == UINT8_MAX)
            rules_add_base(building->rules, terrain_id(sheets, set->terrain),
                           (TileId)set->tiles[i].frame, weight_of(&set->tiles[i]));
    return true;
}

static bool add_tagged_set(const Building *building, int number)
{
    const Sheets *sheets = building->sheets;
    const TaggedSet *set = &sheets->tags.sets[number];
    for (size_t i = 0; i < set->tile_count; i++)
        note_tile(building, &set->tiles[i], set->terrain, number);
    if (set->scheme != sheets->terrains[set->terrain].scheme)
        return true;
    BorderRule border = {terrain_id(sheets, set->terrain), terrain_id(sheets, set->on), set->scheme,
                         building->shows_through[number], .set = add_set(building, set->terrain)};
    if (!border.set || !add_border(building, set->terrain, number, border))
        return false;
    for (size_t i = 0; i < set->tile_count; i++) {
        const TaggedTile *tile = &set->tiles[i];
        if (is_made(sheets, tile))
            rules_add_made(building->rules, border.set, tile->mask, (TileId)tile->frame,
                           tile->confidence > PARTLY_MADE);
        else
            rules_add_to_set(building->rules, border.set, tile->mask, (TileId)tile->frame,
                             weight_of(tile));
    }
    if (set->scheme == SCHEME_BLOB && !share_full_tiles(building, number, border.set))
        return false;
    building->has_set[set->terrain] = true;
    if (set->scheme != SCHEME_CORNER && (!building->path_sets[set->terrain] || !border.on))
        building->path_sets[set->terrain] = border.set;
    return true;
}

static bool finish_terrain(const Building *building, int terrain)
{
    const Sheets *sheets = building->sheets;
    if (building->path_sets[terrain])
        rules_add_path(building->rules, building->path_sets[terrain]);
    if (building->has_set[terrain])
        return true;
    if (!sheets->tags.terrains[terrain].full_count)
        warnings_add(building->draft->pack->tileset->warnings,
                     "%s has no full tile, so its cells are left clear; add a sheet that has one, "
                     "or name one under \"tiles\" in pack.json",
                     sheets->tags.terrains[terrain].name);
    BorderRule ground = {.terrain = terrain_id(sheets, terrain), .scheme = SCHEME_CORNER};
    return sheets->terrains[terrain].scheme != SCHEME_CORNER ||
           add_border(building, terrain, NO_SET, ground);
}

bool draft_build_rules(SheetDraft *draft)
{
    Sheets *sheets = draft->sheets;
    const SheetTags *tags = &sheets->tags;
    Building building = {draft,
                         sheets,
                         draft->atlas->rules,
                         xcalloc(tags->set_count + 1, sizeof(bool)),
                         xcalloc(tags->terrain_count + 1, sizeof(bool)),
                         xcalloc(tags->terrain_count + 1, sizeof(SetId))};
    bool ok = true;
    for (size_t i = 0; ok && i < tags->set_count; i++) {
        building.shows_through[i] = set_shows_through(sheets, &tags->sets[i]);
        ok = limits_check(draft->pack->limits, draft->pack->problem);
    }
    ok = ok && sheets_order_terrains(draft, building.shows_through) && add_terrains(&building);
    for (size_t i = 0; ok && i < tags->set_count; i++)
        ok = add_tagged_set(&building, (int)i);
    for (size_t i = 0; ok && i < tags->terrain_count; i++)
        ok = finish_terrain(&building, (int)i);
    if (ok)
        rules_compile(building.rules);
    free(building.shows_through);
    free(building.has_set);
    free(building.path_sets);
    return ok;
}
