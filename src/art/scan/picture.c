// A picture of what the scanner saw.
#include "art/scan/picture.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "art/scan/darts.h"
#include "art/scan/polar.h"
#include "art/scan/sketch.h"
#include "core/number.h"

// In pixels. The art fits a square, with margins for the scores and two lines of caption below.
enum { ART_ALONE = 432, ART_AMONG_MANY = 144, MARGIN = 36, LINE = 14, CHECK = 8 };

static const Pixel PAPER = {22, 24, 30, 255};
static const Pixel CHECKS[2] = {{58, 62, 72, 255}, {70, 74, 86, 255}};
static const Pixel GREEN = {70, 230, 110, 255};
static const Pixel RED = {250, 84, 84, 255};
static const Pixel AMBER = {255, 190, 50, 255};
static const Pixel WHITE = {225, 228, 235, 255};

typedef struct {
    const ScanTile *tiles;
    const Exhibit *exhibits;
    size_t count;
    const ScanOptions *options;
    int art, columns, cell_width, cell_height;
} ContactSheet;

// One tile's part of the sheet. The sketch's origin is the corner of its art.
typedef struct {
    Sketch sketch;
    const ScanTile *tile;
    const Image *image;
    double zoom;
    int dot;
} Panel;

// The darts last thrown, which the next tile most likely shares.
typedef struct {
    const ScanTile *tile;
    Darts darts;
} Throw;

static Point zoomed(const Panel *panel, Point point)
{
    return (Point){point.x * panel->zoom, point.y * panel->zoom};
}

static Pixel verdict_colour(const ScanTile *tile, int bit)
{
    return tile->mask >> bit & 1 ? GREEN : RED;
}

static void draw_art(const Panel *panel, int width, int height)
{
    const Sketch *sketch = &panel->sketch;
    const Image *image = panel->image;
    int end = min_int(height, sketch->band->height - sketch->y);
    for (int y = max_int(0, -sketch->y); y < end; y++) {
        const Pixel *source = image_row(image, y * image->height / height);
        Pixel *target = image_row(sketch->band, sketch->y + y) + sketch->x;
        for (int x = 0; x < width; x++)
            target[x] =
                pixel_over(source[x * image->width / width], CHECKS[(x / CHECK + y / CHECK) % 2]);
    }
}

static void draw_sample(const Panel *panel, Point point, int least_alpha)
{
    const Image *image = panel->image;
    if (point.x < 0 || point.y < 0 || point.x >= image->width || point.y >= image->height)
        return;
    bool hit = image_row(image, (int32_t)point.y)[(int32_t)point.x].a >= least_alpha;
    if (hit) // it lies on art, which may be green too
        sketch_dot(&panel->sketch, zoomed(panel, point), panel->dot + 2, PAPER);
    sketch_dot(&panel->sketch, zoomed(panel, point), panel->dot, hit ? GREEN : RED);
}

static void draw_darts(const Panel *panel, const DartsOptions *options, Throw *last)
{
    const ScanTile *tile = panel->tile;
    const Image *image = panel->image;
    if (!last->tile || !outline_equal(&last->tile->outline, &tile->outline) ||
        last->tile->opacity.width != image->width || last->tile->opacity.height != image->height) {
        darts_free(&last->darts);
        *last = (Throw){tile, darts_throw(&tile->outline, image->width, image->height, options)};
    }
    for (int bit = 0; bit < MAX_EDGES; bit++)
        for (int i = 0; i < last->darts.counts[bit]; i++) {
            div_t pixel = div((int)last->darts.pixels[bit][i], image->width);
            draw_sample(panel, (Point){pixel.rem + 0.5, pixel.quot + 0.5}, options->alpha);
        }
}

// The default method reads every pixel; these dots stand for the patches that count most.
static void draw_patches(const Panel *panel)
{
    const ScanTile *tile = panel->tile;
    Ring end = tile->kind == SCAN_PATH ? RING_3_8 : RING_1_2;
    int spacing = panel->dot > 2 ? 1 : 2;
    int least_alpha = max_int((int)(tile->peak * UINT8_MAX / 4), 1);
    for (int side = 0; side < outline_corner_count(&tile->outline); side++)
        for (Ring ring = RING_1_32; ring < end; ring += spacing) {
            double depth = (ring_depths[ring] + ring_depths[ring + 1]) / 2;
            Point from = outline_point(&tile->outline, (WedgePoint){side, 0, depth});
            Point to = outline_point(&tile->outline, (WedgePoint){side, 1, depth});
            if (!sketch_reaches(&panel->sketch, from.y * panel->zoom, to.y * panel->zoom,
                                panel->dot + 2))
                continue;
            for (int slice = 0; slice < SLICES; slice += spacing)
                draw_sample(panel, point_between(from, to, (slice + spacing / 2.0) / SLICES),
                            least_alpha);
        }
}

// Writes an edge's name over its score, just outside a spot on the outline.
static void draw_score(const Panel *panel, int bit, WedgePoint spot)
{
    const ScanTile *tile = panel->tile;
    Point rim = zoomed(panel, outline_point(&tile->outline, spot));
    Point centre = zoomed(panel, outline_centre(&tile->outline));
    double distance = hypot(rim.x - centre.x, rim.y - centre.y);
    Point out = {(rim.x - centre.x) / distance, (rim.y - centre.y) / distance};
    Point at = {rim.x + out.x * 19, rim.y + out.y * 17};
    char score[16];
    snprintf(score, sizeof score, "%d", (int)lrintf(tile->coverage[bit] * 100));
    Pixel colour = verdict_colour(tile, bit);
    sketch_fill(&panel->sketch, (int)at.x - 15, (int)at.y - 12, 30, 25, PAPER);
    sketch_text(&panel->sketch, (Point){at.x, at.y - 6}, shape_edge_name(tile->outline.shape, bit),
                colour);
    sketch_text(&panel->sketch, (Point){at.x, at.y + 6}, score, colour);
}

static void draw_outline(const Panel *panel)
{
    const Outline *outline = &panel->tile->outline;
    int sides = outline_corner_count(outline);
    for (int side = 0; side < sides; side++) {
        int bit = outline_side_bit(outline, side);
        bool is_set = panel->tile->mask >> bit & 1;
        draw_score(panel, bit, (WedgePoint){side, 0.5, 0});
        // Thickness tells them apart as well, for those who cannot by colour.
        sketch_line(&panel->sketch, zoomed(panel, outline->corners[side]),
                    zoomed(panel, outline->corners[(side + 1) % sides]), is_set ? 4 : 1,
                    verdict_colour(panel->tile, bit));
    }
    for (int bit = 1; outline->shape == SHAPE_SQUARE && bit < MAX_EDGES; bit += 2) {
        draw_score(panel, bit, (WedgePoint){bit / 2, 1, 0});
        if (panel->tile->mask >> bit & 1)
            sketch_dot(&panel->sketch, zoomed(panel, outline->corners[(bit / 2 + 1) % sides]), 9,
                       GREEN);
    }
}

static void draw_caption(const ContactSheet *sheet, const Sketch *cell, size_t index)
{
    const ScanTile *tile = &sheet->tiles[index];
    const char *label = sheet->exhibits[index].label;
    size_t room = (size_t)(sheet->cell_width / LETTER_ADVANCE - 1);
    size_t length = strlen(label);
    Point at = {sheet->cell_width / 2.0, sheet->cell_height - 2 * LINE};
    sketch_text(cell, at, label + (length > room ? length - room : 0), WHITE);

    char verdict[64];
    snprintf(verdict, sizeof verdict, "%s %d (%d%%)", scan_role_names[tile->role], tile->mask,
             (int)(tile->confidence * 100));
    at.y += LINE;
    sketch_text(cell, at, verdict, tile->confidence < SCAN_DOUBTFUL ? AMBER : WHITE);
}

static void draw_cell(const ContactSheet *sheet, const Sketch *cell, size_t index, Throw *last)
{
    const ScanTile *tile = &sheet->tiles[index];
    const Image *image = sheet->exhibits[index].image;
    double zoom = (double)sheet->art / max_int(image->width, image->height);
    int width = clamp_int((int)lrint(image->width * zoom), 1, sheet->art);
    int height = clamp_int((int)lrint(image->height * zoom), 1, sheet->art);
    Sketch art = {cell->band, cell->x + (sheet->cell_width - width) / 2,
                  cell->y + MARGIN + (sheet->art - height) / 2};
    Panel panel = {art, tile, image, zoom, sheet->count == 1 ? 4 : 2};
    draw_art(&panel, width, height);
    if (sheet->options->method == SCAN_DARTS)
        draw_darts(&panel, &sheet->options->darts, last);
    else
        draw_patches(&panel);
    draw_outline(&panel);
    draw_caption(sheet, cell, index);
}

static void paint_band(void *context, int32_t top, Image *band)
{
    const ContactSheet *sheet = context;
    Throw last = {0};
    sketch_fill(&(Sketch){band, 0, 0}, 0, 0, band->width, band->height, PAPER);
    for (int row = top / sheet->cell_height; row * sheet->cell_height < top + band->height; row++)
        for (int column = 0; column < sheet->columns; column++) {
            size_t index = (size_t)row * (size_t)sheet->columns + (size_t)column;
            Sketch cell = {band, column * sheet->cell_width, row * sheet->cell_height - top};
            if (index < sheet->count)
                draw_cell(sheet, &cell, index, &last);
        }
    darts_free(&last.darts);
}

bool scan_write_picture(const ScanTile *tiles, const Exhibit *exhibits, size_t count,
                        const ScanOptions *options, const Limits *limits, Buffer *out,
                        Problem *problem)
{
    ContactSheet sheet = {tiles, exhibits, count, options,
                          .art = count == 1 ? ART_ALONE : ART_AMONG_MANY};
    sheet.cell_width = sheet.art + 2 * MARGIN;
    sheet.cell_height = sheet.cell_width + 2 * LINE + LETTER_HEIGHT;
    sheet.columns = (int)fmin(ceil(sqrt(1.4 * (double)count)), (double)count);
    sheet.columns = clamp_int(limits->render_side / sheet.cell_width, 1, sheet.columns);
    int width = sheet.columns * sheet.cell_width;
    double height = ceil((double)count / sheet.columns) * sheet.cell_height;
    if (width > limits->render_side || height > limits->render_side)
        return failure(problem, PROBLEM_TOO_LARGE,
                       "a picture of %zu tiles would be %dx%.0f pixels, past the limit of %dx%d "
                       "(--max-render)",
                       count, width, height, limits->render_side, limits->render_side);
    return image_write_png_bands(width, (int32_t)height, paint_band, &sheet, limits, out, problem);
}
