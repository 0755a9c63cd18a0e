#include "art/tag/tag.h"

#include <math.h>
#include <string.h>

#include "art/tag/attempt.h"
#include "art/tag/remarks.h"
#include "art/tag/terrains.h"

const char *const tag_shape_names[TAG_SHAPE_COUNT] = {"auto", "square", "isometric"};

static bool tag(const Image *image, const TagOptions *options, bool is_arranged,
                const Limits *limits, SheetTags *tags, Problem *problem)
{
    *tags = (SheetTags){.warnings = json_array()};
    GridAttempt best = {0};
    bool ok = options->layout.width == 0
                  ? attempt_grids(image, options->shape, limits, &best, problem)
                  : attempt_told(image, options, is_arranged, limits, &best, problem);
    if (ok) {
        Sheet sheet = sheet_over(image, best.grid.layout);
        tags->layout = sheet.layout;
        tags->columns = sheet.columns;
        tags->rows = sheet.frames / sheet.columns;
        tags->is_isometric = best.grid.footprint.is_diamond;
        Footprint footprint = best.grid.footprint;
        if (footprint.is_diamond && footprint.height < sheet.layout.height)
            tags->diamond = (FrameBox){0, footprint.top, sheet.layout.width, footprint.height};
        terrains_describe(&best.found, &best.table, tags);
        ok = sheet_tags_rename(tags, options->names, problem);
        remarks_add(tags, &sheet);
    }
    attempt_free(&best, limits);
    return ok;
}

bool tag_sheet(const Image *image, const TagOptions *options, const Limits *limits, SheetTags *tags,
               Problem *problem)
{
    return tag(image, options, true, limits, tags, problem);
}

bool tag_tiles(const Image *tiles, size_t count, const TagOptions *options, const Limits *limits,
               Image *sheet, SheetTags *tags, Problem *problem)
{
    *sheet = (Image){0};
    *tags = (SheetTags){0};
    if (count == 0 || count > MOST_FRAMES)
        return failure(problem, PROBLEM_INVALID, "there are %zu tiles to tag", count);
    int32_t width = tiles[0].width, height = tiles[0].height;
    for (size_t i = 0; i < count; i++)
        if (tiles[i].width != width || tiles[i].height != height)
            return failure(problem, PROBLEM_INVALID, "tiles of %dx%d and %dx%d are not one set",
                           width, height, tiles[i].width, tiles[i].height);
    int32_t columns = (int32_t)ceil(sqrt((double)count));
    int32_t rows = ((int32_t)count + columns - 1) / columns;
    if (!limits_reserve(limits, image_bytes(tiles) * (size_t)(columns * rows), "the sheet",
                        problem))
        return false;
    *sheet = image_new(columns * width, rows * height);
    for (int32_t i = 0; i < (int32_t)count; i++)
        for (int32_t y = 0; y < height; y++)
            memcpy(image_row(sheet, i / columns * height + y) + i % columns * width,
                   image_row(&tiles[i], y), (size_t)width * sizeof(Pixel));
    TagOptions told = *options;
    told.layout = (SheetLayout){width, height, 0, 0};
    return tag(sheet, &told, false, limits, tags, problem);
}
