// Writes single glyphs over the ground.
#include <stdlib.h>
#include <uchar.h>

#include "client/view/draw/compose.h"

// The least difference in brightness between a glyph and its ground; a bright ground glares.
enum { LEGIBLE = 60, BRIGHT_GROUND = 185, LEGIBLE_ON_BRIGHT = 100 };

#define CONTRAST_USABLE 4.5
#define CONTRAST_SPENT 2.0

typedef struct {
    Colour ink, paper;
} ColourPair;

uint32_t glyph_for_font(const GlyphStyle *glyphs, uint32_t glyph, char plain)
{
    // What code page 437 and the usual console fonts share.
    static const char32_t console[] = U"·•°×≈▲▼♣♠♦♥■░▒─═←↑→↓«»π¤¥öφτΩ║∩¬¢ƒ";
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

static double contrast_of(ColourPair pair)
{
    return rgb_contrast(colour_appearance(pair.ink), colour_appearance(pair.paper));
}

// `amount` of 256 toward `extreme`, as nearly as the mode allows.
static Colour shifted(ColourMode mode, Colour colour, Rgb extreme, int amount)
{
    return amount ? colour_fit(mode, rgb_mix(colour_appearance(colour), extreme, amount)) : colour;
}

// On snow or sand the ink deepens. Elsewhere the ground darkens, and the ink pales more slowly, so
// that a thing is known by its colour too.
static ColourPair standing_out(ColourMode mode, ColourPair own)
{
    enum { STEP = 32 };
    ColourPair pair = own;
    bool is_bright = rgb_brightness(colour_appearance(own.paper)) > BRIGHT_GROUND;
    for (int amount = STEP; amount <= 2 * 256 && contrast_of(pair) < CONTRAST_USABLE;
         amount += STEP) {
        if (is_bright) {
            pair.ink = shifted(mode, own.ink, 0x000000, min_int(amount, 256));
        } else {
            pair.paper = shifted(mode, own.paper, 0x000000, min_int(amount, 256));
            pair.ink = shifted(mode, own.ink, 0xffffff, amount / 2);
        }
    }
    return pair;
}

// Just enough to be made out. A palette has fine steps only among its greys.
static Colour faded(ColourMode mode, Colour paper)
{
    enum { STEP = 24 };
    Rgb extreme = rgb_contrast(colour_appearance(paper), 0x000000) > 3 ? 0x000000 : 0xffffff;
    Colour start = mode == COLOURS_DIRECT
                       ? paper
                       : colour_rgb((Rgb)rgb_brightness(colour_appearance(paper)) * 0x010101);
    ColourPair pair = {paper, paper};
    for (int amount = STEP; amount <= 256 && contrast_of(pair) < CONTRAST_SPENT; amount += STEP)
        pair.ink = shifted(mode, start, extreme, amount);
    return pair.ink;
}

void glyph_stamp(const GlyphStyle *glyphs, const Thing *thing, StampKind kind, CanvasCell *cell)
{
    const Lighting *lighting = glyphs->lighting;
    ColourMode mode = lighting->conditions.mode;
    // With 256 colours, which slow links use, ending bold would cost each step a tenth more bytes.
    bool urgent = thing->paper || lighting->theme->paints[thing->ink].glows;
    uint32_t style = urgent && mode != COLOURS_256 ? STYLE_BOLD : 0;
    if (kind == STAMP_SPENT)
        style = mode >= COLOURS_16 ? STYLE_DIM : 0;
    if (mode == COLOURS_NONE) {
        *cell = (CanvasCell){.glyph = (uint32_t)thing->ascii, .style = style};
        return;
    }
    Hue ink = lighting_glyph_ink(lighting, thing->ink);
    ColourPair pair = {ink.colour, thing->paper ? lighting_glyph_ink(lighting, thing->paper).colour
                                                : main_colour(cell)};
    if (kind == STAMP_USABLE)
        pair = standing_out(mode, pair);
    else if (kind == STAMP_SPENT)
        pair.ink = faded(mode, pair.paper);
    else
        pair.ink = legible(mode, ink, colour_appearance(pair.paper));
    *cell = (CanvasCell){glyph_for_font(glyphs, thing->glyph, thing->ascii), pair.ink, pair.paper,
                         style};
}
