// Writes a resolution as JSON, straight from its planes.
#include <stdlib.h>

#include "core/json.h"
#include "core/memory.h"
#include "core/numerals.h"
#include "core/resolve.h"

// Tiles are numbered for the reply as they are first met.
typedef struct {
    Numeral *numerals; // by TileId; 0 until then
    TileId *met;
    size_t met_count;
} Numbering;

static void number_tile(Numbering *numbering, TileId tile)
{
    APPEND(numbering->met, numbering->met_count, tile);
    numbering->numerals[tile] = numeral_of((uint32_t)numbering->met_count);
}

static uint8_t *put_tiles(Numbering *numbering, const TileId *tiles, size_t count, uint8_t *at)
{
    const Numeral *numerals = numbering->numerals;
    for (size_t i = 0; i < count; i++) {
        if (__builtin_expect(!numerals[tiles[i]], 0))
            number_tile(numbering, tiles[i]);
        at = numeral_put(at, numerals[tiles[i]]);
    }
    return at;
}

// Most of an overlay layer is runs of nothing.
static void write_row(Numbering *numbering, const TileId *tiles, size_t width, Buffer *out)
{
    enum { RUN = 8 };
    static const TileId blank[RUN] = {0};
    static const char blank_text[2 * RUN + 1] = "0,0,0,0,0,0,0,0,";
    uint8_t *at = buffer_reserve(out, (width + 1) * NUMERAL_ROOM);
    size_t x = 0;
    *at++ = '[';
    for (; x + RUN <= width; x += RUN) {
        if (memcmp(tiles + x, blank, sizeof blank) == 0)
            at = mempcpy(at, blank_text, sizeof blank_text - 1);
        else
            at = put_tiles(numbering, tiles + x, RUN, at);
    }
    at = put_tiles(numbering, tiles + x, width - x, at);
    at[-1] = ']';
    *at++ = ',';
    out->size = (size_t)(at - out->data);
}

static bool write_layer(const Resolution *resolution, const Layer *layer, Numbering *numbering,
                        const Limits *limits, Buffer *out, Problem *problem)
{
    enum { RESERVE_STEP = 1 << 16 };
    size_t width = resolution_plane_width(resolution, layer->on_vertices);
    size_t height = resolution_plane_size(resolution, layer->on_vertices) / width;
    size_t reserved = out->size;
    buffer_append_text(out, "{\"name\":");
    json_append_string(out, layer->name);
    buffer_append_text(out, ",\"role\":");
    json_append_string(out, layer_role_names[layer->role]);
    if (layer->on_vertices) {
        bool by_half = grid_vertex_extra(resolution->grid) == 1;
        buffer_append_text(out, by_half ? ",\"offset\":[-0.5,-0.5]" : ",\"offset\":[-1,-1]");
    }
    buffer_append_text(out, ",\"rows\":[");
    for (size_t y = 0; y < height; y++) {
        write_row(numbering, layer->tiles + y * width, width, out);
        if (out->size - reserved < RESERVE_STEP)
            continue;
        if (!limits_reserve(limits, out->size - reserved, "the reply", problem))
            return false;
        reserved = out->size;
    }
    out->size--;
    buffer_append_text(out, "]}");
    return true;
}

static void write_integer(Buffer *out, const char *before, int64_t number)
{
    char digits[24], *first = digits + sizeof digits;
    for (uint64_t rest = (uint64_t)llabs(number); rest || first == digits + sizeof digits;
         rest /= 10)
        *--first = (char)('0' + rest % 10);
    if (number < 0)
        *--first = '-';
    buffer_append_text(out, before);
    buffer_append(out, first, (size_t)(digits + sizeof digits - first));
}

static void write_missing(const Resolution *resolution, Buffer *out)
{
    buffer_append_text(out, ",\"missing\":[");
    for (size_t i = 0; i < resolution->missing_count; i++) {
        const MissingMask *missing = &resolution->missing[i];
        buffer_append_text(out, i ? ",{\"terrain\":" : "{\"terrain\":");
        json_append_string(out, missing->terrain);
        if (missing->on) {
            buffer_append_text(out, ",\"on\":");
            json_append_string(out, missing->on);
        }
        write_integer(out, ",\"mask\":", missing->mask);
        write_integer(out, ",\"cells\":", (int64_t)missing->cells);
        write_integer(out, ",\"first\":[", missing->first.x);
        write_integer(out, ",", missing->first.y);
        buffer_append_text(out, "]}");
    }
    buffer_append_text(out, "]");
}

static void write_tail(const Resolution *resolution, const Rules *rules, const Numbering *numbering,
                       Buffer *out)
{
    buffer_append_text(out, "],\"tiles\":[null");
    for (size_t i = 0; i < numbering->met_count; i++) {
        buffer_append_text(out, ",");
        json_append_string(out, rules_tile_name(rules, numbering->met[i]));
    }
    buffer_append_text(out, "]");
    write_missing(resolution, out);
    if (resolution->explanation) {
        buffer_append_text(out, ",\"explain\":");
        json_append(out, resolution->explanation);
    }
    buffer_append_text(out, ",\"warnings\":");
    json_append(out, resolution->warnings);
    buffer_append_text(out, "}\n");
}

bool resolution_write_json(const Resolution *resolution, const Rules *rules, const Limits *limits,
                           Buffer *out, Problem *problem)
{
    size_t cells = (size_t)resolution->width * (size_t)resolution->height;
    // Room for a usual reply, so that a large one is not moved as it grows.
    buffer_reserve(out, cells * (2 * resolution->layer_count + 1));
    buffer_append_text(out, "{\"grid\":");
    json_append_string(out, grid_names[resolution->grid]);
    write_integer(out, ",\"origin\":[", resolution->origin.x);
    write_integer(out, ",", resolution->origin.y);
    write_integer(out, "],\"width\":", resolution->width);
    write_integer(out, ",\"height\":", resolution->height);
    buffer_append_text(out, ",\"layers\":[");

    Numbering numbering = {xcalloc((size_t)rules_tile_count(rules) + 1, sizeof(Numeral)), NULL, 0};
    numbering.numerals[0] = numeral_of(0);
    bool ok = true;
    for (size_t i = 0; ok && i < resolution->layer_count; i++) {
        buffer_append_text(out, i ? "," : "");
        ok = write_layer(resolution, &resolution->layers[i], &numbering, limits, out, problem);
    }
    write_tail(resolution, rules, &numbering, out);
    free(numbering.numerals);
    free(numbering.met);
    return ok;
}
