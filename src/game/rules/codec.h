// Values to and from bytes. The same calls write a save and read one, so the two cannot drift.
#ifndef GAME_RULES_CODEC_H
#define GAME_RULES_CODEC_H

#include <string.h>

#include "game/rules/content.h"

// Things that a save names by id, so that their numbers are free to change.
typedef enum {
    TABLE_ITEMS,
    TABLE_RECIPES,
    TABLE_SPECIES,
    TABLE_WEATHERS,
    TABLE_OMENS,
    TABLE_TERRAINS,
    TABLE_PROPS,
    TABLE_ORES,
    TABLE_SITE_KINDS,
    TABLE_COUNT
} IdTable;

enum { CODEC_MAX_ENTRIES = MAX_RECIPES };

typedef struct {
    int count;
    int now[CODEC_MAX_ENTRIES];         // each saved number's in this content, or -1
    const char *ids[CODEC_MAX_ENTRIES]; // within the save
} SavedTable;

// Once a read has failed, the later ones give the lowest value allowed.
typedef struct {
    const Content *content;
    Buffer *out; // NULL when reading
    Bytes in;
    Problem *problem;
    bool failed;
    int version; // of the format being read or written
    SavedTable tables[TABLE_COUNT];
} Codec;

static inline bool codec_reading(const Codec *codec)
{
    return !codec->out;
}

// Whether the save has what that version of the format added. What it lacks is left 0.
static inline bool codec_since(const Codec *codec, int version)
{
    return codec->version >= version;
}

// Each codes one field, and assigns to it only when reading. They use the caller's `codec`.
#define CODE_FIELD(field, call)                                                                    \
    codec_assign(codec, &(field), &(__typeof__(field)){call}, sizeof(field))
#define CODE_INT(field, low, high) CODE_FIELD(field, codec_int(codec, (int)(field), low, high))
#define CODE_FLAG(field) CODE_FIELD(field, codec_flag(codec, field))
#define CODE_WIDE(field) CODE_FIELD(field, codec_wide(codec, field))
#define CODE_ENTRY(field, table) CODE_FIELD(field, codec_entry(codec, table, field))

static inline void codec_assign(const Codec *codec, void *field, const void *value, size_t size)
{
    if (codec_reading(codec))
        memcpy(field, value, size);
}

void codec_fail(Codec *codec, const char *what);

// Each returns the value that it wrote or read, so a field is coded as `x = codec_int(c, x, ...)`.
// A number is written within its range, so whatever is saved will load.
int codec_int(Codec *codec, int value, int low, int high);
bool codec_flag(Codec *codec, bool value);
uint64_t codec_wide(Codec *codec, uint64_t value);

// Printable text in a field of `size` bytes.
void codec_text(Codec *codec, char *text, size_t size);

// The next `size` bytes of the save: to read, or to fill in. NULL once a read has failed.
uint8_t *codec_span(Codec *codec, size_t size);

// A cell of that world.
void codec_cell(Codec *codec, const World *world, Cell *cell);

// The world's size, hexes and places. When reading, it makes the world.
void codec_world(Codec *codec, World *world);

// Every table's ids. This comes before any of the calls below.
void codec_tables(Codec *codec);

// How many entries the table has in the save.
int codec_table_size(const Codec *codec, IdTable table);

// Fails, for a saved number that is not listed or whose id the content no longer has.
void codec_refuse_entry(Codec *codec, IdTable table, int saved);

// Today's number for a saved one.
static inline int codec_renumber(Codec *codec, IdTable table, int saved)
{
    const SavedTable *entries = &codec->tables[table];
    if (!codec->failed && saved < entries->count && entries->now[saved] >= 0)
        return entries->now[saved];
    codec_refuse_entry(codec, table, saved);
    return 0;
}

int codec_entry(Codec *codec, IdTable table, int entry);

#endif
