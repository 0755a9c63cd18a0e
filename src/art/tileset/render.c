// Draws a scene, a band of the picture at a time.
#include <stdlib.h>

#include "art/image/palette.h"
#include "art/tileset/scene.h"
#include "art/tileset/stamp.h"
#include "core/memory.h"

// How many times over the largest picture allowed may be painted. Only art far larger than its
// cells comes near it.
enum { OVERDRAW_LIMIT = 32 };

// The cells, or the vertices, as they lie in the picture.
typedef struct {
    size_t width;
    LayoutLine *lines; // from back to front
    int32_t count;
} Lines;

typedef struct {
    const MapScene *scene;
    DrawOrder order;
    Stamp *stamps;  // one for each piece
    Lines lines[2]; // by Layer.on_vertices
} Painting;

static Lines lines_new(const Layout *cells, bool on_vertices)
{
    Layout layout = on_vertices ? layout_of_vertices(cells) : *cells;
    Spot offset = on_vertices ? layout_vertex_offset(cells) : (Spot){0};
    offset.x += layout_place(cells, 0, 0).x - layout_place(&layout, 0, 0).x;
    Lines lines = {(size_t)layout.width, .count = layout_line_count(&layout)};
    lines.lines = xcalloc((size_t)lines.count, sizeof *lines.lines);
    for (int32_t i = 0; i < lines.count; i++) {
        lines.lines[i] = layout_line(&layout, i);
        lines.lines[i].place.x += offset.x;
        lines.lines[i].place.y += offset.y;
    }
    return lines;
}

static void draw_line(const Painting *painting, const Layer *layer, const LayoutLine *line,
                      int32_t top, Image *band)
{
    const MapScene *scene = painting->scene;
    ptrdiff_t width = (ptrdiff_t)painting->lines[layer->on_vertices].width;
    ptrdiff_t index = line->row * width + line->column;
    ptrdiff_t stride = line->row_step * width + line->column_step;
    int32_t x = scene->left + (int32_t)line->place.x, y = scene->top + (int32_t)line->place.y - top;
    for (int32_t i = 0; i < line->count; i++, index += stride, x += line->spacing) {
        TileId piece = layer->tiles[index];
        if (!piece)
            continue;
        const Sprite *sprite = &scene->pieces[piece - 1].sprite;
        stamp_draw(&painting->stamps[piece - 1], band, x + sprite->x, y + sprite->y);
    }
}

// Draws `count` layers of one kind together, line by line. A line's art lies within the rows from
// its own place down through the cell and both margins.
static void draw_layers(const Painting *painting, const Layer *layers, size_t count, int32_t top,
                        Image *band)
{
    const MapScene *scene = painting->scene;
    const Lines *lines = &painting->lines[layers->on_vertices];
    int64_t reach = (int64_t)scene->top + scene->layout.cell.height + scene->bottom;
    const LayoutLine *line = lines->lines, *end = lines->lines + lines->count;
    while (line < end && line->place.y + reach <= top)
        line++;
    for (; line < end && line->place.y < top + band->height; line++)
        for (size_t layer = 0; layer < count; layer++)
            draw_line(painting, &layers[layer], line, top, band);
}

static void paint_band(void *context, int32_t top, Image *band)
{
    const Painting *painting = context;
    const Layer *layers = painting->scene->layers;
    size_t count = painting->scene->layer_count;
    for (size_t first = 0, end = 1; first < count; first = end++) {
        while (painting->order == ORDER_CELLS && end < count &&
               layers[end].on_vertices == layers[first].on_vertices)
            end++;
        draw_layers(painting, layers + first, end - first, top, band);
    }
}

bool scene_check_size(Spot size, const Limits *limits, Problem *problem)
{
    if (size.x > limits->render_side || size.y > limits->render_side)
        return failure(
            problem, PROBLEM_TOO_LARGE,
            "the picture would be %lldx%lld pixels, past the limit of %dx%d (--max-render); "
            "render the map in parts, with origin and apron",
            (long long)size.x, (long long)size.y, limits->render_side, limits->render_side);
    return true;
}

static bool check_art(const MapScene *scene, const Limits *limits, Problem *problem)
{
    double bytes = 0;
    for (size_t i = 0; i < scene->layer_count; i++) {
        const Layer *layer = &scene->layers[i];
        Layout block = layer->on_vertices ? layout_of_vertices(&scene->layout) : scene->layout;
        const TileId *end = layer->tiles + (size_t)block.width * (size_t)block.height;
        for (const TileId *at = layer->tiles; at < end; at++)
            bytes += *at ? (double)image_bytes(&scene->pieces[*at - 1].sprite.image) : 0;
    }
    if (bytes == 0 && scene->piece_count > 0)
        return failure(problem, PROBLEM_INVALID,
                       "tileset: none of this map's tiles has a texture, so there is nothing to "
                       "draw; add the bundle that holds their visuals and textures");
    if (bytes / sizeof(Pixel) > (double)OVERDRAW_LIMIT * limits->render_side * limits->render_side)
        return failure(problem, PROBLEM_TOO_LARGE,
                       "the tiles' frames add up to more than %d times the render limit of %dx%d",
                       OVERDRAW_LIMIT, limits->render_side, limits->render_side);
    return true;
}

// Art of few colours is painted as their indexes, which makes a far smaller file.
static bool index_pieces(MapScene *scene, ColourTable *table)
{
    for (size_t i = 0; i < scene->piece_count; i++)
        if (!colour_table_add(table, &scene->pieces[i].sprite.image))
            return false;
    for (size_t i = 0; i < scene->piece_count; i++)
        colour_table_index(table, &scene->pieces[i].sprite.image);
    return true;
}

bool scene_render(MapScene *scene, DrawOrder order, const Limits *limits, Outlet *out,
                  Problem *problem)
{
    Spot size = layout_size(&scene->layout);
    size.x += (int64_t)scene->left + scene->right;
    size.y += (int64_t)scene->top + scene->bottom;
    if (scene->layout.width < 1 || scene->layout.height < 1)
        return failure(problem, PROBLEM_INVALID, "rows: the map has no cells to draw");
    if (!scene_check_size(size, limits, problem) || !check_art(scene, limits, problem))
        return false;

    ColourTable table = {0};
    bool is_indexed = index_pieces(scene, &table);
    Painting painting = {.scene = scene, .order = order};
    painting.lines[false] = lines_new(&scene->layout, false);
    painting.lines[true] = lines_new(&scene->layout, true);
    painting.stamps = xcalloc(scene->piece_count + 1, sizeof *painting.stamps);
    for (size_t i = 0; i < scene->piece_count; i++)
        painting.stamps[i] = stamp_new(&scene->pieces[i].sprite.image);
    bool ok =
        image_write_indexed_png_bands((int32_t)size.x, (int32_t)size.y, is_indexed ? &table : NULL,
                                      paint_band, &painting, limits, out, problem);
    for (size_t i = 0; i < scene->piece_count; i++)
        stamp_free(&painting.stamps[i]);
    free(painting.stamps);
    free(painting.lines[false].lines);
    free(painting.lines[true].lines);
    return ok;
}
