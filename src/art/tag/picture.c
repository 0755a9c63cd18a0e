// The sheet with its tags drawn over it, and a key to their colours beneath.
#include <stdlib.h>

#include "art/scan/sketch.h"
#include "art/tag/tag.h"
#include "core/memory.h"
#include "core/number.h"

enum { SHOWN_TILE = 48, KEY_LINE = 20, KEY_WIDTH = 480, CHECK = 8, NO_SET = -1 };

static const Pixel paper = {24, 24, 28, 255}, ink = {235, 235, 235, 255};
static const Pixel doubt = {255, 60, 60, 255};

static const Pixel set_colours[] = {
    {255, 255, 255, 255}, {255, 224, 0, 255},  {0, 229, 255, 255},   {255, 96, 224, 255},
    {140, 255, 60, 255},  {255, 150, 40, 255}, {160, 150, 255, 255}, {255, 190, 190, 255},
};

// What a frame is to the tags.
typedef struct {
    const TaggedTile *tile; // NULL for a full tile, or a later frame of an animation
    int set;
    bool is_used;
} FrameUse;

typedef struct {
    Sheet sheet;
    const SheetTags *tags;
    int scale;
    FrameUse *uses;
} TagPicture;

static void note_use(FrameUse *uses, const TaggedTile *tile, int set)
{
    uses[tile->frame] = (FrameUse){set == NO_SET ? NULL : tile, set, true};
    for (size_t i = 0; i < tile->animation_count; i++)
        uses[tile->animation[i]] = (FrameUse){NULL, set, true};
}

static FrameUse *find_uses(const SheetTags *tags, int32_t frames)
{
    FrameUse *uses = xcalloc((size_t)frames, sizeof *uses);
    for (size_t i = 0; i < tags->terrain_count; i++)
        for (size_t k = 0; k < tags->terrains[i].full_count; k++)
            note_use(uses, &tags->terrains[i].full[k], NO_SET);
    for (size_t i = 0; i < tags->set_count; i++)
        for (size_t k = 0; k < tags->sets[i].tile_count; k++)
            note_use(uses, &tags->sets[i].tiles[k], (int)i);
    return uses;
}

static bool is_in_used_frame(const TagPicture *picture, int32_t x, int32_t y)
{
    SheetLayout layout = picture->sheet.layout;
    int32_t column = floor_div(x - layout.margin, layout.width + layout.spacing);
    int32_t row = floor_div(y - layout.margin, layout.height + layout.spacing);
    return column >= 0 && column < picture->tags->columns && row >= 0 &&
           row < picture->tags->rows &&
           picture->uses[row * picture->tags->columns + column].is_used;
}

// What is in no set is dimmed.
static void paint_art(const TagPicture *picture, int32_t top, Image *band)
{
    const Image *image = picture->sheet.image;
    for (int32_t y = top; y < top + band->height; y++)
        for (int32_t x = 0; x < band->width; x++) {
            int32_t from_x = x / picture->scale, from_y = y / picture->scale;
            Pixel pixel = paper;
            if (from_x < image->width && from_y < image->height) {
                uint8_t grey = (x / CHECK + y / CHECK) % 2 ? 88 : 104;
                pixel =
                    pixel_over(image_row(image, from_y)[from_x], (Pixel){grey, grey, grey, 255});
                if (!is_in_used_frame(picture, from_x, from_y))
                    pixel = pixel_over((Pixel){paper.r, paper.g, paper.b, 170}, pixel);
            }
            image_row(band, y - top)[x] = pixel;
        }
}

// A point of a tile's ground, given as shares of the way east and south.
static Point place_in(const TagPicture *picture, int32_t frame, double east, double south)
{
    const SheetTags *tags = picture->tags;
    FramePlace place = sheet_frame_place(&picture->sheet, frame);
    FrameBox cell = sheet_tags_cell(tags);
    Point point = {east, south};
    if (tags->is_isometric)
        point = (Point){(1 + east - south) / 2, (east + south) / 2};
    point = (Point){cell.x + point.x * cell.width, cell.y + point.y * cell.height};
    return (Point){(place.x + point.x) * picture->scale, (place.y + point.y) * picture->scale};
}

static void paint_frame(const TagPicture *picture, const Sketch *sketch, int32_t frame)
{
    static const Point corners[5] = {{0.02, 0.02}, {0.98, 0.02}, {0.98, 0.98}, {0.02, 0.98}};
    static const Point marks[MAX_EDGES] = {{0.5, 0.18}, {0.82, 0.18}, {0.82, 0.5}, {0.82, 0.82},
                                           {0.5, 0.82}, {0.18, 0.82}, {0.18, 0.5}, {0.18, 0.18}};
    const FrameUse *use = &picture->uses[frame];
    bool is_doubtful = use->tile && use->tile->confidence < TAG_DOUBTFUL;
    for (int i = 0; i < 4; i++) {
        Point from = corners[i], to = corners[(i + 1) % 4];
        sketch_line(sketch, place_in(picture, frame, from.x, from.y),
                    place_in(picture, frame, to.x, to.y), is_doubtful ? 3 : 1,
                    is_doubtful ? doubt : paper);
    }
    for (int bit = 0; use->tile && bit < MAX_EDGES; bit++) {
        if (!(use->tile->mask >> bit & 1))
            continue;
        Point at = place_in(picture, frame, marks[bit].x, marks[bit].y);
        sketch_dot(sketch, at, 9, paper);
        sketch_dot(sketch, at, 7, set_colours[(size_t)use->set % COUNT_OF(set_colours)]);
    }
}

static void paint_key(const TagPicture *picture, const Sketch *sketch, size_t index)
{
    const SheetTags *tags = picture->tags;
    double y = picture->sheet.image->height * picture->scale + (index + 0.5) * KEY_LINE;
    Buffer text = {0};
    if (index == tags->set_count) {
        buffer_append_text(&text, index ? "A red frame is a tile in doubt" : "None found");
    } else {
        const TaggedSet *set = &tags->sets[index];
        buffer_append_text(&text, tags->terrains[set->terrain].name);
        if (set->on != NO_TERRAIN)
            buffer_printf(&text, " on %s", tags->terrains[set->on].name);
        buffer_printf(&text, ", %s", scheme_names[set->scheme]);
        sketch_dot(sketch, (Point){KEY_LINE / 2.0, y}, 9,
                   set_colours[index % COUNT_OF(set_colours)]);
    }
    Point centre = {KEY_LINE + (double)text.size * LETTER_ADVANCE / 2, y};
    sketch_text(sketch, centre, buffer_text(&text), ink);
    buffer_free(&text);
}

static void paint_band(void *context, int32_t top, Image *band)
{
    const TagPicture *picture = context;
    paint_art(picture, top, band);
    Sketch sketch = {band, 0, -top};
    int32_t height = picture->sheet.layout.height;
    for (int32_t row = 0; row < picture->tags->rows; row++) {
        int32_t first = row * picture->tags->columns;
        int32_t y = sheet_frame_place(&picture->sheet, first).y;
        if (!sketch_reaches(&sketch, y * picture->scale, (y + height) * picture->scale, CHECK))
            continue;
        for (int32_t frame = first; frame < first + picture->tags->columns; frame++)
            if (picture->uses[frame].is_used)
                paint_frame(picture, &sketch, frame);
    }
    for (size_t i = 0; i <= picture->tags->set_count; i++)
        paint_key(picture, &sketch, i);
}

bool tag_write_picture(const Image *image, const SheetTags *tags, const Limits *limits, Buffer *out,
                       Problem *problem)
{
    TagPicture picture = {sheet_over(image, tags->layout), tags, 1, NULL};
    int32_t key = ((int32_t)tags->set_count + 1) * KEY_LINE;
    int wanted = (SHOWN_TILE + tags->layout.width - 1) / tags->layout.width;
    int room = (limits->render_side - key) / max_int(image->width, image->height);
    picture.scale = max_int(min_int(wanted, room), 1);
    if (!limits_reserve(limits, (size_t)picture.sheet.frames * sizeof(FrameUse), "the picture",
                        problem))
        return false;
    picture.uses = find_uses(tags, picture.sheet.frames);
    bool ok = image_write_png_bands(max_int(image->width * picture.scale, KEY_WIDTH),
                                    image->height * picture.scale + key, paint_band, &picture,
                                    limits, out, problem);
    free(picture.uses);
    return ok;
}
