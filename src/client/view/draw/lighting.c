// Direct colour is computed; the palette modes step along ramps that the theme chose.
#include "client/view/draw/lighting.h"

enum { GLOW_WARM = 112, CLIFF_OWN_LIGHT = 170, PERCENT_PER_STOP = 14 };

// Shadows lean blue and highlights yellow. A tone is steps along a ramp of five.
static const struct {
    Rgb light;
    int tone, basic_tone;
} shades[SHADE_COUNT] = {
    [SHADE_LIP] = {0x938f84, 0, 0},    [SHADE_SUNWARD] = {0xa0998a, 1, 0},
    [SHADE_NONE] = {0x808080, 0, 0},   [SHADE_FACET] = {0x7b7c7d, 0, 0},
    [SHADE_SOFT] = {0x6f7379, 0, 0},   [SHADE_SHADOW] = {0x5e6572, -1, 0},
    [SHADE_STEP] = {0x5e6268, -1, -1}, [SHADE_DEEP] = {0x484d5a, -2, -1},
};

int lighting_at_level(int level)
{
    return clamp_int(100 + 5 * (level - LIGHT_BASE_LEVEL), 80, 195);
}

static Rgb multiply(Rgb rgb, Rgb light)
{
    Rgb product = 0;
    for (int shift = 0; shift < 24; shift += 8)
        product |= (Rgb)min_int((int)((rgb >> shift & 255) * (light >> shift & 255) >> 7), 255)
                   << shift;
    return product;
}

// Eases off toward white, so that bright paint keeps its hue and never clips.
static Rgb expose(Rgb rgb, int percent)
{
    Rgb exposed = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        int channel = (int)(rgb >> shift & 255);
        exposed |= (Rgb)(channel * percent * 255 / (25500 + (percent - 100) * channel)) << shift;
    }
    return exposed;
}

// The darkest palette entries have no neighbours of their own hue, so there night takes a veil.
static void bake_tint(Lighting *lighting)
{
    const Theme *theme = lighting->theme;
    Conditions conditions = lighting->conditions;
    lighting->tint =
        multiply(theme->weather_tint[conditions.weather], theme->hour_light[conditions.hour]);
    lighting->tint_amount = theme->weather_percent[conditions.weather] * 256 / 100;
    bool is_tinted =
        lighting->tint_amount && conditions.mode == COLOURS_256 && conditions.hour != SCENE_NIGHT;
    bool is_veiled = !is_tinted && conditions.mode != COLOURS_DIRECT;
    lighting->veil = is_veiled ? theme->weather_veil[conditions.weather] : 0;
    for (int entry = 0; entry < 256; entry++) {
        Rgb mixed = rgb_mix(lighting->appearances[entry], lighting->tint, lighting->tint_amount);
        lighting->tinted[entry] =
            (uint8_t)(is_tinted ? (int)colour_value(colour_fit(COLOURS_256, mixed)) : entry);
    }
}

void lighting_bake(Lighting *lighting, const Theme *theme, Conditions conditions)
{
    lighting->theme = theme;
    lighting->conditions = conditions;
    for (int entry = 0; entry < 256; entry++)
        lighting->appearances[entry] = colour_appearance(colour_indexed(entry));
    bake_tint(lighting);
    if (conditions.mode != COLOURS_DIRECT)
        return;
    Rgb light =
        multiply(theme->hour_light[conditions.hour], theme->weather_light[conditions.weather]);
    for (int id = 1; id <= theme->paint_names.count; id++) {
        const Paint *paint = &theme->paints[id];
        for (int level = 0; level <= SCENE_MAX_LEVEL; level++) {
            for (int i = 0; i < 2; i++) {
                Rgb rgb = paint->seasons[conditions.season].rgb[i];
                lighting->lit[id][level][i] =
                    paint->glows ? rgb : multiply(expose(rgb, lighting_at_level(level)), light);
            }
        }
    }
}

static Rgb direct_paint(const Lighting *lighting, PaintId id, int level, Ambience ambience)
{
    const Rgb *lit = lighting->lit[id][level];
    Rgb rgb = rgb_mix(lit[0], lit[1], ambience.mottle);
    const Paint *paint = &lighting->theme->paints[id];
    if (!ambience.glow || paint->glows)
        return rgb;
    Rgb own = paint->seasons[lighting->conditions.season].rgb[0];
    Rgb fire = lighting->theme->fire_light;
    return rgb_mix(rgb, rgb_mix(multiply(own, fire), fire, 48), ambience.glow);
}

static Hue direct_ink(const Lighting *lighting, PictureSample sample, Ambience ambience)
{
    Rgb rgb = direct_paint(lighting, sample.paint, sample.level, ambience);
    const Paint *paint = &lighting->theme->paints[sample.paint];
    bool is_cliff = sample.flags & SAMPLE_CLIFF;
    if (is_cliff) // neither night nor weather may hide one
        rgb = rgb_mix(rgb, paint->seasons[lighting->conditions.season].rgb[0], CLIFF_OWN_LIGHT);
    if (sample.cover && !is_cliff)
        rgb = rgb_mix(rgb, direct_paint(lighting, sample.wash, sample.level, ambience),
                      16 * sample.cover);
    if (sample.shade != SHADE_NONE)
        rgb = multiply(rgb, shades[sample.shade].light);
    if (!paint->glows && !is_cliff)
        rgb = rgb_mix(rgb, lighting->tint, lighting->tint_amount);
    if (sample.haze)
        rgb = rgb_mix(rgb, direct_paint(lighting, lighting->theme->fog, 0, ambience),
                      16 * sample.haze);
    return (Hue){colour_rgb(rgb), rgb};
}

static Hue palette_ink(const Lighting *lighting, int entry)
{
    return (Hue){colour_indexed(entry), lighting->appearances[entry]};
}

static Hue ramp_ink(const Lighting *lighting, PictureSample sample, SceneHour hour)
{
    const Theme *theme = lighting->theme;
    const Paint *paint = &theme->paints[sample.paint];
    ColourMode mode = lighting->conditions.mode;
    int ramp = paint->seasons[lighting->conditions.season].ramp;
    const Stops *stops = &theme->ramps[ramp].stops[mode][paint->glows ? SCENE_DAY : hour];
    int half = stops->count / 2, tone = shades[sample.shade].basic_tone;
    if (mode == COLOURS_256) {
        // A short ramp has room for less of the height's light, and keeps its ends for shade.
        int room = max_int(half - 1, 0);
        int height = (lighting_at_level(sample.level) - 100) / PERCENT_PER_STOP;
        tone = clamp_int(half > 2 ? height : height / 2, -room, room) +
               shades[sample.shade].tone * (half + 2) / 3;
    }
    return palette_ink(lighting, stops->stops[half + clamp_int(tone, -half, half)]);
}

Hue lighting_ink(const Lighting *lighting, PictureSample sample, Ambience ambience)
{
    PaintId by_day = lighting->theme->paints[sample.paint].by_day;
    if (by_day && lighting->conditions.hour == SCENE_DAY)
        sample.paint = by_day;
    if (lighting->conditions.mode == COLOURS_DIRECT)
        return direct_ink(lighting, sample, ambience);
    SceneHour hour = ambience.glow >= GLOW_WARM ? SCENE_DUSK : lighting->conditions.hour;
    Hue ink = ramp_ink(lighting, sample, hour);
    if (lighting->theme->paints[sample.paint].glows || (sample.flags & SAMPLE_CLIFF))
        return ink;
    return palette_ink(lighting, lighting->tinted[colour_value(ink.colour)]);
}

Hue lighting_glyph_ink(const Lighting *lighting, PaintId paint)
{
    PictureSample sample = {.paint = paint, .level = LIGHT_BASE_LEVEL, .shade = SHADE_NONE};
    if (lighting->conditions.mode != COLOURS_DIRECT)
        return ramp_ink(lighting, sample, SCENE_DAY);
    Rgb own = lighting->theme->paints[paint].seasons[lighting->conditions.season].rgb[0];
    Rgb rgb = rgb_mix(own, lighting->lit[paint][LIGHT_BASE_LEVEL][0], 96);
    return (Hue){colour_rgb(rgb), rgb};
}

Hue lighting_sky(const Lighting *lighting, int altitude)
{
    const Theme *theme = lighting->theme;
    altitude = clamp_int(altitude, 0, 255);
    if (lighting->conditions.mode == COLOURS_256)
        return palette_ink(lighting,
                           theme->sky_stops.stops[altitude * theme->sky_stops.count / 256]);
    if (lighting->conditions.mode != COLOURS_DIRECT)
        return palette_ink(lighting, 0);
    int position = altitude * (theme->sky_count - 1), stop = position / 256;
    Rgb rgb = rgb_mix(theme->sky[stop], theme->sky[min_int(stop + 1, theme->sky_count - 1)],
                      position % 256);
    return (Hue){colour_rgb(rgb), rgb};
}
