// A compressed body, expanded a block at a time. zlib reads gzip, whose checksum libarchive
// ignores.
#include "art/upload/expansion.h"

#include <limits.h>
#include <stdlib.h>
#include <zlib.h>

#include "core/memory.h"

#define GZIP_MAGIC "\x1f\x8b\x08"

enum { EXPANDED_BLOCK = 1 << 16, GZIP_WINDOW = MAX_WBITS + 16, MOST_PADDING = 64 << 20 };

struct Expansion {
    struct archive *other; // NULL for gzip
    z_stream gzip;
    Bytes unread;
    bool has_ended;
    const char *fault;
    uint8_t block[EXPANDED_BLOCK];
};

// NULL unless the body is compressed in a way that libarchive reads. It may yet be damaged.
static struct archive *open_other(Bytes body, bool *is_damaged)
{
    // Named one by one: libarchive's other filters run outside programs.
    int (*const readers[])(struct archive *) = {
        archive_read_support_filter_bzip2, archive_read_support_filter_xz,
        archive_read_support_filter_zstd,  archive_read_support_filter_lz4,
        archive_read_support_filter_lzip,  archive_read_support_format_empty,
        archive_read_support_format_raw,
    };
    struct archive *archive = archive_read_new();
    for (size_t i = 0; i < COUNT_OF(readers); i++)
        readers[i](archive);
    *is_damaged = archive_read_open_memory(archive, body.data, body.size) < ARCHIVE_WARN;
    if (*is_damaged || archive_filter_code(archive, 0) != ARCHIVE_FILTER_NONE)
        return archive;
    archive_read_free(archive);
    return NULL;
}

static const char *fault_of(struct archive *archive)
{
    return archive_error_string(archive) ?: "cause unknown";
}

Expansion *expansion_new(Bytes body)
{
    bool is_gzip = bytes_start_with(body, GZIP_MAGIC), is_damaged = false;
    struct archive *other = is_gzip ? NULL : open_other(body, &is_damaged);
    if (!is_gzip && !other)
        return NULL;
    Expansion *expansion = xcalloc(1, sizeof *expansion);
    expansion->other = other;
    expansion->unread = body;
    if (is_gzip) {
        if (inflateInit2(&expansion->gzip, GZIP_WINDOW) != Z_OK)
            expansion->fault = "zlib did not start";
        return expansion;
    }
    struct archive_entry *entry;
    int status = is_damaged ? ARCHIVE_FATAL : archive_read_next_header(other, &entry);
    expansion->has_ended = status == ARCHIVE_EOF;
    if (status < ARCHIVE_WARN)
        expansion->fault = fault_of(other);
    return expansion;
}

void expansion_free(Expansion *expansion)
{
    if (expansion && expansion->other)
        archive_read_free(expansion->other);
    else if (expansion)
        inflateEnd(&expansion->gzip);
    free(expansion);
}

// One member may follow another. Anything else after one is ignored, as gzip itself does.
static size_t read_gzip(Expansion *expansion)
{
    z_stream *stream = &expansion->gzip;
    Bytes *unread = &expansion->unread;
    stream->next_in = (Bytef *)unread->data;
    stream->avail_in = unread->size < UINT_MAX ? (uInt)unread->size : UINT_MAX;
    stream->next_out = expansion->block;
    stream->avail_out = sizeof expansion->block;
    int status = inflate(stream, Z_NO_FLUSH);
    *unread = (Bytes){stream->next_in, unread->size - (size_t)(stream->next_in - unread->data)};
    if (status == Z_STREAM_END)
        expansion->has_ended =
            !bytes_start_with(*unread, GZIP_MAGIC) || inflateReset(stream) != Z_OK;
    else if (status != Z_OK)
        expansion->fault = stream->msg ?: "the gzip ends too soon";
    return sizeof expansion->block - stream->avail_out;
}

static size_t read_other(Expansion *expansion)
{
    la_ssize_t size = archive_read_data(expansion->other, expansion->block, EXPANDED_BLOCK);
    expansion->has_ended = size == 0;
    if (size < 0)
        expansion->fault = fault_of(expansion->other);
    return size < 0 ? 0 : (size_t)size;
}

// 0 at the end, or with a fault.
static size_t read_block(Expansion *expansion)
{
    size_t size = 0;
    while (size == 0 && !expansion->has_ended && !expansion->fault)
        size = expansion->other ? read_other(expansion) : read_gzip(expansion);
    return expansion->fault ? 0 : size;
}

la_ssize_t expansion_give_block(__attribute__((unused)) struct archive *reader, void *context,
                                const void **block)
{
    Expansion *expansion = context;
    size_t size = read_block(expansion);
    *block = expansion->block;
    return expansion->fault ? ARCHIVE_FATAL : (la_ssize_t)size;
}

bool expansion_finish(Expansion *expansion)
{
    for (size_t padding = 0, size; (size = read_block(expansion)) > 0; padding += size)
        if (padding > MOST_PADDING)
            expansion->fault = "it goes on far past its end marker";
    return !expansion->fault;
}

const char *expansion_fault(const Expansion *expansion)
{
    return expansion->fault;
}
