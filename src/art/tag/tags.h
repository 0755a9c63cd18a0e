// What a terrain sheet holds: its grid, its terrains, and the sets of tiles that draw their
// borders. The tagger finds this from pixels; a .tsx, pack.json and the exporters speak of the same
// things.
#ifndef ART_TAG_TAGS_H
#define ART_TAG_TAGS_H

#include "art/image/sheet.h"
#include "core/names.h"
#include "core/scheme.h"

enum { NO_TERRAIN = -1 };

// One tile of the sheet. Frames are counted row by row from 0, as in a Sheet.
typedef struct {
    int32_t frame;
    Mask mask;          // the bits of its scheme where the terrain reaches; 0 for a full tile
    float confidence;   // 0 to 1
    int weight;         // among the tiles of one mask; from 1
    int32_t *animation; // its later frames, in order; NULL if it is still
    size_t animation_count;
} TaggedTile;

typedef struct {
    char *name;
    Pixel colour;
    TaggedTile *full; // tiles that are all this terrain, the plainest first; a fence has none
    size_t full_count;
} TaggedTerrain;

// The border of `terrain` against `on`. A corner set's masks lie between none and all four: its
// full tiles are its terrains'. An edge or blob set lists all of its tiles, the lone one (mask 0)
// and the one that is joined all round too.
typedef struct {
    int terrain;
    int on; // NO_TERRAIN for transparency or a rim
    Scheme scheme;
    TaggedTile *tiles; // in reading order
    size_t tile_count;
} TaggedSet;

// A rectangle within a frame.
typedef struct {
    int32_t x, y, width, height;
} FrameBox;

// On an isometric sheet a tile is a diamond, and masks name the map's sides as Tiled's do: the N
// side is the diamond's upper right, and the NW corner its top.
typedef struct {
    SheetLayout layout;
    int32_t columns, rows;
    bool is_isometric;
    FrameBox diamond;   // where it lies in a frame that is larger; else all 0
    Pixel clear_colour; // that a Tiled tileset takes for transparent in its file; else all 0
    TaggedTerrain *terrains;
    size_t terrain_count;
    TaggedSet *sets;
    size_t set_count;
    json_t *warnings;
} SheetTags;

// Safe on {0}.
void sheet_tags_free(SheetTags *tags);

// The part of a frame that covers its cell.
FrameBox sheet_tags_cell(const SheetTags *tags);

// Reads one word of the option `names`. NEW is for the terrain at `*terrain`, the word's own place
// in the list; OLD=NEW changes that to the place of OLD in `found`. Returns NEW, or NULL with a
// problem.
const char *sheet_tags_read_name(const char *word, const Names *found, size_t *terrain,
                                 Problem *problem);

// Gives the terrains the comma-separated names; an empty one, or NULL, changes nothing.
bool sheet_tags_rename(SheetTags *tags, const char *names, Problem *problem);

// The masks of its scheme that a set has no tile for. Returns how many.
size_t tagged_set_missing(const TaggedSet *set, Mask missing[MASK_COUNT]);

// The reply of /v1/tag.
json_t *sheet_tags_to_json(const SheetTags *tags);

#endif
