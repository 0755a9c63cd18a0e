// Any bytes as a Tiled map, and also as the external tileset that it may name, and as a
// tileset to export.
#include "art/export/export.h"
#include "art/tiled/read.h"

static void export_every_format(const Upload *upload, const Limits *limits)
{
    TiledSheet sheet;
    Problem problem;
    bool ok = tiled_read_sheet(upload, &upload->files[1], limits, &sheet, &problem);
    for (ExportFormat format = 0; ok && format < EXPORT_COUNT; format++) {
        Buffer out = {0};
        ExportSheet exported = {.tags = &sheet.tags, .image = &sheet.image, .image_path = "s.png"};
        export_tags(format, &exported, limits, &out, NULL, &problem);
        buffer_free(&out);
    }
    tiled_sheet_free(&sheet);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Limits limits = limits_default();
    limits.map_side = 200;
    Upload upload = {0};
    upload_put(&upload, "maps/map.tmx", (Bytes){data, size});
    upload_put(&upload, "terrain.tsx", (Bytes){data, size});
    Image image = image_new(32, 32);
    Buffer png = {0};
    image_write_png(&image, &png);
    upload_put(&upload, "s.png", buffer_bytes(&png));
    buffer_free(&png);
    image_free(&image);
    export_every_format(&upload, &limits);
    Map map;
    Problem problem;
    tiled_read_map(&upload, &upload.files[0], NULL, &limits, &map, NULL, &problem);
    map_free(&map);
    upload_free(&upload);
    return 0;
}
