// A Tiled tileset as a sheet and its tags.
#include <stdlib.h>
#include <string.h>

#include "art/tiled/collection.h"
#include "art/tiled/kinds.h"
#include "art/tiled/tiled.h"
#include "art/tiled/tree.h"
#include "art/tiled/wang.h"
#include "core/memory.h"
#include "core/text.h"

enum { MAX_SIZE = 1 << 16 };

bool tiled_holds_tileset(const UploadFile *file)
{
    FileKind kind = tiled_file_kind(file);
    if (kind != FILE_TILED_MAP)
        return kind == FILE_TILED_TILESET;
    // A map's own tileset gives a size of tile after the map's, and a reference to a file does not.
    Buffer storage = {0};
    Bytes text = {0};
    Problem ignored;
    int sizes = 0;
    text_decode(file->bytes, &storage, &text, &ignored);
    const uint8_t *at = text.data, *end = text.data + text.size;
    for (;
         sizes < 2 && at && (at = memmem(at, (size_t)(end - at), "tilewidth", strlen("tilewidth")));
         at++)
        sizes++;
    buffer_free(&storage);
    return sizes == 2;
}

static const json_t *choose_tileset(const json_t *tree)
{
    const json_t *tilesets = json_object_get(tree, "tilesets"), *chosen = NULL;
    for (size_t i = 0; i < json_array_size(tilesets); i++) {
        const json_t *tileset = json_array_get(tilesets, i);
        if (json_array_size(json_object_get(tileset, "wangsets")) > 0 ||
            json_array_size(json_object_get(tileset, "terrains")) > 0)
            return tileset;
        if (!chosen && tiled_text(tileset, "image"))
            chosen = tileset;
    }
    return chosen ? chosen : tree;
}

static bool read_image(const Upload *upload, const char *from, const json_t *tileset,
                       const Limits *limits, TiledSheet *sheet, Problem *problem)
{
    sheet->file = tiled_need_image(upload, from, tiled_text(tileset, "image"), problem);
    if (!sheet->file || !upload_read_png(sheet->file, limits, &sheet->image, problem))
        return false;
    names_add(&sheet->files, sheet->file->path);
    sheet->tags.clear_colour = tiled_colour(tiled_text(tileset, "transparentcolor"));
    if (sheet->tags.clear_colour.a)
        image_clear_colour(&sheet->image, sheet->tags.clear_colour);
    return true;
}

// Tiled stands a tile's bottom left corner on its cell's, and then moves it by the offset.
static void read_diamond(const json_t *tree, const json_t *tileset, SheetTags *tags)
{
    const json_t *grid = json_object_get(tileset, "grid"),
                 *offset = json_object_get(tileset, "tileoffset");
    const char *orientation = tiled_text(grid ? grid : tree, "orientation");
    tags->is_isometric = orientation && (strcmp(orientation, "isometric") == 0 ||
                                         strcmp(orientation, "staggered") == 0);
    double width = grid ? tiled_number(grid, "width", 0) : tiled_number(tree, "tilewidth", 0);
    double height = grid ? tiled_number(grid, "height", 0) : tiled_number(tree, "tileheight", 0);
    double x = -tiled_number(offset, "x", 0);
    double y = tags->layout.height - height - tiled_number(offset, "y", 0);
    if (!tags->is_isometric || width < 2 || height < 2 || width > tags->layout.width ||
        height > tags->layout.height)
        return;
    tags->diamond = (FrameBox){(int32_t)fmax(0, fmin(x, tags->layout.width - width)),
                               (int32_t)fmax(0, fmin(y, tags->layout.height - height)),
                               (int32_t)width, (int32_t)height};
}

static bool read_grid(const json_t *tileset, const Image *image, SheetTags *tags, Problem *problem)
{
    SheetLayout *layout = &tags->layout;
    if (!json_get_int(tileset, "tilewidth", JSON_REQUIRED, 1, MAX_SIZE, &layout->width, problem) ||
        !json_get_int(tileset, "tileheight", JSON_REQUIRED, 1, MAX_SIZE, &layout->height,
                      problem) ||
        !json_get_int(tileset, "spacing", JSON_OPTIONAL, 0, MAX_SIZE, &layout->spacing, problem) ||
        !json_get_int(tileset, "margin", JSON_OPTIONAL, 0, MAX_SIZE, &layout->margin, problem))
        return false;
    tags->columns =
        (image->width - layout->margin + layout->spacing) / (layout->width + layout->spacing);
    tags->rows =
        (image->height - layout->margin + layout->spacing) / (layout->height + layout->spacing);
    if (tags->columns < 1 || tags->rows < 1)
        return failure(problem, PROBLEM_INVALID, "its image of %dx%d pixels holds no tile of %dx%d",
                       image->width, image->height, layout->width, layout->height);
    double columns = tiled_number(tileset, "columns", tags->columns);
    if (columns > 0 && columns != tags->columns)
        warnings_add(tags->warnings,
                     "the Tiled tileset was saved with %.0f columns and its image has %d, so its "
                     "tags may be on the wrong tiles; open it in Tiled and save it again",
                     columns, tags->columns);
    return true;
}

bool tiled_read_sheet(const Upload *upload, const UploadFile *file, const Limits *limits,
                      TiledSheet *sheet, Problem *problem)
{
    *sheet = (TiledSheet){.tags.warnings = json_array()};
    Wangs wangs = {0};
    json_t *tree = tiled_parse(file->bytes, limits, problem);
    const json_t *tileset = choose_tileset(tree);
    sheet->tiles = tree ? tiled_index_tiles(tileset, problem) : NULL;
    bool ok = sheet->tiles && wangs_read(tileset, sheet->tiles, limits, &wangs, problem);
    if (ok && tiled_text(tileset, "image"))
        ok = read_image(upload, file->path, tileset, limits, sheet, problem) &&
             read_grid(tileset, &sheet->image, &sheet->tags, problem);
    else if (ok && wangs.names.count > 0)
        ok = collection_lay_out(upload, file->path, &wangs, limits, sheet, problem);
    ok = ok && wangs_to_tags(&wangs, sheet->tiles, limits, &sheet->tags, problem);
    if (ok)
        read_diamond(tree, tileset, &sheet->tags);
    wangs_free(&wangs);
    json_decref(tree);
    return ok || failure_within(problem, "%s", file->path);
}

void tiled_sheet_tag_classes(const TiledSheet *sheet, SheetTags *tags)
{
    Names classes = {0};
    size_t first = tags->terrain_count;
    const char *key;
    json_t *tile;
    json_object_foreach (sheet->tiles, key, tile) {
        int64_t frame;
        if (!tiled_label(tile) || classes.count == WANG_MAX_TERRAINS ||
            !text_to_integer(key, 0, (int64_t)tags->columns * tags->rows - 1, &frame))
            continue;
        char *name = xasprintf("%.200s", tiled_label(tile));
        text_make_printable(name);
        size_t at = first + (size_t)names_add(&classes, name);
        if (at == tags->terrain_count)
            APPEND(tags->terrains, tags->terrain_count, (TaggedTerrain){.name = xstrdup(name)});
        free(name);
        TaggedTerrain *terrain = &tags->terrains[at];
        APPEND(terrain->full, terrain->full_count,
               (TaggedTile){(int32_t)frame, .confidence = 1, .weight = 1});
    }
    names_free(&classes);
}

void tiled_sheet_free(TiledSheet *sheet)
{
    sheet_tags_free(&sheet->tags);
    image_free(&sheet->image);
    names_free(&sheet->frame_names);
    names_free(&sheet->files);
    json_decref(sheet->tiles);
}
