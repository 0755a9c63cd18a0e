// Little-endian integers, text and id tables, checked as they are read.
#include "game/rules/codec.h"

#include <endian.h>
#include <string.h>

#include "core/number.h"
#include "core/text.h"

void codec_fail(Codec *codec, const char *what)
{
    if (!codec->failed)
        problem_set(codec->problem, PROBLEM_MALFORMED, "the save is damaged: %s", what);
    codec->failed = true;
}

// The next `size` bytes of the save, or NULL.
static const uint8_t *take(Codec *codec, size_t size)
{
    if (size > codec->in.size)
        codec_fail(codec, "it ends too soon");
    if (codec->failed)
        return NULL;
    const uint8_t *data = codec->in.data;
    codec->in = (Bytes){data + size, codec->in.size - size};
    return data;
}

uint8_t *codec_span(Codec *codec, size_t size)
{
    if (codec_reading(codec))
        return (uint8_t *)take(codec, size);
    uint8_t *span = buffer_reserve(codec->out, size);
    codec->out->size += size;
    return span;
}

static inline void codec_bytes(Codec *codec, void *data, size_t size)
{
    uint8_t *saved = codec_span(codec, size);
    if (codec->out)
        memcpy(saved, data, size);
    else if (saved)
        memcpy(data, saved, size);
}

int codec_int(Codec *codec, int value, int low, int high)
{
    uint32_t word = htole32((uint32_t)clamp_int(value, low, high));
    codec_bytes(codec, &word, sizeof word);
    if (codec->out)
        return value;
    value = (int)le32toh(word);
    if (value < low || value > high)
        codec_fail(codec, "a number is out of range");
    return codec->failed ? low : value;
}

bool codec_flag(Codec *codec, bool value)
{
    uint8_t byte = value;
    codec_bytes(codec, &byte, 1);
    return byte != 0;
}

uint64_t codec_wide(Codec *codec, uint64_t value)
{
    uint64_t word = htole64(value);
    codec_bytes(codec, &word, sizeof word);
    return le64toh(word);
}

void codec_text(Codec *codec, char *text, size_t size)
{
    codec_bytes(codec, text, size);
    if (codec->out)
        return;
    text[size - 1] = '\0';
    text_make_printable(text);
}

static int table_size(const Content *content, IdTable table)
{
    const int sizes[TABLE_COUNT] = {content->item_count,
                                    content->recipe_count,
                                    content->species_count,
                                    content->weather_count,
                                    content->omen_count,
                                    TERRAIN_COUNT,
                                    PROP_COUNT,
                                    ORE_COUNT,
                                    SITE_KIND_COUNT};
    return sizes[table];
}

static const char *id_of(const Content *content, IdTable table, int entry)
{
    switch (table) {
    case TABLE_ITEMS:
        return content->items[entry].look.id;
    case TABLE_RECIPES:
        return content->recipes[entry].look.id;
    case TABLE_SPECIES:
        return content->species[entry].look.id;
    case TABLE_WEATHERS:
        return content->weathers[entry].look.id;
    case TABLE_TERRAINS:
        return terrain_names[entry];
    case TABLE_PROPS:
        return prop_names[entry];
    case TABLE_ORES:
        return ore_names[entry];
    case TABLE_SITE_KINDS:
        return site_kind_names[entry];
    default:
        return content->omens[entry].look.id;
    }
}

// The id that has taken the place of a retired one; otherwise the same id.
static const char *successor_of(const Content *content, IdTable table, const char *id)
{
    const json_t *retired =
        table == TABLE_ITEMS ? content->retired_items : content->retired_recipes;
    const char *successor = json_string_value(json_object_get(retired, id));
    return successor && (table == TABLE_ITEMS || table == TABLE_RECIPES) ? successor : id;
}

// Looks first where the entry used to be, which is nearly always where it still is.
static int find_id(const Content *content, IdTable table, const char *id, int saved)
{
    int size = table_size(content, table);
    for (int i = 0; i < size; i++) {
        if (strcmp(id_of(content, table, (saved + i) % size), id) == 0)
            return (saved + i) % size;
    }
    return -1;
}

static void code_table(Codec *codec, IdTable table)
{
    SavedTable *saved = &codec->tables[table];
    saved->count = codec_int(codec, table_size(codec->content, table), 0, CODEC_MAX_ENTRIES);
    for (int entry = 0; entry < saved->count; entry++) {
        if (codec->out) {
            const char *id = id_of(codec->content, table, entry);
            buffer_append(codec->out, id, strlen(id) + 1);
            saved->now[entry] = entry;
            continue;
        }
        const uint8_t *id = take(codec, strnlen((const char *)codec->in.data, codec->in.size) + 1);
        saved->ids[entry] = id ? (const char *)id : "";
        const char *id_now = successor_of(codec->content, table, saved->ids[entry]);
        saved->now[entry] = find_id(codec->content, table, id_now, entry);
    }
}

// Version 1 listed no ids for these tables, and numbered their entries in this order.
static const char *const version_1_ids[TABLE_COUNT][17] = {
    [TABLE_TERRAINS] = {"ocean", "water", "sand", "marsh", "dirt", "grass", "meadow", "heath",
                        "forest", "pine", "rock", "snow", "field"},
    [TABLE_PROPS] = {"none", "berries", "herbs", "mushrooms", "nuts", "hive", "grain", "flax",
                     "reeds", "clay", "flint", "boulder", "bones", "driftwood", "shells", "salt"},
    [TABLE_ORES] = {"none", "copper", "tin", "iron"},
    [TABLE_SITE_KINDS] = {"sanctum", "summit", "stones", "ruin", "cave"},
};

static void assume_table(Codec *codec, IdTable table)
{
    SavedTable *saved = &codec->tables[table];
    for (const char *const *id = version_1_ids[table]; *id; id++) {
        saved->ids[saved->count] = *id;
        saved->now[saved->count++] = find_id(codec->content, table, *id, 0);
    }
}

void codec_tables(Codec *codec)
{
    for (IdTable table = 0; table < TABLE_COUNT; table++) {
        if (version_1_ids[table][0] && !codec_since(codec, 2))
            assume_table(codec, table);
        else
            code_table(codec, table);
    }
}

int codec_table_size(const Codec *codec, IdTable table)
{
    return codec->tables[table].count;
}

void codec_refuse_entry(Codec *codec, IdTable table, int saved)
{
    static const char *const nouns[TABLE_COUNT] = {
        "item", "recipe", "creature", "weather", "omen", "terrain", "prop", "ore", "site"};
    const SavedTable *entries = &codec->tables[table];
    if (saved >= entries->count)
        codec_fail(codec, "it uses an id that it does not list");
    if (codec->failed)
        return;
    problem_set(
        codec->problem, PROBLEM_INVALID,
        "the save has the %s \"%s\", which this game's data lacks; was it played with --data?",
        nouns[table], entries->ids[saved]);
    codec->failed = true;
}

int codec_entry(Codec *codec, IdTable table, int entry)
{
    int saved = codec_int(codec, entry, 0, CODEC_MAX_ENTRIES - 1);
    return codec->out ? entry : codec_renumber(codec, table, saved);
}
