// Turns the symbols of a map document's rows into terrains.
#include <stdlib.h>
#include <string.h>

#include "core/document/rows.h"
#include "core/memory.h"

typedef struct {
    const Rows *rows;
    const json_t *legend;
    Map *map;
    Problem *problem;
    uint32_t *known[ROW_KIND_COUNT]; // by symbol: its terrain + 1, or 0 until it is first met
} LegendDecoder;

static bool name_terrain(const LegendDecoder *decoder, const json_t *name, MapTerrain *terrain)
{
    *terrain = 0;
    if (!json_is_null(name) && !json_is_string(name))
        return failure(decoder->problem, PROBLEM_INVALID,
                       "its entry in the legend must be a terrain's name or null");
    if (json_string_length(name) == 0)
        return true;
    *terrain = map_add_terrain(decoder->map, json_string_value(name));
    return *terrain || failure(decoder->problem, PROBLEM_TOO_LARGE,
                               "the map has more than the limit of %d terrains", MAP_MAX_TERRAINS);
}

static bool decode_character(const LegendDecoder *decoder, MapTerrain symbol, MapTerrain *terrain)
{
    static const char *const selectors[] = {"", "\ufe0f", "\ufe0e"};
    char ascii[] = {(char)symbol, '\0'};
    const char *character = ascii;
    if (symbol >= FIRST_WIDE_SYMBOL)
        character = decoder->rows->characters.items[symbol - FIRST_WIDE_SYMBOL];
    if (!json_is_object(decoder->legend))
        return failure(decoder->problem, PROBLEM_INVALID,
                       "a row that is a string needs a \"legend\" like {\"%s\": \"grass\"}",
                       character);
    for (size_t i = 0; i < COUNT_OF(selectors); i++) {
        char key[16];
        stpcpy(stpcpy(key, character), selectors[i]);
        const json_t *name = json_object_get(decoder->legend, key);
        if (name)
            return name_terrain(decoder, name, terrain);
    }
    return failure(decoder->problem, PROBLEM_INVALID, "\"%s\" is not in the legend", character);
}

static bool decode_index(const LegendDecoder *decoder, MapTerrain symbol, MapTerrain *terrain)
{
    const json_t *name = json_array_get(decoder->legend, symbol - 1U);
    if (json_is_object(decoder->legend)) {
        char key[16];
        snprintf(key, sizeof key, "%d", symbol - 1);
        name = json_object_get(decoder->legend, key);
    }
    if (!decoder->legend)
        return failure(decoder->problem, PROBLEM_INVALID,
                       "a row of numbers needs a \"legend\" like [\"water\", \"grass\"]");
    if (!name)
        return failure(decoder->problem, PROBLEM_INVALID, "index %d is not in the legend",
                       symbol - 1);
    return name_terrain(decoder, name, terrain);
}

static bool decode_name(const LegendDecoder *decoder, MapTerrain symbol, MapTerrain *terrain)
{
    char *quoted = xasprintf("\"%s\"", decoder->rows->names.items[symbol - 1]);
    json_error_t error;
    json_t *name = json_loads(quoted, JSON_DECODE_ANY, &error);
    free(quoted);
    if (!name)
        return failure(decoder->problem, PROBLEM_MALFORMED, "invalid JSON: %s", error.text);
    const json_t *meaning = json_object_get(decoder->legend, json_string_value(name));
    bool ok = name_terrain(decoder, meaning ? meaning : name, terrain);
    json_decref(name);
    return ok;
}

static bool learn_symbol(LegendDecoder *decoder, RowKind kind, MapTerrain symbol)
{
    static bool (*const decode[ROW_KIND_COUNT])(const LegendDecoder *, MapTerrain, MapTerrain *) = {
        decode_character, decode_index, decode_name};
    MapTerrain terrain = 0;
    if (symbol && !decode[kind](decoder, symbol, &terrain))
        return false;
    decoder->known[kind][symbol] = terrain + 1U;
    return true;
}

static bool decode_row(LegendDecoder *decoder, int32_t y)
{
    RowKind kind = decoder->rows->kinds.data[y];
    const uint32_t *known = decoder->known[kind];
    int32_t width = decoder->map->width;
    MapTerrain *cells = decoder->map->cells + (size_t)y * (size_t)width;
    for (int32_t x = 0; x < width; x++) {
        if (__builtin_expect(!known[cells[x]], 0) && !learn_symbol(decoder, kind, cells[x]))
            return failure_within(decoder->problem, "rows: row %d, column %d", y + 1, x + 1);
        cells[x] = (MapTerrain)(known[cells[x]] - 1);
    }
    return true;
}

bool rows_apply_legend(Rows *rows, const json_t *legend, Map *map, Problem *problem)
{
    map->width = rows->width;
    map->height = rows->height;
    map->cells = xrealloc_bulk(rows->symbols.data, map_cell_count(map), sizeof *map->cells);
    rows->symbols = (Buffer){0};

    LegendDecoder decoder = {rows, legend, map, problem, {0}};
    size_t bounds[ROW_KIND_COUNT] = {FIRST_WIDE_SYMBOL + (size_t)rows->characters.count,
                                     rows->index_bound, 1 + (size_t)rows->names.count};
    for (int kind = 0; kind < ROW_KIND_COUNT; kind++)
        decoder.known[kind] = xcalloc(bounds[kind], sizeof(uint32_t));
    bool ok = true;
    for (int32_t y = 0; ok && y < map->height; y++)
        ok = decode_row(&decoder, y);
    for (int kind = 0; kind < ROW_KIND_COUNT; kind++)
        free(decoder.known[kind]);
    return ok;
}
