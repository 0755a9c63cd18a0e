// A layer's cells, in any of Tiled's encodings, as global tile ids.
#include "art/tiled/gids.h"

#include <endian.h>
#include <nettle/base64.h>
#include <stdlib.h>
#include <string.h>
#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>

#include "core/memory.h"

static const uint8_t *skip_space(const uint8_t *at)
{
    while (*at == ' ' || *at == '\n' || *at == '\r' || *at == '\t')
        at++;
    return at;
}

static bool decode_numbers(Bytes text, bool may_stop_short, uint32_t *gids, size_t count,
                           Problem *problem)
{
    const uint8_t *at = skip_space(text.data);
    size_t found = 0;
    for (; at < text.data + text.size; found++) {
        const uint8_t *start = at;
        uint64_t gid = 0;
        for (; *at >= '0' && *at <= '9' && gid <= UINT32_MAX; at++)
            gid = gid * 10 + (*at - '0');
        // Languages with one type of number write 12 as 12.0.
        if (*at == '.' && at > start)
            at += 1 + strspn((const char *)at + 1, "0");
        if (at == start || gid > UINT32_MAX || (*at >= '1' && *at <= '9'))
            return failure(problem, PROBLEM_MALFORMED, "cell %zu of its data is not a tile's id",
                           found + 1);
        if (found < count)
            gids[found] = (uint32_t)gid;
        at = skip_space(at + (*at == ','));
    }
    return found == count || (may_stop_short && found < count) ||
           failure(problem, PROBLEM_INVALID, "its data has %zu cells, but its size needs %zu",
                   found, count);
}

static bool inflate_exactly(Bytes packed, void *out, size_t size)
{
    enum { ZLIB_OR_GZIP = MAX_WBITS + 32 };
    z_stream stream = {.next_in = packed.data, .avail_in = (uInt)packed.size};
    stream.next_out = out;
    stream.avail_out = (uInt)size;
    if (inflateInit2(&stream, ZLIB_OR_GZIP) != Z_OK)
        return false;
    bool ok = inflate(&stream, Z_FINISH) == Z_STREAM_END && stream.total_out == size;
    inflateEnd(&stream);
    return ok;
}

static bool unpack(const char *compression, Bytes packed, uint32_t *gids, size_t count,
                   Problem *problem)
{
    size_t size = count * sizeof *gids;
    bool ok = false;
    if (!compression) {
        ok = packed.size == size;
        memcpy(gids, packed.data, ok ? size : 0);
    } else if (strcmp(compression, "zlib") == 0 || strcmp(compression, "gzip") == 0) {
        ok = inflate_exactly(packed, gids, size);
    } else if (strcmp(compression, "zstd") == 0) {
        ok = ZSTD_decompress(gids, size, packed.data, packed.size) == size;
    } else {
        return failure(problem, PROBLEM_INVALID,
                       "compression \"%.40s\" is not one of zlib, gzip and zstd", compression);
    }
    if (!ok)
        return failure(problem, PROBLEM_MALFORMED,
                       "its %s data is damaged, or is not the %zu cells that its size needs",
                       compression ? compression : "base64", count);
    for (size_t i = 0; i < count; i++)
        gids[i] = le32toh(gids[i]);
    return true;
}

bool gids_decode(const json_t *layer, const json_t *data, uint32_t *gids, size_t count,
                 Problem *problem)
{
    const char *encoding = tiled_text(layer, "encoding");
    Bytes text = {(const uint8_t *)json_string_value(data), json_string_length(data)};
    if (data && !text.data && !json_is_null(data))
        return failure(problem, PROBLEM_INVALID, "its data is not a list or a string");
    if (!text.data || *skip_space(text.data) == '\0')
        return true;
    // Only XML states an empty encoding, where each cell is an element and the last may be left
    // out.
    bool has_elements = !encoding && json_is_string(json_object_get(layer, "encoding"));
    if (!encoding || strcmp(encoding, "csv") == 0)
        return decode_numbers(text, has_elements, gids, count, problem);
    if (strcmp(encoding, "base64") != 0)
        return failure(problem, PROBLEM_INVALID, "encoding \"%.40s\" is not csv or base64",
                       encoding);
    size_t size = BASE64_DECODE_LENGTH(text.size);
    uint8_t *packed = xmalloc(size, 1);
    struct base64_decode_ctx base64;
    base64_decode_init(&base64);
    bool ok = base64_decode_update(&base64, &size, packed, text.size, (const char *)text.data) &&
              base64_decode_final(&base64);
    if (ok)
        ok = unpack(tiled_text(layer, "compression"), (Bytes){packed, size}, gids, count, problem);
    else
        problem_set(problem, PROBLEM_MALFORMED, "its data is not base64");
    free(packed);
    return ok;
}
