// Writes a resolved map for Tiled, which then draws it as our renderer does.
#include "art/export/tiled_map.h"

#include <stdlib.h>

#include "art/export/palette.h"
#include "art/export/tiled_layers.h"
#include "art/export/tiled_loose.h"
#include "art/export/writers.h"
#include "core/memory.h"

// A scene's art as the map holds it.
typedef struct {
    const MapExport *export;
    const MapScene *scene;
    Upload *files; // takes the images; NULL for a lone map
    json_t *tilesets;
    uint32_t *gids; // by piece, from 0 for none
    Problem *problem;
} MapArt;

static bool gather_loose(MapArt *art)
{
    const ExportSource *source = &art->export->source;
    const MapScene *scene = art->scene;
    if (!limits_reserve(source->limits, scene->piece_count * PALETTE_PIECE_BYTES, "the Tiled map",
                        art->problem))
        return false;
    art->tilesets = palette_build(source->atlas, palette_cell_size(scene->layout.cell), "tiles",
                                  scene->pieces, scene->piece_count, art->gids + 1);
    for (size_t i = 0; art->files && i < scene->piece_count; i++)
        if (!tiled_add_loose_image(source->atlas, &scene->pieces[i], source->limits, art->files,
                                   art->problem))
            return false;
    return true;
}

static bool add_sheet_image(const MapArt *art, const Packing *packing, bool base_only,
                            const char *path)
{
    const ExportSource *source = &art->export->source;
    if (!art->files && !base_only)
        warnings_add(source->warnings,
                     "the map's tiles are on %s, which comes in the zip of format=tiled, from "
                     "resolve or from the tileset",
                     path);
    if (!art->files)
        return true;
    if (base_only)
        return export_add_image(path, &packing->base->image, packing->base->file, source->limits,
                                art->files, art->problem);
    Image image = {0};
    bool ok = packing_paint(packing, source->limits, &image, art->problem) &&
              export_add_image(path, &image, (Bytes){0}, source->limits, art->files, art->problem);
    image_free(&image);
    return ok;
}

static char *name_image(const MapArt *art, const Packing *packing, bool base_only)
{
    if (!base_only)
        return xstrdup(packing->file_name);
    if (art->files)
        return xstrdup(upload_base_name(packing->base->name));
    return art->export->name_sheet(art->export->context, packing->base);
}

static bool gather_packed(MapArt *art, const Packing *packing)
{
    const MapScene *scene = art->scene;
    const ExportSource *source = &art->export->source;
    bool base_only = packing->base && !packing->base->tags.clear_colour.a, has_cut_tiles = false;
    for (size_t i = 0; i < scene->piece_count; i++) {
        base_only &= packing_base_has(packing, scene->pieces[i].tile);
        has_cut_tiles |= scene->pieces[i].cleared != 0;
        art->gids[i + 1] = (uint32_t)packing->frames[scene->pieces[i].tile] + 1;
    }
    if (has_cut_tiles && !art->export->map->is_of_vertices)
        warnings_add(source->warnings, "Tiled draws whole tiles, so corner tiles reach half a cell "
                                       "into empty cells and past the map's rim");
    SheetTags tags = packing_tags(packing, base_only);
    Image size = base_only ? packing->base->image : packing_size(&tags);
    char *path = name_image(art, packing, base_only);
    ExportSheet sheet = {&tags, &size, path, .name = "tiles"};
    sheet.notes = palette_notes(packing, &tags, scene->pieces, scene->piece_count, source->limits,
                                art->problem);
    bool ok = sheet.notes && export_reserve(&tags, source->limits, art->problem) &&
              add_sheet_image(art, packing, base_only, path);
    if (ok) {
        art->tilesets = json_pack("[{si}]", "firstgid", 1);
        json_object_update_new(json_array_get(art->tilesets, 0), tiled_tileset_tree(&sheet));
    }
    json_decref(sheet.notes);
    sheet_tags_free(&tags);
    free(path);
    return ok;
}

static bool gather_art(MapArt *art)
{
    const ExportSource *source = &art->export->source;
    // Squares that were slanted to fit a map of diamonds are on no sheet, and in no bundle.
    bool is_slanted =
        art->scene->layout.cell.projection != atlas_cell_size(source->atlas).projection;
    if (is_slanted && !art->files)
        return failure(art->problem, PROBLEM_INVALID,
                       "format: the tiles are squares and the map's grid is %s; format=tiled gives "
                       "the map with slanted copies of them",
                       grid_names[art->scene->layout.grid]);
    if (is_slanted || source->images == IMAGES_LOOSE || !packing_is_possible(source->atlas))
        return gather_loose(art);
    Packing packing;
    bool ok =
        packing_plan(source->tileset, source->atlas, source->limits, &packing, art->problem) &&
        gather_packed(art, &packing);
    packing_free(&packing);
    return ok;
}

static bool add_map_file(const MapArt *art, bool as_xml, const char *path)
{
    Buffer text = {0};
    bool ok = tiled_write_layers(as_xml, art->scene, art->tilesets, art->gids,
                                 art->export->source.limits, &text, art->problem) &&
              limits_reserve(art->export->source.limits, text.size, "the Tiled map", art->problem);
    if (ok)
        upload_put(art->files, path, buffer_bytes(&text));
    buffer_free(&text);
    return ok;
}

bool tiled_write_map(TiledFormat format, const MapExport *export, Buffer *out, Problem *problem)
{
    const Limits *limits = export->source.limits;
    MapScene scene;
    Upload files = {0};
    bool ok =
        scene_build(export->source.atlas, export->map, export->resolution, limits, &scene, problem);
    MapArt art = {export, &scene, format == TILED_ZIP ? &files : NULL,
                  .gids = xcalloc(scene.piece_count + 1, sizeof *art.gids), .problem = problem};
    ok = ok && gather_art(&art);
    if (ok && format == TILED_ZIP)
        ok = add_map_file(&art, true, "map.tmx") && add_map_file(&art, false, "map.tmj") &&
             upload_write_archive(&files, ARCHIVE_AS_ZIP, out, problem);
    else if (ok)
        ok = tiled_write_layers(format == TILED_TMX, &scene, art.tilesets, art.gids, limits, out,
                                problem);
    json_decref(art.tilesets);
    free(art.gids);
    upload_free(&files);
    scene_free(&scene);
    return ok;
}
