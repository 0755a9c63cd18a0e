// The blocks of cells that Tiled draws of a map.
#include "art/tiled/blocks.h"

#include <string.h>

#include "art/tiled/tree.h"
#include "core/map.h"
#include "core/memory.h"

enum { MAX_PLACE = MAP_MAX_COORDINATE / 8 };

typedef struct {
    const TiledGeometry *geometry;
    bool is_infinite;
    CellBlocks *blocks;
    Problem *problem;
} BlockFinder;

const char *blocks_layer_name(const json_t *layer)
{
    return tiled_text(layer, "name") ? tiled_text(layer, "name") : "";
}

static bool read_place(const json_t *node, Cell *place, Problem *problem)
{
    return json_get_int(node, "x", JSON_OPTIONAL, -MAX_PLACE, MAX_PLACE, &place->x, problem) &&
           json_get_int(node, "y", JSON_OPTIONAL, -MAX_PLACE, MAX_PLACE, &place->y, problem);
}

// `block` has what its layer gives it.
static bool add_block(const BlockFinder *finder, CellBlock block, const json_t *node)
{
    Problem *problem = finder->problem;
    Cell place = {0};
    if ((node != block.layer && !read_place(node, &place, problem)) ||
        !json_get_int(node, "width", JSON_REQUIRED, 0, MAX_PLACE, &block.width, problem) ||
        !json_get_int(node, "height", JSON_REQUIRED, 0, MAX_PLACE, &block.height, problem))
        return false;
    block.x += place.x;
    block.y += place.y;
    block.data = json_object_get(node, "data");
    if (block.width && block.height)
        APPEND(finder->blocks->items, finder->blocks->count, block);
    return true;
}

static bool add_layer(const BlockFinder *finder, const json_t *layer, Point offset)
{
    Cell place = {0};
    if (!read_place(layer, &place, finder->problem))
        return false;
    CellBlock block = {.layer = layer, .x = place.x, .y = place.y};
    for (int i = 0; i < 4; i++)
        block.steps[i / 2][i % 2] = geometry_step(finder->geometry, (Cell){i % 2, i / 2}, offset);
    finder->blocks->layer_count++;
    const json_t *chunks = json_object_get(layer, "chunks");
    for (size_t i = 0; i < json_array_size(chunks); i++)
        if (!add_block(finder, block, json_array_get(chunks, i)))
            return failure_within(finder->problem, "chunk %zu", i + 1);
    const char *data = tiled_text(layer, "data");
    bool blank = !data || data[strspn(data, " \t\r\n")] == '\0';
    return chunks || (finder->is_infinite && blank) || add_block(finder, block, layer);
}

static bool is_clear(const json_t *layer)
{
    const char *tint = tiled_text(layer, "tintcolor");
    bool tint_is_clear =
        tint && strlen(tint) == strlen("#aarrggbb") && strncmp(tint, "#00", 3) == 0;
    return tint_is_clear || tiled_number(layer, "opacity", 1) <= 0;
}

// A group hides and moves all that is in it.
static bool add_layers(const BlockFinder *finder, const json_t *group, Point group_offset)
{
    const json_t *layers = json_object_get(group, "layers");
    for (size_t i = 0; i < json_array_size(layers); i++) {
        const json_t *layer = json_array_get(layers, i);
        const char *type = tiled_text(layer, "type");
        Point offset = {group_offset.x + tiled_number(layer, "offsetx", 0),
                        group_offset.y + tiled_number(layer, "offsety", 0)};
        bool visible = true, ok = json_get_flag(layer, "visible", &visible, finder->problem);
        visible = visible && !is_clear(layer);
        if (ok && visible && (!type || strcmp(type, "tilelayer") == 0))
            ok = add_layer(finder, layer, offset);
        else if (ok && visible)
            ok = add_layers(finder, layer, offset);
        if (!ok)
            return failure_within(finder->problem, "layer \"%s\"", blocks_layer_name(layer));
    }
    return true;
}

bool blocks_find(const json_t *map, const TiledGeometry *geometry, CellBlocks *blocks,
                 Problem *problem)
{
    *blocks = (CellBlocks){0};
    BlockFinder finder = {geometry, .blocks = blocks, .problem = problem};
    return json_get_flag(map, "infinite", &finder.is_infinite, problem) &&
           add_layers(&finder, map, (Point){0, 0});
}
