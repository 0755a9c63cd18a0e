// Scatters small glyphs over plain ground, by their place in the world so that they hold still.
#include "client/view/draw/compose.h"
#include "core/noise.h"

enum {
    TEXTURE_SEED = 0x7e87,
    WEATHER_SEED = 0x4a11,
    DENSE_PERCENT = 50, // as woods are
    SOLID_PERCENT = 80, // as furrows and planks are
};

static bool falls_on(const Texture *texture, uint32_t chance)
{
    return (int)(chance & 1023) * 100 < texture->percent * 1024;
}

// Whether a paint's own texture may show at a spot.
static bool suits_zoom(const MapPainting *painting, ColourMode mode, const Texture *texture,
                       ScreenSpot at)
{
    // With few colours, only their trees tell woods on the overview from the unseen.
    if (painting->projection.zoom == ZOOM_WORLD)
        return mode >= COLOURS_16 && texture->percent >= DENSE_PERCENT;
    // Close up, the same glyphs are spread over more characters.
    return painting->projection.zoom != ZOOM_CLOSE || texture->percent >= SOLID_PERCENT ||
           (at.x + at.y) % 2 == 0;
}

bool texture_scatter(const MapPainting *painting, const GlyphStyle *glyphs, PictureSample ground,
                     ScreenSpot at, Ambience ambience, CanvasCell *cell)
{
    const Theme *theme = painting->theme;
    Conditions conditions = glyphs->lighting->conditions;
    bool unseen = ground.paint == theme->fog;
    if (painting->show_grid || (unseen && glyphs->sky_rows))
        return false;
    const Texture *texture = &theme->weather[conditions.weather];
    uint32_t chance = hash_cell(WEATHER_SEED, at.x, at.y);
    if (unseen || painting->projection.zoom == ZOOM_WORLD || !falls_on(texture, chance)) {
        texture = &theme->paints[ground.paint].texture;
        chance = hash_cell(TEXTURE_SEED, at.x, at.y);
        if (!falls_on(texture, chance) || !suits_zoom(painting, conditions.mode, texture, at))
            return false;
    }
    ground.paint = texture->inks[(chance >> 10) % (uint32_t)texture->ink_count];
    ground.cover = 0;
    Colour ink = lighting_ink(glyphs->lighting, ground, ambience).colour;
    if (ink == cell->background)
        return false;
    uint32_t glyph = texture->glyphs[(chance >> 20) % (uint32_t)texture->glyph_count];
    cell->glyph = glyph_for_font(glyphs, glyph, '.');
    cell->foreground = ink;
    return true;
}
