// Finds a sheet's tags: among those that were stored with it, or else by the tagger.
#ifndef ART_TILESET_SHEET_FINDING_H
#define ART_TILESET_SHEET_FINDING_H

#include "art/tag/tag.h"
#include "art/tileset/sheet/draft.h"

typedef struct {
    Pack *pack;
    json_t *known; // as stored.h has them
    json_t *used;
} TagFinding;

// Call finding_end whether or not this succeeds. It stores the tags that were used.
bool finding_begin(TagFinding *finding, Pack *pack, const Tileset *previous);
void finding_end(TagFinding *finding);

// What pack.json and PUT's options say of a file's grid.
bool finding_options(const TagFinding *finding, const char *file, TagOptions *options);

// Free the tags whether or not this succeeds.
bool finding_tag_sheet(const TagFinding *finding, const TilesetSheet *sheet, TagOptions options,
                       SheetTags *tags);

// Lays loose tiles of one size side by side as the source's image, and fills in what is found.
bool finding_tag_tiles(const TagFinding *finding, const Image *tiles,
                       const UploadFile *const *files, size_t count, SheetSource *source);

// Brings every source to the grid of the one with the most tags, and leaves out those that do not
// fit it.
bool finding_agree(const TagFinding *finding, Sheets *sheets);

#endif
