// Writes PNG files. libpng compresses one stream on one core; here ISA-L deflates each band by
// itself and flushes it to a whole byte, so that the pieces join into one zlib stream.
#include <arpa/inet.h>
#include <isa-l/crc.h>
#include <isa-l/igzip_lib.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "art/image/palette.h"
#include "core/memory.h"
#include "core/number.h"
#include "core/parallel.h"
#include "core/vector.h"

enum {
    BAND_BYTES = 1 << 20,
    BANDS_A_WORKER = 4, // in one round, after which the pieces are written in order
    MOST_BANDS = 16,
    LEVEL = 2,
    LEVEL_BYTES = ISAL_DEF_LVL2_DEFAULT,
    CHUNK_HEAD = 8,
    FILTER_NONE = 0,
    FILTER_SUB = 1,
    FILTER_UP = 2,
    TYPE_INDEXED = 3,
    TYPE_RGBA = 6,
};

typedef struct {
    Image band;
    uint8_t *scanlines;
    uint8_t *tables;
    struct isal_zstream *stream;
} PngWorker;

typedef struct {
    Buffer chunk;
    uint32_t adler;
    size_t raw_size;
} Piece;

typedef struct {
    int32_t width, height, band_height;
    const ColourTable *table; // NULL unless the picture is indexed
    int depth;                // bits to an index, or to a channel
    BandPainter *paint;
    void *context;
    const Limits *limits;
    int32_t round_top;
    uLong adler; // of the bands above that
    PngWorker workers[PARALLEL_MAX_WORKERS];
    Piece pieces[MOST_BANDS];
} PngWriter;

static void append_u32(Buffer *out, uint32_t value)
{
    uint32_t big_endian = htonl(value);
    buffer_append(out, &big_endian, sizeof big_endian);
}

// Makes a chunk of the `size` bytes that lie CHUNK_HEAD beyond the end of the buffer.
static void close_chunk(Buffer *out, const char *type, size_t size)
{
    append_u32(out, (uint32_t)size);
    size_t start = out->size;
    buffer_append_text(out, type);
    out->size += size;
    append_u32(out, crc32_gzip_refl(0, out->data + start, out->size - start));
}

static void append_chunk(Buffer *out, const char *type, const void *data, size_t size)
{
    memcpy(buffer_reserve(out, CHUNK_HEAD + size) + CHUNK_HEAD, data, size);
    close_chunk(out, type, size);
}

static void append_colours(Buffer *out, const ColourTable *table)
{
    uint8_t colours[MOST_INDEXED_COLOURS][3];
    for (int i = 0; i <= table->opaque_count; i++)
        memcpy(colours[i], &table->colours[i], sizeof colours[i]);
    append_chunk(out, "PLTE", colours, (size_t)(table->opaque_count + 1) * sizeof colours[0]);
    append_chunk(out, "tRNS", &table->colours[0].a, 1);
}

static void append_header(Buffer *out, const PngWriter *writer)
{
    const struct __attribute__((packed)) {
        uint32_t width, height;
        uint8_t depth, colour_type, compression, filtering, interlacing;
    } header = {htonl((uint32_t)writer->width), htonl((uint32_t)writer->height),
                (uint8_t)writer->depth, .colour_type = writer->table ? TYPE_INDEXED : TYPE_RGBA};
    static const uint8_t zlib_header[] = {0x78, 0x01};

    buffer_append_text(out, "\x89PNG\r\n\x1a\n");
    append_chunk(out, "IHDR", &header, sizeof header);
    if (writer->table)
        append_colours(out, writer->table);
    append_chunk(out, "IDAT", zlib_header, sizeof zlib_header);
}

static size_t scanline_size(const PngWriter *writer)
{
    size_t bits =
        (size_t)writer->width * (size_t)writer->depth * (writer->table ? 1 : sizeof(Pixel));
    return 1 + (bits + 7) / 8;
}

static void worker_prepare(const PngWriter *writer, PngWorker *worker, int32_t rows)
{
    if (!worker->stream)
        *worker = (PngWorker){image_new(writer->width, writer->band_height),
                              xmalloc((size_t)writer->band_height, scanline_size(writer)),
                              xcalloc(LEVEL_BYTES, 1), xcalloc(1, sizeof *worker->stream)};
    worker->band.height = rows;
    memset(worker->band.pixels, 0, image_bytes(&worker->band));
}

static void worker_free(PngWorker *worker)
{
    image_free(&worker->band);
    free(worker->scanlines);
    free(worker->tables);
    free(worker->stream);
}

static void subtract(uint8_t *restrict out, const uint8_t *from, const uint8_t *less, size_t size)
{
    enum { BLOCK = 32 }; // a fixed length, which the compiler makes vector code of
    size_t i = 0;
    for (; i + BLOCK <= size; i += BLOCK)
        for (size_t lane = 0; lane < BLOCK; lane++)
            out[i + lane] = from[i + lane] - less[i + lane];
    for (; i < size; i++)
        out[i] = from[i] - less[i];
}

// On tile art the difference from the row above packs as well as Paeth's filter does. The first
// row cannot see the band above it, and takes the difference from the left.
static void filter_band(const Image *band, uint8_t *scanlines)
{
    const uint8_t *row = (const uint8_t *)band->pixels;
    size_t size = (size_t)band->width * sizeof(Pixel);
    scanlines[0] = FILTER_SUB;
    memcpy(scanlines + 1, row, sizeof(Pixel));
    subtract(scanlines + 1 + sizeof(Pixel), row + sizeof(Pixel), row, size - sizeof(Pixel));
    for (int32_t y = 1; y < band->height; y++, row += size) {
        scanlines += 1 + size;
        scanlines[0] = FILTER_UP;
        subtract(scanlines + 1, row + size, row, size);
    }
}

// Packs a row's indexes, which are in red, `depth` bits each from the top of a byte down.
VECTOR_PART void pack_row(const Pixel *restrict row, size_t width, int depth, uint8_t *restrict out)
{
    enum { BLOCK = 32 };
    const size_t step = (size_t)(8 / depth);
    size_t x = 0;
    for (; x + BLOCK * step <= width; x += BLOCK * step, out += BLOCK)
        for (size_t lane = 0; lane < BLOCK; lane++) {
            unsigned byte = 0;
#pragma GCC unroll 4
            for (size_t i = 0; i < step; i++)
                byte = byte << depth | row[x + lane * step + i].r;
            out[lane] = (uint8_t)byte;
        }
    for (; x < width; x += step) {
        unsigned byte = 0;
        for (size_t i = 0; i < step; i++)
            byte = byte << depth | (x + i < width ? row[x + i].r : 0);
        *out++ = (uint8_t)byte;
    }
}

// Indexes are left unfiltered, so that a tile's row is the same bytes wherever it lies.
VECTOR_CLONES static void pack_band(const PngWriter *writer, const Image *band, uint8_t *scanlines)
{
    for (int32_t y = 0; y < band->height; y++, scanlines += scanline_size(writer)) {
        scanlines[0] = FILTER_NONE;
        if (writer->depth == 2)
            pack_row(image_row(band, y), (size_t)band->width, 2, scanlines + 1);
        else if (writer->depth == 4)
            pack_row(image_row(band, y), (size_t)band->width, 4, scanlines + 1);
        else
            pack_row(image_row(band, y), (size_t)band->width, 8, scanlines + 1);
    }
}

static void deflate_band(PngWorker *worker, bool is_last, Piece *piece)
{
    // Stored blocks, the worst case, add five bytes in 64 KiB.
    size_t room = piece->raw_size + piece->raw_size / 1024 + 1024;
    struct isal_zstream *stream = worker->stream;
    piece->chunk.size = 0;
    isal_deflate_stateless_init(stream);
    stream->level = LEVEL;
    stream->level_buf = worker->tables;
    stream->level_buf_size = LEVEL_BYTES;
    stream->flush = FULL_FLUSH;
    stream->end_of_stream = is_last;
    stream->next_in = worker->scanlines;
    stream->avail_in = (uint32_t)piece->raw_size;
    stream->next_out = buffer_reserve(&piece->chunk, CHUNK_HEAD + room) + CHUNK_HEAD;
    stream->avail_out = (uint32_t)room;
    if (isal_deflate_stateless(stream) != COMP_OK)
        abort(); // only wrong arguments can cause it
    close_chunk(&piece->chunk, "IDAT", stream->total_out);
    piece->adler = isal_adler32(1, worker->scanlines, piece->raw_size);
}

static bool make_piece(void *context, size_t index, int worker_index, Problem *problem)
{
    PngWriter *writer = context;
    if (!limits_check(writer->limits, problem))
        return false;
    PngWorker *worker = &writer->workers[worker_index];
    int32_t top = writer->round_top + (int32_t)index * writer->band_height;
    int32_t rows = min_int(writer->band_height, writer->height - top);
    worker_prepare(writer, worker, rows);
    writer->paint(writer->context, top, &worker->band);

    if (writer->table)
        pack_band(writer, &worker->band, worker->scanlines);
    else
        filter_band(&worker->band, worker->scanlines);
    writer->pieces[index].raw_size = (size_t)rows * scanline_size(writer);
    deflate_band(worker, top + rows == writer->height, &writer->pieces[index]);
    return true;
}

static bool write_bands(PngWriter *writer, int round_size, Outlet *out, Problem *problem)
{
    while (writer->round_top < writer->height) {
        int left = (writer->height - writer->round_top - 1) / writer->band_height + 1;
        int count = min_int(left, round_size);
        if (!parallel_for((size_t)count, 1, make_piece, writer, problem))
            return false;
        for (const Piece *piece = writer->pieces; piece < writer->pieces + count; piece++) {
            if (!outlet_write(out, buffer_bytes(&piece->chunk), writer->limits, problem))
                return false;
            writer->adler = adler32_combine(writer->adler, piece->adler, (z_off_t)piece->raw_size);
        }
        writer->round_top += count * writer->band_height;
    }
    return true;
}

static bool write_file(PngWriter *writer, int round_size, Outlet *out, Problem *problem)
{
    Buffer head = {0}, end = {0};
    append_header(&head, writer);
    bool ok = outlet_write(out, buffer_bytes(&head), writer->limits, problem) &&
              write_bands(writer, round_size, out, problem);
    uint32_t trailer = htonl((uint32_t)writer->adler);
    append_chunk(&end, "IDAT", &trailer, sizeof trailer);
    append_chunk(&end, "IEND", "", 0);
    ok = ok && outlet_write(out, buffer_bytes(&end), writer->limits, problem);
    buffer_free(&head);
    buffer_free(&end);
    return ok;
}

bool image_write_indexed_png_bands(int32_t width, int32_t height, const ColourTable *table,
                                   BandPainter *paint, void *context, const Limits *limits,
                                   Outlet *out, Problem *problem)
{
    PngWriter writer = {width,
                        height,
                        .table = table,
                        .depth = 8,
                        .paint = paint,
                        .context = context,
                        .limits = limits,
                        .adler = 1};
    while (table && writer.depth > 2 && table->opaque_count < 1 << writer.depth / 2)
        writer.depth /= 2;
    size_t row_bytes = 1 + (size_t)width * sizeof(Pixel);
    writer.band_height = clamp_int((int)(BAND_BYTES / row_bytes), 1, height);
    int bands = (height - 1) / writer.band_height + 1;
    int workers = min_int(parallel_workers(), bands);
    int round_size = min_int(min_int(workers * BANDS_A_WORKER, MOST_BANDS), bands);
    size_t band_bytes = (size_t)writer.band_height * row_bytes;
    size_t working = (size_t)(2 * workers + round_size) * band_bytes + workers * LEVEL_BYTES;
    if (!limits_reserve(limits, working, "compressing the picture", problem))
        return false;

    bool ok = write_file(&writer, round_size, out, problem);
    for (size_t i = 0; i < COUNT_OF(writer.workers); i++)
        worker_free(&writer.workers[i]);
    for (size_t i = 0; i < COUNT_OF(writer.pieces); i++)
        buffer_free(&writer.pieces[i].chunk);
    limits_release(limits, working);
    return ok;
}

bool image_write_png_bands(int32_t width, int32_t height, BandPainter *paint, void *context,
                           const Limits *limits, Buffer *out, Problem *problem)
{
    return image_write_indexed_png_bands(width, height, NULL, paint, context, limits,
                                         &(Outlet){.kept = out}, problem);
}

static void copy_band(void *context, int32_t top, Image *band)
{
    memcpy(band->pixels, image_row(context, top), image_bytes(band));
}

void image_write_png(const Image *image, Buffer *out)
{
    Limits unbounded = limits_default();
    Image source = *image;
    Problem problem;
    image_write_png_bands(image->width, image->height, copy_band, &source, &unbounded, out,
                          &problem);
}
