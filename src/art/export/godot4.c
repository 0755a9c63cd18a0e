// A tagged sheet as a Godot 4 TileSet with terrain sets.
#include <stdlib.h>

#include "art/export/groups.h"
#include "art/export/writers.h"
#include "core/memory.h"

enum {
    TILE_SHAPE_ISOMETRIC = 1,
    TILE_SHAPE_HEXAGON = 3,
    LAYOUT_DIAMOND_DOWN = 5,
    AXIS_VERTICAL = 1
};

static const int terrain_modes[SCHEME_COUNT] = {
    [SCHEME_BLOB] = 0, [SCHEME_CORNER] = 1, [SCHEME_EDGE] = 2};

// By mask bit.
static const char *const square_bits[MAX_EDGES] = {
    "top_side",    "top_right_corner",   "right_side", "bottom_right_corner",
    "bottom_side", "bottom_left_corner", "left_side",  "top_left_corner"};
static const char *const diamond_bits[MAX_EDGES] = {
    "top_right_side",   "right_corner", "bottom_right_side", "bottom_corner",
    "bottom_left_side", "left_corner",  "top_left_side",     "top_corner"};

// A tile has one terrain set, so a frame that is in several has an alternative tile for each.
typedef struct {
    int alternatives, written;
    bool is_later_frame; // of an animation, and so no tile of its own
} GodotFrameUse;

typedef struct {
    const SheetTags *tags;
    GodotFrameUse *frames;
    size_t stilled; // animations that Godot has no way to hold
    Buffer *out;
} AtlasWriter;

static void write_key(const AtlasWriter *writer, int32_t frame)
{
    buffer_printf(writer->out, "%d:%d/", frame % writer->tags->columns,
                  frame / writer->tags->columns);
}

// Godot finds an animation's frames at even steps right or down, on places that no other tile has.
static bool frames_fit(const AtlasWriter *writer, const TaggedTile *tile)
{
    int32_t columns = writer->tags->columns, step = tile->animation[0] - tile->frame;
    for (size_t i = 0; i < tile->animation_count; i++) {
        int32_t frame = tile->animation[i];
        bool in_line = step % columns == 0 || frame / columns == tile->frame / columns;
        if (step <= 0 || !in_line || frame != tile->frame + (int64_t)step * (int64_t)(i + 1) ||
            writer->frames[frame].alternatives > 0 || writer->frames[frame].is_later_frame)
            return false;
    }
    return true;
}

static void write_animation(AtlasWriter *writer, const TaggedTile *tile)
{
    if (!frames_fit(writer, tile)) {
        writer->stilled++;
        return;
    }
    int32_t columns = writer->tags->columns, step = tile->animation[0] - tile->frame;
    bool goes_down = step % columns == 0;
    if (goes_down) {
        write_key(writer, tile->frame);
        buffer_append_text(writer->out, "animation_columns = 1\n");
    }
    write_key(writer, tile->frame);
    buffer_printf(writer->out, "animation_separation = Vector2i(%d, %d)\n",
                  goes_down ? 0 : step - 1, goes_down ? step / columns - 1 : 0);
    for (size_t i = 0; i <= tile->animation_count; i++) {
        write_key(writer, tile->frame);
        buffer_printf(writer->out, "animation_frame_%zu/duration = %g\n", i,
                      EXPORT_FRAME_MILLISECONDS / 1000.0);
        if (i > 0)
            writer->frames[tile->animation[i - 1]].is_later_frame = true;
    }
}

static void write_property(const AtlasWriter *writer, int32_t frame, const char *name)
{
    write_key(writer, frame);
    buffer_printf(writer->out, "%d/%s", writer->frames[frame].written - 1, name);
}

// Godot puts the middle of a frame on the middle of its cell, less the origin.
static void begin_alternative(const AtlasWriter *writer, int32_t frame)
{
    int alternative = writer->frames[frame].written++;
    write_key(writer, frame);
    buffer_printf(writer->out, "%d = %d\n", alternative, alternative);
    FrameBox cell = sheet_tags_cell(writer->tags);
    int32_t x = cell.x + (cell.width - writer->tags->layout.width) / 2;
    int32_t y = cell.y + (cell.height - writer->tags->layout.height) / 2;
    if (x || y) {
        write_property(writer, frame, "texture_origin");
        buffer_printf(writer->out, " = Vector2i(%d, %d)\n", x, y);
    }
}

static void write_tile(AtlasWriter *writer, const GroupTile *tile, size_t terrain_set)
{
    int32_t frame = tile->tile->frame;
    const GodotFrameUse *use = &writer->frames[frame];
    if (use->written == 0 && use->alternatives > 1) {
        write_key(writer, frame);
        buffer_printf(writer->out, "next_alternative_id = %d\n", use->alternatives);
    }
    if (use->written == 0 && tile->tile->animation_count > 0)
        write_animation(writer, tile->tile);
    begin_alternative(writer, frame);
    write_property(writer, frame, "terrain_set");
    buffer_printf(writer->out, " = %zu\n", terrain_set);
    write_property(writer, frame, "terrain");
    buffer_printf(writer->out, " = %d\n", tile->own);
    if (tile->probability != 1) {
        write_property(writer, frame, "probability");
        buffer_printf(writer->out, " = %g\n", tile->probability);
    }
    const char *const *names = writer->tags->is_isometric ? diamond_bits : square_bits;
    for (int bit = 0; bit < MAX_EDGES; bit++) {
        if (tile->around[bit] == NO_TERRAIN)
            continue;
        write_property(writer, frame, "terrains_peering_bit/");
        buffer_printf(writer->out, "%s = %d\n", names[bit], tile->around[bit]);
    }
}

static void write_tiles(const ExportSheet *sheet, const TerrainGroups *groups, Buffer *out,
                        json_t *warnings)
{
    int32_t frames = sheet->tags->columns * sheet->tags->rows;
    AtlasWriter writer = {sheet->tags, xcalloc((size_t)frames, sizeof(GodotFrameUse)), .out = out};
    for (size_t i = 0; i < groups->count; i++)
        for (size_t j = 0; j < groups->items[i].tile_count; j++)
            writer.frames[groups->items[i].tiles[j].tile->frame].alternatives++;
    for (size_t i = 0; i < groups->count; i++)
        for (size_t j = 0; j < groups->items[i].tile_count; j++)
            write_tile(&writer, &groups->items[i].tiles[j], i);
    // Props are tiles too, to be placed by hand.
    for (int32_t frame = 0; frame < frames; frame++)
        if (!writer.frames[frame].written && !writer.frames[frame].is_later_frame &&
            !export_frame_is_blank(sheet, frame))
            begin_alternative(&writer, frame);
    if (writer.stilled > 0)
        warnings_add(warnings,
                     "%zu animated tiles are still in Godot, which needs their frames at even "
                     "steps in a row or a column",
                     writer.stilled);
    free(writer.frames);
}

static void write_terrain_set(const SheetTags *tags, const TerrainGroup *group, size_t index,
                              Buffer *out)
{
    buffer_printf(out, "terrain_set_%zu/mode = %d\n", index, terrain_modes[group->scheme]);
    for (size_t i = 0; i < group->terrain_count; i++) {
        const TaggedTerrain *terrain = &tags->terrains[group->terrains[i]];
        buffer_printf(out, "terrain_set_%zu/terrain_%zu/name = ", index, i);
        godot_append_string(out, terrain->name);
        buffer_printf(out, "\nterrain_set_%zu/terrain_%zu/color = Color(%g, %g, %g, 1)\n", index, i,
                      terrain->colour.r / 255.0, terrain->colour.g / 255.0,
                      terrain->colour.b / 255.0);
    }
}

bool godot4_write(const ExportSheet *sheet, Buffer *out, json_t *warnings,
                  __attribute__((unused)) Problem *problem)
{
    const SheetTags *tags = sheet->tags;
    SheetLayout layout = tags->layout;
    TerrainGroups groups = groups_merged(tags);
    buffer_append_text(out, "[gd_resource type=\"TileSet\" load_steps=3 format=3]\n\n"
                            "[ext_resource type=\"Texture2D\" path=");
    godot_append_string(out, sheet->image_path);
    buffer_append_text(
        out, " id=\"1_sheet\"]\n\n"
             "[sub_resource type=\"TileSetAtlasSource\" id=\"TileSetAtlasSource_sheet\"]\n"
             "texture = ExtResource(\"1_sheet\")\n");
    if (layout.margin)
        buffer_printf(out, "margins = Vector2i(%d, %d)\n", layout.margin, layout.margin);
    if (layout.spacing)
        buffer_printf(out, "separation = Vector2i(%d, %d)\n", layout.spacing, layout.spacing);
    buffer_printf(out, "texture_region_size = Vector2i(%d, %d)\n", layout.width, layout.height);
    write_tiles(sheet, &groups, out, warnings);

    buffer_append_text(out, "\n[resource]\n");
    if (tags->is_isometric)
        buffer_printf(out, "tile_shape = %d\ntile_layout = %d\n", TILE_SHAPE_ISOMETRIC,
                      LAYOUT_DIAMOND_DOWN);
    if (sheet->hex)
        buffer_printf(out, "tile_shape = %d\n", TILE_SHAPE_HEXAGON);
    if (sheet->hex == EXPORT_HEX_FLAT)
        buffer_printf(out, "tile_offset_axis = %d\n", AXIS_VERTICAL);
    FrameBox cell = sheet_tags_cell(tags);
    buffer_printf(out, "tile_size = Vector2i(%d, %d)\n", cell.width, cell.height);
    for (size_t i = 0; i < groups.count; i++)
        write_terrain_set(tags, &groups.items[i], i, out);
    buffer_append_text(out, "sources/0 = SubResource(\"TileSetAtlasSource_sheet\")\n");
    groups_free(&groups);
    return true;
}
