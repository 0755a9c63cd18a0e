// Writes single glyphs over the ground.
#include <stdlib.h>
#include <uchar.h>

#include "client/view/draw/compose.h"

enum { LEGIBLE = 48 }; // the least difference in brightness between a glyph and its ground

uint32_t stylus_glyph(const Stylus *stylus, uint32_t glyph, char plain)
{
    // What code page 437 and the usual console fonts share.
    static const char32_t console[] = U"·•°×≈▲▼♣♠♦■░▒─═←↑→↓«»π¤";
    if (!stylus->console_font || glyph < 0x80)
        return glyph;
    for (const char32_t *known = console; *known; known++)
        if (*known == glyph)
            return glyph;
    return (uint32_t)plain;
}

static Colour main_colour(const CanvasCell *cell)
{
    bool mostly_ink = cell->glyph > BLOCK_LOWER_HALF && cell->glyph <= BLOCK_LEFT_FIVE_EIGHTHS;
    return mostly_ink ? cell->foreground : cell->background;
}

void stylus_stamp(const Stylus *stylus, const Thing *thing, CanvasCell *cell)
{
    const Lighting *lighting = stylus->lighting;
    if (lighting->conditions.mode == COLOURS_NONE) {
        *cell = (CanvasCell){.glyph = (uint32_t)thing->ascii, .style = thing->paper ? STYLE_BOLD : 0};
        return;
    }
    Colour paper =
        thing->paper ? lighting_glyph_ink(lighting, thing->paper).colour : main_colour(cell);
    Hue ink = lighting_glyph_ink(lighting, thing->ink);
    Rgb behind = colour_appearance(paper);
    int red = abs((int)(ink.appearance >> 16) - (int)(behind >> 16));
    int contrast = abs(rgb_brightness(ink.appearance) - rgb_brightness(behind));
    if (max_int(contrast, red / 2) < LEGIBLE) {
        const Theme *theme = lighting->theme;
        PaintId light = theme->things[theme->marks[MARK_OPEN]].ink;
        ink = lighting_glyph_ink(lighting, rgb_brightness(behind) > 110 ? theme->dark : light);
    }
    *cell = (CanvasCell){stylus_glyph(stylus, thing->glyph, thing->ascii), ink.colour, paper,
                         thing->paper ? STYLE_BOLD : 0};
}
