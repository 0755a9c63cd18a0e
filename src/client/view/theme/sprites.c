// Reads sprites.json: the glyphs and pixel art of trees, props, buildings, creatures and marks.
#include <string.h>

#include "client/view/theme/read.h"
#include "core/memory.h"
#include "game/world/world.h"

enum { ASCII_COUNT = 128, HALF_ROW = 4, QUARTER_ROW = 2 };

typedef struct {
    PaintId paints[ASCII_COUNT];
} Legend;

static bool read_legend(const Theme *theme, json_t *object, Legend *legend, Problem *problem)
{
    const char *key;
    json_t *name;
    json_object_foreach (object, key, name) {
        if (strlen(key) != 1 || key[0] <= ' ' || key[0] > '~' || key[0] == '.')
            return failure(problem, PROBLEM_INVALID,
                           "legend: \"%s\" must be one ASCII character other than \".\"", key);
        if (!theme_read_id(&theme->paint_names, "paint", json_string_value(name),
                           &legend->paints[(int)key[0]], problem))
            return failure_within(problem, "legend: \"%s\"", key);
    }
    return true;
}

static bool read_row(const char *row, const Legend *legend, int top, int slices,
                     ThemeSprite *sprite, Problem *problem)
{
    if (!row || strlen(row) != (size_t)sprite->width)
        return failure(problem, PROBLEM_INVALID, "must be a string as long as the first");
    for (int x = 0; x < sprite->width; x++) {
        unsigned char pixel = (unsigned char)row[x];
        PaintId paint = pixel < ASCII_COUNT ? legend->paints[pixel] : 0;
        if (!paint && pixel != '.')
            return failure(problem, PROBLEM_INVALID, "pixel %d is not in the legend", x + 1);
        memset(&sprite->pixels[x * sprite->height + top], paint, (size_t)slices);
    }
    return true;
}

static bool read_sprite(const json_t *entry, const char *key, const Legend *legend, int slices,
                        ThemeSprite *sprite, Problem *problem)
{
    json_t *rows = NULL;
    if (!json_get_array(entry, key, JSON_OPTIONAL, &rows, problem))
        return false;
    if (!rows)
        return true;
    size_t width = json_string_length(json_array_get(rows, 0)), count = json_array_size(rows);
    if (!width || width > SPRITE_MAX_WIDTH || count > (size_t)(SPRITE_MAX_HEIGHT / slices))
        return failure(problem, PROBLEM_INVALID, "\"%s\" takes 1 to %d rows of 1 to %d pixels", key,
                       SPRITE_MAX_HEIGHT / slices, SPRITE_MAX_WIDTH);
    sprite->width = (int)width;
    sprite->height = (int)count * slices;
    sprite->pixels = xmalloc(width, (size_t)sprite->height);
    for (int y = 0; y < (int)count; y++)
        if (!read_row(json_string_value(json_array_get(rows, y)), legend, y * slices, slices,
                      sprite, problem))
            return failure_within(problem, "%s: row %d", key, y + 1);
    return true;
}

static bool read_letters(const json_t *entry, Thing *thing, Problem *problem)
{
    char letters[2] = {0};
    size_t count = json_string_length(json_object_get(entry, "ascii")) > 1 ? 2 : 1;
    bool sound = theme_read_ascii(entry, "ascii", letters, count, problem);
    thing->ascii = letters[0];
    thing->ascii_second = letters[1];
    return sound;
}

static bool read_thing(Theme *theme, int id, json_t *entry, const void *legend, Problem *problem)
{
    static const char *const keys[] = {"glyph",      "ascii", "ink",    "paper", "glow", "landmark",
                                       "unlabelled", "fine",  "normal", "close", NULL};
    Thing *thing = &theme->things[id];
    const Names *paints = &theme->paint_names;
    int count;
    bool fine = false;
    return json_check_keys(entry, keys, problem) &&
           theme_read_glyphs(entry, "glyph", &thing->glyph, 1, &count, problem) &&
           read_letters(entry, thing, problem) &&
           theme_read_member_id(entry, "ink", JSON_REQUIRED, paints, "paint", &thing->ink,
                                problem) &&
           theme_read_member_id(entry, "paper", JSON_OPTIONAL, paints, "paint", &thing->paper,
                                problem) &&
           json_get_int(entry, "glow", JSON_OPTIONAL, 0, THING_MAX_GLOW, &thing->glow, problem) &&
           json_get_flag(entry, "landmark", &thing->landmark, problem) &&
           json_get_flag(entry, "unlabelled", &thing->unlabelled, problem) &&
           json_get_flag(entry, "fine", &fine, problem) &&
           read_sprite(entry, "normal", legend, QUARTER_ROW, &thing->normal, problem) &&
           read_sprite(entry, "close", legend, fine ? QUARTER_ROW : HALF_ROW, &thing->close,
                       problem);
}

// Whatever a world can hold would otherwise be invisible.
static bool require_things(const Names *things, Problem *problem)
{
    static const char *const others[] = {"village",  "cottage",      "barn",     "ladder",
                                         "bridge",   "pile",         "sprouts",  "crop",
                                         "building", "campfire_lit", "creature", "spawn"};
    return theme_require_names(things, "thing", prop_names + 1, PROP_COUNT - 1, problem) &&
           theme_require_names(things, "thing", ore_names + 1, ORE_COUNT - 1, problem) &&
           theme_require_names(things, "thing", site_kind_names, SITE_KIND_COUNT, problem) &&
           theme_require_names(things, "thing", others, COUNT_OF(others), problem);
}

bool theme_read_sprites(Theme *theme, json_t *file, Problem *problem)
{
    static const char *const keys[] = {"legend", "things", NULL};
    static const char *const marks[MARK_COUNT] = {"player",       "step_open", "step_one_way",
                                                  "step_blocked", "route",     "cursor",
                                                  "goal",         "height",    "alarm"};
    Legend legend = {0};
    json_t *object;
    if (!json_check_keys(file, keys, problem) ||
        !json_get_object(file, "legend", JSON_REQUIRED, &object, problem) ||
        !read_legend(theme, object, &legend, problem) ||
        !theme_read_section(theme, file, "things", &theme->thing_names, read_thing, &legend,
                            problem))
        return false;
    for (int mark = 0; mark < MARK_COUNT; mark++)
        if (!theme_read_id(&theme->thing_names, "thing", marks[mark], &theme->marks[mark], problem))
            return false;
    return require_things(&theme->thing_names, problem);
}
