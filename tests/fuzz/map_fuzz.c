// Any bytes as a map document. What reads must write, and read again as the same cells.
#include <stdlib.h>

#include "core/map.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Limits limits = {.map_side = 40};
    Map map, again = {0};
    Buffer written = {0};
    Problem problem;
    if (map_read((Bytes){data, size}, &limits, &map, &problem)) {
        map_write(&map, &written);
        size_t plane = map_cell_count(&map) * sizeof(MapTerrain);
        if (!map_read(buffer_bytes(&written), &limits, &again, &problem) ||
            !bytes_equal((Bytes){(const uint8_t *)map.cells, plane},
                         (Bytes){(const uint8_t *)again.cells, plane}))
            abort();
    }
    buffer_free(&written);
    map_free(&again);
    map_free(&map);
    return 0;
}
