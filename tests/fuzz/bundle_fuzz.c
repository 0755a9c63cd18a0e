// Fuzzes Selene bundles. An upload of several files is given a registry, so that it is never a
// pack.
#include "fuzz/tileset_input.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Limits limits = fuzz_limits();
    Upload upload = {0};
    if (fuzz_read_upload((Bytes){data, size}, &limits, &upload)) {
        if (upload.count > 2)
            upload_put(&upload, "z/common/data/z/transitions/z.json",
                       bytes_of_text("{\"priority\": 1}"));
        tileset_free(fuzz_use_upload(&upload, &limits));
    }
    upload_free(&upload);
    return 0;
}
