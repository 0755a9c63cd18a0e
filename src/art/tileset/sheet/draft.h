// The steps that turn sheets into an atlas, and the draft that they share: every terrain, set and
// tagged tile of all the sheets in flat lists, which corrections edit in place.
#ifndef ART_TILESET_SHEET_DRAFT_H
#define ART_TILESET_SHEET_DRAFT_H

#include "art/tileset/pack/pack.h"
#include "art/tileset/sheet/sheets.h"

typedef struct {
    char *id;         // the name that it was found with, made unique
    char *name;       // terrains of one name are merged
    int32_t name_key; // while correcting: the same for names that match
    Pixel colour;
    int source; // where it was first found, with its place there; NO_SHEET if pack.json made it
    int place;
    bool is_ignored, is_apart;
} DraftTerrain;

typedef struct {
    char *id;
    int terrain, on;
    Scheme scheme;
    bool is_ignored;
} DraftSet;

typedef struct {
    int source;
    int terrain, set; // NO_SET for a full tile
    TaggedTile tag;   // its animation is borrowed
    bool is_corrected, is_dropped;
} DraftTile;

// The numbers of the draft's tiles that are one frame, in order.
typedef struct {
    size_t *numbers;
    size_t count;
} FrameTiles;

typedef struct {
    Names keys;
    FrameTiles *frames; // beside the keys
    size_t tile_count;  // that it has taken in
} FrameIndex;

typedef struct {
    Pack *pack; // for its settings, limits and problem
    Sheets *sheets;
    Atlas *atlas;
    DraftTerrain *terrains;
    size_t terrain_count;
    DraftSet *sets;
    size_t set_count;
    DraftTile *tiles;
    size_t tile_count;
    Names terrain_ids, set_ids, name_keys; // all folded
    FrameIndex by_frame;
} SheetDraft;

// The steps, in order. `previous` is the version that is being replaced, or NULL.
bool draft_gather(SheetDraft *draft, const Tileset *previous);
bool draft_collect(SheetDraft *draft);
bool draft_correct(SheetDraft *draft);
bool draft_settle(SheetDraft *draft);
bool draft_complete_sets(SheetDraft *draft);
bool draft_build_rules(SheetDraft *draft);

bool source_frames_match(const SheetSource *a, int32_t in_a, const SheetSource *b, int32_t in_b);

// Valid until the next call.
FrameTiles draft_tiles_of_frame(SheetDraft *draft, int source, int32_t frame);
void frame_index_free(FrameIndex *index);

// The end of draft_collect.
void draft_name_by_folders(const SheetDraft *draft);

// Each returns the new item's number, or -1 with a problem. A taken id gets a number added.
int draft_add_terrain(SheetDraft *draft, const char *name, Pixel colour);
int draft_add_set(SheetDraft *draft, int terrain, int on, Scheme scheme);

// The tile for a recipe, added to the atlas if it is new; 0 with a problem.
TileId draft_add_recipe(const SheetDraft *draft, TileRecipe recipe);

// Corner tiles of a terrain that lie on any ground: cut out of a set's tiles, or with NO_SET the
// quarters of its full tile.
bool draft_make_stand_ins(const SheetDraft *draft, int terrain, int set, TileId tiles[MASK_COUNT]);

// A tile that was put together has this confidence if some part had no donor that fits.
#define PARTLY_MADE 0.5F

#endif
