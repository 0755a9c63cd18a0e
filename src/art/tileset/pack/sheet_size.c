// Guesses the size of the tiles in a pack that has some of them on sheets.
#include <stdlib.h>
#include <string.h>

#include "art/image/hex_sheet.h"
#include "art/tileset/pack/pack.h"
#include "core/memory.h"

enum { WIDEST_SPACING = 4, LEAST_FRAMES = 4, MOST_IMAGES = 1000 };

typedef struct {
    const UploadFile *file;
    Image size; // with no pixels
    bool holds_overlays;
} Picture;

typedef struct {
    Picture *items;
    size_t count;
    size_t smallest, largest; // indexes
} Pictures;

static Pictures list_pictures(const Upload *upload)
{
    Pictures pictures = {0};
    for (size_t i = 0; i < upload->count; i++) {
        const UploadFile *file = &upload->files[i];
        Place place = place_of(file->path);
        Picture picture = {file, image_png_size(file->bytes), place.holds_overlays};
        free(place.name);
        if (place.is_preview || !picture.size.width)
            continue;
        APPEND(pictures.items, pictures.count, picture);
        if (image_bytes(&picture.size) < image_bytes(&pictures.items[pictures.smallest].size))
            pictures.smallest = pictures.count - 1;
        if (image_bytes(&picture.size) > image_bytes(&pictures.items[pictures.largest].size))
            pictures.largest = pictures.count - 1;
    }
    return pictures;
}

static bool is_single(const Picture *picture, SheetLayout layout)
{
    return picture->size.width == layout.width && picture->size.height == layout.height;
}

static bool is_whole_frames(const Picture *picture, SheetLayout layout)
{
    int32_t slack = layout.spacing - 2 * layout.margin;
    return (picture->size.width + slack) % (layout.width + layout.spacing) == 0 &&
           (picture->size.height + slack) % (layout.height + layout.spacing) == 0;
}

// A large image among single tiles is a picture of them.
static bool lies_with_a_single(const Pictures *pictures, const char *path, SheetLayout layout)
{
    size_t folder = (size_t)(upload_base_name(path) - path);
    for (size_t i = 0; i < pictures->count; i++) {
        const Picture *at = &pictures->items[i];
        if (is_single(at, layout) && strncmp(at->file->path, path, folder) == 0 &&
            upload_base_name(at->file->path) == at->file->path + folder)
            return true;
    }
    return false;
}

static bool fits_all(const Pictures *pictures, SheetLayout layout)
{
    for (size_t i = 0; i < pictures->count; i++) {
        const Picture *at = &pictures->items[i];
        if (!is_single(at, layout) &&
            (!is_whole_frames(at, layout) || lies_with_a_single(pictures, at->file->path, layout)))
            return false;
    }
    return true;
}

// Any prop may be a whole number of tiles in size, so only a sheet of overlays is evidence.
static SheetLayout layout_of_singles(const Pictures *pictures)
{
    const Image *single = &pictures->items[pictures->smallest].size;
    bool has_sheet = false;
    for (size_t i = 0; i < pictures->count; i++) {
        const Picture *at = &pictures->items[i];
        has_sheet |=
            at->holds_overlays && image_bytes(&at->size) >= LEAST_FRAMES * image_bytes(single);
    }
    for (int32_t spacing = 0; has_sheet && spacing <= WIDEST_SPACING; spacing++)
        for (int32_t margin = 0; margin <= spacing; margin++) {
            SheetLayout layout = {single->width, single->height, spacing, margin};
            if (fits_all(pictures, layout))
                return layout;
        }
    return (SheetLayout){0};
}

static SheetLayout layout_of_hexes(const Pictures *pictures, const Limits *limits)
{
    Image image;
    Problem reported_later;
    if (!image_read_png(pictures->items[pictures->largest].file->bytes, limits, &image,
                        &reported_later))
        return (SheetLayout){0};
    SheetLayout layout = hex_sheet_find(&image);
    limits_release(limits, image_bytes(&image));
    image_free(&image);
    return layout.width && fits_all(pictures, layout) ? layout : (SheetLayout){0};
}

char *pack_guess_sheet(const Upload *upload, const Limits *limits)
{
    Pictures pictures = upload->count <= MOST_IMAGES ? list_pictures(upload) : (Pictures){0};
    SheetLayout layout = {0};
    if (pictures.count)
        layout = layout_of_hexes(&pictures, limits);
    if (pictures.count && !layout.width)
        layout = layout_of_singles(&pictures);
    free(pictures.items);
    return layout.width ? xasprintf("%dx%d,%d,%d", layout.width, layout.height, layout.spacing,
                                    layout.margin)
                        : NULL;
}
