// Fuzzes archives, packs' folders and pack.json.
#include "art/export/selene.h"
#include "fuzz/tileset_input.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Limits limits = fuzz_limits();
    Upload upload = {0};
    Tileset *tileset = fuzz_read_upload((Bytes){data, size}, &limits, &upload)
                           ? fuzz_use_upload(&upload, &limits)
                           : NULL;
    Buffer bundle = {0};
    Problem problem;
    // An export costs as much as a hundred loads.
    if (tileset && size % 32 == 0)
        export_selene(tileset, "fuzz", size % 64 ? TEXTURES_SQUARE : TEXTURES_DIAMOND, &limits,
                      &bundle, &problem);
    buffer_free(&bundle);
    tileset_free(tileset);
    upload_free(&upload);
    return 0;
}
