// Colours as a terminal takes them: its default, an entry of its palette, or red, green and blue.
#ifndef CLIENT_VIEW_CANVAS_COLOUR_H
#define CLIENT_VIEW_CANVAS_COLOUR_H

#include <stdbool.h>
#include <stdint.h>

// COLOURS_NONE is monochrome ASCII; the others use Unicode.
typedef enum {
    COLOURS_DIRECT,
    COLOURS_256,
    COLOURS_16,
    COLOURS_8,
    COLOURS_NONE,
    COLOUR_MODE_COUNT
} ColourMode;

// As --colors spells them.
extern const char *const colour_mode_names[COLOUR_MODE_COUNT];

// 0xRRGGBB.
typedef uint32_t Rgb;

// COLOUR_DEFAULT, COLOUR_INDEXED | entry, or COLOUR_RGB | 0xRRGGBB.
typedef uint32_t Colour;

enum { COLOUR_DEFAULT = 0, COLOUR_INDEXED = 1 << 24, COLOUR_RGB = 1 << 25 };

static inline Colour colour_indexed(int entry)
{
    return COLOUR_INDEXED | (Colour)entry;
}

static inline Colour colour_rgb(Rgb rgb)
{
    return COLOUR_RGB | rgb;
}

// The palette entry or the 0xRRGGBB.
static inline uint32_t colour_value(Colour colour)
{
    return colour & 0xffffffU;
}

// The mode's colour most like `rgb`, keeping its hue. For text; the map has ramps of its own.
Colour colour_fit(ColourMode mode, Rgb rgb);

// How a colour looks in xterm's stock palette. The default is black.
Rgb colour_appearance(Colour colour);

// The ratio of the lighter colour's luminance to the darker's, from 1 to 21, as WCAG defines it.
double rgb_contrast(Rgb a, Rgb b);

// From `a` at 0 to `b` at 256.
static inline Rgb rgb_mix(Rgb a, Rgb b, int amount)
{
    uint32_t of_b = (uint32_t)amount, of_a = 256 - of_b;
    uint32_t red_blue = ((a & 0xff00ffU) * of_a + (b & 0xff00ffU) * of_b) >> 8;
    uint32_t green = ((a & 0xff00U) * of_a + (b & 0xff00U) * of_b) >> 8;
    return (red_blue & 0xff00ffU) | (green & 0xff00U);
}

// From 0 to 255.
static inline int rgb_brightness(Rgb rgb)
{
    return (int)((rgb >> 16 & 255) * 77 + (rgb >> 8 & 255) * 150 + (rgb & 255) * 29) >> 8;
}

#endif
