// Writes single glyphs over the ground.
#include <stdlib.h>
#include <uchar.h>

#include "client/view/draw/compose.h"

// The least difference in brightness between a glyph and its ground; a bright ground glares.
enum { LEGIBLE = 60, BRIGHT_GROUND = 185, LEGIBLE_ON_BRIGHT = 100 };

uint32_t glyph_for_font(const GlyphStyle *glyphs, uint32_t glyph, char plain)
{
    // What code page 437 and the usual console fonts share.
    static const char32_t console[] = U"·•°×≈▲▼♣♠♦■░▒─═←↑→↓«»π¤";
    if (!glyphs->console_font || glyph < 0x80)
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

static bool stands_out(Rgb ink, Rgb paper)
{
    int red = abs((int)(ink >> 16) - (int)(paper >> 16));
    int least = rgb_brightness(paper) > BRIGHT_GROUND ? LEGIBLE_ON_BRIGHT : LEGIBLE;
    return max_int(abs(rgb_brightness(ink) - rgb_brightness(paper)), red * 2 / 3) >= least;
}

// Makes the ink paler or deeper until it can be read, so that it keeps what it can of its hue.
static Colour legible(ColourMode mode, Hue ink, Rgb paper)
{
    Rgb extreme = rgb_brightness(paper) > BRIGHT_GROUND ? 0x000000 : 0xffffff;
    Colour colour = ink.colour;
    for (int amount = 64; amount <= 256 && !stands_out(colour_appearance(colour), paper);
         amount += 64)
        colour = colour_fit(mode, rgb_mix(ink.appearance, extreme, amount));
    return colour;
}

void glyph_stamp(const GlyphStyle *glyphs, const Thing *thing, CanvasCell *cell)
{
    const Lighting *lighting = glyphs->lighting;
    ColourMode mode = lighting->conditions.mode;
    // With 256 colours, which slow links use, ending bold would cost each step a tenth more bytes.
    bool urgent = thing->paper || lighting->theme->paints[thing->ink].glows;
    uint32_t style = urgent && mode != COLOURS_256 ? STYLE_BOLD : 0;
    if (mode == COLOURS_NONE) {
        *cell = (CanvasCell){.glyph = (uint32_t)thing->ascii, .style = style};
        return;
    }
    Colour paper =
        thing->paper ? lighting_glyph_ink(lighting, thing->paper).colour : main_colour(cell);
    Colour ink = legible(mode, lighting_glyph_ink(lighting, thing->ink), colour_appearance(paper));
    *cell = (CanvasCell){glyph_for_font(glyphs, thing->glyph, thing->ascii), ink, paper, style};
}
