// Any map document is either refused, or gives a sound world that survives being written back.
#include <stdlib.h>

#include "game/world/document.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Limits limits = limits_default();
    Problem problem;
    Map map = {0};
    World world, again;
    if (map_read((Bytes){data, size}, &limits, &map, &problem) &&
        world_from_map(&world, &map, &problem)) {
        world_update_map(&world, &map);
        if (!world_is_sound(&world) || !world_from_map(&again, &map, &problem))
            abort();
        world_free(&again);
        world_free(&world);
    }
    map_free(&map);
    return 0;
}
