// A Tiled tileset of one image, as a sheet and its tags.
#include <string.h>

#include "art/tiled/kinds.h"
#include "art/tiled/paths.h"
#include "art/tiled/tiled.h"
#include "art/tiled/tree.h"
#include "art/tiled/wang.h"

enum { MAX_SIZE = 1 << 16 };

bool tiled_holds_tileset(const UploadFile *file)
{
    FileKind kind = tiled_file_kind(file);
    if (kind != FILE_TILED_MAP)
        return kind == FILE_TILED_TILESET;
    // A map's own tileset has a count of tiles, and a reference to another file has none.
    return memmem(file->bytes.data, file->bytes.size, "tilecount", strlen("tilecount")) != NULL;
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
    const char *source = tiled_text(tileset, "image");
    if (!source)
        return failure(problem, PROBLEM_INVALID,
                       "this Tiled tileset is a collection of images, not one sheet; send the "
                       "images without it");
    sheet->file = tiled_find_sibling(upload, from, source);
    if (!sheet->file)
        return failure(problem, PROBLEM_INVALID,
                       "this Tiled tileset's image \"%.200s\" is not in the upload; send both, in "
                       "one zip or with curl -F",
                       source);
    if (!image_read_png(sheet->file->bytes, limits, &sheet->image, problem))
        return failure_within(problem, "%s", sheet->file->path);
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

static bool read_tags(const json_t *tileset, const Limits *limits, SheetTags *tags,
                      Problem *problem)
{
    Wangs wangs = {0};
    json_t *tiles = tiled_index_tiles(tileset, problem);
    bool ok = tiles && wangs_read(tileset, tiles, limits, &wangs, problem) &&
              wangs_to_tags(&wangs, tiles, limits, tags, problem);
    wangs_free(&wangs);
    json_decref(tiles);
    return ok;
}

bool tiled_read_sheet(const Upload *upload, const UploadFile *file, const Limits *limits,
                      TiledSheet *sheet, Problem *problem)
{
    *sheet = (TiledSheet){.tags.warnings = json_array()};
    json_t *tree = tiled_parse(file->bytes, limits, problem);
    const json_t *tileset = choose_tileset(tree);
    bool ok = tree && read_image(upload, file->path, tileset, limits, sheet, problem) &&
              read_grid(tileset, &sheet->image, &sheet->tags, problem) &&
              read_tags(tileset, limits, &sheet->tags, problem);
    if (ok)
        read_diamond(tree, tileset, &sheet->tags);
    json_decref(tree);
    return ok || failure_within(problem, "%s", file->path);
}

void tiled_sheet_free(TiledSheet *sheet)
{
    sheet_tags_free(&sheet->tags);
    image_free(&sheet->image);
}
