// The colours of a picture that has few.
#include "art/image/palette.h"

#include <string.h>

#include "core/memory.h"

// The slot that holds the colour's index, or the free one where it belongs.
static size_t find_slot(const ColourTable *table, Pixel colour)
{
    uint32_t hash = (uint32_t)(colour.r << 16 | colour.g << 8 | colour.b) * 0x9e3779b1U;
    size_t slot = (hash >> 16) % COUNT_OF(table->slots);
    while (table->slots[slot] &&
           memcmp(&table->colours[table->slots[slot]], &colour, sizeof colour) != 0)
        slot = (slot + 1) % COUNT_OF(table->slots);
    return slot;
}

bool colour_table_add(ColourTable *table, const Image *image)
{
    for (size_t i = 0; i < image_bytes(image) / sizeof(Pixel); i++) {
        Pixel pixel = image->pixels[i];
        if (!pixel.a)
            continue;
        size_t slot = find_slot(table, pixel);
        if (table->slots[slot])
            continue;
        if (pixel.a < UINT8_MAX || table->opaque_count + 1 == MOST_INDEXED_COLOURS)
            return false;
        table->slots[slot] = (uint8_t)++table->opaque_count;
        table->colours[table->opaque_count] = pixel;
    }
    return true;
}

void colour_table_index(const ColourTable *table, Image *image)
{
    for (size_t i = 0; i < image_bytes(image) / sizeof(Pixel); i++)
        if (image->pixels[i].a)
            image->pixels[i].r = table->slots[find_slot(table, image->pixels[i])];
}
