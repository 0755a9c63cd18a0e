// Reading the map a strip at a time into hexes, spandrels and posts.
#include "art/mesh/strip.h"

#include <stdlib.h>
#include <string.h>

#include "art/mesh/height.h"
#include "core/memory.h"

enum { FIRST_PLACE = 2, COLUMNS_AT_POST = 4 };

const int spandrel_side_of[HEX_EDGES] = {2, 2, 0, 0, 1, 1};

static float lowest_level(const Map *map, const Levels *levels, float lowest)
{
    size_t count = levels->values ? map_cell_count(map) * (size_t)levels->per_cell : 0;
    for (size_t i = 0; i < count; i++)
        if (levels->values[i] < lowest)
            lowest = levels->values[i];
    return lowest;
}

// A level below everything, and below level 0, so that the chunks of most maps share it.
static float base_height(const Map *map, double step)
{
    float lowest = lowest_level(map, &map->heights, 0);
    for (size_t i = 0; i < map->cave_count; i++)
        lowest = lowest_level(map, &map->caves[i].floor, lowest);
    return height_snap(lowest * step - fmax(step, -lowest * step * 1e-6));
}

StripFrame strip_frame(const Map *map, const MeshOptions *options, FacePart top)
{
    StripFrame frame = {
        map, options, {1, .top = top}, .turned = grid_shape(map->grid) == SHAPE_HEX_POINTY};
    if (top == PART_GROUND) {
        frame.plan.layer_count += options->format == MESH_SVG ? 0 : (int)map->cave_count;
        frame.plan.has_base = options->closed;
        frame.plan.base = options->closed ? base_height(map, options->step) : 0;
    }
    frame.strip_count = frame.turned ? map->height : map->width;
    frame.hex_count = (frame.turned ? map->width : map->height) + 2;
    frame.place_count = 2 * frame.hex_count + 2 * FIRST_PLACE;
    return frame;
}

// A base, and a floor and a ceiling for each layer.
static size_t column_room(const StripFrame *frame)
{
    return frame->plan.layer_count == 1 ? 2 : 2 * (size_t)frame->plan.layer_count + 1;
}

size_t strip_size(const StripFrame *frame)
{
    size_t surfaces = column_room(frame) * sizeof(Surface);
    size_t post = sizeof(Post) + COLUMNS_AT_POST * column_room(frame) * sizeof(Rung);
    size_t hex = sizeof(StripHex) + (size_t)frame->plan.layer_count * sizeof(Hollow) + surfaces;
    return (size_t)frame->hex_count * hex +
           (size_t)frame->place_count * (sizeof(StripSpandrel) + surfaces + 2 * post);
}

void strip_init(Strip *strip, const StripFrame *frame)
{
    size_t hexes = (size_t)frame->hex_count, places = (size_t)frame->place_count;
    size_t layers = (size_t)frame->plan.layer_count, room = column_room(frame);
    *strip = (Strip){.hexes = xcalloc(hexes, sizeof(StripHex)),
                     .spandrels = xcalloc(places, sizeof(StripSpandrel)),
                     .posts = xcalloc(2 * places, sizeof(Post)),
                     .hollows = xcalloc(hexes * layers, sizeof(Hollow)),
                     .surfaces = xmalloc((hexes + places) * room, sizeof(Surface)),
                     .rungs = xmalloc(2 * places * COLUMNS_AT_POST * room, sizeof(Rung))};
    strip->inner_posts = strip->posts + places;
    for (size_t i = 0; i < hexes; i++) {
        strip->hexes[i].hollows = strip->hollows + i * layers;
        strip->hexes[i].plot.column = (Column){strip->surfaces + i * room, 0, HEX_EDGES};
    }
    for (size_t i = 0; i < places; i++)
        strip->spandrels[i].plot.column =
            (Column){strip->surfaces + (hexes + i) * room, 0, SPANDREL_SIDES};
    for (size_t i = 0; i < 2 * places; i++)
        strip->posts[i].rungs = strip->rungs + i * COLUMNS_AT_POST * room;
}

void strip_free(Strip *strip)
{
    free(strip->hexes);
    free(strip->spandrels);
    free(strip->posts);
    free(strip->hollows);
    free(strip->surfaces);
    free(strip->rungs);
}

static Cell cell_of(const StripFrame *frame, int strip, int hex)
{
    const Map *map = frame->map;
    return frame->turned ? (Cell){map->origin.x + map->width - hex, map->origin.y + strip}
                         : (Cell){map->origin.x + strip, map->origin.y + hex - 1};
}

// Worked out from absolute whole numbers, so that every chunk finds the same point.
static Point plan_of(const StripFrame *frame, int half_strips, int quarters)
{
    const double half_pitch = 0.43301270189221932338; // the root of 3, quartered
    const Map *map = frame->map;
    if (!frame->turned)
        return (Point){(2.0 * map->origin.x + half_strips) * half_pitch,
                       map->origin.y - 1 + (quarters - 2 * FIRST_PLACE) / 4.0};
    return (Point){map->origin.x + map->width + 0.5 - (quarters - 2 * FIRST_PLACE) / 4.0,
                   (2.0 * map->origin.y + half_strips) * half_pitch};
}

static void clear(Strip *strip, const StripFrame *frame, int index)
{
    for (int place = 0; place < frame->place_count; place++) {
        strip->inner_posts[place].plan = plan_of(frame, 2 * index, 2 * place);
        strip->posts[place].plan = plan_of(frame, 2 * index + 1, 2 * place + 1);
        strip->inner_posts[place].count = strip->posts[place].count = 0;
        memset(strip->spandrels[place].hexes, 0, sizeof strip->spandrels[place].hexes);
    }
}

// False, with heights of 0, where the cell has no level.
static bool read_heights(const StripFrame *frame, const Levels *levels, size_t index, float *y)
{
    bool present = !isnan(levels_at(levels, index, 0));
    for (int corner = 0; corner < HEX_EDGES; corner++) {
        if (corner > 0 && levels->per_cell != HEX_EDGES) {
            y[corner] = y[0];
            continue;
        }
        float level = levels_at(levels, index, (corner + frame->turned) % HEX_EDGES);
        y[corner] = isnan(level) ? 0 : height_snap(level * frame->options->step);
    }
    return present;
}

static void read_hex(StripHex *hex, const StripFrame *frame, Cell cell)
{
    const Map *map = frame->map;
    int apron = frame->options->apron;
    int x = cell.x - map->origin.x, y = cell.y - map->origin.y;
    size_t index = map_contains(map, cell) ? map_index(map, cell) : 0;
    MapTerrain terrain = map_contains(map, cell) ? map->cells[index] : 0;
    hex->owned = x >= apron && x < map->width - apron && y >= apron && y < map->height - apron;

    Hollow *sky = hex->hollows;
    if (terrain && frame->plan.top == PART_GROUND)
        read_heights(frame, &map->heights, index, sky->floor);
    else if (terrain && !read_heights(frame, &map->water, index, sky->floor))
        terrain = 0;
    for (int corner = 0; corner < HEX_EDGES; corner++)
        sky->ceiling[corner] = INFINITY;
    sky->terrain = terrain;
    hex->identity = (FaceHex){cell, terrain};

    for (int layer = 1; layer < frame->plan.layer_count; layer++) {
        const MapCave *cave = &map->caves[layer - 1];
        Hollow *hollow = &hex->hollows[layer];
        bool present = terrain && read_heights(frame, &cave->floor, index, hollow->floor) &&
                       read_heights(frame, &cave->ceiling, index, hollow->ceiling);
        hollow->terrain = present ? terrain : 0;
    }
}

// A closed chunk is a solid by itself, so the faces of other chunks count as missing.
static void raise_plot(Plot *plot, const StripFrame *frame, const Hollow *hollows, bool owned)
{
    Column *column = &plot->column;
    column->count = 0;
    if (owned || !frame->plan.has_base)
        column_stack(column, &frame->plan, hollows);
    for (int i = 0; i < column->count; i++)
        for (int corner = 0; corner < column->corner_count; corner++)
            post_add(plot->posts[corner], column->surfaces[i].y[corner]);
}

static void link_hex(StripHex *hex, Strip *strip, Strip *behind, int place)
{
    Post **posts = hex->plot.posts;
    posts[HEX_N] = &strip->inner_posts[place - 1];
    posts[HEX_NE] = &strip->posts[place - 1];
    posts[HEX_SE] = &strip->posts[place];
    posts[HEX_S] = &strip->inner_posts[place + 1];
    posts[HEX_SW] = &behind->posts[place];
    posts[HEX_NW] = &behind->posts[place - 1];
    for (int side = 0; side < HEX_EDGES; side++) {
        StripSpandrel *spandrel = side < HEX_S ? &strip->spandrels[place - 1 + side]
                                               : &behind->spandrels[place + 4 - side];
        hex->spandrels[side] = spandrel;
        spandrel->hexes[spandrel_side_of[side]] = hex;
        spandrel->plot.posts[spandrel_side_of[side]] = posts[(side + 1) % HEX_EDGES];
    }
}

// Shapes the floor, or the ceiling, that a spandrel has in one layer. Returns its terrain.
static MapTerrain shape_surface(const StripSpandrel *spandrel, const Map *map, int layer,
                                bool ceiling, float *y)
{
    static const int hex_sides[2][SPANDREL_SIDES] = {{2, 4, 0}, {3, 5, 1}};
    const int *hex_side = hex_sides[spandrel->hexes[0]->spandrels[3] == spandrel];
    SpandrelSide sides[SPANDREL_SIDES];
    for (int side = 0; side < SPANDREL_SIDES; side++) {
        const Hollow *hollow = &spandrel->hexes[side]->hollows[layer];
        const float *offer = ceiling ? hollow->ceiling : hollow->floor;
        sides[side] =
            (SpandrelSide){map_terrain_name(map, hollow->terrain),
                           offer[(hex_side[side] + 1) % HEX_EDGES], offer[hex_side[side]]};
    }
    Spandrel shaped;
    if (!spandrel_shape(sides, &shaped))
        return 0;
    memcpy(y, shaped.heights, sizeof shaped.heights);
    return spandrel->hexes[shaped.terrain_side]->hollows[layer].terrain;
}

static void shape_spandrel(StripSpandrel *spandrel, const StripFrame *frame)
{
    const StripHex *owner = NULL;
    spandrel->plot.column.count = 0;
    for (int side = 0; side < SPANDREL_SIDES; side++) {
        const StripHex *hex = spandrel->hexes[side];
        if (!hex)
            return;
        if (hex->identity.terrain && (!owner || hex->rank < owner->rank))
            owner = hex;
    }
    if (!owner)
        return;
    Hollow hollows[MESH_MAX_CAVES + 1];
    hollows[0] = (Hollow){.ceiling = {INFINITY, INFINITY, INFINITY}};
    hollows[0].terrain = shape_surface(spandrel, frame->map, 0, false, hollows[0].floor);
    for (int layer = 1; layer < frame->plan.layer_count; layer++) {
        Hollow *hollow = &hollows[layer];
        *hollow = (Hollow){0};
        hollow->terrain = shape_surface(spandrel, frame->map, layer, false, hollow->floor);
        if (hollow->terrain)
            shape_surface(spandrel, frame->map, layer, true, hollow->ceiling);
    }
    spandrel->owned = owner->owned;
    raise_plot(&spandrel->plot, frame, hollows, spandrel->owned);
}

void strip_load(Strip *strip, Strip *behind, const StripFrame *frame, int index)
{
    bool shifted = grid_is_shifted(frame->map->grid, cell_of(frame, index, 0));
    clear(strip, frame, index);
    for (int i = 0; i < frame->hex_count; i++) {
        StripHex *hex = &strip->hexes[i];
        hex->rank = (int64_t)index * frame->hex_count + i;
        read_hex(hex, frame, cell_of(frame, index, i));
        link_hex(hex, strip, behind, FIRST_PLACE + 2 * i + (shifted != frame->turned));
        raise_plot(&hex->plot, frame, hex->hollows, hex->owned);
    }
    for (int place = 0; place < frame->place_count; place++)
        shape_spandrel(&behind->spandrels[place], frame);
}
