// Tiled's maps and tilesets, read from an upload.
#ifndef ART_TILED_TILED_H
#define ART_TILED_TILED_H

#include "art/tag/tags.h"
#include "art/upload/upload.h"
#include "core/map.h"
#include "core/resolve.h"

// The mask's bit for each of Tiled's corners: top left, top right, bottom left, bottom right.
static inline int tiled_corner_bit(int corner)
{
    static const int bits[] = {7, 1, 5, 3};
    return bits[corner];
}

// What a tile of the art shows at each of Tiled's corners: a terrain, or NULL.
typedef struct {
    LayerRole role;
    const char *corners[4];
} ShownTerrains;

// The terrains of the art that a map is to be drawn with. A Tiled tile can go by several names, and
// gets the one that is known.
typedef struct {
    bool (*has)(const void *context, Grid grid, const char *name);
    // The tags that the art has for an image of that file name, or NULL.
    const SheetTags *(*tags_of)(const void *context, const char *image);
    // False unless the art has a file of one tile at exactly that path.
    bool (*shown_in)(const void *context, Grid grid, const char *path, ShownTerrains *shown);
    const void *context;
    bool keeps_leftovers; // ids past their tileset's count are terrains too, known or not
    bool wants_vertices;  // a map of corner tiles may be given as all of its vertices
} KnownTerrains;

// Reads the one map in an upload: a map document, or a Tiled map whose external tilesets are in
// the upload too. `known` and `warnings` may be NULL. Free the map whether or not this succeeds.
bool map_from_upload(const Upload *upload, const KnownTerrains *known, const Limits *limits,
                     Map *map, json_t *warnings, Problem *problem);

// A tileset as one image. Its tags have no terrain if Tiled has none for it, but always a layout.
// A collection of images is laid side by side, or gives nothing at all if it has no terrains.
typedef struct {
    SheetTags tags;
    Image image;            // with the tileset's transparent colour made clear
    const UploadFile *file; // the image's; NULL for a collection
    Names frame_names;      // a collection's files, by frame
    Names files;            // all that it refers to
    json_t *tiles;          // what it says of each tile
} TiledSheet;

// Whether the file is a .tsx or a .tsj, or a map with a tileset in it, by its content.
bool tiled_holds_tileset(const UploadFile *file);

// Reads such a file, whose image is in the upload too. Of a map's tilesets it takes the first with
// terrains. Free the sheet whether or not this succeeds.
bool tiled_read_sheet(const Upload *upload, const UploadFile *file, const Limits *limits,
                      TiledSheet *sheet, Problem *problem);

// Adds a terrain for each class or type, whose full tiles are those of that class.
void tiled_sheet_tag_classes(const TiledSheet *sheet, SheetTags *tags);
void tiled_sheet_free(TiledSheet *sheet);

// For the command line only: if the upload ends with a Tiled file from the disk at `path`, adds the
// external tilesets that lie where it says, and with `images` their sheets. What cannot be read is
// left for the readers above to report.
void tiled_add_from_disk(Upload *upload, const char *path, bool images, const Limits *limits);

#endif
