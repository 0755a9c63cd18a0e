// The mesh from above as a flat SVG map: terrain, water, borders and cliffs.
#include "art/mesh/writer.h"

#include "core/text.h"

enum { DECIMALS = 3, PIXELS_PER_UNIT = 32, MAX_PIXELS = 8192 };

// The groups after those of the materials.
enum { LINES_BORDERS, LINES_CLIFFS, LINE_GROUPS };

// XML parsers refuse very long attributes, so a path is ended after about this many bytes.
enum { PATH_SIZE = 1 << 16 };

#define PATH_START "<path d=\""
#define PATH_END "\"/>\n"

typedef struct {
    Point anchor; // renderers work in floats, so coordinates are kept small
    Point low, high;
} Svg;

static int opening_section(int group)
{
    return SECTION_HEAD + 1 + 2 * group;
}

static int paths_section(int group)
{
    return opening_section(group) + 1;
}

static void begin(Writer *writer)
{
    Point corner = grid_centre(writer->map->grid, writer->map->origin);
    Svg *svg = writer->state;
    *svg = (Svg){{round(corner.x), round(corner.y)}, {INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
}

static void note_vertex(void *context, Point plan, float y)
{
    (void)y;
    Svg *svg = ((Writer *)context)->state;
    svg->low.x = svg->low.x < plan.x ? svg->low.x : plan.x;
    svg->low.y = svg->low.y < plan.y ? svg->low.y : plan.y;
    svg->high.x = svg->high.x > plan.x ? svg->high.x : plan.x;
    svg->high.y = svg->high.y > plan.y ? svg->high.y : plan.y;
}

// A polygon, or with two points a line.
static void add_shape(Writer *writer, int group, const Point *points, int count)
{
    int section = paths_section(group);
    Point anchor = ((Svg *)writer->state)->anchor;
    size_t before = section_size(&writer->sections, section);
    char *start = section_open(&writer->sections, section, (size_t)(2 * count + 2) * NUMBER_ROOM);
    char *at = before ? start : put_text(start, PATH_START);
    for (int i = 0; i < count; i++) {
        at = put_real(put_text(at, i == 0 ? "M" : "L"), points[i].x - anchor.x, DECIMALS);
        at = put_real(put_text(at, " "), points[i].y - anchor.y, DECIMALS);
    }
    if (count > 2)
        *at++ = 'Z';
    if ((before + (size_t)(at - start)) / PATH_SIZE != before / PATH_SIZE)
        at = put_text(at, PATH_END PATH_START "M0 0");
    section_close(&writer->sections, section, at);
}

static void write_face(void *context, const Face *face)
{
    Writer *writer = context;
    int lines = writer->material_count;
    if (face->part != PART_GROUND && face->part != PART_WATER)
        return;
    add_shape(writer, face->shape == FACE_WALL ? lines + LINES_CLIFFS : face_material(writer, face),
              face->plan, face->corner_count);
    if (face->shape != FACE_SPANDREL || face->part != PART_GROUND)
        return;
    for (int side = 0; side < face->corner_count; side++) {
        Point ends[] = {face->plan[side], face->plan[(side + 1) % face->corner_count]};
        if (face->hexes[side].terrain && face->hexes[side].terrain != face->terrain)
            add_shape(writer, lines + LINES_BORDERS, ends, 2);
    }
}

// A hairline of the same colour hides the cracks that smoothing leaves between shapes.
static void append_material_group(Buffer *out, const Writer *writer, int material)
{
    Pixel colour = writer->colours[material];
    unsigned rgb = (unsigned)colour.r << 16 | (unsigned)colour.g << 8 | colour.b;
    buffer_printf(out, "<g fill=\"#%06x\" stroke=\"#%06x\"", rgb, rgb);
    if (colour.a < 255)
        buffer_printf(out, " opacity=\"%.2g\"", colour.a / 255.0);
    buffer_append_text(out, "><title>");
    text_append_xml(out, material_name(writer, material));
    buffer_append_text(out, "</title>\n");
}

static void append_head(Buffer *out, Svg svg)
{
    const double margin = 0.125;
    if (svg.low.x > svg.high.x)
        svg.low = svg.high = svg.anchor;
    double width = svg.high.x - svg.low.x + 2 * margin;
    double height = svg.high.y - svg.low.y + 2 * margin;
    double scale = fmin(PIXELS_PER_UNIT, MAX_PIXELS / fmax(width, height));
    buffer_printf(out,
                  "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%.0f\" height=\"%.0f\" "
                  "viewBox=\"%.3f %.3f %.3f %.3f\" stroke-width=\"0.06\" stroke-linecap=\"round\" "
                  "stroke-linejoin=\"round\">\n",
                  ceil(width * scale), ceil(height * scale), svg.low.x - svg.anchor.x - margin,
                  svg.low.y - svg.anchor.y - margin, width, height);
}

static void end(Writer *writer)
{
    static const char *const line_groups[] = {
        [LINES_BORDERS] = "<g id=\"borders\" fill=\"none\" stroke=\"#1d2330\" opacity=\"0.2\">\n",
        [LINES_CLIFFS] = "<g id=\"cliffs\" fill=\"none\" stroke=\"#1d2330\" stroke-width=\"0.09\" "
                         "opacity=\"0.45\">\n"};
    append_head(section_tail(&writer->sections, SECTION_HEAD), *(Svg *)writer->state);
    int count = writer->material_count + LINE_GROUPS;
    for (int group = 0; group < count; group++) {
        if (section_size(&writer->sections, paths_section(group)) == 0)
            continue;
        Buffer *opening = section_tail(&writer->sections, opening_section(group));
        if (group < writer->material_count)
            append_material_group(opening, writer, group);
        else
            buffer_append_text(opening, line_groups[group - writer->material_count]);
        buffer_append_text(section_tail(&writer->sections, paths_section(group)),
                           PATH_END "</g>\n");
    }
    buffer_append_text(section_tail(&writer->sections, opening_section(count)), "</svg>\n");
}

const WriterFormat svg_format = {sizeof(Svg), begin, note_vertex, write_face, .end = end};
