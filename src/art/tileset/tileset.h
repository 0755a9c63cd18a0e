// A tileset: sheets, a scanned pack, Selene bundles or drawn art. It never changes once made, so
// threads may share it. It has an atlas, which is rules and art, for each shape that it covers.
#ifndef ART_TILESET_TILESET_H
#define ART_TILESET_TILESET_H

#include "art/tag/tags.h"
#include "art/tileset/layout.h"
#include "art/upload/upload.h"
#include "core/resolve.h"

typedef struct Tileset Tileset;
typedef struct Atlas Atlas;

typedef enum { KIND_PACK, KIND_SELENE, KIND_DRAWN, KIND_SHEETS, KIND_COUNT } TilesetKind;

// PUT's options as the user wrote them, NULL where absent. All but `namespace_name` are for packs,
// and override the key of the same name in pack.json.
typedef struct {
    const char *priority;       // TERRAIN,... from low to high
    const char *names;          // TERRAIN,... for those found in sheets, in the order reported
    const char *coast;          // a folder of overlays for land that faces water
    const char *water;          // TERRAIN,... that the coast faces
    const char *paths;          // FOLDER,... of roads and rivers
    const char *shape;          // hex-flat, hex-pointy, square or isometric
    const char *box;            // X,Y,W,H
    const char *polygon;        // X,Y,X,Y,...
    const char *sheet;          // larger images are cut into tiles of this size
    const char *flip;           // x, y, both or none: mirrored tiles may fill missing masks
    const char *rotate;         // a flag: turned tiles may fill missing masks
    const char *namespace_name; // of a lone transitions.json
    const char *charset;        // of the names in an archive; for whoever makes the upload
    const Tileset *previous;    // the version being replaced, whose amendments are kept; or NULL
} TilesetOptions;

// Each returns NULL with a problem, or a tileset that borrows nothing from its arguments.
Tileset *tileset_load(const Upload *upload, const TilesetOptions *options, const Limits *limits,
                      Problem *problem);

// The same pack scanned again under a new pack.json, which later uploads then keep.
Tileset *tileset_amend(const Tileset *tileset, Bytes pack_json, const Limits *limits,
                       Problem *problem);
void tileset_free(Tileset *tileset);

// Fills an empty buffer with a tar that loads, with no options, as the same tileset. This is what a
// store keeps. It is compressed if it would be past the limit on a body.
bool tileset_write_archive(const Tileset *tileset, const Limits *limits, Buffer *out,
                           Problem *problem);

// The pack.json in force, with PUT's options folded in; NULL unless this is a pack or sheets.
const json_t *tileset_pack_json(const Tileset *tileset);

TilesetKind tileset_kind(const Tileset *tileset);
const Upload *tileset_files(const Tileset *tileset);

// Adds a JSON file, laid out for people to read.
void tileset_put_json(Upload *files, const char *path, const json_t *value);

// What loading it warned of.
const json_t *tileset_warnings(const Tileset *tileset);

// Roughly how much memory it holds.
size_t tileset_size(const Tileset *tileset);
size_t tileset_description_size(const Tileset *tileset, const Atlas *atlas);

// One image of a tileset made of sheets. Loose tiles are laid side by side in one, with no file.
typedef struct {
    char *name;
    Bytes file;
    Image image;
    SheetTags tags; // as corrected
} TilesetSheet;

size_t tileset_sheet_count(const Tileset *tileset);
const TilesetSheet *tileset_sheet(const Tileset *tileset, size_t index);

// The tags of all the sheets together, with the tiles that were made to complete their sets. Its
// frames are TileIds. NULL unless the tileset is made of sheets.
const SheetTags *tileset_tags(const Tileset *tileset);

// The grid for a map that names none.
Grid tileset_default_grid(const Tileset *tileset);

// The atlas for a map's grid, or NULL with a problem that names `grid`.
const Atlas *tileset_atlas(const Tileset *tileset, Grid grid, Problem *problem);

// The atlas for a shape's name, or the first atlas if that is NULL.
const Atlas *tileset_atlas_named(const Tileset *tileset, const char *shape, Problem *problem);

enum { NO_SHEET = -1 };

typedef struct {
    const char *name;
    const char *terrain; // or the pair's, coast's or path's folder; NULL if no rule uses the tile
    LayerRole role;
    Mask mask;
    int picture_count; // 0 with no art; above 1 for Selene's variants, picked by abs(x)
    Mask covers;       // of a tile that may lie on a vertex: the corners where it shows any ground
    int sheet; // that it is cut from, as tileset_sheet counts; NO_SHEET if it is made or loose
    int32_t frame;
    SetId set; // that holds it, and its weight there, for a pack's overlay or path
    uint16_t weight;
} TileFacts;

// A tile's art, already flipped or turned, with its top left measured from that of the cell's box.
typedef struct {
    Image image;
    int32_t x, y;
} Sprite;

// How far art pokes out of a cell's box.
typedef struct {
    int32_t left, top, right, bottom;
} Margins;

// A terrain, a path or a folder of overlays, as the description lists it.
typedef struct {
    const char *name;
    const char *owner; // what its tiles give as their terrain
    LayerRole role;    // ROLE_BASE for a terrain
    int32_t priority;
    TerrainId terrain;
    SetId set;
} Family;

const Family *atlas_families(const Atlas *atlas, size_t *count); // none for sheets
const Rules *atlas_rules(const Atlas *atlas);
CellSize atlas_cell_size(const Atlas *atlas);
Margins atlas_margins(const Atlas *atlas); // not of Selene's textures, which are read only in use

// Tiles are numbered as in the rules, from 1 to rules_tile_count.
TileFacts atlas_tile(const Atlas *atlas, TileId tile);
TileId atlas_find_tile(const Atlas *atlas, const char *name); // 0 if there is none

// `picture` is below the tile's picture_count. The caller frees sprite->image.
bool atlas_sprite(const Atlas *atlas, TileId tile, int picture, const Limits *limits,
                  Sprite *sprite, Problem *problem);

// The art of a tile by its name; in a tileset of sheets, also of any frame or of a whole sheet.
// PROBLEM_NOT_FOUND if there is none.
bool atlas_sprite_named(const Atlas *atlas, const char *name, const Limits *limits, Sprite *sprite,
                        Problem *problem);

// The tile that takes a tile's place after some steps of its animation.
TileId atlas_animate(const Atlas *atlas, TileId tile, uint32_t step);

// The description that GET and PUT reply with; the caller owns it, and adds the name.
json_t *tileset_describe(const Tileset *tileset, const Atlas *atlas);

#endif
