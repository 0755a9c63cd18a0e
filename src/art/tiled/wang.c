// Reads a tileset's wangsets of any version, or the terrains before those.
#include "art/tiled/wang.h"

#include <stdlib.h>
#include <string.h>

#include "art/tiled/tiled.h"
#include "art/tiled/tree.h"
#include "core/memory.h"
#include "core/text.h"

enum { MAX_LONE_TILES = 256 };

Pixel tiled_colour(const char *text)
{
    text = text ? text + (*text == '#') : "";
    size_t digits = strspn(text, "0123456789abcdefABCDEF");
    if (text[digits] || (digits != 6 && digits != 8))
        return (Pixel){0};
    unsigned long value = strtoul(text, NULL, 16);
    return (Pixel){(uint8_t)(value >> 16), (uint8_t)(value >> 8), (uint8_t)value, 255};
}

// Tiled lets a colour go without a name, and it then has its wangset's, or have that of another in
// its list. `taken` holds the list's names so far.
static char *colour_name(const json_t *colours, size_t index, const char *set_name, Names *taken)
{
    const char *own = tiled_text(json_array_get(colours, index), "name");
    int32_t count = taken->count;
    bool is_distinct = own ? names_add(taken, own) == count : json_array_size(colours) == 1;
    return is_distinct ? xasprintf("%.200s", own ?: set_name)
                       : xasprintf("%.200s %zu", own ?: set_name, index + 1);
}

static bool add_colours(Wangs *wangs, WangSet *set, const json_t *colours, const char *set_name,
                        Problem *problem)
{
    Names taken = {0};
    for (size_t i = 0; i < json_array_size(colours) && wangs->names.count <= WANG_MAX_TERRAINS;
         i++) {
        int32_t known = wangs->names.count;
        char *name = colour_name(colours, i, set_name, &taken);
        text_make_printable(name);
        int32_t terrain = names_add(&wangs->names, name);
        free(name);
        if (terrain == known)
            APPEND(wangs->colours, known,
                   tiled_colour(tiled_text(json_array_get(colours, i), "color")));
        APPEND(set->colours, set->colour_count, (int16_t)terrain);
    }
    names_free(&taken);
    return wangs->names.count <= WANG_MAX_TERRAINS ||
           failure(problem, PROBLEM_TOO_LARGE, "more than the limit of %d terrains",
                   WANG_MAX_TERRAINS);
}

// Exactly `count` numbers, from a list or from text with commas. One that is left blank is -1.
static bool read_numbers(const json_t *value, int64_t *numbers, int count)
{
    const char *text = json_string_value(value);
    for (int i = 0; i < count; i++) {
        if (!text) {
            if (!json_to_integer(json_array_get(value, (size_t)i), -1, INT32_MAX, &numbers[i]))
                return false;
            continue;
        }
        char *end = NULL;
        long number = strtol(text, &end, 10);
        numbers[i] = end == text ? -1 : number;
        if (*end != (i + 1 < count ? ',' : '\0'))
            return false;
        text = end + 1;
    }
    return true;
}

// Before version 1.5 it could be a hexadecimal digit for each colour, the first one last.
static bool read_wang_id(const json_t *value, int64_t colours[MAX_EDGES])
{
    const char *text = json_string_value(value);
    if (!text || strncmp(text, "0x", 2) != 0)
        return read_numbers(value, colours, MAX_EDGES);
    unsigned long digits = strtoul(text, NULL, 16);
    for (int bit = 0; bit < MAX_EDGES; bit++)
        colours[bit] = (int64_t)(digits >> 4 * bit & 15);
    return true;
}

// Colours count from 1.
static bool add_tile(WangSet *set, int32_t id, const int64_t colours[MAX_EDGES])
{
    WangTile tile = {.id = id};
    for (int bit = 0; bit < MAX_EDGES; bit++) {
        if (colours[bit] > (int64_t)set->colour_count)
            return false;
        tile.terrains[bit] = colours[bit] > 0 ? set->colours[colours[bit] - 1] : NO_TERRAIN;
    }
    APPEND(set->tiles, set->tile_count, tile);
    return true;
}

static Scheme scheme_in_use(const WangSet *set, const char *type)
{
    if (type && strcmp(type, "corner") == 0)
        return SCHEME_CORNER;
    if (type && strcmp(type, "edge") == 0)
        return SCHEME_EDGE;
    unsigned used = 0;
    for (size_t i = 0; i < set->tile_count; i++)
        for (int bit = 0; bit < MAX_EDGES; bit++)
            used |= (unsigned)(set->tiles[i].terrains[bit] != NO_TERRAIN) << bit;
    if (!(used & SQUARE_SIDES))
        return SCHEME_CORNER;
    return used & SQUARE_CORNERS ? SCHEME_BLOB : SCHEME_EDGE;
}

static void read_lone_tiles(WangSet *set, const json_t *node)
{
    const char *text = json_string_value(tiled_property(node, "lone"));
    double ids[MAX_LONE_TILES];
    int count = text ? text_to_reals(text, ",", INT32_MAX, ids, MAX_LONE_TILES) : 0;
    for (int i = 0; i < count; i++)
        APPEND(set->lone, set->lone_count, (int32_t)ids[i]);
}

static bool read_wangset(Wangs *wangs, WangSet *set, const json_t *node, const char *name,
                         Problem *problem)
{
    // Before version 1.5, sides and corners each had a list of colours.
    const json_t *edge_colours = json_object_get(node, "edgecolors");
    if (!add_colours(wangs, set, json_object_get(node, "colors"), name, problem) ||
        !add_colours(wangs, set, edge_colours, name, problem) ||
        !add_colours(wangs, set, json_object_get(node, "cornercolors"), name, problem))
        return false;
    const json_t *tiles = json_object_get(node, "wangtiles");
    for (size_t i = 0; i < json_array_size(tiles); i++) {
        const json_t *tile = json_array_get(tiles, i);
        int id = 0;
        int64_t colours[MAX_EDGES] = {0};
        if (!json_get_int(tile, "tileid", JSON_REQUIRED, 0, INT32_MAX, &id, problem))
            return false;
        bool ok = read_wang_id(json_object_get(tile, "wangid"), colours);
        for (int bit = 1; bit < MAX_EDGES; bit += 2)
            if (colours[bit] > 0 && colours[bit] < INT32_MAX)
                colours[bit] += (int64_t)json_array_size(edge_colours);
        if (!ok || !add_tile(set, id, colours))
            return failure(problem, PROBLEM_INVALID,
                           "tile %d: its wangid is not eight of the wangset's colours", id);
    }
    set->scheme = scheme_in_use(set, tiled_text(node, "type"));
    read_lone_tiles(set, node);
    return true;
}

// A tile lists its terrains from 0: top left, top right, bottom left, bottom right.
static bool read_old_terrains(Wangs *wangs, WangSet *set, const json_t *terrains, json_t *tiles,
                              Problem *problem)
{
    set->scheme = SCHEME_CORNER;
    if (!add_colours(wangs, set, terrains, "terrain", problem))
        return false;
    for (void *at = json_object_iter(tiles); at; at = json_object_iter_next(tiles, at)) {
        const json_t *value = json_object_get(json_object_iter_value(at), "terrain");
        int64_t id = 0, corners[4] = {0}, colours[MAX_EDGES] = {0};
        if (!value || !text_to_integer(json_object_iter_key(at), 0, INT32_MAX, &id))
            continue;
        bool ok = read_numbers(value, corners, 4);
        for (int i = 0; i < 4; i++)
            if (corners[i] < (int64_t)set->colour_count) // or it is left over from a deleted one
                colours[tiled_corner_bit(i)] = corners[i] + 1;
        if (!ok || !add_tile(set, (int32_t)id, colours))
            return failure(problem, PROBLEM_INVALID,
                           "tile %d: its terrain is not four of the tileset's terrains", (int)id);
    }
    return true;
}

static WangSet *new_set(Wangs *wangs)
{
    APPEND(wangs->sets, wangs->set_count, (WangSet){0});
    return &wangs->sets[wangs->set_count - 1];
}

// Wangsets that were never named must not lend one name to the colours of them all.
static char *wangset_name(const json_t *tileset, const json_t *nodes, size_t index)
{
    const char *own = tiled_text(json_array_get(nodes, index), "name");
    if (own && strcmp(own, "Unnamed Set") != 0)
        return xasprintf("%.200s", own);
    const char *owner = tiled_text(tileset, "name") ?: "wangset";
    return json_array_size(nodes) == 1 ? xasprintf("%.200s", owner)
                                       : xasprintf("%.200s %zu", owner, index + 1);
}

bool wangs_read(const json_t *tileset, json_t *tiles, const Limits *limits, Wangs *wangs,
                Problem *problem)
{
    *wangs = (Wangs){0};
    const json_t *terrains = json_object_get(tileset, "terrains");
    if (json_array_size(terrains) > 0 &&
        !read_old_terrains(wangs, new_set(wangs), terrains, tiles, problem))
        return false;
    const json_t *nodes = json_object_get(tileset, "wangsets");
    bool ok = true;
    for (size_t i = 0; ok && i < json_array_size(nodes); i++) {
        char *name = wangset_name(tileset, nodes, i);
        ok = (limits_check(limits, problem) &&
              read_wangset(wangs, new_set(wangs), json_array_get(nodes, i), name, problem)) ||
             failure_within(problem, "wangset \"%s\"", name);
        free(name);
    }
    return ok;
}

void wangs_free(Wangs *wangs)
{
    for (size_t i = 0; i < wangs->set_count; i++) {
        free(wangs->sets[i].tiles);
        free(wangs->sets[i].colours);
        free(wangs->sets[i].lone);
    }
    free(wangs->sets);
    free(wangs->colours);
    names_free(&wangs->names);
    *wangs = (Wangs){0};
}
