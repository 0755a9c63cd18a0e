// PNG files in and out, and the parallel loop that the writer runs on.
#include "art/image/image.h"

#include <stdlib.h>
#include <zlib.h>

#include "core/memory.h"
#include "core/noise.h"
#include "core/parallel.h"
#include "support/unit.h"

static Image noise_image(int32_t width, int32_t height, uint32_t bits)
{
    Image image = image_new(width, height);
    for (int32_t y = 0; y < height; y++)
        for (int32_t x = 0; x < width; x++) {
            uint32_t value = hash_cell(1, x, y) & bits;
            memcpy(&image_row(&image, y)[x], &value, sizeof value);
        }
    return image;
}

// libpng is told to skip the zlib stream's checksum, so zlib checks it here.
static void assert_stream_is_whole(const Buffer *file, const Image *image)
{
    Buffer stream = {0};
    for (const uint8_t *chunk = file->data + 8; chunk < file->data + file->size;) {
        size_t size = (size_t)chunk[0] << 24 | chunk[1] << 16 | chunk[2] << 8 | chunk[3];
        if (memcmp(chunk + 4, "IDAT", 4) == 0)
            buffer_append(&stream, chunk + 8, size);
        chunk += size + 12;
    }
    uLongf size = image_bytes(image) + (size_t)image->height;
    uint8_t *scanlines = xmalloc(size, 1);
    assert_int_equal(uncompress(scanlines, &size, stream.data, stream.size), Z_OK);
    free(scanlines);
    buffer_free(&stream);
}

TEST(what_is_written_reads_back)
{
    // From one pixel to several rounds of bands; flat, compressible, and pure noise.
    static const uint32_t cases[][3] = {{1, 1, ~0U},     {7, 3, 0},         {33, 65, ~0U},
                                        {700, 900, ~0U}, {1501, 1777, 0x3}, {1, 8000, 0xff}};
    Limits limits = limits_default();
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Image image = noise_image((int32_t)cases[i][0], (int32_t)cases[i][1], cases[i][2]);
        Buffer file = {0};
        Image read;
        Problem problem;
        image_write_png(&image, &file);
        assert_succeeds(image_read_png(buffer_bytes(&file), &limits, &read, &problem), problem);
        assert_int_equal(read.width, image.width);
        assert_int_equal(read.height, image.height);
        assert_true(memcmp(read.pixels, image.pixels, image_bytes(&image)) == 0);
        assert_stream_is_whole(&file, &image);
        image_free(&read);
        image_free(&image);
        buffer_free(&file);
    }
}

static void assert_refused(Bytes file, const Limits *limits, ProblemKind kind, const char *cause)
{
    Image image;
    Problem problem;
    assert_false(image_read_png(file, limits, &image, &problem));
    assert_null(image.pixels);
    assert_int_equal(problem.kind, kind);
    assert_contains(problem.detail, cause);
}

TEST(bad_files_are_refused_and_hold_no_memory)
{
    MemoryPool pool = {.capacity = 1 << 20};
    MemoryLease lease = {.pool = &pool};
    Limits limits = limits_default();
    limits.lease = &lease;
    Image image = noise_image(40, 30, ~0U);
    Buffer file = {0};
    image_write_png(&image, &file);

    assert_refused(bytes_of_text("GIF89a, as it happens"), &limits, PROBLEM_MALFORMED, "not a PNG");
    for (size_t size = 8; size < file.size - 100; size += 97)
        assert_refused((Bytes){file.data, size}, &limits, PROBLEM_MALFORMED, "ends too soon");
    limits.image_side = 39;
    assert_refused(buffer_bytes(&file), &limits, PROBLEM_TOO_LARGE, "40x30");
    limits.image_side = 40;
    file.data[file.size / 2] ^= 1;
    assert_refused(buffer_bytes(&file), &limits, PROBLEM_MALFORMED, "CRC");
    assert_int_equal(lease.held, 0);
    image_free(&image);
    buffer_free(&file);
}

TEST(opacity_is_each_pixels_alpha)
{
    Image image = noise_image(13, 7, ~0U);
    Opacity opacity = image_opacity(&image);
    for (size_t i = 0; i < opacity_bytes(&opacity); i++)
        assert_int_equal(opacity.values[i], image.pixels[i].a);
    opacity_free(&opacity);
    image_free(&image);
}

enum { JOBS = 1000, FIRST_FAILURE = 600 };

static bool count_visit(void *context, size_t index, int worker, Problem *problem)
{
    atomic_int *visits = context;
    visits[index] += worker < parallel_workers();
    return index < FIRST_FAILURE || failure(problem, PROBLEM_INVALID, "job %zu", index);
}

TEST(a_parallel_loop_runs_each_job_once_and_reports_the_first_failure)
{
    atomic_int visits[JOBS] = {0};
    Problem problem;
    assert_true(parallel_for(FIRST_FAILURE, 1, count_visit, visits, &problem));
    assert_false(parallel_for(JOBS, 1, count_visit, visits, &problem));
    assert_string_equal(problem.detail, "job 600");
    for (int i = 0; i < FIRST_FAILURE; i++)
        assert_int_equal(visits[i], 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_is_written_reads_back),
        cmocka_unit_test(bad_files_are_refused_and_hold_no_memory),
        cmocka_unit_test(opacity_is_each_pixels_alpha),
        cmocka_unit_test(a_parallel_loop_runs_each_job_once_and_reports_the_first_failure),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
