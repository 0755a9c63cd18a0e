// A Tiled tileset that is a collection of images, as one sheet.
#include "art/tiled/collection.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "art/tiled/paths.h"
#include "art/tiled/tree.h"
#include "core/memory.h"

enum { MOST_TILES = 8192, NO_FRAME = -1 };

// One tile's rectangle in its file.
typedef struct {
    json_t *tile;
    const char *id;
    const UploadFile *file;
    FrameBox box;
} CollectedTile;

typedef struct {
    const Upload *upload;
    const char *from;
    const Limits *limits;
    Problem *problem;
    TiledSheet *sheet;
    CollectedTile *items; // by frame
    size_t count;
    json_t *frames; // by id
} Collection;

const UploadFile *tiled_need_image(const Upload *upload, const char *from, const char *source,
                                   Problem *problem)
{
    const UploadFile *file = tiled_find_sibling(upload, from, source);
    if (!file)
        problem_set(problem, PROBLEM_INVALID,
                    "this Tiled tileset's image \"%.200s\" is not in the upload; send both, in "
                    "one zip or with curl -F",
                    source);
    return file;
}

// Since Tiled 1.9 a tile may be a part of its image.
static bool locate(const Collection *collection, json_t *tile, CollectedTile *found)
{
    const UploadFile *file = tiled_need_image(collection->upload, collection->from,
                                              tiled_text(tile, "image") ?: "", collection->problem);
    if (!file)
        return false;
    Image size = image_png_size(file->bytes);
    double x = fmax(tiled_number(tile, "x", 0), 0), y = fmax(tiled_number(tile, "y", 0), 0);
    *found = (CollectedTile){
        tile, .file = file,
        .box = {(int32_t)x, (int32_t)y,
                (int32_t)fmin(tiled_number(tile, "width", size.width), size.width - x),
                (int32_t)fmin(tiled_number(tile, "height", size.height), size.height - y)}};
    return true;
}

static bool find_size(const Collection *collection, const Wangs *wangs)
{
    for (size_t i = 0; i < wangs->set_count; i++) {
        const WangSet *set = &wangs->sets[i];
        for (size_t j = 0; j < set->tile_count; j++) {
            json_t *tile = (json_t *)tiled_tile(collection->sheet->tiles, set->tiles[j].id);
            CollectedTile first;
            if (!tiled_text(tile, "image"))
                continue;
            if (!locate(collection, tile, &first))
                return false;
            int32_t most = collection->limits->image_side;
            if (first.box.width > most || first.box.height > most)
                return failure(collection->problem, PROBLEM_TOO_LARGE,
                               "%s is past the limit of %d pixels a side (--max-image)",
                               first.file->path, most);
            collection->sheet->tags.layout = (SheetLayout){first.box.width, first.box.height, 0, 0};
            return (first.box.width > 0 && first.box.height > 0) ||
                   failure(collection->problem, PROBLEM_INVALID,
                           "%s is not a PNG that holds tile %d", first.file->path,
                           set->tiles[j].id);
        }
    }
    return failure(collection->problem, PROBLEM_INVALID, "none of its tagged tiles has an image");
}

static bool list_tiles(Collection *collection)
{
    TiledSheet *sheet = collection->sheet;
    const char *id;
    json_t *tile;
    if (json_object_size(sheet->tiles) > MOST_TILES)
        return failure(collection->problem, PROBLEM_TOO_LARGE,
                       "the collection has more than the limit of %d images", MOST_TILES);
    json_object_foreach (sheet->tiles, id, tile) {
        CollectedTile found;
        if (!tiled_text(tile, "image"))
            continue;
        if (!limits_check(collection->limits, collection->problem) ||
            !locate(collection, tile, &found))
            return false;
        names_add(&sheet->files, found.file->path);
        if (found.box.width != sheet->tags.layout.width ||
            found.box.height != sheet->tags.layout.height)
            continue;
        found.id = id;
        json_object_set_new(collection->frames, id, json_integer((json_int_t)collection->count));
        APPEND(collection->items, collection->count, found);
    }
    return true;
}

static void place_tile(TiledSheet *sheet, const CollectedTile *tile, const Image *image)
{
    FramePlace place =
        sheet_frame_place(&(Sheet){.layout = sheet->tags.layout, .columns = sheet->tags.columns},
                          sheet->frame_names.count);
    for (int32_t y = 0; y < tile->box.height; y++)
        memcpy(image_row(&sheet->image, place.y + y) + place.x,
               image_row(image, tile->box.y + y) + tile->box.x,
               (size_t)tile->box.width * sizeof(Pixel));
    char *name = xstrdup(tile->file->path);
    while (names_find(&sheet->frame_names, name) >= 0) {
        char *longer = xasprintf("%s~%s", name, tile->id);
        free(name);
        name = longer;
    }
    names_add(&sheet->frame_names, name);
    free(name);
}

static bool paint(const Collection *collection)
{
    TiledSheet *sheet = collection->sheet;
    SheetTags *tags = &sheet->tags;
    const Limits *limits = collection->limits;
    tags->columns = (int32_t)ceil(sqrt((double)collection->count));
    tags->rows = ((int32_t)collection->count + tags->columns - 1) / tags->columns;
    Image size = {tags->columns * tags->layout.width, tags->rows * tags->layout.height, NULL};
    if (!limits_reserve(limits, image_bytes(&size), "the sheet", collection->problem))
        return false;
    sheet->image = image_new(size.width, size.height);
    Image image = {0};
    bool ok = true;
    for (size_t i = 0; ok && i < collection->count; i++) {
        const CollectedTile *tile = &collection->items[i];
        if (i == 0 || tile->file != tile[-1].file) {
            limits_release(limits, image_bytes(&image));
            image_free(&image);
            ok = limits_check(limits, collection->problem) &&
                 upload_read_png(tile->file, limits, &image, collection->problem);
        }
        if (ok)
            place_tile(sheet, tile, &image);
    }
    limits_release(limits, image_bytes(&image));
    image_free(&image);
    return ok;
}

static int32_t frame_of(const Collection *collection, double id)
{
    const json_t *frame = tiled_tile(collection->frames, (int32_t)id);
    return frame ? (int32_t)json_integer_value(frame) : NO_FRAME;
}

static void renumber_wangs(const Collection *collection, Wangs *wangs)
{
    size_t lost = 0;
    for (size_t i = 0; i < wangs->set_count; i++) {
        WangSet *set = &wangs->sets[i];
        for (size_t j = 0; j < set->tile_count; j++) {
            set->tiles[j].id = frame_of(collection, set->tiles[j].id);
            lost += set->tiles[j].id == NO_FRAME;
        }
        for (size_t j = 0; j < set->lone_count; j++)
            set->lone[j] = frame_of(collection, set->lone[j]);
    }
    SheetTags *tags = &collection->sheet->tags;
    if (lost)
        warnings_add(tags->warnings,
                     "%zu tagged tiles are not used, since they are not %dx%d like the first", lost,
                     tags->layout.width, tags->layout.height);
}

static json_t *renumbered_tiles(const Collection *collection)
{
    json_t *tiles = json_object();
    for (size_t frame = 0; frame < collection->count; frame++) {
        json_t *tile = collection->items[frame].tile, *steps = json_object_get(tile, "animation");
        for (size_t i = 0; i < json_array_size(steps); i++) {
            json_t *step = json_array_get(steps, i);
            json_object_set_new(
                step, "tileid",
                json_integer(frame_of(collection, tiled_number(step, "tileid", NO_FRAME))));
        }
        char key[24];
        snprintf(key, sizeof key, "%zu", frame);
        json_object_set(tiles, key, tile);
    }
    return tiles;
}

bool collection_lay_out(const Upload *upload, const char *from, Wangs *wangs, const Limits *limits,
                        TiledSheet *sheet, Problem *problem)
{
    Collection collection = {upload, from, limits, problem, sheet, .frames = json_object()};
    bool ok = find_size(&collection, wangs) && list_tiles(&collection) && collection.count > 0 &&
              paint(&collection);
    if (ok) {
        renumber_wangs(&collection, wangs);
        json_t *tiles = renumbered_tiles(&collection);
        json_decref(sheet->tiles);
        sheet->tiles = tiles;
    }
    free(collection.items);
    json_decref(collection.frames);
    return ok;
}
