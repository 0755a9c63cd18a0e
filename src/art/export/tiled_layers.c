// A scene as the text of a Tiled map.
#include "art/export/tiled_layers.h"

#include <stdlib.h>

#include "art/export/palette.h"
#include "art/export/xml_write.h"
#include "core/memory.h"
#include "core/numerals.h"

typedef struct {
    bool as_xml;
    const MapScene *scene;
    bool is_turned; // Selene's x runs up to the right, and Tiled's runs down to the right
    Numeral *gids;  // by piece, from 0 for none
    int layer_id;
    Buffer *out;
} MapWriter;

static json_t *origin_properties(Cell origin)
{
    return json_pack("[{ss ss si} {ss ss si}]", "name", "origin_x", "type", "int", "value",
                     origin.x, "name", "origin_y", "type", "int", "value", origin.y);
}

// A block's columns and rows, as Tiled has them.
static json_t *describe_size(const MapWriter *writer, const Layout *block)
{
    return json_pack("{si si}", "width", writer->is_turned ? block->height : block->width, "height",
                     writer->is_turned ? block->width : block->height);
}

static const char *orientation_of(const MapWriter *writer)
{
    const Layout *layout = &writer->scene->layout;
    if (grid_shape(layout->grid) != SHAPE_SQUARE)
        return "hexagonal";
    if (grid_is_staggered(layout->grid))
        return "staggered";
    return writer->is_turned || layout->cell.projection == PROJECTION_ISOMETRIC ? "isometric"
                                                                                : "orthogonal";
}

static json_t *describe_map(const MapWriter *writer)
{
    const Layout *layout = &writer->scene->layout;
    CellSize cell = palette_cell_size(layout->cell);
    json_t *map = json_pack("{ss ss ss ss}", "type", "map", "version", "1.8", "orientation",
                            orientation_of(writer), "renderorder", "right-down");
    json_object_update_new(map, describe_size(writer, layout));
    json_object_update_new(map, json_pack("{si si sb sI si}", "tilewidth", cell.width, "tileheight",
                                          cell.height, "infinite", false, "nextlayerid",
                                          (json_int_t)writer->scene->layer_count + 3,
                                          "nextobjectid", 1));
    if (grid_shape(layout->grid) != SHAPE_SQUARE)
        json_object_set_new(map, "hexsidelength", json_integer(cell.side));
    if (grid_shifts_columns(layout->grid) || grid_shifts_rows(layout->grid))
        json_object_update_new(
            map, json_pack("{ss ss}", "staggeraxis", grid_shifts_columns(layout->grid) ? "x" : "y",
                           "staggerindex",
                           grid_is_shifted(layout->grid, layout->origin) ? "even" : "odd"));
    if (layout->origin.x || layout->origin.y)
        json_object_set_new(map, "properties", origin_properties(layout->origin));
    return map;
}

// Appends an object without its closing brace.
static void open_object(Buffer *out, const json_t *object)
{
    json_append(out, object);
    out->size--;
}

static json_t *describe_layer(MapWriter *writer, const char *type, const char *name)
{
    if (writer->layer_id && !writer->as_xml)
        buffer_append_text(writer->out, ",\n");
    return json_pack("{si ss so si si si sb}", "id", ++writer->layer_id, "type", type, "name",
                     json_text(name), "x", 0, "y", 0, "opacity", 1, "visible", true);
}

static void write_cells(const MapWriter *writer, const Layout *block, const TileId *pieces)
{
    Buffer *out = writer->out;
    size_t width = (size_t)(writer->is_turned ? block->height : block->width);
    size_t height = (size_t)(writer->is_turned ? block->width : block->height);
    size_t step = writer->is_turned ? height : 1;
    for (size_t y = 0; y < height; y++) {
        const TileId *row = pieces + (writer->is_turned ? height - 1 - y : y * width);
        uint8_t *at = buffer_reserve(out, (width + 1) * NUMERAL_ROOM);
        *at++ = '\n';
        for (size_t x = 0; x < width; x++)
            at = numeral_put(at, writer->gids[row[x * step]]);
        out->size = (size_t)(at - out->data);
    }
    out->size--;
}

// A layer on vertices is larger than its map, so that the map keeps the size of its cells.
static void write_layer(MapWriter *writer, const Layer *layer)
{
    const Layout *cells = &writer->scene->layout;
    Layout block = layer->on_vertices ? layout_of_vertices(cells) : *cells;
    json_t *head = describe_layer(writer, "tilelayer", layer->name);
    json_object_update_new(head, describe_size(writer, &block));
    if (layer->on_vertices) {
        Spot offset = layout_vertex_offset(cells);
        json_object_update_new(
            head, json_pack("{si si}", "offsetx", (int)offset.x, "offsety", (int)offset.y));
    }
    if (writer->as_xml)
        xml_open_element(writer->out, "layer", head, 1);
    else
        open_object(writer->out, head);
    buffer_append_text(writer->out, writer->as_xml ? "  <data encoding=\"csv\">" : ",\"data\":[");
    write_cells(writer, &block, layer->tiles);
    buffer_append_text(writer->out, writer->as_xml ? "\n</data>\n </layer>\n" : "]}");
    json_decref(head);
}

// Tiled makes room in its pictures for a layer's offset, but not for art that pokes out of the map.
static void write_margin(MapWriter *writer, const char *name, int32_t x, int32_t y)
{
    if (!x && !y)
        return;
    json_t *layer = describe_layer(writer, "objectgroup", name);
    json_object_update_new(layer, json_pack("{si si ss s[]}", "offsetx", x, "offsety", y,
                                            "draworder", "topdown", "objects"));
    if (writer->as_xml)
        xml_write_element(writer->out, "objectgroup", layer, 1);
    else
        json_append(writer->out, layer);
    json_decref(layer);
}

static void write_map(MapWriter *writer, json_t *map)
{
    const MapScene *scene = writer->scene;
    if (writer->as_xml) {
        buffer_append_text(writer->out, XML_DECLARATION);
        xml_open_element(writer->out, "map", map, 0);
    } else {
        open_object(writer->out, map);
        buffer_append_text(writer->out, ",\n\"layers\":[");
    }
    for (size_t i = 0; i < scene->layer_count; i++)
        write_layer(writer, &scene->layers[i]);
    write_margin(writer, "margin above", -scene->left, -scene->top);
    write_margin(writer, "margin below", scene->right, scene->bottom);
    buffer_append_text(writer->out, writer->as_xml ? "</map>\n" : "]}\n");
}

bool tiled_write_layers(bool as_xml, const MapScene *scene, json_t *tilesets, const uint32_t *gids,
                        const Limits *limits, Buffer *out, Problem *problem)
{
    MapWriter writer = {as_xml, scene, .out = out};
    writer.gids = xmalloc(scene->piece_count + 1, sizeof *writer.gids);
    uint32_t highest = 0;
    for (size_t i = 0; i <= scene->piece_count; i++) {
        writer.gids[i] = numeral_of(gids[i]);
        highest = gids[i] > highest ? gids[i] : highest;
    }
    // Without art there is no picture to match, and plain squares keep their coordinates.
    for (size_t i = 0; i < scene->piece_count; i++)
        writer.is_turned |= scene->layout.cell.projection == PROJECTION_SELENE &&
                            scene->pieces[i].sprite.image.width;
    Layout largest = layout_of_vertices(&scene->layout);
    size_t cells = (size_t)largest.width * (size_t)largest.height * scene->layer_count;
    bool ok = limits_reserve(limits, cells * (numeral_of(highest) >> 56), "the Tiled map", problem);
    if (ok) {
        json_t *map = describe_map(&writer);
        json_object_set(map, "tilesets", tilesets);
        write_map(&writer, map);
        json_decref(map);
    }
    free(writer.gids);
    return ok;
}
