// Which folder each of a pack's images belongs to.
#ifndef ART_TILESET_PACK_FOLDERS_H
#define ART_TILESET_PACK_FOLDERS_H

#include "art/tileset/pack/pack.h"

// An image that may be a tile.
typedef struct {
    const UploadFile *file;
    Place place;
    bool is_below_overlays; // in a subfolder of a NAME Transitions
    Image image;
} CandidateImage;

// Settles which folder each image counts as lying in, drops the strays, and returns how many
// remain.
size_t pack_place_candidates(const Pack *pack, CandidateImage *candidates, size_t count);

// land/0/ and sea/0/ are two terrains. Other folders of one name are one, as they may well be
// meant.
void pack_keep_folders_apart(const Pack *pack, CandidateImage *candidates, size_t count);

// The number of the place's folder, added if it is new.
int32_t pack_add_folder(Pack *pack, const Place *place);

#endif
