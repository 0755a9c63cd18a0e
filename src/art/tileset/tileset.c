// A tileset's life: making and storing it, and choosing its atlas.
#include <stdlib.h>
#include <string.h>

#include "art/tileset/model.h"
#include "art/tileset/sheet/sheets.h"
#include "core/json.h"
#include "core/memory.h"
#include "core/text.h"

// As a JSON tree and as text.
enum { BYTES_TO_DESCRIBE_A_TILE = 3072, COPIES_IN_A_DESCRIPTION = 2 };

Tileset *tileset_new(TilesetKind kind)
{
    Tileset *tileset = xcalloc(1, sizeof *tileset);
    tileset->kind = kind;
    tileset->warnings = json_array();
    tileset->ignored = json_array();
    return tileset;
}

Atlas *tileset_add_atlas(Tileset *tileset, Shape shape, RulesStyle style)
{
    Atlas *atlas = xcalloc(1, sizeof *atlas);
    atlas->kind = tileset->kind;
    atlas->shape = shape;
    atlas->rules = rules_new(shape, style);
    tileset->atlases[tileset->atlas_count++] = atlas;
    return atlas;
}

void tileset_free(Tileset *tileset)
{
    if (!tileset)
        return;
    for (size_t i = 0; i < tileset->atlas_count; i++)
        atlas_free(tileset->atlases[i]);
    for (size_t i = 0; i < tileset->image_count; i++) {
        free(tileset->images[i].name);
        image_free(&tileset->images[i].image);
    }
    free(tileset->images);
    sheets_free(tileset->sheets);
    upload_free(&tileset->files);
    json_decref(tileset->pack_json);
    json_decref(tileset->warnings);
    json_decref(tileset->ignored);
    free(tileset);
}

void tileset_put_json(Upload *files, const char *path, const json_t *value)
{
    char *text = json_dumps(value, JSON_INDENT(2) | JSON_REAL_PRECISION(10));
    char *lines = xasprintf("%s\n", text);
    upload_put(files, path, bytes_of_text(lines));
    free(lines);
    free(text);
}

bool tileset_write_archive(const Tileset *tileset, const Limits *limits, Buffer *out,
                           Problem *problem)
{
    return upload_write_for_store(&tileset->files, limits->body_bytes, out, problem);
}

const json_t *tileset_pack_json(const Tileset *tileset)
{
    return tileset->pack_json;
}

TilesetKind tileset_kind(const Tileset *tileset)
{
    return tileset->kind;
}

const Upload *tileset_files(const Tileset *tileset)
{
    return &tileset->files;
}

const json_t *tileset_warnings(const Tileset *tileset)
{
    return tileset->warnings;
}

size_t tileset_size(const Tileset *tileset)
{
    size_t size = tileset->files.unpacked_bytes + names_size(&tileset->files.paths) +
                  json_tree_size(tileset->pack_json) + json_tree_size(tileset->ignored) +
                  json_tree_size(tileset->warnings);
    if (tileset->sheets)
        size += sheets_size(tileset->sheets);
    for (size_t i = 0; i < tileset->image_count; i++) {
        const PackImage *image = &tileset->images[i];
        size += sizeof *image + strlen(image->name) + image_bytes(&image->image);
    }
    for (size_t i = 0; i < tileset->atlas_count; i++) {
        const Atlas *atlas = tileset->atlases[i];
        size += rules_size(atlas->rules) + names_size(&atlas->tile_names) +
                names_size(&atlas->texts) + (size_t)atlas->tile_names.count * sizeof(Tile);
    }
    return size;
}

size_t tileset_description_size(const Tileset *tileset, const Atlas *atlas)
{
    size_t tiles = (size_t)atlas->tile_names.count * BYTES_TO_DESCRIBE_A_TILE;
    size_t texts = names_size(&atlas->tile_names) + json_tree_size(tileset->ignored);
    return tiles + COPIES_IN_A_DESCRIPTION * texts;
}

const SheetTags *tileset_tags(const Tileset *tileset)
{
    return tileset->sheets ? &tileset->sheets->tags : NULL;
}

size_t tileset_sheet_count(const Tileset *tileset)
{
    return tileset->sheets ? tileset->sheets->source_count : 0;
}

const TilesetSheet *tileset_sheet(const Tileset *tileset, size_t index)
{
    return &tileset->sheets->sources[index].sheet;
}

static const Atlas *find_atlas(const Tileset *tileset, Shape shape)
{
    for (size_t i = 0; i < tileset->atlas_count; i++)
        if (tileset->atlases[i]->shape == shape)
            return tileset->atlases[i];
    return NULL;
}

Grid tileset_default_grid(const Tileset *tileset)
{
    if (find_atlas(tileset, SHAPE_HEX_FLAT))
        return GRID_ODD_Q;
    return tileset->atlases[0]->shape == SHAPE_SQUARE ? GRID_SQUARE : GRID_ODD_R;
}

const Atlas *tileset_atlas(const Tileset *tileset, Grid grid, Problem *problem)
{
    static const char *const grids[SHAPE_COUNT] = {"odd-q or even-q", "odd-r or even-r", "square"};
    const Atlas *atlas = find_atlas(tileset, grid_shape(grid));
    Shape shape = tileset->atlases[0]->shape;
    if (!atlas)
        problem_set(problem, PROBLEM_INVALID,
                    "grid: the map's is %s, but the tileset's shape is %s, which needs %s",
                    grid_names[grid], shape_names[shape], grids[shape]);
    return atlas;
}

const Atlas *tileset_atlas_named(const Tileset *tileset, const char *shape, Problem *problem)
{
    if (!shape)
        return tileset->atlases[0];
    if (text_same_name(shape, "isometric") &&
        tileset->atlases[0]->cell.projection != PROJECTION_FLAT)
        return tileset->atlases[0];
    int index = text_find_word(shape, shape_names, SHAPE_COUNT);
    const Atlas *atlas = index < 0 ? NULL : find_atlas(tileset, (Shape)index);
    if (!atlas)
        problem_set(problem, PROBLEM_INVALID, "shape: the tileset has no %s tiles; its shape is %s",
                    shape, shape_names[tileset->atlases[0]->shape]);
    return atlas;
}
