// Any alpha, in frames of any small size, under any options, must scan and draw.
#include <stdlib.h>
#include <string.h>

#include "art/scan/picture.h"
#include "core/memory.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

enum { HEADER = 4, TEXT = 40, TILES = 5 };

// The input is flags, two sizes, the number of an option, its text, and then alpha values.
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *const names[] = {"shape", "box", "polygon", "sheet"};
    if (size <= HEADER + TEXT)
        return 0;
    Problem problem;
    Limits limits = limits_default();
    ScanOptions options = {SCAN_OPTIONS_DEFAULT, .method = data[0] & 1 ? SCAN_DARTS : SCAN_AUTO};
    char *text = xstrndup((const char *)data + HEADER, TEXT);
    scan_options_set(&options, names[data[3] % COUNT_OF(names)], text, &problem);

    Image images[TILES];
    ScanTile tiles[TILES];
    Exhibit exhibits[TILES];
    size_t count = data[0] & 2 ? TILES : 1;
    size_t next = 0;
    for (size_t i = 0; i < count; i++) {
        images[i] =
            image_new(1 + data[1] % 100 + (i == TILES - 1 ? data[3] / 8 : 0), 1 + data[2] % 100);
        for (size_t pixel = 0; pixel < image_bytes(&images[i]) / sizeof(Pixel); pixel++)
            images[i].pixels[pixel].a = data[HEADER + TEXT + next++ % (size - HEADER - TEXT)];
        tiles[i] =
            (ScanTile){image_opacity(&images[i]), .kind = data[0] & 4 ? SCAN_PATH : SCAN_EDGE};
        exhibits[i] = (Exhibit){&images[i], text};
    }
    Buffer picture = {0};
    bool scanned = scan_tiles(tiles, count, &options, &limits, NULL, &problem);
    if (scanned && data[0] >= 240)
        scan_write_picture(tiles, exhibits, count, &options, &limits, &picture, &problem);
    for (size_t i = 0; i < count; i++) {
        if (scanned && !(tiles[i].confidence >= 0 && tiles[i].confidence <= 1))
            abort();
        opacity_free(&tiles[i].opacity);
        image_free(&images[i]);
    }
    buffer_free(&picture);
    free(text);
    return 0;
}
