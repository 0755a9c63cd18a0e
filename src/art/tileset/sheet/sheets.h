// A tileset made of terrain sheets: its images, their tags as corrected, and how each tile is
// drawn.
#ifndef ART_TILESET_SHEET_SHEETS_H
#define ART_TILESET_SHEET_SHEETS_H

#include "art/tileset/tileset.h"

enum { NO_SET = -1 };

// A sheet, or loose tiles laid side by side.
typedef struct {
    TilesetSheet sheet;
    SheetTags found;    // before any correction
    Names frame_names;  // the files of loose tiles; empty for a sheet
    bool has_own_names; // its terrains were named by a person, not for their colours
} SheetSource;

typedef enum {
    RECIPE_FRAME,   // as the sheet has it
    RECIPE_PARTS,   // each pixel from the part at the nearest of `corners`
    RECIPE_CUT_OUT, // the first part, less the ground that shows at `corners`
} TileRecipeKind;

typedef struct {
    TileRecipeKind kind;
    int source;
    int32_t frame;
    TileId parts[VERTEX_CELLS]; // by corner; 0 is clear
    Mask corners;
    int terrain, ground; // of a cut-out
} TileRecipe;

typedef struct {
    TileRecipe recipe;
    int set; // that it is described under, or NO_SET
    float confidence;
    int weight;
    bool is_corrected;
    TileId *animation; // its later frames
    size_t animation_count;
} SheetTile;

typedef struct {
    json_t *ids; // what pack.json calls the terrains that were merged into it
    int32_t priority;
    bool is_apart;
    Scheme scheme; // of the sets that draw it; SCHEME_OVERLAY if it has none
} SheetTerrain;

typedef struct Sheets {
    SheetSource *sources;
    size_t source_count;
    CellSize cell;
    Spot frame_size;
    Spot inset; // of the cell in its frame

    SheetTags tags;         // of all the sources together; its frames are TileIds
    SheetTerrain *terrains; // beside tags.terrains
    json_t *set_ids;        // a list for each of tags.sets
    SheetTile *tiles;       // tile N is number N - 1
    size_t tile_count;
} Sheets;

void sheets_free(Sheets *sheets);
size_t sheets_size(const Sheets *sheets);

bool sheet_tile_is_doubtful(const SheetTile *tile);

void source_free(SheetSource *source);
int32_t source_frame_count(const SheetSource *source);
Image source_cut_frame(const SheetSource *source, int32_t frame);

// FILE#N, or a loose tile's file. The caller frees it.
char *source_frame_name(const SheetSource *source, int32_t frame);

// The frame that a user's name means: its path in full, or an end of it, in any letter case.
bool sheets_find_frame(const Sheets *sheets, const char *name, int *source, int32_t *frame);

// A tile's art, which the caller frees.
Sprite sheets_paint(const Sheets *sheets, TileId tile);

// Replaces the terrains, sets and tiles of a description, and adds the sheets.
void sheets_describe(const Sheets *sheets, const Atlas *atlas, json_t *description);

#endif
