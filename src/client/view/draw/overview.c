// The world from far off: half a character to a hex, shaded by its slope.
#include "client/view/draw/picture.h"

static PictureSample hex_sample(const MapPainting *painting, Cell cell)
{
    const Theme *theme = painting->theme;
    const PatchHex *hex = patch_hex(&painting->patch, cell);
    const TerrainArt *art = &theme->terrains[hex->is.terrain];
    PictureSample sample = {.paint = art->paint, .level = hex->is.level, .shade = SHADE_NONE};
    if (!hex->is.terrain)
        return sample;
    for (int i = 0; i < hex->path_count; i++) {
        const ThemeBorder *path = &theme->borders[hex->paths[i].border];
        if (!art->wet || path->afloat)
            sample.paint = path->bands[path->band_count - 1].paint;
    }
    int slope = 0;
    for (int i = 0; i < 2 && !art->wet; i++) {
        const PatchHex *sunward = patch_hex(&painting->patch, (Cell){cell.x - i, cell.y - 1 + i});
        slope += sunward->is.terrain ? hex->is.level - sunward->is.level : 0;
    }
    static const Shade shades[] = {SHADE_DEEP, SHADE_STEP, SHADE_SHADOW, SHADE_SOFT,
                                   SHADE_NONE, SHADE_LIP,  SHADE_SUNWARD};
    sample.shade = shades[clamp_int(slope, -4, 2) + 4];
    return sample;
}

void paint_overview(MapPainting *painting)
{
    Rect window = painting->picture.window;
    int slices = painting->projection.slices;
    for (int x = window.x; x < window.x + window.width; x++) {
        PictureSample *samples = picture_column(&painting->picture, x);
        for (int y = 0; y < window.height * SLICES; y += slices) {
            Cell cell = projection_cell(&painting->projection, x, window.y * SLICES + y);
            PictureSample sample = hex_sample(painting, cell);
            for (int i = 0; i < slices; i++)
                samples[y + i] = sample;
        }
    }
}
