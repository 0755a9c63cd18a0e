// The land's part of a save.
#include <stddef.h>
#include <string.h>

#include "game/rules/codec.h"

// Where each field of a hex lies in its record. Version 1 had one byte of flags, and ended with
// the building, which the list of structures also gives.
enum {
    AT_TERRAIN,
    AT_HEIGHT,
    AT_FLAGS,
    AT_PROP,
    AT_PROP_TAKEN,
    AT_LAND_TAKEN,
    AT_ORE,
    AT_ORE_LEFT,
    AT_MORE_FLAGS,
    HEX_RECORD_SIZE
};

enum { MAX_ORIGIN = 1 << 30 };

// Every turn writes every hex, so fields that lie together in both are copied together.
_Static_assert(offsetof(Hex, height) == AT_HEIGHT &&
                   offsetof(Hex, ore_left) - offsetof(Hex, prop) == AT_ORE_LEFT - AT_PROP,
               "a hex's bytes are in the order of its record");

static void write_hex(const Hex *hex, uint8_t *record)
{
    const uint8_t *fields = (const uint8_t *)hex;
    memcpy(record + AT_TERRAIN, fields + offsetof(Hex, terrain), AT_FLAGS - AT_TERRAIN);
    record[AT_FLAGS] = (uint8_t)hex->flags;
    memcpy(record + AT_PROP, fields + offsetof(Hex, prop), AT_MORE_FLAGS - AT_PROP);
    record[AT_MORE_FLAGS] = (uint8_t)(hex->flags >> 8);
}

static void read_hex(Codec *codec, const uint8_t *record, Hex *hex)
{
    hex->terrain = (uint8_t)codec_renumber(codec, TABLE_TERRAINS, record[AT_TERRAIN]);
    hex->height = record[AT_HEIGHT];
    hex->flags = record[AT_FLAGS];
    hex->prop = (uint8_t)codec_renumber(codec, TABLE_PROPS, record[AT_PROP]);
    hex->prop_taken = record[AT_PROP_TAKEN];
    hex->land_taken = record[AT_LAND_TAKEN];
    hex->ore = (uint8_t)codec_renumber(codec, TABLE_ORES, record[AT_ORE]);
    hex->ore_left = record[AT_ORE_LEFT];
    if (codec_since(codec, 2))
        hex->flags |= (uint16_t)(record[AT_MORE_FLAGS] << 8);
}

static void code_hexes(Codec *codec, World *world)
{
    size_t count = (size_t)world_cell_count(world);
    uint8_t *records = codec_span(codec, count * HEX_RECORD_SIZE);
    if (!records)
        return;
    if (codec_reading(codec)) {
        for (size_t i = 0; i < count; i++)
            read_hex(codec, records + i * HEX_RECORD_SIZE, &world->hexes[i]);
        return;
    }
    const Hex *hexes = world->hexes;
    for (size_t i = 0; i < count; i++)
        write_hex(&hexes[i], records + i * HEX_RECORD_SIZE);
}

void codec_cell(Codec *codec, const World *world, Cell *cell)
{
    CODE_INT(cell->x, 0, world->width - 1);
    CODE_INT(cell->y, 0, world->height - 1);
}

void codec_world(Codec *codec, World *world)
{
    int width = codec_int(codec, world->width, 1, WORLD_MAX_SIDE);
    int height = codec_int(codec, world->height, 1, WORLD_MAX_SIDE);
    if (codec_reading(codec))
        world_init(world, width, height);
    code_hexes(codec, world);
    CODE_INT(world->origin.x, -MAX_ORIGIN, MAX_ORIGIN);
    CODE_INT(world->origin.y, -MAX_ORIGIN, MAX_ORIGIN);
    codec_cell(codec, world, &world->spawn);
    CODE_INT(world->village_count, 0, WORLD_MAX_VILLAGES);
    for (int i = 0; i < world->village_count; i++) {
        codec_text(codec, world->villages[i].name, WORLD_NAME_SIZE);
        codec_cell(codec, world, &world->villages[i].at);
    }
    CODE_INT(world->site_count, 0, WORLD_MAX_SITES);
    for (int i = 0; i < world->site_count; i++) {
        codec_text(codec, world->sites[i].name, WORLD_NAME_SIZE);
        codec_cell(codec, world, &world->sites[i].at);
        CODE_ENTRY(world->sites[i].kind, TABLE_SITE_KINDS);
    }
}
