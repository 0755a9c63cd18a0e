// Reads palette.json: ramps, paints, light and the sky.
#include "client/view/theme/read.h"

#include "core/glyph.h"

static const char *const season_keys[SCENE_SEASONS] = {"spring", "summer", "autumn", "winter"};
static const char *const hour_keys[] = {"day", "dawn", "dusk", "night", NULL};

static bool read_rgb(const json_t *value, const char *key, Rgb *rgb, Problem *problem)
{
    return (json_is_string(value) && rgb_parse(json_string_value(value), rgb)) ||
           failure(problem, PROBLEM_INVALID, "\"%s\" needs colours such as \"#5a9e3c\"", key);
}

static bool read_rgbs(const json_t *object, const char *key, Rgb *rgbs, int most, int *count,
                      Problem *problem)
{
    json_t *list;
    if (!json_get_array(object, key, JSON_REQUIRED, &list, problem))
        return false;
    if (!json_array_size(list) || json_array_size(list) > (size_t)most)
        return failure(problem, PROBLEM_INVALID, "\"%s\" takes 1 to %d colours", key, most);
    *count = (int)json_array_size(list);
    for (int i = 0; i < *count; i++)
        if (!read_rgb(json_array_get(list, i), key, &rgbs[i], problem))
            return false;
    return true;
}

static bool read_stops(const json_t *list, const char *key, int colours, Stops *stops,
                       Problem *problem)
{
    size_t count = json_array_size(list);
    if (count % 2 == 0 || count > RAMP_MAX_STOPS)
        return failure(problem, PROBLEM_INVALID,
                       "\"%s\" must list an odd number of colours, at most %d", key,
                       RAMP_MAX_STOPS);
    stops->count = (int)count;
    for (size_t i = 0; i < count; i++) {
        int64_t entry;
        if (!json_to_integer(json_array_get(list, i), 0, colours - 1, &entry))
            return failure(problem, PROBLEM_INVALID, "\"%s\" takes numbers from 0 to %d", key,
                           colours - 1);
        stops->stops[i] = (uint8_t)entry;
    }
    return true;
}

// An hour that is left out looks as the day does.
static bool read_hours(const json_t *entry, int colours, Stops stops[SCENE_HOURS], Problem *problem)
{
    if (!json_check_keys(entry, hour_keys, problem))
        return false;
    for (int hour = 0; hour < SCENE_HOURS; hour++) {
        const json_t *list = json_object_get(entry, hour_keys[hour]);
        if (!list && hour != SCENE_DAY)
            stops[hour] = stops[SCENE_DAY];
        else if (!read_stops(list, hour_keys[hour], colours, &stops[hour], problem))
            return false;
    }
    return true;
}

static bool read_ramp(Theme *theme, int id, json_t *entry, const void *context, Problem *problem)
{
    static const char *const keys[] = {"256", "16", "8", NULL};
    static const int colours[] = {256, 16, 8};
    (void)context;
    if (!json_check_keys(entry, keys, problem))
        return false;
    for (int i = 0; keys[i]; i++) {
        json_t *hours;
        if (!json_get_object(entry, keys[i], JSON_REQUIRED, &hours, problem))
            return false;
        if (!read_hours(hours, colours[i], theme->ramps[id].stops[COLOURS_256 + i], problem))
            return failure_within(problem, "%s", keys[i]);
    }
    return true;
}

static bool read_pigment(const Theme *theme, const json_t *entry, Pigment *pigment,
                         Problem *problem)
{
    int count;
    uint8_t ramp;
    if (!read_rgbs(entry, "rgb", pigment->rgb, 2, &count, problem) ||
        !theme_read_member_id(entry, "ramp", JSON_REQUIRED, &theme->ramp_names, "ramp", &ramp,
                              problem))
        return false;
    pigment->rgb[1] = pigment->rgb[count - 1];
    pigment->ramp = ramp;
    return true;
}

static bool read_texture(const Theme *theme, const json_t *entry, Texture *texture,
                         Problem *problem)
{
    static const char *const keys[] = {"glyphs", "inks", "percent", NULL};
    if (!entry)
        return true;
    if (!json_check_keys(entry, keys, problem) ||
        !theme_read_glyphs(entry, "glyphs", texture->glyphs, TEXTURE_MAX_GLYPHS,
                           &texture->glyph_count, problem) ||
        !theme_read_member_ids(entry, "inks", &theme->paint_names, "paint", texture->inks,
                               TEXTURE_MAX_GLYPHS, &texture->ink_count, problem) ||
        !json_get_int(entry, "percent", JSON_REQUIRED, 0, 100, &texture->percent, problem))
        return failure_within(problem, "texture");
    return texture->ink_count || failure(problem, PROBLEM_INVALID, "the texture has no \"inks\"");
}

static bool read_paint(Theme *theme, int id, json_t *entry, const void *context, Problem *problem)
{
    static const char *const keys[] = {"rgb",    "ramp",   "glows",  "by_day", "texture",
                                       "spring", "summer", "autumn", "winter", NULL};
    static const char *const pigment_keys[] = {"rgb", "ramp", NULL};
    (void)context;
    Paint *paint = &theme->paints[id];
    Pigment usual;
    if (!json_check_keys(entry, keys, problem) || !read_pigment(theme, entry, &usual, problem))
        return false;
    for (int season = 0; season < SCENE_SEASONS; season++) {
        const json_t *own = json_object_get(entry, season_keys[season]);
        paint->seasons[season] = usual;
        if (own && !(json_check_keys(own, pigment_keys, problem) &&
                     read_pigment(theme, own, &paint->seasons[season], problem)))
            return failure_within(problem, "%s", season_keys[season]);
    }
    return json_get_flag(entry, "glows", &paint->glows, problem) &&
           theme_read_member_id(entry, "by_day", JSON_OPTIONAL, &theme->paint_names, "paint",
                                &paint->by_day, problem) &&
           read_texture(theme, json_object_get(entry, "texture"), &paint->texture, problem);
}

static bool read_light(Theme *theme, const json_t *light, Problem *problem)
{
    static const char *const keys[] = {"day", "dawn", "dusk", "night", "fire", NULL};
    if (!json_check_keys(light, keys, problem))
        return false;
    for (int i = 0; keys[i]; i++) {
        Rgb *rgb = i < SCENE_HOURS ? &theme->hour_light[i] : &theme->fire_light;
        if (!read_rgb(json_object_get(light, keys[i]), keys[i], rgb, problem))
            return false;
    }
    return true;
}

static bool read_tint(Theme *theme, const json_t *entry, int weather, Problem *problem)
{
    const json_t *tint = json_object_get(entry, "tint");
    return !tint || (read_rgb(tint, "tint", &theme->weather_tint[weather], problem) &&
                     json_get_int(entry, "percent", JSON_REQUIRED, 0, 100,
                                  &theme->weather_percent[weather], problem));
}

static bool read_weather(Theme *theme, const json_t *weathers, Problem *problem)
{
    static const char *const names[] = {"clear", "rain", "snow", "mist", NULL};
    static const char *const keys[] = {"light", "tint", "percent", "veil", "texture", NULL};
    if (!json_check_keys(weathers, names, problem))
        return false;
    for (int i = 0; names[i]; i++) {
        const json_t *entry = json_object_get(weathers, names[i]);
        if (!json_check_keys(entry, keys, problem) ||
            !read_rgb(json_object_get(entry, "light"), "light", &theme->weather_light[i],
                      problem) ||
            !read_tint(theme, entry, i, problem) ||
            !theme_read_member_id(entry, "veil", JSON_OPTIONAL, &theme->paint_names, "paint",
                                  &theme->weather_veil[i], problem) ||
            !read_texture(theme, json_object_get(entry, "texture"), &theme->weather[i], problem))
            return failure_within(problem, "%s", names[i]);
    }
    return true;
}

static bool read_sky(Theme *theme, const json_t *sky, Problem *problem)
{
    static const char *const keys[] = {"rgb", "256", NULL};
    return json_check_keys(sky, keys, problem) &&
           read_rgbs(sky, "rgb", theme->sky, SKY_MAX_STOPS, &theme->sky_count, problem) &&
           read_stops(json_object_get(sky, "256"), "256", 256, &theme->sky_stops, problem);
}

bool theme_read_palette(Theme *theme, json_t *file, Problem *problem)
{
    static const char *const keys[] = {"ramps", "paints", "light", "weather", "sky", NULL};
    if (!json_check_keys(file, keys, problem) ||
        !theme_read_section(theme, file, "ramps", &theme->ramp_names, read_ramp, NULL, problem) ||
        !theme_read_section(theme, file, "paints", &theme->paint_names, read_paint, NULL, problem))
        return false;
    if (!read_light(theme, json_object_get(file, "light"), problem))
        return failure_within(problem, "light");
    if (!read_weather(theme, json_object_get(file, "weather"), problem))
        return failure_within(problem, "weather");
    if (!read_sky(theme, json_object_get(file, "sky"), problem))
        return failure_within(problem, "sky");
    const Names *paints = &theme->paint_names;
    return theme_read_id(paints, "paint", "fog", &theme->fog, problem) &&
           theme_read_id(paints, "paint", "dark", &theme->dark, problem) &&
           theme_read_id(paints, "paint", "sun", &theme->sun, problem) &&
           theme_read_id(paints, "paint", "far_snow", &theme->far_snow, problem) &&
           theme_read_id(paints, "paint", "far_hills", &theme->far_hills, problem) &&
           theme_read_id(paints, "paint", "near_hills", &theme->near_hills, problem);
}
