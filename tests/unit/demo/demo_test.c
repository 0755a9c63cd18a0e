// The demo's tiles cover every mask, meet without a seam, and read as what they were made for.
#include <stdlib.h>

#include "art/demo/demo.h"
#include "art/demo/style.h"
#include "art/scan/scan.h"
#include "art/tileset/scene.h"
#include "core/memory.h"
#include "core/noise.h"
#include "support/unit.h"

static const Grid grids[SHAPE_COUNT] = {GRID_ODD_Q, GRID_ODD_R, GRID_SQUARE};

static int make_demo(void **state)
{
    Problem problem;
    *state = demo_tileset(&problem);
    return *state == NULL;
}

static int free_demo(void **state)
{
    tileset_free(*state);
    return 0;
}

static const Atlas *atlas_of(void **state, Shape shape)
{
    Problem problem;
    const Atlas *atlas = tileset_atlas(*state, grids[shape], &problem);
    assert_succeeds(atlas, problem);
    return atlas;
}

// Terrains `first` to `last` at random, with the path, if any, on a third of the cells.
static Map random_map(Shape shape, int side, int first, int last, const char *path)
{
    Random random = random_stream((uint64_t)last, "demo");
    Map map;
    map_init(&map, grids[shape], side, side);
    for (int i = 0; i < side * side; i++) {
        int style = first == last ? first : random_between(&random, first, last);
        map.cells[i] = map_add_terrain(&map, terrain_styles[style].name);
        if (path && random_chance(&random, 33))
            map_add_path_cell(&map, path, (Cell){i % side, i / side});
    }
    return map;
}

static Resolution resolve_map(const Atlas *atlas, const Map *map)
{
    Resolution resolution;
    Problem problem;
    Limits limits = limits_default();
    ResolveOptions options = {.fallback = FALLBACK_SKIP};
    assert_succeeds(resolve(atlas_rules(atlas), map, &options, &limits, &resolution, &problem),
                    problem);
    return resolution;
}

static void no_mask_is_missing(void **state)
{
    for (Shape shape = 0; shape < SHAPE_COUNT; shape++)
        for (int last = 1; last < TERRAIN_STYLES; last++) {
            Map map = random_map(shape, 64, 0, last, path_styles[last % PATH_STYLES].name);
            Resolution resolution = resolve_map(atlas_of(state, shape), &map);
            assert_int_equal(resolution.missing_count, 0);
            assert_int_equal(json_array_size(resolution.warnings), 0);
            resolution_free(&resolution);
            map_free(&map);
        }
}

typedef struct {
    Image image;
    int *cells; // which cell's base tile covers each pixel, from 1
} Picture;

static void lay_tile(Picture *picture, const Image *tile, Spot at, int cell)
{
    for (int i = 0; i < tile->width * tile->height; i++) {
        int64_t to = (at.y + i / tile->width) * picture->image.width + at.x + i % tile->width;
        if (tile->pixels[i].a == 0)
            continue;
        if (picture->cells[to] == 0) {
            assert_int_equal(tile->pixels[i].a, 255);
            picture->cells[to] = cell;
        }
        assert_int_equal(picture->cells[to], cell);
        picture->image.pixels[to] = pixel_over(tile->pixels[i], picture->image.pixels[to]);
    }
}

static Picture draw(const Atlas *atlas, const Map *map)
{
    Resolution resolution = resolve_map(atlas, map);
    MapScene scene;
    Problem problem;
    Limits limits = limits_default();
    assert_succeeds(scene_build(atlas, map, &resolution, &limits, &scene, &problem), problem);
    Spot size = layout_size(&scene.layout);
    Picture picture = {image_new(size.x, size.y), xcalloc(size.x * size.y, sizeof(int))};
    for (const Layer *layer = scene.layers; layer < scene.layers + scene.layer_count; layer++)
        for (int i = 0; i < map->width * map->height; i++)
            if (layer->tiles[i])
                lay_tile(&picture, &scene.pieces[layer->tiles[i] - 1].sprite.image,
                         layout_place(&scene.layout, i % map->width, i / map->width), i + 1);
    scene_free(&scene);
    resolution_free(&resolution);
    return picture;
}

static int contrast(Pixel a, Pixel b)
{
    return abs(a.r - b.r) + abs(a.g - b.g) + abs(a.b - b.b);
}

// Neighbouring pixels differ hardly more across a cell's outline than just beside it.
static void assert_seamless(const Atlas *atlas, Map map)
{
    Picture picture = draw(atlas, &map);
    const Pixel *pixels = picture.image.pixels;
    const int *cells = picture.cells;
    int width = picture.image.width;
    long across = 0, beside = 0, pairs = 0;
    for (int step = 1; step <= width; step += width - 1)
        for (int i = step; i + 2 * step < width * picture.image.height; i++) {
            if (cells[i] == cells[i + step] || !cells[i - step] || !cells[i] || !cells[i + step] ||
                !cells[i + 2 * step] || i % width == width - 1)
                continue;
            across += 2 * contrast(pixels[i], pixels[i + step]);
            beside += contrast(pixels[i - step], pixels[i]) +
                      contrast(pixels[i + step], pixels[i + 2 * step]);
            pairs += 2;
        }
    assert_true(pairs > 1000);
    if (across > beside * 5 / 4 + 3 * pairs)
        fail_msg("%s and %s on %s: contrast %ld across, %ld beside", map.terrains.items[0],
                 map.terrains.items[map.terrains.count - 1], grid_names[map.grid], across / pairs,
                 beside / pairs);
    image_free(&picture.image);
    free(picture.cells);
    map_free(&map);
}

static void tiles_meet_without_a_seam(void **state)
{
    for (Shape shape = 0; shape < SHAPE_COUNT; shape++) {
        const Atlas *atlas = atlas_of(state, shape);
        for (int style = 1; style < TERRAIN_STYLES; style++) {
            assert_seamless(atlas, random_map(shape, 4, style, style, NULL));
            assert_seamless(atlas, random_map(shape, 6, style - 1, style, NULL));
        }
        for (int path = 0; path < PATH_STYLES; path++)
            assert_seamless(atlas, random_map(shape, 6, 2, 2, path_styles[path].name));
    }
}

static size_t count_misread(const Atlas *atlas, const ScanTile *tiles, size_t count)
{
    static const ScanRole roles[ROLE_COUNT] = {SCAN_ROLE_BASE, SCAN_ROLE_OVERLAY, SCAN_ROLE_PATH};
    size_t misread = 0;
    for (size_t i = 0; i < count; i++) {
        TileFacts facts = atlas_tile(atlas, (TileId)(i + 1));
        if (facts.role == ROLE_BASE ? tiles[i].role == SCAN_ROLE_BASE
                                    : tiles[i].mask == facts.mask &&
                                          (tiles[i].role == roles[facts.role] || !facts.mask))
            continue;
        print_message("%s reads as %s %d\n", facts.name, scan_role_names[tiles[i].role],
                      tiles[i].mask);
        misread++;
    }
    return misread;
}

static void the_scanner_reads_every_tile_as_it_was_made(void **state)
{
    Limits limits = limits_default();
    Problem problem;
    size_t misread = 0;
    for (Shape shape = 0; shape < SHAPE_COUNT; shape++) {
        const Atlas *atlas = atlas_of(state, shape);
        size_t count = (size_t)rules_tile_count(atlas_rules(atlas));
        Sprite *sprites = xcalloc(count, sizeof *sprites);
        ScanTile *tiles = xcalloc(count, sizeof *tiles);
        for (size_t i = 0; i < count; i++) {
            TileFacts facts = atlas_tile(atlas, (TileId)(i + 1));
            assert_succeeds(atlas_sprite(atlas, (TileId)(i + 1), 0, &limits, &sprites[i], &problem),
                            problem);
            tiles[i] = (ScanTile){image_opacity(&sprites[i].image),
                                  .kind = facts.role == ROLE_PATH ? SCAN_PATH : SCAN_EDGE};
        }
        Outline outline;
        ScanOptions options = scan_options_default();
        assert_succeeds(scan_tiles(tiles, count, &options, &limits, &outline, &problem), problem);
        assert_int_equal(outline.shape, shape);
        misread += count_misread(atlas, tiles, count);
        for (size_t i = 0; i < count; i++) {
            image_free(&sprites[i].image);
            opacity_free(&tiles[i].opacity);
        }
        free(sprites);
        free(tiles);
    }
    assert_int_equal(misread, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_mask_is_missing),
        cmocka_unit_test(tiles_meet_without_a_seam),
        cmocka_unit_test(the_scanner_reads_every_tile_as_it_was_made),
    };
    return cmocka_run_group_tests(tests, make_demo, free_demo);
}
