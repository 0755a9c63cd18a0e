// A tileset's description.
#include "art/tileset/model.h"
#include "art/tileset/sheet/sheets.h"
#include "core/json.h"

static json_t *corners_of(const Outline *outline)
{
    json_t *corners = json_array();
    for (int i = 0; i < outline_corner_count(outline); i++)
        json_array_append_new(corners,
                              json_pack("[ff]", outline->corners[i].x, outline->corners[i].y));
    return corners;
}

static void describe_scan(const Tile *tile, json_t *json)
{
    const PackImage *image = tile->image;
    bool corrected =
        json_object_get(image->correction, "edges") || json_object_get(image->correction, "role");
    if (tile->turn.mirror || tile->turn.sides) {
        json_object_set_new(json, "made_from", json_text(image->name));
    } else {
        scan_tile_describe(&image->scan, json);
        json_object_set_new(json, "doubtful",
                            json_boolean(!corrected && image->scan.confidence < SCAN_DOUBTFUL));
        json_object_set_new(json, "corrected", json_boolean(corrected));
    }
    json_object_set_new(json, "weight", json_integer(image->weight));
    json_object_set_new(json, "width", json_integer(image->image.width));
    json_object_set_new(json, "height", json_integer(image->image.height));
    json_object_set_new(json, "outline", corners_of(&image->scan.outline));
}

static json_t *describe_tile(const Atlas *atlas, const Tile *tile)
{
    const TileFacts *facts = &tile->facts;
    json_t *json = json_pack("{so ss? ss}", "name", json_text(facts->name), "terrain",
                             facts->terrain, "role", layer_role_names[facts->role]);
    if (tile->image)
        describe_scan(tile, json);
    json_object_set_new(json, "land_edges", mask_to_json(atlas->shape, facts->mask));
    json_object_set_new(json, "mask", json_integer(facts->mask));
    return json;
}

// Whether a map can ask the family for the mask.
static bool is_wanted(const Atlas *atlas, const Family *family, Mask mask)
{
    if (family->role == ROLE_PATH)
        return atlas->shape != SHAPE_SQUARE || !(mask & ~SQUARE_SIDES);
    return mask &&
           (atlas->kind == KIND_SELENE || mask_drop_covered_corners(atlas->shape, mask) == mask);
}

static json_t *describe_family(const Atlas *atlas, const Family *family)
{
    json_t *masks = json_array(), *missing = json_array();
    for (int mask = 0; mask < 1 << shape_edge_count(atlas->shape); mask++) {
        if (family->set && rules_set_has_mask(atlas->rules, family->set, (Mask)mask))
            json_array_append_new(masks, json_integer(mask));
        else if (is_wanted(atlas, family, (Mask)mask))
            json_array_append_new(missing, json_integer(mask));
    }
    json_t *json = json_pack("{so}", "name", json_text(family->name));
    if (family->role == ROLE_BASE)
        json_object_set_new(json, "priority", json_integer(family->priority));
    else
        json_object_set_new(json, "role", json_string(layer_role_names[family->role]));
    json_object_set_new(json, "masks", masks);
    json_object_set_new(json, "missing", missing);
    return json;
}

static void describe_geometry(const Atlas *atlas, json_t *json)
{
    CellSize cell = atlas->cell;
    Spot step = layout_step(atlas->shape, cell);
    const Margins *margins = &atlas->margins;
    json_object_set_new(
        json, "cell",
        json_pack("{si si si sb ss s[ii]}", "width", cell.width, "height", cell.height, "side",
                  cell.side, "diamonds", cell.projection != PROJECTION_FLAT, "projection",
                  projection_names[cell.projection], "step", (int)step.x, (int)step.y));
    json_object_set_new(json, "margins",
                        json_pack("{si si si si}", "left", margins->left, "top", margins->top,
                                  "right", margins->right, "bottom", margins->bottom));
    if (atlas->kind != KIND_SELENE)
        json_object_set_new(json, "outline", corners_of(&atlas->outline));
}

json_t *tileset_describe(const Tileset *tileset, const Atlas *atlas)
{
    static const char *const kinds[KIND_COUNT] = {"pack", "selene", "drawn", "sheets"};
    json_t *shapes = json_array(), *tiles = json_array();
    json_t *terrains = json_array(), *sets = json_array();
    for (size_t i = 0; i < tileset->atlas_count; i++)
        json_array_append_new(shapes, json_string(shape_names[tileset->atlases[i]->shape]));
    for (int32_t i = 0; !atlas->sheets && i < atlas->tile_names.count; i++)
        json_array_append_new(tiles, describe_tile(atlas, &atlas->tiles[i]));
    for (size_t i = 0; i < atlas->family_count; i++)
        json_array_append_new(atlas->families[i].role == ROLE_BASE ? terrains : sets,
                              describe_family(atlas, &atlas->families[i]));
    json_t *json = json_pack("{ss ss so}", "kind", kinds[tileset->kind], "shape",
                             shape_names[atlas->shape], "shapes", shapes);
    describe_geometry(atlas, json);
    json_object_set_new(json, "terrains", terrains);
    json_object_set_new(json, "sets", sets);
    json_object_set_new(json, "tiles", tiles);
    if (atlas->sheets)
        sheets_describe(atlas->sheets, atlas, json);
    json_object_set_new(json, "ignored", json_deep_copy(tileset->ignored));
    json_object_set_new(json, "warnings", json_deep_copy(tileset->warnings));
    return json;
}
