#include "art/tag/grid.h"

#include <math.h>

#include "art/tag/diamond.h"
#include "art/tag/enlargement.h"
#include "art/tag/profile.h"
#include "core/number.h"
#include "core/parallel.h"

enum { MOST_SPACING = 8, MOST_MARGIN = 16, LEAST_TILE = 8, FEWEST_TILES = 6 };

// What else speaks for a grid, or against it, on the scale of the logarithm of a profile's
// evidence.
#define FOR_EXACT_FIT 1.5F
#define FOR_ROUND_SIZE 0.7F
#define FOR_GUTTERS 1.5F
#define FOR_DIAMONDS 3.0F
#define AGAINST_OBLONGS 2.0F
#define AGAINST_SLACK 5.0F

// Breaks say less than repeats: a set drawn as one picture has none.
#define BREAK_WEIGHT 0.7F

typedef struct {
    const Image *image;
    int32_t least_tile;
    AxisProfile across, down;
    GridGuess *guesses;
    size_t count;
} GridSearch;

// Tiles along one axis.
typedef struct {
    int32_t size, spacing, margin;
} Cutting;

static int32_t tiles_along(const AxisProfile *profile, Cutting cutting)
{
    return (profile->length - cutting.margin + cutting.spacing) / (cutting.size + cutting.spacing);
}

static int32_t lines_left(const AxisProfile *profile, Cutting cutting)
{
    int32_t pitch = cutting.size + cutting.spacing;
    return profile->length - cutting.margin - tiles_along(profile, cutting) * pitch +
           cutting.spacing;
}

// After the last tile comes the margin, a gap, or nothing.
static bool fits_exactly(const AxisProfile *profile, Cutting cutting)
{
    int32_t left = lines_left(profile, cutting);
    return left == cutting.margin || left == cutting.spacing || left == 0;
}

static bool is_round(int32_t size)
{
    return size % 8 == 0;
}

// Whether the margin and the lines between the tiles are each of one colour. Blank ground is flat
// everywhere, so that counts only if the tiles' own first and last lines are not.
static bool has_flat_gutters(const AxisProfile *profile, Cutting cutting)
{
    const bool *is_flat = profile->is_flat;
    int32_t tiles = tiles_along(profile, cutting), starts = 0, ends = 0, line = 0;
    for (int32_t i = 0; i < tiles; i++) {
        int32_t start = cutting.margin + i * (cutting.size + cutting.spacing);
        for (; line < start; line++)
            if (!is_flat[line])
                return false;
        line = start + cutting.size;
        // A diamond's tip may stop a pixel short.
        starts += !is_flat[start] || !is_flat[start + 1];
        ends += !is_flat[line - 1] || !is_flat[line - 2];
    }
    return 3 * min_int(starts, ends) >= tiles;
}

// Whether each tile's outer lines are repeated all round it, so that filtering does not bleed.
static bool has_extrusion(const AxisProfile *profile, Cutting cutting)
{
    int32_t depth = cutting.spacing / 2;
    if (depth == 0 || cutting.spacing % 2 || cutting.margin < depth ||
        lines_left(profile, cutting) != cutting.margin)
        return false;
    // A thick outline repeats too.
    for (int32_t more = 1; more <= depth; more++)
        if (!is_round(cutting.size) && is_round(cutting.size + 2 * more))
            return false;
    for (int32_t i = 0; i < tiles_along(profile, cutting); i++) {
        int32_t start = cutting.margin + i * (cutting.size + cutting.spacing);
        for (int32_t k = 0; k < depth; k++)
            if (profile->breaks[start - k] > 0 || profile->breaks[start + cutting.size + k] > 0)
                return false;
    }
    return true;
}

// Whether the gutter is wider: every tile begins with a flat line, or every one ends with one; or,
// if their size is no round one, all repeat a line at both ends.
static bool has_slack(const AxisProfile *profile, Cutting cutting)
{
    bool starts = true, ends = true, repeat = !is_round(cutting.size);
    for (int32_t i = 0; i < tiles_along(profile, cutting); i++) {
        int32_t start = cutting.margin + i * (cutting.size + cutting.spacing);
        int32_t last = start + cutting.size - 1;
        starts &= profile->is_flat[start];
        ends &= profile->is_flat[last];
        repeat &= profile->breaks[start + 1] == 0 && profile->breaks[last] == 0;
    }
    return starts || ends || repeat;
}

// How many tiles have anything in them.
static int32_t tiles_with_art(const AxisProfile *profile, Cutting cutting)
{
    int32_t count = 0;
    for (int32_t i = 0; i < tiles_along(profile, cutting); i++) {
        int32_t start = cutting.margin + i * (cutting.size + cutting.spacing);
        count += !profile->is_flat[start + cutting.size / 4] ||
                 !profile->is_flat[start + cutting.size * 3 / 4];
    }
    return count;
}

static float squash(float evidence)
{
    return copysignf(log1pf(fabsf(evidence)), evidence);
}

static float axis_evidence(const AxisProfile *profile, Cutting cutting)
{
    int32_t pitch = cutting.size + cutting.spacing;
    float evidence = squash(profile_repeat_evidence(profile, pitch));
    // Where tiles repeat their last lines, the break is in the middle of the gutter.
    int32_t middle = cutting.margin + cutting.size + cutting.spacing / 2;
    float breaks = max_float(profile_break_evidence(profile, cutting.margin, pitch),
                             profile_break_evidence(profile, middle, pitch));
    evidence += max_float(squash(breaks), 0) * BREAK_WEIGHT;
    evidence += fits_exactly(profile, cutting) ? FOR_EXACT_FIT : 0;
    evidence += is_round(cutting.size) ? FOR_ROUND_SIZE : 0;
    return evidence + (cutting.spacing > 0 ? FOR_GUTTERS : 0);
}

static void add_guess(GridSearch *search, GridGuess guess)
{
    size_t at = search->count;
    if (at < MOST_GRID_GUESSES)
        search->count++;
    for (; at > 0 && search->guesses[at - 1].evidence < guess.evidence; at--)
        if (at < MOST_GRID_GUESSES)
            search->guesses[at] = search->guesses[at - 1];
    if (at < MOST_GRID_GUESSES)
        search->guesses[at] = guess;
}

static bool could_cut(const AxisProfile *profile, Cutting cutting)
{
    if (tiles_along(profile, cutting) < 1)
        return false;
    if (cutting.spacing == 0 && cutting.margin == 0)
        return true;
    // With no spacing, a margin shows by being the same all round, or by ending where the art
    // begins.
    if (cutting.spacing == 0 && lines_left(profile, cutting) != cutting.margin &&
        profile->is_flat[cutting.margin])
        return false;
    return has_flat_gutters(profile, cutting) || has_extrusion(profile, cutting);
}

static void weigh(GridSearch *search, SheetLayout layout)
{
    Cutting across = {layout.width, layout.spacing, layout.margin};
    Cutting down = {layout.height, layout.spacing, layout.margin};
    if (!could_cut(&search->across, across) || !could_cut(&search->down, down))
        return;
    Sheet sheet = sheet_over(search->image, layout);
    if (tiles_with_art(&search->across, across) * tiles_with_art(&search->down, down) <
        FEWEST_TILES)
        return;
    GridGuess guess = {.layout = layout};
    guess.evidence = axis_evidence(&search->across, across) + axis_evidence(&search->down, down);
    bool fits = fits_exactly(&search->across, across) && fits_exactly(&search->down, down);
    Footprint diamond;
    if (fits && diamond_find(&sheet, &diamond)) {
        guess.footprint = diamond;
        guess.evidence += FOR_DIAMONDS;
    } else {
        guess.evidence -= layout.width != layout.height ? AGAINST_OBLONGS : 0;
        if (has_slack(&search->across, across) || has_slack(&search->down, down))
            guess.evidence -= AGAINST_SLACK;
    }
    add_guess(search, guess);
}

// Square tiles may leave a ragged edge; any others must fit the picture.
static void weigh_heights(GridSearch *search, Cutting across)
{
    SheetLayout layout = {across.size, across.size, across.spacing, across.margin};
    weigh(search, layout);
    if (!fits_exactly(&search->across, across))
        return;
    for (layout.height = max_int(across.size / 2, search->least_tile);
         layout.height <= 2 * across.size; layout.height++)
        if (layout.height != across.size &&
            fits_exactly(&search->down, (Cutting){layout.height, across.spacing, across.margin}))
            weigh(search, layout);
}

static bool take_profile(void *context, size_t is_vertical, int worker, Problem *problem)
{
    (void)worker, (void)problem;
    GridSearch *search = context;
    *(is_vertical ? &search->down : &search->across) = profile_new(search->image, is_vertical);
    return true;
}

static size_t guess_from(const Image *image, int32_t least_tile, GridGuess *guesses)
{
    GridSearch search = {image, least_tile, .guesses = guesses};
    parallel_for(2, 1, take_profile, &search, NULL);
    int32_t largest = min_int(image->width, MOST_PITCH - MOST_SPACING);
    for (int32_t size = least_tile; size <= largest; size++)
        for (int32_t spacing = 0; spacing <= min_int(MOST_SPACING, size / 2); spacing++)
            for (int32_t margin = 0; margin <= min_int(MOST_MARGIN, size / 2); margin++)
                if (could_cut(&search.across, (Cutting){size, spacing, margin}))
                    weigh_heights(&search, (Cutting){size, spacing, margin});
    profile_free(&search.across);
    profile_free(&search.down);
    return search.count;
}

// Enlarged art breaks and repeats at every block, which would hide its tiles.
size_t grid_guess(const Image *image, GridGuess guesses[MOST_GRID_GUESSES])
{
    int32_t factor = enlargement_of(image);
    if (factor == 1)
        return guess_from(image, LEAST_TILE, guesses);
    Image small = enlargement_undo(image, factor);
    size_t count = guess_from(&small, LEAST_TILE / 2, guesses);
    image_free(&small);
    for (GridGuess *guess = guesses; guess < guesses + count; guess++) {
        SheetLayout was = guess->layout;
        guess->layout = (SheetLayout){was.width * factor, was.height * factor, was.spacing * factor,
                                      was.margin * factor};
        guess->footprint.top *= factor;
        guess->footprint.height *= factor;
    }
    return count;
}
