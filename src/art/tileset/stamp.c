// Lays one image over another, a vector of pixels at a time.
#include "art/tileset/stamp.h"

#include <stdlib.h>
#include <string.h>

#include "core/memory.h"
#include "core/number.h"
#include "core/vector.h"

enum { LANES = 8 };

typedef uint32_t Pixels __attribute__((vector_size(LANES * sizeof(Pixel))));
typedef uint16_t Halves __attribute__((vector_size(sizeof(Pixels))));
typedef uint64_t Quarters __attribute__((vector_size(sizeof(Pixels))));

#if __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
enum { ALPHA_SHIFT = 24 };
#else
enum { ALPHA_SHIFT = 0 };
#endif

static bool is_translucent(const Pixel *pixels, int32_t count)
{
    for (int32_t i = 0; i < count; i++)
        if (pixels[i].a != 0 && pixels[i].a != UINT8_MAX)
            return true;
    return false;
}

Stamp stamp_new(const Image *image)
{
    Stamp stamp = {image, xcalloc((size_t)image->height + 1, sizeof(StampRow)), image->height, 0};
    for (int32_t y = 0; y < image->height; y++) {
        const Pixel *pixels = image_row(image, y);
        int32_t start = 0, end = image->width;
        while (start < end && pixels[start].a == 0)
            start++;
        while (start < end && pixels[end - 1].a == 0)
            end--;
        if (start == end)
            continue;
        // Clear pixels change nothing, so a row is widened to whole vectors where the frame allows.
        int32_t length = min_int((end - start + LANES - 1) / LANES * LANES, image->width);
        start = min_int(start, image->width - length);
        stamp.rows[y] = (StampRow){start, start + length, is_translucent(pixels + start, length)};
        stamp.top = min_int(stamp.top, y);
        stamp.bottom = y + 1;
    }
    return stamp;
}

void stamp_free(Stamp *stamp)
{
    free(stamp->rows);
}

VECTOR_PART void draw_pixels(const Pixel *from, Pixel *to, int32_t count)
{
    for (int32_t i = 0; i < count; i++)
        to[i] = pixel_over(from[i], to[i]);
}

// Over an opaque pixel, each channel is a weighted mean. Over a clear one, the top is copied. Only
// where both are translucent is the general rule needed.
VECTOR_PART void draw_vector(const Pixel *from, Pixel *to)
{
    Pixels top, under;
    memcpy(&top, from, sizeof top);
    memcpy(&under, to, sizeof under);
    Pixels alpha = top >> ALPHA_SHIFT & 0xff, under_alpha = under >> ALPHA_SHIFT & 0xff;
    Pixels kept = (Pixels)(alpha == 0);
    Pixels copied = (Pixels)(alpha == 0xff) | ((Pixels)(under_alpha == 0) & ~kept);
    Quarters general = (Quarters)(~kept & ~copied & (Pixels)(under_alpha != 0xff));
    if (general[0] | general[1] | general[2] | general[3]) {
        draw_pixels(from, to, LANES);
        return;
    }
    Halves share = (Halves)(alpha | alpha << 16), rest = 0xff - share;
    Halves low = ((Halves)top & 0xff) * share + ((Halves)under & 0xff) * rest + 0x80;
    Halves high = ((Halves)top >> 8) * share + ((Halves)under >> 8) * rest + 0x80;
    Pixels mixed = (Pixels)((low + (low >> 8)) >> 8 | ((high + (high >> 8)) & 0xff00));
    mixed |= 0xffU << ALPHA_SHIFT;
    Pixels result = (under & kept) | (top & copied) | (mixed & ~(kept | copied));
    memcpy(to, &result, sizeof result);
}

VECTOR_PART void copy_vector(const Pixel *from, Pixel *to)
{
    Pixels top, under;
    memcpy(&top, from, sizeof top);
    memcpy(&under, to, sizeof under);
    Pixels kept = (Pixels)((top & 0xffU << ALPHA_SHIFT) == 0);
    Pixels result = (under & kept) | (top & ~kept);
    memcpy(to, &result, sizeof result);
}

VECTOR_CLONES static void draw_rows(const Stamp *stamp, Image *target, int32_t x, int32_t y)
{
    int32_t bottom = min_int(stamp->bottom, target->height - y);
    for (int32_t row = max_int(stamp->top, -y); row < bottom; row++) {
        const Pixel *from = image_row(stamp->image, row);
        Pixel *to = image_row(target, y + row);
        int32_t at = max_int(stamp->rows[row].start, -x);
        int32_t end = min_int(stamp->rows[row].end, target->width - x);
        if (!stamp->rows[row].is_translucent)
            for (; at + LANES <= end; at += LANES)
                copy_vector(from + at, to + (x + at));
        for (; at + LANES <= end; at += LANES)
            draw_vector(from + at, to + (x + at));
        if (at < end)
            draw_pixels(from + at, to + (x + at), end - at);
    }
}

void stamp_draw(const Stamp *stamp, Image *target, int32_t x, int32_t y)
{
    draw_rows(stamp, target, x, y);
}
