// Finds out whether the images sent to be scanned are sheets whose size was not given.
#include "art/tileset/sheet/uncut.h"

#include <stdlib.h>

#include "art/image/hex_sheet.h"
#include "art/tag/tag.h"
#include "core/memory.h"

enum {
    MOST_SIZES = 16,
    SMALLEST_SHEET = 48 * 48, // pixels
    FEWEST_MASKS = 12,        // one round prop, cut in three each way, shows nine
    SMALL_FRAME = 12,         // specks this size may pass for tiles, within one that is no larger
    LARGE_TILE = 128,         // than this
};

// The images of one size are cut alike, as the one with the most in it shows.
typedef struct {
    Image size; // with no pixels
    const UploadFile *fullest;
    SheetLayout layout;
    bool is_tagged;
} SizeGroup;

static bool is_terrain_sheet(const Image *image, const SheetTags *tags)
{
    if (tags->layout.width < SMALL_FRAME && image->width <= LARGE_TILE &&
        image->height <= LARGE_TILE)
        return false;
    for (size_t i = 0; i < tags->set_count; i++) {
        const TaggedSet *set = &tags->sets[i];
        bool is_seen[MASK_COUNT] = {0};
        int masks = 0;
        for (size_t j = 0; j < set->tile_count; j++) {
            const TaggedTile *tile = &set->tiles[j];
            masks += tile->confidence >= TAG_DOUBTFUL && !is_seen[tile->mask];
            is_seen[tile->mask] |= tile->confidence >= TAG_DOUBTFUL;
        }
        if (masks >= FEWEST_MASKS)
            return true;
    }
    return false;
}

// Spares a hex tile the tagger's time: nothing lies in the lower corners of its frame.
static bool may_be_a_hex(const Image *image)
{
    int32_t reach = image->width / 5;
    if (image->height * 2 < image->width || image->height * 4 > image->width * 7)
        return false;
    for (int32_t up = 0; up < reach; up++) {
        const Pixel *row = image_row(image, image->height - 1 - up);
        for (int32_t x = 0; x < reach - up; x++)
            if (row[x].a || row[image->width - 1 - x].a)
                return false;
    }
    return image->width <= LARGE_TILE;
}

static bool find_layout(SizeGroup *group, const Limits *limits)
{
    size_t held = limits_held(limits);
    Image image;
    Problem reported_later;
    if (!image_read_png(group->fullest->bytes, limits, &image, &reported_later))
        return false;
    group->layout = hex_sheet_find(&image);
    if (!group->layout.width && image_bytes(&image) >= SMALLEST_SHEET * sizeof(Pixel) &&
        !image_is_opaque(&image) && !may_be_a_hex(&image)) {
        SheetTags tags = {0};
        group->is_tagged = tag_sheet(&image, &(TagOptions){0}, limits, &tags, &reported_later) &&
                           is_terrain_sheet(&image, &tags);
        group->layout = group->is_tagged ? tags.layout : group->layout;
        sheet_tags_free(&tags);
    }
    image_free(&image);
    limits_release_to(limits, held);
    return group->layout.width > 0;
}

static size_t find_group(const SizeGroup *groups, size_t count, Image size)
{
    size_t at = 0;
    while (at < count &&
           (groups[at].size.width != size.width || groups[at].size.height != size.height))
        at++;
    return at;
}

static int compare_areas(const void *a, const void *b)
{
    size_t first = image_bytes(&((const SizeGroup *)a)->size),
           second = image_bytes(&((const SizeGroup *)b)->size);
    return (first > second) - (first < second);
}

// The smallest first, which is the quickest to prove a single tile. None if there are too many.
static size_t group_by_size(const Upload *upload, SizeGroup groups[MOST_SIZES])
{
    size_t count = 0;
    for (size_t i = 0; i < upload->count; i++) {
        const UploadFile *file = &upload->files[i];
        Image size = image_png_size(file->bytes);
        if (!size.width)
            continue;
        size_t at = find_group(groups, count, size);
        if (at == MOST_SIZES)
            return 0;
        if (at == count)
            groups[count++] = (SizeGroup){size, .fullest = file};
        if (file->bytes.size > groups[at].fullest->bytes.size)
            groups[at].fullest = file;
    }
    qsort(groups, count, sizeof *groups, compare_areas);
    return count;
}

SheetLayout *uncut_sheets_find(const Upload *upload, const Limits *limits, json_t *warnings)
{
    SizeGroup groups[MOST_SIZES];
    size_t count = group_by_size(upload, groups);
    for (size_t i = 0; i < count; i++)
        if (!find_layout(&groups[i], limits))
            return NULL;
    for (const SizeGroup *group = groups; group < groups + count; group++)
        warnings_add(
            warnings, "guessed that %s is a sheet: sheet=%dx%d,%d,%d%s", group->fullest->path,
            group->layout.width, group->layout.height, group->layout.spacing, group->layout.margin,
            group->is_tagged
                ? "; its tiles are read as overlays, so if they replace their cells, use tag"
                : "");
    SheetLayout *layouts = count ? xcalloc(upload->count, sizeof *layouts) : NULL;
    for (size_t i = 0; layouts && i < upload->count; i++) {
        size_t at = find_group(groups, count, image_png_size(upload->files[i].bytes));
        if (at < count)
            layouts[i] = groups[at].layout;
    }
    return layouts;
}
