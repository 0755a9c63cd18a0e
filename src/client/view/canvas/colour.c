// Fits colours to a terminal's palette.
#include "client/view/canvas/colour.h"

#include <math.h>

const char *const colour_mode_names[COLOUR_MODE_COUNT] = {"direct", "256", "16", "8", "none"};

enum { CUBE_START = 16, GREY_START = 232, GREY_STEPS = 24, BRIGHT = 8, WHITE = 7 };

static Rgb cube_level(uint32_t step)
{
    return step ? 55 + 40 * step : 0;
}

static int cube_step(int channel)
{
    return channel < 48 ? 0 : channel < 115 ? 1 : (channel - 35) / 40;
}

Rgb colour_appearance(Colour colour)
{
    static const Rgb basic[CUBE_START] = {
        0x000000, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd, 0x00cdcd, 0xe5e5e5,
        0x7f7f7f, 0xff0000, 0x00ff00, 0xffff00, 0x5c5cff, 0xff00ff, 0x00ffff, 0xffffff};
    uint32_t value = colour_value(colour);
    if (!(colour & COLOUR_INDEXED))
        return value;
    if (value < CUBE_START)
        return basic[value];
    if (value >= GREY_START)
        return (8 + 10 * (value - GREY_START)) * 0x010101;
    value -= CUBE_START;
    return cube_level(value / 36) << 16 | cube_level(value / 6 % 6) << 8 | cube_level(value % 6);
}

static int grey_entry(int brightness)
{
    int step = (brightness - 3) / 10;
    return step < GREY_STEPS ? GREY_START + step : GREY_START - 1;
}

Colour colour_fit(ColourMode mode, Rgb rgb)
{
    if (mode == COLOURS_NONE)
        return COLOUR_DEFAULT;
    if (mode == COLOURS_DIRECT)
        return colour_rgb(rgb);
    int red = rgb >> 16 & 255, green = rgb >> 8 & 255, blue = rgb & 255;
    int high = red > green ? red : green, low = red > green ? green : red;
    high = blue > high ? blue : high;
    low = blue < low ? blue : low;
    bool grey = high - low < 32;
    if (mode == COLOURS_256)
        return colour_indexed(grey ? grey_entry(rgb_brightness(rgb))
                                   : CUBE_START + 36 * cube_step(red) + 6 * cube_step(green) +
                                         cube_step(blue));
    if (high < 72)
        return colour_indexed(0);
    int middle = (high + low) / 2 - (high - low) / 8;
    int hue = grey ? WHITE : (red > middle) | (green > middle) << 1 | (blue > middle) << 2;
    return colour_indexed(mode == COLOURS_16 && high > 215 ? hue | BRIGHT : hue);
}

static double linear(Rgb rgb, int shift)
{
    double channel = (rgb >> shift & 255) / 255.0;
    return channel <= 0.04045 ? channel / 12.92 : pow((channel + 0.055) / 1.055, 2.4);
}

static double luminance(Rgb rgb)
{
    return 0.2126 * linear(rgb, 16) + 0.7152 * linear(rgb, 8) + 0.0722 * linear(rgb, 0);
}

double rgb_contrast(Rgb a, Rgb b)
{
    double ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
    return ratio >= 1 ? ratio : 1 / ratio;
}
