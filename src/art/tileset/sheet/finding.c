// Finds a sheet's tags: among those that were stored with it, or else by the tagger.
#include "art/tileset/sheet/finding.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "art/tileset/sheet/stored.h"
#include "core/json.h"
#include "core/memory.h"
#include "core/noise.h"
#include "core/number.h"
#include "core/text.h"

enum { KEY_SIZE = 96 };

bool finding_begin(TagFinding *finding, Pack *pack, const Tileset *previous)
{
    *finding = (TagFinding){
        pack, stored_tags_open(&pack->tileset->files, pack->limits, pack->problem), json_object()};
    if (!finding->known)
        return false;
    // Corrections refer to the tags that were found earlier, so a corrected tileset keeps those.
    if (previous && pack_setting(pack, "revision")) {
        json_t *earlier = stored_tags_open(&previous->files, pack->limits, pack->problem);
        if (!earlier)
            return false;
        json_object_update_missing(finding->known, earlier);
        json_decref(earlier);
    }
    return true;
}

void finding_end(TagFinding *finding)
{
    stored_tags_save(&finding->pack->tileset->files, finding->used);
    json_decref(finding->known);
    json_decref(finding->used);
}

static bool read_shape(const char *word, TagShape *shape, Problem *problem)
{
    int found = word ? text_find_word(word, tag_shape_names, TAG_SHAPE_COUNT) : (int)*shape;
    if (found < 0)
        return failure(problem, PROBLEM_INVALID,
                       "shape: a sheet is square or isometric, not %.40s; "
                       "hex tiles go in a folder for each terrain",
                       word);
    *shape = (TagShape)found;
    return true;
}

bool finding_options(const TagFinding *finding, const char *file, TagOptions *options)
{
    static const char *const keys[] = {"sheet", "shape", NULL};
    const Pack *pack = finding->pack;
    *options = (TagOptions){.layout = pack->scan.sheet};
    if (!read_shape(json_string_value(pack_setting(pack, "shape")), &options->shape, pack->problem))
        return false;
    const json_t *all = pack_setting(pack, "sheets"), *own = json_object_get(all, file);
    own = own ? own : json_object_get(all, upload_base_name(file));
    ScanOptions scan = pack->scan;
    const char *grid = NULL, *shape = NULL;
    if (own && (!json_check_keys(own, keys, pack->problem) ||
                !json_get_text(own, "sheet", JSON_OPTIONAL, &grid, pack->problem) ||
                !json_get_text(own, "shape", JSON_OPTIONAL, &shape, pack->problem) ||
                (grid && !scan_options_set(&scan, "sheet", grid, pack->problem)) ||
                !read_shape(shape, &options->shape, pack->problem)))
        return failure_within(pack->problem, "pack.json: sheets: %s", file);
    options->layout = scan.sheet;
    return true;
}

static void make_key(uint64_t hash, TagOptions options, char key[KEY_SIZE])
{
    SheetLayout layout = options.layout;
    snprintf(key, KEY_SIZE, "%016" PRIx64 " %dx%d,%d,%d %s", hash, layout.width, layout.height,
             layout.spacing, layout.margin, tag_shape_names[options.shape]);
}

// New tags are read back as stored ones are, so that the two cannot differ.
static void learn(const TagFinding *finding, const char *key, SheetTags *tags)
{
    json_object_set_new(finding->known, key, sheet_tags_to_json(tags));
    sheet_tags_free(tags);
}

static bool recall(const TagFinding *finding, const char *key, SheetTags *tags)
{
    json_t *reply = json_object_get(finding->known, key);
    json_object_set(finding->used, key, reply);
    return stored_tags_read(reply, tags, finding->pack->problem);
}

static bool refuse_stored(const TagFinding *finding, const char *name)
{
    return failure(finding->pack->problem, PROBLEM_INVALID,
                   TAGS_FILE ": its tags do not fit %s; remove it", name);
}

bool finding_tag_sheet(const TagFinding *finding, const TilesetSheet *sheet, TagOptions options,
                       SheetTags *tags)
{
    const Pack *pack = finding->pack;
    char key[KEY_SIZE];
    make_key(hash_bytes(sheet->file), options, key);
    if (!json_object_get(finding->known, key)) {
        if (!tag_sheet(&sheet->image, &options, pack->limits, tags, pack->problem))
            return failure_within(pack->problem, "%s", sheet->name);
        learn(finding, key, tags);
    }
    if (!recall(finding, key, tags))
        return false;
    SheetLayout layout = tags->layout;
    int64_t right =
        (int64_t)tags->columns * (layout.width + layout.spacing) - layout.spacing + layout.margin;
    int64_t bottom =
        (int64_t)tags->rows * (layout.height + layout.spacing) - layout.spacing + layout.margin;
    return (right <= sheet->image.width && bottom <= sheet->image.height) ||
           refuse_stored(finding, sheet->name);
}

static bool lay_out_tiles(const TagFinding *finding, const Image *tiles, size_t count,
                          SheetSource *source)
{
    const SheetTags *tags = &source->found;
    SheetLayout layout = tags->layout;
    size_t frames = (size_t)tags->columns * (size_t)tags->rows;
    if (layout.width != tiles->width || layout.height != tiles->height || layout.spacing ||
        layout.margin || frames < count || frames > 2 * count)
        return refuse_stored(finding, source->sheet.name);
    if (!limits_reserve(finding->pack->limits, frames * image_bytes(tiles), "the sheet",
                        finding->pack->problem))
        return false;
    Image *image = &source->sheet.image;
    *image = image_new(tags->columns * layout.width, tags->rows * layout.height);
    for (int32_t i = 0; i < (int32_t)count; i++)
        for (int32_t y = 0; y < layout.height; y++)
            memcpy(image_row(image, i / tags->columns * layout.height + y) +
                       i % tags->columns * layout.width,
                   image_row(&tiles[i], y), (size_t)layout.width * sizeof(Pixel));
    return true;
}

bool finding_tag_tiles(const TagFinding *finding, const Image *tiles,
                       const UploadFile *const *files, size_t count, SheetSource *source)
{
    const Pack *pack = finding->pack;
    TagOptions options;
    if (!finding_options(finding, source->sheet.name, &options))
        return false;
    uint64_t hash = count;
    for (size_t i = 0; i < count; i++)
        hash = hash_bytes_seeded(files[i]->bytes, hash);
    char key[KEY_SIZE];
    make_key(hash, options, key);
    if (!json_object_get(finding->known, key)) {
        Image sheet;
        bool ok =
            tag_tiles(tiles, count, &options, pack->limits, &sheet, &source->found, pack->problem);
        image_free(&sheet);
        if (!ok)
            return false;
        learn(finding, key, &source->found);
    }
    return recall(finding, key, &source->found) && lay_out_tiles(finding, tiles, count, source);
}

static size_t tag_count(const SheetSource *source)
{
    size_t count = source->has_own_names;
    for (size_t i = 0; i < source->found.set_count; i++)
        count += source->found.sets[i].tile_count;
    return count;
}

static bool has_grid_of(const SheetTags *tags, const SheetTags *model)
{
    return tags->layout.width == model->layout.width && tags->layout.height == model->layout.height;
}

static bool is_opaque_within(const Image *image, bool is_isometric)
{
    for (int32_t y = 0; y < image->height; y++)
        for (int32_t x = 0; x < image->width; x++)
            if (image_row(image, y)[x].a < UINT8_MAX && (!is_isometric || x == image->width / 2) &&
                (!is_isometric || y == image->height / 2))
                return false;
    return true;
}

// A picture of one tile is a loose tile. If it is solid it is a terrain too, named for its file.
static void take_as_tile(SheetSource *source, const SheetTags *model)
{
    sheet_tags_free(&source->found);
    SheetTags *tags = &source->found;
    *tags = (SheetTags){.layout = {model->layout.width, model->layout.height, 0, 0},
                        .columns = 1,
                        .rows = 1,
                        .is_isometric = model->is_isometric};
    names_add(&source->frame_names, source->sheet.name);
    if (!is_opaque_within(&source->sheet.image, model->is_isometric))
        return;
    const char *name = upload_base_name(source->sheet.name), *dot = strrchr(name, '.');
    TaggedTerrain terrain = {
        .name = xstrndup(name, dot && dot != name ? (size_t)(dot - name) : strlen(name))};
    APPEND(terrain.full, terrain.full_count, (TaggedTile){.confidence = 1, .weight = 1});
    APPEND(tags->terrains, tags->terrain_count, terrain);
}

// So many tiles do not fit together by chance, so the sheet's own grid is right.
static bool has_large_set(const SheetTags *tags)
{
    enum { LARGE_SET = 12 };
    for (size_t i = 0; i < tags->set_count; i++)
        if (tags->sets[i].tile_count >= LARGE_SET)
            return true;
    return false;
}

static bool fit_source(const TagFinding *finding, SheetSource *source, const SheetTags *model)
{
    const Image *image = &source->sheet.image;
    SheetLayout layout = model->layout;
    if (source->frame_names.count || source->has_own_names)
        return true;
    if (image->width == layout.width && image->height == layout.height) {
        take_as_tile(source, model);
        return true;
    }
    if (has_grid_of(&source->found, model) || has_large_set(&source->found) ||
        image->width % layout.width || image->height % layout.height)
        return true;
    TagOptions options = {{layout.width, layout.height, 0, 0},
                          .shape = model->is_isometric ? TAG_SHAPE_ISOMETRIC : TAG_SHAPE_SQUARE};
    SheetTags again = {0};
    bool ok = finding_tag_sheet(finding, &source->sheet, options, &again);
    bool is_better = ok && (again.set_count || !source->found.set_count);
    sheet_tags_free(is_better ? &source->found : &again);
    if (is_better)
        source->found = again;
    return ok;
}

bool finding_agree(const TagFinding *finding, Sheets *sheets)
{
    const Pack *pack = finding->pack;
    size_t best = 0, kept = 0;
    for (size_t i = 0; i < sheets->source_count; i++)
        best = tag_count(&sheets->sources[i]) > tag_count(&sheets->sources[best]) ? i : best;
    if (!sheets->source_count)
        return true;
    const SheetTags model = sheets->sources[best].found;
    for (size_t i = 0; i < sheets->source_count; i++)
        if (i != best && !fit_source(finding, &sheets->sources[i], &model))
            return false;
    for (size_t i = 0; i < sheets->source_count; i++) {
        SheetSource *source = &sheets->sources[i];
        if (has_grid_of(&source->found, &model)) {
            sheets->sources[kept++] = *source;
            continue;
        }
        if (source->found.set_count)
            pack_ignore(pack, source->sheet.name,
                        "its tiles are %dx%d and the others' %dx%d; scale it, or make it a tileset "
                        "of its own",
                        source->found.layout.width, source->found.layout.height, model.layout.width,
                        model.layout.height);
        else
            pack_ignore(pack, source->sheet.name, "no terrain was found in it");
        source_free(source);
    }
    sheets->source_count = kept;
    FrameBox box = sheet_tags_cell(&model);
    sheets->frame_size = (Spot){model.layout.width, model.layout.height};
    sheets->inset = (Spot){box.x, box.y};
    sheets->cell = (CellSize){box.width, box.height, .projection = PROJECTION_FLAT};
    if (model.is_isometric)
        sheets->cell = (CellSize){max_int(box.width & ~1, 2), max_int(box.height & ~1, 2),
                                  .projection = PROJECTION_ISOMETRIC};
    sheets->tags = (SheetTags){.layout = {model.layout.width, model.layout.height, 0, 0},
                               .is_isometric = model.is_isometric,
                               .diamond = model.diamond};
    return true;
}
