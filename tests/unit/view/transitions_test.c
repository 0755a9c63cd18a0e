// Every mask of every border and path lands on art that points the right way.
#include "client/view/draw/surface.h"
#include "core/memory.h"
#include "support/plot.h"

static const Cell homes[] = {{10, 10}, {11, 10}};

static void prepare(MapPainting *painting, Plot *plot)
{
    ScreenSpot anchor = projection_anchor(&painting->projection, homes[0], 0);
    patch_gather(&painting->patch, &plot->scene, plot->theme, &painting->projection,
                 (Rect){anchor.x, anchor.y, 1, 1});
    patch_resolve(&painting->patch, plot->theme, true);
    stencil_build(&painting->stencil, &painting->projection);
}

// The point just inside a hex's corner toward a neighbour.
static HexSpan corner_span(const MapPainting *painting, Cell cell, int edge)
{
    static const ScreenSpot sixteenths[HEX_EDGES] = {{8, 1},  {15, 5}, {15, 10},
                                                     {8, 14}, {0, 10}, {0, 5}};
    const Projection *at = &painting->projection;
    return (HexSpan){cell, STENCIL_HEX,
                     cell.x * at->columns + sixteenths[edge].x * at->columns / 16,
                     projection_top(at, cell) + sixteenths[edge].y * at->slices / 16, 1};
}

static PictureSample corner_sample(const MapPainting *painting, Cell cell, int edge)
{
    PictureSample sample;
    surface_paint(painting, corner_span(painting, cell, edge), &sample);
    return sample;
}

static void release(MapPainting *painting)
{
    patch_free(&painting->patch);
    stencil_free(&painting->stencil);
}

// How thickly anything lies over the hex's own paint, in sixteenths.
static int overlay_at(const MapPainting *painting, Cell cell, int edge)
{
    PictureSample sample = corner_sample(painting, cell, edge);
    PaintId own = painting->theme->terrains[patch_hex(&painting->patch, cell)->is.terrain].paint;
    return sample.paint != own ? 16 : max_int(sample.cover, sample.haze);
}

static void check_border(Plot *plot, MapPainting *painting, const char *onto, ThemeTerrain from,
                         Cell home)
{
    for (int mask = 0; mask < HEX_MASKS; mask++) {
        plot_fill(plot, onto, 0);
        for (int edge = 0; edge < HEX_EDGES; edge++)
            if (mask & 1 << edge)
                plot_at(plot, grid_neighbour(SCENE_GRID, home, edge))->terrain = from;
        prepare(painting, plot);
        const PatchHex *hex = patch_hex(&painting->patch, home);
        assert_int_equal(hex->border_count, mask != 0);
        if (mask)
            assert_int_equal(hex->borders[0].edges, mask);
        int thinnest_set = 16, thickest_clear = 0;
        for (int edge = 0; edge < HEX_EDGES; edge++) {
            if (mask & 1 << edge)
                thinnest_set = min_int(thinnest_set, overlay_at(painting, home, edge));
            else
                thickest_clear = max_int(thickest_clear, overlay_at(painting, home, edge));
        }
        if (thinnest_set <= thickest_clear)
            fail_msg("terrain %d on %s, mask %d: %d where set, %d where not", from, onto, mask,
                     thinnest_set, thickest_clear);
    }
}

TEST(every_terrain_that_spreads_has_all_64_masks)
{
    static const char *const pairs[][2] = {
        {"ocean", "grass"}, {"water", "grass"}, {"marsh", "grass"}, {"grass", "dirt"},
        {"meadow", "dirt"}, {"heath", "dirt"},  {"forest", "dirt"}, {"pine", "dirt"},
        {"rock", "grass"},  {"snow", "rock"},   {"sand", "water"},  {"water", "ocean"},
        {"unseen", "grass"}};
    Plot plot;
    plot_init(&plot);
    for (Zoom zoom = ZOOM_NORMAL; zoom <= ZOOM_CLOSE; zoom++) {
        MapPainting painting = {plot.theme, projection_of(zoom, COLOURS_DIRECT),
                                .with_washes = true};
        for (size_t i = 0; i < COUNT_OF(pairs); i++)
            for (size_t parity = 0; parity < 2; parity++)
                check_border(&plot, &painting, pairs[i][1],
                             theme_find_terrain(plot.theme, pairs[i][0]), homes[parity]);
        release(&painting);
    }
    theme_free(plot.theme);
}

static void check_junction(Plot *plot, MapPainting *painting, uint8_t path, int mask, Cell home)
{
    plot_fill(plot, "grass", 0);
    plot_at(plot, home)->paths = path;
    for (int edge = 0; edge < HEX_EDGES; edge++)
        if (mask & 1 << edge)
            plot_at(plot, grid_neighbour(SCENE_GRID, home, edge))->paths = path;
    prepare(painting, plot);
    assert_int_equal(patch_hex(&painting->patch, home)->path_count, 1);
    assert_int_equal(patch_hex(&painting->patch, home)->paths[0].edges, mask);
    for (int edge = 0; edge < HEX_EDGES; edge++) {
        bool painted = corner_sample(painting, home, edge).flags & SAMPLE_PATH;
        HexSpan span = corner_span(painting, (Cell){0, 0}, edge);
        int from_middle =
            painting->stencil
                .paths[stencil_index(&painting->stencil, (Mask)mask, span.column, span.first)];
        // A river is nearly as wide as its hex, and may lap any corner.
        bool fills = path == SCENE_RIVER;
        if (mask & 1 << edge ? !painted || from_middle > 15
                             : (painted && !fills) || from_middle < 20)
            fail_msg("path %d, mask %d, zoom %d: wrong at edge %d", path, mask,
                     painting->projection.zoom, edge);
    }
}

TEST(roads_and_rivers_reach_just_the_neighbours_that_they_join)
{
    Plot plot;
    plot_init(&plot);
    for (Zoom zoom = ZOOM_NORMAL; zoom <= ZOOM_CLOSE; zoom++) {
        MapPainting painting = {.theme = plot.theme,
                                .projection = projection_of(zoom, COLOURS_256)};
        for (int mask = 0; mask < HEX_MASKS; mask++) {
            for (size_t parity = 0; parity < 2; parity++) {
                check_junction(&plot, &painting, SCENE_ROAD, mask, homes[parity]);
                check_junction(&plot, &painting, SCENE_RIVER, mask, homes[parity]);
            }
        }
        release(&painting);
    }
    theme_free(plot.theme);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_terrain_that_spreads_has_all_64_masks),
        cmocka_unit_test(roads_and_rivers_reach_just_the_neighbours_that_they_join),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
