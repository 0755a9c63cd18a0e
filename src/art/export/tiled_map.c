// Writes a resolved map for Tiled, which then draws it as our renderer does.
#include <stdlib.h>

#include "art/export/palette.h"
#include "art/export/tiled.h"
#include "art/export/xml_write.h"
#include "core/memory.h"
#include "core/numerals.h"

enum { PIECE_BYTES = 4096 };

typedef struct {
    TiledFormat format;
    const Scene *scene;
    bool isometric;
    int32_t width, height; // as Tiled has them
    Numeral *gids;         // by piece, from 0 for none
    int layer_id;
    Buffer *out;
} Writer;

static json_t *origin_properties(Cell origin)
{
    return json_pack("[{ss ss si} {ss ss si}]", "name", "origin_x", "type", "int", "value",
                     origin.x, "name", "origin_y", "type", "int", "value", origin.y);
}

static json_t *describe_map(const Writer *writer, CellSize cell)
{
    const Layout *layout = &writer->scene->layout;
    const char *orientation = writer->isometric ? "isometric" : "orthogonal";
    json_t *map =
        json_pack("{ss ss ss ss si si si si sb sI si}", "type", "map", "version", "1.8",
                  "orientation", layout->grid == GRID_SQUARE ? orientation : "hexagonal",
                  "renderorder", "right-down", "width", writer->width, "height", writer->height,
                  "tilewidth", cell.width, "tileheight", cell.height, "infinite", false,
                  "nextlayerid", (json_int_t)writer->scene->layer_count + 3, "nextobjectid", 1);
    if (layout->grid != GRID_SQUARE)
        json_object_update_new(
            map, json_pack("{si ss ss}", "hexsidelength", cell.side, "staggeraxis",
                           grid_shape(layout->grid) == SHAPE_HEX_FLAT ? "x" : "y", "staggerindex",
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

static json_t *describe_layer(Writer *writer, const char *type, const char *name)
{
    if (writer->layer_id && writer->format == TILED_TMJ)
        buffer_append_text(writer->out, ",\n");
    return json_pack("{si ss so si si si sb}", "id", ++writer->layer_id, "type", type, "name",
                     json_text(name), "x", 0, "y", 0, "opacity", 1, "visible", true);
}

// Selene's x runs up to the right and its y down to the right; Tiled's run down right and down
// left.
static void write_cells(const Writer *writer, const TileId *pieces)
{
    Buffer *out = writer->out;
    size_t width = (size_t)writer->width, height = (size_t)writer->height;
    size_t step = writer->isometric ? height : 1;
    for (size_t y = 0; y < height; y++) {
        const TileId *row = pieces + (writer->isometric ? height - 1 - y : y * width);
        uint8_t *at = buffer_reserve(out, (width + 1) * NUMERAL_ROOM);
        *at++ = '\n';
        for (size_t x = 0; x < width; x++)
            at = numeral_put(at, writer->gids[row[x * step]]);
        out->size = (size_t)(at - out->data);
    }
    out->size--;
}

static void write_layer(Writer *writer, const Layer *layer)
{
    json_t *head = describe_layer(writer, "tilelayer", layer->name);
    json_object_update_new(head,
                           json_pack("{si si}", "width", writer->width, "height", writer->height));
    bool xml = writer->format == TILED_TMX;
    if (xml)
        xml_open_element(writer->out, "layer", head, 1);
    else
        open_object(writer->out, head);
    buffer_append_text(writer->out, xml ? "  <data encoding=\"csv\">" : ",\"data\":[");
    write_cells(writer, layer->tiles);
    buffer_append_text(writer->out, xml ? "\n</data>\n </layer>\n" : "]}");
    json_decref(head);
}

// Tiled makes room in its pictures for a layer's offset, but not for art that pokes out of the map.
static void write_margin(Writer *writer, const char *name, int32_t x, int32_t y)
{
    if (!x && !y)
        return;
    json_t *layer = describe_layer(writer, "objectgroup", name);
    json_object_update_new(layer, json_pack("{si si ss s[]}", "offsetx", x, "offsety", y,
                                            "draworder", "topdown", "objects"));
    if (writer->format == TILED_TMX)
        xml_write_element(writer->out, "objectgroup", layer, 1);
    else
        json_append(writer->out, layer);
    json_decref(layer);
}

static void write_map(Writer *writer, json_t *map)
{
    const Scene *scene = writer->scene;
    if (writer->format == TILED_TMX) {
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
    buffer_append_text(writer->out, writer->format == TILED_TMX ? "</map>\n" : "]}\n");
}

static void write_scene(TiledFormat format, const Atlas *atlas, const Scene *scene, Buffer *out)
{
    Writer writer = {format, scene, .out = out};
    // Without art there is no picture to match, and plain squares keep their coordinates.
    for (size_t i = 0; i < scene->piece_count; i++)
        writer.isometric |= scene->layout.cell.projection == PROJECTION_SELENE &&
                            scene->pieces[i].sprite.image.width;
    writer.width = writer.isometric ? scene->layout.height : scene->layout.width;
    writer.height = writer.isometric ? scene->layout.width : scene->layout.height;

    uint32_t *gids = xcalloc(scene->piece_count + 1, sizeof *gids);
    json_t *map = describe_map(&writer, palette_cell_size(atlas));
    json_object_set_new(map, "tilesets",
                        palette_build(atlas, "tiles", scene->pieces, scene->piece_count, gids + 1));
    writer.gids = xmalloc(scene->piece_count + 1, sizeof *writer.gids);
    for (size_t i = 0; i <= scene->piece_count; i++)
        writer.gids[i] = numeral_of(gids[i]);
    write_map(&writer, map);
    json_decref(map);
    free(writer.gids);
    free(gids);
}

static size_t most_bytes(const Scene *scene)
{
    size_t cells = (size_t)scene->layout.width * (size_t)scene->layout.height * scene->layer_count;
    return cells * (numeral_of((uint32_t)scene->piece_count) >> 56) +
           scene->piece_count * PIECE_BYTES;
}

bool tiled_write_map(TiledFormat format, const Atlas *atlas, const Map *map,
                     const Resolution *resolution, const Limits *limits, Buffer *out,
                     Problem *problem)
{
    Scene scene;
    bool ok = scene_build(atlas, map, resolution, limits, &scene, problem) &&
              limits_reserve(limits, most_bytes(&scene), "the Tiled map", problem);
    if (ok)
        write_scene(format, atlas, &scene, out);
    scene_free(&scene);
    return ok;
}
