// Reads PNG files with libpng.
#include <png.h>
#include <string.h>

#include "art/image/image.h"
#include "core/memory.h"

enum { SIGNATURE_SIZE = 8 };

typedef struct {
    Bytes rest;
    Problem *problem;
} Source;

bool image_is_png(Bytes file)
{
    return file.size >= SIGNATURE_SIZE && png_sig_cmp(file.data, 0, SIGNATURE_SIZE) == 0;
}

Image image_png_size(Bytes file)
{
    enum { WIDTH_AT = 16, HEIGHT_AT = 20, END = 24, LONGEST_SIDE = 1 << 20 };
    if (!image_is_png(file) || file.size < END)
        return (Image){0};
    uint32_t width = png_get_uint_32(file.data + WIDTH_AT);
    uint32_t height = png_get_uint_32(file.data + HEIGHT_AT);
    if (height == 0 || width > LONGEST_SIDE || height > LONGEST_SIDE)
        return (Image){0};
    return (Image){(int32_t)width, (int32_t)height, NULL};
}

static void on_error(png_structp png, png_const_charp message)
{
    const Source *source = png_get_error_ptr(png);
    problem_set(source->problem, PROBLEM_MALFORMED, "damaged PNG: %s", message);
    png_longjmp(png, 1);
}

static void on_warning(png_structp png, png_const_charp message)
{
    (void)png;
    (void)message;
}

static void on_read(png_structp png, png_bytep data, size_t size)
{
    Source *source = png_get_io_ptr(png);
    if (size > source->rest.size)
        png_error(png, "the file ends too soon");
    memcpy(data, source->rest.data, size);
    source->rest = (Bytes){source->rest.data + size, source->rest.size - size};
}

static bool allocate_pixels(uint32_t width, uint32_t height, const Limits *limits, Image *image,
                            Problem *problem)
{
    if (width > (uint32_t)limits->image_side || height > (uint32_t)limits->image_side)
        return failure(problem, PROBLEM_TOO_LARGE,
                       "the image is %ux%u pixels, past the limit of %dx%d (--max-image)", width,
                       height, limits->image_side, limits->image_side);
    size_t count = (size_t)width * height;
    if (!limits_reserve(limits, count * sizeof(Pixel), "decoding the images", problem))
        return false;
    *image = (Image){(int32_t)width, (int32_t)height, xrealloc_bulk(NULL, count, sizeof(Pixel))};
    return true;
}

static bool decode(png_structp png, png_infop info, const Limits *limits, Image *image,
                   Problem *problem)
{
    if (setjmp(png_jmpbuf(png)))
        return false;

    // Colour profiles and text are slow to check and can be decompression bombs.
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
#ifdef PNG_IGNORE_ADLER32
    png_set_option(png, PNG_IGNORE_ADLER32, PNG_OPTION_ON); // each chunk's CRC covers as much
#endif
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    png_read_info(png, info);
    if (!allocate_pixels(png_get_image_width(png, info), png_get_image_height(png, info), limits,
                         image, problem))
        return false;

    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, 0xff, PNG_FILLER_AFTER);
    int passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);
    for (int pass = 0; pass < passes; pass++)
        for (int32_t y = 0; y < image->height; y++)
            png_read_row(png, (png_bytep)image_row(image, y), NULL);
    return true;
}

bool image_read_png(Bytes file, const Limits *limits, Image *image, Problem *problem)
{
    *image = (Image){0};
    if (!image_is_png(file))
        return failure(problem, PROBLEM_MALFORMED, "not a PNG image");

    Source source = {file, problem};
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, &source, on_error, on_warning);
    png_infop info = png_create_info_struct(png);
    bool ok = info || failure(problem, PROBLEM_SYSTEM, "libpng could not start");
    png_set_read_fn(png, &source, on_read);
    ok = ok && decode(png, info, limits, image, problem);
    png_destroy_read_struct(&png, &info, NULL);
    if (!ok) {
        limits_release(limits, image_bytes(image));
        image_free(image);
    }
    return ok;
}
