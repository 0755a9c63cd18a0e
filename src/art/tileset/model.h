// What tilesets and atlases are made of. Private to this folder.
#ifndef ART_TILESET_MODEL_H
#define ART_TILESET_MODEL_H

#include "art/scan/scan.h"
#include "art/tileset/drawn.h"
#include "art/tileset/turn.h"

// What a family costs at most, in compiled tables and in its description's list of masks.
enum { FAMILY_BYTES = 64 << 10 };

// One image of a pack, with what the scanner and pack.json say of it.
typedef struct {
    char *name;
    int32_t folder;
    bool in_overlay_folder;
    Image image;
    ScanTile scan;
    const json_t *correction; // NULL if pack.json has none
    bool shows_two_grounds;
    bool ignored;
    LayerRole role;
    Mask mask;
    int weight;
} PackImage;

// A Selene tile's art.
typedef struct {
    const UploadFile **textures; // the tile's picture_count of them
    bool flip_x, flip_y;
    double offset_x, offset_y;
} Visual;

// The atlas's kind says which of the sources of art a tile uses.
typedef struct {
    TileFacts facts;
    DrawnTile drawn;
    const PackImage *image;
    Turn turn;
    Visual visual;
} Tile;

struct Atlas {
    TilesetKind kind;
    Shape shape;
    Rules *rules;
    CellSize cell;
    Outline outline;
    Margins margins;
    Names tile_names; // tile N is number N - 1 here and in `tiles`
    Tile *tiles;
    Family *families;
    size_t family_count;
    Names texts; // keeps the names that tiles and families point to
    Image (*paint)(Shape shape, const DrawnTile *tile);
    const struct Sheets *sheets;
};

struct Tileset {
    TilesetKind kind;
    Atlas *atlases[SHAPE_COUNT];
    size_t atlas_count;
    Upload files;
    PackImage *images;
    size_t image_count;
    struct Sheets *sheets;
    json_t *pack_json;
    json_t *warnings;
    json_t *ignored; // {"name", "reason"} for each image of a pack that is not used
};

Tileset *tileset_new(TilesetKind kind);

// A new empty atlas, which the tileset owns. Each shape may be added once.
Atlas *tileset_add_atlas(Tileset *tileset, Shape shape, RulesStyle style);

// Makes the rules of a pack whose masks are known. Its tiles are numbered in the order given.
Atlas *tileset_assemble(Tileset *tileset, const DrawnPack *pack, Problem *problem);

// The tile of that name, added if it is new, and valid until the next addition; NULL past the
// limit.
Tile *atlas_add_tile(Atlas *atlas, const char *name, Problem *problem);
const char *atlas_keep_text(Atlas *atlas, const char *text);

// Widens the margins to hold a frame at (x, y) from the top left of a cell's box.
void margins_include(Margins *margins, CellSize cell, Spot place, const Image *frame);

// Where a pack's image lies from the top left of its cell's box.
Spot pack_image_place(const PackImage *image);

// The size of cell that an outline makes.
CellSize cell_size_of(const Outline *outline);
void atlas_free(Atlas *atlas);

#endif
