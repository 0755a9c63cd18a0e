// Pictures in memory.
#include "art/image/image.h"

#include <endian.h>
#include <stdlib.h>
#include <string.h>

#include "core/memory.h"
#include "core/vector.h"

Image image_new(int32_t width, int32_t height)
{
    return (Image){width, height, xcalloc_bulk((size_t)width * (size_t)height, sizeof(Pixel))};
}

void image_free(Image *image)
{
    free(image->pixels);
    *image = (Image){0};
}

Image image_crop(const Image *image, int32_t x, int32_t y, int32_t width, int32_t height)
{
    Image crop = {width, height, xmalloc((size_t)width * (size_t)height, sizeof(Pixel))};
    for (int32_t row = 0; row < height; row++)
        memcpy(image_row(&crop, row), image_row(image, y + row) + x, (size_t)width * sizeof(Pixel));
    return crop;
}

VECTOR_CLONES static void copy_alpha(uint8_t *restrict values, const Pixel *restrict pixels,
                                     size_t count)
{
    enum { BLOCK = 32 }; // a fixed length, which the compiler makes vector code of
    size_t i = 0;
    for (; i + BLOCK <= count; i += BLOCK)
        for (size_t lane = 0; lane < BLOCK; lane++) {
            uint32_t word; // which takes fewer shuffles than a byte in four
            memcpy(&word, &pixels[i + lane], sizeof word);
            values[i + lane] = (uint8_t)(le32toh(word) >> 24);
        }
    for (; i < count; i++)
        values[i] = pixels[i].a;
}

Opacity image_opacity(const Image *image)
{
    size_t count = image_bytes(image) / sizeof(Pixel);
    Opacity opacity = {image->width, image->height, xmalloc(count, 1)};
    copy_alpha(opacity.values, image->pixels, count);
    return opacity;
}

void opacity_free(Opacity *opacity)
{
    free(opacity->values);
    *opacity = (Opacity){0};
}

bool image_is_opaque(const Image *image)
{
    for (const Pixel *at = image->pixels; at < image_row(image, image->height); at++)
        if (at->a != UINT8_MAX)
            return false;
    return true;
}

void image_clear_colour(Image *image, Pixel colour)
{
    for (Pixel *at = image->pixels; at < image_row(image, image->height); at++)
        if (memcmp(at, &colour, sizeof colour) == 0)
            *at = (Pixel){0};
}

bool image_clear_magenta(Image *image)
{
    enum { LEAST_SHARE = 12, LEAST_SIDE = 12 }; // less may be a flower, or a swatch
    if (image->width < LEAST_SIDE || !image_is_opaque(image))
        return false;
    size_t count = image_bytes(image) / sizeof(Pixel), found = 0;
    for (size_t i = 0; i < count; i++)
        found += memcmp(&image->pixels[i], &MAGENTA, sizeof(Pixel)) == 0;
    if (found * LEAST_SHARE < count || found == count)
        return false;
    image_clear_colour(image, MAGENTA);
    return true;
}

Pixel image_mean_colour(const Image *image)
{
    uint64_t red = 0, green = 0, blue = 0, weight = 0;
    for (const Pixel *at = image->pixels; at < image_row(image, image->height); at++) {
        red += (uint64_t)at->r * at->a;
        green += (uint64_t)at->g * at->a;
        blue += (uint64_t)at->b * at->a;
        weight += at->a;
    }
    return weight ? (Pixel){red / weight, green / weight, blue / weight, 255} : (Pixel){0};
}
