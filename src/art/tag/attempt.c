#include "art/tag/attempt.h"

#include <math.h>

#include "art/tag/diamond.h"
#include "art/tag/search.h"
#include "art/tag/worth.h"
#include "core/number.h"

// Frames few enough to try on little evidence, and on none.
enum { FEW_FRAMES = 1024, HANDFUL = 128 };

// Evidence that leaves no doubt that there is a grid, and how near two grids may be by chance.
#define PLAIN_EVIDENCE 9.0F
#define CLOSE_EVIDENCE 2.0F

// The score of a good corner set; of one that ends the search; and what is asked of a set that
// fills a small picture, which is too small to show its grid.
#define WHOLE_SET_SCORE 150.0F
#define SURE_SCORE 100.0F
#define FILLING_SCORE 70.0F

void attempt_free(GridAttempt *attempt, const Limits *limits)
{
    if (attempt->table.rims)
        limits_release(limits, tile_table_bytes(attempt->table.count));
    found_sets_free(&attempt->found);
    tile_table_free(&attempt->table);
}

static float best_score(const FoundSets *found)
{
    float best = 0;
    for (size_t i = 0; i < found->count; i++)
        best = max_float(best, found->sets[i].core.score);
    return best;
}

// As if no set were larger than a corner set: in a painting, many poor fits add up to a fair score.
static float clearest_score(const FoundSets *found)
{
    enum { CORNER_TILES = 16 };
    float best = 0;
    for (size_t i = 0; i < found->count; i++) {
        const Candidate *core = &found->sets[i].core;
        best = max_float(best, core->score * min_float(CORNER_TILES / (float)core->count, 1));
    }
    return best;
}

// The share of the tiles with art that are in sets.
static float coverage(const GridAttempt *attempt)
{
    size_t tiles = 0;
    for (size_t i = 0; i < attempt->found.count; i++)
        tiles += attempt->found.sets[i].core.count + attempt->found.sets[i].variant_count;
    return min_float((float)tiles / (float)max_int(attempt->table.art_count, 1), 1);
}

// A few good sets outweigh many poor ones. Tiles cut too small also make sets, but worse ones for
// the ground that they cover.
static float worth_of(const GridAttempt *attempt)
{
    float sum = 0;
    for (size_t i = 0; i < attempt->found.count; i++)
        sum += powf(attempt->found.sets[i].core.score, 3);
    SheetLayout layout = attempt->grid.layout;
    return cbrtf(sum) * powf((float)(layout.width * layout.height), 0.35F) *
           expf(attempt->grid.evidence / 20);
}

static bool attempt_shape(const Image *image, bool is_arranged, const Limits *limits,
                          GridAttempt *attempt, Problem *problem)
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

// Roads on transparency may have a diamond's outline, and yet be square tiles.
static bool attempt_grid(const Image *image, TagShape shape, bool is_arranged, const Limits *limits,
                         GridAttempt *attempt, Problem *problem)
{
    if (!attempt_shape(image, is_arranged, limits, attempt, problem))
        return false;
    if (shape != TAG_SHAPE_AUTO || !attempt->grid.footprint.is_diamond || attempt->found.count > 0)
        return true;
    GridAttempt square = {.grid = attempt->grid};
    square.grid.footprint = (Footprint){0};
    bool ok = attempt_shape(image, is_arranged, limits, &square, problem);
    bool is_square = ok && square.found.count > 0;
    attempt_free(is_square ? attempt : &square, limits);
    if (is_square)
        *attempt = square;
    return ok;
}

static GridGuess with_shape(GridGuess grid, const Image *image, TagShape shape)
{
    Sheet sheet = sheet_over(image, grid.layout);
    if (shape == TAG_SHAPE_SQUARE ||
        (!diamond_find(&sheet, &grid.footprint) && shape == TAG_SHAPE_AUTO))
        grid.footprint = (Footprint){0};
    return grid;
}

bool attempt_told(const Image *image, const TagOptions *options, bool is_arranged,
                  const Limits *limits, GridAttempt *attempt, Problem *problem)
{
    SheetLayout layout = options->layout;
    if (sheet_over(image, layout).frames == 0)
        return failure(problem, PROBLEM_INVALID, "sheet: its %dx%d pixels hold no tile of %dx%d",
                       image->width, image->height, layout.width, layout.height);
    attempt->grid = with_shape((GridGuess){.layout = layout}, image, options->shape);
    return attempt_grid(image, options->shape, is_arranged, limits, attempt, problem);
}

// Any picture, cut up in enough ways, has a few tiles that happen to fit. So the less that the
// picture shows of a grid, and the more of another, the better a set must be to bear it out.
static float score_needed(const GridGuess *guess, const GridGuess *likeliest)
{
    return 20 * max_float(PLAIN_EVIDENCE - guess->evidence, 0) +
           40 * max_float(likeliest->evidence - guess->evidence - CLOSE_EVIDENCE, 0);
}

// The fewer of the tiles are in sets, the likelier it is that those fit by chance.
static bool bears_out_grid(const GridAttempt *attempt, const GridGuess *likeliest)
{
    float needed = score_needed(&attempt->grid, likeliest), covered = coverage(attempt);
    if (covered > 0.8F && attempt->table.art_count <= HANDFUL)
        needed = min_float(needed, FILLING_SCORE);
    else
        needed *= 1 + (1 - covered) / 2;
    return clearest_score(&attempt->found) >= needed;
}

// A set cut into smaller tiles makes a set too, but it has each shore several times over, and is
// never a whole blob set.
static bool could_be_cut_small(const FoundSets *found)
{
    for (size_t i = 0; i < found->count; i++) {
        const FoundSet *set = &found->sets[i];
        if (set->core.score >= SURE_SCORE && set->variant_count == 0 &&
            worth_is_whole(set->core.members, set->core.count))
            return false;
    }
    return found->sets[0].core.count < BLOB_MASKS - 2;
}

// Smaller tiles take longer, and do not beat a grid that was likelier and gave a sure set.
static bool is_worth_trying(const Image *image, const GridGuess *guess, const GridGuess *likeliest,
                            const GridAttempt *best)
{
    int32_t frames = sheet_over(image, guess->layout).frames;
    if (frames > MOST_FRAMES ||
        (frames > HANDFUL && score_needed(guess, likeliest) > WHOLE_SET_SCORE))
        return false;
    if (best->found.count == 0)
        return frames < FEW_FRAMES || guess->evidence > PLAIN_EVIDENCE - 3;
    if (best_score(&best->found) < SURE_SCORE)
        return frames <= HANDFUL || guess->evidence > best->grid.evidence - 5;
    SheetLayout ours = guess->layout, theirs = best->grid.layout;
    if (ours.width * theirs.height != ours.height * theirs.width)
        return guess->footprint.is_diamond;
    bool is_multiple = ours.width > theirs.width && ours.width % theirs.width == 0;
    if (is_multiple && !could_be_cut_small(&best->found))
        return false;
    if (is_multiple && ours.width <= 4 * theirs.width && frames <= HANDFUL)
        return true;
    return frames < best->table.count * 3 / 2 &&
           guess->evidence > best->grid.evidence - CLOSE_EVIDENCE;
}

bool attempt_grids(const Image *image, TagShape shape, const Limits *limits, GridAttempt *best,
                   Problem *problem)
{
    GridGuess guesses[MOST_GRID_GUESSES];
    size_t count = grid_guess(image, guesses);
    best->grid = count ? guesses[0] : (GridGuess){.layout = {image->width, image->height, 0, 0}};
    bool ok = true;
    int32_t frames_tried = 0;
    for (size_t i = 0; ok && i < count && frames_tried < MOST_FRAMES; i++) {
        if (!is_worth_trying(image, &guesses[i], &guesses[0], best))
            continue;
        GridAttempt attempt = {.grid = guesses[i]};
        if (shape != TAG_SHAPE_AUTO)
            attempt.grid = with_shape(guesses[i], image, shape);
        ok = attempt_grid(image, shape, true, limits, &attempt, problem);
        frames_tried += attempt.table.count;
        if (ok && attempt.worth > best->worth && bears_out_grid(&attempt, &guesses[0])) {
            attempt_free(best, limits);
            *best = attempt;
        } else {
            attempt_free(&attempt, limits);
        }
    }
    return ok;
}
