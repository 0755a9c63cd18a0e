// Any map document, to every mesh format. The input's length chooses the options.
#include "art/mesh/mesh.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    MemoryPool pool = {.capacity = 64 << 20};
    MemoryLease lease = {.pool = &pool};
    Limits limits = limits_default();
    limits.lease = &lease;
    limits.map_side = limits.mesh_side;
    Map map = {0};
    Problem problem;
    bool ok = map_read((Bytes){data, size}, &limits, &map, &problem);
    for (MeshFormat format = 0; ok && format < MESH_FORMAT_COUNT; format++) {
        MeshOptions options = {format, size % 3 ? 0.25 : 0.0001, size % 2, size % 5 == 0, NULL};
        Buffer out = {0};
        mesh_write(&map, &options, &limits, &(Outlet){.kept = &out}, &problem);
        buffer_free(&out);
    }
    map_free(&map);
    return 0;
}
