// Dots, lines and small lettering on one band of a picture.
#include "art/scan/sketch.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

#include "core/number.h"

enum { GLYPH_COLUMNS = 4, GLYPH_ROWS = 5, GLYPH_SCALE = 2 };

// A hexadecimal digit to a row, from the top.
static const uint32_t glyphs[UINT8_MAX + 1] = {
    ['0'] = 0x69996, ['1'] = 0x26227, ['2'] = 0xe168f, ['3'] = 0xe161e, ['4'] = 0x99f11,
    ['5'] = 0xf8e1e, ['6'] = 0x68e96, ['7'] = 0xf1244, ['8'] = 0x69696, ['9'] = 0x69716,
    ['A'] = 0x69f99, ['B'] = 0xe9e9e, ['C'] = 0x78887, ['D'] = 0xe999e, ['E'] = 0xf8e8f,
    ['F'] = 0xf8e88, ['G'] = 0x78b97, ['H'] = 0x99f99, ['I'] = 0x72227, ['J'] = 0x11196,
    ['K'] = 0x9aca9, ['L'] = 0x8888f, ['M'] = 0x9ff99, ['N'] = 0x9db99, ['O'] = 0x69996,
    ['P'] = 0xe9e88, ['Q'] = 0x699a5, ['R'] = 0xe9ea9, ['S'] = 0x7861e, ['T'] = 0x72222,
    ['U'] = 0x99996, ['V'] = 0x999a4, ['W'] = 0x99ff9, ['X'] = 0x99699, ['Y'] = 0x55222,
    ['Z'] = 0xf168f, ['-'] = 0x00700, ['_'] = 0x0000f, ['.'] = 0x00004, ['/'] = 0x12248,
    ['%'] = 0xd268b, ['#'] = 0x5f5f5, ['?'] = 0xe1604, ['('] = 0x24442, [')'] = 0x42224,
    [','] = 0x00024, ['+'] = 0x02720,
};

bool sketch_reaches(const Sketch *sketch, double a, double b, int slack)
{
    return sketch->y + (a > b ? a : b) + slack >= 0 &&
           sketch->y + (a < b ? a : b) - slack < sketch->band->height;
}

void sketch_fill(const Sketch *sketch, int x, int y, int width, int height, Pixel colour)
{
    int left = max_int(sketch->x + x, 0);
    int right = min_int(sketch->x + x + width, sketch->band->width);
    int bottom = min_int(sketch->y + y + height, sketch->band->height);
    for (int row = max_int(sketch->y + y, 0); row < bottom; row++) {
        Pixel *pixels = image_row(sketch->band, row);
        for (int column = left; column < right; column++)
            pixels[column] = colour;
    }
}

void sketch_dot(const Sketch *sketch, Point centre, int size, Pixel colour)
{
    sketch_fill(sketch, (int)lrint(centre.x - size / 2.0), (int)lrint(centre.y - size / 2.0), size,
                size, colour);
}

void sketch_line(const Sketch *sketch, Point from, Point to, int thickness, Pixel colour)
{
    if (!sketch_reaches(sketch, from.y, to.y, thickness))
        return;
    int steps = (int)fmax(fabs(to.x - from.x), fabs(to.y - from.y)) + 1;
    for (int step = 0; step <= steps; step++)
        sketch_dot(sketch, point_between(from, to, (double)step / steps), thickness, colour);
}

void sketch_text(const Sketch *sketch, Point centre, const char *text, Pixel colour)
{
    if (!sketch_reaches(sketch, centre.y, centre.y, LETTER_HEIGHT))
        return;
    int x = (int)centre.x - ((int)strlen(text) * LETTER_ADVANCE - GLYPH_SCALE) / 2;
    int y = (int)centre.y - LETTER_HEIGHT / 2;
    for (; *text; text++, x += LETTER_ADVANCE) {
        uint32_t glyph = glyphs[(uint8_t)toupper((uint8_t)*text)];
        if (glyph == 0 && *text != ' ')
            glyph = glyphs['?'];
        for (int i = 0; i < GLYPH_COLUMNS * GLYPH_ROWS; i++)
            if (glyph >> (GLYPH_COLUMNS * GLYPH_ROWS - 1 - i) & 1)
                sketch_fill(sketch, x + i % GLYPH_COLUMNS * GLYPH_SCALE,
                            y + i / GLYPH_COLUMNS * GLYPH_SCALE, GLYPH_SCALE, GLYPH_SCALE, colour);
    }
}
