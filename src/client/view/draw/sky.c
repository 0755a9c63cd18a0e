// The sun, and two ranges of distant hills.
#include <stdlib.h>

#include "client/view/draw/picture.h"
#include "core/noise.h"

enum { HILL_SEED = 31, SLICES_PER_COLUMN = 4, SUN_ACROSS = 27 /* percent */ };

// How far a range rises over the horizon, as ridges rather than swells.
static int hill_height(int range, int column, int tallest)
{
    int swell = noise_at(HILL_SEED + (uint32_t)range, column, 0, tallest / 2 + 4, 3);
    return tallest -
           tallest * min_int(abs(swell - NOISE_MAX / 2) * 5 / 2, NOISE_MAX * 2 / 3) / NOISE_MAX;
}

void paint_sky(Easel *easel, int rows)
{
    const Theme *theme = easel->theme;
    Rect window = easel->picture.window;
    int horizon = rows * SLICES, radius = horizon / 6;
    for (int x = 0; x < window.width; x++) {
        Sample *samples = picture_column(&easel->picture, window.x + x);
        int far = horizon - hill_height(0, x, horizon * 3 / 10);
        int near = horizon - hill_height(1, x, horizon / 5);
        int across = (x - window.width * SUN_ACROSS / 100) * SLICES_PER_COLUMN;
        for (int y = 0; y < window.height * SLICES; y++) {
            int down = y - horizon * 3 / 4;
            samples[y].haze = 0;
            if (samples[y].paint != theme->fog)
                continue;
            if (y >= min_int(near, far))
                samples[y].paint = y >= near ? theme->near_hills : theme->far_hills;
            else if (across * across + down * down < radius * radius)
                samples[y].paint = theme->sun;
        }
    }
}
