#include "art/tag/tags.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "core/memory.h"
#include "core/names.h"
#include "core/text.h"

static void free_tiles(TaggedTile *tiles, size_t count)
{
    for (size_t i = 0; i < count; i++)
        free(tiles[i].animation);
    free(tiles);
}

void sheet_tags_free(SheetTags *tags)
{
    for (size_t i = 0; i < tags->terrain_count; i++) {
        free(tags->terrains[i].name);
        free_tiles(tags->terrains[i].full, tags->terrains[i].full_count);
    }
    for (size_t i = 0; i < tags->set_count; i++)
        free_tiles(tags->sets[i].tiles, tags->sets[i].tile_count);
    free(tags->terrains);
    free(tags->sets);
    json_decref(tags->warnings);
    *tags = (SheetTags){0};
}

FrameBox sheet_tags_cell(const SheetTags *tags)
{
    if (tags->diamond.width > 0)
        return tags->diamond;
    return (FrameBox){0, 0, tags->layout.width, tags->layout.height};
}

static bool check_names_differ(const SheetTags *tags, Problem *problem)
{
    Names seen = {0};
    bool ok = true;
    for (size_t i = 0; ok && i < tags->terrain_count; i++) {
        char *folded = text_fold_name(tags->terrains[i].name);
        if (names_add(&seen, folded) != (int32_t)i)
            ok = failure(problem, PROBLEM_INVALID, "names: two terrains would be called \"%s\"",
                         tags->terrains[i].name);
        free(folded);
    }
    names_free(&seen);
    return ok;
}

const char *sheet_tags_read_name(const char *word, const Names *found, size_t *terrain,
                                 Problem *problem)
{
    const char *equals = strchr(word, '=');
    if (!equals)
        return word;
    char *copy = xstrndup(word, (size_t)(equals - word));
    const char *old = text_trim(copy);
    int place = text_find_word(old, (const char *const *)found->items, (size_t)found->count);
    if (place < 0)
        problem_set(problem, PROBLEM_INVALID,
                    "names: no terrain was found as \"%.80s\"; the nearest is \"%s\"", old,
                    names_nearest(found, old));
    else
        *terrain = (size_t)place;
    free(copy);
    return place < 0 ? NULL : equals + 1 + strspn(equals + 1, " ");
}

bool sheet_tags_rename(SheetTags *tags, const char *names, Problem *problem)
{
    if (!names || tags->terrain_count == 0)
        return true;
    Names found = {0};
    for (size_t i = 0; i < tags->terrain_count; i++)
        names_add(&found, tags->terrains[i].name);
    char *copy = xstrdup(names), *rest = copy;
    text_make_printable(copy);
    size_t count = 0;
    const char *name = "";
    for (char *word; name && (word = strsep(&rest, ",")); count++) {
        size_t terrain = count;
        name = sheet_tags_read_name(text_trim(word), &found, &terrain, problem);
        if (name && *name && terrain < tags->terrain_count) {
            free(tags->terrains[terrain].name);
            tags->terrains[terrain].name = xstrdup(name);
        }
    }
    free(copy);
    names_free(&found);
    if (!name)
        return false;
    if (count > tags->terrain_count)
        return failure(problem, PROBLEM_INVALID, "names: there are %zu, but only %zu terrain%s",
                       count, tags->terrain_count, tags->terrain_count == 1 ? "" : "s");
    return check_names_differ(tags, problem);
}

static json_t *place_to_json(const SheetTags *tags, int32_t frame)
{
    return json_pack("[ii]", frame % tags->columns, frame / tags->columns);
}

static json_t *tile_to_json(const SheetTags *tags, const TaggedTile *tile, bool has_mask)
{
    json_t *out = json_pack("{so}", "at", place_to_json(tags, tile->frame));
    if (has_mask)
        json_object_set_new(out, "mask", json_integer(tile->mask));
    json_object_set_new(out, "confidence", json_real(round(tile->confidence * 100.0) / 100));
    if (tile->weight > 1)
        json_object_set_new(out, "weight", json_integer(tile->weight));
    if (tile->animation_count > 0) {
        json_t *frames = json_array();
        for (size_t i = 0; i < tile->animation_count; i++)
            json_array_append_new(frames, place_to_json(tags, tile->animation[i]));
        json_object_set_new(out, "frames", frames);
    }
    return out;
}

static json_t *terrain_to_json(const SheetTags *tags, const TaggedTerrain *terrain)
{
    json_t *full = json_array();
    for (size_t i = 0; i < terrain->full_count; i++)
        json_array_append_new(full, tile_to_json(tags, &terrain->full[i], false));
    json_t *at = terrain->full_count ? place_to_json(tags, terrain->full[0].frame) : json_null();
    Pixel colour = terrain->colour;
    return json_pack("{sssososo}", "name", terrain->name, "at", at, "color",
                     json_sprintf("#%02x%02x%02x", colour.r, colour.g, colour.b), "tiles", full);
}

size_t tagged_set_missing(const TaggedSet *set, Mask missing[MASK_COUNT])
{
    bool present[MASK_COUNT] = {0};
    if (set->scheme == SCHEME_CORNER)
        present[0] = present[SQUARE_CORNERS] = true;
    for (size_t i = 0; i < set->tile_count; i++)
        present[set->tiles[i].mask] = true;
    size_t count = 0;
    for (int mask = 0; mask < MASK_COUNT; mask++)
        if (!present[mask] && scheme_reduce(set->scheme, (Mask)mask) == mask)
            missing[count++] = (Mask)mask;
    return count;
}

static json_t *missing_masks(const TaggedSet *set)
{
    Mask masks[MASK_COUNT];
    size_t count = tagged_set_missing(set, masks);
    json_t *missing = json_array();
    for (size_t i = 0; i < count; i++)
        json_array_append_new(missing, json_integer(masks[i]));
    return missing;
}

static json_t *set_to_json(const SheetTags *tags, const TaggedSet *set)
{
    json_t *tiles = json_array();
    for (size_t i = 0; i < set->tile_count; i++)
        json_array_append_new(tiles, tile_to_json(tags, &set->tiles[i], true));
    const char *on = set->on == NO_TERRAIN ? NULL : tags->terrains[set->on].name;
    return json_pack("{ssss?sssoso}", "terrain", tags->terrains[set->terrain].name, "on", on,
                     "scheme", scheme_names[set->scheme], "missing", missing_masks(set), "tiles",
                     tiles);
}

json_t *sheet_tags_to_json(const SheetTags *tags)
{
    json_t *terrains = json_array();
    for (size_t i = 0; i < tags->terrain_count; i++)
        json_array_append_new(terrains, terrain_to_json(tags, &tags->terrains[i]));
    json_t *sets = json_array();
    for (size_t i = 0; i < tags->set_count; i++)
        json_array_append_new(sets, set_to_json(tags, &tags->sets[i]));
    const SheetLayout *layout = &tags->layout;
    json_t *sheet = json_pack("{s[ii]sisisssisi}", "tile", layout->width, layout->height, "spacing",
                              layout->spacing, "margin", layout->margin, "shape",
                              tags->is_isometric ? "isometric" : "square", "columns", tags->columns,
                              "rows", tags->rows);
    FrameBox box = tags->diamond;
    if (box.width > 0)
        json_object_set_new(sheet, "diamond",
                            json_pack("[iiii]", box.x, box.y, box.width, box.height));
    json_t *warnings = tags->warnings ? json_incref(tags->warnings) : json_array();
    return json_pack("{sosososo}", "sheet", sheet, "terrains", terrains, "sets", sets, "warnings",
                     warnings);
}
