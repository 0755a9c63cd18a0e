// Pictures in memory.
#include "art/scan/image.h"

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
