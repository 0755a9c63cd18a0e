// The scanner: sorts tiles by frame size, finds each size's outline, and judges each tile.
#include "art/scan/scan.h"

#include <math.h>
#include <stdlib.h>

#include "art/scan/finder.h"
#include "art/scan/judge.h"
#include "art/scan/paths.h"
#include "core/memory.h"
#include "core/parallel.h"

enum {
    FITTED_SIZES = 16, // rarer sizes get only the usual layouts, which bounds the time
    TILES_A_THREAD = 32,
};

const char *const scan_role_names[SCAN_ROLE_COUNT] = {"base", "overlay", "path", "prop", "empty"};

// The tiles of one frame size.
typedef struct {
    ScanTile **tiles;
    size_t count;
} Batch;

typedef struct {
    const Batch *batch;
    const ScanOptions *options;
    Probe probe;
    Darts darts;
    const Limits *limits;
} Judging;

static int compare_frames(const Opacity *a, const Opacity *b)
{
    return a->width != b->width ? a->width - b->width : a->height - b->height;
}

static int compare_tiles(const void *a, const void *b)
{
    return compare_frames(&(*(ScanTile *const *)a)->opacity, &(*(ScanTile *const *)b)->opacity);
}

// The commonest first; of equals, the smaller, since the larger may be a preview or a prop.
static int compare_batches(const void *a, const void *b)
{
    const Batch *first = a;
    const Batch *second = b;
    if (first->count != second->count)
        return first->count > second->count ? -1 : 1;
    return compare_tiles(first->tiles, second->tiles);
}

// Sorts `order`, into which the batches point.
static size_t make_batches(ScanTile **order, size_t count, Batch *batches)
{
    qsort(order, count, sizeof *order, compare_tiles);
    size_t batch_count = 0;
    for (size_t i = 0; i < count; i++) {
        if (i == 0 || compare_tiles(&order[i - 1], &order[i]) != 0)
            batches[batch_count++] = (Batch){&order[i], 0};
        batches[batch_count - 1].count++;
    }
    qsort(batches, batch_count, sizeof *batches, compare_batches);
    return batch_count;
}

static bool judge_one(void *context, size_t index, int worker, Problem *problem)
{
    (void)worker;
    const Judging *judging = context;
    if (!limits_check(judging->limits, problem))
        return false;
    ScanTile *tile = judging->batch->tiles[index];
    Polar polar;
    probe_read(&judging->probe, &tile->opacity, &polar);
    if (judging->options->method == SCAN_DARTS)
        judge_by_darts(&polar, &judging->darts, &judging->options->darts, tile);
    else
        judge_by_cues(&polar, tile);
    return true;
}

static bool judge_batch(const Batch *batch, const Finding *finding, const ScanOptions *options,
                        const Limits *limits, Problem *problem)
{
    for (size_t i = 0; i < batch->count; i++) {
        batch->tiles[i]->outline = finding->outline;
        batch->tiles[i]->shape_guessed = finding->shape_guessed;
    }
    Judging judging = {.batch = batch, .options = options, .limits = limits};
    probe_init(&judging.probe, &finding->outline, finding->width, finding->height);
    if (options->method == SCAN_DARTS)
        judging.darts =
            darts_throw(&finding->outline, finding->width, finding->height, &options->darts);
    bool judged = parallel_for(batch->count, TILES_A_THREAD, judge_one, &judging, problem);
    if (judged && options->method != SCAN_DARTS)
        paths_judge_sets(&judging.probe, batch->tiles, batch->count);
    darts_free(&judging.darts);
    probe_free(&judging.probe);
    return judged;
}

static bool check_given_outline(const Finding *finding, const ScanOptions *options,
                                Problem *problem)
{
    if ((!options->has_box && options->polygon_corners == 0) ||
        outline_fits_frame(&finding->outline, finding->width, finding->height))
        return true;
    Box box = outline_bounds(&finding->outline);
    return failure(problem, PROBLEM_INVALID, "%s: %g,%g to %g,%g lies outside the %dx%d frame",
                   options->has_box ? "box" : "polygon", box.x, box.y, box.x + box.width,
                   box.y + box.height, finding->width, finding->height);
}

static bool scan_batches(const Batch *batches, size_t count, const ScanOptions *options,
                         const Limits *limits, Finding *main, Problem *problem)
{
    for (size_t i = 0; i < count; i++) {
        const Opacity *frame = &batches[i].tiles[0]->opacity;
        size_t bytes = (batches[i].count > 1 ? 2 : 1) * ink_bytes(frame->width, frame->height);
        if (!limits_reserve(limits, bytes, "finding the outline", problem))
            return false;
        Pile ink = ink_pile(batches[i].tiles, batches[i].count);
        Solids solids = solids_find(batches[i].tiles, batches[i].count);
        Finding finding =
            find_outline(&ink, options, i > 0 ? main : NULL, i < FITTED_SIZES ? &solids : NULL);
        ink_free(&ink);
        limits_release(limits, bytes);
        if (i == 0)
            *main = finding;
        if (i == 0 && !check_given_outline(main, options, problem))
            return false;
        if (!judge_batch(&batches[i], &finding, options, limits, problem))
            return false;
    }
    return true;
}

bool scan_tiles(ScanTile *tiles, size_t count, const ScanOptions *options, const Limits *limits,
                Outline *outline, Problem *problem)
{
    if (!scan_options_check(options, problem))
        return false;
    ScanTile **order = xcalloc(count, sizeof *order);
    Batch *batches = xcalloc(count, sizeof *batches);
    for (size_t i = 0; i < count; i++)
        order[i] = &tiles[i];
    size_t batch_count = make_batches(order, count, batches);
    Finding main = {.outline = outline_in_box(options->shape, (Box){0, 0, 1, 1})};
    bool ok = scan_batches(batches, batch_count, options, limits, &main, problem);
    if (outline)
        *outline = main.outline;
    free(batches);
    free(order);
    return ok;
}

// Most scores are 0 or 1, which as integers are shorter and much quicker to print.
static json_t *score_to_json(float score)
{
    long thousandths = lrintf(score * 1000);
    return thousandths % 1000 == 0 ? json_integer(thousandths / 1000)
                                   : json_real((double)thousandths / 1000);
}

void scan_tile_describe(const ScanTile *tile, json_t *object)
{
    Shape shape = tile->outline.shape;
    json_t *coverage = json_object();
    for (int bit = 0; bit < shape_edge_count(shape); bit++)
        json_object_set_new(coverage, shape_edge_name(shape, bit),
                            score_to_json(tile->coverage[bit]));
    json_object_set_new(object, "land_edges", mask_to_json(shape, tile->mask));
    json_object_set_new(object, "mask", json_integer(tile->mask));
    json_object_set_new(object, "coverage", coverage);
    json_object_set_new(object, "confidence", score_to_json(tile->confidence));
}
