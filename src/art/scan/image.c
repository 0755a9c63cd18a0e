// Pictures in memory.
#include "art/scan/image.h"

#include <endian.h>
#include <stdlib.h>
#include <string.h>

#include "core/memory.h"

Image image_new(int32_t width, int32_t height)
{
    return (Image){width, height, xcalloc((size_t)width * (size_t)height, sizeof(Pixel))};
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

Opacity image_opacity(const Image *image)
{
    enum { LANES = 16, ALPHA_SHIFT = BYTE_ORDER == LITTLE_ENDIAN ? 24 : 0 };
    typedef uint32_t Pixels __attribute__((vector_size(LANES * sizeof(Pixel))));
    typedef uint8_t Alphas __attribute__((vector_size(LANES)));

    size_t count = image_bytes(image) / sizeof(Pixel);
    uint8_t *values = xmalloc(count, 1);
    size_t i = 0;
    for (Pixels pixels; i + LANES <= count; i += LANES) {
        memcpy(&pixels, image->pixels + i, sizeof pixels);
        Alphas alphas = __builtin_convertvector(pixels >> ALPHA_SHIFT, Alphas);
        memcpy(values + i, &alphas, sizeof alphas);
    }
    for (; i < count; i++)
        values[i] = image->pixels[i].a;
    return (Opacity){image->width, image->height, values};
}

void opacity_free(Opacity *opacity)
{
    free(opacity->values);
    *opacity = (Opacity){0};
}
