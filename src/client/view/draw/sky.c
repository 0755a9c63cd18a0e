// The setting sun, far mountains and nearer hills.
#include <stdlib.h>

#include "client/view/draw/picture.h"
#include "core/memory.h"
#include "core/noise.h"

enum { RIDGE_SEED = 31, SLICES_PER_COLUMN = 4, SLOPE = 3, SUN_ACROSS = 17 };

// In hundredths of the picture's width, and of the sky's height.
static const struct {
    int across, height;
} peaks[] = {{2, 30}, {31, 26}, {44, 33}, {58, 28}, {71, 40}, {84, 54}, {96, 42}};

// One column of the mountains, in slices over the horizon.
typedef struct {
    int top, snow_line;
    int from_peak; // in columns; the sun lights the side where this is negative
    int peak_top;
} Skyline;

// From -amount to amount.
static int wander(uint32_t seed, int position, int period, int amount)
{
    return (2 * noise_at(RIDGE_SEED + seed, position, 0, period, 2) - NOISE_MAX) * amount /
           NOISE_MAX;
}

static Skyline skyline_at(int column, int width, int horizon)
{
    Skyline line = {.snow_line = horizon * 31 / 100 + wander(1, column, 2, 7)};
    for (size_t i = 0; i < COUNT_OF(peaks); i++) {
        int from_peak = column - width * peaks[i].across / 100;
        int peak_top = horizon * peaks[i].height / 100, top = peak_top - SLOPE * abs(from_peak);
        if (top > line.top)
            line = (Skyline){top, line.snow_line, from_peak, peak_top};
    }
    line.top += wander(2, column, 4, 3);
    return line;
}

static PictureSample mountain(const Theme *theme, Skyline line, int height)
{
    int ridge = wander(3, height / SLICES, 2, (line.peak_top - height) / 6);
    return (PictureSample){.paint = height > line.snow_line ? theme->far_snow : theme->far_hills,
                           .shade = line.from_peak > ridge ? SHADE_SHADOW : SHADE_NONE};
}

void paint_sky(MapPainting *painting, int rows)
{
    const Theme *theme = painting->theme;
    Rect window = painting->picture.window;
    int horizon = rows * SLICES, radius = horizon / 7;
    for (int x = 0; x < window.width; x++) {
        PictureSample *samples = picture_column(&painting->picture, window.x + x);
        Skyline line = skyline_at(x, window.width, horizon);
        int hills = horizon / 8 + wander(0, x, 14, horizon / 12);
        int across = (x - window.width * SUN_ACROSS / 100) * SLICES_PER_COLUMN;
        for (int y = 0; y < window.height * SLICES; y++) {
            int height = horizon - y, over_sun = height - horizon / 6;
            samples[y].haze = 0;
            if (samples[y].paint != theme->fog)
                continue;
            if (height <= hills)
                samples[y].paint = theme->near_hills;
            else if (height <= line.top)
                samples[y] = mountain(theme, line, height);
            else if (across * across + over_sun * over_sun < radius * radius)
                samples[y].paint = theme->sun;
        }
    }
}
