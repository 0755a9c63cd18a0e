// Draws a scene, a band of the picture at a time.
#include <stdlib.h>

#include "art/tileset/scene.h"
#include "art/tileset/stamp.h"
#include "core/memory.h"

// How many times over the largest picture allowed may be painted. Only art far larger than its
// cells comes near it.
enum { OVERDRAW_LIMIT = 32 };

typedef struct {
    const Scene *scene;
    DrawOrder order;
    Stamp *stamps;     // one for each piece
    LayoutLine *lines; // from back to front
    int32_t line_count;
} Painting;

static void draw_line(const Painting *painting, const Layer *layer, const LayoutLine *line,
                      int32_t top, Image *band)
{
    const Scene *scene = painting->scene;
    size_t width = (size_t)scene->layout.width;
    size_t index = (size_t)line->row * width + (size_t)line->column;
    size_t stride = (size_t)line->row_step * width + (size_t)line->column_step;
    int32_t x = scene->left + (int32_t)line->place.x, y = scene->top + (int32_t)line->place.y - top;
    for (int32_t i = 0; i < line->count; i++, index += stride, x += line->spacing) {
        TileId piece = layer->tiles[index];
        if (!piece)
            continue;
        const Sprite *sprite = &scene->pieces[piece - 1].sprite;
        stamp_draw(&painting->stamps[piece - 1], band, x + sprite->x, y + sprite->y);
    }
}

// A line's art lies within the rows from its own place down through the cell and both margins.
static void paint_band(void *context, int32_t top, Image *band)
{
    const Painting *painting = context;
    const Scene *scene = painting->scene;
    int64_t reach = (int64_t)scene->top + scene->layout.cell.height + scene->bottom;
    const LayoutLine *first = painting->lines, *last = painting->lines + painting->line_count;
    while (first < last && first->place.y + reach <= top)
        first++;
    const LayoutLine *end = first;
    while (end < last && end->place.y < top + band->height)
        end++;
    if (painting->order == ORDER_LAYERS) {
        for (size_t layer = 0; layer < scene->layer_count; layer++)
            for (const LayoutLine *line = first; line < end; line++)
                draw_line(painting, &scene->layers[layer], line, top, band);
        return;
    }
    for (const LayoutLine *line = first; line < end; line++)
        for (size_t layer = 0; layer < scene->layer_count; layer++)
            draw_line(painting, &scene->layers[layer], line, top, band);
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

static bool check_art(const Scene *scene, const Limits *limits, Problem *problem)
{
    size_t cells = (size_t)scene->layout.width * (size_t)scene->layout.height;
    double bytes = 0;
    for (size_t layer = 0; layer < scene->layer_count; layer++)
        for (const TileId *at = scene->layers[layer].tiles, *end = at + cells; at < end; at++)
            bytes += *at ? (double)image_bytes(&scene->pieces[*at - 1].sprite.image) : 0;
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

bool scene_render(const Scene *scene, DrawOrder order, const Limits *limits, Buffer *out,
                  Problem *problem)
{
    Spot size = layout_size(&scene->layout);
    size.x += (int64_t)scene->left + scene->right;
    size.y += (int64_t)scene->top + scene->bottom;
    if (scene->layout.width < 1 || scene->layout.height < 1)
        return failure(problem, PROBLEM_INVALID, "rows: the map has no cells to draw");
    if (!scene_check_size(size, limits, problem) || !check_art(scene, limits, problem))
        return false;

    Painting painting = {.scene = scene, .order = order};
    painting.line_count = layout_line_count(&scene->layout);
    painting.lines = xcalloc((size_t)painting.line_count, sizeof *painting.lines);
    for (int32_t i = 0; i < painting.line_count; i++)
        painting.lines[i] = layout_line(&scene->layout, i);
    painting.stamps = xcalloc(scene->piece_count + 1, sizeof *painting.stamps);
    for (size_t i = 0; i < scene->piece_count; i++)
        painting.stamps[i] = stamp_new(&scene->pieces[i].sprite.image);
    bool ok = image_write_png_bands((int32_t)size.x, (int32_t)size.y, paint_band, &painting, limits,
                                    out, problem);
    for (size_t i = 0; i < scene->piece_count; i++)
        stamp_free(&painting.stamps[i]);
    free(painting.stamps);
    free(painting.lines);
    return ok;
}
