// A tagged sheet as a Godot 3 TileSet: an autotile for each set and each ground, and an atlas of
// the whole sheet for its props.
#include <stdlib.h>

#include "art/export/groups.h"
#include "art/export/writers.h"

enum { MODE_AUTOTILE = 1, MODE_ATLAS = 2, BITMASK_2X2 = 0, BITMASK_3X3_MINIMAL = 1 };

// A bitmask is nine bits in reading order. The same bits 16 higher say that either will do.
enum {
    BIND_CENTRE = 16,
    BIND_CORNERS = 1 | 4 | 64 | 256,
    BIND_AROUND = 511 - BIND_CENTRE,
    IGNORE_SHIFT = 16
};
static const unsigned binds[MAX_EDGES] = {2, 4, 32, 256, 128, 64, 8, 1}; // by mask bit

typedef struct {
    const ExportSheet *sheet;
    int id; // of the tile being written
    Buffer *out;
    Buffer flags, priorities; // its lists
} TileWriter;

static void add_subtile(TileWriter *writer, int32_t frame, unsigned bitmask, int weight)
{
    int32_t column = frame % writer->sheet->tags->columns,
            row = frame / writer->sheet->tags->columns;
    buffer_printf(&writer->flags, "%s Vector2( %d, %d ), %u", writer->flags.size ? "," : "", column,
                  row, bitmask);
    if (weight > 1)
        buffer_printf(&writer->priorities, "%s Vector3( %d, %d, %d )",
                      writer->priorities.size ? "," : "", column, row, weight);
}

static void write_tile(TileWriter *writer, const char *name, int mode, Scheme scheme, int32_t icon)
{
    const SheetTags *tags = writer->sheet->tags;
    SheetLayout layout = tags->layout;
    FrameBox cell = sheet_tags_cell(tags);
    Buffer *out = writer->out;
    int id = writer->id++;
    buffer_printf(out, "%d/name = ", id);
    godot_append_string(out, name);
    buffer_printf(out, "\n%d/texture = ExtResource( 1 )\n", id);
    buffer_printf(out, "%d/tex_offset = Vector2( %d, %d )\n", id, -cell.x, -cell.y);
    buffer_printf(out, "%d/region = Rect2( %d, %d, %d, %d )\n", id, layout.margin, layout.margin,
                  tags->columns * (layout.width + layout.spacing) - layout.spacing,
                  tags->rows * (layout.height + layout.spacing) - layout.spacing);
    buffer_printf(out, "%d/tile_mode = %d\n", id, mode);
    if (mode == MODE_AUTOTILE) {
        buffer_printf(out, "%d/autotile/bitmask_mode = %d\n", id,
                      scheme == SCHEME_CORNER ? BITMASK_2X2 : BITMASK_3X3_MINIMAL);
        buffer_printf(out, "%d/autotile/bitmask_flags = [%s ]\n", id, buffer_text(&writer->flags));
    }
    buffer_printf(out, "%d/autotile/icon_coordinate = Vector2( %d, %d )\n", id,
                  icon % tags->columns, icon / tags->columns);
    buffer_printf(out, "%d/autotile/tile_size = Vector2( %d, %d )\n", id, layout.width,
                  layout.height);
    buffer_printf(out, "%d/autotile/spacing = %d\n", id, layout.spacing);
    buffer_printf(out, "%d/autotile/priority_map = [%s ]\n", id, buffer_text(&writer->priorities));
    writer->flags.size = writer->priorities.size = 0;
}

static unsigned bitmask_of(const GroupTile *tile, int terrain, Scheme scheme)
{
    unsigned bitmask = BIND_CENTRE;
    for (int bit = 0; bit < MAX_EDGES; bit++)
        if (tile->around[bit] == terrain)
            bitmask |= binds[bit];
    return scheme == SCHEME_EDGE ? bitmask | BIND_CORNERS << IGNORE_SHIFT : bitmask;
}

// A painted cell none of whose corners is inside the terrain shows the ground, or nothing.
static void add_blank_subtile(TileWriter *writer)
{
    const SheetTags *tags = writer->sheet->tags;
    int32_t frame = 0;
    while (frame < tags->columns * tags->rows && !export_frame_is_blank(writer->sheet, frame))
        frame++;
    if (frame < tags->columns * tags->rows)
        add_subtile(writer, frame, BIND_CENTRE, 1);
}

// Godot draws the icon for a mask that has no tile, so that is the fullest tile.
static void write_set(TileWriter *writer, const TerrainGroup *group)
{
    int terrain = (int)group->terrain_count - 1, most_bits = -1;
    int32_t icon = 0;
    bool has_ground = false;
    for (size_t i = 0; i < group->tile_count; i++) {
        const GroupTile *tile = &group->tiles[i];
        if (tile->own != terrain && group->scheme != SCHEME_CORNER)
            continue;
        has_ground |= tile->own != terrain;
        unsigned bitmask = bitmask_of(tile, terrain, group->scheme);
        add_subtile(writer, tile->tile->frame, bitmask, tile->tile->weight);
        if (__builtin_popcount(bitmask) > most_bits) {
            most_bits = __builtin_popcount(bitmask);
            icon = tile->tile->frame;
        }
    }
    if (group->scheme == SCHEME_CORNER && !has_ground)
        add_blank_subtile(writer);
    char *name = group_name(writer->sheet->tags, group);
    write_tile(writer, name, MODE_AUTOTILE, group->scheme, icon);
    free(name);
}

static void write_ground(TileWriter *writer, int index)
{
    const SheetTags *tags = writer->sheet->tags;
    const TaggedTerrain *terrain = &tags->terrains[index];
    bool is_ground = terrain->full_count > 0;
    for (size_t i = 0; i < tags->set_count; i++)
        is_ground &= tags->sets[i].terrain != index;
    if (!is_ground)
        return;
    for (size_t i = 0; i < terrain->full_count; i++)
        add_subtile(writer, terrain->full[i].frame, BIND_CENTRE | BIND_AROUND << IGNORE_SHIFT,
                    terrain->full[i].weight);
    write_tile(writer, terrain->name, MODE_AUTOTILE, SCHEME_BLOB, terrain->full[0].frame);
}

bool godot3_write(const ExportSheet *sheet, Buffer *out, json_t *warnings,
                  __attribute__((unused)) Problem *problem)
{
    buffer_append_text(
        out, "[gd_resource type=\"TileSet\" load_steps=2 format=2]\n\n[ext_resource path=");
    godot_append_string(out, sheet->image_path);
    buffer_append_text(out, " type=\"Texture\" id=1]\n\n[resource]\n");
    TileWriter writer = {sheet, .out = out};
    TerrainGroups groups = groups_apart(sheet->tags);
    for (size_t i = 0; i < groups.count; i++)
        write_set(&writer, &groups.items[i]);
    for (size_t i = 0; i < sheet->tags->terrain_count; i++)
        write_ground(&writer, (int)i);
    write_tile(&writer, "whole sheet", MODE_ATLAS, SCHEME_BLOB, 0);
    if (export_has_animation(sheet->tags))
        warnings_add(warnings,
                     "Godot 3's autotiles cannot be animated, so each shows its first frame");
    groups_free(&groups);
    buffer_free(&writer.flags);
    buffer_free(&writer.priorities);
    return true;
}
