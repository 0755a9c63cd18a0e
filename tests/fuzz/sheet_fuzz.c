// Fuzzes sheets as tilesets: any tags, corrected by any pack.json, on maps of any square grid.
// An input is a line of letters that tag a small sheet, and then its pack.json.
#include <inttypes.h>
#include <stdio.h>

#include "core/json.h"
#include "core/noise.h"
#include "fuzz/tileset_input.h"

enum { TILE = 6, COLUMNS = 8, TERRAINS = 5, MOST_LETTERS = 300 };

static void draw_sheet(Buffer *png)
{
    Image image = image_new(COLUMNS * TILE, COLUMNS * TILE);
    for (int y = 0; y < image.height; y++)
        for (int x = 0; x < image.width; x++)
            image_row(&image, y)[x] = (Pixel){(uint8_t)(x / 3 * 64), (uint8_t)(y / 3 * 64), 0,
                                              y < image.height / 2 || x % 4 ? UINT8_MAX : 0};
    image_write_png(&image, png);
    image_free(&image);
}

// Three letters start a set, or add a tile to the last set or to a terrain.
static void add_tag(SheetTags *tags, const uint8_t *code)
{
    TaggedTile tile = {code[1] % (COLUMNS * COLUMNS), code[2], 1, .weight = 1 + code[0] / 64};
    if (code[0] % 8 == 0) {
        APPEND(tags->sets, tags->set_count,
               (TaggedSet){code[1] % TERRAINS, code[2] % (TERRAINS + 1) - 1,
                           .scheme = (Scheme)(1 + code[0] / 8 % 3)});
        return;
    }
    if (code[0] % 8 == 2)
        APPEND(tile.animation, tile.animation_count, code[2] % COLUMNS);
    if (code[0] % 8 == 1 || !tags->set_count) {
        TaggedTerrain *terrain = &tags->terrains[code[2] % TERRAINS];
        APPEND(terrain->full, terrain->full_count, tile);
    } else {
        TaggedSet *set = &tags->sets[tags->set_count - 1];
        APPEND(set->tiles, set->tile_count, tile);
    }
}

// The tags go in as stored ones, so that the tagger is not run.
static void add_tags(Upload *upload, Bytes png, Bytes letters)
{
    SheetTags tags = {.layout = {TILE, TILE, 0, 0},
                      .columns = COLUMNS,
                      .rows = COLUMNS,
                      .is_isometric = letters.size % 3 == 1};
    for (int i = 0; i < TERRAINS; i++)
        APPEND(tags.terrains, tags.terrain_count,
               (TaggedTerrain){.name = xasprintf("%c", 'a' + i)});
    for (size_t at = 0; at + 3 <= letters.size && at < MOST_LETTERS; at += 3)
        add_tag(&tags, letters.data + at);
    char key[64];
    snprintf(key, sizeof key, "%016" PRIx64 " 0x0,0,0 auto", hash_bytes(png));
    json_t *json = json_pack("{si s{so}}", "version", 1, "tags", key, sheet_tags_to_json(&tags));
    Buffer text = {0};
    json_append(&text, json);
    upload_put(upload, TAGS_FILE, buffer_bytes(&text));
    buffer_free(&text);
    json_decref(json);
    sheet_tags_free(&tags);
}

static void draw_noise(const Tileset *tileset, uint64_t seed, const Limits *limits)
{
    Random random = random_stream(seed, "map");
    const SheetTags *tags = tileset_tags(tileset);
    Map map;
    map_init(&map, (Grid)random_between(&random, GRID_SQUARE, GRID_COUNT - 1), 20, 6);
    for (size_t i = 0; tags && i < map_cell_count(&map); i++) {
        size_t terrain = (size_t)random_below(&random, (int)tags->terrain_count + 1);
        map.cells[i] = terrain ? map_add_terrain(&map, tags->terrains[terrain - 1].name) : 0;
    }
    ResolveOptions options = {.outside = (Outside)random_below(&random, OUTSIDE_TERRAIN),
                              .fallback = (Fallback)random_below(&random, FALLBACK_SKIP + 1),
                              .explain = true,
                              .explain_cell = {2, 2}};
    Problem problem;
    const Atlas *atlas = tileset_atlas_named(tileset, NULL, &problem);
    Resolution resolution = {0};
    MapScene scene = {0};
    Buffer png = {0};
    if (resolve(atlas_rules(atlas), &map, &options, limits, &resolution, &problem) &&
        scene_build(atlas, &map, &resolution, limits, &scene, &problem))
        scene_render(&scene, ORDER_CELLS, limits, &(Outlet){.kept = &png}, &problem);
    buffer_free(&png);
    scene_free(&scene);
    resolution_free(&resolution);
    map_free(&map);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const uint8_t *end = size ? memchr(data, '\n', size) : NULL;
    Bytes letters = {data, end ? (size_t)(end - data) : size};
    Limits limits = fuzz_limits();
    Upload upload = {0};
    Buffer png = {0};
    draw_sheet(&png);
    upload_put(&upload, "s.png", buffer_bytes(&png));
    add_tags(&upload, buffer_bytes(&png), letters);
    if (end && letters.size + 1 < size && end[1] == '{')
        upload_put(&upload, "pack.json", (Bytes){end + 1, size - letters.size - 1});
    Tileset *tileset = fuzz_use_upload(&upload, &limits);
    if (tileset)
        draw_noise(tileset, hash_bytes(letters), &limits);
    tileset_free(tileset);
    upload_free(&upload);
    buffer_free(&png);
    return 0;
}
