// A square tile's own coordinates, whether it is drawn flat or as an isometric diamond.
#include "art/tileset/diamond.h"

#include "core/number.h"

Point diamond_locate(CellSize cell, const Sprite *sprite, int32_t x, int32_t y)
{
    double across = (sprite->x + x + 0.5) / cell.width;
    double down = (sprite->y + y + 0.5) / cell.height;
    if (cell.projection == PROJECTION_FLAT)
        return (Point){across, down};
    return (Point){down + across - 0.5, down - across + 0.5};
}

int diamond_corner_of(Point point)
{
    enum { NORTH_EAST, SOUTH_EAST, SOUTH_WEST, NORTH_WEST };
    if (point.y < 0.5)
        return point.x < 0.5 ? NORTH_WEST : NORTH_EAST;
    return point.x < 0.5 ? SOUTH_WEST : SOUTH_EAST;
}

void diamond_clear_corners(CellSize cell, Sprite *sprite, Mask corners)
{
    for (int32_t y = 0; y < sprite->image.height; y++)
        for (int32_t x = 0; x < sprite->image.width; x++)
            if (corners & corner_bit(diamond_corner_of(diamond_locate(cell, sprite, x, y))))
                image_row(&sprite->image, y)[x] = (Pixel){0};
}

CellSize diamond_cell_for(CellSize flat)
{
    int32_t height = flat.width + flat.width % 2;
    return (CellSize){2 * height, height, 0, .projection = PROJECTION_ISOMETRIC};
}

bool diamond_project(CellSize flat, Sprite *sprite, const Limits *limits, Problem *problem)
{
    CellSize cell = diamond_cell_for(flat);
    const Image *art = &sprite->image;
    Point low = {(double)sprite->x / flat.width, (double)sprite->y / flat.height};
    Point size = {(double)art->width / flat.width, (double)art->height / flat.height};
    Sprite laid = {.x = (int32_t)floor((low.x - low.y - size.y + 1) / 2 * cell.width),
                   .y = (int32_t)floor((low.x + low.y) / 2 * cell.height)};
    double span = (size.x + size.y) / 2;
    Image frame = {(int32_t)ceil(span * cell.width), (int32_t)ceil(span * cell.height), NULL};
    if (!limits_reserve(limits, image_bytes(&frame), "the tiles' art", problem))
        return false;
    laid.image = image_new(frame.width, frame.height);
    for (int32_t y = 0; y < frame.height; y++)
        for (int32_t x = 0; x < frame.width; x++) {
            Point point = diamond_locate(cell, &laid, x, y);
            int32_t column = (int32_t)floor(point.x * flat.width) - sprite->x;
            int32_t row = (int32_t)floor(point.y * flat.height) - sprite->y;
            if (column >= 0 && column < art->width && row >= 0 && row < art->height)
                image_row(&laid.image, y)[x] = image_row(art, row)[column];
        }
    image_free(&sprite->image);
    *sprite = laid;
    return true;
}
