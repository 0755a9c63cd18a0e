// A tagged sheet as a Tiled tileset with wangsets.
#include <stdlib.h>

#include "art/export/groups.h"
#include "art/export/writers.h"
#include "art/export/xml_write.h"
#include "core/memory.h"

static const char *const wangset_types[SCHEME_COUNT] = {
    [SCHEME_CORNER] = "corner", [SCHEME_EDGE] = "edge", [SCHEME_BLOB] = "mixed"};

// The tile that stands for a terrain in Tiled's lists.
static int32_t icon_of(const SheetTags *tags, const TerrainGroup *group, int place)
{
    const TaggedTerrain *terrain = &tags->terrains[group->terrains[place]];
    if (terrain->full_count > 0)
        return terrain->full[0].frame;
    for (size_t i = 0; i < group->tile_count; i++)
        if (group->tiles[i].own == place)
            return group->tiles[i].tile->frame;
    return -1;
}

static json_t *describe_colours(const SheetTags *tags, const TerrainGroup *group)
{
    json_t *colours = json_array();
    for (size_t i = 0; i < group->terrain_count; i++) {
        const TaggedTerrain *terrain = &tags->terrains[group->terrains[i]];
        json_array_append_new(colours, json_pack("{so so si si}", "name", json_text(terrain->name),
                                                 "color", export_colour(terrain->colour), "tile",
                                                 icon_of(tags, group, (int)i), "probability", 1));
    }
    return colours;
}

static json_t *describe_wang_tile(const GroupTile *tile)
{
    json_t *colours = json_array();
    for (int bit = 0; bit < MAX_EDGES; bit++)
        json_array_append_new(colours, json_integer(tile->around[bit] + 1));
    return json_pack("{si so}", "tileid", tile->tile->frame, "wangid", colours);
}

// Tiled tags only sides and corners, so a lone tile would be the ground to it, and would be strewn
// over that. A property keeps it for our own reader.
static json_t *describe_wangset(const SheetTags *tags, const TerrainGroup *group)
{
    json_t *tiles = json_array();
    Buffer lone = {0};
    for (size_t i = 0; i < group->tile_count; i++) {
        if (group->tiles[i].is_lone)
            buffer_printf(&lone, "%s%d", lone.size ? "," : "", group->tiles[i].tile->frame);
        else
            json_array_append_new(tiles, describe_wang_tile(&group->tiles[i]));
    }
    char *name = group_name(tags, group);
    json_t *wangset =
        json_pack("{so ss si so so}", "name", json_text(name), "type", wangset_types[group->scheme],
                  "tile", icon_of(tags, group, (int)group->terrain_count - 1), "colors",
                  describe_colours(tags, group), "wangtiles", tiles);
    if (lone.size && group->set_count == 1) {
        json_object_set_new(wangset, "properties",
                            json_pack("[{ss ss ss}]", "name", "lone", "type", "string", "value",
                                      buffer_text(&lone)));
    }
    buffer_free(&lone);
    free(name);
    return wangset;
}

static json_t *describe_animation(const TaggedTile *tile)
{
    json_t *frames = json_array();
    for (size_t i = 0; i <= tile->animation_count; i++)
        json_array_append_new(frames, json_pack("{si si}", "tileid",
                                                i ? tile->animation[i - 1] : tile->frame,
                                                "duration", EXPORT_FRAME_MILLISECONDS));
    return frames;
}

// Adds to the tile's node, which is made if there is none.
static void describe_tile(const GroupTile *tile, json_t **node)
{
    if (tile->probability == 1 && tile->tile->animation_count == 0)
        return;
    if (!*node)
        *node = json_pack("{si}", "id", tile->tile->frame);
    if (tile->probability != 1)
        json_object_set_new(*node, "probability", json_real(tile->probability));
    if (tile->tile->animation_count > 0)
        json_object_set_new(*node, "animation", describe_animation(tile->tile));
}

static json_t *describe_tiles(const ExportSheet *sheet, const TerrainGroups *groups)
{
    size_t frames = (size_t)sheet->tags->columns * (size_t)sheet->tags->rows;
    json_t **nodes = xcalloc(frames, sizeof *nodes);
    for (size_t i = 0; i < json_array_size(sheet->notes); i++) {
        json_t *note = json_array_get(sheet->notes, i);
        json_t **node = &nodes[json_integer_value(json_object_get(note, "id"))];
        if (!*node)
            *node = json_copy(note);
    }
    for (size_t i = 0; i < groups->count; i++)
        for (size_t j = 0; j < groups->items[i].tile_count; j++)
            describe_tile(&groups->items[i].tiles[j],
                          &nodes[groups->items[i].tiles[j].tile->frame]);
    json_t *tiles = json_array();
    for (size_t frame = 0; frame < frames; frame++)
        if (nodes[frame])
            json_array_append_new(tiles, nodes[frame]);
    free(nodes);
    return tiles;
}

// Tiled stands a tile's bottom left corner on its cell's, and then moves it by the offset.
static void describe_cell(const SheetTags *tags, json_t *tileset)
{
    FrameBox cell = sheet_tags_cell(tags);
    int32_t below = tags->layout.height - cell.height - cell.y;
    if (cell.x || below)
        json_object_set_new(tileset, "tileoffset", json_pack("{si si}", "x", -cell.x, "y", below));
    if (tags->is_isometric)
        json_object_set_new(tileset, "grid",
                            json_pack("{ss si si}", "orientation", "isometric", "width", cell.width,
                                      "height", cell.height));
}

json_t *tiled_tileset_tree(const ExportSheet *sheet)
{
    const SheetTags *tags = sheet->tags;
    json_t *tileset = json_pack("{so si si si si si si so si si}", "name", json_text(sheet->name),
                                "tilewidth", tags->layout.width, "tileheight", tags->layout.height,
                                "spacing", tags->layout.spacing, "margin", tags->layout.margin,
                                "tilecount", tags->columns * tags->rows, "columns", tags->columns,
                                "image", json_text(sheet->image_path), "imagewidth",
                                sheet->image->width, "imageheight", sheet->image->height);
    describe_cell(tags, tileset);
    if (tags->clear_colour.a)
        json_object_set_new(tileset, "transparentcolor", export_colour(tags->clear_colour));

    // One wangset paints all the terrains that meet. Those of a pair each keep to their own border.
    TerrainGroups merged = groups_merged(tags), apart = groups_apart(tags);
    json_t *wangsets = json_array();
    for (size_t i = 0; i < merged.count; i++)
        if (merged.items[i].set_count > 1)
            json_array_append_new(wangsets, describe_wangset(tags, &merged.items[i]));
    for (size_t i = 0; i < apart.count; i++)
        json_array_append_new(wangsets, describe_wangset(tags, &apart.items[i]));
    for (size_t i = 0; i < merged.count; i++)
        if (merged.items[i].set_count == 0)
            json_array_append_new(wangsets, describe_wangset(tags, &merged.items[i]));
    json_object_set_new(tileset, "tiles", describe_tiles(sheet, &merged));
    json_object_set_new(tileset, "wangsets", wangsets);
    groups_free(&merged);
    groups_free(&apart);
    return tileset;
}

static json_t *describe_file(const ExportSheet *sheet, json_t *warnings)
{
    json_t *file = json_pack("{ss ss}", "type", "tileset", "version", "1.8");
    json_object_update_new(file, tiled_tileset_tree(sheet));
    size_t lone = 0;
    for (size_t i = 0; i < sheet->tags->set_count; i++)
        for (size_t j = 0; j < sheet->tags->sets[i].tile_count; j++)
            lone += sheet->tags->sets[i].tiles[j].mask == 0;
    if (lone > 0)
        warnings_add(warnings,
                     "Tiled's terrain brush cannot place a tile that joins nothing (there are "
                     "%zu); stamp those by hand",
                     lone);
    return file;
}

bool tsx_write(const ExportSheet *sheet, Buffer *out, json_t *warnings,
               __attribute__((unused)) Problem *problem)
{
    json_t *file = describe_file(sheet, warnings);
    buffer_append_text(out, XML_DECLARATION);
    xml_write_element(out, "tileset", file, 0);
    json_decref(file);
    return true;
}

bool tsj_write(const ExportSheet *sheet, Buffer *out, json_t *warnings,
               __attribute__((unused)) Problem *problem)
{
    json_t *file = describe_file(sheet, warnings);
    json_append(out, file);
    buffer_append_text(out, "\n");
    json_decref(file);
    return true;
}
