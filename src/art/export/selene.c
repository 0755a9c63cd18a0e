// Writes a square pack as a Selene bundle. Selene lays one overlay on a cell and matches all eight
// neighbours exactly, so each mask gets one tile, baked from several where the pack composes it.
#include "art/export/selene.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "art/export/selene_stacks.h"
#include "art/tileset/selene/format.h"
#include "art/tileset/stamp.h"
#include "core/memory.h"
#include "core/number.h"

typedef struct {
    const Atlas *atlas;
    CellSize cell;
    Margins margins;
    const Family *families;
    size_t family_count;
    SeleneTextures textures;
    const Limits *limits;
    Problem *problem;
    char *space;
    json_t *entries[REGISTRY_COUNT];
    Upload files;
} Export;

// A new name that can be part of both an identifier and a path.
static char *plain_name(const char *name)
{
    char *plain = xstrdup(*name ? name : "_");
    for (char *at = plain; *at; at++)
        if ((unsigned char)*at < 0x80)
            *at = isalnum((unsigned char)*at) || *at == '-' ? (char)tolower(*at) : '_';
    return plain;
}

// The cell at (left, top) of a frame, sheared so that its sides meet the same neighbours.
static Image make_diamond(const Image *frame, int32_t left, int32_t top, CellSize cell)
{
    Spot step = layout_step(SHAPE_SQUARE, (CellSize){DIAMOND_WIDTH, DIAMOND_HEIGHT, 0,
                                                     .projection = PROJECTION_SELENE});
    Image diamond = image_new(DIAMOND_WIDTH, DIAMOND_HEIGHT);
    for (int32_t y = 0; y < diamond.height; y++) {
        for (int32_t x = 0; x < diamond.width; x++) {
            double across = (x + 0.5) / (double)step.x, down = (y + 1.0) / (double)step.y;
            double u = (across - down + 1) / 2, v = (across + down - 1) / 2;
            if (u >= 0 && u < 1 && v >= 0 && v < 1)
                image_row(&diamond, y)[x] = image_row(
                    frame, top + (int32_t)(v * cell.height))[left + (int32_t)(u * cell.width)];
        }
    }
    return diamond;
}

// A frame in which the cell is centred from side to side, as Selene places textures.
static bool bake(const Export *export, const TileId *tiles, size_t count, Buffer *png)
{
    const Margins *margins = &export->margins;
    int32_t side = max_int(margins->left, margins->right);
    int32_t width = export->cell.width + 2 * side;
    int32_t height = margins->top + export->cell.height + margins->bottom;
    size_t size = (size_t)width * (size_t)height * sizeof(Pixel);
    if (!limits_reserve(export->limits, size, "a texture", export->problem))
        return false;
    Image frame = image_new(width, height);
    bool ok = true;
    for (size_t i = 0; ok && i < count; i++) {
        Sprite sprite;
        ok = atlas_sprite(export->atlas, tiles[i], 0, export->limits, &sprite, export->problem);
        Stamp stamp = stamp_new(&sprite.image);
        stamp_draw(&stamp, &frame, side + sprite.x, margins->top + sprite.y);
        stamp_free(&stamp);
        limits_release(export->limits, image_bytes(&sprite.image));
        image_free(&sprite.image);
    }
    if (export->textures == TEXTURES_DIAMOND) {
        Image diamond = make_diamond(&frame, side, margins->top, export->cell);
        image_free(&frame);
        frame = diamond;
    }
    image_write_png(&frame, png);
    image_free(&frame);
    limits_release(export->limits, size);
    return ok && limits_reserve(export->limits, 2 * png->size, "the bundle", export->problem);
}

static bool add_texture(Export *export, const char *key, const TileId *tiles, size_t count,
                        json_t *textures)
{
    Buffer png = {0};
    char *path = xasprintf("client/textures/%s/%s_%zu.png", export->space, key,
                           json_array_size(textures) + 1);
    char *full_path = xasprintf("%s/%s", export->space, path);
    bool ok = bake(export, tiles, count, &png);
    upload_put(&export->files, full_path, buffer_bytes(&png));
    json_array_append_new(textures, json_string(path));
    free(full_path);
    free(path);
    buffer_free(&png);
    return ok;
}

// Takes over `textures`. Returns the tile's entry.
static json_t *define_tile(const Export *export, const char *key, json_t *textures)
{
    json_t *visual =
        json_array_size(textures) == 1
            ? json_pack("{ss sO}", "type", "simple", "texture", json_array_get(textures, 0))
            : json_pack("{ss sO}", "type", "variants", "textures", textures);
    json_decref(textures);
    // Selene stands a texture's bottom edge on the centre of its cell.
    int32_t below_centre = export->textures == TEXTURES_DIAMOND
                               ? DIAMOND_HEIGHT / 2
                               : export->cell.height / 2 + export->margins.bottom;
    json_object_set_new(visual, "offsetY", json_integer(-below_centre));
    json_object_set_new(export->entries[REGISTRY_VISUALS], key, visual);
    json_t *tile = json_pack("{ss++}", "visual", export->space, ":", key);
    json_object_set_new(export->entries[REGISTRY_TILES], key, tile);
    return tile;
}

// Adds each drawing of the family's full tile, or of one of its masks.
static bool add_drawings(Export *export, const Family *family, const char *key, Mask mask,
                         bool full, json_t *textures)
{
    for (int i = 1; i <= rules_tile_count(atlas_rules(export->atlas)); i++) {
        TileFacts tile = atlas_tile(export->atlas, (TileId)i);
        bool wanted = full ? tile.role == ROLE_BASE && tile.terrain == family->name
                           : tile.set == family->set && tile.mask == mask;
        if (wanted && json_array_size(textures) < SELENE_MAX_VARIANTS &&
            !add_texture(export, key, &(TileId){(TileId)i}, 1, textures))
            return false;
    }
    return true;
}

static char *overlay_key(const char *terrain, Mask mask)
{
    Buffer key = {0};
    buffer_printf(&key, "transitions/%s/edge", terrain);
    for (int edge = 0; edge < MAX_EDGES; edge++)
        for (const char *at = shape_edge_name(SHAPE_SQUARE, edge); mask >> edge & 1 && *at; at++)
            buffer_printf(&key, "%s%c", at == shape_edge_name(SHAPE_SQUARE, edge) ? "_" : "",
                          tolower((unsigned char)*at));
    char *text = xstrdup(buffer_text(&key));
    buffer_free(&key);
    return text;
}

static bool add_overlay(Export *export, const Family *family, const char *key, Mask mask,
                        const Stack *stack)
{
    json_t *textures = json_array();
    bool ok = add_drawings(export, family, key, mask, false, textures) &&
              (json_array_size(textures) > 0 ||
               add_texture(export, key, stack->tiles, stack->count, textures));
    json_t *tile = define_tile(export, key, textures);
    json_object_set_new(tile, "passableAbove", json_true());
    json_object_set_new(tile, "tags", json_pack("[s+]", export->space, ":transition"));
    return ok;
}

// An isometric tile's north is its upper right side, which in Selene is east.
static json_t *pattern_of(Mask mask, CellProjection projection)
{
    if (projection == PROJECTION_ISOMETRIC)
        mask = (Mask)(mask << 2 | mask >> (MAX_EDGES - 2));
    char rows[3][4] = {"000", "0X0", "000"};
    for (int edge = 0; edge < MAX_EDGES; edge++) {
        Cell cell = grid_neighbour(GRID_SQUARE, (Cell){1, 1}, edge);
        rows[cell.y][cell.x] = mask >> edge & 1 ? '1' : '0';
    }
    return json_pack("[sss]", rows[0], rows[1], rows[2]);
}

static bool add_transitions(Export *export, const Family *family, const char *terrain)
{
    Stack stacks[MASK_COUNT];
    if (!stacks_compose(export->atlas, family->set, export->limits, stacks, export->problem))
        return false;
    json_t *transitions = json_array();
    json_object_set_new(
        export->entries[REGISTRY_TRANSITIONS], terrain,
        json_pack("{si so}", "priority", (family->priority + 1) * 10, "transitions", transitions));
    bool ok = true;
    for (int mask = 1; ok && mask < MASK_COUNT; mask++) {
        if (stacks[mask].count == 0)
            continue;
        Mask drawn = mask_drop_covered_corners(SHAPE_SQUARE, (Mask)mask);
        char *key = overlay_key(terrain, drawn);
        ok = drawn != mask || add_overlay(export, family, key, drawn, &stacks[mask]);
        json_array_append_new(transitions,
                              json_pack("{so ss++}", "neighbours",
                                        pattern_of((Mask)mask, export->cell.projection), "tile",
                                        export->space, ":", key));
        free(key);
    }
    return ok;
}

// A terrain with no full tile is given a clear one, since a Selene tile needs a visual.
static bool add_terrain(Export *export, const Family *family)
{
    char *key = plain_name(family->name);
    while (json_object_get(export->entries[REGISTRY_TILES], key)) {
        char *longer = xasprintf("%s_", key);
        free(key);
        key = longer;
    }
    json_t *textures = json_array();
    bool ok = add_drawings(export, family, key, 0, true, textures) &&
              (json_array_size(textures) > 0 || add_texture(export, key, NULL, 0, textures));
    define_tile(export, key, textures);
    ok = ok && add_transitions(export, family, key);
    free(key);
    return ok;
}

// Takes over `json`.
static void add_json(Export *export, const char *path, json_t *json)
{
    char *full_path = xasprintf("%s/%s", export->space, path);
    tileset_put_json(&export->files, full_path, json);
    free(full_path);
    json_decref(json);
}

static void add_documents(Export *export)
{
    Buffer description = {0};
    const char *separator = " Selene has no coasts, pairs or paths, so these were left out: ";
    buffer_append_text(&description, "Terrain transitions exported by autotiled.");
    for (size_t i = 0; i < export->family_count; i++) {
        if (export->families[i].role == ROLE_BASE)
            continue;
        buffer_printf(&description, "%s%s", separator, export->families[i].name);
        separator = ", ";
    }
    add_json(export, "bundle.json",
             json_pack("{ss ss}", "name", export->space, "description", buffer_text(&description)));
    buffer_free(&description);
    CellSize cell = export->cell;
    if (cell.projection != PROJECTION_FLAT) {
        Spot step = layout_step(SHAPE_SQUARE, cell);
        export->entries[REGISTRY_GRIDS] =
            json_pack("{s{si si si si}}", "default", "tileWidth", cell.width, "tileHeight",
                      cell.height, "tileStepX", (int)step.x, "tileStepY", (int)step.y);
    }
    for (RegistryKind kind = 0; kind < REGISTRY_COUNT && export->entries[kind]; kind++) {
        char *path = xasprintf("%s/data/%s/%s.json", registry_places[kind].side, export->space,
                               registry_places[kind].name);
        add_json(export, path, json_pack("{so}", "entries", export->entries[kind]));
        free(path);
    }
}

bool export_selene(const Tileset *tileset, const char *name, SeleneTextures textures,
                   const Limits *limits, Buffer *out, Problem *problem)
{
    if (tileset_kind(tileset) == KIND_SELENE)
        return upload_write_archive(tileset_files(tileset), ARCHIVE_AS_ZIP, out, problem);
    if (tileset_kind(tileset) == KIND_SHEETS)
        return failure(problem, PROBLEM_INVALID,
                       "format: Selene's rules lay overlays, and a sheet's tiles replace their "
                       "cells; export it for Tiled, Godot or LDtk");
    const Atlas *atlas = tileset_atlas(tileset, GRID_SQUARE, problem);
    const Atlas *first = tileset_atlas_named(tileset, NULL, problem);
    if (!atlas)
        return failure(problem, PROBLEM_INVALID,
                       "format: a Selene bundle needs square tiles, and this pack's shape is %s",
                       shape_names[rules_shape(atlas_rules(first))]);
    if (atlas_cell_size(atlas).projection != PROJECTION_FLAT)
        textures = TEXTURES_SQUARE; // as they are: diamonds already
    Export export = {atlas,
                     atlas_cell_size(atlas),
                     atlas_margins(atlas),
                     .textures = textures,
                     .limits = limits,
                     .problem = problem,
                     .space = plain_name(name),
                     .entries = {json_object(), json_object(), json_object()}};
    export.families = atlas_families(atlas, &export.family_count);
    bool ok = true;
    for (size_t i = 0; ok && i < export.family_count; i++)
        if (export.families[i].role == ROLE_BASE)
            ok = add_terrain(&export, &export.families[i]);
    add_documents(&export);
    ok = ok && upload_write_archive(&export.files, ARCHIVE_AS_ZIP, out, problem);
    upload_free(&export.files);
    free(export.space);
    return ok;
}
