// Loads sheets as a tileset, step by step.
#include "art/tileset/sheet/load.h"

#include <stdlib.h>

#include "art/tileset/sheet/draft.h"
#include "core/memory.h"

bool sheets_are_meant(const json_t *pack_json)
{
    static const char *const keys[] = {"names", "sheets", "terrains", "sets"};
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (json_object_get(pack_json, keys[i]))
            return true;
    return false;
}

// How many of a source's frames suggest that it is a sheet. A loose tile must be in a set.
static double frames_in_favour(const SheetSource *source)
{
    double in_sets = 0;
    for (size_t i = 0; i < source->found.set_count; i++)
        in_sets += (double)source->found.sets[i].tile_count;
    return in_sets && !source->frame_names.count ? source_frame_count(source) : in_sets;
}

bool sheets_are_mostly_tagged(const Tileset *tileset)
{
    const Sheets *sheets = tileset->sheets;
    double in_favour = 0, all = (double)json_array_size(tileset->ignored);
    for (size_t i = 0; i < sheets->source_count; i++) {
        in_favour += frames_in_favour(&sheets->sources[i]);
        all += source_frame_count(&sheets->sources[i]);
    }
    return 2 * in_favour > all;
}

static bool refuse_pack_settings(const Pack *pack)
{
    static const char *const keys[] = {"coast", "water", "box", "polygon", "pairs"};
    const char *key = NULL;
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        key = pack_setting(pack, keys[i]) ? keys[i] : key;
    if (pack->rotate || pack->flip_x || pack->flip_y)
        key = pack->rotate ? "rotate" : "flip";
    return !key || failure(pack->problem, PROBLEM_NOT_FOUND,
                           "%s: only a pack of overlays in folders takes this, and the upload is a "
                           "sheet, whose tiles replace their cells; leave it out",
                           key);
}

static bool check_found(const SheetDraft *draft)
{
    const Sheets *sheets = draft->sheets;
    const Pack *pack = draft->pack;
    // A sheet that pack.json names may be waiting to be tagged by hand.
    bool any = json_object_size(pack_setting(pack, "sheets")) > 0;
    for (size_t i = 0; i < sheets->source_count; i++)
        any |= sheets->sources[i].found.set_count || sheets->sources[i].has_own_names;
    const char *name;
    json_t *correction;
    json_object_foreach (pack_setting(pack, "tiles"), name, correction)
        any |= json_object_get(correction, "terrain") != NULL;
    if (any && sheets->source_count)
        return true;
    return failure(pack->problem, PROBLEM_NOT_FOUND,
                   "%s: none found: no tiles in it fit together as the border of a terrain. If it "
                   "has such tiles, give their size as sheet=WxH[,SPACING[,MARGIN]]; if it is a "
                   "full tile or an overlay, put it in a folder named for its terrain",
                   sheets->source_count ? sheets->sources[0].sheet.name : "the upload");
}

static void warn_of_doubts(const SheetDraft *draft)
{
    const Sheets *sheets = draft->sheets;
    size_t count = 0, first = 0;
    for (size_t i = 0; i < sheets->tile_count; i++)
        if (sheet_tile_is_doubtful(&sheets->tiles[i]) && count++ == 0)
            first = i;
    if (count)
        warnings_add(draft->pack->tileset->warnings,
                     "the tagger is unsure of %zu of the tiles, such as %s; `tag --format png` "
                     "shows them, and pack.json corrects them",
                     count, atlas_tile(draft->atlas, (TileId)(first + 1)).name);
}

// What the tagger said of a sheet stays with that sheet, since corrections may have outdated it.
static void pass_on_warnings(const SheetDraft *draft)
{
    const Sheets *sheets = draft->sheets;
    json_t *warnings = draft->pack->tileset->warnings;
    for (size_t i = 0; i < sheets->source_count; i++) {
        const SheetSource *source = &sheets->sources[i];
        for (size_t at = 0; source->has_own_names && at < json_array_size(source->found.warnings);
             at++)
            warnings_add(warnings, "%s: %s", source->sheet.name,
                         json_string_value(json_array_get(source->found.warnings, at)));
        Sheet measured;
        Problem ragged;
        if (source->found.set_count && !source->has_own_names &&
            !sheet_measure(&source->sheet.image, source->found.layout, &measured, &ragged))
            warnings_add(warnings, "%s: %s, so the art past the last whole one is left out",
                         source->sheet.name, ragged.detail);
        if (!source->sheet.tags.terrain_count)
            warnings_add(warnings,
                         "%s is not used; to use a tile of it, give its terrain and mask "
                         "under \"tiles\" in pack.json",
                         source->sheet.name);
    }
}

static void shape_atlas(SheetDraft *draft)
{
    const Sheets *sheets = draft->sheets;
    Atlas *atlas = draft->atlas =
        tileset_add_atlas(draft->pack->tileset, SHAPE_SQUARE, RULES_SHEET);
    CellSize cell = atlas->cell = sheets->cell;
    atlas->sheets = sheets;
    Image frame = {(int32_t)sheets->frame_size.x, (int32_t)sheets->frame_size.y, NULL};
    margins_include(&atlas->margins, cell, (Spot){-sheets->inset.x, -sheets->inset.y}, &frame);
    Box box = {(double)sheets->inset.x, (double)sheets->inset.y, cell.width, cell.height};
    atlas->outline = cell.projection == PROJECTION_FLAT ? outline_in_box(SHAPE_SQUARE, box)
                                                        : outline_diamond_in_box(box);
}

static void draft_free(SheetDraft *draft)
{
    for (size_t i = 0; i < draft->terrain_count; i++) {
        free(draft->terrains[i].id);
        free(draft->terrains[i].name);
    }
    for (size_t i = 0; i < draft->set_count; i++)
        free(draft->sets[i].id);
    free(draft->terrains);
    free(draft->sets);
    free(draft->tiles);
    names_free(&draft->terrain_ids);
    names_free(&draft->set_ids);
    names_free(&draft->name_keys);
    frame_index_free(&draft->by_frame);
}

bool sheets_load(Tileset *tileset, const TilesetOptions *options, const Bytes *amendment,
                 const Limits *limits, Problem *problem)
{
    Pack pack = {.tileset = tileset, .limits = limits, .problem = problem};
    tileset->sheets = xcalloc(1, sizeof *tileset->sheets);
    SheetDraft draft = {.pack = &pack, .sheets = tileset->sheets};
    bool ok = pack_read_settings(&pack, options, amendment) && refuse_pack_settings(&pack) &&
              draft_gather(&draft, options->previous) && check_found(&draft);
    if (ok)
        shape_atlas(&draft);
    ok = ok && draft_collect(&draft) && draft_correct(&draft) && draft_settle(&draft) &&
         draft_complete_sets(&draft) && draft_build_rules(&draft);
    if (ok) {
        pass_on_warnings(&draft);
        warn_of_doubts(&draft);
    }
    draft_free(&draft);
    json_decref(pack.inherited);
    return ok;
}
