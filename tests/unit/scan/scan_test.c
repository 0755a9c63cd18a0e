// The scanner on tiles drawn from known masks, by plain geometry that it does not share.
#include "art/scan/scan.h"

#include <math.h>
#include <stdlib.h>

#include "art/scan/darts.h"
#include "core/memory.h"
#include "support/unit.h"

typedef struct {
    Shape shape;
    int32_t width, height;
    Box box;
} Frame;

static const Frame usual_frames[] = {
    {SHAPE_HEX_FLAT, 96, 96, {0, 12, 96, 84}}, {SHAPE_HEX_FLAT, 72, 72, {0, 0, 72, 72}},
    {SHAPE_HEX_FLAT, 32, 28, {0, 0, 32, 28}},  {SHAPE_HEX_POINTY, 56, 64, {0, 0, 56, 64}},
    {SHAPE_SQUARE, 32, 32, {0, 0, 32, 32}},    {SHAPE_SQUARE, 16, 16, {0, 0, 16, 16}},
};
static const Frame *const headroom = &usual_frames[0];

// Sizes are in halves of the cell's height.
typedef struct {
    ScanKind kind;
    double reach; // from an edge, or from the middle line of a path
    uint8_t alpha;
} Style;

static const Style band = {SCAN_EDGE, 0.3, 255};
static const Style full = {SCAN_EDGE, 9, 255};

static double distance_to_segment(Point p, Point a, Point b)
{
    double dx = b.x - a.x;
    double dy = b.y - a.y;
    double along = ((p.x - a.x) * dx + (p.y - a.y) * dy) / fmax(dx * dx + dy * dy, 1e-9);
    along = fmin(fmax(along, 0), 1);
    return hypot(p.x - a.x - along * dx, p.y - a.y - along * dy);
}

static bool is_inside(const Outline *outline, Point p)
{
    int count = outline_corner_count(outline);
    for (int i = 0; i < count; i++) {
        Point a = outline->corners[i];
        Point b = outline->corners[(i + 1) % count];
        if ((b.x - a.x) * (p.y - a.y) < (b.y - a.y) * (p.x - a.x))
            return false;
    }
    return true;
}

static double distance_to_art(const Outline *outline, ScanKind kind, Mask mask, Point p)
{
    bool is_square = outline->shape == SHAPE_SQUARE;
    Point centre = outline_centre(outline);
    double nearest = kind == SCAN_PATH ? distance_to_segment(p, centre, centre) : INFINITY;
    for (int bit = 0; bit < shape_edge_count(outline->shape); bit++) {
        if (!(mask >> bit & 1))
            continue;
        Point a = outline->corners[is_square ? (bit + 1) / 2 % 4 : bit];
        Point b = outline->corners[is_square ? (bit / 2 + 1) % 4 : (bit + 1) % HEX_EDGES];
        Point middle = {(a.x + b.x) / 2, (a.y + b.y) / 2};
        nearest = fmin(nearest, kind == SCAN_PATH ? distance_to_segment(p, centre, middle)
                                                  : distance_to_segment(p, a, b));
    }
    return nearest;
}

static ScanTile draw(const Frame *frame, Style style, Mask mask)
{
    Outline outline = outline_in_box(frame->shape, frame->box);
    uint8_t *values = xcalloc((size_t)frame->width, (size_t)frame->height);
    for (int32_t y = 0; y < frame->height; y++)
        for (int32_t x = 0; x < frame->width; x++) {
            Point p = {x + 0.5, y + 0.5};
            if (is_inside(&outline, p) && distance_to_art(&outline, style.kind, mask, p) <
                                              fmax(style.reach * frame->box.height / 2, 1))
                values[y * frame->width + x] = style.alpha;
        }
    return (ScanTile){{frame->width, frame->height, values}, .kind = style.kind};
}

static void extrude(Opacity *art, int height)
{
    size_t row = (size_t)art->width;
    for (int lift = 0; lift < height; lift++)
        for (size_t i = row; i < opacity_bytes(art); i++)
            art->values[i - row] |= art->values[i];
}

// Frees the tiles' art.
static Outline scan_with(ScanTile *tiles, size_t count, ScanOptions options)
{
    Limits limits = limits_default();
    Outline outline;
    Problem problem;
    assert_succeeds(scan_tiles(tiles, count, &options, &limits, &outline, &problem), problem);
    for (size_t i = 0; i < count; i++)
        opacity_free(&tiles[i].opacity);
    return outline;
}

static ScanTile scan_alone(ScanTile tile)
{
    scan_with(&tile, 1, scan_options_default());
    return tile;
}

static void assert_outline(const Outline *found, const Frame *frame)
{
    Outline drawn = outline_in_box(frame->shape, frame->box);
    assert_int_equal(found->shape, frame->shape);
    for (int i = 0; i < outline_corner_count(&drawn); i++)
        if (hypot(found->corners[i].x - drawn.corners[i].x,
                  found->corners[i].y - drawn.corners[i].y) >= 1.5)
            fail_msg("in %dx%d, corner %d is at %g,%g", frame->width, frame->height, i,
                     found->corners[i].x, found->corners[i].y);
}

static void assert_set_is_read(const Frame *frame, Style style, ScanMethod method, int height)
{
    ScanTile tiles[MASK_COUNT];
    Mask masks[MASK_COUNT];
    size_t count = 0;
    for (int mask = 1; mask < 1 << shape_edge_count(frame->shape); mask++) {
        if (mask_drop_covered_corners(frame->shape, (Mask)mask) != mask)
            continue;
        masks[count] = (Mask)mask;
        tiles[count] = draw(frame, style, (Mask)mask);
        extrude(&tiles[count++].opacity, height);
    }
    Outline outline =
        scan_with(tiles, count, (ScanOptions){SCAN_OPTIONS_DEFAULT, .method = method});
    assert_outline(&outline, frame);
    for (size_t i = 0; i < count; i++) {
        assert_int_equal(tiles[i].mask, masks[i]);
        assert_int_equal(tiles[i].role,
                         style.kind == SCAN_PATH ? SCAN_ROLE_PATH : SCAN_ROLE_OVERLAY);
    }
}

TEST(every_mask_is_read_on_every_shape_however_thick_or_faint)
{
    const Style styles[] = {band,
                            {SCAN_EDGE, 0.08, 255},
                            {SCAN_EDGE, 0.4, 255},
                            {SCAN_EDGE, 0.3, 20},
                            {SCAN_PATH, 0.1, 255},
                            {SCAN_PATH, 0.3, 30}};
    for (size_t frame = 0; frame < COUNT_OF(usual_frames); frame++)
        for (size_t style = 0; style < COUNT_OF(styles); style++)
            assert_set_is_read(&usual_frames[frame], styles[style], SCAN_AUTO, 0);
}

TEST(darts_read_every_mask_of_plain_bands)
{
    for (size_t frame = 0; frame < COUNT_OF(usual_frames) - 1; frame++)
        assert_set_is_read(&usual_frames[frame], (Style){SCAN_EDGE, 0.22, 40}, SCAN_DARTS, 0);
}

TEST(tall_art_gains_no_edge)
{
    assert_set_is_read(headroom, band, SCAN_AUTO, 12);
    assert_set_is_read(headroom, (Style){SCAN_EDGE, 0.15, 255}, SCAN_AUTO, 24);
}

TEST(one_overlay_alone_is_enough_in_a_usual_frame)
{
    for (const Frame *frame = usual_frames; frame < usual_frames + COUNT_OF(usual_frames); frame++)
        for (int bit = 0; bit < shape_edge_count(frame->shape); bit++) {
            ScanTile tile = scan_alone(draw(frame, band, (Mask)(1 << bit)));
            assert_outline(&tile.outline, frame);
            assert_int_equal(tile.mask, 1 << bit);
            assert_true(tile.confidence > SCAN_DOUBTFUL);
        }
}

TEST(a_full_tile_shows_an_unusual_outline)
{
    static const Frame frames[] = {{SHAPE_HEX_FLAT, 128, 128, {10, 30, 108, 90}},
                                   {SHAPE_HEX_POINTY, 64, 96, {2, 24, 60, 68}},
                                   {SHAPE_SQUARE, 40, 56, {4, 20, 32, 32}},
                                   {SHAPE_HEX_FLAT, 700, 800, {30, 200, 640, 560}}};
    for (const Frame *frame = frames; frame < frames + COUNT_OF(frames); frame++) {
        ScanTile tiles[] = {draw(frame, band, 1), draw(frame, full, 1)};
        Outline outline = scan_with(tiles, 2, scan_options_default());
        assert_outline(&outline, frame);
        assert_int_equal(tiles[0].mask, 1);
        assert_int_equal(tiles[1].role, SCAN_ROLE_BASE);
    }
}

TEST(a_pack_shows_oblong_cells_with_headroom)
{
    static const Frame frames[] = {{SHAPE_SQUARE, 64, 64, {0, 16, 64, 48}},
                                   {SHAPE_SQUARE, 96, 96, {0, 12, 96, 84}},
                                   {SHAPE_SQUARE, 101, 171, {0, 50, 101, 81}}};
    for (const Frame *frame = frames; frame < frames + COUNT_OF(frames); frame++) {
        assert_set_is_read(frame, band, SCAN_AUTO, 0);
        ScanTile bases[] = {draw(frame, full, 1), draw(frame, full, 1), draw(frame, full, 1)};
        Outline outline = scan_with(bases, COUNT_OF(bases), scan_options_default());
        assert_outline(&outline, frame);
    }
}

TEST(a_full_tile_outvotes_overlays_that_poke_above_it)
{
    const Frame frames[] = {*headroom,
                            {SHAPE_HEX_POINTY, 64, 96, {0, 24, 64, 72}},
                            {SHAPE_SQUARE, 32, 48, {0, 16, 32, 32}}};
    for (const Frame *frame = frames; frame < frames + COUNT_OF(frames); frame++)
        for (int height = 2; height <= 16; height *= 2) {
            ScanTile tiles[32] = {draw(frame, full, 1), draw(frame, full, 1)};
            for (size_t i = 2; i < COUNT_OF(tiles); i++)
                tiles[i] = draw(frame, band, (Mask)(i * 37));
            for (size_t i = 1; i < COUNT_OF(tiles); i++)
                extrude(&tiles[i].opacity, height);
            Outline outline = scan_with(tiles, COUNT_OF(tiles), scan_options_default());
            assert_outline(&outline, frame);
            assert_int_equal(tiles[0].role, SCAN_ROLE_BASE);
            assert_int_equal(tiles[1].role, SCAN_ROLE_BASE);
        }
}

TEST(roles_are_told_apart)
{
    ScanTile rock = draw(headroom, (Style){SCAN_PATH, 0.5, 255}, 0);
    ScanTile tower = draw(headroom, (Style){SCAN_PATH, 0.6, 255}, 0);
    ScanTile forest = draw(headroom, full, 1);
    rock.kind = tower.kind = SCAN_EDGE;
    extrude(&tower.opacity, 50);
    extrude(&forest.opacity, 12);
    ScanTile tiles[] = {rock,
                        tower,
                        forest,
                        draw(headroom, band, 0),
                        draw(headroom, band, 63),
                        draw(headroom, (Style){SCAN_EDGE, 9, 128}, 1)};
    const ScanRole roles[] = {SCAN_ROLE_PROP,  SCAN_ROLE_PROP,    SCAN_ROLE_BASE,
                              SCAN_ROLE_EMPTY, SCAN_ROLE_OVERLAY, SCAN_ROLE_BASE};
    const Mask masks[] = {0, 0, 63, 0, 63, 63};
    scan_with(tiles, COUNT_OF(tiles), scan_options_default());
    for (size_t i = 0; i < COUNT_OF(tiles); i++) {
        assert_int_equal(tiles[i].role, roles[i]);
        assert_int_equal(tiles[i].mask, masks[i]);
    }
}

TEST(a_larger_frame_holds_the_same_cell)
{
    const Frame *usual = &usual_frames[1];
    const Frame larger = {SHAPE_HEX_FLAT, 144, 144, {36, 36, 72, 72}};
    ScanTile tiles[] = {draw(&larger, band, 4), draw(usual, full, 1), draw(usual, band, 1)};
    Outline outline = scan_with(tiles, COUNT_OF(tiles), scan_options_default());
    assert_outline(&outline, usual);
    assert_outline(&tiles[0].outline, &larger);
    assert_int_equal(tiles[0].mask, 4);
}

// A dart is u A + v B from the centre, for its edge's corners A and B, with u + v from 0.75 to 1.
static void assert_in_band(const Outline *outline, int side, uint32_t pixel)
{
    div_t at = div((int)pixel, headroom->width);
    Point c = outline_centre(outline);
    Point p = {at.rem + 0.5 - c.x, at.quot + 0.5 - c.y};
    Point a = {outline->corners[side].x - c.x, outline->corners[side].y - c.y};
    Point b = {outline->corners[(side + 1) % 6].x - c.x, outline->corners[(side + 1) % 6].y - c.y};
    double u = (p.x * b.y - p.y * b.x) / (a.x * b.y - a.y * b.x);
    double v = (a.x * p.y - a.y * p.x) / (a.x * b.y - a.y * b.x);
    assert_true(u > -1e-9 && v > -1e-9 && u + v > 0.75 - 1e-9 && u + v < 1 + 1e-9);
}

TEST(darts_are_100_distinct_pixels_in_each_edges_band)
{
    Outline outline = outline_in_box(headroom->shape, headroom->box);
    DartsOptions options = scan_options_default().darts;
    Darts darts = darts_throw(&outline, headroom->width, headroom->height, &options);
    options.seed++;
    Darts others = darts_throw(&outline, headroom->width, headroom->height, &options);
    bool taken[96 * 96] = {0};
    for (int side = 0; side < HEX_EDGES; side++) {
        assert_int_equal(darts.counts[side], 100);
        assert_memory_not_equal(darts.pixels[side], others.pixels[side], 100 * sizeof(uint32_t));
        for (int i = 0; i < 100; i++) {
            assert_in_band(&outline, side, darts.pixels[side][i]);
            assert_false(taken[darts.pixels[side][i]]);
            taken[darts.pixels[side][i]] = true;
        }
    }
    darts_free(&darts);
    darts_free(&others);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_mask_is_read_on_every_shape_however_thick_or_faint),
        cmocka_unit_test(darts_read_every_mask_of_plain_bands),
        cmocka_unit_test(tall_art_gains_no_edge),
        cmocka_unit_test(one_overlay_alone_is_enough_in_a_usual_frame),
        cmocka_unit_test(a_full_tile_shows_an_unusual_outline),
        cmocka_unit_test(a_pack_shows_oblong_cells_with_headroom),
        cmocka_unit_test(a_full_tile_outvotes_overlays_that_poke_above_it),
        cmocka_unit_test(roles_are_told_apart),
        cmocka_unit_test(a_larger_frame_holds_the_same_cell),
        cmocka_unit_test(darts_are_100_distinct_pixels_in_each_edges_band),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
