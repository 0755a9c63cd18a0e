// Feeds the multipart reader.
#include "daemon/http/multipart.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Bytes body = {data, size};
    Limits limits = limits_default();
    limits.archive_bytes = 1 << 20;
    Upload upload = {0};
    Problem problem;
    if (multipart_recognise(body))
        multipart_read(body, &(Form){size % 2 == 0, &(OptionTarget){0}, &limits, &upload},
                       &problem);
    upload_free(&upload);
    return 0;
}
