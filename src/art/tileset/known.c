// What a tileset can tell the reader of Tiled maps about its terrains and files.
#include "art/tileset/known.h"

#include "art/tileset/model.h"
#include "art/tileset/sheet/sheets.h"
#include "core/text.h"

static const SheetTags *tags_of_sheet(const void *tileset, const char *image)
{
    for (size_t i = 0; i < tileset_sheet_count(tileset); i++) {
        const TilesetSheet *sheet = tileset_sheet(tileset, i);
        if (sheet->file.size > 0 && text_same_name(upload_base_name(sheet->name), image))
            return &sheet->tags;
    }
    return NULL;
}

static bool has_terrain(const void *tileset, Grid grid, const char *name)
{
    Problem ignored;
    const Atlas *atlas = tileset_atlas(tileset, grid, &ignored);
    return atlas && rules_full_name(atlas_rules(atlas), name);
}

static bool is_loose_frame(const Sheets *sheets, const char *path)
{
    for (size_t i = 0; sheets && i < sheets->source_count; i++)
        if (names_find(&sheets->sources[i].frame_names, path) >= 0)
            return true;
    return false;
}

static void show_ground(const Sheets *sheets, TileId tile, Mask mask, ShownTerrains *shown)
{
    int set = sheets->tiles[tile - 1].set;
    if (set == NO_SET || sheets->tags.sets[set].scheme != SCHEME_CORNER)
        return;
    int on = sheets->tags.sets[set].on;
    for (int corner = 0; corner < 4; corner++)
        if (!(mask >> tiled_corner_bit(corner) & 1))
            shown->corners[corner] = on == NO_TERRAIN ? NULL : sheets->tags.terrains[on].name;
}

static bool shown_in_file(const void *tileset, Grid grid, const char *path, ShownTerrains *shown)
{
    Problem ignored;
    const Atlas *atlas = tileset_atlas(tileset, grid, &ignored);
    TileId tile = atlas ? atlas_find_tile(atlas, path) : 0;
    *shown = (ShownTerrains){.role = ROLE_BASE};
    if (!tile)
        return atlas && is_loose_frame(atlas->sheets, path);
    TileFacts facts = atlas_tile(atlas, tile);
    for (int corner = 0; corner < 4; corner++)
        shown->corners[corner] = facts.terrain;
    if (atlas->sheets)
        show_ground(atlas->sheets, tile, facts.mask, shown);
    else
        shown->role = facts.role;
    return true;
}

KnownTerrains tileset_known_terrains(const Tileset *tileset)
{
    return (KnownTerrains){has_terrain, tags_of_sheet, shown_in_file, .context = tileset};
}
