// Any bytes as a replay, and as the story of one whose map is sound.
#include <stdlib.h>

#include "client/store/timelapse.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void parse(Bytes file)
{
    Timelapse timelapse;
    Problem problem;
    bool ok = timelapse_parse(file, &timelapse, &problem);
    for (int i = 0; ok && i < timelapse.count; i++)
        if (!world_contains(&timelapse.world, timelapse.points[i].at) ||
            !world_contains(&timelapse.world, timelapse.points[i].built_at))
            abort();
    timelapse_free(&timelapse);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    parse((Bytes){data, size});
    Buffer file = {0};
    buffer_append_text(&file, "{\"rows\": [[\"grass\", \"sand\"]], \"replay\": {\"name\": \"a\", "
                              "\"seed\": \"b\", \"fate\": \"c\", \"story\": [");
    buffer_append(&file, data, size);
    buffer_append_text(&file, "]}}");
    parse(buffer_bytes(&file));
    buffer_free(&file);
    return 0;
}
