#include "art/tag/colour_name.h"

#include "core/memory.h"
#include "core/number.h"

static int hue_degrees(Pixel colour, int most, int range)
{
    if (most == colour.r)
        return floor_mod(60 * (colour.g - colour.b) / range, 360);
    if (most == colour.g)
        return 120 + 60 * (colour.b - colour.r) / range;
    return 240 + 60 * (colour.r - colour.g) / range;
}

const char *colour_name(Pixel colour)
{
    // Each row holds the hues below its own, with a word for bright and for dark, vivid and dull.
    static const struct {
        int below;
        const char *words[2][2];
    } hues[] = {
        {14, {{"red", "pink"}, {"red", "brown"}}},
        {38, {{"orange", "tan"}, {"brown", "brown"}}},
        {64, {{"yellow", "yellow"}, {"brown", "brown"}}},
        {165, {{"green", "green"}, {"green", "green"}}},
        {185, {{"teal", "teal"}, {"teal", "teal"}}},
        {255, {{"blue", "blue"}, {"blue", "blue"}}},
        {320, {{"purple", "purple"}, {"purple", "purple"}}},
        {345, {{"pink", "pink"}, {"purple", "purple"}}},
        {360, {{"red", "pink"}, {"red", "brown"}}},
    };
    int most = max_int(colour.r, max_int(colour.g, colour.b));
    int range = most - min_int(colour.r, min_int(colour.g, colour.b));
    bool is_grey = range * 6 < most || range < 14;
    if (most < (is_grey ? 64 : 36))
        return "black";
    if (is_grey)
        return most > 208 ? "white" : "grey";
    int hue = hue_degrees(colour, most, range);
    size_t row = 0;
    while (row + 1 < COUNT_OF(hues) && hue >= hues[row].below)
        row++;
    bool is_dark = most < 184, is_dull = range * 10 < most * 6;
    return hues[row].words[is_dark][is_dull];
}
