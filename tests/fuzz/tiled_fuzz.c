// Any bytes as a Tiled map, and also as the external tileset that it may name.
#include "art/tiled/read.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Limits limits = limits_default();
    limits.map_side = 200;
    Upload upload = {0};
    upload_put(&upload, "maps/map.tmx", (Bytes){data, size});
    upload_put(&upload, "terrain.tsx", (Bytes){data, size});
    Map map;
    Problem problem;
    tiled_read_map(&upload, &upload.files[0], &limits, &map, NULL, &problem);
    map_free(&map);
    upload_free(&upload);
    return 0;
}
