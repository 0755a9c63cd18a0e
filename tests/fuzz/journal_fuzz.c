// Any bytes as a save file, and as the body of a record whose checksum is right.
#include <endian.h>

#include "client/store/journal.h"
#include "core/noise.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void replay(Bytes file)
{
    JournalReplay result = {0};
    Problem problem;
    journal_replay(file, &result, &problem);
    buffer_free(&result.state);
}

static void append_sealed(Buffer *file, Bytes body)
{
    uint32_t length = (uint32_t)body.size;
    uint32_t head[] = {htole32(length), htole32(~length), htole32((uint32_t)hash_bytes(body))};
    buffer_append(file, head, sizeof head);
    buffer_append(file, body.data, body.size);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    replay((Bytes){data, size});
    Buffer file = {0};
    buffer_append_text(&file, "hexworld save 1\n");
    append_sealed(&file, (Bytes){data, size / 2});
    append_sealed(&file, (Bytes){data + size / 2, size - size / 2});
    replay(buffer_bytes(&file));
    buffer_free(&file);
    return 0;
}
