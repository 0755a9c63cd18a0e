// Pictures in memory, and PNG files in and out.
#ifndef ART_IMAGE_IMAGE_H
#define ART_IMAGE_IMAGE_H

#include "core/buffer.h"
#include "core/limits.h"

// Alpha is straight, not premultiplied.
typedef struct {
    uint8_t r, g, b, a;
} Pixel;

#define MAGENTA ((const Pixel){UINT8_MAX, 0, UINT8_MAX, UINT8_MAX})

typedef struct {
    int32_t width, height;
    Pixel *pixels; // row by row
} Image;

// A clear image. image_free is also safe on {0}.
Image image_new(int32_t width, int32_t height);
void image_free(Image *image);

// A copy of a rectangle that lies within the image.
Image image_crop(const Image *image, int32_t x, int32_t y, int32_t width, int32_t height);

static inline Pixel *image_row(const Image *image, int32_t y)
{
    return image->pixels + (size_t)y * (size_t)image->width;
}

static inline size_t image_bytes(const Image *image)
{
    return (size_t)image->width * (size_t)image->height * sizeof(Pixel);
}

bool image_is_opaque(const Image *image);

// Makes every pixel of that colour clear.
void image_clear_colour(Image *image, Pixel colour);

// Art that was made without alpha has pure magenta for it. Makes that clear if the image is opaque,
// and has some of it and something else; says whether it did.
bool image_clear_magenta(Image *image);

// Weighted by alpha. It is opaque, or clear if the whole image is.
Pixel image_mean_colour(const Image *image);

// `top` laid over `under`.
static inline Pixel pixel_over(Pixel top, Pixel under)
{
    unsigned top_share = top.a * 255U;
    unsigned under_share = under.a * (255U - top.a);
    unsigned total = top_share + under_share;
    if (top.a == 0 || under_share == 0)
        return top.a ? top : under;
    return (Pixel){(uint8_t)((top.r * top_share + under.r * under_share + total / 2) / total),
                   (uint8_t)((top.g * top_share + under.g * under_share + total / 2) / total),
                   (uint8_t)((top.b * top_share + under.b * under_share + total / 2) / total),
                   (uint8_t)((total + 127) / 255)};
}

// An image's alpha alone, which is all that the scanner reads.
typedef struct {
    int32_t width, height;
    uint8_t *values; // row by row
} Opacity;

Opacity image_opacity(const Image *image);
void opacity_free(Opacity *opacity);

static inline size_t opacity_bytes(const Opacity *opacity)
{
    return (size_t)opacity->width * (size_t)opacity->height;
}

bool image_is_png(Bytes file);

// The size that a PNG's header states, with no pixels; {0} if it states none that could be read.
Image image_png_size(Bytes file);

// Reads any PNG of at most limits->image_side pixels a side, and reserves image_bytes() from the
// limits. The problem does not name the file. On failure the image is {0}.
bool image_read_png(Bytes file, const Limits *limits, Image *image, Problem *problem);

// Appends the image, of at least one pixel, as a PNG.
void image_write_png(const Image *image, Buffer *out);

// Fills `band`, which is clear and as wide as the picture, with the rows from `top` down.
// Several threads call it at once, for different bands, in no set order.
typedef void BandPainter(void *context, int32_t top, Image *band);

// Appends a PNG that is never whole in memory: bands are painted and compressed on all cores.
// It reserves its working memory and the file's bytes from the limits, and fails only for that.
bool image_write_png_bands(int32_t width, int32_t height, BandPainter *paint, void *context,
                           const Limits *limits, Buffer *out, Problem *problem);

#endif
