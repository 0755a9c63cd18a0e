// What the fuzzers of packs, sheets and bundles share: an upload written as text, and a tileset's
// uses.
#ifndef FUZZ_TILESET_INPUT_H
#define FUZZ_TILESET_INPUT_H

#include <stdlib.h>
#include <string.h>

#include "art/tileset/scene.h"
#include "core/memory.h"

enum { FUZZ_TILE_SIDE = 12, FUZZ_MAP_SIDE = 5 };

// Three letters draw a tile: its width, and which of its ninths are filled.
static inline void fuzz_draw_tile(const uint8_t *code, Buffer *png)
{
    int width = FUZZ_TILE_SIDE + (code[0] & 3) * (code[0] & 7);
    unsigned ninths = (code[1] & 15U) | (code[2] & 31U) << 4;
    Image image = image_new(width, FUZZ_TILE_SIDE);
    for (int y = 0; y < image.height; y++)
        for (int x = 0; x < width; x++)
            if (ninths >> (y * 3 / image.height * 3 + x * 3 / width) & 1)
                image_row(&image, y)[x] = (Pixel){code[1], code[2], 0, 255};
    image_write_png(&image, png);
    image_free(&image);
}

// Each "=PATH" line starts a file. A file of three letters is a tile.
static inline bool fuzz_read_upload(Bytes input, const Limits *limits, Upload *upload)
{
    Problem problem;
    if (!bytes_start_with(input, "="))
        return upload_add(upload, "body", input, limits, &problem);
    const uint8_t *end = input.data + input.size;
    for (const uint8_t *at = input.data, *line; (line = memchr(at, '\n', (size_t)(end - at)));) {
        const uint8_t *next = memmem(line + 1, (size_t)(end - line - 1), "\n=", 2);
        Bytes data = {line + 1, (size_t)((next ? next : end) - line - 1)};
        char *path = xstrndup((const char *)at + 1, (size_t)(line - at - 1));
        Buffer png = {0};
        if (data.size == 3)
            fuzz_draw_tile(data.data, &png);
        Upload part = {0};
        if (upload_add_part(&part, NULL, path, png.size ? buffer_bytes(&png) : data, true, limits,
                            &problem))
            upload_copy(upload, &part, limits, &problem);
        upload_free(&part);
        buffer_free(&png);
        free(path);
        at = next ? next + 1 : end;
    }
    return true;
}

static inline void fuzz_draw_map(const Atlas *atlas, const json_t *description,
                                 const Limits *limits)
{
    static const Grid grids[SHAPE_COUNT] = {GRID_ODD_Q, GRID_EVEN_R, GRID_SQUARE};
    const json_t *terrains = json_object_get(description, "terrains");
    const json_t *sets = json_object_get(description, "sets");
    Map map;
    map_init(&map, grids[rules_shape(atlas_rules(atlas))], FUZZ_MAP_SIDE, FUZZ_MAP_SIDE);
    for (size_t i = 0; json_array_size(terrains) && i < map_cell_count(&map); i++) {
        const json_t *terrain = json_array_get(terrains, (i * i / 3) % json_array_size(terrains));
        map.cells[i] = map_add_terrain(&map, json_string_value(json_object_get(terrain, "name")));
    }
    for (size_t i = 0; i < json_array_size(sets) * FUZZ_MAP_SIDE; i++) {
        const json_t *name = json_object_get(json_array_get(sets, i / FUZZ_MAP_SIDE), "name");
        map_add_path_cell(&map, json_string_value(name), (Cell){1, (int32_t)(i % FUZZ_MAP_SIDE)});
    }
    Resolution resolution = {0};
    MapScene scene = {0};
    Buffer png = {0};
    Problem problem;
    if (resolve(atlas_rules(atlas), &map, &(ResolveOptions){0}, limits, &resolution, &problem) &&
        scene_build(atlas, &map, &resolution, limits, &scene, &problem))
        scene_render(&scene, ORDER_LAYERS, limits, &(Outlet){.kept = &png}, &problem);
    buffer_free(&png);
    scene_free(&scene);
    resolution_free(&resolution);
    map_free(&map);
}

static inline json_t *fuzz_describe(const Tileset *tileset)
{
    Problem problem;
    return tileset_describe(tileset, tileset_atlas_named(tileset, NULL, &problem));
}

// What was accepted must come back from the store with the same tiles.
static inline void fuzz_check_stored(const Tileset *tileset, const json_t *description)
{
    Limits limits = limits_default();
    Problem problem;
    Buffer archive = {0};
    Upload upload = {0};
    Tileset *stored =
        tileset_write_archive(tileset, &limits, &archive, &problem) &&
                upload_add(&upload, "stored", buffer_bytes(&archive), &limits, &problem)
            ? tileset_load(&upload, &(TilesetOptions){0}, &limits, &problem)
            : NULL;
    json_t *again = stored ? fuzz_describe(stored) : NULL;
    if (!json_equal(json_object_get(description, "tiles"), json_object_get(again, "tiles")))
        abort();
    json_decref(again);
    tileset_free(stored);
    upload_free(&upload);
    buffer_free(&archive);
}

static inline Limits fuzz_limits(void)
{
    Limits limits = limits_default();
    limits.image_side = 256;
    limits.render_side = 1024;
    limits.archive_files = 200;
    limits.archive_bytes = 1 << 20;
    return limits;
}

// Loads the upload and, if that works, puts the tileset to each of its uses. The caller frees it.
static inline Tileset *fuzz_use_upload(const Upload *upload, const Limits *limits)
{
    Problem problem;
    Tileset *tileset = tileset_load(upload, &(TilesetOptions){0}, limits, &problem);
    if (!tileset)
        return NULL;
    json_t *description = fuzz_describe(tileset);
    fuzz_draw_map(tileset_atlas_named(tileset, NULL, &problem), description, limits);
    fuzz_check_stored(tileset, description);
    json_decref(description);
    return tileset;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#endif
