// Turns the picture's samples into characters.
#ifndef CLIENT_VIEW_DRAW_COMPOSE_H
#define CLIENT_VIEW_DRAW_COMPOSE_H

#include "client/view/draw/lighting.h"

// How characters are made.
typedef struct {
    const Lighting *lighting;
    bool console_font;
    int sky_rows; // see Scene
} GlyphStyle;

// Each fills `cells`, which is the size of the picture's window.
void compose_blocks(const MapPainting *painting, const GlyphStyle *glyphs, Canvas *cells);
void compose_ascii(const MapPainting *painting, Canvas *cells);

// Perhaps puts a tuft or a wave on a blank cell of `ground`, and says whether it did.
bool texture_scatter(const MapPainting *painting, const GlyphStyle *glyphs, PictureSample ground,
                     ScreenSpot at, Ambience ambience, CanvasCell *cell);

typedef enum {
    STAMP_MARK,   // legible, and keeps the cell's colour behind it, so that it moves in few bytes
    STAMP_USABLE, // at a contrast of 4.5 to 1, for which the ground behind it may be darkened
    STAMP_SPENT,  // dim
} StampKind;

// Writes a thing's glyph over a cell.
void glyph_stamp(const GlyphStyle *glyphs, const Thing *thing, StampKind kind, CanvasCell *cell);

// The glyph if the terminal's font has it, or else `plain`.
uint32_t glyph_for_font(const GlyphStyle *glyphs, uint32_t glyph, char plain);

// In Unicode the lower eighths lead up to the full block, and the left eighths down from it.
enum {
    BLOCK_LOWER_HALF = 0x2584,
    BLOCK_FULL = 0x2588,
    BLOCK_LEFT_FIVE_EIGHTHS = 0x258b,
    BLOCK_LEFT_HALF = 0x258c,
    BLOCK_LEFT_THREE_EIGHTHS = 0x258d,
    LIGHT_SHADE = 0x2591,
};

#endif
