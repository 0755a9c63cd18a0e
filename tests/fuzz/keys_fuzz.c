// Any bytes from a terminal, in pieces and after pauses that the input chooses.
#include "client/term/decode.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    KeyDecoder decoder = {0};
    int64_t now_ms = 0;
    for (size_t at = 0; at + 2 < size;) {
        size_t left = size - at - 2, length = data[at] < left ? data[at] + 1U : left;
        decoder_feed(&decoder, (Bytes){data + at + 2, length}, now_ms);
        now_ms += data[at + 1] * data[at + 1] / 8;
        for (Input input; decoder_next(&decoder, now_ms, &input) != DECODED_NOTHING;)
            continue;
        at += 2 + length;
    }
    return 0;
}
