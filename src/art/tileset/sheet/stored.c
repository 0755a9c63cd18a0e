// The tags that are stored with a tileset.
#include "art/tileset/sheet/stored.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "core/json.h"
#include "core/memory.h"
#include "core/text.h"

enum { TAGS_VERSION = 1, LONGEST_SIDE = 1 << 15 };

json_t *stored_tags_open(const Upload *files, const Limits *limits, Problem *problem)
{
    const UploadFile *file = upload_find(files, TAGS_FILE);
    if (!file)
        return json_object();
    json_t *json = json_parse(file->bytes, limits, problem), *all = NULL;
    int version;
    if (!json ||
        !json_get_int(json, "version", JSON_REQUIRED, 1, TAGS_VERSION, &version, problem) ||
        !json_get_object(json, "tags", JSON_REQUIRED, &all, problem))
        problem_prefix(problem, TAGS_FILE);
    json_incref(all);
    json_decref(json);
    return all;
}

void stored_tags_save(Upload *files, json_t *all)
{
    json_t *json = json_pack("{si sO}", "version", TAGS_VERSION, "tags", all);
    Buffer text = {0};
    json_append(&text, json);
    upload_put(files, TAGS_FILE, buffer_bytes(&text));
    buffer_free(&text);
    json_decref(json);
}

static bool read_frame(const SheetTags *tags, const json_t *place, int32_t *frame, Problem *problem)
{
    int64_t column, row;
    if (!json_to_integer(json_array_get(place, 0), 0, tags->columns - 1, &column) ||
        !json_to_integer(json_array_get(place, 1), 0, tags->rows - 1, &row))
        return failure(problem, PROBLEM_INVALID, "a tile is not on the sheet");
    *frame = (int32_t)(row * tags->columns + column);
    return true;
}

static bool read_tiles(const SheetTags *tags, const json_t *owner, Scheme scheme,
                       TaggedTile **tiles, size_t *count, Problem *problem)
{
    const json_t *list = json_object_get(owner, "tiles");
    for (size_t i = 0; i < json_array_size(list); i++) {
        const json_t *json = json_array_get(list, i), *frames = json_object_get(json, "frames");
        double confidence = json_number_value(json_object_get(json, "confidence"));
        APPEND(*tiles, *count,
               (TaggedTile){.confidence = (float)fmax(fmin(confidence, 1), 0), .weight = 1});
        TaggedTile *tile = &(*tiles)[*count - 1];
        int mask = 0;
        if (!read_frame(tags, json_object_get(json, "at"), &tile->frame, problem) ||
            !json_get_int(json, "mask", JSON_OPTIONAL, 0, UINT8_MAX, &mask, problem) ||
            !json_get_int(json, "weight", JSON_OPTIONAL, 1, INT32_MAX, &tile->weight, problem))
            return false;
        tile->mask = scheme_reduce(scheme, (Mask)mask);
        for (size_t step = 0; step < json_array_size(frames); step++) {
            APPEND(tile->animation, tile->animation_count, 0);
            if (!read_frame(tags, json_array_get(frames, step), &tile->animation[step], problem))
                return false;
        }
    }
    return true;
}

static bool read_terrain(const json_t *json, Names *names, SheetTags *tags, Problem *problem)
{
    const char *name, *colour;
    if (!json_get_text(json, "name", JSON_REQUIRED, &name, problem) ||
        !json_get_text(json, "color", JSON_REQUIRED, &colour, problem))
        return false;
    if ((size_t)names_add(names, name) != tags->terrain_count)
        return failure(problem, PROBLEM_INVALID, "two terrains are named \"%.100s\"", name);
    unsigned long rgb = strtoul(colour + (*colour == '#'), NULL, 16);
    APPEND(tags->terrains, tags->terrain_count,
           (TaggedTerrain){
               .name = xstrdup(name),
               .colour = {(uint8_t)(rgb >> 16), (uint8_t)(rgb >> 8), (uint8_t)rgb, UINT8_MAX}});
    TaggedTerrain *terrain = &tags->terrains[tags->terrain_count - 1];
    return read_tiles(tags, json, SCHEME_BLOB, &terrain->full, &terrain->full_count, problem);
}

static bool read_set(const json_t *json, const Names *names, SheetTags *tags, Problem *problem)
{
    const char *terrain, *on = NULL, *word;
    if (!json_get_text(json, "terrain", JSON_REQUIRED, &terrain, problem) ||
        !json_get_text(json, "on", JSON_OPTIONAL, &on, problem) ||
        !json_get_text(json, "scheme", JSON_REQUIRED, &word, problem))
        return false;
    int scheme = text_find_word(word, scheme_names, SCHEME_COUNT);
    if (scheme <= SCHEME_OVERLAY || names_find(names, terrain) < 0)
        return failure(problem, PROBLEM_INVALID, "a set has no known terrain or scheme");
    APPEND(tags->sets, tags->set_count,
           (TaggedSet){names_find(names, terrain), on ? names_find(names, on) : NO_TERRAIN,
                       .scheme = (Scheme)scheme});
    TaggedSet *set = &tags->sets[tags->set_count - 1];
    return read_tiles(tags, json, set->scheme, &set->tiles, &set->tile_count, problem);
}

static bool read_diamond(const json_t *box, SheetTags *tags, Problem *problem)
{
    int64_t numbers[4] = {0};
    for (size_t i = 0; box && i < COUNT_OF(numbers); i++)
        if (!json_to_integer(json_array_get(box, i), i / 2,
                             i % 2 ? tags->layout.height : tags->layout.width, &numbers[i]))
            return failure(problem, PROBLEM_INVALID, "diamond: it is not within a tile");
    tags->diamond = (FrameBox){(int32_t)numbers[0], (int32_t)numbers[1], (int32_t)numbers[2],
                               (int32_t)numbers[3]};
    return true;
}

static bool read_grid(const json_t *sheet, SheetTags *tags, Problem *problem)
{
    const json_t *tile = json_object_get(sheet, "tile");
    int64_t width, height;
    const char *shape;
    if (!json_to_integer(json_array_get(tile, 0), 1, LONGEST_SIDE, &width) ||
        !json_to_integer(json_array_get(tile, 1), 1, LONGEST_SIDE, &height))
        return failure(problem, PROBLEM_INVALID, "tile: expected a width and a height");
    SheetLayout *layout = &tags->layout;
    layout->width = (int32_t)width;
    layout->height = (int32_t)height;
    if (!json_get_int(sheet, "spacing", JSON_REQUIRED, 0, LONGEST_SIDE, &layout->spacing,
                      problem) ||
        !json_get_int(sheet, "margin", JSON_REQUIRED, 0, LONGEST_SIDE, &layout->margin, problem) ||
        !json_get_int(sheet, "columns", JSON_REQUIRED, 1, LONGEST_SIDE, &tags->columns, problem) ||
        !json_get_int(sheet, "rows", JSON_REQUIRED, 1, LONGEST_SIDE, &tags->rows, problem) ||
        !json_get_text(sheet, "shape", JSON_REQUIRED, &shape, problem))
        return false;
    tags->is_isometric = strcmp(shape, "isometric") == 0;
    return read_diamond(json_object_get(sheet, "diamond"), tags, problem);
}

bool stored_tags_read(const json_t *reply, SheetTags *tags, Problem *problem)
{
    *tags = (SheetTags){.warnings = json_array()};
    const json_t *terrains = json_object_get(reply, "terrains"),
                 *sets = json_object_get(reply, "sets");
    const json_t *warnings = json_object_get(reply, "warnings");
    Names names = {0};
    bool ok = read_grid(json_object_get(reply, "sheet"), tags, problem);
    for (size_t i = 0; ok && i < json_array_size(terrains); i++)
        ok = read_terrain(json_array_get(terrains, i), &names, tags, problem);
    for (size_t i = 0; ok && i < json_array_size(sets); i++)
        ok = read_set(json_array_get(sets, i), &names, tags, problem);
    for (size_t i = 0; i < json_array_size(warnings); i++)
        if (json_is_string(json_array_get(warnings, i)))
            warnings_add(tags->warnings, "%s", json_string_value(json_array_get(warnings, i)));
    names_free(&names);
    return ok || failure_within(problem, TAGS_FILE);
}
