// Finds the outline that best explains the ink of one frame size. Candidates earn merit for the
// length along which the ink is cut off, and lose it for ink that they leave outside. Merit is in
// frame widths: one clean side of a hex earns about a half.
#include "art/scan/finder.h"

#include <math.h>

#include "core/memory.h"

static const double KNOWN_LAYOUT = 0.4; // just less than one clean side
static const double FULL_TILE = 2.25;   // more than tall art can fake, less than a whole outline
static const double OPAQUE_TILE = 1.75; // less, since it may be a swatch or a preview
static const double LEANING = 0.05;     // settles a tie

// A straight road fits several shapes, so for paths the frame's proportions count for more.
static const double PATH_LEANING = 0.15;

// Fewer tiles than this can look like an outline by chance.
enum { PILE = 3 };

// Layouts so common that their frame size is itself evidence.
static const struct {
    int32_t frame;
    Box box;
} known_flat_hexes[] = {{96, {0, 12, 96, 84}}, {72, {0, 0, 72, 72}}};

typedef struct {
    Outline outline;
    double merit;
} OutlineGuess;

typedef struct {
    const Pile *ink;
    Shape natural;                   // what the frame's proportions suggest
    double shape_merit[SHAPE_COUNT]; // -INFINITY rules a shape out
    OutlineGuess best[SHAPE_COUNT];
} OutlineSearch;

static double merit_of(const Pile *ink, const Outline *outline)
{
    double contact[OUTLINE_MAX_CORNERS];
    ink_contact(ink, outline, contact);
    int sides = outline_corner_count(outline);
    double merit = 0;
    for (int side = 0; side < sides; side++) {
        Point from = outline->corners[side];
        Point to = outline->corners[(side + 1) % sides];
        double length = hypot((to.x - from.x) / ink->width, (to.y - from.y) / ink->height);
        // Squared, so that the whole of a short side beats part of a long one.
        merit += (ink->only_paths ? 0.5 : length) * contact[side] * contact[side];
    }
    Spill spill = ink_spill(ink, outline);
    return merit - 4 * spill.stray - (ink->only_paths ? 4 : 0.3) * spill.standing;
}

static void consider(OutlineSearch *search, Outline outline, double prior)
{
    if (isinf(search->shape_merit[outline.shape]))
        return;
    double merit = merit_of(search->ink, &outline);
    if (search->ink->only_paths && outline.shape == search->natural && merit > 0)
        merit *= 1 + PATH_LEANING;
    merit += search->shape_merit[outline.shape] + prior;
    if (merit > search->best[outline.shape].merit)
        search->best[outline.shape] = (OutlineGuess){outline, merit};
}

// The shape at the frame's full width or height, with the room that is left over above it, all
// round or below. `aspect` is its height over its width.
static void consider_padded(OutlineSearch *search, Shape shape, double aspect)
{
    double width = search->ink->width;
    double height = search->ink->height;
    Box box = {0, 0, fmin(width, round(height / aspect)), fmin(height, round(width * aspect))};
    box.x = floor((width - box.width) / 2);
    box.y = height - box.height;
    consider(search, outline_in_box(shape, box), -LEANING);
    box.y = floor(box.y / 2);
    consider(search, outline_in_box(shape, box), -LEANING);
    box.y = 0;
    consider(search, outline_in_box(shape, box), -4 * LEANING);
}

static void consider_known_layouts(OutlineSearch *search)
{
    const Pile *ink = search->ink;
    for (size_t i = 0; i < COUNT_OF(known_flat_hexes); i++) {
        Box box = known_flat_hexes[i].box;
        if (ink->width != known_flat_hexes[i].frame || ink->height != ink->width)
            continue;
        // Tall art that fills the headroom is cut off by the frame, as a square would be.
        if (box.y > 0)
            search->shape_merit[SHAPE_SQUARE] -= KNOWN_LAYOUT;
        consider(search, outline_in_box(SHAPE_HEX_FLAT, box), KNOWN_LAYOUT);
    }
}

static void consider_usual_layouts(OutlineSearch *search)
{
    const Pile *ink = search->ink;
    for (Shape shape = 0; shape < SHAPE_COUNT; shape++) {
        consider(search, outline_in_box(shape, (Box){0, 0, ink->width, ink->height}), 0);
        if (ink->height > ink->width)
            consider_padded(search, shape, 1);
    }
    consider_padded(search, SHAPE_HEX_FLAT, 7.0 / 8);
    consider_padded(search, SHAPE_HEX_POINTY, 8.0 / 7);
}

// A frame far longer than a regular hex may hold a stretched one, with margins at both ends.
static void consider_stretched(OutlineSearch *search)
{
    enum { STEPS = 24 };
    double width = search->ink->width;
    double height = search->ink->height;
    double spare = fabs(width - height) / 2;
    for (int step = 1; step < STEPS && spare > fmin(width, height) / 6; step++) {
        double margin = round(spare * step / STEPS);
        if (width > height)
            consider(search,
                     outline_in_box(SHAPE_HEX_FLAT, (Box){margin, 0, width - 2 * margin, height}),
                     -3 * LEANING);
        else
            consider(search,
                     outline_in_box(SHAPE_HEX_POINTY, (Box){0, margin, width, height - 2 * margin}),
                     -3 * LEANING);
    }
}

// A larger frame usually holds the same cell as the others, at its foot or in its middle.
static void consider_main_outline(OutlineSearch *search, const Finding *main)
{
    double spare_x = search->ink->width - main->width;
    double spare_y = search->ink->height - main->height;
    for (int centred = 0; centred < 2 && spare_x >= 0 && spare_y >= 0; centred++) {
        Outline outline = main->outline;
        for (int i = 0; i < outline_corner_count(&outline); i++) {
            outline.corners[i].x += floor(spare_x / 2);
            outline.corners[i].y += centred ? floor(spare_y / 2) : spare_y;
        }
        consider(search, outline, KNOWN_LAYOUT - centred * LEANING);
    }
}

// A free outline's measures. A hex's slanted sides span SLANT of its width, if flat, or its height.
enum { LEFT, RIGHT, TOP, BOTTOM, SLANT, MEASURES };

static Outline outline_of(Shape shape, const double m[MEASURES])
{
    Outline outline =
        outline_in_box(shape, (Box){m[LEFT], m[TOP], m[RIGHT] - m[LEFT], m[BOTTOM] - m[TOP]});
    Point *corner = outline.corners;
    if (shape == SHAPE_HEX_FLAT) {
        corner[0].x = corner[4].x = m[LEFT] + m[SLANT];
        corner[1].x = corner[3].x = m[RIGHT] - m[SLANT];
    } else if (shape == SHAPE_HEX_POINTY) {
        corner[1].y = corner[5].y = m[TOP] + m[SLANT];
        corner[2].y = corner[4].y = m[BOTTOM] - m[SLANT];
    }
    return outline;
}

static bool is_plausible(const Pile *ink, Shape shape, const double m[MEASURES])
{
    double width = m[RIGHT] - m[LEFT];
    double height = m[BOTTOM] - m[TOP];
    double slant = m[SLANT] / (shape == SHAPE_HEX_FLAT ? width : height);
    return m[LEFT] >= 0 && m[TOP] >= 0 && m[RIGHT] <= ink->width && m[BOTTOM] <= ink->height &&
           width >= ink->width / 2.0 && height >= width / 3 &&
           (shape == SHAPE_SQUARE || (slant >= 0.12 && slant <= 0.4));
}

// Tries one measure over a range and keeps the best. Returns whether it moved.
static bool improve(const Pile *ink, Shape shape, double m[MEASURES], int measure, int reach,
                    double step, double *merit)
{
    double start = m[measure];
    double best = start;
    for (int i = -reach; i <= reach; i++) {
        m[measure] = start + i * step;
        if (i == 0 || !is_plausible(ink, shape, m))
            continue;
        Outline outline = outline_of(shape, m);
        double tried = merit_of(ink, &outline);
        if (tried > *merit) {
            *merit = tried;
            best = m[measure];
        }
    }
    m[measure] = best;
    return best != start;
}

// Whether every side's contact reaches `level`. Tall art excuses the upper sides.
static bool is_clean(const Pile *ink, const Outline *outline, double level, bool may_be_tall)
{
    double contact[OUTLINE_MAX_CORNERS];
    ink_contact(ink, outline, contact);
    double middle = outline_centre(outline).y;
    for (int side = 0; side < outline_corner_count(outline); side++) {
        bool is_upper = outline_point(outline, (WedgePoint){side, 0.5, 0}).y < middle - 1;
        if (contact[side] < level && !(may_be_tall && is_upper))
            return false;
    }
    return true;
}

static bool is_oblong(const Outline *outline)
{
    Box box = outline_bounds(outline);
    return outline->shape == SHAPE_SQUARE && outline->corners[0].y == outline->corners[1].y &&
           fabs(box.width - box.height) > 1;
}

static bool is_centred(const Pile *ink, Box box)
{
    return fabs(2 * box.x + box.width - ink->width) <= 2 + ink->width / 16.0;
}

// Anything has some best fit, so it must be clean all round and in the frame's middle, and must be
// beyond doubt if it might be a lone rock.
static bool is_convincing(const Pile *ink, const Outline *outline)
{
    Box box = outline_bounds(outline);
    bool is_square = outline->shape == SHAPE_SQUARE;
    if (!is_centred(ink, box))
        return false;
    // The bounds of a lone overlay, or of any paths, are an oblong without being a cell.
    if (is_oblong(outline) && (ink->tiles < PILE || ink->only_paths))
        return false;
    if (ink->tiles >= PILE)
        return is_clean(ink, outline, 0.65, !is_square && !ink->only_paths);
    return box.width >= fmax(24, ink->width * 2 / 3.0) && is_clean(ink, outline, 0.8, false);
}

// Paths reach only the middles of a hex's slanted sides, so the hex is larger than their ink.
static Box widen_for_paths(const Pile *ink, Shape shape, Box box)
{
    if (shape == SHAPE_HEX_FLAT) {
        double more = floor(fmin(box.width / 8, fmin(box.x, ink->width - box.x - box.width)));
        return (Box){box.x - more, box.y, box.width + 2 * more, box.height};
    }
    double more = floor(fmin(box.height / 8, fmin(box.y, ink->height - box.y - box.height)));
    return (Box){box.x, box.y - more, box.width, box.height + 2 * more};
}

static void consider_fitted(OutlineSearch *search, Shape shape, Box bounds)
{
    const Pile *ink = search->ink;
    if (ink->only_paths && shape != SHAPE_SQUARE)
        bounds = widen_for_paths(ink, shape, bounds);
    double m[MEASURES] = {bounds.x, bounds.x + bounds.width, bounds.y, bounds.y + bounds.height,
                          round((shape == SHAPE_HEX_FLAT ? bounds.width : bounds.height) / 4)};
    if (isinf(search->shape_merit[shape]) || !is_plausible(ink, shape, m))
        return;
    Outline outline = outline_of(shape, m);
    double merit = merit_of(ink, &outline);
    // The search may give up one side to gain on the others, and so end less clean than it began.
    if (ink->tiles >= PILE && is_convincing(ink, &outline))
        consider(search, outline, -4 * LEANING);

    // Tall art hides the top, and nothing has shown the slant, so those start with a wide search.
    double stride = ceil(bounds.height / 96);
    improve(ink, shape, m, TOP, 48, stride, &merit);
    improve(ink, shape, m, SLANT, shape == SHAPE_SQUARE ? 0 : 16, stride, &merit);
    bool moved = true;
    for (int pass = 0; moved && pass < 6; pass++) {
        moved = false;
        for (int measure = 0; measure < (shape == SHAPE_SQUARE ? SLANT : MEASURES); measure++)
            moved |= improve(ink, shape, m, measure, 4, ink->grain, &merit);
    }

    outline = outline_of(shape, m);
    if (is_convincing(ink, &outline))
        consider(search, outline, -4 * LEANING);
}

// A diamond is as wide as its frame. It fills that, or is two to one, or ends where its ink does.
static void consider_diamonds(OutlineSearch *search)
{
    const Pile *ink = search->ink;
    Box bounds = ink_bounds(ink);
    double width = ink->width, foot = bounds.y + bounds.height;
    Box boxes[] = {{0, 0, width, ink->height},
                   {0, ink->height - width / 2, width, width / 2},
                   {0, foot - width / 2, width, width / 2},
                   {0, bounds.y, width, bounds.height}};
    for (size_t i = 0; !ink->only_paths && i < COUNT_OF(boxes); i++) {
        Outline diamond = outline_diamond_in_box(boxes[i]);
        if (boxes[i].y >= 0 && boxes[i].height >= width / 4 &&
            is_clean(ink, &diamond, 0.7, ink->tiles >= PILE))
            consider(search, diamond, i == 0 ? 0 : -LEANING / 2);
    }
}

static bool has_clean_side(const Pile *ink, const Outline *outline, double level)
{
    double contact[OUTLINE_MAX_CORNERS];
    ink_contact(ink, outline, contact);
    for (int side = 0; side < outline_corner_count(outline); side++)
        if (contact[side] >= level)
            return true;
    return false;
}

// An overlay shows only its own sides, but one is enough for a cell in the middle of its frame,
// whose margins are all alike or whose shape is regular.
static void consider_margins(OutlineSearch *search, Shape shape)
{
    static const double regular[SHAPE_COUNT] = {
        [SHAPE_HEX_FLAT] = 7.0 / 8, [SHAPE_HEX_POINTY] = 8.0 / 7, [SHAPE_SQUARE] = 1};
    const Pile *ink = search->ink;
    // Art in the middle may be a prop, whose rounded edge comes near to some side.
    double level = ink_covers_middle(ink) ? 0.9 : 0.5;
    for (int x = (int)ink->grain; x <= ink->width / 6; x += (int)ink->grain) {
        double width = ink->width - 2 * x;
        double margins[] = {x, round((ink->height - width * regular[shape]) / 2)};
        for (size_t i = 0; i < COUNT_OF(margins); i++) {
            double y = margins[i];
            if (y < 1 || y > ink->height / 4.0)
                continue;
            Outline outline = outline_in_box(shape, (Box){x, y, width, ink->height - 2 * y});
            if (has_clean_side(ink, &outline, level))
                consider(search, outline, -3 * LEANING);
        }
    }
}

static bool keeps_off_frame(const Pile *ink, Box bounds)
{
    return bounds.x > 0 && bounds.y > 0 && bounds.x + bounds.width < ink->width &&
           bounds.y + bounds.height < ink->height;
}

static Shape leading_shape(const OutlineSearch *search)
{
    Shape leader = 0;
    for (Shape shape = 1; shape < SHAPE_COUNT; shape++)
        if (search->best[shape].merit > search->best[leader].merit)
            leader = shape;
    return leader;
}

static void consider_fitting(OutlineSearch *search)
{
    if (is_clean(search->ink, &search->best[leading_shape(search)].outline, 0.85, false))
        return;
    consider_stretched(search);
    Box bounds = ink_bounds(search->ink);
    bool may_be_padded = !search->ink->only_paths && keeps_off_frame(search->ink, bounds);
    for (Shape shape = 0; may_be_padded && shape < SHAPE_COUNT; shape++)
        consider_margins(search, shape);
    if (search->ink->tiles < PILE &&
        !(is_centred(search->ink, bounds) && 2 * bounds.height >= bounds.width))
        return;
    for (Shape shape = 0; shape < SHAPE_COUNT; shape++)
        consider_fitted(search, shape, bounds);
}

static OutlineSearch search_begin(const Pile *ink, const ScanOptions *options, const Finding *main)
{
    OutlineSearch search = {.ink = ink};
    Shape natural = ink->width > ink->height ? SHAPE_HEX_FLAT : SHAPE_HEX_POINTY;
    if (ink->width == ink->height || ink->opaque_tiles > 0)
        natural = SHAPE_SQUARE;
    search.natural = natural;
    search.shape_merit[natural] = LEANING;
    // A tile with no transparency is left out of the pile, but is a full square.
    if (ink->opaque_tiles > 0 && ink->tiles > 0 && options->method != SCAN_DARTS)
        search.shape_merit[SHAPE_SQUARE] += OPAQUE_TILE;
    for (Shape shape = 0; shape < SHAPE_COUNT; shape++) {
        search.best[shape].merit = -INFINITY;
        if (options->has_shape && shape != options->shape)
            search.shape_merit[shape] = -INFINITY;
        else if (main && shape != main->outline.shape)
            search.shape_merit[shape] -= options->shapes_may_differ ? 4 * LEANING : INFINITY;
    }
    return search;
}

// One plain full tile shows the outline better than any number of overlays that poke out above it.
static void consider_solids(OutlineSearch *search, const Solids *solids, const ScanOptions *options,
                            const Finding *main)
{
    bool is_settled = search->ink->tiles == 1;
    for (int i = 0; !is_settled && i < solids->count; i++) {
        Pile ink = ink_pile(&solids->items[i].tile, 1);
        ink.tiles = solids->items[i].copies;
        ink.only_paths = false;
        OutlineSearch alone = search_begin(&ink, options, main);
        consider_usual_layouts(&alone);
        if (!options->finds_no_diamonds)
            consider_diamonds(&alone);
        Box bounds = ink_bounds(&ink);
        for (Shape shape = 0; shape < SHAPE_COUNT; shape++) {
            Outline snug = outline_in_box(shape, bounds);
            if (is_convincing(&ink, &snug))
                consider(&alone, snug, -LEANING / 2);
        }
        consider_fitting(&alone);
        Outline outline = alone.best[leading_shape(&alone)].outline;
        if (is_clean(&ink, &outline, 0.8, false)) {
            consider(search, outline, FULL_TILE);
            // An oblong may be a thick overlay, and the full tile larger.
            is_settled = !is_oblong(&outline);
        }
        ink_free(&ink);
    }
}

bool outline_fits_frame(const Outline *outline, int32_t width, int32_t height)
{
    Box box = outline_bounds(outline);
    return box.x >= -0.1 * width && box.x + box.width <= 1.1 * width && box.y >= -0.1 * height &&
           box.y + box.height <= 1.1 * height;
}

Finding find_outline(const Pile *ink, const ScanOptions *options, const Finding *main,
                     const Solids *solids)
{
    bool is_given = options->has_box || options->polygon_corners > 0;
    Finding finding = {.width = ink->width, .height = ink->height};
    if (is_given && main && outline_fits_frame(&main->outline, ink->width, ink->height)) {
        finding.outline = main->outline;
        return finding;
    }
    if (options->polygon_corners > 0 && !main) {
        finding.outline = scan_options_polygon(options);
        return finding;
    }

    OutlineSearch search = search_begin(ink, options, main);
    if (options->has_box && !main) {
        for (Shape shape = 0; shape < SHAPE_COUNT; shape++)
            consider(&search, outline_in_box(shape, options->box), 0);
    } else {
        // Opaque frames are squares, except to the published rule, which is about hexes.
        if (ink->tiles > 0 || options->method == SCAN_DARTS)
            consider_known_layouts(&search);
        consider_usual_layouts(&search);
        if (main)
            consider_main_outline(&search, main);
        if (solids && !options->finds_no_diamonds)
            consider_diamonds(&search);
        if (solids) {
            consider_fitting(&search);
            consider_solids(&search, solids, options, main);
        }
    }
    Shape leader = leading_shape(&search);
    finding.outline = search.best[leader].outline;
    double rival =
        search.best[leader].merit * (ink->only_paths ? 1 - PATH_LEANING : 1) - 2 * LEANING;
    for (Shape shape = 0; shape < SHAPE_COUNT; shape++)
        finding.shape_guessed |= shape != leader && search.best[shape].merit > rival;
    return finding;
}
