// The colours and styles of everything but the map, in each colour mode.
#include "client/ui/scheme.h"

// No shade is "bright black", which Solarized makes the colour of the background.
typedef struct {
    Rgb direct;
    uint8_t of_256, of_16;
    uint32_t plain_style;
} SchemeColour;

static const SchemeColour inks[INK_COUNT] = {
    [INK_TEXT] = {0xd4d2c8, 252, 7, 0},
    [INK_FAINT] = {0x8a909c, 245, 7, 0},
    [INK_STRONG] = {0xffffff, 231, 15, STYLE_BOLD},
    [INK_TITLE] = {0xf0c674, 222, 11, STYLE_BOLD},
    [INK_KEY] = {0x7fd6e8, 116, 14, STYLE_BOLD},
    [INK_GOOD] = {0x95d47a, 114, 10, 0},
    [INK_WARNING] = {0xf5ab52, 215, 11, STYLE_BOLD},
    [INK_DANGER] = {0xff6b62, 203, 9, STYLE_BOLD},
    [INK_COOL] = {0x8cb4f0, 111, 6, 0},
    [INK_RULE] = {0x474e5e, 239, 4, 0},
};

static const SchemeColour papers[PAPER_COUNT] = {
    [PAPER_PANEL] = {0x15181f, 233, 0, 0},
    [PAPER_BAR] = {0x252a36, 235, 0, 0},
    [PAPER_SELECTED] = {0x2c4a68, 24, 4, STYLE_REVERSE},
    [PAPER_ALARM] = {0x7a1c1c, 88, 1, STYLE_REVERSE},
};

static Colour shade_colour(ColourMode mode, const SchemeColour *shade)
{
    switch (mode) {
    case COLOURS_DIRECT:
        return colour_rgb(shade->direct);
    case COLOURS_256:
        return colour_indexed(shade->of_256);
    case COLOURS_16:
        return colour_indexed(shade->of_16);
    case COLOURS_8:
        return colour_indexed(shade->of_16 % 8);
    default:
        return COLOUR_DEFAULT;
    }
}

InkScheme scheme_for(ColourMode mode)
{
    InkScheme scheme = {.mode = mode};
    for (int ink = 0; ink < INK_COUNT; ink++) {
        scheme.inks[ink].foreground = shade_colour(mode, &inks[ink]);
        if (mode == COLOURS_NONE || mode == COLOURS_8)
            scheme.inks[ink].style = inks[ink].plain_style;
    }
    for (int paper = 0; paper < PAPER_COUNT; paper++)
        scheme.papers[paper] = (CanvasCell){
            .glyph = ' ',
            .background = shade_colour(mode, &papers[paper]),
            .style = mode == COLOURS_NONE ? papers[paper].plain_style : 0,
        };
    return scheme;
}
