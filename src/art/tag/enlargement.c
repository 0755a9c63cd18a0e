#include "art/tag/enlargement.h"

#include <string.h>

enum { MOST_FACTOR = 8 };

static bool is_in_blocks(const Image *image, int32_t side)
{
    for (int32_t y = 0; y < image->height; y++) {
        const Pixel *row = image_row(image, y);
        if (y % side &&
            memcmp(row, image_row(image, y - 1), (size_t)image->width * sizeof *row) != 0)
            return false;
        for (int32_t x = 1; y % side == 0 && x < image->width; x++)
            if (x % side && memcmp(&row[x], &row[x - 1], sizeof *row) != 0)
                return false;
    }
    return true;
}

int32_t enlargement_of(const Image *image)
{
    for (int32_t side = MOST_FACTOR; side > 1; side--)
        if (image->width % side == 0 && image->height % side == 0 && is_in_blocks(image, side))
            return side;
    return 1;
}

Image enlargement_undo(const Image *image, int32_t factor)
{
    Image small = image_new(image->width / factor, image->height / factor);
    for (int32_t y = 0; y < small.height; y++)
        for (int32_t x = 0; x < small.width; x++)
            image_row(&small, y)[x] = image_row(image, y * factor)[(size_t)x * (size_t)factor];
    return small;
}
