// A tileset for an engine, with every image that it needs.
#include "art/export/bundle.h"

#include <stdlib.h>

#include "art/export/flatten.h"
#include "art/export/packing.h"
#include "art/export/palette.h"
#include "art/export/tiled_loose.h"
#include "art/export/writers.h"
#include "core/memory.h"
#include "core/text.h"

const char *const tile_images_names[IMAGES_COUNT] = {"sheet", "loose"};

typedef struct {
    ExportFormat format;
    const ExportSource *source;
    const char *name;
    Upload files;
    Problem *problem;
} Bundle;

static bool is_for_tiled(ExportFormat format)
{
    return format == EXPORT_TSX || format == EXPORT_TSJ;
}

static ExportHex hex_of(const Atlas *atlas)
{
    Shape shape = rules_shape(atlas_rules(atlas));
    if (shape == SHAPE_SQUARE)
        return EXPORT_NO_HEX;
    return shape == SHAPE_HEX_FLAT ? EXPORT_HEX_FLAT : EXPORT_HEX_POINTY;
}

static bool add_sheet(Bundle *bundle, const ExportSheet *sheet, Bytes png)
{
    return export_add_files(bundle->format, sheet, png, bundle->source->limits, &bundle->files,
                            bundle->source->warnings, bundle->problem);
}

static bool add_flattened(Bundle *bundle, const char *suffix)
{
    SheetTags tags;
    Image image;
    char *name = xasprintf("%s%s", bundle->name, suffix),
         *path = xasprintf("%s-terrains.png", bundle->name);
    bool ok = flatten_pack(bundle->source->atlas, bundle->format == EXPORT_LDTK,
                           bundle->source->limits, &tags, &image, bundle->problem) &&
              add_sheet(bundle, &(ExportSheet){&tags, &image, path, .name = name}, (Bytes){0});
    json_array_extend(bundle->source->warnings, tags.warnings);
    sheet_tags_free(&tags);
    image_free(&image);
    free(path);
    free(name);
    return ok;
}

static bool base_has_all(const Packing *packing, const TaggedTile *tiles, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (!packing_base_has(packing, (TileId)tiles[i].frame))
            return false;
    return true;
}

static bool base_has_every_tagged_tile(const Packing *packing)
{
    const SheetTags *tags = tileset_tags(packing->tileset);
    bool has_all = tags && packing->base;
    for (size_t i = 0; has_all && i < tags->set_count; i++)
        has_all = base_has_all(packing, tags->sets[i].tiles, tags->sets[i].tile_count);
    for (size_t i = 0; has_all && i < tags->terrain_count; i++)
        has_all = base_has_all(packing, tags->terrains[i].full, tags->terrains[i].full_count);
    return has_all;
}

static bool base_has_every_tile(const Packing *packing)
{
    for (int tile = 1; tile <= rules_tile_count(atlas_rules(packing->atlas)); tile++)
        if (!packing_base_has(packing, (TileId)tile))
            return false;
    return true;
}

// The file refers to the user's own sheet if that is enough. A map may refer to either.
static bool add_packed(Bundle *bundle, const Packing *packing)
{
    const Limits *limits = bundle->source->limits;
    const TilesetSheet *base = packing->base;
    bool base_only = base_has_every_tagged_tile(packing),
         serves_maps = is_for_tiled(bundle->format);
    bool needs_packed = !base_only || (serves_maps && !base_has_every_tile(packing));
    Image packed = {0};
    SheetTags tags = packing_tags(packing, base_only);
    ExportSheet sheet = {&tags, &packed, packing->file_name, bundle->name,
                         .hex = hex_of(packing->atlas)};
    if (base_only) {
        sheet.image = &base->image;
        sheet.image_path = upload_base_name(base->name);
    }
    bool ok = (!needs_packed || packing_paint(packing, limits, &packed, bundle->problem));
    if (ok && serves_maps)
        ok =
            (sheet.notes = palette_notes(packing, &tags, NULL, 0, limits, bundle->problem)) != NULL;
    ok = ok && add_sheet(bundle, &sheet, base_only ? base->file : (Bytes){0});
    if (ok && base_only && needs_packed)
        ok = export_add_image(packing->file_name, &packed, (Bytes){0}, limits, &bundle->files,
                              bundle->problem);
    if (ok && base && !base_only && serves_maps)
        ok = export_add_image(upload_base_name(base->name), &base->image, base->file, limits,
                              &bundle->files, bundle->problem);
    json_decref(sheet.notes);
    sheet_tags_free(&tags);
    image_free(&packed);
    return ok;
}

static bool add_files(Bundle *bundle)
{
    const ExportSource *source = bundle->source;
    bool can_pack = packing_is_possible(source->atlas);
    if (bundle->format == EXPORT_TSX && (!can_pack || source->images == IMAGES_LOOSE))
        return tiled_add_loose_tileset(source->atlas, bundle->name, source->limits, &bundle->files,
                                       bundle->problem);
    if (!can_pack || source->images == IMAGES_LOOSE)
        return failure(
            bundle->problem, PROBLEM_INVALID,
            "format: loose images, which Selene's always are, can be exported only as tsx");
    bool is_square = rules_shape(atlas_rules(source->atlas)) == SHAPE_SQUARE;
    bool flattens = is_square && !tileset_tags(source->tileset);
    if (flattens && !is_for_tiled(bundle->format))
        return add_flattened(bundle, "");
    if (!is_square)
        warnings_add(source->warnings,
                     "hexes get plain tiles and no terrain brush; resolve lays their overlays");
    Packing packing;
    bool ok =
        packing_plan(source->tileset, source->atlas, source->limits, &packing, bundle->problem) &&
        add_packed(bundle, &packing);
    packing_free(&packing);
    return ok && (!flattens || add_flattened(bundle, "-terrains"));
}

bool bundle_write(ExportFormat format, const ExportSource *source, const char *name, Buffer *out,
                  Problem *problem)
{
    char *title = xstrdup(*upload_base_name(name) ? upload_base_name(name) : "tileset");
    text_make_printable(title);
    Bundle bundle = {format, source, title, .problem = problem};
    bool ok =
        add_files(&bundle) && upload_write_archive(&bundle.files, ARCHIVE_AS_ZIP, out, problem);
    upload_free(&bundle.files);
    free(title);
    return ok;
}
