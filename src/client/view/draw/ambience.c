// Mottling and firelight. Both come in steps, since each new colour costs the link bytes.
#include <math.h>

#include "client/view/draw/lighting.h"
#include "core/memory.h"
#include "core/noise.h"

enum { MOTTLE_SEED = 0xb10b, MOTTLE_STEP = 32, GLOW_STEP = 8 };

// A pool of light is a little flatter than a circle, as the ground is seen from the south.
static const double columns_per_row = 2.2;

int ambience_mottle(const MapPainting *painting, ScreenSpot at)
{
    int period = max_int(3 * painting->projection.columns, 6);
    int smooth = noise_at(MOTTLE_SEED, at.x, 2 * at.y, period, 2) >> 8;
    return clamp_int(2 * smooth - 128 + MOTTLE_STEP / 2, 0, 256) & -MOTTLE_STEP;
}

static void shine(uint8_t *glow, Rect window, ScreenSpot fire, int reach, int strength)
{
    Rect pool =
        rect_overlap(window, (Rect){fire.x - reach, fire.y - reach / 2, 2 * reach, reach + 1});
    for (int y = pool.y; y < pool.y + pool.height; y++) {
        for (int x = pool.x; x < pool.x + pool.width; x++) {
            double off = hypot(x - fire.x, columns_per_row * (y - fire.y)) / reach;
            uint8_t *at = &glow[(y - window.y) * window.width + x - window.x];
            *at = (uint8_t)max_int(*at, (int)((1 - off * off) * strength) & -GLOW_STEP);
        }
    }
}

uint8_t *ambience_glow(const MapPainting *painting, SceneHour hour)
{
    static const int strengths[SCENE_HOURS] = {
        [SCENE_DAWN] = 90, [SCENE_DUSK] = 120, [SCENE_NIGHT] = 230};
    const HexPatch *patch = &painting->patch;
    Rect window = painting->picture.window;
    uint8_t *glow = NULL;
    for (int i = 0; strengths[hour] && i < patch->width * patch->height; i++) {
        PatchInput is = patch->hexes[i].is;
        int reach = painting->theme->things[is.thing].glow * painting->projection.columns;
        if (!reach)
            continue;
        glow = glow ? glow : xcalloc((size_t)window.width, (size_t)window.height);
        ScreenSpot fire = projection_anchor(&painting->projection, patch_cell(patch, i), is.level);
        shine(glow, window, fire, reach, strengths[hour]);
    }
    return glow;
}
