// Writes one picture with our PNG writer, and with libpng at its quickest level that compresses.
// Usage: png_bench PNG. For each it prints the best seconds and the file's bytes.
#include <math.h>
#include <png.h>
#include <stdio.h>
#include <time.h>

#include "art/image/image.h"
#include "core/file.h"

enum { REPEATS = 3 };

static double seconds_now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

static void append_bytes(png_structp png, png_bytep data, size_t size)
{
    buffer_append(png_get_io_ptr(png), data, size);
}

// With the filter that ours uses, since trying them all would be slower still.
static void write_with_libpng(const Image *image, Buffer *out)
{
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_set_write_fn(png, out, append_bytes, NULL);
    png_set_compression_level(png, 1);
    png_set_filter(png, 0, PNG_FILTER_UP);
    png_set_IHDR(png, info, (uint32_t)image->width, (uint32_t)image->height, 8, PNG_COLOR_TYPE_RGBA,
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_write_info(png, info);
    for (size_t y = 0; y < (size_t)image->height; y++)
        png_write_row(png, (png_const_bytep)(image->pixels + y * (size_t)image->width));
    png_write_end(png, info);
    png_destroy_write_struct(&png, &info);
}

static void measure(void (*write)(const Image *, Buffer *), const Image *image)
{
    double best = INFINITY;
    Buffer out = {0};
    for (int i = 0; i < REPEATS; i++) {
        out.size = 0;
        double start = seconds_now();
        write(image, &out);
        best = fmin(best, seconds_now() - start);
    }
    printf("%f %zu\n", best, out.size);
    buffer_free(&out);
}

int main(int argc, char **argv)
{
    Problem problem = {.detail = "usage: png_bench PNG"};
    Limits limits = limits_default();
    Buffer file = {0};
    Image image = {0};
    bool ok = argc == 2 && file_read(argv[1], limits.body_bytes, &file, &problem) &&
              image_read_png(buffer_bytes(&file), &limits, &image, &problem);
    if (ok) {
        measure(image_write_png, &image);
        measure(write_with_libpng, &image);
    } else {
        fprintf(stderr, "%s\n", problem.detail);
    }
    image_free(&image);
    buffer_free(&file);
    return !ok;
}
