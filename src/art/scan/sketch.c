// Dots, lines and small lettering on one band of a picture.
#include "art/scan/sketch.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

#include "core/number.h"

enum { GLYPH_COLUMNS = 3, GLYPH_ROWS = 5, GLYPH_SCALE = 2 };

// An octal digit to a row, from the top.
static const uint16_t glyphs[UINT8_MAX + 1] = {
    ['0'] = 075557, ['1'] = 026227, ['2'] = 071747, ['3'] = 071317, ['4'] = 055711, ['5'] = 074717,
    ['6'] = 074757, ['7'] = 071122, ['8'] = 075757, ['9'] = 075717, ['A'] = 025755, ['B'] = 065656,
    ['C'] = 034443, ['D'] = 065556, ['E'] = 074647, ['F'] = 074644, ['G'] = 034553, ['H'] = 055755,
    ['I'] = 072227, ['J'] = 011152, ['K'] = 055655, ['L'] = 044447, ['M'] = 057755, ['N'] = 075555,
    ['O'] = 025552, ['P'] = 065644, ['Q'] = 025563, ['R'] = 065655, ['S'] = 034216, ['T'] = 072222,
    ['U'] = 055557, ['V'] = 055552, ['W'] = 055775, ['X'] = 055255, ['Y'] = 055222, ['Z'] = 071247,
    ['-'] = 000700, ['_'] = 000007, ['.'] = 000002, ['/'] = 011244, ['%'] = 051245, ['#'] = 057575,
    ['?'] = 061202, ['('] = 012221, [')'] = 042224, [','] = 000024, ['+'] = 002720,
};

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
    int steps = (int)fmax(fabs(to.x - from.x), fabs(to.y - from.y)) + 1;
    for (int step = 0; step <= steps; step++) {
        double along = (double)step / steps;
        Point point = {from.x + (to.x - from.x) * along, from.y + (to.y - from.y) * along};
        sketch_dot(sketch, point, thickness, colour);
    }
}

void sketch_text(const Sketch *sketch, Point centre, const char *text, Pixel colour)
{
    int x = (int)centre.x - ((int)strlen(text) * LETTER_ADVANCE - GLYPH_SCALE) / 2;
    int y = (int)centre.y - LETTER_HEIGHT / 2;
    for (; *text; text++, x += LETTER_ADVANCE) {
        unsigned glyph = glyphs[(uint8_t)toupper((uint8_t)*text)];
        if (glyph == 0 && *text != ' ')
            glyph = glyphs['?'];
        for (int i = 0; i < GLYPH_COLUMNS * GLYPH_ROWS; i++)
            if (glyph >> (GLYPH_COLUMNS * GLYPH_ROWS - 1 - i) & 1)
                sketch_fill(sketch, x + i % GLYPH_COLUMNS * GLYPH_SCALE,
                            y + i / GLYPH_COLUMNS * GLYPH_SCALE, GLYPH_SCALE, GLYPH_SCALE, colour);
    }
}
