// The part of a description that is about sheets.
#include "art/tileset/sheet/sheets.h"
#include "core/json.h"

static json_t *tile_name(const Atlas *atlas, TileId tile)
{
    return json_text(atlas_tile(atlas, tile).name);
}

static json_t *terrain_name(const SheetTags *tags, int terrain)
{
    return terrain == NO_TERRAIN ? json_null() : json_text(tags->terrains[terrain].name);
}

static void describe_origin(const Sheets *sheets, const Atlas *atlas, const SheetTile *tile,
                            json_t *json)
{
    const TileRecipe *recipe = &tile->recipe;
    if (recipe->kind != RECIPE_FRAME) {
        json_t *parts = json_array();
        for (int i = 0; i < VERTEX_CELLS; i++)
            if (recipe->parts[i])
                json_array_append_new(parts, tile_name(atlas, recipe->parts[i]));
        json_object_set(json, "made_from", json_array_get(parts, 0));
        json_object_set_new(json, "parts", parts);
        return;
    }
    const SheetSource *source = &sheets->sources[recipe->source];
    json_object_update_new(
        json,
        json_pack("{so s[ii] sf sb sb}", "sheet", json_text(source->sheet.name), "at",
                  recipe->frame % source->found.columns, recipe->frame / source->found.columns,
                  "confidence", round(tile->confidence * 100.0) / 100, "doubtful",
                  sheet_tile_is_doubtful(tile), "corrected", tile->is_corrected));
}

static json_t *describe_tile(const Sheets *sheets, const Atlas *atlas, TileId id)
{
    const SheetTile *tile = &sheets->tiles[id - 1];
    TileFacts facts = atlas_tile(atlas, id);
    json_t *json = json_pack("{so ss? ss so si si sI sI}", "name", json_text(facts.name), "terrain",
                             facts.terrain, "role", layer_role_names[facts.role], "land_edges",
                             mask_to_json(SHAPE_SQUARE, facts.mask), "mask", facts.mask, "weight",
                             tile->weight, "width", (json_int_t)sheets->frame_size.x, "height",
                             (json_int_t)sheets->frame_size.y);
    if (tile->set != NO_SET) {
        const TaggedSet *set = &sheets->tags.sets[tile->set];
        json_object_set_new(json, "on", terrain_name(&sheets->tags, set->on));
        json_object_set_new(json, "scheme", json_string(scheme_names[set->scheme]));
    }
    describe_origin(sheets, atlas, tile, json);
    if (tile->animation_count) {
        json_t *frames = json_array();
        for (size_t i = 0; i < tile->animation_count; i++)
            json_array_append_new(frames, tile_name(atlas, tile->animation[i]));
        json_object_set_new(json, "frames", frames);
    }
    return json;
}

// `missing` is what the sheet lacks, and `made` those of them that can be put together in full.
static json_t *describe_masks(const Sheets *sheets, const TaggedSet *set)
{
    bool is_drawn[MASK_COUNT] = {0}, is_made[MASK_COUNT] = {0};
    for (size_t i = 0; i < set->tile_count; i++) {
        const TaggedTile *tile = &set->tiles[i];
        is_drawn[tile->mask] |= sheets->tiles[tile->frame - 1].recipe.kind == RECIPE_FRAME;
        is_made[tile->mask] |= tile->confidence == 1;
    }
    is_drawn[UINT8_MAX] |= sheets->tags.terrains[set->terrain].full_count > 0;
    json_t *masks = json_array(), *missing = json_array(), *made = json_array();
    for (int mask = 0; mask < MASK_COUNT; mask++) {
        bool is_full = set->scheme == SCHEME_CORNER && (!mask || mask == SQUARE_CORNERS);
        if (is_full || scheme_reduce(set->scheme, (Mask)mask) != mask)
            continue;
        json_array_append_new(is_drawn[mask] ? masks : missing, json_integer(mask));
        if (is_made[mask] && !is_drawn[mask])
            json_array_append_new(made, json_integer(mask));
    }
    return json_pack("{so so so}", "masks", masks, "missing", missing, "made", made);
}

static json_t *describe_set(const Sheets *sheets, size_t number)
{
    const TaggedSet *set = &sheets->tags.sets[number];
    json_t *ids = json_deep_copy(json_array_get(sheets->set_ids, number));
    json_t *json =
        json_pack("{sO so ss so so ss}", "name", json_array_get(ids, 0), "ids", ids, "role",
                  "overlay", "terrain", terrain_name(&sheets->tags, set->terrain), "on",
                  terrain_name(&sheets->tags, set->on), "scheme", scheme_names[set->scheme]);
    json_object_update_new(json, describe_masks(sheets, set));
    return json;
}

// A terrain's masks are those of its first set that is used.
static json_t *describe_terrain(const Sheets *sheets, size_t number)
{
    const SheetTerrain *terrain = &sheets->terrains[number];
    Pixel colour = sheets->tags.terrains[number].colour;
    json_t *json =
        json_pack("{so so si so ss? s[] s[]}", "name", terrain_name(&sheets->tags, (int)number),
                  "ids", json_deep_copy(terrain->ids), "priority", terrain->priority, "color",
                  json_sprintf("#%02x%02x%02x", colour.r, colour.g, colour.b), "scheme",
                  terrain->scheme ? scheme_names[terrain->scheme] : NULL, "masks", "missing");
    for (size_t i = 0; i < sheets->tags.set_count; i++) {
        const TaggedSet *set = &sheets->tags.sets[i];
        if ((size_t)set->terrain == number && set->scheme == terrain->scheme) {
            json_object_update_new(json, describe_masks(sheets, set));
            break;
        }
    }
    return json;
}

static json_t *describe_source(const SheetSource *source)
{
    json_t *json = json_pack("{so si si}", "name", json_text(source->sheet.name), "width",
                             source->sheet.image.width, "height", source->sheet.image.height);
    json_object_update_new(json, sheet_tags_to_json(&source->sheet.tags));
    if (source->frame_names.count) {
        json_t *files = json_array();
        for (int32_t i = 0; i < source->frame_names.count; i++)
            json_array_append_new(files, json_text(source->frame_names.items[i]));
        json_object_set_new(json, "files", files);
    }
    return json;
}

void sheets_describe(const Sheets *sheets, const Atlas *atlas, json_t *description)
{
    json_t *terrains = json_array(), *sets = json_array(), *tiles = json_array(),
           *sources = json_array();
    for (size_t i = 0; i < sheets->tags.terrain_count; i++)
        json_array_append_new(terrains, json_null());
    for (size_t i = 0; i < sheets->tags.terrain_count; i++)
        json_array_set_new(terrains, (size_t)sheets->terrains[i].priority,
                           describe_terrain(sheets, i));
    for (size_t i = 0; i < sheets->tags.set_count; i++)
        json_array_append_new(sets, describe_set(sheets, i));
    for (size_t i = 0; i < sheets->tile_count; i++)
        json_array_append_new(tiles, describe_tile(sheets, atlas, (TileId)(i + 1)));
    for (size_t i = 0; i < sheets->source_count; i++)
        json_array_append_new(sources, describe_source(&sheets->sources[i]));
    json_object_update_new(description, json_pack("{so so so so}", "terrains", terrains, "sets",
                                                  sets, "tiles", tiles, "sheets", sources));
}
