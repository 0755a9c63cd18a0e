// Writes a map document that people can read, and that diffs well.
#include <ctype.h>
#include <float.h>
#include <stdlib.h>
#include <string.h>

#include "core/json.h"
#include "core/map.h"
#include "core/memory.h"
#include "core/text.h"

enum { ASCII = 128, SPARE_CHARACTERS = 0x20000, PATH_CELLS_A_LINE = 10 };

// A letter of the terrain's name if one is free, else any free character.
static uint32_t choose_character(const char *name, MapTerrain terrain, bool taken[ASCII])
{
    for (; *name; name++) {
        int letters[] = {*name, toupper((uint8_t)*name)};
        for (size_t i = 0; i < COUNT_OF(letters); i++)
            if (letters[i] > 0 && letters[i] < ASCII && isalpha(letters[i]) && !taken[letters[i]])
                return (uint32_t)letters[i];
    }
    for (uint32_t character = '#'; character <= '~'; character++)
        if (character != '\\' && !taken[character])
            return character;
    return SPARE_CHARACTERS + terrain;
}

// Returns the character of each terrain in use.
static uint32_t *write_legend(const Map *map, Buffer *out)
{
    uint32_t *characters = xcalloc((size_t)map->terrains.count + 1, sizeof *characters);
    bool taken[ASCII] = {0};
    buffer_append_text(out, ",\n \"legend\": {");
    for (size_t i = 0; i < map_cell_count(map); i++) {
        MapTerrain terrain = map->cells[i];
        if (characters[terrain])
            continue;
        const char *name = map_terrain_name(map, terrain);
        characters[terrain] = name ? choose_character(name, terrain, taken) : ' ';
        if (characters[terrain] < ASCII)
            taken[characters[terrain]] = true;
        buffer_append_text(out, i ? ", \"" : "\"");
        utf8_append(out, characters[terrain]);
        buffer_append_text(out, name ? "\": " : "\": null");
        if (name)
            json_append_string(out, name);
    }
    buffer_append_text(out, "}");
    return characters;
}

static void write_rows(const Map *map, Buffer *out)
{
    uint32_t *characters = write_legend(map, out);
    const MapTerrain *cell = map->cells;
    buffer_append_text(out, ",\n \"rows\": [");
    for (int32_t y = 0; y < map->height; y++) {
        buffer_append_text(out, y ? "\",\n  \"" : "\n  \"");
        for (int32_t x = 0; x < map->width; x++)
            utf8_append(out, characters[*cell++]);
    }
    buffer_append_text(out, "\"]");
    free(characters);
}

// With the fewest digits that read back as the same level.
static void write_level(float level, Buffer *out)
{
    char text[32] = "null";
    for (int digits = FLT_DIG + 1; !isnan(level) && digits <= FLT_DECIMAL_DIG; digits++) {
        snprintf(text, sizeof text, "%.*g", digits, (double)level);
        if (strtof(text, NULL) == level)
            break;
    }
    buffer_append_text(out, text);
}

static void write_cell_levels(const Levels *levels, size_t index, Buffer *out)
{
    bool slopes = false;
    for (int edge = 1; edge < levels->per_cell; edge++)
        slopes |= islessgreater(levels_at(levels, index, edge), levels_at(levels, index, 0));
    if (!slopes) {
        write_level(levels_at(levels, index, 0), out);
        return;
    }
    for (int edge = 0; edge < HEX_EDGES; edge++) {
        buffer_append_text(out, edge ? "," : "[");
        write_level(levels_at(levels, index, edge), out);
    }
    buffer_append_text(out, "]");
}

static void write_levels(const Map *map, const char *opening, const Levels *levels, Buffer *out)
{
    if (!levels->values)
        return;
    buffer_append_text(out, opening);
    for (size_t i = 0; i < map_cell_count(map); i++) {
        const char *row_start = i ? "],\n  [" : "[\n  [";
        buffer_append_text(out, i % (size_t)map->width ? "," : row_start);
        write_cell_levels(levels, i, out);
    }
    buffer_append_text(out, "]]");
}

static void write_paths(const Map *map, Buffer *out)
{
    for (size_t i = 0; i < map->path_count; i++) {
        const MapPath *path = &map->paths[i];
        buffer_append_text(out, i ? ",\n  " : ",\n \"paths\": {\n  ");
        json_append_string(out, path->name);
        buffer_append_text(out, ": [");
        for (size_t j = 0; j < path->cell_count; j++)
            buffer_printf(out, "%s%s[%d,%d]", j ? "," : "", j % PATH_CELLS_A_LINE ? "" : "\n   ",
                          path->cells[j].x, path->cells[j].y);
        buffer_append_text(out, i + 1 == map->path_count ? "]}" : "]");
    }
}

static void write_caves(const Map *map, Buffer *out)
{
    for (size_t i = 0; i < map->cave_count; i++) {
        buffer_append_text(out, i ? ",\n " : ",\n \"caves\": [");
        write_levels(map, "{\"floor\": ", &map->caves[i].floor, out);
        write_levels(map, ",\n \"ceiling\": ", &map->caves[i].ceiling, out);
        buffer_append_text(out, i + 1 == map->cave_count ? "}]" : "}");
    }
}

// The value of a key that we do not know is written back unchanged, in the fewest digits.
static void write_unknown_value(const json_t *value, Buffer *out)
{
    for (size_t digits = DBL_DIG;; digits++) {
        char *text =
            json_dumps(value, JSON_COMPACT | JSON_ENCODE_ANY | JSON_REAL_PRECISION(digits));
        json_t *read_back = json_loads(text, JSON_DECODE_ANY, NULL);
        bool done = digits == DBL_DECIMAL_DIG || json_equal(value, read_back);
        if (done)
            buffer_append_text(out, text ? text : "null");
        json_decref(read_back);
        free(text);
        if (done)
            return;
    }
}

void map_write(const Map *map, Buffer *out)
{
    buffer_printf(out, "{\"map_version\": %d, \"grid\": \"%s\", \"origin\": [%d, %d]",
                  MAP_FORMAT_VERSION, grid_names[map->grid], map->origin.x, map->origin.y);
    write_rows(map, out);
    write_levels(map, ",\n \"heights\": ", &map->heights, out);
    write_levels(map, ",\n \"water\": ", &map->water, out);
    write_paths(map, out);
    write_caves(map, out);
    for (void *at = json_object_iter(map->extra); at; at = json_object_iter_next(map->extra, at)) {
        buffer_append_text(out, ",\n ");
        json_append_string(out, json_object_iter_key(at));
        buffer_append_text(out, ": ");
        write_unknown_value(json_object_iter_value(at), out);
    }
    buffer_append_text(out, "}\n");
}
