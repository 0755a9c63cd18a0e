#include "art/tag/grid.h"

#include <math.h>

#include "art/tag/diamond.h"
#include "art/tag/profile.h"
#include "core/number.h"

enum { MOST_SPACING = 8, MOST_MARGIN = 16, LEAST_TILE = 8 };

typedef struct {
    const Image *image;
    Profile across, down;
    GridGuess *guesses;
    size_t count;
} GridSearch;

// Tiles along one axis.
typedef struct {
    int32_t size, spacing, margin;
} Cutting;

static int32_t tiles_along(const Profile *profile, Cutting cutting)
{
    return (profile->length - cutting.margin + cutting.spacing) / (cutting.size + cutting.spacing);
}

static int32_t lines_left(const Profile *profile, Cutting cutting)
{
    int32_t pitch = cutting.size + cutting.spacing;
    return profile->length - cutting.margin - tiles_along(profile, cutting) * pitch +
           cutting.spacing;
}

// After the last tile comes the margin, a gap, or nothing.
static bool fits_exactly(const Profile *profile, Cutting cutting)
{
    int32_t left = lines_left(profile, cutting);
    return left == cutting.margin || left == cutting.spacing || left == 0;
}

// A gutter is of one colour, or repeats the tile's last line so that filtering does not bleed.
static bool is_gutter(const Profile *profile, int32_t line)
{
    return profile->is_flat[line] || (line > 0 && profile->breaks[line] == 0) ||
           (line + 1 < profile->length && profile->breaks[line + 1] == 0);
}

// Art that was scaled up repeats its lines everywhere, and blank ground is flat everywhere, so
// gutters count only if the tiles' own first lines are not like them.
static bool has_gutters(const Profile *profile, Cutting cutting)
{
    for (int32_t line = 0; line < cutting.margin; line++)
        if (!is_gutter(profile, line))
            return false;
    int32_t tiles = tiles_along(profile, cutting), lively = 0;
    for (int32_t i = 0; i < tiles; i++) {
        int32_t start = cutting.margin + i * (cutting.size + cutting.spacing);
        int32_t end = start + cutting.size;
        for (int32_t line = end; i + 1 < tiles && line < end + cutting.spacing; line++)
            if (!is_gutter(profile, line))
                return false;
        bool is_framed = i + 1 < tiles && cutting.spacing > 0 && profile->is_flat[end];
        lively += is_framed ? !profile->is_flat[start] && !profile->is_flat[end - 1]
                            : !is_gutter(profile, start + 1) && !is_gutter(profile, start + 2);
    }
    return 3 * lively >= tiles;
}

static float squash(float evidence)
{
    return copysignf(log1pf(fabsf(evidence)), evidence);
}

static float axis_evidence(const Profile *profile, Cutting cutting)
{
    int32_t pitch = cutting.size + cutting.spacing;
    float evidence = squash(profile_repeat_evidence(profile, pitch));
    evidence += fmaxf(squash(profile_break_evidence(profile, cutting.margin, pitch)), 0) * 0.7F;
    evidence += fits_exactly(profile, cutting) ? 1.5F : 0;
    evidence += cutting.size % 8 == 0 ? 0.7F : 0;
    return evidence + (cutting.spacing > 0 ? 1.5F : 0);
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

static bool could_cut(const Profile *profile, Cutting cutting)
{
    if (tiles_along(profile, cutting) < 1)
        return false;
    if (cutting.spacing == 0 && cutting.margin == 0)
        return true;
    return (cutting.spacing > 0 || lines_left(profile, cutting) == cutting.margin) &&
           has_gutters(profile, cutting);
}

static void weigh(GridSearch *search, SheetLayout layout)
{
    Cutting across = {layout.width, layout.spacing, layout.margin};
    Cutting down = {layout.height, layout.spacing, layout.margin};
    if (!could_cut(&search->across, across) || !could_cut(&search->down, down))
        return;
    Sheet sheet = sheet_over(search->image, layout);
    if (sheet.frames < 4)
        return;
    GridGuess guess = {.layout = layout};
    guess.evidence = axis_evidence(&search->across, across) + axis_evidence(&search->down, down);
    bool fits = fits_exactly(&search->across, across) && fits_exactly(&search->down, down);
    Footprint diamond;
    if (fits && diamond_find(&sheet, &diamond)) {
        guess.footprint = diamond;
        guess.evidence += 3.0F;
    } else if (layout.width != layout.height) {
        guess.evidence -= 4.0F;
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
    for (layout.height = max_int(across.size / 2, LEAST_TILE); layout.height <= 2 * across.size;
         layout.height++)
        if (layout.height != across.size &&
            fits_exactly(&search->down, (Cutting){layout.height, across.spacing, across.margin}))
            weigh(search, layout);
}

size_t grid_guess(const Image *image, GridGuess guesses[MOST_GRID_GUESSES])
{
    GridSearch search = {image, profile_new(image, false), profile_new(image, true), guesses, 0};
    int32_t largest = min_int(image->width, MOST_PITCH - MOST_SPACING);
    for (int32_t size = LEAST_TILE; size <= largest; size++)
        for (int32_t spacing = 0; spacing <= min_int(MOST_SPACING, size / 2); spacing++)
            for (int32_t margin = 0; margin <= min_int(MOST_MARGIN, size / 2); margin++)
                if (could_cut(&search.across, (Cutting){size, spacing, margin}))
                    weigh_heights(&search, (Cutting){size, spacing, margin});
    profile_free(&search.across);
    profile_free(&search.down);
    return search.count;
}
