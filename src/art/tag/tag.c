// Tries the likely grids, and keeps the one whose tiles make the best sets.
#include "art/tag/tag.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "art/tag/diamond.h"
#include "art/tag/grid.h"
#include "art/tag/remarks.h"
#include "art/tag/search.h"
#include "art/tag/terrains.h"
#include "core/number.h"

enum { MOST_FRAMES = 1 << 18 };

const char *const tag_shape_names[TAG_SHAPE_COUNT] = {"auto", "square", "isometric"};

// A sheet as one grid reads it.
typedef struct {
    GridGuess grid;
    TileTable table;
    FoundSets found;
    float worth;
} Attempt;

static void attempt_free(Attempt *attempt, const Limits *limits)
{
    if (attempt->table.rims)
        limits_release(limits, tile_table_bytes(attempt->table.count));
    found_sets_free(&attempt->found);
    tile_table_free(&attempt->table);
}

// A few good sets outweigh many poor ones. Tiles cut too small also make sets, but worse ones for
// the ground that they cover.
static float worth_of(const Attempt *attempt)
{
    float sum = 0;
    for (size_t i = 0; i < attempt->found.count; i++)
        sum += powf(attempt->found.sets[i].core.score, 3.0F);
    SheetLayout layout = attempt->grid.layout;
    return powf(sum, 1 / 3.0F) * powf((float)(layout.width * layout.height), 0.2F) *
           expf(attempt->grid.evidence * 0.05F);
}

static bool attempt_grid(const Image *image, bool is_arranged, const Limits *limits,
                         Attempt *attempt, Problem *problem)
{
    Sheet sheet = sheet_over(image, attempt->grid.layout);
    if (sheet.frames > MOST_FRAMES)
        return failure(problem, PROBLEM_TOO_LARGE,
                       "tiles of %dx%d make %d frames, and the most is %d", sheet.layout.width,
                       sheet.layout.height, sheet.frames, MOST_FRAMES);
    if (!limits_reserve(limits, tile_table_bytes(sheet.frames), "the sheet's tiles", problem))
        return false;
    attempt->table = tile_table_new(&sheet, attempt->grid.footprint);
    attempt->table.is_arranged = is_arranged;
    if (!search_sets(&attempt->table, limits, &attempt->found, problem))
        return false;
    attempt->worth = worth_of(attempt);
    return true;
}

static GridGuess with_shape(GridGuess grid, const Image *image, TagShape shape)
{
    Sheet sheet = sheet_over(image, grid.layout);
    if (shape == TAG_SHAPE_SQUARE ||
        (!diamond_find(&sheet, &grid.footprint) && shape == TAG_SHAPE_AUTO))
        grid.footprint = (Footprint){0};
    return grid;
}

static bool attempt_grids(const Image *image, TagShape shape, const Limits *limits, Attempt *best,
                          Problem *problem)
{
    GridGuess guesses[MOST_GRID_GUESSES];
    size_t count = grid_guess(image, guesses);
    for (size_t i = 0; i < count; i++) {
        if (best->worth > 0 && guesses[i].evidence < guesses[0].evidence - 5.0F)
            break;
        if (sheet_over(image, guesses[i].layout).frames > MOST_FRAMES)
            continue;
        Attempt attempt = {.grid = guesses[i]};
        if (shape != TAG_SHAPE_AUTO)
            attempt.grid = with_shape(guesses[i], image, shape);
        bool ok = attempt_grid(image, true, limits, &attempt, problem);
        if (!best->table.rims || attempt.worth > best->worth) {
            attempt_free(best, limits);
            *best = attempt;
        } else {
            attempt_free(&attempt, limits);
        }
        if (!ok)
            return false;
    }
    return true;
}

static bool tag(const Image *image, const TagOptions *options, bool is_arranged,
                const Limits *limits, SheetTags *tags, Problem *problem)
{
    *tags = (SheetTags){.warnings = json_array()};
    Attempt best = {.grid.layout = {image->width, image->height, 0, 0}};
    bool ok = true;
    if (options->layout.width == 0) {
        ok = attempt_grids(image, options->shape, limits, &best, problem);
    } else if (sheet_over(image, options->layout).frames == 0) {
        ok = failure(problem, PROBLEM_INVALID, "sheet: its %dx%d pixels hold no tile of %dx%d",
                     image->width, image->height, options->layout.width, options->layout.height);
    } else {
        best.grid = with_shape((GridGuess){.layout = options->layout}, image, options->shape);
        ok = attempt_grid(image, is_arranged, limits, &best, problem);
    }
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
