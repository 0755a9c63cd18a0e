// A travelling salesman's tour: the nearest run next, a background at a time, and then short
// stretches moved to wherever they save bytes.
#include "client/term/order.h"

#include <limits.h>

#include "client/term/strokes.h"
#include "core/number.h"

enum { SEQUENCE_COST = 3, INDEXED_COST = 8, DIRECT_COST = 15 }; // bytes, in changing a colour

enum {
    LOOKAHEAD = 128,
    FEW_RUNS = 48, // with more, moving stretches saves a fiftieth and doubles the time
    MOST_PASSES = 3,
    LONGEST_STRETCH = 3,
    REACH = 12,       // how far along the tour a stretch may move
    LEAST_DETOUR = 5, // a stretch that costs less stays where it is
};

static inline int colour_cost(uint32_t from, uint32_t to)
{
    if (from == to || to == ANY_COLOUR)
        return 0;
    return to & COLOUR_RGB ? DIRECT_COST : INDEXED_COST;
}

// The bytes that set the colours between two runs, where the ink goes from one to another.
static inline int pen_cost(const PaintRun *from, const PaintRun *to, uint32_t ink,
                           uint32_t next_ink)
{
    int colours = colour_cost(ink, next_ink) + colour_cost(from->background, to->background);
    return colours ? colours + SEQUENCE_COST : 0;
}

// All the bytes between them.
static inline int seam_cost(const PaintRun *from, const PaintRun *to, uint32_t ink,
                            uint32_t next_ink)
{
    return stroke_move_cost(from->exit, from->y, to->x, to->y) + pen_cost(from, to, ink, next_ink);
}

static uint32_t ink_or(const PaintRun *run, uint32_t otherwise)
{
    return run->ink == ANY_COLOUR ? otherwise : run->ink;
}

static void swap_runs(PaintRun *a, PaintRun *b)
{
    PaintRun kept = *a;
    *a = *b;
    *b = kept;
}

// Brings the cheapest of the runs from `at` up to `end` to `at`, and returns the ink after it.
static uint32_t take_nearest(PaintRun *runs, int at, int end, uint32_t ink)
{
    int best = at, least = INT_MAX;
    for (int i = at; i < min_int(end, at + LOOKAHEAD) && least > 0; i++) {
        if (pen_cost(&runs[at - 1], &runs[i], ink, runs[i].ink) >= least)
            continue;
        int cost = seam_cost(&runs[at - 1], &runs[i], ink, runs[i].ink);
        if (cost < least) {
            least = cost;
            best = i;
        }
    }
    swap_runs(&runs[at], &runs[best]);
    return ink_or(&runs[at], ink);
}

static void order_by_nearness(PaintRun *runs, int count)
{
    uint32_t ink = runs[0].ink;
    for (int at = 1; at <= count;) {
        ink = take_nearest(runs, at++, count + 1, ink);
        int end = at;
        for (int i = at; i <= count; i++)
            if (runs[i].background == runs[at - 1].background)
                swap_runs(&runs[end++], &runs[i]);
        while (at < end)
            ink = take_nearest(runs, at++, end, ink);
    }
}

typedef struct {
    PaintRun *runs;
    int count;
    // The ink of the nearest run that has one: at or before each run, and at or after it.
    uint32_t ink_before[FEW_RUNS + 2], ink_after[FEW_RUNS + 2];
} Tour;

static void note_inks(Tour *tour)
{
    tour->ink_before[0] = tour->runs[0].ink;
    tour->ink_after[tour->count + 1] = ANY_COLOUR;
    for (int i = 1, back = tour->count; back > 0; i++, back--) {
        tour->ink_before[i] = ink_or(&tour->runs[i], tour->ink_before[i - 1]);
        tour->ink_after[back] = ink_or(&tour->runs[back], tour->ink_after[back + 1]);
    }
}

// Runs that follow one another, with the first and the last ink among them.
typedef struct {
    int first, last;
    uint32_t first_ink, last_ink;
} TourStretch;

// What the stretch adds by lying between two runs.
static inline int detour_cost(const Tour *tour, TourStretch stretch, int before, int after)
{
    const PaintRun *runs = tour->runs;
    uint32_t from = tour->ink_before[before], to = tour->ink_after[after];
    uint32_t last_ink = stretch.last_ink == ANY_COLOUR ? from : stretch.last_ink;
    return seam_cost(&runs[before], &runs[stretch.first], from, stretch.first_ink) +
           seam_cost(&runs[stretch.last], &runs[after], last_ink, to) -
           seam_cost(&runs[before], &runs[after], from, to);
}

static void reverse_runs(PaintRun *runs, int first, int last)
{
    while (first < last)
        swap_runs(&runs[first++], &runs[last--]);
}

// Swaps the runs from `first` up to `middle` with those from there to `last`.
static void rotate_runs(Tour *tour, int first, int middle, int last)
{
    reverse_runs(tour->runs, first, middle - 1);
    reverse_runs(tour->runs, middle, last);
    reverse_runs(tour->runs, first, last);
    note_inks(tour);
}

// Whether lying after this run would cost the stretch two more changes of background.
static bool would_split_background(const Tour *tour, TourStretch stretch, int before)
{
    const PaintRun *runs = tour->runs;
    Colour background = runs[before].background;
    return background == runs[before + 1].background &&
           background != runs[stretch.first].background &&
           background != runs[stretch.last].background;
}

// Whether there was a better place for it.
static bool move_stretch(Tour *tour, TourStretch stretch)
{
    int least = detour_cost(tour, stretch, stretch.first - 1, stretch.last + 1), best = -1;
    if (least < LEAST_DETOUR)
        return false;
    int end = min_int(stretch.last + REACH, tour->count);
    for (int before = max_int(stretch.first - 1 - REACH, 0); before <= end; before++) {
        if ((before >= stretch.first - 1 && before <= stretch.last) ||
            would_split_background(tour, stretch, before))
            continue;
        int cost = detour_cost(tour, stretch, before, before + 1);
        if (cost < least) {
            least = cost;
            best = before;
        }
    }
    if (best > stretch.last)
        rotate_runs(tour, stretch.first, stretch.last + 1, best);
    else if (best >= 0)
        rotate_runs(tour, best + 1, stretch.first, stretch.last);
    return best >= 0;
}

static bool improve_tour(Tour *tour)
{
    bool is_better = false;
    for (int first = 1; first <= tour->count; first++) {
        TourStretch stretch = {first, first, ANY_COLOUR, ANY_COLOUR};
        for (; stretch.last <= min_int(first + LONGEST_STRETCH - 1, tour->count); stretch.last++) {
            if (tour->runs[stretch.last].ink != ANY_COLOUR) {
                stretch.first_ink = tour->ink_after[first];
                stretch.last_ink = tour->runs[stretch.last].ink;
            }
            if (move_stretch(tour, stretch)) {
                is_better = true;
                break;
            }
        }
    }
    return is_better;
}

void order_runs(PaintRun *runs, int count)
{
    order_by_nearness(runs, count);
    if (count > FEW_RUNS)
        return;
    Tour tour = {.runs = runs, .count = count};
    note_inks(&tour);
    for (int pass = 0; pass < MOST_PASSES && improve_tour(&tour); pass++)
        continue;
}
