// Fuzzes the tagger, and all that takes its tags, with sheets painted from the input.
// An input is a header, a line for the option `names`, and then two bytes for each tile.
#include "art/export/export.h"
#include "art/image/hex_sheet.h"
#include "art/tag/tag.h"
#include "core/number.h"
#include "fuzz/tileset_input.h"

enum { MOST_TILES = 64, GIVES_LAYOUT = 1, IS_ISOMETRIC = 2, IS_LOOSE = 4, IS_LOADED = 8 };

typedef struct {
    uint8_t flags, size, columns, gaps;
} SheetHeader;

// A mask, and a style: two bits each for the terrain, its ground and its border's depth; and grain.
static Pixel paint(const uint8_t *tile, double u, double v)
{
    static const Pixel colours[] = {
        {0}, {70, 150, 60, 255}, {50, 110, 200, 255}, {226, 204, 120, 255}};
    static const int bits[3][3] = {{7, 0, 1}, {6, 8, 2}, {5, 4, 3}};
    if (u < 0 || u >= 1 || v < 0 || v >= 1)
        return colours[0];
    double depth = (1 + (tile[1] >> 4 & 3)) / 8.0;
    int bit = bits[(v >= depth) + (v >= 1 - depth)][(u >= depth) + (u >= 1 - depth)];
    Pixel pixel = colours[((tile[0] | 256) >> bit & 1 ? tile[1] : tile[1] >> 2) & 3];
    pixel.g ^= (uint8_t)((int)(u * 37 + v * 91) * (tile[1] >> 6) & 15);
    return pixel;
}

static Image paint_sheet(const SheetHeader *header, SheetLayout layout, Bytes tiles)
{
    int count = (int)tiles.size / 2, columns = 1 + header->columns % 12;
    int rows = (count + columns - 1) / columns, rim = 2 * layout.margin - layout.spacing;
    Image image = image_new(columns * (layout.width + layout.spacing) + rim,
                            rows * (layout.height + layout.spacing) + rim);
    Sheet sheet = sheet_over(&image, layout);
    for (int i = 0; i < count; i++) {
        FramePlace place = sheet_frame_place(&sheet, i);
        for (int y = 0; y < layout.height; y++)
            for (int x = 0; x < layout.width; x++) {
                double u = (x + 0.5) / layout.width, v = (y + 0.5) / layout.height;
                const uint8_t *tile = tiles.data + 2 * (size_t)i;
                image_row(&image, place.y + y)[place.x + x] =
                    header->flags & IS_ISOMETRIC ? paint(tile, v + u - 0.5, v - u + 0.5)
                                                 : paint(tile, u, v);
            }
    }
    return image;
}

static void use_tags(const Image *image, const SheetTags *tags, const Limits *limits)
{
    Problem problem;
    Buffer out = {0};
    json_decref(sheet_tags_to_json(tags));
    tag_write_picture(image, tags, limits, &out, &problem);
    for (ExportFormat format = 0; format < EXPORT_COUNT; format++) {
        ExportSheet exported = {.tags = tags, .image = image, .image_path = "s.png"};
        export_tags(format, &exported, limits, &out, NULL, &problem);
    }
    buffer_free(&out);
}

static void tag_cut_apart(const Image *image, SheetLayout layout, const Limits *limits)
{
    Sheet sheet = sheet_over(image, layout);
    Image *tiles = xcalloc((size_t)sheet.frames, sizeof *tiles), packed = {0};
    for (int32_t i = 0; i < sheet.frames; i++)
        tiles[i] = sheet_cut_frame(&sheet, i);
    SheetTags tags = {0};
    Problem problem;
    if (tag_tiles(tiles, (size_t)sheet.frames, &(TagOptions){0}, limits, &packed, &tags, &problem))
        use_tags(&packed, &tags, limits);
    sheet_tags_free(&tags);
    image_free(&packed);
    for (int32_t i = 0; i < sheet.frames; i++)
        image_free(&tiles[i]);
    free(tiles);
}

static void load_as_tileset(const Image *image, const Limits *limits)
{
    Upload upload = {0};
    Buffer png = {0};
    image_write_png(image, &png);
    upload_put(&upload, "s.png", buffer_bytes(&png));
    tileset_free(fuzz_use_upload(&upload, limits));
    upload_free(&upload);
    buffer_free(&png);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    SheetHeader header;
    const uint8_t *names = data + sizeof header;
    const uint8_t *end = size > sizeof header ? memchr(names, '\n', size - sizeof header) : NULL;
    if (!end || data + size - end < 3)
        return 0;
    memcpy(&header, data, sizeof header);
    int side = 1 + header.size % 16;
    SheetLayout layout = {header.flags & IS_ISOMETRIC ? 2 * side : side, side, header.gaps & 3,
                          header.gaps >> 2 & 3};
    Bytes tiles = {end + 1, (size_t)min_int((int)(data + size - end - 1), 2 * MOST_TILES)};
    Image image = paint_sheet(&header, layout, tiles);
    char *text = xstrndup((const char *)names, (size_t)(end - names));
    TagOptions options = {.layout = header.flags & GIVES_LAYOUT ? layout : (SheetLayout){0},
                          .names = *text ? text : NULL};
    Limits limits = fuzz_limits();
    SheetTags tags = {0};
    Problem problem;
    hex_sheet_find(&image);
    if (header.flags & IS_LOOSE)
        tag_cut_apart(&image, layout, &limits);
    else if (header.flags & IS_LOADED)
        load_as_tileset(&image, &limits);
    else if (tag_sheet(&image, &options, &limits, &tags, &problem))
        use_tags(&image, &tags, &limits);
    sheet_tags_free(&tags);
    free(text);
    image_free(&image);
    return 0;
}
