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
    // Each row holds hues below its own. Earth tones have words for dull and for dark.
    static const struct {
        int below;
        const char *bright, *dull, *dark;
    } hues[] = {
        {14, "red", "pink", "red"},          {38, "orange", "tan", "brown"},
        {64, "yellow", "yellow", "brown"},   {165, "green", "green", "green"},
        {185, "teal", "teal", "teal"},       {255, "blue", "blue", "blue"},
        {320, "purple", "purple", "purple"}, {345, "pink", "pink", "purple"},
        {360, "red", "pink", "red"},
    };
    int most = max_int(colour.r, max_int(colour.g, colour.b));
    int range = most - min_int(colour.r, min_int(colour.g, colour.b));
    if (most < 36)
        return "black";
    if (range * 6 < most || range < 14)
        return most > 208 ? "white" : most < 64 ? "black" : "grey";
    int hue = hue_degrees(colour, most, range);
    size_t row = 0;
    while (row + 1 < COUNT_OF(hues) && hue >= hues[row].below)
        row++;
    if (most < 176)
        return hues[row].dark;
    return range * 10 < most * 6 ? hues[row].dull : hues[row].bright;
}
